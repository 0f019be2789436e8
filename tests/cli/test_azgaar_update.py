"""A world that was changed in Azgaar is imported again into a running campaign."""

import json
import sqlite3
import unittest
from collections import Counter
from contextlib import closing

from cli.program import CAMPAIGN, CliTest


def build_world():
    """Four square cells in a row. Torvane has the first three, and Quillon the last."""
    provinces = [("Ashmere", 1), ("Brackwold", 1), ("Cullfen", 1), ("Dunmoor", 2)]
    return {
        "info": {"version": "1.110.0", "seed": "42", "mapId": 7, "width": 400, "height": 100},
        "settings": {"distanceScale": 1, "distanceUnit": "km", "populationRate": 1000},
        "mapCoordinates": {"lonW": -20, "lonT": 40, "latN": 50, "latT": 10},
        "pack": {
            "vertices": [{"p": [x * 100, y]} for x in range(5) for y in (0, 100)],
            "cells": [{"v": [2 * i, 2 * i + 1, 2 * i + 3, 2 * i + 2], "c": [], "p": [100 * i + 50, 50],
                       "h": 30,
                       "biome": 4, "state": state, "province": i + 1} for i,
                      (_, state) in enumerate(provinces)],
            "provinces": [0] + [{"i": i + 1, "name": name, "state": state}
                                for i, (name, state) in enumerate(provinces)],
            "burgs": [0] + [{"i": i + 1, "name": name, "cell": i, "x": 100 * i + 20, "y": 20, "state": 1,
                             "population": 3, "walls": 1} for i,
                            name in enumerate(["Garth", "Wick", "Ford"])],
            "rivers": [{"i": 1, "name": "Sedge", "cells": [0, 1, 2]}],
            "states": [
                {"i": 0, "name": "Neutrals"},
                {"i": 1, "name": "Torvane", "color": "#aa5533", "diplomacy": ["x", "x", "Ally"], "military": [
                    {"i": 0, "name": "Grey Host", "cell": 0, "u": {"infantry": 600, "drakes": 20}},
                    {"i": 1, "name": "Dun Host", "cell": 2, "u": {"infantry": 300}}]},
                {"i": 2, "name": "Quillon", "color": "#3355aa", "military": []}],
        }}


