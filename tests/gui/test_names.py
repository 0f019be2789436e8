"""Every control in the main window has an accessible name."""

from gui.driver import main, wait_until
from gui.shell import SEARCH, ShellTest, open_search_result, scroll_panel


class Names(ShellTest):
    def assert_controls_have_names(self, app, expected_text):
        app.find_widget(expected_text)
        self.assertEqual(app.list_unnamed_controls(), [], expected_text)

    def check_dialog(self, app, action, expected_text):
        open_search_result(app, action)
        self.assert_controls_have_names(app, expected_text)
        app.press_keys("Escape")
        app.wait_until_hidden(expected_text)

    def test_welcome(self):
        self.assert_controls_have_names(self.launch_app(), "Open the Sample")

    def test_tables_and_panel(self):
        app = self.launch_app(self.create_sample())
        for page, tables in [("Realms", ["Realms", "Counties", "Settlements"]),
                             ("Armies", ["Armies", "Characters"])]:
            app.click_widget(page, "tab")
            for table in tables:
                app.click_widget(table, "button")
                self.assert_controls_have_names(app, f"Search {table.lower()}")
        for record in "Wessex", "Kent", "Exeter", "Army of Wessex", "Alfred":
            open_search_result(app, record)
            self.assert_controls_have_names(app, record)
            scroll_panel(app)
            self.assert_controls_have_names(app, "GM notes")

    def test_menu_items(self):
        app = self.launch_app(self.create_sample())
        app.press_keys("F10")
        self.assert_controls_have_names(app, "Campaign Settings")
        app.click_widget("View", "menu item")
        self.assert_controls_have_names(app, "Fullscreen")

    def test_a_menu_item_keeps_its_name_when_it_is_checked(self):
        app = self.launch_app(self.create_sample())
        app.click_widget("Edit the Map")
        item = app.find_widget("Move Borders")
        item.hover_widget()
        wait_until(lambda: item.has_state("focused"), f"{item} to have the focus")
        app.press_keys("space")
        wait_until(lambda: item.has_state("checked"), f"{item} to be checked")
        self.assert_controls_have_names(app, item.name)

    def test_dialogs(self):
        app = self.launch_app(self.create_sample())
        for kind in "Realm", "County", "Settlement", "Army", "Character":
            self.check_dialog(app, f"new {kind}", f"New {kind}")
        self.check_dialog(app, "campaign settings", "Stored in")
        self.check_dialog(app, "keyboard shortcuts", "Search Everything")
        self.check_dialog(app, "about banneret", "Legal")
        app.press_keys("ctrl+k")
        self.assert_controls_have_names(app, SEARCH)


if __name__ == "__main__":
    main()
