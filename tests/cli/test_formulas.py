"""The formula command, and computed fields."""

import unittest

from program import CAMPAIGN, CliTest

FIELDS = "record,name,type,formula,visibility\n"


class FormulaTest(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        self.import_table("fields", FIELDS + "county,level,number,,public\n")
        self.import_table("counties", "name,realm,level\nKent,Wessex,3\nSussex,Wessex,4\nEssex,Danes,1\n")

    def evaluate_formula(self, text, *options):
        return self.run_cli("formula", CAMPAIGN, text, *options).strip()

    def assert_fields_refused(self, rows, expected_text):
        self.assert_fails("import", CAMPAIGN, self.write_file("fields.csv", FIELDS + rows), "--as", "fields",
                          expected_text=expected_text)

    def test_values(self):
        before = self.read_files()
        for text, options, expected in [
                ("70% * 90", [], "63"),
                ("-1 * level / 2", ["--county", "Kent"], "-1.5"),
                ("realm.treasury + level", ["--county", "Kent", "--explain"],
                 "realm.treasury (1000) + level (3) = 1003"),
                ("sum(counties, level, not occupied)", ["--realm", "Wessex"], "7"),
                ('units("cavalry") & "/" & units & "/" & men(foot)', ["--army", "Fyrd"], "2/17/3000"),
                ('county.realm = "wessex" and county.realm = realm', ["--army", "Fyrd"], "true"),
                ('day & " " & month_name & " " & year & ", " & season', [], "1 January 878, winter")]:
            self.assertEqual(self.evaluate_formula(text, *options), expected)
        self.assertTrue(self.read_files() == before)

    def test_odds(self):
        self.assertEqual(self.evaluate_formula("2d2 + level", "--county", "Kent", "--odds"),
                         "value,probability\n5,1/4\n6,1/2\n7,1/4")
        self.assertEqual(self.evaluate_formula('if(d4 = 1, "a, b", "c")', "--odds"),
                         'value,probability\n"a, b",1/4\n"c",3/4')

    def test_errors(self):
        self.assert_fails("formula", CAMPAIGN, "1 + level", expected_text=["character 5", "“level”"])
        self.assert_fails("formula", CAMPAIGN, "1/0", expected_text="divides by zero")
        self.assert_fails("formula", CAMPAIGN, "1", "--county", "Mars", expected_text="Mars")
        self.assert_fails("formula", CAMPAIGN, "1", "--county", "Kent", "--realm", "Wessex", status=2)

    def test_seasons(self):
        for calendar, today, expected in [
                ("familiar", "1 March 878", "spring"), ("familiar", "30 November 878", "autumn"),
                ("birthright", "1 Sarimiere 551", "spring"), ("birthright", "1 Keltier 551", "winter"),
                (self.write_file("own.txt", "Month: Rime, 9\nSeason: Summer\nMonth: Sun, 9\nSeason: winter\n"
                                            "Month: Dark, 9\n"), "1 Rime 5", "winter"),
                ("own.txt", "9 Sun 5", "summer")]:
            self.run_cli("calendar", CAMPAIGN, calendar, "--today", today)
            self.assertEqual(self.evaluate_formula("season"), expected, today)

    def test_computed_fields_follow_edits(self):
        self.import_table("fields", FIELDS + 'realm,income,number,"sum(counties, tax)",owner\n'
                                             "county,tax,number,level / 8,gm\n")
        self.run_cli("set", CAMPAIGN, "county", "Kent", "realm", "Danes")
        self.assertEqual(self.read_rows("realms", "income"), [("0.5",), ("0.5",)])
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.read_rows("realms", "income"), [("0.875",), ("0.125",)])

    def test_invalid_definitions_change_nothing(self):
        self.assert_fields_refused('county,a,number,realm.b,gm\nrealm,b,number,"sum(counties, a)",gm\n',
                                   "a → b → a")
        self.assert_fields_refused("county,a,number,levle,gm\n", ["“a”", "“levle” is unknown"])
        self.assert_fields_refused("county,a,number,1 / (level - 4),gm\n", ["Sussex", "divides by zero"])
        self.assert_fields_refused("county,a,number,d6,gm\n", "Dice cannot be used")

    def test_later_division_by_zero_clears_value(self):
        self.import_table("fields", FIELDS + "county,share,number,6 / level,gm\n")
        result = self.assert_succeeds("set", CAMPAIGN, "county", "Kent", "level", 0)
        self.assertIn("divides by zero", result.stderr)
        self.assertEqual(self.evaluate_formula("share", "--county", "Kent"), "0")

    def test_renaming_updates_formulas(self):
        self.import_table("fields",
                          FIELDS + 'realm,size,number,"sum(counties, LEVEL) + (name = ""level"")",gm\n')
        self.import_table("procedures", "name,record,months,condition,target,formula\n"
                                        "Growth,county,3,level < 5,level,1d6 + level\n")
        self.import_table("modifiers", "name,formula\nTowns,county.level\n")
        self.run_cli("set", CAMPAIGN, "field", "level", "name", "Province level")
        self.assertEqual(self.read_rows("fields", "formula")[1],
                         ('sum(counties, [Province level]) + (name = "level")',))
        self.assertEqual(self.read_rows("procedures", "condition", "target", "formula"),
                         [("[Province level] < 5", "[Province level]", "1d6 + [Province level]")])
        self.assertEqual(self.read_rows("modifiers", "formula"), [("county.[Province level]",)])

    def test_changes_that_would_break_a_formula_are_refused(self):
        self.import_table("fields", FIELDS + 'realm,rate,number,,gm\n'
                                             'realm,a,number,"sum(counties, rate * level)",gm\n')
        self.assert_fails("delete", CAMPAIGN, "field", "level", expected_text=["rate * level", "“a”"])
        self.assert_fails("set", CAMPAIGN, "field", "level", "type", "text", expected_text="rate * level")
        self.assert_fails("set", CAMPAIGN, "field", "rate", "name", "level", expected_text="another field")

    def test_computed_values_are_hidden_by_default(self):
        self.import_table("fields", "record,name,formula\ncounty,hoard,realm.treasury + 6777\n")
        self.assertIn("7777", self.run_cli("list", CAMPAIGN, "counties"))
        self.assertNotIn("7777", self.run_cli("list", CAMPAIGN, "counties", "--for", "Danes"))
        self.run_cli("set", CAMPAIGN, "field", "hoard", "visibility", "public")
        self.assertIn("7777", self.run_cli("list", CAMPAIGN, "counties", "--for", "Danes"))
        self.assertNotIn("6777", self.run_cli("export", CAMPAIGN, "--for", "Danes"))


if __name__ == "__main__":
    unittest.main()
