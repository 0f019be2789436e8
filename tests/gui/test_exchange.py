"""The import dialog and the exports."""

import json
import re
import subprocess
import sys
from pathlib import Path

from gui import maps
from gui.driver import WindowTest, main, wait_until

PREVIEW = "What Will Change"
MAP = """<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600">
<rect width="900" height="600" fill="#9cc"/>
<ellipse cx="450" cy="300" rx="400" ry="250" fill="#dc9"/></svg>"""


class Exchange(WindowTest):
    def launch_empty_campaign(self):
        self.run_cli("new", "war.banneret", "--seed", 1)
        self.campaign = self.directory / "war.banneret"
        return self.launch_app(self.campaign)

    def list_columns(self, kind, *columns):
        return [tuple(row[column] for column in columns) for row in self.read_rows(self.campaign, kind)]

    def click_menu_item(self, app, entry):
        app.click_widget("Main Menu")
        app.click_widget("Import and Export")
        app.click_widget(re.compile(entry), "menu item")

    def import_file(self, app, name, content, by_menu=False):
        (self.directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        if by_menu:
            self.click_menu_item(app, "^Import…")
        else:
            app.press_keys("ctrl+i")
        app.choose_file(self.directory / name)

    def paste_text(self, app, text):
        app.set_clipboard(text)
        self.click_menu_item(app, "Paste from a Spreadsheet")

    def confirm_import(self, app, button="Import"):
        app.find_widget(PREVIEW)
        self.assertEqual(app.list_windows()[0].list_unnamed_controls(), [])
        app.click_widget(button, "button")
        app.wait_until_hidden(PREVIEW)

    def test_import_image_paste_table_and_fight_battle(self):
        app = self.launch_empty_campaign()
        self.import_file(app, "island.svg", MAP)
        app.find_widget("Map preview")
        self.assertNotIn("<image", self.run_cli("export", self.campaign), "a preview stores nothing")
        self.confirm_import(app)
        app.find_widget("Grow Borders")
        for name, across in ("Westmark", .3), ("Eastmark", .7):
            app.click_at(*maps.locate_point(app, across, .5))
            app.type_text(name)
        app.click_widget("Grow Borders")
        wait_until(lambda: self.list_columns("counties", "name", "neighbours")
                   == [("Westmark", "1"), ("Eastmark", "1")])
        app.click_widget("Close the Tool")

        self.paste_text(app, "Army\tKingdom\tProvince\tType\tStrength\n"
                             "Red Host\tAvel\tWestmark\tInfantry\t1,500\n\t\t\tKnights\t300\n"
                             "Blue Host\tBrenn\tEastmark\tfoot\t1,700\n")
        app.find_widget(re.compile("no realm “Brenn”"))
        self.confirm_import(app)

        maps.drag_army(app, "Red Host", onto_army="Blue Host")
        app.click_widget("Roll", "button")
        app.click_widget("Apply", "button")
        wait_until(lambda: self.list_columns("battles", "status", "attacker-men", "defender-men")
                   == [("applied", "1800", "1700")])
        self.run_cli("check", self.campaign)

    def test_encoding_kind_and_columns_are_chosen_in_preview(self):
        app = self.launch_empty_campaign()
        before = self.run_cli("export", self.campaign)
        self.import_file(app, "sheet.csv", "Name;Schatz\nÆlla <b>&;1,500\n".encode("cp1252"))
        app.find_widget("Unknown Encoding")
        app.select_option("Encoding", "Western (Windows-1252)")
        app.find_widget("Unknown Table Type")
        app.select_option("Rows are", "Realms")
        app.find_widget(re.compile("“Schatz”.* is left out"))
        app.select_option("Schatz", "Treasury")
        app.find_widget(re.compile("Treasury: 1,500"))
        self.assertEqual(self.run_cli("export", self.campaign), before, "a preview stores nothing")
        self.confirm_import(app)
        self.assertEqual(self.list_columns("realms", "name", "treasury"), [("Ælla <b>&", "1500")])
        app.press_keys("ctrl+z")
        wait_until(lambda: self.run_cli("export", self.campaign) == before)

    def test_dropped_file_is_previewed(self):
        app = self.launch_empty_campaign()
        (self.directory / "my realms.csv").write_text("Realm,Treasury\nAvel,5\n")
        source = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("dragged.py"), self.directory / "my realms.csv"],
            env=app.desktop.env | {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GTK_A11Y": "none"})
        self.addCleanup(source.wait)
        self.addCleanup(source.terminate)
        app.run_xdotool("search", "--sync", "--onlyvisible", "--name", "^Dragged file$",
                        "windowmove", "--sync", "%1", 20, 600)
        app.drag_pointer((50, 630), (600, 400), (640, 380), steps=20)
        self.confirm_import(app)
        self.assertEqual(self.list_columns("realms", "name", "treasury"), [("Avel", "5")])

    def test_cells_with_no_header(self):
        app = self.launch_empty_campaign()
        self.paste_text(app, "Kent\nEssex\n")
        app.find_widget("Unknown Table Type")
        app.select_option("Rows are", "Counties")
        self.confirm_import(app)
        self.assertEqual(self.list_columns("counties", "name"), [("Kent",), ("Essex",)])

    def test_import_error_reports_row_number(self):
        app = self.launch_empty_campaign()
        self.import_file(app, "armies.csv", "name,men\nFyrd,500\nHost,many\n")
        app.find_widget(re.compile("row 3, column “men”: “many”"))
        self.assertFalse(app.find_widget("Import", "button").has_state("sensitive"))
        app.press_keys("Escape")
        app.wait_until_hidden("This Cannot Be Imported")
        self.assertEqual(self.list_columns("armies", "name"), [])

    def test_geojson_uses_selected_name_property(self):
        app = self.launch_empty_campaign()
        self.import_file(app, "map.geojson", json.dumps({"type": "FeatureCollection", "features": [
            {"type": "Feature", "properties": {"name": "Kent", "old": "Cent"},
             "geometry": {"type": "Polygon", "coordinates": [[[0, 51], [1, 51], [1, 52], [0, 51]]]}}]}))
        app.find_widget("Map preview")
        app.select_option("Names are in", "old")
        self.confirm_import(app)
        self.assertEqual(self.list_columns("counties", "name"), [("Cent",)])

    def test_azgaar_units_use_selected_kinds(self):
        app = self.launch_empty_campaign()
        regiment = {"name": "1st", "cell": 0, "u": {"spears": 800, "drakes": 5}}
        self.import_file(app, "world.json", json.dumps({"info": {"version": "1.97"}, "pack": {
            "vertices": [{"p": point} for point in ([0, 0], [0, 10], [10, 10], [10, 0])],
            "cells": [{"v": [0, 1, 2, 3], "c": [], "h": 30, "state": 1, "province": 1}],
            "provinces": [0, {"i": 1, "state": 1, "name": "Aln"}], "burgs": [{}],
            "states": [{"i": 0}, {"i": 1, "name": "Alnia", "military": [regiment]}]}}))
        app.find_widget("800 men")
        app.select_option("drakes", "Artillery")
        self.confirm_import(app)
        self.assertEqual(self.list_columns("armies", "kind", "men"), [("foot", "800"), ("artillery", "5")])

    def test_copied_row_is_edited_and_pasted_back(self):
        self.campaign = self.create_sample()
        app = self.launch_app(self.campaign)
        app.click_widget("Realms", "tab")
        app.click_widget("42,000")
        app.press_keys("ctrl+c")
        app.find_widget("Copied 1 record")
        app.set_clipboard(app.get_clipboard().replace("\t42000\t", "\t-7\t"))
        app.press_keys("ctrl+v")
        app.find_widget("1 changed")
        self.confirm_import(app)
        self.assertIn(("Wessex", "-7"), self.list_columns("realms", "name", "treasury"))

    def test_generate_world_after_cancelling_large_one(self):
        app = self.launch_empty_campaign()
        self.click_menu_item(app, "Generate a World")
        app.find_widget(PREVIEW)
        app.fill_field("Counties", "20000")
        app.press_keys("Escape")
        app.wait_until_hidden("Another World")
        self.click_menu_item(app, "Generate a World")
        app.fill_field("Counties", "17")
        app.find_widget("17 added")
        self.confirm_import(app, "Generate")
        self.assertEqual(len(self.list_columns("counties", "name")), 17)

    def test_export_and_reimport_campaign(self):
        self.campaign = self.create_sample()
        xml = self.run_cli("export", self.campaign)
        app = self.launch_app(self.campaign)
        self.click_menu_item(app, "Export a Table")
        app.click_widget("Characters")
        app.choose_file(self.directory / "people.csv")
        app.find_widget("Saved “people.csv”")
        self.assertEqual((self.directory / "people.csv").read_text(),
                         "\ufeff" + self.run_cli("list", self.campaign, "characters"))

        self.click_menu_item(app, "Export the Campaign")
        app.choose_file(self.directory / "world.xml")
        app.find_widget("Saved “world.xml”")
        self.assertEqual((self.directory / "world.xml").read_text(), xml)

        self.paste_text(app, "Realm\tTreasury\nAtlantis\t5\n")
        self.confirm_import(app)
        self.import_file(app, "world.xml", xml, by_menu=True)
        app.find_widget("1 deleted")
        app.click_widget("Import", "button")
        app.click_widget("Proceed", "button")
        wait_until(lambda: self.run_cli("export", self.campaign) == xml)


if __name__ == "__main__":
    main()
