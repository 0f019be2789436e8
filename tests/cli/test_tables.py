"""CSV import and export."""

import unittest

from cli.program import CAMPAIGN, CliTest

COLUMNS = {
    "realms": "name,colour,treasury,counties,levy",
    "counties": "name,realm,neighbours",
    "settlements": "name,county,realm,type,castle,garrison,ruined",
    "armies": "name,realm,county,kind,men,source,wounded",
    "characters": "name,realm,rank,class,level,army,status",
    "sieges": "settlement,status,months,months-needed",
    "battles": "date", "ledger": "date", "chronicle": "date", "rolls": "date",
}
WORLD = ("realms", "counties", "settlements", "armies", "characters", "relations", "neighbours",
         "unit-templates", "recurring-lines", "reminders")


class Sample(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--sample")

    def test_columns(self):
        for kind, columns in COLUMNS.items():
            self.assertRegex(self.run_cli("list", CAMPAIGN, kind), f"^id,{columns}[,\n]")

    def test_reimporting_list_changes_nothing(self):
        before = self.run_cli("export", CAMPAIGN)
        for kind in WORLD:
            result = self.assert_succeeds("import", CAMPAIGN,
                                          self.write_file("t.csv", self.run_cli("list", CAMPAIGN, kind)))
            self.assertEqual((result.stdout, result.stderr), ("Nothing is changed.\n", ""), kind)
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)

    def test_lists_fill_new_campaign(self):
        self.run_cli("new", "copy.banneret")
        for kind in WORLD:
            self.run_cli("import", "copy.banneret",
                         self.write_file("t.csv", self.run_cli("list", CAMPAIGN, kind)))
        for kind in "realms", "counties", "settlements", "armies", "characters":
            self.assertEqual(self.read_rows(kind, campaign="copy.banneret"), self.read_rows(kind))
        self.run_cli("check", "copy.banneret")

    def test_player_list_omits_withheld_values(self):
        self.assertIn("baptism", self.run_cli("list", CAMPAIGN, "realms"))
        for viewer in "Wessex", "public":
            for arguments in ("list", CAMPAIGN, "realms"), ("export", CAMPAIGN):
                self.assertNotIn("baptism", self.run_cli(*arguments, "--for", viewer))
        armies = self.run_cli("list", CAMPAIGN, "armies", "--for", "Wessex")
        self.assertIn("Army of Wessex,Wessex,Somerset,foot,2200,", armies)
        self.assertIn(",Danes,Wiltshire,,,,,", armies)
        self.assertNotIn("Host of Alba", armies)
        self.assert_fails("list", CAMPAIGN, "armies", "--for", "Atlantis", expected_text="“Atlantis”")

    def test_log_is_not_detected_as_another_table(self):
        self.write_file("t.csv", self.run_cli("list", CAMPAIGN, "ledger"))
        self.assert_fails("import", CAMPAIGN, "t.csv", expected_text="“ledger”")


