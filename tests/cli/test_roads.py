"""Roads, rivers and closed borders: their rules, and their imports."""

import json
import re
import unittest

from cli.program import CAMPAIGN, CliTest
from cli.test_azgaar_update import build_world


class Roads(CliTest):
    def count_march_days(self, county):
        """Returns the days of a march to `county`, and undoes it."""
        self.run_cli("army", CAMPAIGN, "march", "Fyrd", "--county", county)
        days = int(re.search(r'<march [^>]*days="(\d+)"', self.run_cli("export", CAMPAIGN))[1])
        self.run_cli("undo", CAMPAIGN)
        return days

    def list_marked(self, flag):
        return {"".join(sorted(row["county"][0] + row["other"][0])) for row in self.read_rows("neighbours")
                if row[flag] == "true"}

    def import_json(self, name, content):
        self.run_cli("import", CAMPAIGN, self.write_file(name, json.dumps(content)))

    def test_rules(self):
        """Counties with no shapes are 40 km apart, which is 2 days on plains and 4 in marsh."""
        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.import_table("realms", "name\nWessex\n")
        self.import_table("counties", "name,terrain\nA,marsh\nB,marsh\nC,marsh\nD,marsh\nE,plains\n")
        self.import_table("neighbours", "county,other\nA,B\nB,C\nC,D\nA,E\n")
        self.import_table("armies", "name,realm,county,kind,men\nFyrd,Wessex,A,foot,100\n")
        self.assertEqual(self.count_march_days("D"), 12)
        self.import_table("neighbours", "county,other,river\nA,B,yes\nB,C,yes\n")
        self.assertEqual(self.count_march_days("D"), 14)
        self.import_table("neighbours", "county,other,road\nA,B,yes\nB,C,yes\nC,D,yes\nE,D,\n")
        self.assertEqual(self.count_march_days("D"), 4)
        self.run_cli("neighbours", CAMPAIGN, "mark", "--county", "C", "--other", "B", "--as", "closed")
        self.assertEqual(self.count_march_days("D"), 6)
        self.import_table("neighbours", "county,other,closed\nE,D,yes\n")
        self.assert_fails("army", CAMPAIGN, "march", "Fyrd", "--county", "D", expected_text="No route")
        self.assert_fails("neighbours", CAMPAIGN, "mark", "--county", "A", "--other", "D", "--as", "road",
                          expected_text="not neighbours")
        self.assertEqual(self.list_marked("river"), {"AB", "BC"})

    def test_azgaar_roads_without_trails(self):
        world = build_world()
        world["pack"]["rivers"] = []
        world["pack"]["routes"] = [{"group": "roads", "points": [[20, 20, 0], [250, 30, 2]]},
                                   {"group": "trails", "points": [[250, 30, 2], [350, 30, 3]]}]
        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.import_json("world.json", world)
        self.assertEqual(self.list_marked("road"), {"AB", "BC"})

    def test_geojson_lines(self):
        def build_layer(geometry_type, shapes):
            return {"type": "FeatureCollection", "features": [
                {"type": "Feature", "properties": {"name": name},
                 "geometry": {"type": geometry_type, "coordinates": coordinates}}
                for name, coordinates in shapes.items()]}

        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.import_json("counties.geojson", build_layer("Polygon", {
            name: [[[x, 50], [x + 1, 50], [x + 1, 51], [x, 51], [x, 50]]] for x, name in enumerate("ABCD")}))
        self.import_json("roads.geojson", build_layer("LineString", {"Way": [[1.2, 50.1], [3.8, 50.9]]}))
        # The second river bends round no county's centre.
        self.import_json("rivers.geojson", build_layer("LineString", {
            "Ouse": [[0.8, 50], [0.9, 51]], "Bend": [[2.7, 50], [2.9, 50.8], [3.1, 50]]}))
        self.assertEqual((self.list_marked("road"), self.list_marked("river")), ({"BC", "CD"}, {"AB"}))
        self.assert_fails("import", CAMPAIGN, self.write_file("roads.geojson", json.dumps(
            build_layer("LineString", {"Far": [[9, 40], [9.5, 41]]}))), expected_text="crosses a border")

    def test_generated_roads_connect_the_capitals(self):
        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.run_cli("generate", CAMPAIGN)
        links = self.read_rows("neighbours")
        on_roads = {row[end] for row in links if row["road"] == "true" for end in ("county", "other")}
        self.assertLessEqual({row["county"] for row in self.read_rows("settlements")
                              if row["type"] == "capital-city"}, on_roads)
        self.assertIn("true", [row["river"] for row in links])


if __name__ == "__main__":
    unittest.main()
