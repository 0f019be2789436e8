"""Exercises the window and quits it normally, so that LeakSanitizer runs.

The other window tests terminate the program with a signal, which skips leak detection.
"""

from gui import maps
from gui.driver import TIMEOUT_SECONDS, WindowTest, main, wait_until


class Quitting(WindowTest):
    def test_exits_cleanly_after_visiting_pages(self):
        app = self.launch_app(self.create_sample())
        for page in "Realms", "Armies", "Sieges", "Battles", "Chronicle", "Turn", "Map":
            app.click_widget(page)
        maps.select_army(app, "Army of Wessex")
        maps.drag_army(app, "Army of Wessex", onto_army="Great Heathen Army")
        self.close_dialog(app)
        for key in "ctrl+t", "ctrl+k", "ctrl+comma", "ctrl+b":
            app.press_keys(key)
            self.close_dialog(app)
        app.press_keys("ctrl+q")
        self.assertEqual(app.process.wait(TIMEOUT_SECONDS), 0, app.read_output())

    def close_dialog(self, app):
        wait_until(lambda: len(app.list_windows()) > 1, "a dialog")
        wait_until(lambda: len(app.list_windows()) == 1 or app.press_keys("Escape"), "the dialog to close")


if __name__ == "__main__":
    main()