class SmallWorld(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def assert_table_rejected(self, kind, content, *expected_text):
        self.assert_fails("import", CAMPAIGN, self.write_file("bad.csv", content), "--as", kind,
                          expected_text=("bad.csv", *expected_text))


class Spellings(SmallWorld):
    def test_serial_date_is_not_parsed_as_year(self):
        self.assert_table_rejected("reminders", "name,date\nTribute,28623\n", "row 2", "“28623”")
        self.import_table("reminders", "name,date\nTribute,880\n")
        self.assertEqual(self.read_rows("reminders", "date"), [("1 January 880",)])

    def test_import_format_variants(self):
        clean = 'name,county,type,garrison\nDover,Kent,minor-city,"1,500"\nÆscburh,Essex,village,20\n'
        semicolons = "name;county;type;garrison\nDover;Kent;minor-city;1,500\nÆscburh;Essex;village;20\n"
        for variant, options in [
            (clean, ()),
            (semicolons, ()),
            (semicolons.replace(";", "\t"), ()),
            ("sep=;\n" + semicolons, ()),
            ("\ufeff" + clean.replace("\n", "\r\n"), ()),
            (clean.replace("\n", "\r").rstrip(), ()),
            ("Burhs, as of Easter\n,,,\n\n" + clean.replace("\n", "\n\n,,,\n"), ()),
            (clean + "name,county,type,garrison\nTotal,,,1520\n", ()),
            (clean.replace("\n", ",,\n"), ()),
            ("GARRISON (men) ; Shire ; Town ; Settlement Type\n1 500 ; KENT ; Dover\u00a0; Minor City\n"
             "20.0;essex; Æscburh ;Village\n", ()),
            ("```csv\n" + clean + "```\n", ()),
            ("| name | county | type | garrison |\n|---|---|---|--:|\n| Dover | Kent | minor-city | 1,500 |\n"
             "| Æscburh | Essex | village | 20 |\n", ()),
            (clean.encode("cp1252"), ("--encoding", "Windows-1252")),
            (clean.encode("utf-16"), ("--encoding", "UTF-16")),
        ]:
            with self.subTest(variant=variant):
                self.run_cli("import", CAMPAIGN, self.write_file("t.csv", variant), *options)
                columns = "name", "county", "realm", "type", "castle", "garrison"
                self.assertEqual(self.read_rows("settlements", *columns),
                                 [("Dover", "Kent", "Wessex", "minor-city", "4", "1500"),
                                  ("Æscburh", "Essex", "Danes", "village", "0", "20")])
                self.run_cli("undo", CAMPAIGN)

    def test_money_as_spreadsheet_formats_it(self):
        self.import_table("realms",
                          'name,treasury\nWessex,"£1,500.00"\nDanes, - \nMercia,(200 €)\nKent,3.0E+03\n')
        self.assertEqual(self.read_rows("realms", "treasury"), [("1500",), ("0",), ("-200",), ("3000",)])
        self.assert_table_rejected("realms", "name,treasury\nWessex,£1.5055\n", "“£1.5055”")

    def test_dashes_and_approximate_terms(self):
        self.import_table("counties", "name,realm,terrain\nKent,—,Hill\nEssex,Danes,Forests\n",
                          "--add-missing")
        self.assertEqual(self.read_rows("counties", "realm", "terrain"), [("", "hills"), ("Danes", "forest")])
        self.assertIn("“capital-city”",
                      self.import_table("settlements", "name,type,castle\nDover,Capital,-\n"))
        self.assertEqual(self.read_rows("settlements", "type", "castle"), [("capital-city", "0")])
        self.assertIn("“Minor”", self.import_table("settlements", "name,type\nDover,Minor\n"))
        self.assertEqual(self.read_rows("settlements", "type"), [("capital-city",)])

    def test_neighbours_by_name(self):
        self.assertEqual(self.import_table("counties", 'Shire,Borders\nKent,"Essex, Surrey"\nSurrey,Kent\n'),
                         "")
        self.assertEqual(self.read_rows("neighbours", "county", "other"),
                         [("Kent", "Essex"), ("Kent", "Surrey")])
        self.assert_table_rejected("counties", "name,neighbours\nKent,Essex; Sussex\n", "row 2", "“Sussex”")

    def test_import_dialog_accepts_house_rules(self):
        self.write_file("ours.xml", '<?xml version="1.0"?><!-- <ours> -->'
                                    '<ruleset><levy men-per-county="80"/></ruleset>')
        self.assertIn(": 50 → 80", self.assert_succeeds("import", CAMPAIGN, "ours.xml").stderr)
        self.assertEqual(self.read_rows("realms", "levy"), [("80",), ("80",)])
        self.assertEqual(self.run_cli("import", CAMPAIGN, "ours.xml"), "Nothing is changed.\n")
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.read_rows("realms", "levy"), [("50",), ("50",)])

    def test_encoding_is_never_guessed(self):
        self.assert_table_rejected("realms", "name\nMercia\nÆlla\n".encode("cp1252"), "line 3", "--encoding")
        self.assert_table_rejected("realms", "name\nMercia\n".encode("utf-16"), "--encoding")
        self.assert_fails("import", CAMPAIGN, "bad.csv", "--encoding", "runes", expected_text="“runes”")

    def test_ambiguous_table_kind_must_be_specified(self):
        self.assert_fails("import", CAMPAIGN, self.write_file("t.csv", "name,realm\nSussex,Wessex\n"),
                          expected_text="--as")
        self.write_file("My Counties.csv", "name,realm\nSussex,Wessex\n")
        self.assertEqual(self.run_cli("import", CAMPAIGN, "My Counties.csv"), "Counties: 1 added\n")
        self.assertEqual(self.run_cli("import", CAMPAIGN,
                                      self.write_file("t.csv", "Shire,Owner\nSurrey,Wessex\n")),
                         "Counties: 1 added\n")

    def test_skipped_data_is_reported(self):
        warnings = self.import_table("realms", "name,motto,levy\nMercia,Out of the marches,900\n")
        for part in "“motto”", "Out of the marches", "“levy”":
            self.assertIn(part, warnings)

    def test_formula_text_is_escaped_and_round_trips(self):
        names = ["=1+1", "+Cross", "-Less", "@Home", "'=quoted", "'Tis", 'The "Red"; and, more']
        cells = ["=1+1", "+Cross", "-Less", "@Home", "''=quoted", "'Tis", '"The ""Red""; and, more"']
        self.import_table("realms", "name,treasury,notes\n"
                          + "".join(f'{cell},-5,"=A1\nB"\n' for cell in cells))
        listed = self.read_rows("realms", "name", "treasury", "notes")[2:]
        self.assertEqual(listed, [("'" * (i < 5) + name, "-5", "'=A1\nB") for i, name in enumerate(names)])
        self.run_cli("new", "copy.banneret")
        self.run_cli("import", "copy.banneret",
                     self.write_file("t.csv", self.run_cli("list", CAMPAIGN, "realms")))
        self.assertEqual(self.read_rows("realms", "name", "treasury", "notes", campaign="copy.banneret")[2:],
                         listed)
        self.assertIn('name="=1+1"', self.run_cli("export", "copy.banneret"))

    def test_table_errors_report_location_and_value(self):
        for kind, content, *expected_text in [
            ("armies", "Army,Men\nA,5\n\nB,-3\n", "row 4", "“Men”", "“-3”"),
            ("armies", "name,men\r\nA,5\r\nB,1.500\r\n", "row 3", "“1.500”"),
            ("armies", "name,men\nA,1,500\n", "row 2", "“500”", "quotation marks"),
            ("armies", "name,kind,men\nA,foot,5\nB,foot,5\n,,10\n", "row 4", "name is missing"),
            ("armies", "name,county,men\nA,Kent,5\nA,Essex,5\n", "row 3", "row 2", "“Essex”"),
            ("characters", "name,heir\nAlfred,Edgar\n", "row 2", "“heir”", "“Edgar”"),
            ("counties", "name,realm\nSussex,Wesex\n", "row 2", "“Wesex”", "--add-missing"),
            ("realms", "name,treasury\n,5\n", "row 2", "name is missing"),
            ("realms", "name\nMercia\nMERCIA\n", "row 3", "row 2"),
            ("realms", 'name,treasury\n"Mercia,5\nKent,6\n', "row 2", "never closed"),
            ("realms", 'name,treasury\n"Mercia,5\n"Kent",6\n', "row 2", "quotation mark"),
            ("realms", "name,gold,money\nMercia,1,2\n", "“gold”", "“money”"),
            ("realms", "treasury\n5\n", "“name”"),
            ("realms", "\n,,\n", "empty"),
            ("realms", "name" + ",x" * 300, "256 columns"),
            ("realms", "name\n" + "x\n" * 200_001, "200,000 rows"),
            ("realms", b"PK\x03\x04", "as CSV"),
        ]:
            with self.subTest(content=content[:60]):
                self.assert_table_rejected(kind, content, *expected_text)


