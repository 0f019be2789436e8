"""Procedures, recurring lines and repeating reminders, from the command line."""

import re
import shutil
import unittest
from fractions import Fraction

from program import CAMPAIGN, CliTest

HEADER = "name,record,months,condition,target,formula\n"


class ProcedureTest(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        self.import_table("fields", "record,name,type,formula,visibility\n"
                                    "county,level,number,,public\n"
                                    "realm,Regency points,number,,owner\n")
        self.import_table("counties", "name,realm,occupier,level\nKent,Wessex,,3\nEssex,Danes,,2\n"
                                      "Surrey,Wessex,,4\nSussex,Wessex,Danes,5\nFens,,,9\n")

    def run_command(self, command, *arguments):
        return self.run_cli(command, CAMPAIGN, *arguments)

    def read_treasuries(self):
        return {name: Fraction(amount) for name, amount in self.read_rows("realms", "name", "treasury")}

    def read_ledger(self, reason):
        return [row[:3] for row in self.read_rows("ledger", "date", "realm", "amount", "reason")
                if row[3] == reason]

    def test_ledger_has_one_sum_for_each_realm(self):
        self.import_table("procedures", HEADER + "Tax,county,3,not occupied,realm.treasury,10 * level\n")
        self.assertNotIn("Tax", self.run_command("advance", "--months", 2))
        self.assertIn("1 April 878: Tax (Treasury): Wessex +70, Danes +20",
                      self.run_command("advance", "--months", 1))
        self.assertEqual(self.read_ledger("Tax"),
                         [("1 April 878", "Wessex", "70"), ("1 April 878", "Danes", "20")])
        self.run_command("check")

    def test_sum_is_exact_and_is_rounded_once(self):
        self.import_table("procedures", HEADER + "Thirds,county,1,,realm.treasury,1/3\n"
                                                 "Points,county,1,,realm.[Regency points],1/3\n")
        self.run_command("advance", "--months", 1)
        self.assertEqual(self.read_treasuries(), {"Wessex": 1001, "Danes": Fraction("500.33")})
        self.assertEqual([list(row.values())[-1] for row in self.read_rows("realms")], ["1", "1/3"])

    def test_formula_reads_values_from_before_the_run(self):
        self.import_table("procedures", HEADER + 'Growth,county,1,,level,"sum(realm.counties, level)"\n')
        self.run_command("set", "procedure", "Growth", "realm", "Wessex")
        self.run_command("advance", "--months", 1)
        self.assertEqual(dict(self.read_rows("counties", "name", "level")),
                         {"Kent": "15", "Essex": "2", "Surrey": "16", "Sussex": "17", "Fens": "9"})

    def test_later_procedure_reads_computed_field_of_earlier_result(self):
        self.import_table("fields", "record,name,type,formula,visibility\n"
                                    "realm,Double,number,2 * [Regency points],gm\n")
        self.import_table("procedures", HEADER + "Points,realm,1,,Regency points,5\n"
                                                 "Gold,realm,1,,treasury,Double\n")
        self.run_command("advance", "--months", 1)
        self.assertEqual(self.read_treasuries(), {"Wessex": 1010, "Danes": 510})

    def test_built_in_field_stays_within_its_limits(self):
        self.import_table("procedures", HEADER + "Waste,army,1,,baggage,-50\n")
        self.run_command("set", "army", "Fyrd", "baggage", 70)
        self.assertRegex(self.run_command("advance", "--months", 3), r"Fyrd [-−]50\n.*Fyrd [-−]20\n")
        self.assertEqual({row["baggage"] for row in self.read_rows("armies")}, {"0"})
        self.run_command("check")

    def test_year_equals_twelve_months_and_repeats_after_undo(self):
        self.run_command("random-table", "Events", "1-5\tFire\ttreasury\t-2d6\n6-20\tA fair of 1d4 days",
                         "--inline")
        self.import_table("procedures", HEADER.strip() + ",random-table\n"
                          "Tax,county,1,1d6 > 2,realm.treasury,1d6 + level,\n"
                          "Upkeep,contingent,2,,realm.treasury,-1d4 * units / 2,\n"
                          "Events,realm,3,,,,Events\n")
        shutil.copy(self.directory / CAMPAIGN, self.directory / "monthly.banneret")
        for _ in range(12):
            self.run_cli("advance", "monthly.banneret", "--months", 1)
        output = self.run_command("advance", "--months", 12)
        self.assertEqual(output.count("Events, Wessex, roll"), 4)
        for table in "realms", "ledger", "rolls", "chronicle":
            self.assertEqual(self.read_rows(table), self.read_rows(table, campaign="monthly.banneret"))
        self.run_command("undo")
        self.assertEqual(self.run_command("advance", "--months", 12), output)

    def test_logged_dice_add_up_to_the_ledger(self):
        self.import_table("procedures", HEADER + "Tax,county,1,,realm.treasury,1d6\n")
        self.run_command("advance", "--months", 24)
        dice = [int(value) for value, in self.read_rows("rolls", "value")]
        self.assertEqual(len(dice), 4 * 24)
        self.assertEqual(set(dice), {1, 2, 3, 4, 5, 6})
        self.assertEqual(sum(self.read_treasuries().values()), 1500 + sum(dice))

    def test_failure_names_procedure_and_record_and_changes_nothing(self):
        self.import_table("procedures", HEADER + "Gift,realm,1,,treasury,5\n"
                                                 "Tax,county,2,,realm.treasury,10 / (level - 4)\n")
        self.assert_fails("advance", CAMPAIGN, "--months", 3,
                          expected_text=["“Tax”", "1 March 878", "Surrey", "zero"])
        self.run_command("set", "procedure", "Tax", "paused", "yes")
        self.run_command("advance", "--months", 3)
        self.assertEqual(self.read_treasuries(), {"Wessex": 1015, "Danes": 515})

    def test_invalid_procedure_is_refused(self):
        for row, expected_text in [("A,county,1,,treasury,1", "realm.treasury"),
                                   ("A,county,1,,king.treasury,1", "no link “king”"),
                                   ("A,county,1,,realm.name,1", "no number field “name”"),
                                   ("A,county,1,,level,levle", "levle"),
                                   ("A,county,1,level >,level,1", "Condition"),
                                   ("A,county,1,,level,", "both a formula"),
                                   ("A,county,1,,,", "a table to roll")]:
            with self.subTest(row):
                self.assert_fails("import", CAMPAIGN, self.write_file("bad.csv", HEADER + row), "--as",
                                  "procedures", expected_text=expected_text)

    def test_renamed_field_keeps_procedure_working(self):
        self.import_table("procedures", HEADER + "Points,county,1,level > 2,realm.[Regency points],level\n")
        self.run_command("set", "field", "Regency points", "name", "Might")
        self.run_command("set", "field", "level", "name", "Province level")
        self.assertIn("Points (Might): Wessex +12", self.run_command("advance", "--months", 1))

    def test_converted_recurring_lines_pay_the_same(self):
        self.run_command("set", "contingent", "#1", "men", 3050)
        lines = [f"L{index} {basis},Wessex,{amount},{basis},2"
                 for index, amount in enumerate(["7", "-3", "0.25", "-1.01"])
                 for basis in ["flat", "county", "hundred-men", "hundred-hired"]]
        self.import_table("recurring-lines", "name,realm,amount,basis,months\n" + "\n".join(lines))
        self.run_command("advance", "--months", 4)
        expected_ledger = self.read_rows("ledger", "date", "realm", "amount", "reason")
        self.run_command("undo")
        for line in lines:
            self.run_command("make-procedure", line.split(",")[0])
        self.assertEqual(self.read_rows("recurring-lines"), [])
        self.run_command("advance", "--months", 4)
        self.assertEqual(self.read_rows("ledger", "date", "realm", "amount", "reason"), expected_ledger)

    def test_procedure_reads_recurring_payments_in_a_long_advance(self):
        self.import_table("recurring-lines", "name,realm,amount,months\nRent,Wessex,100,12\n")
        self.import_table("procedures", HEADER + "Count,realm,96,,Regency points,treasury\n")
        self.assertIn("Wessex +1,800", self.run_command("advance", "--months", 96))

    def test_reminder_repeats_on_its_day_of_the_month(self):
        self.import_table("reminders", "name,date,months\nCouncil,31 January 878,1\nFair,5 January 878,0\n")
        output = self.run_command("advance", "--days", 65)
        self.assertEqual(re.findall(r"(\d+ \w+) 878: Reminder: Council", output),
                         ["31 January", "28 February"])
        self.assertIn("! Council", self.run_command("due"))
        self.run_command("reminder-done", "Council")
        self.run_command("reminder-done", "Fair")
        self.assertEqual(self.read_rows("reminders", "name"), [("Council",)])
        self.assertNotIn("! Council", self.run_command("due"))
        self.assertIn("31 March 878: Reminder: Council", self.run_command("advance", "--next"))


if __name__ == "__main__":
    unittest.main()
