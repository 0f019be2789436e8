"""Presets, and the sample of the domain game."""

import unittest

from cli.program import CAMPAIGN, CliTest


class Presets(CliTest):
    def test_forum_preset_is_the_default_campaign(self):
        self.run_cli("new", "plain.banneret", "--seed", 1, "--name", "War")
        self.run_cli("new", CAMPAIGN, "--seed", 1, "--name", "War", "--preset", "forum")
        self.assertEqual(self.run_cli("export", CAMPAIGN), self.run_cli("export", "plain.banneret"))

    def test_ratings_presets_have_no_jarls_or_shillings(self):
        for preset in "ratings", "domain":
            campaign = f"{preset}.banneret"
            self.run_cli("new", campaign, "--preset", preset)
            self.run_cli("generate", campaign, "--counties", 6, "--realms", 2, "--seed", 1)
            output = self.run_cli("money", campaign, "receive", "#1", "--amount", "12.5", "--reason", "Gift")
            self.assertIn("12.5 gold", output)
            self.assertNotRegex(self.run_cli("export", campaign), "(?i)jarl|shilling")

    def test_exported_preset_has_the_rules_without_the_world(self):
        self.run_cli("new", CAMPAIGN, "--domain-sample", "--name", "Ours")
        self.import_table("fields", "record,name,type,formula\nrealm,Fame,number,\nrealm,Glory,number,\n")
        self.run_cli("set", CAMPAIGN, "field", "Fame", "formula", "Glory * 2")
        self.run_cli("calendar", CAMPAIGN, "--inline", "Month: Frost & <Fire>, 30\nMonth: Thaw, 40\n",
                     "--today", "1 Thaw 3")
        preset = self.run_cli("preset", CAMPAIGN)
        self.assertNotIn("Averne", preset)

        self.run_cli("new", "copy.banneret", "--name", "Ours",
                     "--preset", self.write_file("ours.xml", preset))
        self.assertEqual(self.run_cli("preset", "copy.banneret"), preset)
        for table in "fields", "unit-kinds", "unit-templates", "random-tables", "table-rows":
            self.assertEqual(self.read_rows(table, campaign="copy.banneret"), self.read_rows(table), table)
        self.assertEqual(self.read_rows("realms", campaign="copy.banneret"), [])

    def test_invalid_preset_names_the_line_and_creates_nothing(self):
        cases = {
            '<tables>\n<unit-template name="A" kind="foot" cost="dear"/></tables>': ("line 2", "“dear”"),
            '<tables>\n<field record="realm" name="A" size="1"/></tables>': ("line 2", "“size”"),
            '<tables>\n<realm name="Wessex"/></tables>': ("line 2", "realm"),
            '<tables>\n<unit-kind-value kind="foot" field="Pay" value="1"/></tables>': ("line 2", "“Pay”"),
            '<tables>\n<procedure name="A" target="treasury" formula="levl"/></tables>': ("levl",),
            "\n<calendar>Month: Frost, many</calendar>": ("line 2", "calendar"),
        }
        for content, expected_text in cases.items():
            with self.subTest(content):
                self.write_file("bad.xml", f'<preset version="1" name="Bad">{content}</preset>')
                self.assert_fails("new", CAMPAIGN, "--preset", "bad.xml", expected_text=expected_text)
        self.write_file("bad.xml", '<preset version="2" name="Later"/>')
        self.assert_fails("new", CAMPAIGN, "--preset", "bad.xml", expected_text="newer Banneret")

    def test_domain_sample_plays_a_season(self):
        self.run_cli("new", CAMPAIGN, "--domain-sample", "--seed", 1)
        self.assertIn(("Highwood", "Averne", "6"), self.read_rows("counties", "name", "realm", "Level"))
        self.run_cli("advance", CAMPAIGN, "--months", 3)

        ledger = [row for row in self.read_rows("ledger") if row["realm"] == "Averne"]
        # 3 levy units at 0.5, 5 hired ones at 0.75 and one at 1.25.
        self.assertEqual([row["amount"] for row in ledger if "Upkeep" in row["reason"]], ["-6.5"])
        tax = sum(float(row["amount"]) for row in ledger if "Tax" in row["reason"])
        # Five counties whose levels add up to 16.
        self.assertTrue((16 + 5) / 2 <= tax <= (16 + 20) / 2, tax)
        self.assertTrue(any("Regency" in row["reason"] for row in self.read_rows("resource-ledger")))
        self.run_cli("check", CAMPAIGN)


if __name__ == "__main__":
    unittest.main()
