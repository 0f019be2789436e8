"""Random tables and the dice roller, from the command line."""

import re
import unittest

from program import CAMPAIGN, CliTest


class RandomTableTest(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def run_command(self, command, *arguments):
        return self.run_cli(command, CAMPAIGN, *arguments)

    def add_table(self, name, rows, *options):
        self.run_command("random-table", name, self.write_file("rows.txt", rows), *options)

    def read_dispatch(self, realm):
        self.run_command("packets", realm, "--format", "text", "--format", "html", "--realm", realm)
        return "".join(path.read_text() for path in (self.directory / realm).rglob("*") if path.is_file())

    def test_rows_are_read_in_each_spelling(self):
        for text, dice in [("1-3\tRain, all day\n4\tSun\n", ""),
                           ("Weather\n\nd4\tResult\r\n1–3\tRain, all day\r\n\r\n4\tSun\r\n", "1d4"),
                           ('\ufeffRoll (2d2),Event\n1-3,"Rain, all day"\n4,Sun\n', "2d2"),
                           ("W4;Ereignis\n1-3;Rain, all day\n4;Sun\n", "1d4"),
                           ("| d4 | Weather |\n|---|---|\n| 1-3 | Rain, all day |\n| 4 | Sun |\n", "1d4"),
                           ("From\tTo\tText\n1\t3\tRain, all day\n4\t4\tSun\n", ""),
                           ("1-3 Rain, all day\n4. Sun\n", "")]:
            with self.subTest(text):
                self.add_table("Weather", text)
                self.assertEqual([(name.replace("–", "-"), result)
                                  for name, result in self.read_rows("table-rows", "name", "text")],
                                 [("1-3", "Rain, all day"), ("4", "Sun")])
                self.assertEqual(self.read_rows("random-tables", "dice"), [(dice,)])
                self.run_command("undo")

    def test_plain_list_is_numbered(self):
        self.add_table("Weather", "Rain, all day\nSun\n")
        self.assertEqual(self.read_rows("table-rows", "name", "text"), [("1", "Rain, all day"), ("2", "Sun")])

    def test_replaced_table_keeps_its_dice_unless_they_are_given(self):
        self.add_table("Weather", "1\tRain", "--dice", "2d6")
        self.assert_fails("random-table", CAMPAIGN, "weather", "rows.txt", expected_text="already")
        for options, expected_dice in ((), "2d6"), (("--dice", " "), ""):
            self.add_table("Skies", "1\tSun", "--replace", "#1", *options)
            self.assertEqual(self.read_rows("random-tables", "name", "dice"), [("Skies", expected_dice)])
            self.assertEqual(self.read_rows("table-rows", "text"), [("Sun",)])

    def test_invalid_rows_are_refused(self):
        for text, expected_text in [("3-Jan\tRain\n4\tSun", ["Line 1", "3-Jan", "into a date"]),
                                    ("1-3\tRain\n3-4\tSun", ["Line 2", "overlap"]),
                                    ("1\tRain\n6-2\tSun", ["Line 2", "lower number"]),
                                    ("1\tRain\ttreasury\t1 +", ["Line 1", "Formula"]),
                                    ("Roll\tText\tTable\n1\tRain\tFloods", ["Line 2", "Floods"])]:
            with self.subTest(text):
                self.assert_fails("random-table", CAMPAIGN, "Weather", text, "--inline",
                                  expected_text=expected_text)

    def test_typed_result_selects_its_row(self):
        self.add_table("Fate", "2 or less\tLow\n03-05\tMiddle\n96-00\tTop\n101+\tBeyond")
        for result, expected_text in [(-7, "Low"), (3, "Middle"), (5, "Middle"), (6, "nothing happens"),
                                      (100, "Top"), (500, "Beyond")]:
            self.assertIn(expected_text, self.run_command("roll-table", "Fate", f"--result={result}"))
        self.assertEqual({origin for origin, in self.read_rows("rolls", "origin")}, {"typed"})

    def test_row_rolls_dice_applies_effect_and_rolls_next_table(self):
        self.add_table("Loot", "1\tSilver\ttreasury\t40")
        self.add_table("Raids", "Roll\tResult\tThen roll\tTimes\n1\t3d1+1 ships, 2d1 x 100 men\tLoot\t2",
                       "--record", "county")
        self.assertEqual(self.run_command("roll-table", "Raids", "--county", "Kent").splitlines(),
                         ["Raids, Kent, roll 1: 4 ships, 200 men"]
                         + ["Loot, Wessex, roll 1: Silver (Wessex, Treasury +40)"] * 2)
        self.assertIn(("Wessex", "1080"), self.read_rows("realms", "name", "treasury"))
        self.run_command("check")

    def test_table_that_refers_to_itself_ends(self):
        self.add_table("Omens", "1-19\tCalm\n20\tAgain\t\t\tOmens\t2")
        output = self.run_command("roll-table", "Omens", "--result", 20, "--result", 1, "--result", 2)
        self.assertEqual(re.findall(r"roll (\d+)", output), ["20", "1", "2"])
        self.add_table("Endless", "1\tAgain\ttreasury\t1\tEndless\t20")
        self.assert_fails("roll-table", CAMPAIGN, "Endless", "--realm", "Wessex",
                          expected_text=["“Endless”", "more than 100 rolls"])

    def test_result_can_be_typed_in_an_advance(self):
        self.add_table("Events", "1-99\tCalm\n100\tComet", "--dice", "1d20")
        self.run_command("add", "procedure", "--field", "name=Season", "--field", "random-table=Events")
        output = self.run_command("advance", "--months", 1, "--list-rolls", "--dry-run")
        event = re.search(r"^(\S+): Events, Danes$", output, re.MULTILINE)[1]
        typed_output = self.run_command("advance", "--months", 1, "--table-roll", f"{event}=100")
        self.assertIn("Events, Danes, roll 100: Comet", typed_output)
        self.assertIn(re.search("Events, Wessex, roll .*", output)[0], typed_output)

    def test_players_learn_only_their_own_results(self):
        self.add_table("Plots", "1\tPoisoned wine\ttreasury\t-3", "--visibility", "gm")
        self.add_table("Skies", "1\tA comet\ttreasury\t777", "--visibility", "public")
        self.add_table("Events", "1\tHidden gold\ttreasury\t5\tSkies")
        self.run_command("roll-table", "Plots", "--realm", "Wessex")
        self.run_command("roll-table", "Events", "--realm", "Wessex")
        own_text, other_text = self.read_dispatch("Wessex"), self.read_dispatch("Danes")
        for text in "Hidden gold", "A comet":
            self.assertIn(text, own_text)
            self.assertNotIn(text, other_text)
        for text in "Poisoned", "Plots":
            self.assertNotIn(text, own_text + other_text)

        self.run_command("roll-table", "Skies", "--realm", "Wessex")
        other_text = self.read_dispatch("Danes")
        self.assertIn("A comet", other_text)
        self.assertNotIn("+777", other_text)

    def test_dice_are_logged_and_repeat_after_undo(self):
        first_output = self.run_command("roll", "1d1000000", "--purpose", "Luck")
        self.assertNotEqual(self.run_command("roll", "1d1000000", "--purpose", "Luck"), first_output)
        self.run_command("undo")
        self.run_command("undo")
        self.assertEqual(self.run_command("roll", "1d1000000", "--purpose", "Luck"), first_output)
        self.assertEqual(self.read_rows("rolls", "value", "origin"), [(first_output.split()[-1], "rolled")])

    def test_public_roll_hides_its_fields(self):
        self.import_table("fields", "record,name,type,visibility\nrealm,treachery,number,gm\n")
        self.run_command("roll", "1d6 + treachery", "--realm", "Danes", "--purpose", "Omen", "--die", 4,
                         "--visibility", "public")
        public_export = self.run_command("export", "--for", "public")
        self.assertRegex(public_export, "Omen.*: 4")
        self.assertNotIn("treachery", public_export)

    def test_typed_dice(self):
        output = self.run_command("roll", "2d6 + treasury", "--realm", "Danes", "--die", 6, "--die", 5)
        self.assertTrue(output.endswith("= 511\n"), output)
        self.assertEqual(self.read_rows("rolls", "value", "origin"), [("11", "typed")])
        self.assert_fails("roll", CAMPAIGN, "1d6", "--die", 7, expected_text="A d6 cannot show 7")
        self.assert_fails("roll", CAMPAIGN, "1d6", "--die", 1, "--die", 2, expected_text="More numbers")


if __name__ == "__main__":
    unittest.main()
