"""Conditional modifiers in battles, marches and disease rolls."""

import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from program import CAMPAIGN, ROOT, CliTest

HEADER = "name,activity,troops,terrain,against,condition,formula,per-unit\n"


class ModifierTest(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--seed", 7)
        self.import_table("realms", "name,treasury\nWessex,1000\nDanes,500\n")
        self.import_table("counties", "name,realm,terrain\nFen,Wessex,marsh\nKent,Wessex,plains\n"
                                      "Essex,Danes,plains\n")
        self.import_table("neighbours", "county,other\nFen,Kent\nKent,Essex\nFen,Essex\n")
        self.import_table("armies", "name,realm,county,kind,men\nFyrd,Wessex,Fen,foot,1800\n"
                                    "Fyrd,Wessex,Fen,mounted,1200\nHost,Danes,Fen,elite-foot,3000\n")

    def assert_valid(self, xml, schema):
        subprocess.run(["xmllint", "--noout", "--quiet", "--schema", ROOT / "data/schemas" / schema, "-"],
                       input=xml.encode(), check=True)

    def fight_battle(self, system):
        """Returns the (reason, section, value) of each side's modifiers, and the report as text."""
        self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Host", "--system", system)
        battle = self.read_rows("battles", "id")[-1][0]
        xml = self.run_cli("report", CAMPAIGN, battle)
        text = self.run_cli("report", CAMPAIGN, battle, "--format", "text")
        self.run_cli("undo", CAMPAIGN)
        self.assert_valid(xml, "battle-report.xsd")
        self.run_cli("verify", self.write_file("report.xml", xml))
        return [[(item.get("reason"), item.get("section"), int(item.get("value")))
                 for item in side.iter("modifier")]
                for side in ElementTree.fromstring(xml).find("battle").findall("side")], text

    def test_both_battle_systems(self):
        self.import_table("modifiers", HEADER + "Bogged,battle,cavalry,Marsh,,,-1,yes\n"
                                                "Pikes,battle,Elite foot,,cavalry,,+1,\n"
                                                "Hills,battle,,hills,,,5,\n"
                                                "Summer,battle,,,,season = summer,5,\n")
        modifiers, text = self.fight_battle("ratings")
        self.assertEqual(modifiers, [[("Bogged", None, -6)], [("Pikes", None, 1)]])
        self.assertRegex(text, "Bogged.*−6")
        modifiers, text = self.fight_battle("flanks")
        sections = ["left", "centre", "right"]
        self.assertEqual(modifiers, [[("Bogged", section, -2) for section in sections],
                                     [("Pikes", section, 1) for section in sections]])
        self.assertRegex(text, "Pikes.*[+]1")

    def test_formula_reads_both_sides(self):
        self.import_table("modifiers", "name,formula\n"
                                       'Mud,"if(terrain = ""marsh"", -1, 0) * units(""mounted"") / 4"\n'
                                       'Home,defender * enemy.units(infantry) + (realm = county.realm)\n')
        self.assertEqual(self.fight_battle("ratings")[0],
                         [[("Mud", None, -2), ("Home", None, 1)], [("Home", None, 9)]])

    def test_amendment_keeps_values(self):
        self.import_table("modifiers", HEADER + "Bogged,battle,cavalry,marsh,,,-1,yes\n")
        self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Host")
        self.run_cli("delete", CAMPAIGN, "modifier", "Bogged")
        self.run_cli("amend", CAMPAIGN, self.read_rows("battles", "id")[0][0], "--note", "Again",
                     "--die", "attacker.left=3")
        battle = max(int(row["id"]) for row in self.read_rows("battles"))
        self.assertIn('reason="Bogged"', self.run_cli("report", CAMPAIGN, battle))

    def test_march_speed(self):
        def read_arrival(army):
            return self.run_cli("army", CAMPAIGN, "march", army, "--county", "Kent", "--dry-run")

        before = {army: read_arrival(army) for army in ("Fyrd", "Host")}
        self.import_table("modifiers", HEADER + "Mud,march,cavalry,marsh,,,-75,\n")
        self.assertEqual(read_arrival("Host"), before["Host"])
        self.assertIn("4 January", before["Fyrd"])
        self.assertIn("10 January", read_arrival("Fyrd"))

    def test_disease_roll(self):
        self.import_table("modifiers", HEADER + "Fever,disease,,marsh,,,-15,\n"
                                                "Siege,disease,,,,cause = besieged,9,\n")
        self.run_cli("disease", CAMPAIGN, "--army", "Host", "--die", 16)
        entry = max(int(row["id"]) for row in self.read_rows("chronicle"))
        xml = self.run_cli("event", CAMPAIGN, entry)
        self.assert_valid(xml, "event-report.xsd")
        self.assertGreater(int(ElementTree.fromstring(xml).find("disease").get("lost")), 0)
        self.assertRegex(self.run_cli("event", CAMPAIGN, entry, "--format", "text"),
                         "(?s)Fever.*−15.*16 − 15")

    def test_invalid_modifiers_are_refused(self):
        for row, expected in [("A,battle,pikes,,,,1,", "“pikes”"), ("A,march,,,cavalry,,1,", "for battles"),
                              ("A,battle,,,,levle,1,", "“levle”"), ("A,battle,,,,,1/0,", "divides by zero"),
                              ("A,battle,,,,,d6,", "Dice"), ("A,battle,,swampy,,,1,", "swampy")]:
            self.assert_fails("import", CAMPAIGN, self.write_file("m.csv", HEADER + row), "--as", "modifiers",
                              expected_text=expected)

    def test_failing_modifier_is_left_out_with_warning(self):
        self.import_table("modifiers", "name,formula\nRatio,12 / units(cavalry)\n")
        result = self.assert_succeeds("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Host",
                                      "--dry-run")
        self.assertIn("“Ratio” cannot be computed", result.stderr)

    def test_secret_inputs_need_permission(self):
        self.import_table("fields", "record,name,visibility\ncounty,traps,public\n")
        self.import_table("modifiers", "name,activity,formula\nTraps,battle,county.traps\n"
                                       "Unpaid,disease,-(realm.treasury < 0)\n")
        self.assert_fails("set", CAMPAIGN, "field", "traps", "visibility", "gm",
                          expected_text="May reveal secrets")
        for activity, formula in [("battle", "realm.treasury"), ("march", "county.realm.treasury"),
                                  ("march", "count(county.armies)"), ("disease", 'army.gm_notes = "x"')]:
            arguments = ["add", CAMPAIGN, "modifier", "--field", f"name={formula}",
                         "--field", f"activity={activity}", "--field", f"formula={formula}"]
            self.assert_fails(*arguments, expected_text="May reveal secrets")
            self.run_cli(*arguments, "--field", "reveals=yes")


if __name__ == "__main__":
    unittest.main()
