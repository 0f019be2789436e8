"""The map in the real window: selecting, dragging, marching, painting and exporting."""

import re
import xml.etree.ElementTree as ElementTree

from gui import maps
from gui.driver import WindowTest, main, wait_until

WESSEX = "Army of Wessex"
DANES = "Great Heathen Army"


class Map(WindowTest):
    def setUp(self):
        super().setUp()
        self.campaign = self.create_sample()
        self.app = self.launch_app(self.campaign)

    def wait_for_army_in(self, county):
        self.app.find_widget(re.compile(rf"^Army: {WESSEX} .* in {county}$"), role="image")
        stored = {row["county"] for row in self.read_rows(self.campaign, "armies") if row["name"] == WESSEX}
        self.assertEqual(stored, {county})

    def get_owners(self):
        return {row["name"]: row["realm"] for row in self.read_rows(self.campaign, "counties")}

    def zoom_in_on_wessex(self):
        before = maps.locate_army(self.app, DANES)
        self.app.run_xdotool("mousemove", *maps.locate_army(self.app, WESSEX), "click", "--repeat", 3, 4)
        wait_until(lambda: maps.locate_army(self.app, DANES) != before, "the map to zoom")

    def test_drag_army_and_undo(self):
        self.zoom_in_on_wessex()
        maps.drag_army(self.app, WESSEX, to_county="Dorset")
        self.wait_for_army_in("Dorset")
        self.app.press_keys("ctrl+z")
        self.wait_for_army_in("Somerset")

    def test_dragging_besieger_requires_confirmation(self):
        self.zoom_in_on_wessex()
        maps.drag_army(self.app, "Ubba’s Raiders", to_county="Dorset")
        self.app.find_widget(re.compile("siege of Cynwit"))
        self.app.click_widget("Cancel")
        self.assertEqual([row["status"] for row in self.read_rows(self.campaign, "sieges")], ["ongoing"])

    def test_drop_on_enemy_starts_battle(self):
        maps.drag_army(self.app, WESSEX, onto_army=DANES)
        wait_until(lambda: len(self.app.list_windows()) == 2, "the battle dialog")
        self.app.find_widget("Battle of Wiltshire")

    def test_move_army_and_attack_by_keyboard(self):
        maps.select_army(self.app, WESSEX)
        self.app.press_keys("space", "Right")
        self.app.find_widget(f"Place {WESSEX} in Wiltshire")
        self.app.press_keys("Escape", "space", "Left")
        self.app.find_widget(f"Place {WESSEX} in Devon")
        self.app.press_keys("space")
        self.wait_for_army_in("Devon")

        self.app.press_keys("ctrl+z")
        self.wait_for_army_in("Somerset")
        self.app.press_keys("space", "Right", "Next")
        self.app.find_widget(f"{WESSEX} attacks {DANES}")
        self.app.press_keys("space")
        wait_until(lambda: len(self.app.list_windows()) == 2, "the battle dialog")

    def test_pan_and_fit(self):
        start = maps.locate_army(self.app, WESSEX)
        x, y = maps.locate_point(self.app, 0.8, 0.4)
        self.app.drag_pointer((x, y), (x - 60, y - 40))
        wait_until(lambda: maps.locate_army(self.app, WESSEX) == (start[0] - 60, start[1] - 40),
                   "the map to pan")
        self.app.press_keys("0")
        wait_until(lambda: maps.locate_army(self.app, WESSEX) == start, "the whole map")

    def test_march_by_waypoint(self):
        self.zoom_in_on_wessex()
        maps.select_army(self.app, WESSEX)
        stops = [maps.locate_county(self.app, name) for name in ("Dorset", "Devon")]
        self.app.click_widget("March…")
        for stop in stops:
            self.app.click_at(*stop)
        self.app.find_widget(re.compile(rf"^{WESSEX} reaches Devon on .* 878: \d+ km in \d+ days"))
        self.app.click_widget("Order March")
        self.app.find_widget(f"March {WESSEX} to Devon")
        self.wait_for_army_in("Somerset")
        world = self.run_cli("export", self.campaign)
        self.assertEqual(len(list(ElementTree.fromstring(world).iter("march"))), 1)

    def test_brush_stroke_is_one_undo_step(self):
        self.zoom_in_on_wessex()
        maps.select_army(self.app, WESSEX)
        before = self.get_owners()
        stroke = [maps.locate_county(self.app, name) for name in ("Somerset", "Dorset")]
        self.app.click_widget("Paint Realms")
        self.app.click_widget("New Realm…")
        self.app.fill_field("Name of the realm", "Dumnonia", enter=True)
        wait_until(lambda: len(self.app.list_windows()) == 1, "the question to close")
        self.app.drag_pointer(*stroke)
        wait_until(lambda: self.get_owners()["Dorset"] == "Dumnonia", "the stroke")
        self.assertEqual(self.get_owners()["Somerset"], "Dumnonia")
        self.app.press_keys("ctrl+z")
        wait_until(lambda: self.get_owners() == before, "the undo")

    def test_context_menu_adds_settlement(self):
        self.zoom_in_on_wessex()
        maps.select_army(self.app, WESSEX)
        position = maps.locate_county(self.app, "Dorset")
        self.app.click_at(*position, button=3)
        self.app.click_widget("New Settlement Here")
        found = maps.locate_settlement(self.app, "New settlement in Dorset")
        self.assertLess(abs(found[0] - position[0]) + abs(found[1] - position[1]), 8)

    def test_drag_selected_settlement(self):
        self.zoom_in_on_wessex()
        maps.select_army(self.app, WESSEX)
        destination = maps.locate_county(self.app, "Gloucestershire")
        self.app.click_at(*maps.locate_settlement(self.app, "Bath"))
        self.app.drag_pointer(maps.locate_settlement(self.app, "Bath"), destination)
        self.app.find_widget("Move Bath")
        counties = {row["name"]: row["county"] for row in self.read_rows(self.campaign, "settlements")}
        self.assertEqual(counties["Bath"], "Gloucestershire")

    def test_export(self):
        self.app.click_widget("Edit the Map")
        self.app.click_widget("Export Map…")
        self.app.choose_file(self.directory / "britain.pdf")
        self.app.find_widget("Saved “britain.pdf”")
        self.assertEqual((self.directory / "britain.pdf").read_bytes()[:4], b"%PDF")


if __name__ == "__main__":
    main()
