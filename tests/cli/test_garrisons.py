"""Garrisons of any kind, and characters who live in a settlement."""

import unittest

from cli.program import CAMPAIGN, CliTest


class Garrisons(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        self.run_cli("set", CAMPAIGN, "settings", "#1", "system", "ratings")
        self.import_table("settlements",
                          "name,county,type,castle,garrison\nDover,Kent,minor-settlement,2,200\n")
        self.import_table("characters", "name,realm,class,level,army,skills,settlement\n"
                                        "Merlin,Wessex,wizard,5,,,Dover\n"
                                        "Alfred,Wessex,warrior,9,Fyrd,,Dover\n"
                                        "Guthrum,Danes,warrior,9,Mycel Hæþen Here,siegecraft,\n")
        self.run_cli("set", CAMPAIGN, "army", "Fyrd", "county", "Essex")
        self.run_cli("castle", CAMPAIGN, "garrison", "Dover", "--kind", "mounted", "--men", 400)
        self.run_cli("castle", CAMPAIGN, "garrison", "Dover", "--kind", "strong-monster", "--men", 50,
                     "--hit-dice", 4)

    def start_siege(self):
        self.run_cli("siege", CAMPAIGN, "start", "Dover", "--army", "Mycel Hæþen Here")

    def read_statuses(self):
        return dict(self.read_rows("characters", "name", "status"))

    def test_contingents_share_one_army_outside_the_levy(self):
        rows = self.read_rows("armies", "name", "kind", "units", "source")
        self.assertEqual([row[1:] for row in rows if row[0] == "Garrison of Dover"],
                         [("mounted", "2", "hired"), ("strong-monster", "1", "hired")])
        self.run_cli("check", CAMPAIGN)

    def test_surrender_captures_residents(self):
        self.start_siege()
        self.run_cli("siege", CAMPAIGN, "surrender", "Dover")
        self.assertEqual(self.read_statuses(), {"Merlin": "captured", "Alfred": "free", "Guthrum": "free"})

    def test_siege_stops_reinforcements_and_residents(self):
        self.start_siege()
        self.assert_fails("castle", CAMPAIGN, "garrison", "Dover", "--men", 200, expected_text="is besieged")
        self.assert_fails("army", CAMPAIGN, "appoint", "Fyrd", "--character", "Merlin",
                          expected_text="cannot reach")


if __name__ == "__main__":
    unittest.main()
