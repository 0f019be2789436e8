"""The Chronicle page, the troop history and the time slider."""

import re

from gui.driver import WindowTest, main, wait_until
from gui.shell import SEARCH, pick_record


class History(WindowTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.create_sample()
        self.run_cli("advance", self.campaign, "--days", 3)
        self.run_cli("fight", self.campaign, "--attacker", "Army of Wessex", "--defender",
                     "Great Heathen Army")
        self.run_cli("advance", self.campaign, "--months", 2)
        self.app = self.launch_app(self.campaign)

    def count_men(self, realm):
        return next(int(row["men"]) for row in self.read_rows(self.campaign, "realms")
                    if row["name"] == realm)

    def test_note_is_added_found_and_linked(self):
        app = self.app
        app.click_widget("Chronicle")
        app.click_widget("Add a Note…")
        app.fill_field("Event", "A comet over <b>Kent</b>")
        app.fill_field("Forum post", "https://example.org/topic/7")
        app.click_widget("Save")
        app.fill_field("Search the chronicle", "COMET kent")
        app.wait_until_hidden(re.compile("^Battle of"))
        app.click_widget("A comet over <b>Kent</b>")
        app.find_widget("Open the Forum Post")
        self.assertEqual(app.list_unnamed_controls(), [])
        self.assertEqual(self.read_rows(self.campaign, "chronicle")[-1]["link"],
                         "https://example.org/topic/7")

    def test_filters_and_gms_copy(self):
        app = self.app
        app.click_widget("Chronicle")
        app.find_widget(re.compile("^Battle of"))
        pick_record(app, "Filter by settlement", "Cynwit")
        app.wait_until_hidden(re.compile("^Battle of"))
        app.select_option("Filter by kind", "Siege")
        app.wait_until_hidden(re.compile("^The defenders of"))
        app.click_widget(re.compile("^Cynwit is besieged"))
        for button, has_secrets in ("Open the Report", False), ("Open the GM’s Copy", True):
            app.click_widget(button)
            app.click_widget("Copy", "button")
            app.find_widget("Copied")
            self.assertEqual("6 units" in app.get_clipboard(), has_secrets)
            app.press_keys("Escape")
            wait_until(lambda: len(app.list_windows()) == 1, "the report to close")

    def test_search_finds_small_records_and_notes(self):
        app = self.app
        template = self.read_rows(self.campaign, "unit-templates")[0]["name"]
        for words, match, expected_text in (("raven guard", "Contingent · Ubba’s Raiders", "Danes · Devon"),
                                            ("baptism", "Realm · Notes", "Ledger"),
                                            (template, "Unit template", "Hit dice per head")):
            app.press_keys("ctrl+k")
            app.find_widget(SEARCH)
            app.type_text(words)
            app.list_windows()[0].click_widget(match)
            app.wait_until_hidden(SEARCH)
            app.find_widget(expected_text)

    def test_dice_and_charts(self):
        app = self.app
        app.click_widget("Chronicle")
        app.click_widget("Dice")
        app.find_widget("Rolled")
        app.click_widget("Charts")
        app.select_option("What to chart", "Men in armies")
        chart = app.find_widget("Chart")
        wait_until(lambda: f"{self.count_men('Danes'):,}  Danes" in chart.description, "the Danes' men")

    def test_troop_history_is_listed(self):
        app = self.app
        app.click_widget("Danes")
        app.click_widget("More Actions")
        app.click_widget("Why This Many Men?")
        app.find_widget(f"Danes: Why {self.count_men('Danes'):,} Men?")
        app.find_widget(re.compile("^Battle of"))
        app.click_widget("Copy")
        app.find_widget("Copied")
        lines = app.get_clipboard().splitlines()
        self.assertEqual(len([line for line in lines if "Battle of" in line]), 1)
        self.assertRegex(lines[-1], f"Men after {self.count_men('Danes'):,}$")

    def test_slider_shows_past_state(self):
        app = self.app
        today = f"{self.count_men('Danes'):,}"
        app.click_widget("Chronicle")
        app.click_widget("Charts")
        app.click_widget("Replay the War")
        app.find_widget("Date shown")
        wait_until(lambda: app.find_widget("Play").has_state("focused"), "Play to take the focus")
        app.press_keys("Tab", "Home")
        app.wait_until_hidden(today)
        app.click_widget("Play")
        app.find_widget(today)
        app.click_widget("Back to Today")
        app.wait_until_hidden("Date shown")


if __name__ == "__main__":
    main()
