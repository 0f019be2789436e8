"""Six house rules of a domain game are entered in the window, and each takes effect in a year of play."""

import re
from fractions import Fraction

from gui.driver import main, wait_until
from gui.shell import ShellTest, open_search_result, pick_record

CAMPAIGN = "domain.banneret"
LEVELS = {"Highfield": 6, "Fenmoor": 1, "Eastmark": 4}
OWNERS = {"Highfield": "Aldor", "Fenmoor": "Aldor", "Eastmark": "Brenn"}
LEVY_UNITS = {"Aldor": 3, "Brenn": 1}
SEASON_DATES = ["1 April 878", "1 July 878", "1 October 878", "1 January 879"]
EVENTS = ("d20\tEvent\tAdd to\tFormula\n"
          "1-6\tBandits\ttreasury\t-2\n"
          "7-14\tA quiet season\n"
          "15-19\tA good harvest\ttreasury\t3\n"
          "20\tA miracle\tRegency points\t10\n")
# The text, gold bars and regency points of each result on that table.
EVENT_ROWS = ([("Bandits", -2, 0)] * 6 + [("A quiet season", 0, 0)] * 8 + [("A good harvest", 3, 0)] * 5
              + [("A miracle", 0, 10)])


class DomainYear(ShellTest):
    def add_record(self, kind, /, **fields):
        self.run_cli("add", CAMPAIGN, kind, *(f"--field={name}={value}" for name, value in fields.items()))

    def create_lands(self):
        self.run_cli("new", CAMPAIGN, "--seed", 3)
        self.run_cli("set", CAMPAIGN, "settings", "#1", "system", "ratings")
        for realm in LEVY_UNITS:
            self.add_record("realm", name=realm)
        for county, realm in OWNERS.items():
            self.add_record("county", name=county, realm=realm,
                            terrain="marsh" if county == "Fenmoor" else "plains")

    def create_armies(self):
        for army, realm, contingents in [("Guard", "Aldor", [("pikes", "hired", 2), ("foot", "levy", 3)]),
                                         ("Riders", "Brenn", [("mounted", "hired", 4), ("foot", "levy", 1)])]:
            self.add_record("army", name=army, realm=realm, county="Fenmoor")
            for kind, source, unit_count in contingents:
                self.add_record("contingent", army=army, kind=kind, source=source, men=200 * unit_count)

    def confirm_form(self, button, window_count):
        wait_until(lambda: self.app.find_widget(button, "button").has_state("sensitive"),
                   lambda: f"a valid form, not\n{self.app.list_windows()[0].format_tree()}")
        self.app.click_widget(button, "button")
        wait_until(lambda: len(self.app.list_windows()) == window_count, "the form to close")

    def open_rules_page(self, title):
        self.app.find_widget("Rule sections").click_widget(title, "list item")

    def enter_units_and_currency(self):
        self.app.click_widget("Main Menu")
        self.app.click_widget("House Rules…")
        self.app.click_widget("Add a row to Units")
        self.app.fill_field(re.compile(r"^Units, Row \d+: Name$"), "Pikes")
        self.app.fill_field("Units, Pikes: Rating", 1)
        self.open_rules_page("Realms")
        self.app.fill_field(re.compile("Currency$"), "gold bars")
        self.confirm_form("Save", 1)

    def enter_fields(self):
        self.open_rules_page("Fields")
        for name, record in ("Level", "County"), ("Regency points", "Realm"):
            self.app.click_widget("New Field…")
            self.app.fill_field("Name", name)
            self.app.select_option("Field of", record)
            if record == "Realm":
                self.app.click_widget("Resource", "switch")
            self.confirm_form("Add", 2)

    def select_last_option(self, name, option):
        """Selects `option` in a drop-down whose list must be scrolled to its end."""
        box = self.app.find_widget(name, "combo box")
        box.hover_widget()
        box.click_widget()
        self.app.click_at(*box.find_widget("Foot").get_centre(), button=5, times=10)
        box.find_widget(option).click_widget()

    def enter_modifier(self, name, value, options):
        self.app.click_widget("Add Modifier…")
        for label, option in options.items():
            if option == "Pikes":
                self.select_last_option(label, option)
            else:
                self.app.select_option(label, option)
        self.app.fill_field("Value", value)
        self.app.click_widget("For each unit", "switch")
        self.app.fill_field("Name", name)
        self.confirm_form("Add", 2)

    def enter_seasonal_procedure(self, name, record="Realm", target=None, formula=None, table=None):
        self.app.click_widget("Add Procedure…")
        self.app.fill_field("Name", name)
        self.app.fill_field("Months between runs", 3)
        if record != "Realm":
            self.app.select_option("For each", record)
        if table:
            pick_record(self.app, "Roll a table", table)
        else:
            self.app.select_option("Add to", target)
            self.app.fill_field("Amount", formula)
        self.confirm_form("Add", 2)

    def enter_house_rules(self):
        self.app.click_widget("Main Menu")
        self.app.click_widget("House Rules…")
        self.enter_fields()
        self.open_rules_page("Modifiers")
        self.enter_modifier("Cavalry in swamps", "-1", {"Troops": "Cavalry", "Terrain": "Marsh"})
        self.enter_modifier("Pikes against cavalry", "1", {"Troops": "Pikes", "Against": "Cavalry"})
        self.open_rules_page("Random Tables")
        self.app.click_widget("Add Table…")
        self.app.fill_field("Name", "Events")
        self.app.fill_field("Rows", EVENTS)
        self.app.find_widget("4 rows, rolled with 1d20.")
        self.confirm_form("Add", 2)
        self.open_rules_page("Procedures")
        self.enter_seasonal_procedure("Seasonal event", table="Events")
        self.enter_seasonal_procedure("Regency", target="Regency points", formula="sum(counties, Level)")
        self.enter_seasonal_procedure("Tax", "County", "Realm: Treasury", "1d6 + Level")
        self.enter_seasonal_procedure("Upkeep", target="Treasury", formula='-0.5 * units("levy")')
        self.confirm_form("Close", 1)
        for county, level in LEVELS.items():
            open_search_result(self.app, county)
            self.app.fill_field("Level", level, enter=True)
            self.wait_for_row(CAMPAIGN, "counties", county, Level=str(level))

    def advance_season(self, date, typed_result=None):
        self.app.press_keys("ctrl+t")
        self.app.select_option("Unit of time", "Seasons")
        self.app.find_widget(re.compile(rf"days pass, to {date}\."))
        if typed_result:
            self.app.fill_field(f"{date} · Events, Brenn", typed_result)
            self.app.find_widget(re.compile(r"A miracle \(Brenn, Regency points \+10\)"))
        self.app.find_widget(re.compile(r"^Upkeep \(Treasury\): Aldor [-−]1\.5, Brenn [-−]0\.5$"))
        self.confirm_form("Advance", 1)

    def fight_in_swamp(self):
        open_search_result(self.app, "Riders")
        self.app.click_widget("Attack…")
        self.app.find_widget("Attack with Riders")
        self.app.type_text("Guard")
        self.app.press_keys("Return")
        self.app.find_widget("Battle of Fenmoor", "dialog")
        self.app.find_widget(re.compile("Cavalry in swamps"))
        self.app.find_widget(re.compile("Pikes against cavalry"))
        self.app.click_widget("Roll", "button")
        self.app.click_widget("Apply")
        self.app.find_widget("Applied to the campaign.")

    def assert_modifiers_applied(self):
        battle, = self.read_rows(CAMPAIGN, "battles")
        report = self.run_cli("report", CAMPAIGN, battle["id"], "--format", "text")
        self.assertRegex(report, r"Cavalry in swamps.*[-−]4\b")
        self.assertRegex(report, r"Pikes against cavalry.*\+2\b")
        (self.directory / "report.xml").write_text(self.run_cli("report", CAMPAIGN, battle["id"]))
        self.run_cli("verify", "report.xml")

    def assert_accounts(self, realm):
        """Derives the ledger and the regency points of `realm` from the dice log."""
        rolls = self.read_rows(CAMPAIGN, "rolls")
        chronicle = [(row["date"], row["text"]) for row in self.read_rows(CAMPAIGN, "chronicle")]
        counties = [county for county, owner in OWNERS.items() if owner == realm]
        level_sum = sum(LEVELS[county] for county in counties)
        expected_ledger, expected_regency = [], 0

        def get_die(date, title):
            value, = (int(row["value"]) for row in rolls
                      if row["date"] == date and row["purpose"].startswith(title))
            return value

        for date in SEASON_DATES:
            text, gold, regency = EVENT_ROWS[get_die(date, f"Events, {realm}:") - 1]
            self.assertIn((date, f"Events, {realm}: {text}"), chronicle)
            tax = level_sum + sum(get_die(date, f"Tax, {county}:") for county in counties)
            lines = ("Events", gold), ("Tax", tax), ("Upkeep", Fraction(-LEVY_UNITS[realm], 2))
            expected_ledger += [(date, reason, amount) for reason, amount in lines if amount]
            expected_regency += level_sum + regency

        self.assertEqual([(row["date"], row["reason"], Fraction(row["amount"]))
                          for row in self.read_rows(CAMPAIGN, "ledger") if row["realm"] == realm],
                         expected_ledger)
        row, = (row for row in self.read_rows(CAMPAIGN, "realms") if row["name"] == realm)
        self.assertEqual(Fraction(row["treasury"]), sum(amount for _, _, amount in expected_ledger))
        self.assertEqual(int(row["Regency points"]), expected_regency)

    def test_six_house_rules_take_effect(self):
        self.create_lands()
        self.app = self.launch_app(CAMPAIGN)
        self.enter_units_and_currency()
        self.create_armies()
        self.enter_house_rules()

        for date in SEASON_DATES:
            self.advance_season(date, typed_result=20 if date == SEASON_DATES[1] else None)
        for realm in LEVY_UNITS:
            self.assert_accounts(realm)
        self.fight_in_swamp()
        self.assert_modifiers_applied()
        self.run_cli("check", CAMPAIGN)


if __name__ == "__main__":
    main()
