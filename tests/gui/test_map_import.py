"""The options of the map import dialog."""

import json
import re

from cli.test_azgaar_update import build_world
from cli.test_geojson import build_area, build_feature, build_ring
from gui.driver import WindowTest, main, wait_until

PREVIEW = "What Will Change"


class MapImport(WindowTest):
    def open_preview(self, content, first_import=None):
        self.run_cli("new", "war.banneret", "--seed", 1)
        self.campaign = self.directory / "war.banneret"
        path = self.directory / "map.json"
        if first_import:
            path.write_text(json.dumps(first_import))
            self.run_cli("import", self.campaign, path)
        path.write_text(json.dumps(content))
        app = self.launch_app(self.campaign)
        app.press_keys("ctrl+i")
        app.choose_file(path)
        return app

    def confirm_import(self, app):
        wait_until(lambda: app.find_widget("Import", "button").has_state("sensitive"), "the Import button")
        app.click_widget("Import", "button")
        app.wait_until_hidden(PREVIEW)

    def list_counties(self, *columns):
        return [tuple(row[column] for column in columns) for row in self.read_rows(self.campaign, "counties")]

    def test_property_and_value_are_mapped(self):
        app = self.open_preview([build_area(0, name="Ashmere", Herr="Torvane", terrain="Swamp")])
        app.find_widget(re.compile("Properties left out: Herr"))
        app.select_option("Herr", "Owner")
        app.wait_until_hidden(re.compile("Properties left out"))
        self.confirm_import(app)
        self.assertEqual(self.list_counties("name", "realm", "terrain"), [("Ashmere", "Torvane", "marsh")])

    def test_layer_is_lakes(self):
        lake = build_feature("Polygon", [build_ring(0.3, 50.3, 0.2, 0.2)], name="Heron Mere")
        app = self.open_preview([lake], first_import=[build_area(0, name="Ashmere")])
        app.find_widget(re.compile("Specify whether the layer is lakes"))
        app.select_option("The layer is", "Lakes")
        app.find_widget(re.compile("1 area is read as a lake"))
        self.confirm_import(app)
        self.assertEqual(self.list_counties("name"), [("Ashmere",)])

    def test_changed_world_is_previewed(self):
        changed = build_world()
        changed["pack"]["cells"][1]["state"] = 2
        app = self.open_preview(changed, first_import=build_world())
        app.find_widget("1 changed")
        app.find_widget(re.compile("Changes made in Azgaar are applied"))
        self.confirm_import(app)
        self.assertEqual(self.list_counties("name", "realm")[1], ("Brackwold", "Quillon"))


if __name__ == "__main__":
    main()
