"""Opening a campaign: the sample, New Campaign, Open and the recent files."""

import json
import re
import subprocess
from pathlib import Path

from gui.driver import ROOT, main, wait_until
from gui.shell import ShellTest, open_search_result


def build_square(name, x):
    ring = [[x, 50], [x + 1, 50], [x + 1, 51], [x, 51], [x, 50]]
    return {"type": "Feature", "properties": {"name": name},
            "geometry": {"type": "Polygon", "coordinates": [ring]}}


class Welcome(ShellTest):
    def test_sample_creates_file_and_recent_entry(self):
        taken = self.directory / "Britain, 878.banneret"
        taken.write_text("someone's own")
        app = self.launch_app()
        app.click_widget("Open the Sample")
        app.find_widget("Wessex")
        self.assertEqual(taken.read_text(), "someone's own")
        self.wait_for_row(self.directory / "Britain, 878 (2).banneret", "armies", "Army of Wessex")

        app.press_keys("ctrl+w")
        app.click_widget("Britain, 878 (2)", "button")
        app.find_widget("Wessex")

    def test_closing_campaign_releases_file(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        for words in "army of wessex", "armies", "realms", "sieges", "battles", "chronicle":
            open_search_result(app, words)
        app.press_keys("ctrl+w")
        app.find_widget("Open the Sample")
        descriptors = Path(f"/proc/{app.process.pid}/fd")
        wait_until(lambda: campaign.resolve() not in [link.resolve() for link in descriptors.iterdir()],
                   "the file to be closed")

    def test_create_campaign_from_map(self):
        (self.directory / "bad.geojson").write_text('{"type": "FeatureCollection", "features": [')
        features = [build_square("Kent", 0), build_square("Essex", 1)]
        (self.directory / "map.geojson").write_text(
            json.dumps({"type": "FeatureCollection", "features": features}))
        app = self.launch_app()
        app.click_widget("New Campaign")
        app.fill_field("Name", "Kent / Essex <b>")
        app.fill_field("Start date", "31 February 900")
        app.find_widget(re.compile("“31 February 900”"))
        self.assertFalse(app.find_widget("Create").has_state("sensitive"))
        app.fill_field("Start date", "3 May 900")
        app.select_option("Battle system", "Ratings")
        app.select_option("Map", "From a file")
        app.click_widget("Choose File…")
        app.choose_file(self.directory / "bad.geojson")
        app.find_widget(re.compile("bad.geojson"))
        self.assertFalse(app.find_widget("Create").has_state("sensitive"))
        app.click_widget("Choose File…")
        app.choose_file(self.directory / "map.geojson")
        app.find_widget(re.compile("^Counties: 2"))
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Create")

        app.find_widget("3 May 900")
        campaign, = self.directory.glob("*.banneret")
        self.wait_for_row(campaign, "counties", "Kent", neighbours="1")
        exported = self.run_cli("export", campaign)
        self.assertIn("Kent / Essex &lt;b&gt;", exported)
        self.assertRegex(exported, 'system(="|>)ratings')

    def test_create_campaign_from_generated_world(self):
        app = self.launch_app()
        app.press_keys("ctrl+n")
        app.fill_field("Name", "Aerth")
        app.select_option("Map", "A generated world")
        app.select_option("Clock", "On a forum")
        app.fill_field("Counties", "30")
        app.fill_field("Realms", "3")
        app.click_widget("Create")
        app.find_widget("Campaign map")
        self.assertEqual(len(self.read_rows("Aerth.banneret", "counties")), 30)
        self.assertEqual(len(self.read_rows("Aerth.banneret", "realms")), 3)
        self.assertIn('clock="forum"', self.run_cli("export", "Aerth.banneret"))

    def test_image_campaign_starts_with_seat_tool(self):
        subprocess.run(["convert", "-size", "400x300", "xc:tan", self.directory / "map.png"], check=True)
        app = self.launch_app()
        app.press_keys("ctrl+n")
        app.fill_field("Name", "Aerth")
        app.select_option("Map", "From a file")
        app.click_widget("Choose File…")
        app.choose_file(self.directory / "map.png")
        app.find_widget(re.compile("^The image"))
        app.click_widget("Create")
        app.find_widget("Grow Borders")

    def test_non_campaign_file_is_reported_and_unchanged(self):
        letter = self.directory / "letter.banneret"
        letter.write_text("Dear Alfred")
        app = self.launch_app(letter)
        app.find_widget(re.compile("letter.banneret"))
        app.press_keys("Escape")
        self.assertEqual(letter.read_text(), "Dear Alfred")
        app.click_widget("Open a Campaign")
        app.choose_file(self.create_sample())
        app.find_widget("Wessex")

    def test_preferences_persist_after_restart(self):
        env = {"GSETTINGS_BACKEND": "keyfile", "GSETTINGS_SCHEMA_DIR": str(self.directory)}
        campaign = self.create_sample()
        subprocess.run(["glib-compile-schemas", "--targetdir", self.directory, ROOT / "data"], check=True)
        app = self.launch_app(campaign, env=env)
        open_search_result(app, "hide the sidebar")
        app.wait_until_hidden("Search", "button")
        app.press_keys("ctrl+q")
        wait_until(lambda: app.process.poll() is not None, "the program to end")
        app = self.launch_app(campaign, env=env)
        app.find_widget("Campaign map")
        self.assertEqual(app.find_widgets("Search", "button"), [])


class Closing(ShellTest):
    def test_close_campaign_from_search_box(self):
        app = self.launch_app(self.create_sample())
        app.find_widget("Undo")
        app.press_keys("ctrl+k")
        app.find_widget("Matches")
        app.type_text("Close Campaign")
        app.press_keys("Return")
        app.find_widget(re.compile("Sample"))
        self.assertTrue(app.assert_running())


if __name__ == "__main__":
    main()
