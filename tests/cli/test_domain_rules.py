"""Units, county levels, percentages and typed table results in a campaign with the domain preset."""

import unittest

from cli.program import CAMPAIGN, CliTest


class DomainRules(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--preset", "domain", "--seed", 1)

    def create_army(self):
        self.import_table("armies", "name,realm,county,kind,men\nHost,Aldor,Fen,pikes,800\n"
                                    "Host,Aldor,Fen,mounted,400\n", "--add-missing")

    def test_detachments_take_whole_units(self):
        self.create_army()
        self.run_cli("army", CAMPAIGN, "split", "Host", "--units", 4, "--name", "Van")
        self.assertEqual(self.read_rows("armies", "name", "kind", "men"),
                         [("Host", "pikes", "200"), ("Host", "mounted", "200"),
                          ("Van", "pikes", "600"), ("Van", "mounted", "200")])
        self.run_cli("army", CAMPAIGN, "lend", "Van", "--units", 1, "--into", "Host")
        self.run_cli("army", CAMPAIGN, "dismiss", "Van", "--units", 1)
        self.assertEqual(self.read_rows("armies", "name", "kind", "men"),
                         [("Host", "pikes", "400"), ("Host", "mounted", "200"),
                          ("Van", "pikes", "200"), ("Van", "mounted", "200")])

    def test_invalid_unit_count_changes_nothing(self):
        self.create_army()
        self.assert_fails("army", CAMPAIGN, "split", "Host", "--units", 7,
                          expected_text="--units: “7” is more than the 6 of Host")
        self.assert_fails("army", CAMPAIGN, "split", "Host", "--units", 1, "--men", 200, status=2,
                          expected_text="--men, --units, --contingent")

    def test_statement_shows_units(self):
        self.create_army()
        self.run_cli("packets", CAMPAIGN, "packets", "--format", "text", "--realm", "Aldor")
        statement, = (self.directory / "packets").glob("Aldor*.txt")
        self.assertIn("800 Pikes (4 units) · 400 Mounted (2 units)", statement.read_text(encoding="utf-8"))

    def test_generated_county_level_is_castle_level_plus_one(self):
        self.run_cli("generate", CAMPAIGN, "--counties", 12, "--realms", 2)
        expected_levels = {county: str(int(castle) + 1)
                           for county, castle in self.read_rows("settlements", "county", "castle")}
        self.assertEqual(dict(self.read_rows("counties", "name", "Level")), expected_levels)

    def test_percentage_column_becomes_number_field(self):
        self.import_table("counties", "name,Share\nFen,12.5%\nMoor,-50 %\nDale,0%\n",
                          "--column", "Share=new-field")
        self.assertEqual(self.read_rows("counties", "Share"), [("0.125",), ("-0.5",), ("0",)])
        for text in "%", "5%%":
            self.assert_fails("set", CAMPAIGN, "county", "Fen", "Share", text,
                              expected_text=f"“{text}” is not a number")

    def test_typed_zero_is_highest_face_of_d10_and_percentile_dice(self):
        cases = [("d%,Result\n01-90,Low\n91-00,High\n", "roll 100: High"),
                 ("d10,Result\n1-9,Low\n10,High\n", "roll 10: High"),
                 ("d10,Result\n0-9,Low\n10,High\n", "roll 0: Low"),
                 ("d20,Result\n1-9,Low\n10-20,High\n", "roll 0: No row")]
        for index, (rows, expected_text) in enumerate(cases):
            with self.subTest(rows=rows):
                self.run_cli("random-table", CAMPAIGN, f"Table {index}", self.write_file("rows.csv", rows))
                self.assertIn(expected_text,
                              self.run_cli("roll-table", CAMPAIGN, f"Table {index}", "--result", "00"))


if __name__ == "__main__":
    unittest.main()
