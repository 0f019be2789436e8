"""The house-rules editor, and what its changes do to a battle."""

import re
import xml.etree.ElementTree as ElementTree

from gui.driver import WindowTest, main, wait_until


def open_editor(app, part=None):
    app.click_widget("Main Menu")
    app.click_widget("House Rules…")
    app.find_widget("Rule sections")
    if part:
        app.click_widget(part, "list item")


def close_dialog(app, button):
    app.click_widget(button, "button")
    wait_until(lambda: len(app.list_windows()) == 1, "the dialog to close")


def click_menu_item(app, item):
    app.click_widget("Import, Export and Reset")
    app.click_widget(item)


def open_attack(app):
    attacker_point, defender_point = (app.find_widget(re.compile(f"^Army: {name} ")).get_centre()
                                      for name in ("Army of Wessex", "Great Heathen Army"))
    app.drag_pointer(attacker_point, defender_point)
    app.run_xdotool("mousemove", 0, 0)
    return int(app.find_widget(re.compile(r"^\d+%$")).name[:-1])


class HouseRules(WindowTest):
    def export_rules(self, campaign):
        world = ElementTree.fromstring(self.run_cli("export", campaign))
        return ElementTree.fromstring("".join(world.find("house-rules").itertext()).strip())

    def test_house_rule_affects_odds_battle_and_report(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        default_chance = open_attack(app)
        app.press_keys("Escape")
        wait_until(lambda: len(app.list_windows()) == 1, "the battle to close")

        open_editor(app, "Flanks System")
        app.fill_field("Ranks, Ealdorman: Bonus", 17)
        app.find_widget("A house rule; the standard is 2")
        close_dialog(app, "Save")

        self.assertGreater(open_attack(app), default_chance + 5)
        app.click_widget("Roll", "button")
        app.find_widget(re.compile(r"\+ ?(17|18|19|20)\b"))
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        app.press_keys("Escape")
        wait_until(lambda: len(app.list_windows()) == 1, "the battle to close")

        open_editor(app)
        click_menu_item(app, "Reset All")
        close_dialog(app, "Save")
        self.assertEqual(self.export_rules(campaign).find("ranks/row[@key='ealdorman']").get("bonus"), "2")
        battle, = self.read_rows(campaign, "battles")
        self.assertIn("Ealdorman (+17)", self.run_cli("report", campaign, battle["id"], "--format", "text"))
        (self.directory / "report.xml").write_text(self.run_cli("report", campaign, battle["id"]))
        self.run_cli("verify", "report.xml")

    def test_invalid_rules_cannot_be_saved(self):
        campaign = self.create_sample()
        before = self.run_cli("export", campaign)
        app = self.launch_app(campaign)
        open_editor(app, "Aftermath")
        app.click_at(*app.find_widget("After a Flanks Battle").get_centre(), button=5, times=40)
        for to, problem in ((1, "there is a gap: no row covers 2"), (3, "rows 1 and 2 overlap at 3"),
                            ("two", "a value is missing or wrong")):
            app.fill_field("Baggage Train, Row 1: To", to)
            app.find_widget(f"Baggage Train: {problem}")
            self.assertFalse(app.find_widget("Save", "button").has_state("sensitive"))
        app.click_widget("Reset Baggage Train")
        app.wait_until_hidden("Has a problem")

        app.click_widget("Flanks System", "list item")
        app.find_widget("Banneret’s default; the published rules give no value")
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Remove King from Ranks")
        app.click_widget("Save", "button")
        app.find_widget(re.compile("“king”"))
        app.click_widget("Close", "button")
        app.click_widget("Cancel", "button")
        close_dialog(app, "Discard")
        self.assertEqual(self.run_cli("export", campaign), before)

    def test_new_rank_is_exported_imported_and_undone(self):
        campaign = self.create_sample()
        before = self.run_cli("export", campaign)
        app = self.launch_app(campaign)
        open_editor(app, "Flanks System")
        app.click_widget("Add a row to Ranks")
        app.fill_field("Ranks, Row 10: Name", "High <Reeve>")
        app.fill_field("Ranks, High <Reeve>: Bonus", 2)
        click_menu_item(app, "Export…")
        app.choose_file(self.directory / "ours.xml")
        wait_until((self.directory / "ours.xml").exists, "the rules to be written")
        click_menu_item(app, "Reset All")
        app.wait_until_hidden("high-reeve")

        (self.directory / "bad.xml").write_text("<ruleset>\n<levy men-per-county='-1'/></ruleset>")
        click_menu_item(app, "Import…")
        app.choose_file(self.directory / "bad.xml")
        app.find_widget(re.compile("^bad.xml, line 2: .*“-1”"))
        app.click_widget("Close", "button")
        click_menu_item(app, "Import…")
        app.choose_file(self.directory / "ours.xml")
        app.find_widget("Ranks, High <Reeve>: added")
        app.click_widget("Import", "button")
        app.find_widget("high-reeve")
        close_dialog(app, "Save")

        self.assertEqual(self.export_rules(campaign).find("ranks/row[@key='high-reeve']").attrib,
                         {"key": "high-reeve", "label": "High <Reeve>", "bonus": "2", "assassinated": "0"})
        app.press_keys("ctrl+z")
        wait_until(lambda: self.run_cli("export", campaign) == before, "one undo to restore the rules")


if __name__ == "__main__":
    main()
