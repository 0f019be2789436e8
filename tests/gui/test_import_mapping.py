"""The import dialog's questions, and its mapping of unknown values."""

import re

from gui.driver import WindowTest, main

PREVIEW = "What Will Change"


class ImportMapping(WindowTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.directory / "war.banneret"
        self.run_cli("new", self.campaign, "--seed", 1)

    def write_table(self, content):
        path = self.directory / "counties.csv"
        path.write_text(content)
        return path

    def open_import(self, content):
        app = self.launch_app(self.campaign)
        app.press_keys("ctrl+i")
        app.choose_file(self.write_table(content))
        return app

    def confirm_import(self, app):
        app.find_widget(PREVIEW)
        self.assertEqual(app.list_windows()[0].list_unnamed_controls(), [])
        app.click_widget("Import", "button")
        app.wait_until_hidden(PREVIEW)

    def list_counties(self, column):
        return [row[column] for row in self.read_rows(self.campaign, "counties")]

    def test_values_are_mapped_added_and_persisted(self):
        app = self.open_import("name,terrain\nElm,Swamp\nFen,Swamp\nGarth,Lava\nHolt,Salt flats\n")
        app.find_widget("County Terrain, 2 times")
        app.select_option("Lava", "Desert")
        app.find_widget(re.compile("“Lava” is mapped to “desert”"))
        app.select_option("Salt flats", "Add to the house rules")
        app.find_widget(re.compile("“Salt flats” is added to the house rules"))
        self.confirm_import(app)
        self.run_cli("import", self.campaign, self.write_table("name,terrain\nIngs,lava\n"))
        self.assertEqual(self.list_counties("terrain"), ["marsh", "marsh", "desert", "salt-flats", "desert"])

    def test_ambiguous_ids_prompt_for_match_mode(self):
        self.run_cli("import", self.campaign, self.write_table("name\nElm\n"))
        app = self.open_import("id,name\n1,Holt\n")
        app.find_widget("Ambiguous Records")
        app.select_option("Find records", "By name")
        self.confirm_import(app)
        self.assertEqual(self.list_counties("name"), ["Elm", "Holt"])


if __name__ == "__main__":
    main()