class Records(SmallWorld):
    def test_update_by_name_or_id(self):
        self.import_table("realms", "name,treasury\nwessex,7\nMercia,\n")
        self.assertIn("“Danes”", self.import_table("realms", "id,name\n#2,Jorvik\n"))
        self.assertEqual(self.read_rows("realms", "name", "treasury"),
                         [("Wessex", "7"), ("Jorvik", "500"), ("Mercia", "0")])

    def test_import_file_ids(self):
        for _ in range(2):
            self.import_table("counties",
                              "id,name,realm\n,Surrey,\n3,Halton,Wessex\n9,Halton,Danes\n70,Kent,Danes\n")
            self.assertEqual(self.read_rows("counties", "id", "name", "realm"), [
                ("1", "Kent", "Danes"), ("2", "Essex", "Danes"), ("3", "Halton", "Wessex"),
                ("9", "Halton", "Danes"), ("10", "Surrey", "")])
        self.assert_table_rejected("counties", "name,realm\nHalton,Danes\n", "“Halton”", "“id”")
        self.import_table("settlements", "name,county\nRuncorn,#9\n")
        self.assertEqual(self.read_rows("settlements", "county", "realm"), [("#9", "Danes")])

    def test_duplicate_names_are_matched_by_location(self):
        self.import_table("settlements", "name,county,garrison\nNewton,Kent,1\nNewton,Essex,2\n")
        self.import_table("settlements", "name,county,garrison\nNewton,Essex,3\n")
        self.assertEqual(self.read_rows("settlements", "county", "garrison"), [("Kent", "1"), ("Essex", "3")])

    def test_type_change_preserves_explicit_castle_level(self):
        self.import_table("settlements", "name,type\nDover,minor-settlement\n")
        self.import_table("settlements", "name,type,castle\nDover,capital-city,2\n")
        self.assertEqual(self.read_rows("settlements", "castle", "garrison"), [("2", "1000")])

    def test_heir_references_later_row(self):
        self.import_table("characters", "name,heir\nAlfred,Edward\nEdward,\n")
        self.assertEqual(self.read_rows("characters", "name", "heir"), [("Alfred", "Edward"), ("Edward", "")])

    def test_missing_realms_and_counties_are_added_if_asked(self):
        self.assertIn("“Mercia”", self.import_table("settlements",
                                                    "name,county,realm\nTamworth,Stafford,Mercia\n",
                                                    "--add-missing"))
        self.assertEqual(self.read_rows("settlements", "county", "realm"), [("Stafford", "Mercia")])

    def test_stale_list_does_not_revert_later_changes(self):
        self.import_table("characters", "name,status\nAlfred,dead\n")
        self.assertIn("“status”", self.import_table("characters", "name,status,level\nAlfred,free,3\n"))
        self.assertEqual(self.read_rows("characters", "status", "level"), [("dead", "3")])

    def test_pairs(self):
        self.import_table("relations", "Realm,Other realm,Stance\nWessex,Danes,At war\n")
        self.import_table("neighbours", "County,Neighbour,Sea crossing\nEssex,Kent,yes\n")
        self.assertEqual(self.read_rows("relations", "stance"), [("war",)])
        self.assertEqual(self.read_rows("neighbours", "county", "other", "by-sea"),
                         [("Kent", "Essex", "true")])


