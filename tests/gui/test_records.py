"""Creating, editing and deleting records, in the tables and the side panel."""

import re

from gui.driver import main, wait_until
from gui.shell import ShellTest, open_search_result, pick_record, scroll_panel


def find_first_name(app, names):
    return next((name for name in app.find_widget("Armies", "tree grid").list_names() if name in names), None)


class Records(ShellTest):
    def add_record(self, app, action, name, **fields):
        open_search_result(app, action)
        app.find_widget("Add", "button")
        app.fill_field("Name", name)
        for field, text in fields.items():
            app.fill_field(field, text)
        app.click_widget("Add", "button")
        app.wait_until_hidden("Add", "button")

    def test_create_world_in_empty_campaign(self):
        campaign = self.create_empty_campaign()
        app = self.launch_app(campaign)
        app.click_widget("Realms", "tab")
        wait_until(lambda: "No Realms Yet" in [node.name for node in app.list_descendants()])
        self.add_record(app, "new realm", "Wessex & <Co>", Treasury="1,500")
        self.add_record(app, "new county", "Kent")
        self.add_record(app, "new settlement", "Dover")
        self.add_record(app, "new army", "Fyrd", Men="400")
        self.add_record(app, "new character", "Alfred")

        realm = "Wessex & <Co>"
        self.wait_for_row(campaign, "realms", realm, treasury="1500", levy="50")
        self.wait_for_row(campaign, "settlements", "Dover", county="Kent", realm=realm)
        self.wait_for_row(campaign, "armies", "Fyrd", county="Kent", realm=realm, men="400")
        self.wait_for_row(campaign, "characters", "Alfred", army="Fyrd", realm=realm)
        self.run_cli("check", campaign)

    def test_realms_new_army_starts_on_map(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "wessex")
        self.add_record(app, "new army", "Reserve")
        settlements = [row for row in self.read_rows(campaign, "settlements") if row["realm"] == "Wessex"]
        capital = max(settlements, key=lambda row: int(row["castle"]))
        self.wait_for_row(campaign, "armies", "Reserve", county=capital["county"])

    def test_fields_are_saved_on_focus_loss(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "army of wessex")
        scroll_panel(app)
        app.fill_field("Morale", "plenty", enter=True)
        app.find_widget(re.compile("“plenty”"))
        app.fill_field("Morale", "15", enter=True)
        app.wait_until_hidden(re.compile("“plenty”"))
        self.wait_for_row(campaign, "armies", "Army of Wessex", morale="15")
        pick_record(app, "County", "dors")
        self.wait_for_row(campaign, "armies", "Army of Wessex", county="Dorset")

        app.fill_field("GM notes", "Burnt the cakes")
        open_search_result(app, "great heathen army")
        self.wait_for_row(campaign, "armies", "Army of Wessex", **{"gm-notes": "Burnt the cakes"})
        app.fill_field("Public notes", "Typed last")
        app.press_keys("ctrl+q")
        wait_until(lambda: app.process.poll() is not None, "the program to end")
        self.assertEqual((app.process.returncode, app.read_output()), (0, ""))
        self.wait_for_row(campaign, "armies", "Great Heathen Army", notes="Typed last")

    def test_contingents(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "army of wessex")
        app.click_widget("Add a Contingent")
        app.fill_field("Men", "-5")
        app.find_widget(re.compile("“-5”"))
        self.assertFalse(app.find_widget("Add", "button").has_state("sensitive"))
        app.fill_field("Men", "120")
        app.fill_field("Name", "Monks", enter=True)
        app.click_widget("Edit Monks")
        app.fill_field("Men", "130", enter=True)
        self.wait_for_row(campaign, "armies", "Army of Wessex", contingent="Monks", men="130")
        app.click_widget("Remove Monks")
        app.wait_until_hidden("Edit Monks")
        app.press_keys("ctrl+z")
        app.find_widget("Edit Monks")
        self.run_cli("check", campaign)

    def test_deletion_lists_affected_records(self):
        campaign = self.create_sample()
        before = self.run_cli("export", campaign)
        app = self.launch_app(campaign)
        open_search_result(app, "mercia")
        open_search_result(app, "delete")
        app.find_widget(re.compile("Army of Mercia.*|rmies.*"), "label")
        app.click_widget("Cancel")
        self.assertEqual(self.run_cli("export", campaign), before)
        open_search_result(app, "delete")
        app.click_widget("Proceed")
        self.wait_for_row_removal(campaign, "realms", "Mercia")
        app.press_keys("ctrl+z")
        self.wait_for_row(campaign, "realms", "Mercia")
        self.assertEqual(self.run_cli("export", campaign), before)

    def test_sorting_searching_and_many_rows(self):
        campaign = self.create_sample()
        names = {row["name"] for row in self.read_rows(campaign, "armies")}
        app = self.launch_app(campaign)
        app.click_widget("Armies", "tab")
        wait_until(lambda: find_first_name(app, names) == "Army of Mercia")
        men = app.find_widget("Armies", "tree grid").find_widget("Men")
        men.click_widget()
        wait_until(lambda: find_first_name(app, names) != "Army of Mercia")
        men.click_widget()
        wait_until(lambda: find_first_name(app, names) == "Army of Wessex")

        app.fill_field("Search armies", "WESSEX")
        app.wait_until_hidden("Army of Mercia")
        app.click_widget("Fyrd of Kent")
        app.press_keys("ctrl+a", "ctrl+c")
        app.find_widget("2 selected")
        self.assertIn("\tFyrd of Kent\t", app.get_clipboard())
        self.assertNotIn("Mercia", app.get_clipboard())
        app.click_widget("Edit…")
        app.select_option("Field", "Morale")
        app.fill_field("Morale", "19", enter=True)
        self.wait_for_row(campaign, "armies", "Fyrd of Kent", morale="19")
        changed = {row["name"] for row in self.read_rows(campaign, "armies") if row["morale"] == "19"}
        self.assertEqual(changed, {"Fyrd of Kent", "Army of Wessex"})

        app.set_clipboard("name\trealm\tmen\nSea Fyrd\tWessex\t70\n")
        app.click_widget("Fyrd of Kent")
        app.press_keys("ctrl+v")
        app.click_widget("Import", "button")
        app.find_widget("Sea Fyrd")

    def test_worker_edits_and_deletes_hundreds_of_rows_in_one_step(self):
        campaign = self.create_empty_campaign()
        (self.directory / "counties.csv").write_text("name\n" + "".join(f"Shire {n}\n" for n in range(600)))
        self.run_cli("import", campaign, "counties.csv", "--as", "counties")
        app = self.launch_app(campaign)
        open_search_result(app, "shire 599")
        app.find_widget("Counties", "tree grid").click_widget("Shire 599")
        app.press_keys("ctrl+a", "ctrl+e")
        app.select_option("Field", "Coastal")
        dialog = app.find_widget("Edit 600 Records", "window")
        wait_until(lambda: [node for node in dialog.find_widgets("Coastal")
                            if node.role != "label"])[0].click_widget()
        app.click_widget("Change All")
        app.wait_until_hidden("Change All")
        self.assertEqual([row["coastal"] for row in self.read_rows(campaign, "counties")], ["true"] * 600)
        app.click_widget("Delete", "button")
        self.wait_for_row_removal(campaign, "counties", "Shire 0")
        app.press_keys("ctrl+z")
        wait_until(lambda: len(self.read_rows(campaign, "counties")) == 600)

    def test_player_view_is_read_only_and_hides_secrets(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_search_result(app, "danes")
        self.add_record(app, "new army", "Ghosts")
        app.find_widget("Add Ghosts")
        before = self.run_cli("export", campaign)
        open_search_result(app, "gwynedd")
        open_search_result(app, "view as this realm")
        open_search_result(app, "danes")
        app.find_widget("?")
        self.assertEqual([name for name in app.list_names() if "Ghosts" in name or name == "GM notes"], [])
        app.press_keys("Delete", "ctrl+z")
        self.assertFalse(app.find_widget("Undo", "button").has_state("sensitive"))
        self.assertEqual(self.run_cli("export", campaign), before)

    def test_shortcuts_work_after_submenu(self):
        app = self.launch_app(self.create_sample())
        app.click_widget("Main Menu")
        app.click_widget("Import and Export")
        app.click_widget(re.compile("^Export a Table"))
        app.find_widget("Export a Table", "window")
        app.press_keys("Escape")
        app.wait_until_hidden("Export a Table", "window")
        open_search_result(app, "alfred")
        app.find_widget("Rides with")

    def test_settings_and_external_changes(self):
        campaign = self.create_empty_campaign()
        app = self.launch_app(campaign)
        app.press_keys("ctrl+comma")
        app.find_widget("Stored in")
        app.fill_field("Name", "The Anarchy")
        app.press_keys("Escape")
        app.wait_until_hidden("Stored in")
        wait_until(lambda: "The Anarchy" in self.run_cli("export", campaign))

        (self.directory / "realms.csv").write_text("name,colour\nAnjou,#112233\n")
        self.run_cli("import", campaign, "realms.csv")
        app.find_widget("Anjou")


if __name__ == "__main__":
    main()
