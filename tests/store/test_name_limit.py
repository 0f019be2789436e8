"""The limit of 200 letters holds for every new name."""

import unittest

from cli.program import CAMPAIGN, CliTest

LONGEST_NAME = "Æ" * 200
TOO_LONG_NAME = "x" * 201


class NameLimit(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def test_manually_entered_names(self):
        for arguments in [("army", CAMPAIGN, "split", 1, "--men", 5),
                          ("muster", CAMPAIGN, "Wessex", "--men", 5),
                          ("new", "other.banneret")]:
            with self.subTest(arguments[0]):
                self.assert_fails(*arguments, "--name", TOO_LONG_NAME, "--override", "Test",
                                  expected_text="200 characters")
                self.run_cli(*arguments, "--name", LONGEST_NAME, "--override", "Test")

    def test_campaign_xml(self):
        xml = self.run_cli("export", CAMPAIGN).replace('name="Kent"', f'name="{TOO_LONG_NAME}"')
        self.assert_fails("import", CAMPAIGN, self.write_file("world.xml", xml),
                          expected_text=["world.xml", "line", "200 characters"])

    def test_long_name_from_version_1_survives_export_and_edits(self):
        xml = self.run_cli("export", CAMPAIGN).replace('name="Kent"', f'name="{TOO_LONG_NAME}"')
        self.run_cli("import", CAMPAIGN,
                     self.write_file("old.xml", xml.replace('version="2"', 'version="1"', 1)))
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.assertIn(TOO_LONG_NAME, expected_xml)
        self.run_cli("new", "other.banneret")
        self.run_cli("import", "other.banneret", self.write_file("new.xml", expected_xml))
        self.assertEqual(self.run_cli("export", "other.banneret"), expected_xml)

        county_id = next(row[0] for row in self.read_rows("counties", "id", "name")
                         if row[1] == TOO_LONG_NAME)
        self.import_table("counties", f"id,notes\n{county_id},Edited\n", "--match-by", "id")
        self.assertIn("Edited", self.run_cli("list", CAMPAIGN, "counties"))
        self.assert_fails("import", CAMPAIGN, self.write_file("counties.csv", f"name\ny{TOO_LONG_NAME}\n"),
                          "--as", "counties", expected_text="200 characters")

    def test_generated_names_are_shortened(self):
        for kind, letter in [("realms", "r"), ("counties", "c"), ("armies", "a")]:
            self.import_table(kind, f"id,name\n1,{letter * 200}\n", "--match-by", "id")
        self.run_cli("muster", CAMPAIGN, 1, "--men", 5, "--override", "Test")
        self.run_cli("army", CAMPAIGN, "split", 1, "--men", 5)
        self.run_cli("fight", CAMPAIGN, "--attacker", 1, "--defender", 2)
        for kind in ["armies", "battles"]:
            self.assertEqual(max(len(name) for name, in self.read_rows(kind, "name")), 200)


if __name__ == "__main__":
    unittest.main()