class Armies(SmallWorld):
    def list_troops(self, *columns):
        self.run_cli("check", CAMPAIGN)
        return [row[1:] for row in self.read_rows("armies", "name", *columns) if row[0] == "Fyrd"]

    def test_rows_replace_contingents_without_payment(self):
        self.import_table("armies", "name,kind,men,source\nFyrd,foot,50,levy\nFyrd,artillery,20,\n")
        self.assertEqual(self.list_troops("kind", "men", "source"),
                         [("foot", "50", "levy"), ("artillery", "20", "hired")])
        self.assertEqual(self.read_rows("realms", "treasury")[0], ("1000",))

    def test_table_without_men_column_preserves_men(self):
        self.import_table("armies", "name,county\nFyrd,Essex\n")
        self.import_table("armies", "name,kind,men\nFyrd,,\n")
        self.assertEqual(self.list_troops("county", "men"), [("Essex", "3000"), ("Essex", "400")])

    def test_no_men(self):
        self.import_table("armies", "name,men\nFyrd,0\n")
        self.assertEqual(self.list_troops("kind", "men"), [("", "0")])

    def test_merged_cells_and_default_troops(self):
        self.import_table("armies", "Army,Owner,Type,Strength\nFyrd,Wessex,Cavalry,30\n,,Ogres,4\n")
        self.assertEqual(self.list_troops("kind", "men", "contingent"),
                         [("mounted", "30", ""), ("strong-monster", "4", "Ogres")])

    def test_import_column_per_unit_kind(self):
        self.write_file("t.csv", 'Name,Infantry,Archers,Cavalry,Artillery,Strength\n'
                                 'Fyrd,"1,500",3.0E+02,-,20,1820\nMycel Hæþen Here,,,,,900\n')
        self.run_cli("import", CAMPAIGN, "t.csv")
        self.assertEqual(self.read_rows("armies", "kind", "men", "contingent"),
                         [("foot", "1500", "Infantry"), ("foot", "300", "Archers"),
                          ("artillery", "20", ""), ("foot", "900", "")])
        self.assertEqual(self.run_cli("import", CAMPAIGN, "t.csv"), "Nothing is changed.\n")
        self.run_cli("check", CAMPAIGN)
        self.assert_table_rejected("armies", "name,men,Cavalry\nFyrd,900,100\n", "row 2", "“900”", "sum")
        self.assert_table_rejected("armies", "name,Foot,Cavalry\nFyrd,9,few\n", "row 2", "“Cavalry”", "“few”")

    def test_unknown_troops_between_known_ones(self):
        warnings = self.import_table("armies", "name,Foot,Huscarls,Horse,Pay\nFyrd,90,20,5,700\n")
        self.assertRegex(warnings, "(?s)“Pay”.*left out.*“Huscarls” is mapped to “elite-foot”")
        self.assertEqual(sorted(self.list_troops("men")), [("20",), ("5",), ("90",)])

    def test_dry_run(self):
        self.write_file("t.csv", "Army,Men\nRaiders,5\n")
        before = self.read_files()
        self.assertIn("Armies: 1 added", self.run_cli("import", CAMPAIGN, "t.csv", "--dry-run"))
        self.assertTrue(self.read_files() == before)

    def test_invalid_image_is_not_detected_as_table(self):
        self.assert_fails("import", CAMPAIGN, self.write_file("map.PNG", "Dear diary"),
                          expected_text="not a PNG")

    def test_imported_commander_is_linked_to_army(self):
        self.import_table("characters", "name,realm,rank\nAlfred,Wessex,king\n")
        self.run_cli("import", CAMPAIGN, self.write_file("t.csv", "Army,Commander,Men\nFyrd,Alfred,5\n"
                                                                  "Mycel Hæþen Here,Ubba,6\n"))
        self.assertEqual(self.read_rows("characters", "name", "realm", "rank", "army"),
                         [("Alfred", "Wessex", "king", "Fyrd"), ("Ubba", "Danes", "", "Mycel Hæþen Here")])

    def test_settlement_name_resolves_to_county(self):
        self.import_table("settlements", "name,county\nMaldon,Essex\n")
        self.assertIn("“Maldon”",
                      self.import_table("armies", "Army,Location\nFyrd,Maldon\n", "--add-missing"))
        self.assertEqual(self.list_troops("county"), [("Essex",), ("Essex",)])

    def test_siege_list_is_not_detected_as_garrisons(self):
        self.assert_fails("import", CAMPAIGN,
                          self.write_file("t.csv", "Settlement,Army,Months\nDover,Fyrd,4\n"),
                          expected_text="Sieges page")

    def test_another_realm_lends_men(self):
        warnings = self.import_table("armies", "name,realm,men\nFyrd,Wessex,3000\nFyrd,Danes,70\n")
        self.assertIn("lent by Danes", warnings)
        self.assertEqual(self.list_troops("realm", "owner", "men"),
                         [("Wessex", "Wessex", "3000"), ("Wessex", "Danes", "70")])


if __name__ == "__main__":
    unittest.main()
