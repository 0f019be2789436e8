"""Changing an audience in the window, and the player window of campaigns that differ in secrets."""

import os
import re

from gui.driver import App, main, wait_until
from gui.shell import open_search_result, pick_record
from gui.test_battle import DANES, WESSEX, BattleTest, open_attack, find_banner


class Audiences(BattleTest):
    def save_screenshot(self, app, name):
        if directory := os.environ.get("BANNERET_SCREENSHOTS"):
            app.save_screenshot(f"{directory}/{name}.png")

    def test_battle_audience_before_and_after_applying(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_attack(app)
        app.click_widget("Roll", "button")
        app.select_option("Known to", "Only those who fought")
        self.save_screenshot(app, "battle-result")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual(self.run_cli("audience", campaign, "battle", 1), "Wessex, Danes, Jorvik\n")

        app.click_widget("Who Knows of the Battle…")
        app.find_widget("Known to: Wessex, Danes, Jorvik")
        self.assertEqual(app.list_unnamed_controls(), [])
        self.save_screenshot(app, "audience-form")
        app.select_option("Known to", "Everyone")
        app.click_widget("Save", "button")
        wait_until(lambda: self.run_cli("audience", campaign, "battle", 1) == "Everyone\n",
                   "the new audience")

    def read_player_window(self, campaign):
        with App(self.directory, [campaign]) as app:
            open_search_result(app, "Player Window")
            window = app.find_widget("As known to all").window
            pick_record(app, "Shown to", "Wessex")
            window.find_widget("As known to Wessex")
            find_banner(window, WESSEX)
            window.find_widget(re.compile("musters 50 men"))
            return window.list_names()

    def test_player_window_ignores_secret_commands(self):
        plain, with_secrets = self.create_sample("plain.banneret"), self.create_sample("secretive.banneret")
        self.run_cli("muster", with_secrets, "Danes", "--men", 50, "--county", "Lindsey")
        self.run_cli("scout", with_secrets, "Dyfed", "--army", DANES, "--die", 15)
        self.run_cli("relation", with_secrets, "Alba", "ally", "Danes", "--secret")
        for campaign in plain, with_secrets:
            self.run_cli("muster", campaign, "Wessex", "--men", 50, "--name", "Fresh")
        self.assertEqual(self.read_player_window(with_secrets), self.read_player_window(plain))


if __name__ == "__main__":
    main()
