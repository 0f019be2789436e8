"""battle, odds, verify, fight and report."""

import re
import unittest
from xml.etree import ElementTree

from cli.program import CAMPAIGN, ROOT, CliTest

CASES = ElementTree.parse(ROOT / "tests/rules/battles.xml").getroot()
EXAMPLE = ElementTree.tostring(CASES[0][0], encoding="unicode")
HOST = "Mycel Hæþen Here"


class BattleFiles(CliTest):
    def test_every_case(self):
        for number, case in enumerate(CASES, 1):
            with self.subTest(case=number):
                self.write_file("battle.xml", ElementTree.tostring(case[0]))
                if case.get("winner") == "refused":
                    self.assert_fails("battle", "battle.xml", expected_text="--override")
                    continue
                text = self.run_cli("battle", "battle.xml", "--seed", number)
                report = ElementTree.fromstring(text)
                figures = {f"{side.get('role')}-{key}": side.get(key)
                           for side in report.findall("side") for key in ("lost", "rating")}
                figures["winner"] = report.find("outcome").get("winner")
                self.assertEqual({key: figures[key] for key in case.attrib}, case.attrib)
                self.run_cli("verify", self.write_file("report.xml", text))

    def test_override_is_in_report(self):
        self.write_file("battle.xml", ElementTree.tostring(CASES.find("case[@winner='refused']")[0]))
        report = self.run_cli("battle", "battle.xml", "--override", "A traitor opens the gate")
        self.assertIn("A traitor opens the gate", report)
        self.run_cli("verify", self.write_file("report.xml", report))

    def test_seed_determines_missing_dice(self):
        self.write_file("battle.xml", re.sub(r' die="\d+"', "", EXAMPLE))
        first, again, other = (self.run_cli("battle", "battle.xml", "--seed", seed) for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_formats(self):
        self.write_file("battle.xml", EXAMPLE)
        for name, mark in ("text", "Jarl B"), ("markdown", "**"), ("bbcode", "[b]"), ("html", "<html"):
            text = self.run_cli("battle", "battle.xml", "--format", name)
            self.assertIn(mark, text)
            self.assertIn("1,688", text)

    def test_odds(self):
        lines = self.run_cli("odds", self.write_file("battle.xml", EXAMPLE)).splitlines()
        for line, outcome, chance in zip(lines, ("attacker", "defender", "draw"), (.77724, .19894, .02382)):
            self.assertRegex(line, rf"^{outcome} [01]\.\d{{9}}$")
            self.assertAlmostEqual(float(line.split()[1]), chance, places=5)
        losses = {key: float(value) for key, value in map(str.split, lines[3:])}
        self.assertAlmostEqual(losses["attacker-loss-mean"], 1531.17, places=2)
        for role in "attacker", "defender":
            self.assertLess(losses[f"{role}-loss-p5"], losses[f"{role}-loss-p50"])
            self.assertLess(losses[f"{role}-loss-p50"], losses[f"{role}-loss-p95"])

    def test_verify_detects_modified_value(self):
        report = self.run_cli("battle", self.write_file("battle.xml", EXAMPLE))
        forged = self.write_file("report.xml", report.replace('lost="1688"', 'lost="1588"'))
        self.assert_fails("verify", forged, expected_text=("report.xml, line", "1588"))

    def test_invalid_battle_files(self):
        for old, new, expected_text in [
            ("</side>", "</sid>", "well-formed"),
            ('rank="jarl"', 'rank="emperor"', "emperor"),
            ('die="14"', 'die="21"', "21"),
            ('men="2000"', 'men="-2000"', "-2000"),
            ('men="2000"', 'men="100"', "centre"),
            ('system="flanks"', 'system="chess"', "chess"),
            ("<battle", '<!DOCTYPE battle [<!ENTITY name "Lord A">]><battle', "DOCTYPE"),
        ]:
            for command in "battle", "odds":
                with self.subTest(new=new, command=command):
                    bad = self.write_file("bad.xml", EXAMPLE.replace(old, new, 1))
                    self.assert_fails(command, bad, expected_text=("bad.xml, line", expected_text))
        self.assert_fails("battle", "missing.xml", expected_text="missing.xml")
        self.assert_fails("battle", ".", expected_text="directory")

    def test_read_battle_from_pipe(self):
        self.assertIn('lost="1688"', self.assert_succeeds("battle", "/dev/stdin", input=EXAMPLE).stdout)


class Fights(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def fight_battle(self, *options):
        return self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", HOST, *options)

    def test_fight_report_and_undo(self):
        before = self.run_cli("export", CAMPAIGN)
        for system in "flanks", "ratings":
            with self.subTest(system=system):
                report = self.fight_battle("--system", system)
                self.run_cli("verify", self.write_file("report.xml", report))
                (battle, fought_by), = self.read_rows("battles", "id", "system")
                self.assertEqual(fought_by, system)
                self.assertEqual(self.run_cli("report", CAMPAIGN, battle), report)
                self.assertEqual(self.run_cli("report", CAMPAIGN, battle, "--for", "Danes"), report)
                self.assertIn("Fyrd", self.run_cli("report", CAMPAIGN, battle, "--format", "text"))
                self.run_cli("check", CAMPAIGN)
                self.run_cli("undo", CAMPAIGN)
                self.assertEqual(self.run_cli("export", CAMPAIGN), before)
                self.assertEqual(self.fight_battle("--system", system), report, "trying again keeps the dice")
                self.run_cli("undo", CAMPAIGN)

    def test_list_shows_battle_survivors(self):
        self.fight_battle()
        fit, wounded = (sum(int(row[key]) for row in self.read_rows("armies")) for key in ("men", "wounded"))
        books = self.read_rows("muster-roll")
        self.assertGreater(wounded, 0)
        self.assertEqual((fit, wounded),
                         tuple(sum(int(row[key]) for row in books) for key in ("fit", "wounded")))
        after = self.run_cli("export", CAMPAIGN)
        self.assertEqual(self.import_table("armies", self.run_cli("list", CAMPAIGN, "armies")), "")
        self.assertEqual(self.run_cli("export", CAMPAIGN), after)

    def test_attacking_friend_requires_override(self):
        self.import_table("relations", "realm,other,stance\nWessex,Danes,ally\n")
        self.assert_fails("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", HOST,
                          expected_text="--override")
        self.fight_battle("--override", "Treachery at the feast")
        self.assertIn("Treachery at the feast", self.run_cli("list", CAMPAIGN, "chronicle"))

    def test_unknown_records(self):
        self.assert_fails("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Æsir",
                          expected_text="“Æsir”")
        self.assert_fails("report", CAMPAIGN, "99", expected_text="99")
        self.fight_battle()
        self.assert_fails("report", CAMPAIGN, "1", "--for", "Atlantis", expected_text="“Atlantis”")


if __name__ == "__main__":
    unittest.main()
