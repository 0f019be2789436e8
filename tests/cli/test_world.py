"""Export and import of campaign XML, and map imports through the command line."""

import json
import re
import subprocess
import unittest

from cli.program import CAMPAIGN, ROOT, CliTest


class CampaignXml(CliTest):
    def test_round_trip_after_battle(self):
        self.run_cli("new", "played.banneret", "--sample")
        self.run_cli("fight", "played.banneret", "--attacker", "Army of Wessex",
                     "--defender", "Great Heathen Army")
        xml = self.run_cli("export", "played.banneret")
        schema = ROOT / "data/schemas/campaign.xsd"
        subprocess.run(["xmllint", "--noout", "--schema", schema, self.write_file("w.xml", xml)],
                       cwd=self.directory, check=True, capture_output=True)

        self.create_small_world()
        before = self.run_cli("export", CAMPAIGN)
        self.assertIn("replaces", self.assert_succeeds("import", CAMPAIGN, "w.xml").stderr)
        self.assertEqual(self.run_cli("export", CAMPAIGN), xml)
        self.assertEqual(self.run_cli("report", CAMPAIGN, 1), self.run_cli("report", "played.banneret", 1))
        self.run_cli("check", CAMPAIGN)
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)

    def test_same_seed_produces_identical_output(self):
        for name in "a", "b":
            self.run_cli("new", name, "--sample", "--seed", 3)
        self.assertEqual(self.run_cli("export", "a"), self.run_cli("export", "b"))

    def test_invalid_files(self):
        self.create_small_world()
        xml = self.run_cli("export", CAMPAIGN)
        for pattern, new, *expected_text in [
            ('<campaign version="2"', '<campaign version="3"', "line 2", "newer"),
            ('<realm id="1"', '<realm id="2"', "line", "“2”"),
            ('<realm id="1"', "<realm", "line", "id"),
            ('<realm id="1"', '<kingdom id="1"', "line", "<kingdom>"),
            ('<realm id="1"', '<realm motto="x" id="1"', "line", "“motto”"),
            ('men="3000"', 'men="-3000"', "line", "“-3000”"),
            ('source="hired"', 'source="stolen"', "line", "“stolen”"),
            ('men="3000"', 'men="3001"', "3,401"),
            ('kind="mounted"', 'kind="dragons"', "“dragons”"),
            ('(<army id="1".*?county=)"1"', r'\1"99"', "line", "<county>", "“99”"),
            ("(?s)<settings.*?(<house-rules)", r"\1", "<settings"),
            ("&lt;ruleset", "&lt;rules", "house rules"),
            ("(?s)<army.*", "", "well-formed"),
            ("<campaign", '<!DOCTYPE campaign [<!ENTITY name "Wessex">]><campaign', "DOCTYPE"),
            ("(?s)<campaign.*", "<battle/>", "<battle>"),
        ]:
            with self.subTest(new=new):
                bad = self.write_file("bad.xml", re.sub(pattern, new, xml, count=1))
                self.assert_fails("import", CAMPAIGN, bad, expected_text=("bad.xml", *expected_text))


class Maps(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN)

    def test_geojson(self):
        features = [{"type": "Feature", "properties": {"name": name, "old": old}, "geometry": {
            "type": "Polygon", "coordinates": [[[x, 51], [x + 1, 51], [x + 1, 52], [x, 52], [x, 51]]]}}
            for x, (name, old) in enumerate([("Kent", "Cent"), ("Essex", "Ēastseaxe")])]
        self.write_file("map.json", json.dumps({"type": "FeatureCollection", "features": features}))
        self.assertIn("Counties: 2 added",
                      self.run_cli("import", CAMPAIGN, "map.json", "--name-property", "old"))
        self.assertEqual(self.read_rows("counties", "name", "neighbours"),
                         [("Cent", "1"), ("Ēastseaxe", "1")])

    def test_import_image(self):
        self.write_file("map.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>')
        self.assertIn("Map images: 1 added", self.run_cli("import", CAMPAIGN, "map.svg"))

    def test_generate(self):
        self.run_cli("generate", CAMPAIGN, "--counties", 12, "--realms", 3)
        self.assertEqual((len(self.read_rows("counties")), len(self.read_rows("realms"))), (12, 3))

    def test_unsupported_import_shows_instructions(self):
        for content, expected_text in [(b"\xfd7zXZ\0", "Unpack"), (b"PK\x03\x04", "as CSV"),
                                       (b"%PDF-1.7", "as PNG")]:
            self.assert_fails("import", CAMPAIGN, self.write_file("map", content),
                              expected_text=expected_text)
        self.assert_fails("import", CAMPAIGN, CAMPAIGN, expected_text="XML export")
        with open(self.directory / "huge.csv", "wb") as huge:
            huge.truncate(513 << 20)
        self.assertIn("512.0", self.launch_cli("import", CAMPAIGN, "huge.csv").stderr)


if __name__ == "__main__":
    unittest.main()
