"""Own fields in the House Rules window, the side panel, the tables, search, imports and charts."""

import re

from gui.driver import main, wait_until
from gui.shell import ShellTest, open_search_result, scroll_panel


class OwnFields(ShellTest):
    def create_campaign(self, definitions):
        campaign = self.create_sample()
        (self.directory / "fields.csv").write_text("record,name,type,formula,visibility,choices,resource\n"
                                                   + definitions)
        self.run_cli("import", campaign, "fields.csv")
        return campaign

    def define_field(self, app, name, record, formula=None):
        app.click_widget("New Field…")
        app.fill_field("Name", name)
        app.select_option("Field of", record)
        if formula:
            app.click_widget("Computed by a formula")
            app.fill_field("Formula", formula)
        wait_until(lambda: app.find_widget("Add", "button").has_state("sensitive"))
        app.click_widget("Add", "button")
        app.find_widget(f"Delete {name}")

    def test_fields_are_defined_and_edited(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "own fields")
        self.define_field(app, "Level", "County")
        self.define_field(app, "Tax", "County", "level / 4")
        self.define_field(app, "Upkeep", "Unit kind")
        app.fill_field("Foot, Upkeep", "0.5", enter=True)
        self.wait_for_row(campaign, "unit-kinds", "foot", Upkeep="0.5")
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Close", "button")

        open_search_result(app, "somerset")
        scroll_panel(app)
        app.fill_field("Level", "high", enter=True)
        app.find_widget("“high” is not a number")
        app.fill_field("Level", "3", enter=True)
        self.wait_for_row(campaign, "counties", "Somerset", Level="3", Tax="0.75")
        app.find_widget("0.75")

    def test_table_follows_definitions_and_edits_in_batch(self):
        campaign = self.create_campaign('realm,Faith,choice,,public,"Old, New",\n')
        app = self.launch_app(campaign)
        app.click_widget("Realms", "tab")
        app.find_widget("Realms", "tree grid").find_widget("Faith")
        self.run_cli("set", campaign, "field", "Faith", "name", "Creed")
        app.find_widget("Creed")
        for item in "Select All", "Edit Selected…":
            app.click_widget("Table Menu")
            app.click_widget(item)
        app.select_option("Field", "Creed")
        app.list_windows()[0].select_option("Creed", "New")
        app.click_widget("Change All", "button")
        wait_until(lambda: {row["Creed"] for row in self.read_rows(campaign, "realms")} == {"New"})

    def test_resource_has_ledger_and_chart(self):
        campaign = self.create_campaign("realm,Regency,number,,owner,,yes\nrealm,Motto,text,,gm,,\n")
        self.run_cli("set", campaign, "realm", "Wessex", "Motto", "Ever onward")
        app = self.launch_app(campaign)
        app.press_keys("ctrl+k")
        app.fill_field("Find a record or an action", "ever onward")
        app.list_windows()[0].click_widget("Wessex")
        app.find_widget("Ledger of Regency").activate_widget()
        app.click_widget("Add…", "button")
        app.fill_field("Amount", "12.5")
        app.fill_field("Reason", "Coronation", enter=True)
        app.find_widget("+12.5")
        self.wait_for_row(campaign, "realms", "Wessex", Regency="12.5")
        app.press_keys("Escape")
        app.click_widget("Chronicle")
        app.click_widget("Charts")
        app.select_option("What to chart", "Regency")
        chart = app.find_widget("Chart")
        wait_until(lambda: "12.5  Wessex" in chart.description, "the balance of Wessex")

    def test_pasted_column_is_kept_as_field(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        app.click_widget("Realms", "tab")
        app.set_clipboard("Name\tPrestige\nWessex\t2.5\n")
        app.click_widget("Table Menu")
        app.click_widget("Paste from a Spreadsheet…")
        app.find_widget(re.compile("“Prestige”.* is left out"))
        app.click_widget("Keep the Others as Fields", "button")
        app.find_widget(re.compile("Prestige: 0 → 2.5"))
        app.click_widget("Import", "button")
        wait_until(lambda: "Prestige" in self.read_rows(campaign, "realms")[0])
        self.wait_for_row(campaign, "realms", "Wessex", Prestige="2.5")


if __name__ == "__main__":
    main()
