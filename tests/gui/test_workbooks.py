"""Workbooks and calendar files in the window."""

import json
import re

from cli.workbook_files import build_xlsx
from gui.driver import WindowTest, main, wait_until

PREVIEW = "What Will Change"


class Workbooks(WindowTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.directory / "war.banneret"
        self.run_cli("new", self.campaign, "--seed", 1)

    def test_sheets_are_chosen_and_mapped(self):
        (self.directory / "war.xlsx").write_bytes(build_xlsx({
            "Lands & <fiefs>": [["County", "Realm", "Terrain"], ["Ashmere", "Torvane", "Swamp"]],
            "Powers": [["Realm", "Treasury", "Gossip"], ["Torvane", 15, "Proud"]],
            "Armies": [["Name", "Realm", "Kind", "Men"], ["Grey Host", "Torvane", "foot", 100]],
            "Scribbles": [["Turns close on Fridays."]],
        }))
        app = self.launch_app(self.campaign)
        app.press_keys("ctrl+i")
        app.choose_file(self.directory / "war.xlsx")
        app.find_widget(PREVIEW)
        app.find_widget("No known table")
        app.click_widget("Import the sheet “Armies”")
        app.find_widget(re.compile("not chosen: “Armies”"))
        app.click_widget("Powers")
        app.select_option("Gossip", "Public notes")
        app.wait_until_hidden(re.compile("“Gossip”.*left out"))
        app.find_widget(PREVIEW)
        self.assertEqual(app.list_windows()[0].list_unnamed_controls(), [])
        app.click_widget("Import", "button")
        app.wait_until_hidden(PREVIEW)
        self.assertEqual([(row["name"], row["notes"]) for row in self.read_rows(self.campaign, "realms")],
                         [("Torvane", "Proud")])
        self.assertEqual([row["terrain"] for row in self.read_rows(self.campaign, "counties")], ["marsh"])
        self.assertEqual(self.read_rows(self.campaign, "armies"), [])

    def test_export(self):
        self.run_cli("generate", self.campaign, "--counties", 5, "--realms", 2)
        app = self.launch_app(self.campaign)
        app.click_widget("Main Menu")
        app.click_widget("Import and Export")
        app.click_widget(re.compile("as a Workbook"), "menu item")
        app.choose_file(self.directory / "all.xlsx")
        wait_until((self.directory / "all.xlsx").exists)
        self.run_cli("new", "copy.banneret")
        self.assertIn("Counties: 5 added", self.run_cli("import", "copy.banneret", "all.xlsx"))

    def test_calendar_file(self):
        (self.directory / "calendar.json").write_text(json.dumps({"calendar": {
            "leapYear": {"rule": "custom", "customMod": 4},
            "months": [{"name": "Rime", "numberOfDays": 30, "numberOfLeapYearDays": 31},
                       {"name": "Lampnights", "numberOfDays": 5, "intercalary": True}]}}))
        app = self.launch_app(self.campaign)
        app.press_keys("ctrl+comma")
        app.click_widget("Change Calendar…")
        app.click_widget("Open a File…")
        app.choose_file(self.directory / "calendar.json")
        app.find_widget(re.compile("^Days in a year: 35, or 36 in a leap year"))
        app.fill_field("Today’s date in the new calendar", "3 Lampnights 12")
        app.click_widget("Change", "button")
        wait_until(lambda: "3 Lampnights 12" in self.run_cli("due", self.campaign))


if __name__ == "__main__":
    main()
