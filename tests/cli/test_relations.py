"""The command that sets several relations at once."""

import unittest

from cli.program import CAMPAIGN, CliTest


class Relations(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def test_two_stances_for_one_realm_are_a_usage_error(self):
        for first, second in ("--ally", "--war"), ("--derived", "--vassal"):
            self.assert_fails("relations", CAMPAIGN, "Wessex", first, "Danes", second, "Danes",
                              expected_text=[first, second, "Danes"], status=2)

    def test_secret_is_not_a_second_stance(self):
        self.run_cli("relations", CAMPAIGN, "Wessex", "--secret", "Danes", "--ally", "Danes")
        self.assertEqual(self.read_rows("relations", "stance", "secret"), [("ally", "true")])


if __name__ == "__main__":
    unittest.main()
