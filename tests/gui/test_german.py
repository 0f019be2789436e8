"""The window under a German locale: translations, number formats and window size."""

import re

from cli import german
from gui.driver import WindowTest, main

PAGES = ["Reiche", "Heere", "Belagerungen", "Schlachten", "Chronik", "Karte"]


class German(WindowTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.create_sample()
        self.app = self.launch_app(self.campaign, env=german.build_environment())

    def find_banner(self, army):
        return self.app.find_widget(re.compile(f"^Heer: {army} "))

    def assert_fits(self, what):
        for window in self.app.list_windows():
            _, _, width, height = window.get_extents()
            self.assertLessEqual(width, 1280, what)
            self.assertLessEqual(height, 720, what)

    def test_every_page_fits_screen(self):
        for page in PAGES:
            self.app.click_widget(page)
            self.assert_fits(page)

    def test_run_battle(self):
        app = self.app
        self.assertIn("3.400 Mann", self.find_banner("Army of Wessex").name)
        app.drag_pointer(self.find_banner("Army of Wessex").get_centre(),
                         self.find_banner("Great Heathen Army").get_centre())
        app.find_widget("Schlacht in Wiltshire", "dialog")
        app.find_widget(re.compile(r"^\d+,\d\s%$|^\d+\s%$"))
        self.assert_fits("the forces")
        app.click_widget("Würfeln", "button")
        app.find_widget(re.compile("^Verluste im Kampf"))
        self.assert_fits("the result")
        app.click_widget("Anwenden")
        app.find_widget("Auf die Kampagne angewendet.")
        self.assertRegex(self.run_cli("report", self.campaign, 1), r'\b3400"')

    def test_point_is_parsed_as_thousands_separator(self):
        self.app.press_keys("ctrl+b")
        self.app.fill_field("Angreifer: Zentrum", "3.400")
        self.app.find_widget("Schnelle Schlacht", "dialog").find_widget("3.400 Mann")


if __name__ == "__main__":
    main()
