"""Money with decimals in tables, commands, files and battle reports."""

import unittest

from cli.program import CAMPAIGN, CliTest


class Money(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def read_treasuries(self, campaign=CAMPAIGN):
        return dict(self.read_rows("realms", "name", "treasury", campaign=campaign))

    def test_payments_are_exact(self):
        self.run_cli("set", CAMPAIGN, "realm", "Wessex", "treasury", "0.3")
        for amount in "0.1", "0,2":
            self.run_cli("money", CAMPAIGN, "transfer", "Wessex", "--realm", "Danes", "--amount", amount,
                         "--reason", "Toll")
        self.assertEqual(self.read_treasuries(), {"Wessex": "0", "Danes": "500.3"})
        self.assertIn(("-0.2", "Toll"), self.read_rows("ledger", "amount", "reason"))
        self.run_cli("check", CAMPAIGN)
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.read_treasuries(), {"Wessex": "0.2", "Danes": "500.1"})

    def test_third_decimal_is_rejected(self):
        self.assert_fails("set", CAMPAIGN, "realm", "Wessex", "treasury", "0.125",
                          expected_text="“0.125” is not a number with at most two decimals")

    def test_csv_xml_and_workbook_round_trip(self):
        self.import_table("realms", "name;treasury\nWessex;12,5\nDanes;(£0.25)\n")
        expected = {"Wessex": "12.5", "Danes": "-0.25"}
        self.assertEqual(self.read_treasuries(), expected)

        self.write_file("export.xml", self.run_cli("export", CAMPAIGN))
        self.run_cli("new", "copy.banneret")
        self.run_cli("import", "copy.banneret", "export.xml")
        self.assertEqual(self.read_treasuries("copy.banneret"), expected)
        self.run_cli("check", "copy.banneret")

        self.run_cli("export", CAMPAIGN, "--workbook", "tables.xlsx")
        self.run_cli("set", CAMPAIGN, "realm", "Wessex", "treasury", "1")
        self.run_cli("import", CAMPAIGN, "tables.xlsx")
        self.assertEqual(self.read_treasuries(), expected)

    def test_hiring_multiplies_exactly(self):
        self.import_table("unit-templates", "name,kind,men,cost\nBowmen,foot,200,2.25\n")
        output = self.run_cli("hire", CAMPAIGN, "Wessex", "--template", "Bowmen", "--count", 3)
        self.assertIn("6.75 shillings", output)
        self.assertEqual(self.read_treasuries()["Wessex"], "993.25")


if __name__ == "__main__":
    unittest.main()
