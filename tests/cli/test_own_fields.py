"""The GM's own fields and resources."""

import csv
import io
import sqlite3
import unittest
import xml.etree.ElementTree as ElementTree
from contextlib import closing

from cli.program import CAMPAIGN, CliTest

FIELDS = """record,name,type,formula,visibility,choices,resource
county,level,number,,public,,
county,Faith,choice,,public,"Old, New",
county,unrest,number,,owner,,
county,Zyzzyva,text,,gm,,
county,grain,number,,owner,,yes
realm,Regency Points,number,,owner,,yes
realm,Quokka,number,,gm,,yes
army,supplies,number,,owner,,yes
army,veteran,flag,,public,,
unit-kind,upkeep,number,,public,,
"""


class FieldTest(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        self.run_cli("import", CAMPAIGN, self.write_file("rules.csv", FIELDS))

    def set_value(self, kind, record, field, value):
        self.run_cli("set", CAMPAIGN, "--", kind, record, field, value)

    def read_values(self, kind, column, *options):
        text = self.run_cli("list", CAMPAIGN, kind, *options)
        return {row["name"]: row[column] for row in csv.DictReader(io.StringIO(text))}


class Definitions(FieldTest):
    def test_reimporting_lists_changes_nothing(self):
        self.set_value("county", "Kent", "level", "1/3")
        self.set_value("unit-kind", "foot", "upkeep", "0.5")
        for kind in "fields", "counties", "armies", "unit-kinds":
            table = self.write_file("t.csv", self.run_cli("list", CAMPAIGN, kind))
            result = self.assert_succeeds("import", CAMPAIGN, table)
            self.assertEqual((result.stdout, result.stderr), ("Nothing is changed.\n", ""), kind)

    def test_same_name_on_two_kinds_is_two_fields(self):
        self.import_table("fields", "record,name,type\nsettlement,level,text\ncounty,level,number\n")
        self.import_table("fields", "record,name\nrealm,level\n")
        rows = self.read_rows("fields", "record", "name", "type", "visibility")
        self.assertEqual([row for row in rows if row[1] == "level"],
                         [("county", "level", "number", "public"), ("settlement", "level", "text", "gm"),
                          ("realm", "level", "number", "gm")])

    def test_invalid_definitions_are_refused(self):
        for row, expected_text in [("character,level,number,,", "already have"),
                                   ("army,hit dice,number,,", "already have"),
                                   ("county,a=b,number,,", "cannot name a field"),
                                   ("county," + "x" * 41 + ",number,,", "at most 40"),
                                   ("county,tax,money,,", "is not one of"),
                                   ("county,tax,number,secretly,", "is not one of"),
                                   ("county,tax,text,,yes", "cannot be a resource"),
                                   ("unit-kind,tax,number,owner,", "belongs to no realm")]:
            self.write_file("t.csv", f"record,name,type,visibility,resource\n{row}\n")
            self.assert_fails("import", CAMPAIGN, "t.csv", expected_text=("row 2", expected_text))

    def test_type_change_converts_values_or_fails(self):
        self.set_value("county", "Kent", "Zyzzyva", "1,500")
        self.set_value("county", "Essex", "Zyzzyva", "many")
        self.assert_fails("set", CAMPAIGN, "field", "Zyzzyva", "type", "number",
                          expected_text=("Essex", "many"))
        self.set_value("county", "Essex", "Zyzzyva", "")
        self.set_value("field", "Zyzzyva", "type", "number")
        self.assertEqual(self.read_values("counties", "Zyzzyva"), {"Kent": "1500", "Essex": "0"})

    def test_choice_is_renamed_but_not_removed_while_used(self):
        self.set_value("county", "Kent", "faith", "old")
        self.set_value("field", "Faith", "choices", "Ancient, New")
        self.set_value("field", "Faith", "name", "Creed")
        self.assertEqual(self.read_values("counties", "Creed"), {"Kent": "Ancient", "Essex": ""})
        self.assert_fails("set", CAMPAIGN, "field", "Creed", "choices", "New", expected_text="Kent")

    def test_deletion_removes_values_and_is_undone(self):
        self.set_value("county", "Kent", "grain", "7")
        before = self.run_cli("export", CAMPAIGN)
        self.run_cli("delete", CAMPAIGN, "field", "grain")
        self.assertNotIn("grain", self.run_cli("export", CAMPAIGN))
        self.assertEqual(self.read_rows("resource-ledger"), [])
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)


