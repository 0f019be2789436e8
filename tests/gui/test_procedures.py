"""Random tables, the dice roller, procedures and repeating reminders in the window."""

import re

from gui.driver import main
from gui.shell import ShellTest, open_search_result, pick_record


class Procedures(ShellTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.create_sample()

    def test_paste_edit_and_roll_table(self):
        app = self.launch_app(self.campaign)
        open_search_result(app, "random tables")
        app.click_widget("Add Table…")
        app.fill_field("Name", "Weather")
        app.fill_field("Rows", "1-4\tRain\n4-6\tSun")
        app.find_widget(re.compile("Line 2.*overlap"))
        app.fill_field("Rows", "2d3\tWeather\n2-4\tRain & <b>hail</b>\n5-6\tSun")
        app.find_widget("2 rows, rolled with 2d3.")
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Add", "button")

        app.click_widget("5-6: Sun")
        app.select_option("Add to", "Treasury")
        app.fill_field("Amount", "25")
        app.click_widget("Save", "button")
        self.wait_for_row(self.campaign, "table-rows", "5-6", target="treasury", formula="25")
        expected_rows = [row | {"id": ""} for row in self.read_rows(self.campaign, "table-rows")]

        app.click_widget("Weather", "list item")
        app.fill_field("Name", "Skies")
        app.click_widget("Save", "button")
        self.wait_for_row(self.campaign, "random-tables", "Skies", dice="2d3")
        self.assertEqual([row | {"id": "", "random-table": "Weather"}
                          for row in self.read_rows(self.campaign, "table-rows")], expected_rows)

        app.click_widget("Roll… Skies")
        pick_record(app, "Realm", "Wessex")
        app.fill_field("Your own dice", "6")
        app.click_widget("Roll", "button")
        app.find_widget("Skies, Wessex, roll 6: Sun (Wessex, Treasury +25)")
        self.assertEqual(self.read_rows(self.campaign, "ledger")[-1]["amount"], "25")

    def test_roll_dice(self):
        app = self.launch_app(self.campaign)
        open_search_result(app, "roll dice")
        app.fill_field("Dice", "2d6 + 1")
        app.fill_field("Your own dice", "3, 4")
        app.fill_field("Purpose", "Bribe")
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Roll", "button")
        app.find_widget(re.compile(r"^Bribe: .* = 8$"))
        roll = self.read_rows(self.campaign, "rolls")[-1]
        self.assertEqual((roll["value"], roll["origin"]), ("7", "typed"))

    def test_advance_shows_failure_of_procedure(self):
        self.run_cli("add", self.campaign, "procedure", "--field", "name=Tax", "--field", "target=treasury",
                     "--field", "formula=1 / (month - 6)")
        app = self.launch_app(self.campaign)
        app.press_keys("ctrl+t")
        app.find_widget(re.compile("^The procedure “Tax” fails on .* June 878: Wessex: .*zero"))
        app.select_option("Unit of time", "Days")
        app.find_widget(re.compile("^1 day passes"))

    def test_make_procedure_from_recurring_line(self):
        self.run_cli("add", self.campaign, "recurring", "--field", "name=Rent", "--field", "realm=Wessex",
                     "--field", "amount=5", "--field", "basis=county")
        app = self.launch_app(self.campaign)
        open_search_result(app, "procedures")
        app.click_widget("Make a Procedure Rent")
        self.wait_for_row(self.campaign, "procedures", "Rent", realm="Wessex",
                          formula="5 * count(counties, not occupied and not ravaged)")
        app.wait_until_hidden("Make a Procedure Rent")
        app.click_widget("Rent", "list item")
        app.fill_field("Months between runs", 3)
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Save", "button")
        self.wait_for_row(self.campaign, "procedures", "Rent", months="3", realm="Wessex", target="treasury")


if __name__ == "__main__":
    main()
