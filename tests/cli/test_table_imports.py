"""Tables as GMs write them: foreign ids, unknown words, other shapes and Azgaar's exports."""

import csv
import io
import unittest

from cli.program import CAMPAIGN, CliTest


class ImportTest(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--seed", 7)
        self.import_table("realms", "name\nArden\nBryn\nCorve\n")
        self.import_table("counties", "name,realm\nElm,Arden\nFen,Bryn\nGarth,Corve\n")

    def import_file(self, content, *options, name="t.csv"):
        """Imports `content` as the file `name`, and returns the notes."""
        return self.assert_succeeds("import", CAMPAIGN, self.write_file(name, content), *options).stderr

    def assert_refused(self, content, expected_text, *options, name="t.csv"):
        self.assert_fails("import", CAMPAIGN, self.write_file(name, content), *options,
                          expected_text=expected_text)

    def assert_rows(self, kind, columns, expected):
        self.assertEqual([",".join(row) for row in self.read_rows(kind, *columns.split())], expected)

    def assert_unchanged_by(self, content, *options, name="t.csv"):
        self.assertEqual(self.run_cli("import", CAMPAIGN, self.write_file(name, content), *options),
                         "Nothing is changed.\n")


class Identity(ImportTest):
    def test_foreign_ids_match_by_name(self):
        self.import_file("id,name,treasury\n3,Arden,100\n1,Bryn,200\n2,Dale,300\n")
        self.assert_rows("realms", "name treasury", ["Arden,100", "Bryn,200", "Corve,0", "Dale,300"])
        self.assert_rows("counties", "realm", ["Arden", "Bryn", "Corve"])

    def test_text_ids_match_by_name(self):
        self.import_file("id,name,treasury\nBR,Bryn,5\n1,Dale,6\n")
        self.assert_rows("realms", "name treasury", ["Arden,0", "Bryn,5", "Corve,0", "Dale,6"])

    def test_ambiguous_ids_require_match_by(self):
        table = "id,name,terrain\n1,Holt,hills\n2,Ings,forest\n"
        self.assert_refused(table, ("row 2", "“Elm”", "--match-by"))
        self.import_file(table, "--match-by", "name")
        self.assert_rows("counties", "name", ["Elm", "Fen", "Garth", "Holt", "Ings"])
        self.run_cli("undo", CAMPAIGN)
        self.import_file(table, "--match-by", "id")
        self.assert_rows("counties", "name", ["Holt", "Ings", "Garth"])

    def test_edited_list_renames_by_id(self):
        listed = self.run_cli("list", CAMPAIGN, "counties")
        header, first_row = listed.splitlines()[:2]
        for table, expected in [
            (listed.replace("Elm", "Oak"), ["Oak", "Fen", "Garth"]),
            (listed.replace("Elm", "A").replace("Fen", "B").replace("Garth", "C"), ["A", "B", "C"]),
            (listed.replace("Elm", "@").replace("Fen", "Elm").replace("@", "Fen"), ["Fen", "Elm", "Garth"]),
            (f"{header}\n{first_row}\n".replace("Elm", "Oak").replace("plains", "hills"),
             ["Oak", "Fen", "Garth"]),
            ("id,name,terrain\n1,Oak,hills\n2,Fen,\n3,Garth,\n", ["Oak", "Fen", "Garth"]),
        ]:
            with self.subTest(table=table):
                self.import_file(table)
                self.assert_rows("counties", "name", expected)
                self.run_cli("undo", CAMPAIGN)

    def test_another_campaigns_list_requires_match_by(self):
        self.run_cli("new", "other.banneret", "--sample")
        self.assert_refused(self.run_cli("list", "other.banneret", "realms"), "--match-by")

    def test_bare_number_is_not_parsed_as_link(self):
        self.assert_refused("county,realm\nElm,2\n", ("“2”", "--match-by"))
        self.import_file("county,realm\nElm,#2\n")
        self.assert_rows("counties", "realm", ["Bryn", "Bryn", "Corve"])

    def test_duplicate_name_in_other_location_is_unchanged(self):
        self.import_file("Town,County\nNewton,Elm\n")
        self.import_file("Town,County\nNewton,Fen\n")
        self.assert_rows("settlements", "county", ["Elm", "Fen"])
        self.import_file("Army,Realm,Men\nFirst,Arden,10\n")
        self.assert_refused("Army,Realm,Men\nFirst,Bryn,20\n", "--match-by")
        self.import_file("Army,Realm,Men\nFirst,Bryn,20\n", "--match-by", "id")
        self.assert_rows("armies", "realm men", ["Arden,10", "Bryn,20"])

    def test_misspelled_army_name_creates_no_duplicate(self):
        self.assert_refused("Army,Kind,Men\nHost.,foot,1\nHost,mounted,2\n", ("row 3", "“Host.”"))

    def test_settlements_share_name(self):
        header = "nation,province,name,type\n"
        town, village = "Arden,Elm,Ford,town\n", "Arden,Elm,Ford,village\n"
        self.import_file(header + town + village)
        self.assert_rows("settlements", "type", ["minor-settlement", "village"])
        self.assert_unchanged_by(header + village + town)

    def test_unknown_name_heading_changes_no_other_table(self):
        self.import_file("Seat,County,Realm,Type,Garrison\nHigh,Fen,Arden,village,5\n")
        self.assert_rows("settlements", "name realm", ["High,Arden"])
        self.assert_rows("counties", "realm", ["Arden", "Bryn", "Corve"])
        self.assert_refused("Who,Realm,Notes\nOdo,Bryn,A traitor\n", "--as")
        table = "Realm,Who,Rank,Notes\nBryn,Odo,earl,A traitor\n"
        self.assert_refused(table, "--column", name="characters.csv")
        self.import_file(table, "--column", "Who=name")
        self.assert_rows("characters", "name notes", ["Odo,A traitor"])
        self.assert_rows("realms", "notes", ["", "", ""])

    def test_empty_cell_erases_nothing_and_dash_clears(self):
        self.import_table("counties", "name,gm-notes\nElm,Mine\nFen,Mine\n")
        self.assert_unchanged_by("county,realm,gm-notes\nElm,,\nFen,?,n/a\n")
        self.import_file("county,realm,gm-notes\nElm,-,-\n")
        self.assert_rows("counties", "realm gm-notes", [",", "Bryn,Mine", "Corve,"])

    def test_empty_men_cell_preserves_contingents(self):
        self.import_table("armies", "name,kind,men,source\nHost,foot,100,levy\nHost,mounted,50,levy\n")
        self.assert_unchanged_by("Army,kind,men\nHost,foot,\n")
        self.import_file("Army,kind,men\nHost,foot,\nHost,mounted,60\n")
        self.import_file("Army,Infantry,Cavalry\nHost,110,\n")
        self.assert_rows("armies", "men source", ["110,levy", "60,levy"])

    def test_importing_player_list_changes_nothing(self):
        self.run_cli("new", "sample.banneret", "--sample")
        for kind in "realms", "counties", "settlements", "armies", "characters", "relations":
            self.write_file("t.csv", self.run_cli("list", "sample.banneret", kind, "--for", "Wessex"))
            self.assertEqual(self.run_cli("import", "sample.banneret", "t.csv"), "Nothing is changed.\n",
                             kind)

    def test_unmatched_quote_drops_no_row(self):
        self.import_table("realms", 'name\tnotes\nArden\t"Old" they say\nBryn\tpoor\nCorve\tthe "Road"\n')
        self.assert_rows("realms", "notes", ['"Old" they say', "poor", 'the "Road"'])
        for table in ('name,notes\nArden,"rich\nBryn,poor\nCorve,"small"\n',
                      'name,notes\nArden,"rich\nBryn,poor\nCorve,6"\n', 'name,notes\nArden,"\nBryn,"\n'):
            self.assert_refused(table, ("row 2", "quotation mark"), "--as", "realms")
        self.import_table("realms", 'name,notes\nArden,"Rich,\nold, and wet"\n')

    def test_no_separator_exposes_formula(self):
        self.import_table("realms", 'name,notes\nArden,"a;=1+1;b\t+2|@c\n-d; ""=e"\n')
        listed = self.run_cli("list", CAMPAIGN, "realms")
        for separator in ",;\t|":
            for row in csv.reader(io.StringIO(listed), delimiter=separator):
                for cell in row:
                    self.assertNotRegex(cell, r'^[ "]*[=+@-]')
        self.assert_unchanged_by(listed)


class Values(ImportTest):
    def test_synonyms_and_defaults(self):
        notes = self.import_file("name,terrain\nElm,Swamp\nFen,swamp\nGarth,Dense woods\nHolt,Lava\n")
        self.assert_rows("counties", "terrain", ["marsh", "marsh", "forest", "plains"])
        self.assertRegex(notes, "(?s)“Swamp” is mapped to “marsh” .2 times.*“Lava”")
        self.assert_unchanged_by("name,terrain\nElm,Lava\n")

    def test_mapping_choice_is_persisted(self):
        self.assert_refused("name,terrain\nElm,Lava\n", "“cheese”", "--value", "Lava=cheese")
        self.import_file("name,Ground\nElm,Lava\n", "--value", "Lava=desert", "--column", "Ground=terrain")
        self.import_file("name,Ground\nFen,LAVA\n")
        self.assert_rows("counties", "terrain", ["desert", "desert", "plains"])
        self.assertNotIn("Lava", self.run_cli("export", CAMPAIGN, "--for", "Arden"))

    def test_invalid_column_option_is_rejected(self):
        self.assert_refused("county,x\nElm,1\n", "“y”", "--column", "y=notes")
        self.assert_refused("county,x\nElm,1\n", "“smell”", "--column", "x=smell")

    def test_birthright_terms(self):
        self.import_file("Name,Domain,Title,Class,Level\nA,Arden,Baroness,Fighter,3\nB,Bryn,Duke,Mage,4\n"
                         "C,Bryn,,Cleric,1\nD,Bryn,,Thief,1\nE,Bryn,,Paladin,1\n")
        self.assert_rows("characters", "realm rank class", [
            "Arden,lord,warrior", "Bryn,jarl,wizard", "Bryn,,priest", "Bryn,,rogue", "Bryn,,war-priest"])
        self.import_file("Castle,Province,Domain,Level\nHigh,Elm,Arden,8\nLow,Fen,Bryn,3\n")
        self.assert_rows("settlements", "name type castle", ["High,capital-city,8", "Low,minor-settlement,3"])
        self.import_file("Army,Domain,Type,Units\nHost,Arden,Levy,3\nHost,Arden,Knights,1.5\n")
        self.assert_rows("armies", "kind men", ["foot,600", "mounted,300"])

    def test_settlement_types(self):
        self.import_file("Name,Type\nA,City\nB,Castle\nC,Town\n", name="05-settlements.csv")
        self.import_file("Name,Area,Type,Faction,Level\nD,Elm,Palace,Arden,3\nE,Elm,Tower,Bryn,1\n")
        self.assert_rows("settlements", "type castle", [
            "minor-city,4", "minor-settlement,2", "minor-settlement,2", "minor-city,3", "minor-settlement,1"])


class Shapes(ImportTest):
    def test_generate_army_per_realm(self):
        table = "nation,infantry,cavalry,location\nArden,600,100,Elm\nBryn,300,0,Fen\nBryn,5,0,Elm\n"
        self.import_file(table)
        self.assert_rows("armies", "name men", ["Army of Arden,600", "Army of Arden,100",
                                                "Army of Bryn in Fen,300", "Army of Bryn in Elm,5"])
        self.assert_unchanged_by(table)

    def test_units_and_secrets_round_trip(self):
        self.import_table("armies",
                          "name,realm,units,men-per-unit,hit-dice,secret\nA,Arden,3,50,,yes\nB,Arden,2,,4,\n")
        self.assert_rows("armies", "men units men-per-unit secret", ["150,3,50,true", "100,2,0,false"])
        self.import_table("relations", "realm,other,stance,secret\nArden,Bryn,ally,yes\nArden,Bryn,war,no\n")
        self.assert_rows("relations", "stance secret", ["war,false", "ally,true"])
        for kind in "armies", "relations":
            self.assert_unchanged_by(self.run_cli("list", CAMPAIGN, kind))
        self.assert_unchanged_by(self.run_cli("list", CAMPAIGN, "relations", "--for", "Corve"))

    def test_lists_of_vassals_and_wars(self):
        table = "Faction,Lord\nBryn,Arden\nArden,\n"
        self.import_file(table, name="vassalage.csv")
        self.import_file("nation_a,nation_b,state\nArden,Corve,active\nBryn,Corve,ended\n", name="wars.csv")
        self.assert_rows("relations", "realm other stance", ["Bryn,Arden,vassal", "Arden,Corve,war"])
        self.assert_refused("nation_a,nation_b\nArden,Corve\n", "--column")

    def test_import_relation_matrix(self):
        table = ",Arden,Bryn,Corve\nArden,x,Enemy,Suzerain\nBryn,Enemy,x,Rival\nCorve,Vassal,Rival,x\n"
        self.assert_refused(table.replace("Bryn,Enemy", "Bryn,Ally"), ("row 3", "row 2"))
        self.import_file(table)
        self.assert_rows("relations", "realm other stance", ["Arden,Bryn,war", "Arden,Corve,liege"])

    def test_neighbours(self):
        self.import_file("County;Elm;Fen;Garth\nElm;;1;0\nFen;1;;sea\n")
        self.import_file("Area,Neighbor\nElm,Garth\n")
        self.assert_rows("neighbours", "county other by-sea",
                         ["Elm,Fen,false", "Fen,Garth,true", "Elm,Garth,false"])

    def test_comments(self):
        self.import_file("# Shires.\n# id;name;terrain\n# - id: \"unique\nid;name;terrain\n1;Elm;hills\n"
                         "# Later; maybe\n#Holt;x\n")
        self.assert_rows("counties", "name terrain", ["Elm,hills", "Fen,plains", "Garth,plains"])

    def test_import_quoted_markdown_table(self):
        self.import_file("My orders:\n\n> | **Name** | Infantry | Cavalry |\n> | ---- | :-: | --- |\n"
                         "> | Host | 600 | 100 |\n\nThat is all.\n", name="post.md")
        self.assert_rows("armies", "name men", ["Host,600", "Host,100"])

    def test_file_name_determines_table_kind(self):
        self.import_file("name,motto\nDale,Hold\n", name="kingdoms.csv")
        self.import_file("key,region,title\nh,Elm,High\nm,Elm,Moss\n", name="towns.csv")
        self.assert_rows("realms", "name", ["Arden", "Bryn", "Corve", "Dale"])
        self.assert_rows("settlements", "name county", ["High,Elm", "Moss,Elm"])


class Azgaar(ImportTest):
    def test_states_provinces_and_burgs(self):
        self.import_file("Id,State,Full Name,Form,Color,Capital,Culture,Type\n"
                         "1,Dale,Duchy of Dale,Duchy,#aa5533,High,Dal,Naval,\n0,Neutrals,,,,,,\n")
        provinces = ("Id,Province,Full Name,Form,State,Color,Capital\n"
                     "1,Holt,Holt Shire,Shire,Dale,#aa6644,High\n2,Holt,Holt March,March,Bryn,#aa6644,\n")
        burgs = ("Id,Burg,Province,State,Population,Capital,Citadel,Walls\n"
                 "1,High,Holt,Dale,24000,capital,citadel,walls\n2,Moss,,Neutrals,900,,,\n")
        for table in provinces, burgs:
            self.import_file(table)
            self.assert_unchanged_by(table)
        self.assertEqual(self.read_rows("realms", "name", "colour")[3:], [("Dale", "#aa5533")])
        self.assert_rows("counties", "name realm",
                         ["Elm,Arden", "Fen,Bryn", "Garth,Corve", "Holt,Dale", "Holt,Bryn"])
        self.assert_rows("settlements", "county realm type castle",
                         ["#4,Dale,capital-city,9", ",,village,0"])

    def test_regiments_and_military(self):
        self.import_file("State,Id,Name,Infantry,Cavalry,Fleet,Total,Power\n"
                         "Arden,0,1st Fleet,0,0,2,2,9\nBryn,0,1st Fleet,0,0,1,1,9\n"
                         "Bryn,1,Guard,30,5,0,35,9\n")
        self.import_file("Id,State,Infantry,Cavalry,Artillery,Fleet,Total\n1,Arden,0,0,0,2,200\n"
                         "2,Corve,600,100,5,0,840\n")
        self.assert_rows("armies", "name kind men", [
            "1st Fleet of Arden,foot,200", "1st Fleet of Bryn,foot,100", "Guard,foot,30", "Guard,mounted,5",
            "Army of Corve,foot,600", "Army of Corve,mounted,200", "Army of Corve,artillery,40"])

    MILITARY = "Id,State,Infantry,Cavalry,Artillery,Fleet,Total\n1,Arden,600,0,0,2,800\n2,Bryn,70,0,0,0,70\n"
    REGIMENTS = "State,Id,Name,Infantry,Fleet,Total\nArden,0,Guard,600,0,600\nArden,1,Navy,0,2,2\n"

    def test_regiments_replace_military_totals(self):
        self.import_file(self.MILITARY)
        self.assert_unchanged_by(self.MILITARY)
        self.assertIn("replace the armies", self.import_file(self.REGIMENTS))
        self.assert_rows("armies", "name men", ["Army of Bryn,70", "Guard,600", "Navy,200"])
        self.assert_unchanged_by(self.MILITARY)
        self.assert_unchanged_by(self.REGIMENTS)

    def test_regiments_are_refused_over_changed_totals(self):
        self.import_file(self.MILITARY)
        self.import_table("armies", "name,kind,men\nArmy of Arden,foot,500\n")
        self.assert_refused(self.REGIMENTS, ("row 2", "“Army of Arden”", "Delete"))

    def test_army_named_like_total_is_kept(self):
        self.import_table("armies", "name,realm,kind,men\nArmy of Arden,Arden,foot,5\n")
        self.import_file(self.REGIMENTS)
        self.import_file(self.MILITARY)
        self.assert_rows("armies", "name men",
                         ["Army of Arden,5", "Guard,600", "Navy,200", "Army of Bryn,70"])


class GameData(ImportTest):
    def test_one_troop_heading_does_not_overrule_file_name(self):
        self.import_table("armies", "name,realm,kind,men\nHost,Arden,artillery,300\n")
        self.import_file("leader,army,owner,shock,siege\nOdo,Host,Arden,3,2\n", name="leaders.csv")
        self.assert_rows("armies", "kind men", ["artillery,300"])
        self.assert_rows("characters", "name army", ["Odo,Host"])

    def test_link_heading_with_id_suffix(self):
        self.import_file("name,terrain,ownerId\nHolt,hills,Bryn\n", name="counties.csv")
        self.import_file("name,terrain,owner_id\nIngs,hills,2\n", name="counties.csv")
        self.import_file("name,owner tag,kingdom\nKeld,COR,Corve\n", name="counties.csv")
        self.assert_rows("counties", "realm", ["Arden", "Bryn", "Corve", "Bryn", "", "Corve"])

    def test_shared_links_do_not_overrule_file_name(self):
        self.import_file("name,kingdom,owner\nHolt,Bryn,Bryn\n", name="counties.csv")
        self.assert_rows("counties", "name", ["Elm", "Fen", "Garth", "Holt"])

    def test_subtotals_and_footnotes(self):
        notes = self.import_file(
            "army,realm,kind,men\nRed,Arden,foot,100\nRed,Arden,mounted,20\nRed,Arden,Total,120\n"
            "Blue,Arden,foot,5\nArden total,,,125\nGrey,Bryn,foot,7\nSubtotal,,,7\nTOTAL:,,,132\n"
            "* Paid until autumn\nAll of these figures are estimates.\n")
        self.assert_rows("armies", "name men", ["Red,100", "Red,20", "Blue,5", "Grey,7"])
        self.assertEqual((notes.count("is a total"), notes.count("is a footnote")), (4, 2))

    def test_names_that_resemble_totals(self):
        self.import_file("army,men\nRed,50\nTotal Eclipse,50\nSummer Host,100\n")
        self.assert_rows("armies", "name", ["Red", "Total Eclipse", "Summer Host"])

    def test_bloc_membership(self):
        table = "bloc,nation,role\nArden,Arden,leader\nArden,Bryn,protectorate\nArden,Corve,ally\n"
        self.assert_refused(table, ("“bloc”", "--column"), name="alliances.csv")
        self.import_file(table, "--column", "bloc=other", name="alliances.csv")
        self.assert_rows("relations", "realm other stance", ["Bryn,Arden,vassal", "Corve,Arden,ally"])

    def test_no_header(self):
        table = "8,Holt,Bryn,hills\n9,Ings,Corve,marsh\n"
        options = ("--no-header", "--as", "counties", "--column", "B=name")
        self.assert_refused(table, "--no-header")
        self.assert_refused(table, "“Owner”", *options, "--column", "Owner=realm")
        self.import_file(table, *options, "--column", "c=realm", "--column", "D=terrain")
        self.assertEqual(self.read_rows("counties", "name", "realm", "terrain")[3:],
                         [("Holt", "Bryn", "hills"), ("Ings", "Corve", "marsh")])

    def test_invalid_flag_keeps_value(self):
        self.import_file("county,coastal\nElm,✓\nFen,Coastal\nGarth,yes\n")
        notes = self.import_file("county,coastal\nFen,partly\nGarth,inland\nHolt,partly\n")
        self.assertIn("Row 2: “partly”", notes)
        self.assert_rows("counties", "coastal", ["true", "true", "false", "false"])

    def test_invalid_secrecy_is_secret(self):
        self.import_file("realm,other,stance,secret\nArden,Bryn,ally,until spring\n")
        self.import_file("army,realm,men,secret\nHost,Arden,10,in the woods\n")
        self.assert_rows("relations", "secret", ["true"])
        self.assert_rows("armies", "secret", ["true"])

    def test_frequent_note_hides_no_other(self):
        rows = "".join(f"Town {index},Shire {index},Arden\n" for index in range(120))
        notes = self.import_file(f"town,county,realm\n{rows}Ford,Elm,Dale\n", "--add-missing")
        self.assertEqual(notes.count("There was no county"), 20)
        self.assertIn("no realm “Dale”", notes)


if __name__ == "__main__":
    unittest.main()
