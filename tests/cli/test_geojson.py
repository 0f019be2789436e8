"""GeoJSON as other programs write it: properties, values, layers, coordinates and nesting."""

import json
import math
import unittest

from cli.program import CAMPAIGN, CliTest


def build_ring(west, south, width=1, height=1):
    east, north = west + width, south + height
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def build_feature(geometry_type, coordinates, **properties):
    return {"type": "Feature", "properties": properties,
            "geometry": {"type": geometry_type, "coordinates": coordinates}}


def build_area(west, **properties):
    return build_feature("Polygon", [build_ring(west, 50)], **properties)


def build_point(longitude, **properties):
    return build_feature("Point", [longitude, 50.5], **properties)


def project_mercator(ring):
    return [[6378137 * math.radians(x), 6378137 * math.asinh(math.tan(math.radians(y)))] for x, y in ring]


class GeoJsonTest(CliTest):
    def setUp(self):
        super().setUp()
        self.reset_campaign()

    def reset_campaign(self):
        (self.directory / CAMPAIGN).unlink(missing_ok=True)
        self.run_cli("new", CAMPAIGN, "--seed", 1)

    def write_features(self, features, name="map.geojson", **members):
        return self.write_file(name,
                               json.dumps({"type": "FeatureCollection", "features": features} | members))

    def import_features(self, features, *options, **members):
        """Returns the notes."""
        return self.assert_succeeds("import", CAMPAIGN, self.write_features(features, **members),
                                    *options).stderr

    def test_owner_synonyms(self):
        for key in "ClaimedBy", "owner", "STATE", "nation", "faction", "house", "country", "controller":
            with self.subTest(key):
                self.reset_campaign()
                self.import_features([build_area(0, name="Ashmere", **{key: "Torvane"}),
                                      build_area(1, name="Waste", **{key: "Unclaimed"}),
                                      build_point(0.5, name="Highgarth", kind="capital")])
                self.assertEqual(self.read_rows("counties", "realm"), [("Torvane",), ("",)])
                self.assertEqual(self.read_rows("settlements", "type", "realm"),
                                 [("capital-city", "Torvane")])

    def test_ambiguous_properties_are_skipped_and_reported(self):
        notes = self.import_features([build_area(0, name="Ashmere", owner=7,
                                                 description="The heir hides here"),
                                      build_point(0.5, name="Garth", state="ruined")])
        self.assertIn("Properties left out: owner, description, state.", notes)
        self.assertEqual(self.read_rows("realms"), [])
        self.assertEqual(self.read_rows("counties", "notes"), [("",)])

    def test_column_choices(self):
        features = [build_area(0, name="A1", Lehen="Ashmere", Herr="Torvane", owner="Bob", Boden="hills"),
                    build_point(0.5, name="Garth", Burg=5)]
        path = self.write_features(features)
        self.assert_fails("import", CAMPAIGN, path, "--column", "Lord=realm", expected_text="“Lord”")
        self.assert_fails("import", CAMPAIGN, path, "--column", "Herr=boss",
                          expected_text=["“boss”", "terrain"])
        self.import_features(features, "--column", "Lehen=name", "--column", "herr=owner",
                             "--column", "Boden=terrain", "--column", "Burg=castle")
        self.assertEqual(self.read_rows("counties", "name", "realm", "terrain"),
                         [("Ashmere", "Torvane", "hills")])
        self.assertEqual(self.read_rows("settlements", "name", "castle"), [("Garth", "5")])
        self.assertEqual(self.read_rows("settlements", "type"), [("minor-city",)])
        self.import_features(features[:1], "--column", "Lehen=name", "--column", "owner=")
        self.assertEqual(self.read_rows("realms", "name"), [("Torvane",)])

    def test_values_are_suggested_chosen_and_persisted(self):
        points = [build_point(0.2 * i + 0.1, name=word, type=word) for i,
                  word in enumerate(["City", "Castle", "Town"])]
        notes = self.import_features([build_area(0, name="A", terrain="Glimmer"), *points], "--value",
                                     "Glimmer=marsh")
        self.assertIn("“Town”", notes)
        self.assertEqual(self.read_rows("settlements", "type", "castle"),
                         [("minor-city", "4"), ("minor-settlement", "2"), ("minor-settlement", "2")])
        self.import_features([build_area(0, name="A", terrain="Zzz"),
                              build_area(1, name="B", terrain="glimmer")])
        self.assertEqual(self.read_rows("counties", "terrain"), [("marsh",), ("marsh",)])

    def test_mercator_and_degree_distances_match(self):
        crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}}
        for project, options, members in [(list, [], {}), (project_mercator, [], {"crs": crs}),
                                          (project_mercator, ["--coordinates", "mercator"], {})]:
            self.reset_campaign()
            self.import_features([build_feature("Polygon", [project(build_ring(west, 59.5, 4))], name=name,
                                                realm="T")
                                  for west, name in [(0, "West"), (4, "East")]], *options, **members)
            self.import_table("armies", "name,realm,county,kind,men\nHost,T,West,foot,500\n")
            self.assertIn("13 January", self.run_cli("army", CAMPAIGN, "march", "Host", "--county", "East"))

    def test_lakes_and_rivers(self):
        self.import_features([build_area(0, name="Ashmere")])
        lakes = [build_feature("Polygon", [build_ring(0.3, 50.3, 0.2, 0.2)], name="Ashmere"),
                 build_area(5, name="Far")]
        river = build_feature("LineString", [[0.1, 50.1], [0.9, 50.8]], name="Sedge")
        self.assert_fails("import", CAMPAIGN, self.write_features(lakes),
                          expected_text=["Ashmere", "--layer"])
        self.assert_fails("import", CAMPAIGN, self.write_features([river]), expected_text="--layer")
        for features, name, options in [(lakes, "map.geojson", ["--layer", "lakes"]),
                                        (lakes, "my_lakes.geojson", []),
                                        ([river], "map.geojson", ["--layer", "rivers"]),
                                        ([river], "Rivers.json", []),
                                        ([build_area(3, natural="water")], "map.geojson", [])]:
            self.assertEqual(self.run_cli("import", CAMPAIGN, self.write_features(features, name),
                                          "--dry-run",
                                          *options)
                             .splitlines()[0], f"Scenery: {len(features)} added")

    def test_file_name_does_not_override_county_layer(self):
        for name in "Three Rivers.geojson", "Lake Vey.geojson":
            self.reset_campaign()
            path = self.write_features([build_area(0, name="Ashmere\0")], name)
            self.assertIn("Counties: 1 added", self.run_cli("import", CAMPAIGN, path))
            self.assertIn("Nothing is changed", self.run_cli("import", CAMPAIGN, path))
            self.assertEqual(self.read_rows("counties", "name"), [("Ashmere",)])

    def test_duplicate_and_numbered_features_keep_their_records(self):
        self.import_features([build_area(0, name="Halton", realm="A"),
                              build_area(2, name="Halton", realm="A"),
                              build_point(0.1, name="Ford"), build_point(0.9, name="Ford"), build_point(0.5)])
        self.import_features([build_area(2, name="Halton", realm="B"),
                              build_point(0.88, name="Ford", type="City"),
                              build_point(0.2, name="X"), build_point(0.3, name="Y"), build_point(0.7)])
        self.assertEqual(self.read_rows("counties", "realm"), [("A",), ("B",)])
        self.assertEqual(self.read_rows("settlements", "type")[:2], [("village",), ("minor-city",)])
        self.assertEqual(len(self.read_rows("settlements")), 6)

    def test_sequences_and_nesting(self):
        areas = [build_area(0, name="A"), build_area(1, name="B")]
        misnested = [build_feature("Polygon", build_ring(0, 50), name="A"),
                     build_feature("MultiPolygon", [build_ring(1, 50)], name="B")]
        overnested = [build_feature("Polygon", [[build_ring(0, 50)]], name="A"), areas[1]]
        collections = [{"type": "FeatureCollection", "features": [area]} for area in areas]
        for text in ["".join(f"\x1e{json.dumps(area)}\n" for area in areas),
                     *map(json.dumps, [misnested, overnested, collections])]:
            self.reset_campaign()
            self.run_cli("import", CAMPAIGN, self.write_file("map.geojsons", text))
            self.assertEqual(self.read_rows("counties", "name", "neighbours"), [("A", "1"), ("B", "1")])

    def test_azgaar_heights_in_any_unit(self):
        for units_per_metre, exponent in (3.281, 2), (1, 2), (0.5468, 2), (3.281, 1.8):
            self.reset_campaign()
            self.import_features([build_area(i, province=i + 1, state=1, biome=4, type="island",
                                             height=round((h - 18) ** exponent * units_per_metre))
                                  for i, h in enumerate([23, 49, 50, 69, 70])])
            self.assertEqual([row["terrain"] for row in self.read_rows("counties")],
                             ["plains", "plains", "hills", "hills", "mountains"])


if __name__ == "__main__":
    unittest.main()
