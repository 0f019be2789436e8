"""Presets in New Campaign, and a ratings campaign's units, garrisons and decimal money."""

import re

from gui.driver import main, wait_until
from gui.shell import ShellTest, open_search_result


class DomainGame(ShellTest):
    def create_domain_sample(self):
        self.run_cli("new", "crowns.banneret", "--domain-sample", "--seed", 1)
        return self.directory / "crowns.banneret"

    def test_exported_preset_starts_a_campaign(self):
        app = self.launch_app()
        app.click_widget("Open the Domain Sample")
        app.find_widget("Averne")
        open_search_result(app, "export as a preset")
        app.choose_file(self.directory / "ours.xml")
        wait_until((self.directory / "ours.xml").exists, "the preset to be saved")

        app.press_keys("ctrl+n")
        app.fill_field("Name", "Second")
        app.select_option("Preset", "From a file…")
        app.choose_file(self.directory / "ours.xml")
        app.find_widget("Birthright")
        app.click_widget("Create")
        wait_until((self.directory / "Second.banneret").exists, "the campaign to be created")
        self.wait_for_row(self.directory / "Second.banneret", "unit-templates", "Bowmen", cost="2.25")

    def test_ratings_system_selects_a_preset_without_jarls(self):
        app = self.launch_app()
        app.click_widget("New Campaign")
        app.fill_field("Name", "War")
        app.select_option("Battle system", "Ratings")
        app.find_widget("Units and gold, with no further rules")
        app.click_widget("Create")
        wait_until((self.directory / "War.banneret").exists, "the campaign to be created")
        self.assertNotIn("jarl", self.run_cli("export", "War.banneret"))

    def test_split_takes_whole_units(self):
        campaign = self.create_domain_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "royal army")
        app.find_widget("Rating")
        app.find_widget("+9")
        open_search_result(app, "split")
        app.fill_field("New army’s name", "Vanguard")
        app.fill_field("Total units", "0")
        app.fill_field("Shire Levy", "2")
        app.click_widget("Split", "button")
        self.wait_for_row(campaign, "armies", "Vanguard", men="400", units="2")

    def test_garrison_takes_any_kind(self):
        campaign = self.create_domain_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "saltgate")
        app.find_widget("Edit Harbour Pikes")
        app.click_widget("Add to the Garrison", "button")
        app.select_option("Kind", "Mounted")
        app.click_widget("Add", "button")
        expected = {"name": "Garrison of Saltgate", "kind": "mounted", "men": "200"}
        wait_until(lambda: any(expected.items() <= row.items() for row in self.read_rows(campaign, "armies")),
                   "the mounted contingent")

    def test_ledger_form_takes_decimals(self):
        campaign = self.create_domain_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "corvane")
        open_search_result(app, "add a ledger line")
        app.fill_field("Amount", "-0.75")
        app.fill_field("Reason", "Ferry")
        app.find_widget(re.compile("0.75 gold bars"))
        app.click_widget("Add", "button")
        self.wait_for_row(campaign, "realms", "Corvane", treasury="11.5")


if __name__ == "__main__":
    main()
