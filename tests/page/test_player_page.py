"""Drives a realm's HTML statement in Chromium, at the widths of a phone and of a laptop."""

import os
import re
import shutil
import unittest

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from cli.program import CAMPAIGN, CliTest

PHONE_WIDTH, LAPTOP_WIDTH = 390, 1280
HOSTILE_NAME = "</script><img src=x onerror=alert(1)> $& \"Band\""


class PlayerPage(CliTest):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        for argument in ("--headless", "--no-sandbox", "--disable-gpu",
                         "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.execute_cdp_cmd("Browser.grantPermissions",
                                    {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})

    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 1)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open_page(self, width, realm="Wessex"):
        self.run_cli("packets", CAMPAIGN, "out", "--format", "html", "--realm", realm)
        self.path, = (self.directory / "out").glob(f"{realm}*.html")
        self.is_phone = width == PHONE_WIDTH
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 844, "deviceScaleFactor": 1, "mobile": self.is_phone})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": self.is_phone})
        self.browser.get(self.path.as_uri())
        self.run_script("document.querySelector('.map').scrollIntoView()")

    def run_script(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def find_element(self, selector):
        return self.browser.find_element("css selector", selector)

    def get_centre(self, element):
        return self.run_script("const box = arguments[0].getBoundingClientRect();"
                               "return [box.x + box.width / 2, box.y + box.height / 2]", element)

    def get_view_box(self):
        return [float(value) for value in self.find_element("svg").get_dom_attribute("viewBox").split()]

    def send_gesture(self, *steps):
        """Presses at the points of the first step, moves through the other steps, and releases."""
        for index, points in enumerate(steps + steps[-1:]):
            phase = 0 if index == 0 else 2 if index == len(steps) else 1
            if self.is_phone:
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
                    "type": ("touchStart", "touchMove", "touchEnd")[phase],
                    "touchPoints": [{"x": x, "y": y} for x, y in points if phase != 2]})
            else:
                (x, y), = points
                self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                    "type": ("mousePressed", "mouseMoved", "mouseReleased")[phase], "x": x, "y": y,
                    "button": "left", "clickCount": 1})
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def tap_element(self, element):
        """Taps `element`, and returns the details that the page then shows."""
        self.run_script("window.tap = new Promise((resolve) => addEventListener('click', resolve))")
        self.send_gesture([self.get_centre(element)])
        self.browser.execute_async_script("window.tap.then(() => arguments[0]())")
        return self.find_element(".details").text

    def find_army(self, name):
        return next(army for army in self.browser.find_elements("css selector", ".army")
                    if army.get_dom_attribute("aria-label") == name)

    def find_county(self, name):
        """Returns a visible name in the county `name`."""
        county_id = dict(self.read_rows("counties", "name", "id"))[name]
        return self.find_element(f"button[data-county='{county_id}']:not([hidden])")

    def save_screenshot(self, name):
        if directory := os.environ.get("BANNERET_TEST_SCREENSHOTS"):
            self.browser.save_screenshot(f"{directory}/{name}.png")

    def test_an_order_is_written_and_reads_back(self):
        for width in PHONE_WIDTH, LAPTOP_WIDTH:
            with self.subTest(width=width):
                self.open_page(width)
                self.assertEqual(self.run_script("return document.documentElement.scrollWidth <= innerWidth"
                                                 "&& innerWidth"), width)
                self.assertIn("Army of Wessex", self.tap_element(self.find_army("Army of Wessex")))
                self.tap_element(self.find_county("Cornwall"))
                self.tap_element(self.find_army("Army of Wessex"))
                details = self.tap_element(self.find_county("Sussex"))
                self.save_screenshot(f"order-{width}")

                orders = self.find_element("textarea").get_property("value")
                self.assertEqual(orders, "march Army of Wessex to Sussex")
                self.assertIn(",ok,", self.run_cli("orders", CAMPAIGN, self.write_file("post.txt", orders),
                                                   "--realm", "Wessex", "--dry-run"))
                date = re.search(r"Arrives on (.*), in \d+ days", details)[1]
                self.assertIn(date, self.run_cli("army", CAMPAIGN, "march", "Army of Wessex", "--county",
                                                 "Sussex", "--dry-run"))
                self.tap_element(self.find_element(".copy"))
                self.assertEqual(self.run_script("return navigator.clipboard.readText()"), orders)

    def test_a_tap_shows_only_what_the_realm_knows(self):
        self.open_page(LAPTOP_WIDTH)
        details = self.tap_element(self.find_army("An army of Danes"))
        self.assertNotIn("Raiders", self.path.read_text())
        self.assertIn("Realm: Danes", details)
        self.assertNotIn("Men:", details)
        self.assertIn("Realm: Wessex", self.tap_element(self.find_county("Sussex")))
        self.assertEqual(self.find_element("textarea").get_property("value"), "")
        self.assertRegex(self.tap_element(self.find_army("Fyrd of Kent")), r"Men: 800\b")

    def test_the_map_pans_and_zooms(self):
        for width in PHONE_WIDTH, LAPTOP_WIDTH:
            with self.subTest(width=width):
                self.open_page(width)
                x, y = self.get_centre(self.find_element(".viewport"))
                hint, start = self.find_element(".details").text, self.get_view_box()
                self.send_gesture(*([(x + step * 20, y)] for step in range(5)))
                panned = self.get_view_box()
                self.assertLess(panned[0], start[0])
                self.assertEqual(panned[2:], start[2:])
                self.assertEqual(self.find_element(".details").text, hint)
                if self.is_phone:
                    self.send_gesture(*([(x - span, y), (x + span, y)] for span in (30, 50, 70, 90)))
                else:
                    self.tap_element(self.find_element(".zoom-in"))
                self.assertLess(self.get_view_box()[2], start[2] * 0.7)
                self.find_element(".zoom-reset").click()
                self.assertEqual(self.get_view_box(), start)

    def test_names_stay_text_and_nothing_is_loaded(self):
        self.run_cli("set", CAMPAIGN, "army", "Army of Wessex", "name", HOSTILE_NAME)
        self.open_page(LAPTOP_WIDTH)
        self.assertIn(HOSTILE_NAME, self.tap_element(self.find_army(HOSTILE_NAME)))
        self.assertEqual(self.run_script("return [document.images.length, document.scripts.length,"
                                         "performance.getEntriesByType('resource').length]"), [1, 1, 0])


if __name__ == "__main__":
    unittest.main()