class FirstImport(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.import_table("realms", "name,treasury\nTorvane,500\n")
        self.world_path = self.write_file("world.json", json.dumps(build_world()))

    def test_existing_realm_is_state(self):
        self.assert_succeeds("import", CAMPAIGN, self.world_path)
        self.assertEqual(self.read_rows("realms", "name", "treasury", "men"),
                         [("Torvane", "500", "920"), ("Quillon", "0", "0")])
        self.assertIn("Nothing is changed", self.assert_succeeds("import", CAMPAIGN, self.world_path).stdout)

    def test_existing_armies_are_not_doubled(self):
        self.import_table("armies", "name,realm,kind,men\nGrey Host,Torvane,foot,600\n")
        self.assert_fails("import", CAMPAIGN, self.world_path, expected_text=("“Torvane”", "second time"))


class UpdateTest(CliTest):
    def setUp(self):
        super().setUp()
        self.world = build_world()
        self.pack = self.world["pack"]
        self.regiments = self.pack["states"][1]["military"]
        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.import_world("--value", "drakes=strong-monster")

    def import_world(self, *options):
        result = self.assert_succeeds("import", CAMPAIGN,
                                      self.write_file("world.json", json.dumps(self.world)), *options)
        self.run_cli("check", CAMPAIGN)
        return result

    def list_conflicts(self):
        return [line.split("Conflict: ")[1] for line in self.import_world().stderr.splitlines()
                if "Conflict: " in line]

    def get_column(self, kind, column):
        return dict(self.read_rows(kind, "name", column))

    def count_men(self):
        totals = Counter()
        for name, men in self.read_rows("armies", "name", "men"):
            totals[name] += int(men)
        return totals

    def cede_cell(self, index, state):
        self.pack["cells"][index]["state"] = state
        self.pack["burgs"][index + 1]["state"] = state

    def test_reimporting_same_file_changes_nothing(self):
        self.run_cli("county", CAMPAIGN, "cede", "Ashmere", "--realm", "Quillon")
        before = self.run_cli("export", CAMPAIGN)
        self.assertIn("Nothing is changed", self.import_world().stdout)
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)

    def test_azgaar_update_preserves_local_changes(self):
        self.import_table("realms", "name,treasury\nTorvane,900\n")
        self.run_cli("county", CAMPAIGN, "cede", "Ashmere", "--realm", "Quillon")
        self.import_table("counties", "id,name\n3,Fenland\n", "--match-by", "id")
        self.cede_cell(1, 2)
        self.pack["cells"][2]["h"] = 80
        self.pack["states"][1].update(name="Torvania", diplomacy=["x", "x", "Enemy"])
        self.regiments[0]["u"]["infantry"] = 700
        self.regiments.append({"i": 2, "name": "New Host", "cell": 1, "u": {"drakes": 5}})
        self.pack["burgs"].append({"i": 4, "name": "Newby", "cell": 0, "x": 70, "y": 70, "state": 1})
        before = self.run_cli("export", CAMPAIGN)
        self.assertEqual(self.list_conflicts(), [])
        self.assertEqual(self.get_column("counties", "realm"), {
            "Ashmere": "Quillon", "Brackwold": "Quillon", "Fenland": "Torvania", "Dunmoor": "Quillon"})
        self.assertEqual(self.get_column("counties", "terrain")["Fenland"], "mountains")
        self.assertEqual(self.get_column("settlements", "realm"),
                         {"Garth": "Quillon", "Wick": "Quillon", "Ford": "Torvania", "Newby": "Quillon"})
        self.assertEqual(self.get_column("realms", "treasury"), {"Torvania": "900", "Quillon": "0"})
        self.assertEqual(self.count_men(), {"Grey Host": 720, "Dun Host": 300, "New Host": 5})
        self.assertEqual([kind for name,
                          kind in self.read_rows("armies", "contingent", "kind") if name == "drakes"],
                         ["strong-monster"] * 2)
        self.assertEqual(self.read_rows("relations", "stance"), [("war",)])
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)

    def test_conflicts_keep_local_values_and_are_reported_once(self):
        self.import_table("counties", "id,name\n3,Fenland\n", "--match-by", "id")
        self.run_cli("castle", CAMPAIGN, "ruin", "Garth")
        self.run_cli("army", CAMPAIGN, "disband", "Dun Host")
        self.run_cli("army", CAMPAIGN, "march", "Grey Host", "--county", "Dunmoor")
        self.pack["provinces"][3]["name"] = "Coldfen"
        self.pack["burgs"][1]["citadel"] = 1
        self.regiments[0]["cell"] = self.regiments[1]["cell"] = 1
        conflicts = self.list_conflicts()
        self.assertEqual([text.split()[0] for text in conflicts], ["Fenland,", "Garth,", "Grey", "Dun"])
        self.assertIn("“Fenland” is kept, and Azgaar has “Coldfen”", conflicts[0])
        self.assertEqual(self.get_column("settlements", "ruined")["Garth"], "true")
        self.assertEqual(self.get_column("armies", "county"), {"Grey Host": "Ashmere"})
        self.assertEqual(self.list_conflicts(), [])

    def test_deletions_skip_locally_modified_records(self):
        self.import_table("settlements", "name,gm-notes\nWick,A spy lives here\n")
        self.run_cli("army", CAMPAIGN, "place", "Grey Host", "--county", "Brackwold")
        self.pack["burgs"][1]["removed"] = self.pack["burgs"][2]["removed"] = True
        self.pack["states"][1].update(military=[], diplomacy=[])
        self.assertEqual([text.split()[0] for text in self.list_conflicts()], ["Grey", "Wick"])
        self.assertEqual(list(self.get_column("settlements", "realm")), ["Wick", "Ford"])
        self.assertEqual(self.count_men(), {"Grey Host": 620})
        self.assertEqual(self.read_rows("relations"), [])

    def test_merged_and_split_provinces(self):
        self.pack["cells"][2]["province"] = 2
        self.pack["provinces"][3]["removed"] = True
        self.assertEqual(self.list_conflicts(), [])
        self.assertEqual(self.get_column("counties", "neighbours"),
                         {"Ashmere": "1", "Brackwold": "2", "Dunmoor": "1"})
        self.assertEqual(self.get_column("settlements", "county")["Ford"], "Brackwold")
        self.assertEqual(self.get_column("armies", "county")["Dun Host"], "Brackwold")
        self.pack["cells"][2]["province"] = 5
        self.pack["provinces"].append({"i": 5, "name": "Eastmark", "state": 1})
        self.assertEqual(self.list_conflicts(), [])
        self.assertEqual(self.get_column("counties", "neighbours")["Eastmark"], "2")
        self.assertEqual(self.get_column("settlements", "county")["Ford"], "Eastmark")
        self.assertEqual(self.get_column("armies", "county")["Dun Host"], "Eastmark")

    def test_renumbered_records_keep_their_identity(self):
        before = self.read_rows("counties"), self.read_rows("settlements"), self.read_rows("armies")
        for cell in self.pack["cells"]:
            cell["province"] = 5 - cell["province"]
        for record in self.pack["provinces"][1:] + self.pack["burgs"][1:]:
            record["i"] = 5 - record["i"]
        self.regiments[0]["i"], self.regiments[1]["i"] = 1, 0
        self.assertEqual(self.list_conflicts(), [])
        self.assertEqual((self.read_rows("counties"), self.read_rows("settlements"),
                          self.read_rows("armies")), before)

    def test_different_world_is_refused(self):
        self.world["info"]["seed"] = "43"
        self.assert_fails("import", CAMPAIGN, self.write_file("other.json", json.dumps(self.world)),
                          expected_text="different world")
        self.world["info"] = {"version": "1.110.0"}
        for record in self.pack["provinces"][1:] + self.pack["burgs"][1:] + self.pack["states"]:
            record["name"] += " II"
        self.assert_fails("import", CAMPAIGN, self.write_file("other.json", json.dumps(self.world)),
                          expected_text="different world")

    def test_without_snapshot_or_history_nothing_is_overwritten(self):
        self.run_cli("advance", CAMPAIGN, "--days", 1)
        self.run_cli("army", CAMPAIGN, "disband", "Dun Host")
        with closing(sqlite3.connect(self.directory / CAMPAIGN)) as database:
            database.executescript("DELETE FROM map_origin; DELETE FROM undo_step")
        self.cede_cell(1, 2)
        self.assertEqual([text.split()[0] for text in self.list_conflicts()], ["Brackwold,", "Wick,", "Dun"])
        self.assertEqual(list(self.count_men()), ["Grey Host"])
        self.cede_cell(2, 2)
        self.assertEqual(self.list_conflicts(), [])
        self.assertEqual([realm for _, realm in self.read_rows("counties", "name", "realm")],
                         ["Torvane", "Torvane", "Quillon", "Quillon"])

    def write_layer(self, properties, geometry_type, coordinates):
        feature = {"type": "Feature", "properties": properties,
                   "geometry": {"type": geometry_type, "coordinates": coordinates}}
        return self.write_file("layer.geojson",
                               json.dumps({"type": "FeatureCollection", "features": [None, feature]}))

    def test_degree_layers_align_with_world(self):
        river = {"id": 1, "source": 0, "mouth": 2, "basin": 1, "name": "Sedge", "type": "Brook"}
        path = self.write_layer(river, "LineString", [[-15, 45], [-5, 46], [5, 45]])
        self.assertIn("Scenery: 1 changed", self.run_cli("import", CAMPAIGN, path))
        self.run_cli("import", CAMPAIGN, self.write_layer({"name": "Inn"}, "Point", [15, 45]))
        self.assertEqual(self.get_column("settlements", "county")["Inn"], "Dunmoor")

    def test_routes_layer_adds_only_roads(self):
        line = [[-15, 45], [-5, 45]]
        trail = self.write_layer({"id": 0, "group": "trails"}, "LineString", line)
        self.assert_fails("import", CAMPAIGN, trail, expected_text="roads")
        self.run_cli("import", CAMPAIGN, self.write_layer({"id": 0, "group": "roads"}, "LineString", line))
        self.assertEqual([row for row in self.read_rows("neighbours", "county", "other", "road")
                          if row[2] == "true"], [("Ashmere", "Brackwold", "true")])

    def test_markers_are_refused_by_name(self):
        marker = {"id": 0, "type": "volcanoes", "icon": "V", "x": 5, "y": 5}
        self.assert_fails("import", CAMPAIGN, self.write_layer(marker, "Point", [0, 45]),
                          expected_text="markers")


if __name__ == "__main__":
    unittest.main()
