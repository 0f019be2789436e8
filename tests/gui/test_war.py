"""The long war in the window: time, Due Now, sieges, orders, men and money."""

import os
import re
from pathlib import Path

from gui.driver import WindowTest, main, wait_until

# The output directory for a screenshot of each dialog, and whether to use the dark style.
PICTURES = os.environ.get("BANNERET_TEST_PICTURES")
DARK = bool(os.environ.get("BANNERET_TEST_DARK"))


class WarTest(WindowTest):
    def launch_sample(self, **tables):
        self.campaign = self.create_sample()
        for kind, text in tables.items():
            (self.directory / "table.csv").write_text(text)
            self.run_cli("import", self.campaign, "table.csv", "--as", kind)
        self.app = self.launch_app(self.campaign, dark=DARK)
        return self.app

    def get_row(self, kind, name):
        key = "settlement" if kind == "sieges" else "name"
        return [row for row in self.read_rows(self.campaign, kind) if row[key] == name][-1]

    def count_men(self, army):
        return sum(int(row["men"]) for row in self.read_rows(self.campaign, "armies") if row["name"] == army)

    def get_treasury(self, realm):
        return int(self.get_row("realms", realm)["treasury"])

    def read_chronicle(self):
        return self.run_cli("list", self.campaign, "chronicle")

    def select_record(self, name):
        self.app.press_keys("ctrl+k")
        wait_until(lambda: len(self.app.list_windows()) == 2, "the search box")
        self.app.type_text(name)
        self.app.list_windows()[0].find_widget(name)
        self.app.press_keys("Return")
        self.wait_for_window_count()

    def activate_more_action(self, label):
        self.app.click_widget("More Actions")
        self.app.find_widget(label).activate_widget()

    def pick_record(self, picker, name):
        self.app.click_widget(picker)
        self.app.fill_field("Search the list", name, enter=True)
        self.app.wait_until_hidden("Search the list")

    def wait_for_text(self, expected):
        """Waits for the text `expected`, and asserts that every control in its window has a name."""
        window = self.app.find_widget(expected).window
        if PICTURES:
            self.pictures = getattr(self, "pictures", 0) + 1
            self.app.save_screenshot(Path(PICTURES) / f"{self._testMethodName}-{self.pictures}.png", 0.3)
        self.assertEqual(window.list_unnamed_controls(), [])

    def wait_for_window_count(self, windows=1):
        wait_until(lambda: self.app.assert_running() and len(self.app.list_windows()) == windows,
                   lambda: f"{windows} windows, not\n{self.app.list_windows()[0].format_tree()}")

    def confirm_dialog(self, button, windows=1):
        self.app.click_widget(button, "button")
        self.wait_for_window_count(windows)

    def close_dialog(self, windows=1):
        self.app.press_keys("Escape")
        self.wait_for_window_count(windows)

    def open_advance_dialog(self, unit, count=None):
        self.app.press_keys("ctrl+t")
        self.app.select_option("Unit of time", unit)
        if count:
            self.app.fill_field("How many", count)


FORT = {"settlements": "name,county,realm,type,castle,garrison\n"
                       "Testburh,Wiltshire,Wessex,minor-settlement,2,100\n"}


