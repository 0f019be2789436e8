"""The main workflow, with keyboard input only."""

import re

from gui.driver import ROOT, WindowTest, main, wait_until
from gui.shell import open_search_result


class Keyboard(WindowTest):
    def focus_with_tab(self, app, name):
        target = app.find_widget(name)
        # Later GTK versions report the focused state only in the active window.
        app.focus_window(target.window)
        wait_until(lambda: target.has_state("focused") or app.press_keys("Tab"), f"Tab to reach {name}")

    def test_sample_battle_export_and_undo(self):
        app = self.launch_app()
        self.focus_with_tab(app, "Open the Sample")
        app.press_keys("Return")
        app.find_widget("Campaign map")
        campaign, = (path for path in self.directory.rglob("*.banneret") if "backups" not in path.parts)
        before = self.run_cli("export", campaign)

        open_search_result(app, "Army of Wessex")
        self.focus_with_tab(app, "Campaign map")
        app.press_keys("space", "Right", "Next")
        app.find_widget("Army of Wessex attacks Great Heathen Army")
        app.press_keys("space")
        app.find_widget("Roll", "button")
        app.press_keys("alt+r")
        app.find_widget("Apply")
        app.press_keys("alt+a")
        app.find_widget("Applied to the campaign.")
        app.press_keys("alt+e")
        app.choose_file(self.directory / "report.xml")
        wait_until((self.directory / "report.xml").exists, "the report")
        self.run_cli("verify", "report.xml")

        app.press_keys("Escape")
        wait_until(lambda: len(app.list_windows()) == 1, "the dialog to close")
        self.assertNotEqual(self.run_cli("export", campaign), before)
        app.press_keys("ctrl+z")
        wait_until(lambda: self.run_cli("export", campaign) == before, "undo")

    def test_list_is_single_tab_stop(self):
        app = self.launch_app(self.create_sample())
        self.focus_with_tab(app, "Cynwit falls")
        app.press_keys("Tab", "Down", "Tab")
        wait_until(lambda: app.find_widget("Select and Move").has_state("focused"), "Tab to leave the realms")

    def test_no_two_actions_share_shortcut(self):
        keys = [key.lower() for path in (ROOT / "src/app").rglob("*.c")
                for key in re.findall(r'\.accel = "(.+?)"', path.read_text())]
        self.assertGreater(len(keys), 10)
        self.assertCountEqual(keys, set(keys))


if __name__ == "__main__":
    main()
