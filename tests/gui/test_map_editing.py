"""Map creation in the window: from an image, and from an empty map."""

import re

from gui import maps
from gui.driver import WindowTest, main, wait_until

PICTURE = """<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" width="800" height="700">
  <rect width="800" height="700" fill="#9cc"/>
  <ellipse cx="400" cy="350" rx="340" ry="280" fill="#db8"/>
</svg>"""


class Editing(WindowTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.directory / "own.banneret"
        self.run_cli("new", self.campaign)
        self.app = self.launch_app(self.campaign)

    def click_points(self, *positions):
        for position in positions:
            self.app.click_at(*maps.locate_point(self.app, *position))

    def wait_for_neighbours(self, expected):
        def list_neighbour_counts():
            return [int(row["neighbours"]) for row in self.read_rows(self.campaign, "counties")]
        wait_until(lambda: list_neighbour_counts() == expected,
                   lambda: f"neighbours {expected}, not {list_neighbour_counts()}")

    def wait_for_county_at(self, position, name):
        self.app.run_xdotool("mousemove", *maps.locate_point(self.app, *position))
        self.app.find_widget(re.compile(rf"^County: {name} \("), role="label")

    def import_image(self):
        (self.directory / "isle.svg").write_text(PICTURE)
        self.app.click_widget("Use My Own Image…")
        self.app.choose_file(self.directory / "isle.svg")
        self.app.find_widget("What Will Change")
        self.app.click_widget("Import", "button")

    def test_create_map_from_image(self):
        self.import_image()
        self.app.find_widget("Grow Borders")
        for name, position in (("Westmark", (0.2, 0.5)), ("Midvale", (0.5, 0.5)), ("Eastreach", (0.8, 0.5))):
            self.click_points(position)
            self.app.type_text(name)
        self.app.click_widget("Grow Borders")
        self.wait_for_neighbours([1, 2, 1])
        self.app.find_widget("New Realm…")
        self.wait_for_county_at((0.85, 0.7), "Eastreach")

        maps.select_tool(self.app, "Measure and Set Scale")
        before = self.run_cli("export", self.campaign)
        self.click_points((0.2, 0.5), (0.8, 0.5))
        self.app.type_text("120")
        self.app.press_keys("Return")
        self.app.find_widget("Set the Map’s Scale")
        self.assertNotEqual(self.run_cli("export", self.campaign), before)

        maps.select_tool(self.app, "Neighbours and Sea Crossings")
        self.app.select_option("Kind of crossing", "By sea")
        self.click_points((0.2, 0.5), (0.8, 0.5))
        self.wait_for_neighbours([2, 2, 2])

        maps.select_tool(self.app, "Roads, Rivers and Closed Borders")
        self.click_points((0.2, 0.5), (0.5, 0.5), (0.8, 0.5))
        self.app.select_option("What to draw", "Closed border")
        self.click_points((0.5, 0.5))
        wait_until(lambda: sorted((row["road"], row["closed"]) for row in
                                  self.read_rows(self.campaign, "neighbours"))
                   == [("false", "false"), ("true", "false"), ("true", "true")], "the marked borders")

        maps.select_tool(self.app, "Paint Terrain")
        self.app.select_option("Terrain to paint", "Marsh")
        self.click_points((0.5, 0.5))
        wait_until(lambda: self.read_rows(self.campaign, "counties")[1]["terrain"] == "marsh", "the marsh")
        self.assertEqual(self.app.list_unnamed_controls(), [])

    def test_counties_exclude_sea(self):
        self.import_image()
        self.app.click_widget("Mark Sea")
        self.click_points((0.12, 0.88))
        self.app.click_widget("Mark Sea")
        self.click_points((0.3, 0.5), (0.7, 0.5))
        self.app.click_widget("Grow Borders")
        self.wait_for_neighbours([1, 1])
        counties = self.read_rows(self.campaign, "counties")
        self.assertEqual([row["coastal"] for row in counties], ["true", "true"])
        self.wait_for_county_at((0.3, 0.7), counties[0]["name"])
        self.app.run_xdotool("mousemove", *maps.locate_point(self.app, 0.12, 0.88))
        self.app.wait_until_hidden(re.compile("^County: "), role="label")

    def test_brush_follows_selected_realm(self):
        self.run_cli("generate", self.campaign, "--counties", 12, "--realms", 3)
        last = self.read_rows(self.campaign, "realms")[-1]["name"]
        self.app.click_widget("Paint Realms")
        self.app.click_widget(last, role="label")
        wait_until(lambda: last in self.app.find_widget("Realm to paint").list_names(), "the brush to change")

    def test_non_image_file_is_rejected(self):
        (self.directory / "notes.png").write_text("Dear diary")
        self.app.click_widget("Use My Own Image…")
        self.app.choose_file(self.directory / "notes.png")
        self.app.find_widget(re.compile("“notes.png” is not a PNG, JPEG or SVG image"))

    def test_draw_move_split_and_merge(self):
        self.app.click_widget("Draw on a Blank Sheet")
        self.click_points((0.2, 0.3), (0.5, 0.3), (0.5, 0.7), (0.2, 0.7), (0.2, 0.3))
        self.wait_for_neighbours([0])
        self.click_points((0.4, 0.35), (0.8, 0.35), (0.8, 0.65), (0.4, 0.65))
        self.app.press_keys("Return")
        self.wait_for_neighbours([1, 1])
        first, second = (row["name"] for row in self.read_rows(self.campaign, "counties"))

        maps.select_tool(self.app, "Move Borders")
        self.app.drag_pointer(maps.locate_point(self.app, 0.5, 0.5), maps.locate_point(self.app, 0.6, 0.5))
        self.app.find_widget("Move a Border")
        self.app.press_keys("Escape")
        self.wait_for_county_at((0.55, 0.5), first)
        self.wait_for_neighbours([1, 1])

        maps.select_tool(self.app, "Split a County")
        self.click_points((0.72, 0.4), (0.72, 0.6))
        self.app.click_widget("Split")
        self.wait_for_neighbours([1, 2, 1])

        maps.select_tool(self.app, "Merge Counties")
        self.click_points((0.65, 0.4), (0.3, 0.5))
        self.wait_for_neighbours([1, 1])
        self.wait_for_county_at((0.25, 0.4), second)

    def test_draw_by_keyboard(self):
        self.app.click_widget("Draw on a Blank Sheet")
        self.app.press_keys("space", *["Right"] * 6, "space", *["Down"] * 6, "space", "Return")
        self.wait_for_neighbours([0])


if __name__ == "__main__":
    main()
