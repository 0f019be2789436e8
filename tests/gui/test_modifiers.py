"""Conditional modifiers and the formula editor, from the House Rules window to a battle."""

import re

from gui.driver import WindowTest, main, wait_until
from gui.test_battle import open_attack


def open_new_modifier(app):
    app.click_widget("Add Modifier…", "button")
    return app.find_widget("New Modifier")


class Modifiers(WindowTest):
    def open_modifiers(self, campaign, **options):
        app = self.launch_app(campaign, **options)
        app.click_widget("Main Menu")
        app.click_widget("House Rules…")
        app.click_widget("Modifiers", "list item")
        return app

    def test_modifiers_apply_in_battle(self):
        campaign = self.create_sample()
        self.run_cli("set", campaign, "county", "Wiltshire", "terrain", "marsh")
        app = self.open_modifiers(campaign)
        open_new_modifier(app)
        self.assertEqual(app.list_unnamed_controls(), [])
        app.select_option("Troops", "Infantry")
        app.select_option("Terrain", "Marsh")
        app.click_widget("For each unit", "switch")
        app.fill_field("Value", "-1")
        app.find_widget("= −1")
        app.click_widget("Add", "button")
        app.find_widget("−1 for each unit")
        rows = self.read_rows(campaign, "modifiers")
        self.assertEqual([(row["name"], row["troops"], row["terrain"]) for row in rows],
                         [("Infantry in Marsh", "infantry", "marsh")])
        app.press_keys("Escape")
        wait_until(lambda: len(app.list_windows()) == 1, "the rules to close")

        open_attack(app)
        app.find_widget(re.compile(" · Wiltshire · Marsh$"))
        app.find_widget("Centre · Infantry in Marsh")
        app.click_widget("Ratings")
        app.wait_until_hidden("Centre · Infantry in Marsh")
        app.find_widget("Infantry in Marsh")

    def test_editor_completes_and_marks_errors(self):
        app = self.open_modifiers(self.create_sample(), dark=True)
        open_new_modifier(app)
        entry = app.find_widget("Value", "text box")
        entry.click_widget()
        app.type_text("2 * realm.t")
        app.find_widget("Completions")
        app.press_keys("Tab")
        wait_until(lambda: entry.text == "2 * realm.treasury", "the completion")
        app.find_widget(re.compile("^= [0-9]"))
        app.find_widget("Players could work out “treasury” from this modifier")
        app.type_text(" + levle")
        app.find_widget("At character 22: The name “levle” is unknown.")
        self.assertFalse(app.find_widget("Add", "button").has_state("sensitive"))


if __name__ == "__main__":
    main()
