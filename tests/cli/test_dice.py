"""Battle dice from a turn's key, compared with the implementation that the manual prints."""

import hashlib
import re
import unittest
from xml.etree import ElementTree

from cli.program import CAMPAIGN, ROOT, CliTest

HEX_DIGEST = re.compile(r"\b[0-9a-f]{64}\b")


def load_manual_function():
    """Returns roll_die() from the Python listing in docs/dice.md."""
    listing = re.search(r"```python\n(.*?)```", (ROOT / "docs/dice.md").read_text(), re.DOTALL)
    namespace = {}
    exec(listing[1], namespace)
    return namespace["roll_die"]


class VerifiableDice(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        self.import_table("characters", "name,realm,army,rank\nÆlfred,Wessex,Fyrd,king\n"
                                        "Odda,Wessex,Fyrd,earl\n")

    def close_turn(self):
        """Closes the open turn, and returns its key."""
        return HEX_DIGEST.search(self.run_cli("turn", CAMPAIGN, "close"))[0]

    def fight_battle(self, system="flanks"):
        """Returns the XML report of a new battle."""
        self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Mycel Hæþen Here",
                     "--system", system)
        return self.load_last_report()

    def load_last_report(self, *options):
        return self.run_cli("report", CAMPAIGN, max(int(row["id"]) for row in self.read_rows("battles")),
                            *options)

    def roll_and_undo(self):
        """Returns the value of each die of a battle by its slot, and undoes the battle."""
        dice = ElementTree.fromstring(self.fight_battle()).find("dice")
        self.run_cli("undo", CAMPAIGN)
        return {die.get("slot"): die.get("value") for die in dice}

    def assert_matches_manual(self, report, key):
        root = ElementTree.fromstring(report)
        source = root.find("battle/dice-source")
        roll_die = load_manual_function()
        self.assertEqual(source.get("key-hash"), hashlib.sha256(key.encode()).hexdigest())
        self.assertNotIn(key, report)
        for die in root.find("dice"):
            expected = roll_die(key, source.get("event"), source.get("attacker-word"),
                                source.get("defender-word"), die.get("slot"), int(die.get("rerolls", 0)),
                                int(die.get("sides")))
            self.assertEqual(int(die.get("value")), expected, die.get("slot"))

    def test_dice_match_independent_implementation(self):
        self.close_turn()
        self.run_cli("dice-word", CAMPAIGN, "Wessex", "--text", "Wyrm <&> \"þ\"")
        reports = []
        for system in ("flanks", "ratings"):
            reports.append(self.fight_battle(system))
            text = self.load_last_report("--format", "text")
            self.run_cli("undo", CAMPAIGN)
        self.assertIn("Wyrm <&> \"þ\"", " ".join(text.split()))
        self.assertIn("gave no word", " ".join(text.split()))
        self.assertIn("attacker.character.Ælfred.fate", reports[0])
        key = self.close_turn()
        for report in reports:
            self.assert_matches_manual(report, key)
            output = self.run_cli("verify", self.write_file("report.xml", report), "--key", key.upper())
            self.assertEqual(output.count(", proven\n"), report.count("<die "))

    def test_dice_depend_on_words_and_turn_but_not_on_date(self):
        self.close_turn()
        first_dice = self.roll_and_undo()
        self.run_cli("advance", CAMPAIGN, "--days", 1)
        self.assertEqual(self.roll_and_undo(), first_dice)
        self.run_cli("dice-word", CAMPAIGN, "Danes", "--text", "raven")
        self.assertNotEqual(self.roll_and_undo(), first_dice)
        self.close_turn()
        self.assertNotEqual(self.roll_and_undo(), first_dice)
        self.assertIn('defender-word=""', self.fight_battle())

    def test_second_battle_has_next_event(self):
        self.close_turn()
        self.assertIn('event="2/Fyrd/Mycel Hæþen Here/1"', self.fight_battle())
        self.run_cli("void", CAMPAIGN, 1, "--note", "A mistake")
        self.assertIn('event="2/Fyrd/Mycel Hæþen Here/2"', self.fight_battle())

    def test_verify_marks_typed_die_and_rejects_forged_die(self):
        previous_key = self.close_turn()
        original = ElementTree.fromstring(self.fight_battle()).find("dice/die[@slot='attacker.left']")
        self.run_cli("amend", CAMPAIGN, 1, "--note", "A ruling", "--die",
                     f"attacker.left={int(original.get('value')) % 20 + 1}")
        report = self.load_last_report()
        key = self.close_turn()
        self.write_file("report.xml", report)
        self.assertIn("Give the key of turn 2", self.run_cli("verify", "report.xml"))
        self.assertRegex(self.run_cli("verify", "report.xml", "--key", previous_key, "--key", key),
                         r"attacker\.left: \d+, typed in by the GM")
        self.assert_fails("verify", "report.xml", "--key", previous_key, expected_text="another turn")
        self.assert_fails("verify", "report.xml", "--key", "abc", expected_text="64 hexadecimal", status=2)

        # The typed die is relabelled as rolled, and the report is written again with a valid fingerprint.
        battle = ElementTree.tostring(ElementTree.fromstring(report).find("battle"), encoding="unicode")
        forged = re.sub(r'(<section [^>]*die="\d+")(?: die-origin="typed")?(?! die-origin)',
                        r'\1 die-origin="rolled"', battle)
        self.write_file("forged.xml", self.run_cli("battle", self.write_file("battle.xml", forged)))
        self.run_cli("verify", "forged.xml")
        self.assert_fails("verify", "forged.xml", "--key", key, expected_text="“attacker.left” is")

    def test_invalid_word_is_rejected(self):
        for word in ("two\nlines", "x" * 101):
            self.assert_fails("dice-word", CAMPAIGN, "Wessex", "--text", word, expected_text="one line")


class CampaignWithoutTurns(CliTest):
    def test_report_has_no_dice_source(self):
        self.create_small_world()
        self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Mycel Hæþen Here")
        self.assertNotIn("dice-source", self.run_cli("report", CAMPAIGN, 1))


if __name__ == "__main__":
    unittest.main()
