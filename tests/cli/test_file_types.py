"""Each file type is dispatched to its reader, or is rejected with a message that names the type."""

import base64
import json
import random
import struct
import unittest

from cli.program import CAMPAIGN, ROOT, CliTest

# A lossless image of 8 by 4 red pixels.
WEBP = base64.b64decode("UklGRhwAAABXRUJQVlA4TA8AAAAvB8AAAAcQ/Y/+ByKi/wEA")


def build_bmp(side):
    """A square of 24-bit noise. `side` is a multiple of 4."""
    pixels = random.Random(1).randbytes(side * side * 3)
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, side, side, 1, 24) + pixels


def build_svg(link, shapes=""):
    return ('<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 30 20"><image width="30" height="20" xlink:href="{link}"/>{shapes}</svg>')


class FileTypes(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN)

    def test_bitmap_detection_ignores_file_name(self):
        for name, content in ("map.png", WEBP), ("map", build_bmp(8)):
            self.assertIn("Map images: 1 added",
                          self.run_cli("import", CAMPAIGN, self.write_file(name, content)))

    def test_unsupported_types_are_reported(self):
        for name, content, expected in [
            ("map.shp", struct.pack(">I", 9994) + b"\xe8" * 96, "shapefile"),
            ("book.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), ".xls workbook"),
            ("map.gif", b"GIF89a" + bytes(40), "Save it as PNG"),
            ("map.kml", "<kml/>", "GeoJSON"),
        ]:
            self.assert_fails("import", CAMPAIGN, self.write_file(name, content), expected_text=expected)

    def test_csv_with_workbook_extension_is_table(self):
        self.run_cli("import", CAMPAIGN, self.write_file("realms.xls", "name,treasury\nTorvane,5\n"))
        self.assertEqual(self.read_rows("realms", "name", "treasury"), [("Torvane", "5")])

    def test_rules_in_utf16(self):
        rules = (ROOT / "data/rulesets/default.xml").read_text().replace("UTF-8", "UTF-16")
        for encoding in "utf-16-le", "utf-16-be":
            self.write_file("rules.xml", ("\ufeff" + rules).encode(encoding))
            self.assertEqual(self.run_cli("import", CAMPAIGN, "rules.xml"), "Nothing is changed.\n")

    def test_geojson_text_sequence(self):
        features = [{"type": "Feature", "properties": {"name": name}, "geometry": {
            "type": "Polygon", "coordinates": [[[x, 0], [x + 1, 0], [x + 1, 1], [x, 1], [x, 0]]]}}
            for x, name in enumerate(["Ashmere", "Brackwold"])]
        self.write_file("map.geojsons", "".join(f"\x1e{json.dumps(feature)}\n" for feature in features))
        self.run_cli("import", CAMPAIGN, "map.geojsons")
        self.assertEqual(self.read_rows("counties", "name"), [("Ashmere",), ("Brackwold",)])

    def test_linked_bitmap_is_reported(self):
        self.assert_fails("import", CAMPAIGN, self.write_file("map.svg", build_svg("scan.png")),
                          expected_text="“scan.png”")
        self.write_file("map.svg", build_svg("scan.png", '<rect width="5" height="5"/>'))
        self.assertIn("“scan.png”", self.assert_succeeds("import", CAMPAIGN, "map.svg").stderr)


if __name__ == "__main__":
    unittest.main()