class Sieges(WarTest):
    def test_besiege_advance_disease_fall_sack_rebuild(self):
        app = self.launch_sample(**FORT)
        self.select_record("Testburh")
        app.click_widget("Besiege…")
        app.fill_field("Months already passed", 4)
        self.wait_for_text("Great Heathen Army")
        self.confirm_dialog("Besiege")
        siege = self.get_row("sieges", "Testburh")
        self.assertEqual((siege["status"], siege["months"], siege["months-needed"]), ("ongoing", "4", "6"))
        app.click_widget("Sieges")
        self.wait_for_text("4 of 6 months")

        # A manual die of 1 costs 15 of the 100 men; a wounded die of 1 saves a quarter of them.
        self.open_advance_dialog("Months", 1)
        app.fill_field(re.compile("^Disease die.*Testburh"), 1)
        app.fill_field(re.compile("^Wounded die.*Testburh"), 1)
        self.wait_for_text("11 dead, 4 sick")
        self.confirm_dialog("Advance")
        self.assertEqual(self.get_row("settlements", "Testburh")["garrison"], "85")
        app.press_keys("ctrl+z")
        app.find_widget("4 of 6 months")
        self.assertEqual(self.get_row("settlements", "Testburh")["garrison"], "100")
        app.press_keys("ctrl+shift+z")
        app.find_widget("5 of 6 months")

        self.open_advance_dialog("Seasons")
        self.wait_for_text(re.compile("^It stops on .* for your decision"))
        self.confirm_dialog("Advance")
        self.wait_for_text("Testburh has fallen")

        app.click_widget("Take or Sack…")
        app.select_option("Its fate", "Sack it")
        app.fill_field("Loot die", 7)
        self.wait_for_text(re.compile("d20 × 1,?000"))
        app.click_widget("Sack", "button")
        wait_until(lambda: self.get_row("settlements", "Testburh")["ruined"] == "true")
        self.wait_for_text("Loot of Testburh, for Its Captor")
        app.click_widget("Copy")
        self.assertRegex(app.get_clipboard(), "7,?000")
        self.close_dialog()
        self.assertEqual(self.get_row("settlements", "Testburh")["realm"], "Danes")
        self.assertEqual(self.get_row("armies", "Great Heathen Army")["baggage"], "31000")

        before = self.get_treasury("Danes")
        app.click_widget("Rebuild…")
        self.wait_for_text(re.compile("^Paid at the start"))
        self.confirm_dialog("Rebuild")
        self.assertEqual(self.get_treasury("Danes"), before - 10000)
        self.open_advance_dialog("Months", 6)
        app.click_widget("Stop where a decision is needed", "switch")
        self.confirm_dialog("Advance")
        self.assertEqual(self.get_row("settlements", "Testburh")["ruined"], "false")
        self.run_cli("check", self.campaign)

    def test_siege_breaking_order_shows_warning(self):
        app = self.launch_sample(**FORT)
        self.run_cli("siege", self.campaign, "start", "Testburh", "--army", "Great Heathen Army")
        app.find_widget("Testburh falls").click_widget()
        self.activate_more_action("Correct Months and Stores…")
        app.fill_field("Months already passed", 2)
        self.confirm_dialog("Save")
        self.assertEqual(self.get_row("sieges", "Testburh")["months"], "2")
        app.click_widget("Relieve…")
        self.wait_for_text(re.compile("^Elsewhere"))
        self.close_dialog()

        self.select_record("Great Heathen Army")
        self.activate_more_action("Leave the Siege")
        self.wait_for_text("Proceed")
        self.assertEqual(self.get_row("sieges", "Testburh")["status"], "ongoing")
        self.confirm_dialog("Proceed")
        self.assertEqual(self.get_row("sieges", "Testburh")["status"], "broken")
        self.wait_for_text("The siege of Testburh is broken")

    def test_postponed_roll_is_listed_in_agenda(self):
        app = self.launch_sample(**FORT)
        self.run_cli("siege", self.campaign, "start", "Testburh", "--army", "Great Heathen Army")
        app.find_widget("Testburh falls")
        self.open_advance_dialog("Months")
        app.select_option(re.compile("^Roll or waive.*Testburh"), "Later")
        self.wait_for_text("It will wait in Due Now")
        self.confirm_dialog("Advance")
        app.click_widget("Roll…")
        app.fill_field("Disease die", 5)
        self.wait_for_text("Waive the roll")
        app.click_widget("Roll", "button")
        wait_until(lambda: self.get_row("settlements", "Testburh")["garrison"] == "96")
        self.wait_for_text(re.compile("^Copy"))

    def test_siege_card_opens_each_battle_and_ending(self):
        app = self.launch_sample()
        app.click_widget("Sieges")
        app.click_widget("Relieve…")
        app.click_widget("Attack…")
        app.wait_until_hidden(re.compile("^Elsewhere"))
        self.wait_for_window_count(2)
        app.find_widget(re.compile("Relief"), "dialog")
        self.close_dialog()
        app.click_widget("More orders for Cynwit")
        self.wait_for_text("Lift the Siege")
        app.find_widget("Sally…").activate_widget()
        self.wait_for_window_count(2)
        app.find_widget(re.compile("Sally"), "dialog")
        self.close_dialog()
        self.activate_more_action("The Defenders Surrender")
        app.click_widget("Take or Sack…")
        app.click_widget("Take", "button")
        wait_until(lambda: self.get_row("settlements", "Cynwit")["realm"] == "Danes")
        self.close_dialog()
        self.wait_for_text("Past Sieges")

        before = self.get_treasury("Danes")
        app.click_widget("Build…")
        self.wait_for_text("Build Walls")
        self.confirm_dialog("Build")
        self.activate_more_action("Finish Construction Now")
        wait_until(lambda: self.get_row("settlements", "Cynwit")["castle"] == "4")
        self.assertEqual(self.get_treasury("Danes"), before - 10000)

        self.select_record("Wessex")
        self.activate_more_action("Wounded and Captives")
        app.click_widget("Release…")
        app.fill_field("Men", 150)
        app.select_option("They are", "Escaped")
        self.wait_for_text("Captives")
        self.confirm_dialog("Apply", windows=2)
        app.find_widget(re.compile("^250 men"))

    def test_waive_reinforce_assault_lift_and_retreat(self):
        app = self.launch_sample()
        self.open_advance_dialog("Months")
        app.fill_field(re.compile("^Disease die"), 1)
        app.select_option(re.compile("^Roll or waive"), "Waive")
        app.find_widget("Waived")
        self.confirm_dialog("Advance")
        self.assertEqual(self.get_row("settlements", "Cynwit")["garrison"], "400")

        self.select_record("Cynwit")
        self.activate_more_action("Reinforce the Siege…")
        self.pick_record("An army from elsewhere", "Great Heathen Army")
        self.confirm_dialog("Reinforce")
        app.find_widget("22, of 3 needed")
        app.click_widget("Assault…")
        self.wait_for_window_count(2)
        app.find_widget(re.compile("Cynwit"), "dialog")
        self.close_dialog()
        self.activate_more_action("Lift the Siege")
        wait_until(lambda: self.get_row("sieges", "Cynwit")["status"] == "lifted")

        self.select_record("Great Heathen Army")
        self.activate_more_action("Retreat…")
        self.wait_for_text("The nearest friendly refuge is filled in.")
        self.confirm_dialog("Retreat")
        self.assertNotEqual(self.get_row("armies", "Great Heathen Army")["county"], "Devon")
        self.activate_more_action("Send Men Home…")
        app.fill_field("Spearmen", 200)
        self.confirm_dialog("Send Home")
        self.assertEqual(self.count_men("Great Heathen Army"), 3000)
        self.select_record("Danes")
        self.activate_more_action("Pay Another Realm…")
        self.pick_record("Paid to", "Powys")
        app.fill_field("Amount", 250)
        app.fill_field("Reason", "Guides")
        self.confirm_dialog("Pay")
        self.assertEqual(self.get_treasury("Powys"), 4250)

    def test_empty_campaign_shows_instructions(self):
        self.run_cli("new", "empty.banneret")
        self.app = self.launch_app("empty.banneret", dark=DARK)
        self.app.click_widget("Sieges")
        self.wait_for_text("No Sieges")
        self.app.find_widget("Nothing is due.")
        self.app.click_widget("Lay a Siege…")
        self.wait_for_text("Choose the settlement to besiege.")


