"""Raids and seasons in the window."""

import re

from gui.driver import main
from gui.test_war import WarTest


class Logistics(WarTest):
    def test_raid_ravages_county(self):
        app = self.launch_sample()
        self.run_cli("rule", self.campaign, "seasons", "on")
        app.find_widget(re.compile("^(Spring|Summer|Autumn|Winter)$"))
        self.select_record("Great Heathen Army")
        self.run_cli("army", self.campaign, "place", "Great Heathen Army", "--county", "Berkshire")
        self.activate_more_action(re.compile("^Raid the County"))
        app.fill_field("Loot die", 12)
        self.wait_for_text(re.compile("begins to raid Berkshire"))
        self.confirm_dialog("Raid")
        self.wait_for_text(re.compile("^Raiding Berkshire, until"))
        self.run_cli("advance", self.campaign, "--days", 7)
        self.select_record("Berkshire")
        self.wait_for_text("Ravaged until")
        self.activate_more_action(re.compile("^Recover from the Raid"))
        app.wait_until_hidden("Ravaged until")


if __name__ == "__main__":
    main()
