"""The less common orders in the window, and what a player's view omits."""

import re

from gui.driver import main, wait_until
from gui.test_war import WarTest


class Orders(WarTest):
    def wait_for_row(self, kind, name, **columns):
        wait_until(lambda: columns.items() <= self.get_row(kind, name).items(),
                   lambda: f"{columns} in {self.get_row(kind, name)}")

    def test_ships_walls_and_rallying(self):
        app = self.launch_sample(armies="name,scattered\nArmy of Mercia,true\n")
        self.select_record("Fyrd of Kent")
        self.activate_more_action("Embark")
        self.wait_for_row("armies", "Fyrd of Kent", afloat="true")
        self.activate_more_action("Disembark")
        self.wait_for_row("armies", "Fyrd of Kent", afloat="false")
        self.activate_more_action("Garrison…")
        self.wait_for_text("Garrison a Settlement")
        self.confirm_dialog("Garrison")
        self.activate_more_action("Leave the Settlement")
        self.wait_for_row("armies", "Fyrd of Kent", settlement="")
        self.activate_more_action("Place In…")
        app.find_widget("Choose one from the list.")
        self.pick_record("County", "Somerset")
        self.wait_for_text("Place Army")
        self.confirm_dialog("Place")
        self.wait_for_row("armies", "Fyrd of Kent", county="Somerset")
        self.activate_more_action("Lend Men…")
        app.fill_field("Total men", 80)
        self.wait_for_text("Lend Men")
        self.confirm_dialog("Lend")
        self.activate_more_action("Merge…")
        self.wait_for_text("Merge Armies")
        self.confirm_dialog("Merge")
        self.assertEqual(self.count_men("Fyrd of Kent"), 4200)

        self.select_record("Army of Mercia")
        self.wait_for_text(re.compile("^Scattered, until"))
        self.activate_more_action("Rally Now")
        self.wait_for_row("armies", "Army of Mercia", scattered="false")

    def test_meeting_creates_draft_and_victor_resumes_march(self):
        app = self.launch_sample()
        self.run_cli("army", self.campaign, "march", "Army of Wessex", "--county", "Berkshire",
                     "--via", "Wiltshire")
        app.find_widget("Army of Wessex reaches Berkshire")
        self.select_record("Army of Wessex")
        self.open_advance_dialog("Months")
        self.wait_for_text(re.compile("^It stops on .*\nArmy of Wessex meets Great Heathen Army"))
        self.confirm_dialog("Advance")
        app.click_widget("Fight…")
        self.wait_for_window_count(2)
        app.click_widget("Roll", "button")
        app.find_widget("Apply")
        self.close_dialog()
        self.wait_for_text("Open Draft")
        app.wait_until_hidden("Fight…")
        app.click_widget("Open Draft")
        app.find_widget("Battle of Wiltshire", "dialog")
        self.close_dialog()

        self.run_cli("army", self.campaign, "place", "Great Heathen Army", "--county", "Essex")
        self.wait_for_text("Army of Wessex is halted")
        app.click_widget("March On")
        app.find_widget("Army of Wessex reaches Berkshire")

    def test_county_construction_and_character_commands(self):
        app = self.launch_sample(characters="name,realm,status,captor\nGwion,Powys,captured,Danes\n"
                                            "Taliesin,Powys,mortally-wounded,\n")
        app.click_widget("Recovers")
        self.wait_for_row("characters", "Taliesin", status="free")
        self.select_record("Gwion")
        app.click_widget("Escapes")
        self.wait_for_row("characters", "Gwion", status="free")

        self.select_record("Canterbury")
        app.click_widget("Build…")
        self.confirm_dialog("Build")
        self.wait_for_text("Construction at Canterbury is finished")
        self.activate_more_action("Cancel Construction")
        app.wait_until_hidden("Construction at Canterbury is finished")
        self.activate_more_action("Reduce to Ruins")
        self.wait_for_row("settlements", "Canterbury", ruined="true")

        self.run_cli("county", self.campaign, "occupy", "Kent", "--realm", "Danes", "--override", "A raid")
        self.select_record("Kent")
        app.click_widget("Liberate")
        self.wait_for_row("counties", "Kent", occupier="")

    def test_appoint_leader_and_find_county_by_settlement(self):
        app = self.launch_sample(characters="name,realm\nWulfstan,Wessex\n")
        self.select_record("Army of Wessex")
        app.click_widget("Add a Leader")
        self.wait_for_text("Wulfstan")
        app.find_widget("Wulfstan", "list item").click_widget("Appoint")
        self.wait_for_window_count()
        self.wait_for_row("characters", "Wulfstan", army="Army of Wessex")

        self.activate_more_action("Place In…")
        self.wait_for_text("Place Army")
        app.click_widget("County", "button")
        app.fill_field("Search the list", "Xanadu")
        app.find_widget("Nothing found")
        app.fill_field("Search the list", "Canterbury", enter=True)
        app.wait_until_hidden("Search the list")
        self.confirm_dialog("Place")
        self.wait_for_row("armies", "Army of Wessex", county="Kent")

    def test_order_does_not_leave_focus_on_undo(self):
        app = self.launch_sample()
        self.run_cli("siege", self.campaign, "surrender", "Cynwit")
        app.click_widget("Take or Sack…")
        app.click_widget("Take", "button")
        app.find_widget("Copy")
        self.close_dialog()
        # Later GTK versions report the focused state only in the active window.
        app.focus_window(app.list_windows()[0])
        wait_until(lambda: any(node.has_state("focused") for node in app.find_widgets(role="button")),
                   "a focus")
        self.assertFalse(app.find_widget("Undo", "button").has_state("focused"))

    def test_realm_summary_shows_gains_and_losses(self):
        app = self.launch_sample(counties="name,realm,occupier\nTestshire,Powys,Alba\n",
                                 characters="name,realm,status,captor\nGwion,Powys,captured,Alba\n")
        self.select_record("Powys")
        app.find_widget("Testshire").find_widget("Lost")
        app.click_widget("Its people in captivity: 1")
        self.wait_for_text("Of Powys, held by Alba")
        self.close_dialog()
        self.select_record("Alba")
        app.find_widget("Testshire").find_widget("Taken")
        app.find_widget("Its prisoners: 1")

    def test_real_time_events_do_not_hide_siege(self):
        self.campaign = self.create_sample()
        self.run_cli("clock", self.campaign, "forum")
        for army in sorted({row["name"] for row in self.read_rows(self.campaign, "armies")})[:7]:
            self.run_cli("disease", self.campaign, "--army", army, "--die", 1)
        app = self.launch_app(self.campaign)
        app.find_widget("Cynwit falls")
        app.find_widget("In 7 real days")

    def test_side_panel_fits_its_width(self):
        app = self.launch_sample()
        _, _, width, _ = app.list_windows()[0].get_extents()
        for name, button in ("Wessex", "Relations…"), ("Great Heathen Army", "Attack…"), ("Kent", "Cede…"):
            self.select_record(name)
            x, _, button_width, _ = app.find_widget(button, "button").get_screen_box()
            self.assertLess(x + button_width, width - 8)

    def test_relations_among_many_realms(self):
        app = self.launch_sample(realms="name\n" + "".join(f"Realm {n}\n" for n in range(20)))
        self.select_record("Powys")
        app.click_widget("Relations…")
        self.pick_record("Another realm", "Realm 1")
        app.select_option("Realm 1", "Ally")
        self.confirm_dialog("Save")
        app.find_widget("Realm 1: Ally")

    def test_building_under_siege_requires_override(self):
        app = self.launch_sample()
        self.select_record("Cynwit")
        self.activate_more_action("Build Under Siege…")
        self.wait_for_text(re.compile("Construction is not allowed during a siege"))
        app.click_widget("Build", "button")
        app.fill_field("Reason for the override, shown in the chronicle", "Dwarves", enter=True)
        self.wait_for_window_count()
        app.find_widget("Construction at Cynwit is finished")

    def test_player_view_hides_agenda_and_enemy_stores(self):
        app = self.launch_sample()
        app.find_widget("Cynwit rolls for disease")
        self.select_record("Alba")
        self.activate_more_action("View as This Realm")
        app.wait_until_hidden("Due Now")
        app.click_widget("Sieges")
        self.wait_for_text("3 of 9 months")
        self.assertFalse({"400 men", "3 months", "6, of 3 needed", "Assault…"} & set(app.list_names()))


if __name__ == "__main__":
    main()
