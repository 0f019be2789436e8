"""Under a decimal-comma locale, text for people is German, and files for programs do not change."""

import os
import re
import unittest
from xml.etree import ElementTree

from cli import german
from cli.fork_server import run_forked
from cli.program import CAMPAIGN, CLI, ROOT, CliTest

CASES = ElementTree.parse(ROOT / "tests/rules/battles.xml").getroot()


class DecimalComma(CliTest):
    def launch_german(self, *arguments):
        environment = os.environ | german.build_environment() | {
            "HOME": str(self.directory), "XDG_DATA_HOME": "", "G_DEBUG": "fatal-warnings"}
        return run_forked([CLI, *map(str, arguments)], self.directory, environment)

    def run_in_german(self, *arguments):
        result = self.launch_german(*arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def assert_locale_independent(self, *arguments):
        text = self.run_in_german(*arguments)
        self.assertEqual(text, self.run_cli(*arguments))
        return text

    def write_battle_file(self, case):
        return self.write_file("battle.xml", ElementTree.tostring(case[0]))

    def run_german_scenario(self):
        self.run_in_german("new", CAMPAIGN, "--sample", "--seed", 1)
        self.run_in_german("advance", CAMPAIGN, "--months", 2)

    def test_every_rule_case(self):
        for number, case in enumerate(CASES, 1):
            with self.subTest(case=number):
                if case.get("winner") == "refused":
                    result = self.launch_german("battle", self.write_battle_file(case))
                    self.assertEqual(result.returncode, 1)
                    self.assertIn("Sturm", result.stderr)
                    continue
                report = ElementTree.fromstring(
                    self.assert_locale_independent("battle", self.write_battle_file(case), "--seed", number))
                figures = {f"{side.get('role')}-{key}": side.get(key)
                           for side in report.findall("side") for key in ("lost", "rating")}
                figures["winner"] = report.find("outcome").get("winner")
                self.assertEqual({key: figures[key] for key in case.attrib}, case.attrib)

    def test_rendered_reports_are_german(self):
        for name in "text", "markdown", "bbcode", "html":
            text = self.run_in_german("battle", self.write_battle_file(CASES[0]), "--format", name)
            self.assertIn("1.688", text)
            self.assertIn("Zentrum gegen Zentrum", text)
            self.assertNotIn("1,688", text)

    def test_odds(self):
        for case in CASES[:2]:
            self.assertRegex(self.assert_locale_independent("odds", self.write_battle_file(case)),
                             r"^attacker [01]\.\d{9}\n")

    def test_report_verifies_in_other_language(self):
        self.create_small_world()
        for system in "flanks", "ratings":
            report = self.run_in_german("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender",
                                        "Mycel Hæþen Here",
                                        "--system", system)
            self.run_cli("verify", self.write_file("report.xml", report))
            self.run_in_german("verify", "report.xml")
            self.run_in_german("undo", CAMPAIGN)

    def test_tables(self):
        self.run_german_scenario()
        kinds = self.launch_cli("list", CAMPAIGN, "?").stderr.split("The tables are: ")[1]
        for kind in re.findall(r"[a-z-]+", kinds):
            with self.subTest(kind=kind):
                self.assert_locale_independent("list", CAMPAIGN, kind)

    def test_table_with_german_thousands_is_read(self):
        self.create_small_world()
        self.run_in_german("import", CAMPAIGN, self.write_file("realms.csv", "name;treasury\nWessex;3.400\n"))
        self.assertIn(("Wessex", "3400"), self.read_rows("realms", "name", "treasury"))

    def test_campaign_xml_round_trip(self):
        self.run_german_scenario()
        world = self.assert_locale_independent("export", CAMPAIGN)
        self.run_in_german("new", "copy.banneret")
        self.run_in_german("import", "copy.banneret", self.write_file("world.xml", world))
        self.assertEqual(self.run_cli("export", "copy.banneret"), world)

    def test_map_import_and_rendering_are_locale_independent(self):
        """The sample's shapes come from GeoJSON, so this covers reading fractions too."""
        def read_outlines(run, name):
            run("new", f"{name}.banneret", "--sample", "--seed", 1)
            run("map", f"{name}.banneret", f"{name}.svg")
            picture = (self.directory / f"{name}.svg").read_text(encoding="utf-8")
            paths = re.findall(r' d="([^"]+)"', picture)
            self.assertFalse([path for path in paths if "," in path])
            return ElementTree.fromstring(picture).get("viewBox"), max(paths, key=len)

        self.assertEqual(read_outlines(self.run_in_german, "german"), read_outlines(self.run_cli, "plain"))

    def test_own_number_with_three_decimals_survives_round_trips(self):
        self.run_cli("new", CAMPAIGN, "--preset", "domain")
        self.import_table("fields", "record,name,type,formula\ncounty,Yield,number,level + 1\n")
        self.import_table("counties", "name,level\nKent,1.125\n")
        self.import_table("unit-kinds", "name,upkeep\nfoot,-12.375\n")
        table = self.write_file("counties.csv", self.assert_locale_independent("list", CAMPAIGN, "counties"))
        preset = self.assert_locale_independent("preset", CAMPAIGN)
        self.run_cli("export", CAMPAIGN, "--workbook", "world.xlsx")
        self.assertNotIn("Yield", self.assert_succeeds("import", CAMPAIGN, "world.xlsx").stderr)

        self.run_in_german("new", "copy.banneret", "--name", "Copy",
                           "--preset", self.write_file("preset.xml", preset))
        self.run_in_german("import", "copy.banneret", table)
        self.assertEqual(self.run_cli("formula", "copy.banneret", "level * 8", "--county", "Kent"), "9\n")
        self.assertIn('value="-12.375"', self.run_cli("preset", "copy.banneret"))
        self.assertEqual(self.launch_german("set", CAMPAIGN, "county", "Kent", "level", "1.500").returncode,
                         1)


if __name__ == "__main__":
    unittest.main()
