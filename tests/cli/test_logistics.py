"""Raids, seasons and reports of passing armies: commands, players' orders and dispatches."""

import csv
import io
import re
import unittest

from cli.program import CAMPAIGN, CliTest


class Logistics(CliTest):
    def setUp(self):
        """Creates a row of counties, 40 km apart: Essex, Kent, Surrey, Sussex and Dorset."""
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--seed", 7)
        self.import_table("realms", "name\nWessex\nDanes\nMercia\nAlba\n")
        self.import_table("counties", "name,realm\nEssex,Danes\nKent,Wessex\nSurrey,Wessex\nSussex,Mercia\n"
                                      "Dorset,Alba\n")
        self.import_table("neighbours", "county,other\nEssex,Kent\n"
                                        "Kent,Surrey\nSurrey,Sussex\nSussex,Dorset\n")
        self.import_table("armies", "name,realm,county,kind,men\nRavens,Danes,Essex,foot,3217\n")

    def read_dispatch(self, realm):
        output_directory = f"dispatch-{len(list(self.directory.iterdir()))}"
        self.run_cli("packets", CAMPAIGN, output_directory, "--format", "text", "--realm", realm)
        paths = sorted((self.directory / output_directory).rglob("*.txt"))
        return "".join(path.read_text() for path in paths)

    def list_reported_counties(self, realm):
        return re.findall(r"An army of Danes is seen entering (\w+)", self.read_dispatch(realm))

    def post_orders(self, text):
        output = self.run_cli("orders", CAMPAIGN, self.write_file("post.txt", text), "--realm", "Danes")
        return [(row["status"], row["order"]) for row in csv.DictReader(io.StringIO(output))]

    def test_passing_army_is_reported_without_name_or_size(self):
        self.run_cli("army", CAMPAIGN, "march", "Ravens", "--county", "Surrey")
        self.assertNotIn("is seen", self.run_cli("advance", CAMPAIGN, "--days", 10))
        expected = {"Wessex": ["Kent", "Surrey"], "Mercia": ["Surrey"], "Alba": [], "Danes": []}
        self.assertEqual({realm: self.list_reported_counties(realm) for realm in expected}, expected)
        self.assertNotRegex(self.read_dispatch("Wessex"), "Ravens|3,217")

    def test_each_county_of_one_day_is_reported(self):
        self.run_cli("army", CAMPAIGN, "march", "Ravens", "--county", "Dorset", "--days", 1)
        self.run_cli("advance", CAMPAIGN, "--days", 1)
        self.assertEqual(self.list_reported_counties("Wessex"), ["Kent", "Surrey", "Sussex"])

    def test_secret_army_is_not_reported(self):
        self.run_cli("set", CAMPAIGN, "army", "Ravens", "secret", "yes")
        self.run_cli("advance", CAMPAIGN, "--days", 10)
        expected = self.read_dispatch("Wessex")
        self.setUp()
        self.run_cli("set", CAMPAIGN, "army", "Ravens", "secret", "yes")
        self.run_cli("army", CAMPAIGN, "march", "Ravens", "--county", "Surrey")
        self.run_cli("advance", CAMPAIGN, "--days", 10)
        self.assertEqual(self.read_dispatch("Wessex"), expected)

    def test_raid_from_post_to_dispatch(self):
        self.assertEqual(self.post_orders("March to Kent and raid it"),
                         [("ok", "march Ravens to Kent"), ("ok", "on arrival, Ravens raids")])
        self.run_cli("turn", CAMPAIGN, "apply")
        self.run_cli("advance", CAMPAIGN, "--days", 3)
        self.assertIn("Ravens finishes its raid on Kent", self.run_cli("due", CAMPAIGN))
        self.assertIn("Raiding until 10 January", self.read_dispatch("Danes"))
        self.run_cli("advance", CAMPAIGN, "--days", 6)
        dispatch = self.read_dispatch("Wessex")
        self.assertIn("An army of Danes is raiding Kent", dispatch)
        self.assertIn("Kent, until 10 July", dispatch)
        self.assertNotRegex(dispatch, "Ravens|loot")
        ravaged_count = self.run_cli("formula", CAMPAIGN, "count(counties, ravaged)", "--realm", "Wessex")
        self.assertEqual(ravaged_count, "1\n")
        self.run_cli("check", CAMPAIGN)

    def test_raid_wordings(self):
        for text in ("March to Kent and raid Kent", "Ravens march to Kent, then ravage the county",
                     "Marschiere nach Kent und verheere das Land"):
            with self.subTest(text):
                self.assertEqual([status for status, _ in self.post_orders(text)], ["ok", "ok"])
        self.assertNotEqual(self.post_orders("March to Kent and raid Surrey")[1][0], "ok")
        self.run_cli("army", CAMPAIGN, "place", "Ravens", "--county", "Kent")
        for text in ("Raid Kent", "Ravens raids", "Ravens: raid", "Harry the countryside", "Ravens raid Kent",
                     "Raid Kent with Ravens"):
            with self.subTest(text):
                self.assertEqual(self.post_orders(text), [("ok", "Ravens raids")])
        for text in ("Raid Surrey", "Ravens raid Surrey", "Do not raid Kent", "They raided Kent last year"):
            with self.subTest(text):
                self.assertNotIn("ok", [status for status, _ in self.post_orders(text)])
        self.run_cli("army", CAMPAIGN, "raid", "Ravens")
        self.assertEqual(self.post_orders("Call off the raid"), [("ok", "Ravens ends the raid")])

    def test_rule_switches_seasons(self):
        self.assertNotIn("Winter", self.read_dispatch("Danes"))
        self.run_cli("rule", CAMPAIGN, "seasons", "on")
        self.assertIn("(Winter)", self.run_cli("advance", CAMPAIGN, "--days", 1))
        self.assertIn("(Winter)", self.read_dispatch("Danes"))
        self.assertIn("on 6 January", self.run_cli("army", CAMPAIGN, "march", "Ravens", "--county", "Kent"))
        self.run_cli("rule", CAMPAIGN, "seasons", "off")
        self.assertIn("on 4 January", self.run_cli("army", CAMPAIGN, "march", "Ravens", "--county", "Kent"))
        self.assert_fails("rule", CAMPAIGN, "weather", "on", expected_text="seasons", status=2)


if __name__ == "__main__":
    unittest.main()
