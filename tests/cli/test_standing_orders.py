"""Standing orders on the sample, and what they disclose to players."""

import unittest

from cli.program import CAMPAIGN, CliTest


class StandingOrders(CliTest):
    def play_meeting(self, name, hired_count, enemy_orders):
        """Returns the text dispatch of Wessex after its army, which avoids large enemies, meets one."""
        campaign = f"{name}.banneret"
        self.run_cli("new", campaign, "--sample", "--seed", 1)
        self.run_cli("set", campaign, "realm", "Danes", "treasury", 10_000_000)
        self.run_cli("hire", campaign, "Danes", "--into", "Great Heathen Army", "--template", "Huskarls",
                     "--count", hired_count)
        for verb, *options in enemy_orders:
            self.run_cli("standing", campaign, verb, "Great Heathen Army", *options)
        self.run_cli("standing", campaign, "meeting", "Army of Wessex", "--action", "avoid", "--above", 4000)
        self.run_cli("army", campaign, "march", "Army of Wessex", "--county", "Wiltshire")
        self.assertIn("Army of Wessex meets", self.run_cli("advance", campaign, "--days", 10))
        self.assertIn("Avoid an enemy of more than 4,000 men", self.run_cli("due", campaign))
        self.run_cli("packets", campaign, name, "--format", "text", "--realm", "Wessex")
        return [path.read_bytes() for path in sorted((self.directory / name).rglob("*.txt"))]

    def test_dispatch_is_independent_of_enemy_size_and_orders(self):
        small_enemy = self.play_meeting("small", 1, [])
        large_enemy = self.play_meeting("large", 50, [("meeting", "--action", "fight"),
                                                      ("note", "--text", "Ambush"),
                                                      ("deploy", "--centre", 100)])
        self.assertTrue(small_enemy)
        self.assertEqual(small_enemy, large_enemy)

    def test_new_realm_does_not_inherit_orders(self):
        self.create_small_world()
        self.run_cli("standing", CAMPAIGN, "note", "Fyrd", "--text", "Parley")
        self.assertEqual(self.run_cli("standing", CAMPAIGN, "show", "Fyrd"), "Note for meetings: Parley\n")
        self.run_cli("set", CAMPAIGN, "army", "Fyrd", "realm", "Danes")
        self.assertEqual(self.run_cli("standing", CAMPAIGN, "show", "Fyrd"), "")


if __name__ == "__main__":
    unittest.main()