class Armies(WarTest):
    def test_march_split_merge_and_disband(self):
        app = self.launch_sample()
        self.select_record("Fyrd of Kent")
        app.press_keys("ctrl+m")
        self.pick_record("Destination", "Hampshire")
        self.wait_for_text(re.compile("^Kent → .*Hampshire\nIt arrives on"))
        self.confirm_dialog("March")
        self.wait_for_text("Fyrd of Kent reaches Hampshire")
        self.activate_more_action("Halt")
        app.wait_until_hidden("Fyrd of Kent reaches Hampshire")

        app.click_widget("Split…")
        app.fill_field("New army’s name", "Men of Dover")
        app.fill_field("Total men", 200)
        self.wait_for_text("Shire levy")
        self.confirm_dialog("Split")
        self.assertEqual((self.count_men("Fyrd of Kent"), self.count_men("Men of Dover")), (600, 200))
        self.activate_more_action("Lend Men…")
        app.fill_field("Fyrd", 25)
        self.confirm_dialog("Lend")
        self.assertEqual(self.count_men("Men of Dover"), 225)
        self.activate_more_action("Merge…")
        self.wait_for_text("Army that joins it")
        self.confirm_dialog("Merge")
        self.assertEqual(self.count_men("Fyrd of Kent"), 800)
        self.activate_more_action("Garrison…")
        self.confirm_dialog("Garrison")
        app.find_widget("In garrison")
        self.activate_more_action("Disband")
        wait_until(lambda: self.count_men("Fyrd of Kent") == 0)
        self.run_cli("check", self.campaign)

    def test_march_into_enemy_stops_advance(self):
        app = self.launch_sample()
        self.select_record("Army of Wessex")
        app.press_keys("ctrl+m")
        self.pick_record("Destination", "Berkshire")
        self.pick_record("Via", "Wiltshire")
        self.confirm_dialog("March")
        app.press_keys("ctrl+shift+t")
        self.confirm_dialog("Advance")
        self.wait_for_text("Army of Wessex meets Great Heathen Army")
        app.click_widget("No Battle")
        app.find_widget("Army of Wessex reaches Berkshire")

    def test_disease_on_demand_and_wounded_on_forum_clock(self):
        app = self.launch_sample()
        app.press_keys("ctrl+comma")
        app.select_option("Clock", "On a forum")
        self.close_dialog()
        self.select_record("Fyrd of Kent")
        self.activate_more_action("Roll for Disease…")
        app.fill_field("Disease die", 21)
        self.assertFalse(app.find_widget("Roll", "button").has_state("sensitive"))
        app.fill_field("Disease die", 3)
        app.fill_field("Modifier", -2)
        app.fill_field("Wounded die", 10)
        app.click_widget("Roll", "button")
        app.find_widget(re.compile("^Copy"))
        self.close_dialog()
        self.assertEqual(self.count_men("Fyrd of Kent"), 680)
        self.wait_for_text("In 7 real days")
        self.select_record("Wessex")
        self.activate_more_action("Wounded and Captives")
        self.wait_for_text("Its wounded")
        app.click_widget("Bring Back Now")
        wait_until(lambda: self.count_men("Fyrd of Kent") > 680)

    def test_scouting_report_contains_only_range(self):
        app = self.launch_sample()
        self.select_record("Great Heathen Army")
        self.activate_more_action("Scout This Army…")
        self.pick_record("Sent by", "Wessex")
        app.fill_field("Scouting die", 15)
        self.wait_for_text("Send Scouts")
        app.click_widget("Roll", "button")
        self.wait_for_text("GM only")
        app.click_widget("Slide the range")
        app.press_keys("End")
        # At 60% the range is 1,280 wide, and at its highest starts on the true 3,200.
        app.find_widget(re.compile("^3,?200–4,?480$"))
        app.click_widget("Copy")
        self.assertRegex(app.get_clipboard(), r"3,?200.*4,?500")
        self.assertNotIn("60", app.get_clipboard())
        self.confirm_dialog("Close")
        self.wait_for_text(re.compile("^Wessex: 3,?200–4,?500$"))

    def test_loot_is_shared_among_owners(self):
        app = self.launch_sample()
        before = self.get_treasury("Jorvik")
        self.select_record("Great Heathen Army")
        self.activate_more_action("Share Out the Loot…")
        self.wait_for_text("Another realm")
        self.confirm_dialog("Share Out")
        self.assertEqual(self.get_treasury("Jorvik"), before + 3000)
        app.press_keys("ctrl+z")
        wait_until(lambda: self.get_treasury("Jorvik") == before)


