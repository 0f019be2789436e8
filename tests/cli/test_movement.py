"""Kingdoms, meetings, voyages, retreats and long advances, on the sample."""

import unittest

from cli.program import CAMPAIGN, CliTest


class Movement(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 1)

    def order_army(self, verb, army, *options):
        return self.run_cli("army", CAMPAIGN, verb, army, *options)

    def advance_days(self, days):
        return self.run_cli("advance", CAMPAIGN, "--days", days)

    def get_army(self, name):
        return next(row for row in self.read_rows("armies") if row["name"] == name)

    def get_march_days(self, army):
        return int(dict(self.read_rows("marches", "army", "days"))[army])

    def list_meetings(self):
        return [line.split(".")[0][2:] for line in self.run_cli("due", CAMPAIGN).splitlines()
                if " meets " in line]

    def test_vassal_meets_its_lieges_enemy(self):
        self.order_army("march", "Army of Mercia", "--county", "Somerset", "--via", "Wiltshire")
        self.advance_days(30)
        self.assertEqual(self.list_meetings(), ["Army of Mercia meets Army of Wessex"])
        self.run_cli("relation", CAMPAIGN, "Mercia", "neutral", "Wessex", "--secret")
        self.assertEqual(self.list_meetings(), [])
        self.run_cli("relation", CAMPAIGN, "Mercia", "derived", "Wessex")
        self.assertEqual(len(self.list_meetings()), 1)

    def test_each_pair_of_hostile_sides_is_meeting(self):
        self.order_army("place", "Army of Mercia", "--county", "Wiltshire")
        self.order_army("place", "Warband of Gwynedd", "--county", "Gloucestershire")
        self.order_army("march", "Army of Wessex", "--county", "Berkshire")
        self.order_army("march", "Warband of Gwynedd", "--county", "Hampshire", "--via", "Wiltshire")
        self.advance_days(8)
        self.assertCountEqual(self.list_meetings(), ["Army of Wessex meets Great Heathen Army",
                                                     "Warband of Gwynedd meets Army of Mercia"])
        self.order_army("pass", "Warband of Gwynedd")
        self.assertEqual(self.list_meetings(), ["Army of Wessex meets Great Heathen Army"])
        self.assertEqual(dict(self.read_rows("marches", "army", "halted")),
                         {"Army of Wessex": "true", "Warband of Gwynedd": "false"})

    def test_ships_do_not_cross_england(self):
        army = "Men of Bamburgh"
        self.order_army("place", army, "--county", "Cumbria")
        self.order_army("march", army, "--county", "Wearside")
        overland_days = self.get_march_days(army)
        self.order_army("march", army, "--county", "Wearside", "--ship")
        self.assertEqual(self.get_march_days(army), overland_days)

        # About 1,250 km, round Scotland.
        self.order_army("embark", army)
        self.order_army("march", army, "--county", "Wearside")
        self.assertIn(self.get_march_days(army), range(15, 18))
        self.advance_days(17)
        self.assertEqual([self.get_army(army)[key] for key in ("county", "afloat")], ["Wearside", "true"])

    def test_fleet_departs_waypoint_from_arrival_coast(self):
        army = "Fyrd of Kent"
        self.order_army("embark", army)
        self.order_army("march", army, "--county", "Glywysing")
        direct_days = self.get_march_days(army)
        self.order_army("march", army, "--county", "Glywysing", "--via", "Devon")
        self.assertGreaterEqual(self.get_march_days(army), direct_days)

    def test_reordered_fleet_departs_from_arrival_coast(self):
        army = "Fyrd of Kent"
        self.order_army("embark", army)
        self.order_army("march", army, "--county", "Devon")
        self.advance_days(self.get_march_days(army))
        # From the south coast it must round Cornwall, about 400 km.
        self.order_army("march", army, "--county", "Glywysing")
        self.assertIn(self.get_march_days(army), range(5, 9))

        self.order_army("land", army)
        self.order_army("embark", army)
        self.order_army("march", army, "--county", "Glywysing")
        self.assertLessEqual(self.get_march_days(army), 2)

    def test_army_that_disease_empties_is_removed(self):
        army = "Army of Mercia"
        rules = '<ruleset><attrition><row percent="100"/></attrition></ruleset>'
        self.run_cli("import", CAMPAIGN, self.write_file("rules.xml", rules))
        self.run_cli("disease", CAMPAIGN, "--army", army, "--die", 1, "--wounded-die", 10)
        self.assertNotIn((army,), self.read_rows("armies", "name"))
        self.assertEqual(dict(self.read_rows("realms", "name", "treasury"))["Mercia"], "20000")
        self.assertEqual(sum(int(men) for men, in self.read_rows("absences", "men")), 700)
        self.assertEqual(set(self.read_rows("absences", "settlement")), {("Shrewsbury",)})
        self.advance_days(7)
        self.assertEqual(dict(self.read_rows("settlements", "name", "garrison"))["Shrewsbury"], "800")
        self.run_cli("check", CAMPAIGN)

    def test_emptied_army_with_wounded_is_retained(self):
        army = "Army of Wessex"
        self.run_cli("disease", CAMPAIGN, "--army", army, "--die", 1)
        self.import_table("armies", f"name,kind,men\n{army},foot,0\n")
        self.order_army("place", "Army of Mercia", "--county", "Somerset")
        self.assertEqual(self.list_meetings(), [])
        self.assert_fails("fight", CAMPAIGN, "--attacker", "Army of Mercia", "--defender", army,
                          expected_text="no men fit")
        self.advance_days(7)
        self.assertEqual(len(self.list_meetings()), 1)

    def test_fleet_rolls_only_at_sea(self):
        army = "Fyrd of Kent"
        self.order_army("embark", army)
        self.assertNotIn(army, self.run_cli("due", CAMPAIGN))
        self.assertNotIn(army, self.run_cli("advance", CAMPAIGN, "--months", 24))
        self.order_army("march", army, "--county", "Caithness")
        self.assertNotIn(f"{army}:", self.advance_days(20))
        self.assertEqual(self.advance_days(20).count(f"{army}:"), 1)
        self.run_cli("relation", CAMPAIGN, "Wessex", "ally", "The Isles")
        self.assertNotIn(army, self.advance_days(100))

    def test_retreat_is_march(self):
        army = "Host of Alba"
        self.order_army("place", army, "--county", "Norfolk")
        self.order_army("retreat", army)
        self.assertNotEqual(self.get_army(army)["county"], "Norfolk")
        self.assertGreater(self.get_march_days(army), 15)
        (destination,), = self.read_rows("marches", "destination")
        self.import_table("armies", f"name,scattered\n{army},true\n")
        self.advance_days(60)
        self.assertEqual([self.get_army(army)[key] for key in ("county", "scattered")], [destination, "true"])
        self.run_cli("check", CAMPAIGN)

    def test_advance_stops_at_last_calendar_day(self):
        self.run_cli("calendar", CAMPAIGN, "familiar", "--today", "30 December 99999")
        for span in ("--months", 2), ("--days", 2), ("--weeks", 1), ("--seasons", 1):
            self.assert_fails("advance", CAMPAIGN, *span, expected_text="31 December 99999")
        self.assert_fails("advance", CAMPAIGN, "--next", expected_text="No future event")
        self.assert_fails("army", CAMPAIGN, "march", "Fyrd of Kent", "--county", "Devon",
                          expected_text="31 December 99999")
        self.assertIn("31 December 99999", self.advance_days(1))

    def test_long_advance_sums_its_late_payments(self):
        def get_treasury():
            return int(dict(self.read_rows("realms", "name", "treasury"))["Powys"])

        self.import_table("recurring-lines",
                          "name,realm,amount\n" + "".join(f"Tax {n},Powys,10\n" for n in range(10)))
        treasury = get_treasury()
        output = self.run_cli("advance", CAMPAIGN, "--months", 12000)
        self.assertEqual(get_treasury(), treasury + 12000 * 100)
        self.assertEqual(output.count("Tax 3"), 5 * 12 + 1)
        self.assertIn("Tax 3 (11,940 payments)", output)
        self.run_cli("check", CAMPAIGN)
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(get_treasury(), treasury)

    def test_long_advance_with_too_many_rolls_is_refused(self):
        self.import_table("armies", "name,realm,county,kind,men,afloat\n"
                          + "".join(f"Fleet {n},Powys,Kent,foot,3,true\n" for n in range(20)))
        self.assert_fails("advance", CAMPAIGN, "--months", 12000, expected_text="Too much happens")


if __name__ == "__main__":
    unittest.main()