class Values(FieldTest):
    def test_numbers_are_exact(self):
        for text, expected in [("12.5", "12.5"), ("12,5", "12.5"), ("1,500", "1500"), ("0,125", "0.125"),
                               ("1,200.750", "1200.75"), ("1.200,75", "1200.75"), ("−0.10", "-0.1"),
                               (".5", "0.5"), ("2/6", "1/3"), ("3/8", "0.375"), ("", "0"),
                               ("1E-3", "0.001"), ("999999999999999.99", "999999999999999.99")]:
            self.set_value("county", "Kent", "level", text)
            self.assertEqual(self.read_values("counties", "level")["Kent"], expected, text)

    def test_invalid_values_are_refused(self):
        for field, text in [("level", "high"), ("level", "1/0"), ("level", "1.2.3"), ("level", "-"),
                            ("level", "2000000000000000"), ("faith", "Pagan"), ("Zyzzyva", "a\x01")]:
            self.assert_fails("set", CAMPAIGN, "--", "county", "Kent", field, text)

    def test_xml_and_workbook_round_trips(self):
        self.set_value("county", "Kent", "Zyzzyva", '=a;1=b%3B <c> "d"')
        self.set_value("county", "Kent", "level", "-1/3")
        self.set_value("county", "Essex", "grain", "2.125")
        self.set_value("army", "Fyrd", "veteran", "yes")
        self.set_value("unit-kind", "foot", "upkeep", "0.5")
        exported = self.run_cli("export", CAMPAIGN)
        self.assertEqual(ElementTree.fromstring(exported).findtext("county/own-value[@field='level']"),
                         "-1/3")
        self.write_file("all.xml", exported)
        self.run_cli("export", CAMPAIGN, "--workbook", "all.xlsx")
        for source in "all.xml", "all.xlsx":
            copy = source + ".banneret"
            self.run_cli("new", copy)
            self.run_cli("import", copy, source)
            self.run_cli("check", copy)
            for kind in "fields", "counties", "armies", "unit-kinds":
                self.assertEqual(self.read_rows(kind, campaign=copy), self.read_rows(kind), source)
        self.assertEqual(self.run_cli("export", "all.xml.banneret"), exported)
        self.write_file("bad.xml", exported.replace(">-1/3<", ">much<"))
        self.assert_fails("import", CAMPAIGN, "bad.xml", expected_text=("line", "“much”"))

    def test_import_keeps_unknown_columns_on_request(self):
        table = "name,Tax (GB),Port,Motto,Code\nKent,2.5,yes,Invicta,007\nEssex,-,no,,12\n"
        self.assertIn("new-field", self.import_table("counties", table))
        options = [part for heading in ("Tax (GB)", "Port", "Motto", "Code")
                   for part in ("--column", f"{heading}=new-field")]
        self.import_table("counties", table, *options)
        self.assertEqual(self.read_rows("fields", "name", "type", "visibility")[-4:],
                         [("Tax GB", "number", "gm"), ("Port", "flag", "gm"), ("Motto", "text", "gm"),
                          ("Code", "text", "gm")])
        self.assertEqual(self.read_rows("counties", "Tax GB", "Port", "Motto", "Code"),
                         [("2.5", "true", "Invicta", "007"), ("0", "false", "", "12")])
        self.assertEqual(self.import_table("counties", table.replace("2.5", "4")), "")
        self.assertEqual(self.read_values("counties", "Tax GB")["Kent"], "4")