class Realms(WarTest):
    def test_muster_above_levy_requires_override(self):
        app = self.launch_sample()
        self.select_record("Powys")
        app.click_widget("Muster…")
        app.fill_field("New army’s name", "Host of Powys")
        self.wait_for_text(re.compile("^Free to muster: "))
        app.fill_field("Men", 5000)
        app.click_widget("Muster", "button")
        app.fill_field("Reason for the override, shown in the chronicle", "A great rising", enter=True)
        self.wait_for_window_count()
        self.assertEqual(self.count_men("Host of Powys"), 5000)
        self.assertIn("A great rising", self.read_chronicle())

    def test_hiring_from_new_template(self):
        app = self.launch_sample()
        self.select_record("Powys")
        app.click_widget("Hire…")
        app.click_widget("Edit Unit Templates…")
        self.wait_for_text("Unit Templates")
        app.click_widget("Add…")
        app.fill_field("Name", "Slingers <& co>")
        app.fill_field("Cost", "1,500")
        self.wait_for_text("Add Unit Template")
        self.confirm_dialog("Add", windows=3)
        self.close_dialog(windows=2)
        self.pick_record("Troops", "Slingers")
        app.fill_field("How many units", 2)
        app.fill_field("New army’s name", "Slingers")
        self.wait_for_text(re.compile("^In the treasury"))
        self.confirm_dialog("Hire")
        self.assertEqual((self.count_men("Slingers"), self.get_treasury("Powys")), (400, 1000))

    def test_first_hire_prompts_for_template(self):
        self.campaign = "new.banneret"
        self.run_cli("new", self.campaign)
        (self.directory / "realms.csv").write_text("name\nPowys\n")
        self.run_cli("import", self.campaign, "realms.csv", "--as", "realms")
        app = self.app = self.launch_app(self.campaign, dark=DARK)
        app.find_widget("Nothing is due.")
        self.select_record("Powys")
        app.click_widget("Hire…")
        self.wait_for_text("Add Unit Template")
        app.fill_field("Name", "Slingers")
        self.confirm_dialog("Add", windows=2)
        self.wait_for_text(re.compile("^200 men · "))

    def test_ledger_income_and_relations(self):
        app = self.launch_sample()
        self.select_record("Powys")
        app.click_widget("Ledger")
        app.click_widget("Add a Line…")
        app.fill_field("Amount", -500)
        app.fill_field("Reason", "A feast")
        self.confirm_dialog("Add", windows=2)
        self.wait_for_text("A feast")
        app.click_widget("Income and Upkeep")
        app.click_widget("Add…")
        self.wait_for_text("Add Income or Upkeep")
        app.fill_field("Name", "Tolls")
        app.fill_field("Amount", 120)
        self.confirm_dialog("Add", windows=3)
        app.find_widget(re.compile(r"^Next: \+120"))
        self.close_dialog(windows=2)
        self.close_dialog()
        self.open_advance_dialog("Months")
        self.confirm_dialog("Advance")
        self.assertEqual(self.get_treasury("Powys"), 4000 - 500 + 120)

        app.click_widget("Relations…")
        app.select_option("Alba", "Vassal")
        app.select_option("Wessex", "At war")
        self.wait_for_text("Relations")
        self.confirm_dialog("Save")
        self.wait_for_text("Alba: Vassal")
        app.find_widget("Wessex: At war")
        self.assertIn("Powys declares war on Wessex", self.read_chronicle())

    def test_county_is_occupied_and_ceded(self):
        app = self.launch_sample(counties="name,realm\nTestshire,Powys\n")
        self.select_record("Testshire")
        app.click_widget("Occupy…")
        self.pick_record("Occupier", "Danes")
        self.confirm_dialog("Occupy")
        self.assertEqual(self.get_row("counties", "Testshire")["occupier"], "Danes")
        app.click_widget("Cede…")
        self.wait_for_text("New owner")
        self.confirm_dialog("Cede")
        self.assertEqual(self.get_row("counties", "Testshire")["realm"], "Danes")

    def test_ransom_death_and_heir(self):
        app = self.launch_sample(characters="name,realm,rank,status,captor,heir\nCadell Junior,Powys,,,,\n"
                                            "Merfyn the Old,Powys,king,captured,Danes,Cadell Junior\n")
        self.select_record("Powys")
        self.activate_more_action("Wounded and Captives")
        self.wait_for_text("Merfyn the Old")
        self.confirm_dialog("Show")
        app.click_widget("Ransom…")
        app.fill_field("Ransom", 1000)
        self.wait_for_text("Ransom a Captive")
        self.confirm_dialog("Release")
        self.assertEqual(self.get_treasury("Powys"), 3000)
        self.activate_more_action("Dies")
        app.find_widget("Merfyn the Old is dead")
        app.click_widget("Name Successor…")
        self.confirm_dialog("Name")
        self.assertEqual(self.get_row("characters", "Cadell Junior")["rank"], "king")


