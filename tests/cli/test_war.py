"""The long war from the command line, in a campaign with no map."""

import unittest

from program import CAMPAIGN, CliTest


class WarTest(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        self.import_table("settlements", "name,county,type\nRochester,Kent,minor-settlement\n")

    def run_command(self, command, *arguments):
        return self.run_cli(command, CAMPAIGN, *arguments)

    def assert_command_fails(self, command, *arguments, **expected):
        self.assert_fails(command, CAMPAIGN, *arguments, **expected)

    def list_sieges(self):
        return self.read_rows("sieges", "settlement", "status", "months", "months-needed")

    def test_siege_sack_and_rebuilding(self):
        self.assertIn("until 1 July 878", self.run_command("siege", "start", "Rochester"))
        self.assertIn("1 February 878: The defenders of Rochester",
                      self.run_command("advance", "--months", 5))
        self.assertEqual(self.list_sieges(), [("Rochester", "ongoing", "5", "6")])
        self.assert_command_fails("siege", "sack", "Rochester",
                                  expected_text=["5 of the 6 months", "--override"])

        self.assertTrue(self.run_command("advance", "--months", 3).endswith("It is now 1 September 878.\n"))
        self.assertEqual(self.list_sieges(), [("Rochester", "fallen", "6", "6")])
        self.assertIn("! Rochester has fallen", self.run_command("due"))
        self.assertIn("12,000 shillings", self.run_command("siege", "sack", "Rochester", "--die", 12))

        self.assert_command_fails("rebuild", "Rochester", expected_text="cannot pay 10,000")
        self.run_command("army", "share", "Mycel Hæþen Here")
        self.run_command("rebuild", "Rochester")
        self.assertIn(("Danes", "2500"), self.read_rows("realms", "name", "treasury"))
        self.run_command("advance", "--months", 6)
        self.assertEqual(self.read_rows("settlements", "realm", "castle", "ruined"),
                         [("Danes", "2", "false")])
        self.run_command("check")

    def test_split_breaks_siege_and_undo_restores_it(self):
        self.run_command("siege", "start", "Rochester", "--army", "Mycel Hæþen Here", "--months", 3)
        dry_run = self.assert_succeeds("army", CAMPAIGN, "split", "Mycel Hæþen Here", "--men", 3000,
                                       "--dry-run")
        self.assertIn("breaks the siege of Rochester", dry_run.stderr)
        self.assertEqual(self.list_sieges(), [("Rochester", "ongoing", "3", "6")])
        result = self.assert_succeeds("army", CAMPAIGN, "split", "Mycel Hæþen Here", "--men", 3000)
        self.assertIn("breaks the siege of Rochester", result.stderr)
        self.assertEqual(self.list_sieges(), [("Rochester", "broken", "3", "6")])
        self.assertIn("! The siege of Rochester is broken.", self.run_command("due"))
        self.run_command("advance", "--days", 1)
        self.assertNotIn("broken", self.run_command("due"))
        self.run_command("undo")
        self.run_command("undo")
        self.assertEqual(self.list_sieges(), [("Rochester", "ongoing", "3", "6")])

    def test_siege_is_entered_with_its_months_and_stores(self):
        self.run_command("siege", "start", "Rochester", "--months", 3, "--stores", 2)
        self.assertEqual(self.read_rows("sieges", "months", "stores"), [("3", "2")])

    def test_restarted_siege_is_not_listed_as_broken(self):
        self.run_command("siege", "start", "Rochester", "--army", "Mycel Hæþen Here")
        self.run_command("army", "split", "Mycel Hæþen Here", "--men", 3000)
        self.run_command("siege", "start", "Rochester")
        self.assertNotIn("broken", self.run_command("due"))

    def test_waived_roll_causes_no_casualties(self):
        before = self.read_rows("armies", "name", "men")
        self.assertIn("waived", self.run_command("disease", "--army", "Fyrd", "--die", 1, "--waive"))
        self.assertEqual(self.read_rows("armies", "name", "men"), before)
        self.run_command("disease", "--army", "Fyrd", "--die", 1)
        self.assertNotEqual(self.read_rows("armies", "name", "men"), before)

    def test_march_without_route(self):
        self.assert_command_fails("army", "march", "Fyrd", "--county", "Essex",
                                  expected_text="No route was found from Kent to Essex")
        self.run_command("army", "march", "Fyrd", "--county", "Essex", "--days", 9)
        self.assertIn("10 January 878: Fyrd arrives in Essex.", self.run_command("advance", "--next"))

    def test_advance_completes_and_lists_pending_items(self):
        self.import_table("reminders", "name,date\nTribute,5 January 878\n")
        self.run_command("siege", "start", "Rochester", "--months", 5)
        self.run_command("army", "place", "Fyrd", "--county", "Essex")
        self.run_command("army", "march", "Fyrd", "--county", "Kent", "--days", 3)
        self.assertEqual(self.run_command("advance", "--months", 14).splitlines()[-4:], [
            "! Rochester has fallen. Take it intact, or sack it.",
            "! Fyrd meets Mycel Hæþen Here. In Kent: fight, or let them pass.",
            "! Tribute. Due since 5 January 878.",
            "It is now 1 March 879."])
        self.run_command("army", "pass", "Fyrd")
        self.assertNotIn("meets", self.run_command("due"))
        self.assert_command_fails("army", "pass", "Fyrd", expected_text="no pending enemy encounter")
        self.assert_command_fails("disease", "--army", "Fyrd", "--owed",
                                  expected_text="Fyrd has no pending roll")

    def test_uninvolved_enemy_meets_victor(self):
        self.import_table("realms", "name\nJorvik\n")
        self.import_table("armies", "name,realm,county,kind,men\nHorde,Wessex,Kent,foot,900000\n"
                                    "Riders,Jorvik,Kent,mounted,100\n")
        self.run_command("relation", "Jorvik", "war", "Wessex")
        self.run_command("fight", "--attacker", "Horde", "--defender", "Mycel Hæþen Here", "--system",
                         "ratings")
        self.assertRegex(self.run_command("due"), "! (Horde meets Riders|Riders meets Horde)")

    def test_men_money_and_relations(self):
        self.assertIn("musters 50 men", self.run_command("muster", "Wessex", "--into", "Fyrd"))
        self.assert_command_fails("muster", "Wessex", "--men", 1, expected_text="50 are in the field")
        self.run_command("muster", "Wessex", "--men", 1, "--override", "A volunteer")
        self.import_table("unit-templates", "name,kind,men,cost\nRiders,mounted,100,300\n")
        self.run_command("hire", "Wessex", "--template", "riders", "--count", 3)
        self.run_command("money", "pay", "Danes", "--realm", "Wessex", "--amount", 20, "--reason", "Wergild")
        self.assertEqual(self.read_rows("realms", "treasury"), [("120",), ("480",)])
        self.run_command("relation", "Danes", "vassal", "Wessex")
        self.assert_command_fails("siege", "start", "Rochester", "--army", "Mycel Hæþen Here",
                                  expected_text="liege")
        self.assertIn("count 3,200 men", self.run_command("scout", "Wessex", "--army", "2", "--die", 19))
        self.run_command("check")

    def test_calendars(self):
        self.assertIn("Day of Rebirth 551", self.run_command("calendar", "birthright"))
        self.assertIn("8 Sarimiere 551", self.run_command("advance", "--weeks", 1))
        self.assert_command_fails("calendar", self.write_file("moons.txt", "Month: Frost, 40\nMonth: Thaw\n"),
                                  expected_text="Line 2")
        self.write_file("moons.txt", "Month: Frost, 40\nMonth: Thaw, 9\n")
        self.run_command("calendar", "moons.txt", "--today", "40 Frost 3")
        self.assertIn("9 Thaw 3", self.run_command("advance", "--months", 1))

    def test_usage_errors(self):
        self.assert_command_fails("advance", status=2, expected_text="--days")
        self.assert_command_fails("advance", "--days", 1, "--months", 1, status=2,
                                  expected_text="exactly one")
        self.assert_command_fails("advance", "--days", -1, status=2, expected_text="-1")
        self.assert_command_fails("advance", "--days", 999999999, expected_text="999999999")
        self.assert_command_fails("siege", "storm", "Rochester", status=2, expected_text=["“storm”", "sack"])
        self.assert_command_fails("siege", "start", "Rochester", "--die", 3, status=2, expected_text="--die")
        self.assert_command_fails("siege", "start", "Paris", expected_text="“Paris”")
        self.assert_command_fails("siege", "lift", "Rochester", expected_text="not under siege")
        self.assert_command_fails("rebuild", "Rochester", expected_text="not a ruin")
        self.assert_command_fails("money", "pay", "Wessex", "--amount=-5", "--reason", "Feast", status=2,
                                  expected_text="-5")
        self.assert_command_fails("disease", "--army", "Fyrd", "--die", 21, status=2, expected_text="21")


if __name__ == "__main__":
    unittest.main()
