"""Coats of arms on the command line, in exports, and from Azgaar."""

import json
import re
import unittest

from cli.program import CAMPAIGN, CliTest
from cli.test_azgaar_update import build_world

IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle cx="1" cy=".5" r=".5"/></svg>'
PARTS = "tincture", "division", "division-tincture", "ordinary", "charge", "charge-tincture"


class Arms(CliTest):
    def read_arms(self):
        return [tuple(re.search(f' {part}="(.*?)"', element)[1] for part in PARTS)
                for element in re.findall("<arms .*", self.run_cli("export", CAMPAIGN))]

    def render_outputs(self):
        """Returns the arms in the statement of Wessex, and the public map."""
        self.run_cli("packets", CAMPAIGN, "out", "--format", "html", "--realm", "Wessex")
        self.run_cli("map", CAMPAIGN, "map.svg", "--for", "public")
        page, = (self.directory / "out").glob("Wessex*.html")
        return re.search('class="arms".*', page.read_text())[0], (self.directory / "map.svg").read_text()

    def test_design_and_image_reach_the_players_and_are_undone(self):
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 1)
        outputs = [self.render_outputs()]
        for options in ("--charge", "tower"), ("--image", self.write_file("arms.svg", IMAGE)):
            self.run_cli("arms", CAMPAIGN, "Wessex", *options)
            outputs.append(self.render_outputs())
        self.assertEqual([len(set(versions)) for versions in zip(*outputs)], [3, 3])
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.render_outputs(), outputs[1])
        self.assert_fails("arms", CAMPAIGN, "Wessex", "--image", self.write_file("text.png", "No image"),
                          expected_text="text.png")

    def test_azgaar_emblems_are_converted_and_edits_survive_an_update(self):
        world = build_world()
        states = world["pack"]["states"]
        states[1]["coa"] = {"t1": "pally-or-vert", "ordinaries": [{"ordinary": "bendlet", "t": "gules"}],
                            "charges": [{"charge": "lionRampant", "t": "sable"}]}
        states[2]["coa"] = {"custom": True}
        self.run_cli("new", CAMPAIGN, "--seed", 1)
        self.run_cli("import", CAMPAIGN, self.write_file("world.json", json.dumps(world)))
        self.assertEqual(self.read_arms(), [("gold", "paly", "green", "bend", "lion", "black")])

        self.run_cli("arms", CAMPAIGN, "Torvane", "--charge", "ship")
        states.append({"i": 3, "name": "Osk", "color": "#112233", "coa": {
            "t1": "azure", "division": {"division": "perCross", "t": "argent"},
            "charges": [{"charge": "hourglass", "t": "or"}]}})
        self.run_cli("import", CAMPAIGN, self.write_file("world.json", json.dumps(world)))
        self.assertEqual(self.read_arms(), [("gold", "paly", "green", "bend", "ship", "black"),
                                            ("blue", "quarterly", "white", "none", "roundel", "gold")])


if __name__ == "__main__":
    unittest.main()