class Time(WarTest):
    def test_reminder_stops_advance(self):
        app = self.launch_sample()
        app.click_widget("Add a reminder")
        app.fill_field("Reminder", "The Pope’s envoy")
        app.fill_field("Date", "32 May 878", enter=True)
        self.wait_for_text(re.compile("32 May 878"))
        app.fill_field("Date", "20 May 878", enter=True)
        self.wait_for_window_count()
        self.open_advance_dialog("Months")
        app.find_widget(re.compile("^It stops on 20 May 878"))
        self.confirm_dialog("Advance")
        app.click_widget("Done")
        app.wait_until_hidden("The Pope’s envoy")

    def test_past_view_disables_orders(self):
        app = self.launch_sample()
        self.open_advance_dialog("Months")
        self.confirm_dialog("Advance")
        self.select_record("Cynwit")
        app.find_widget("Relieve…")
        app.press_keys("ctrl+h")
        app.click_widget(role="slider")
        app.press_keys("Home")
        for control in ("Advance", "Add a reminder", "Relieve…"):
            app.wait_until_hidden(control)
        app.click_widget("Sieges")
        app.wait_until_hidden("Lay a Siege…")
        self.wait_for_text("Due Now")

    def test_own_calendar_and_forum_clock(self):
        app = self.launch_sample()
        app.press_keys("ctrl+comma")
        app.select_option("Clock", "On a forum")
        app.click_widget("Pause the forum clock")
        self.wait_for_text("Paused")
        app.click_widget("Change Calendar…")
        self.wait_for_text("Start from")
        app.fill_field("The calendar’s months and festivals", "Month: Thaw, 30\nMonth: Frost, 40\n")
        app.fill_field("Today’s date in the new calendar", "3 Frost 12")
        app.find_widget(re.compile("^Days in a year: 70"))
        self.confirm_dialog("Change", windows=2)
        self.close_dialog()
        self.wait_for_text("3 Frost 12")
        app.click_widget("Resume the forum clock")
        app.wait_until_hidden("Resume the forum clock")


if __name__ == "__main__":
    main()