class Resources(FieldTest):
    def test_ledger_lists_each_change(self):
        self.run_cli("resource", CAMPAIGN, "realm", "Wessex", "regency_points", "12.5", "--reason", "Crown")
        self.run_cli("resource", CAMPAIGN, "realm", "Wessex", "regency points", "2", "--spend")
        self.set_value("realm", "Wessex", "Regency Points", "20")
        self.run_cli("delete", CAMPAIGN, "realm", "Wessex")
        self.assertEqual([row[0] for row in self.read_rows("resource-ledger", "amount")],
                         ["12.5", "-2", "9.5", "-20"])
        self.run_cli("check", CAMPAIGN)

    def test_new_resource_gets_opening_balance(self):
        self.set_value("county", "Kent", "level", "3")
        self.set_value("field", "level", "resource", "yes")
        self.assertEqual(self.read_rows("resource-ledger", "county", "amount", "reason"),
                         [("Kent", "3", "Opening balance")])
        self.run_cli("check", CAMPAIGN)

    def test_split_and_merge_conserve_resources(self):
        self.set_value("army", "Fyrd", "supplies", "10")
        self.set_value("army", "Fyrd", "veteran", "yes")
        self.run_cli("army", CAMPAIGN, "split", "Fyrd", "--men", 100, "--name", "Van")
        self.assertEqual(self.read_values("armies", "supplies")["Van"], "0")
        self.assertEqual(self.read_values("armies", "veteran")["Van"], "true")
        self.set_value("army", "Van", "supplies", "0.5")
        self.run_cli("army", CAMPAIGN, "merge", "Fyrd", "--into", "Van")
        self.assertEqual(set(self.read_values("armies", "supplies").values()), {"10.5", "0"})
        self.run_cli("check", CAMPAIGN)

    def test_check_reports_unbalanced_ledger(self):
        self.set_value("county", "Kent", "grain", "7")
        with closing(sqlite3.connect(self.directory / CAMPAIGN)) as database, database:
            database.execute("UPDATE resource_line SET amount = '6.5'")
        result = self.launch_cli("check", CAMPAIGN)
        self.assertEqual(result.returncode, 1)
        self.assertIn("Kent, grain: it has 7, but the Resource ledger adds up to 6.5",
                      result.stdout + result.stderr)


class Visibility(FieldTest):
    def read_player_outputs(self, viewer):
        outputs = {kind: self.run_cli("list", CAMPAIGN, kind, "--for", viewer)
                   for kind in ("fields", "realms", "counties", "armies", "unit-kinds", "resource-ledger")}
        outputs["xml"] = self.run_cli("export", CAMPAIGN, "--for", viewer)
        self.run_cli("packets", CAMPAIGN, "out", "--format", "text", "--format", "html")
        prefix = "the-gazette" if viewer == "public" else viewer.lower()
        files = [path for path in (self.directory / "out").iterdir() if path.name.lower().startswith(prefix)]
        self.assertEqual(len(files), 2)
        return outputs | {path.name: path.read_text() for path in files}

    def test_owner_values_reach_only_their_realm(self):
        for county, value in ("Kent", "3"), ("Essex", "4"):
            self.set_value("county", county, "level", value)
            self.set_value("county", county, "unrest", value)
        self.assertEqual(self.read_values("counties", "level", "--for", "public"),
                         {"Kent": "3", "Essex": "4"})
        self.assertEqual(self.read_values("counties", "unrest", "--for", "Wessex"),
                         {"Kent": "3", "Essex": ""})
        self.assertEqual(self.read_values("counties", "unrest", "--for", "public"), {"Kent": "", "Essex": ""})

    def test_secret_changes_alter_no_player_output(self):
        self.run_cli("advance", CAMPAIGN, "--days", 2)
        self.set_value("realm", "Wessex", "Regency Points", "5")
        self.run_cli("delete", CAMPAIGN, "field", "upkeep")
        before = {viewer: self.read_player_outputs(viewer) for viewer in ("Wessex", "public")}
        self.import_table("fields", "record,name,type\nunit-kind,cost,number\narmy,curse,text\n")
        self.set_value("unit-kind", "foot", "cost", "2")
        self.set_value("army", "Fyrd", "curse", "plague")
        self.set_value("county", "Kent", "Zyzzyva", "cult")
        self.set_value("realm", "Wessex", "Quokka", "9")
        self.set_value("realm", "Danes", "Regency Points", "8")
        self.set_value("county", "Essex", "grain", "8")
        for viewer, expected in before.items():
            self.assertEqual(self.read_player_outputs(viewer), expected)
        self.run_cli("delete", CAMPAIGN, "field", "Zyzzyva", "--also", "Quokka")
        for viewer, expected in before.items():
            self.assertEqual(self.read_player_outputs(viewer), expected)


if __name__ == "__main__":
    unittest.main()
