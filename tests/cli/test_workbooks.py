"""Imports and exports of workbooks. LibreOffice 7.4 saved the files in tests/exchange/workbooks."""

import datetime
import os
import struct
import subprocess
import unittest
import zipfile

from cli import german
from cli.program import CAMPAIGN, CLI, ROOT, CliTest
from cli.workbook_files import build_ods, build_ods_row, build_xlsx, build_zip

FIXTURES = ROOT / "tests/exchange/workbooks"
DATE_STYLES = ('<numFmts><numFmt numFmtId="164" formatCode="[$-409]d\\ mmm\\ yyyy"/>'
               '<numFmt numFmtId="165" formatCode="[Red]#,##0&quot; gold&quot;"/></numFmts>'
               '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>'
               '<xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>')


class WorkbookTest(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--seed", 7)

    def import_workbook(self, content, *options):
        """Returns the notes."""
        return self.assert_succeeds("import", CAMPAIGN, self.write_file("book", content), *options).stderr

    def assert_refused(self, content, *expected_parts, options=()):
        self.assert_fails("import", CAMPAIGN, self.write_file("book", content), *options,
                          expected_text=expected_parts)


class Archives(WorkbookTest):
    def test_entry_names_with_backslashes(self):
        with zipfile.ZipFile(FIXTURES / "campaign.xlsx") as archive:
            parts = {name.replace("/", "\\"): archive.read(name) for name in archive.namelist()}
        self.import_workbook(build_zip(parts), "--sheet", "Realms")
        self.assertEqual(self.read_rows("realms", "name", "treasury"),
                         [("Torvane", "1500"), ("Quillon", "500")])


class LibreOfficeFiles(WorkbookTest):
    def assert_fixture_imports(self, name):
        notes = self.import_workbook((FIXTURES / name).read_bytes())
        self.assertEqual(self.read_rows("realms", "name", "treasury", "notes"),
                         [("Torvane", "1500", "Old & proud\nTwo  spaces"), ("Quillon", "500", "'=1+1")])
        self.assertEqual(self.read_rows("counties", "name", "realm", "terrain"),
                         [("Ashmere", "Torvane", "forest"), ("Brackwold", "Quillon", "marsh")])
        self.assertEqual(self.read_rows("armies", "name", "realm", "county", "kind", "men"), [
            ("Grey Host", "Torvane", "Ashmere", "foot", "3300"),
            ("Grey Host", "Torvane", "Ashmere", "mounted", "400"),
            ("Red Host", "Quillon", "Brackwold", "foot", "700")])
        self.assertEqual(self.read_rows("settlements", "name", "castle", "garrison", "ruined"),
                         [("Ashford", "2", "2", "false"), ("Blackwall", "0", "0", "true")])
        # The dates that LibreOffice displays, which are Julian before 1582.
        self.assertEqual(self.read_rows("reminders", "date"),
                         [("4 March 1905",), ("29 February 1492",), ("8 May 878",)])
        for expected in "hidden: “Old realms”", "empty: “Blank”", "rows are: “Read me”":
            self.assertIn(expected, notes)
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.read_rows("realms") + self.read_rows("reminders"), [])

    def test_xlsx(self):
        self.run_cli("calendar", CAMPAIGN, "gregorian")
        self.assert_fixture_imports("campaign.xlsx")

    def test_ods(self):
        self.run_cli("calendar", CAMPAIGN, "gregorian")
        self.assert_fixture_imports("campaign.ods")

    def test_sheet_option_selects_even_hidden_sheet(self):
        content = (FIXTURES / "campaign.ods").read_bytes()
        self.assert_refused(content, "no sheet “Fleets”", "“Counties & lands”", options=["--sheet", "Fleets"])
        self.assert_refused(content, "--sheet", options=["--as", "realms"])
        self.import_workbook(content, "--sheet", "old realms", "--as", "realms")
        self.assertEqual(self.read_rows("realms", "name", "treasury"), [("Torvane", "9")])


class CellValues(WorkbookTest):
    def test_strings_and_numbers(self):
        strings = ("<si><r><t>Tor</t></r><r><rPr><b/></rPr><t>vane</t></r><rPh><t>phonetic</t></rPh></si>"
                   "<si><t/></si><si><t>a_x000A_b_x005F_x0041_</t></si>")
        self.import_workbook(build_xlsx({"Realms": [
            ["Name", "Unused", "Treasury", "Notes"],
            ['<c t="s"><v>0</v></c>', '<c r="C2" s="3"><v>1499.9999999999998</v></c>',
             '<c t="s"><v>2</v></c>'],
            ['<c t="str"><f>A1</f><v>Quillon</v></c>', '<c t="e"><v>#REF!</v></c>', "<c><v>1.2E+3</v></c>",
             '<c t="str"><f>""</f><v></v></c>'],
        ]}, strings, DATE_STYLES))
        self.assertEqual(self.read_rows("realms", "name", "treasury", "notes"),
                         [("Torvane", "1500", "a\nb_x0041_"), ("Quillon", "1200", "")])

    def test_only_value_of_cell_is_read(self):
        self.import_workbook(build_xlsx({"Realms": [
            ["Name", "Treasury", "Notes"],
            ['<c t="inlineStr"><v>1</v><is><t>Torvane</t></is></c>',
             "<c><v>15</v><extLst><ext><v>99</v></ext></extLst></c>", '<c t="s"><v> 0 </v></c>'],
        ]}, "<si><t>Old</t></si>"))
        self.assertEqual(self.read_rows("realms", "name", "treasury", "notes"), [("Torvane", "15", "Old")])

    def test_date_systems(self):
        negative_serial = (datetime.date(878, 5, 12) - datetime.date(1899, 12, 30)).days
        for properties, cell, expected in [
            ("", '<c s="1"><v>59</v></c>', "28 February 1900"),
            ("", '<c s="2"><v>61.75</v></c>', "1 March 1900"),
            ("", f'<c s="1"><v>{negative_serial}</v></c>', "12 May 878"),
            ("", '<c t="d"><v>1905-03-04T10:00:00</v></c>', "4 March 1905"),
            ('<workbookPr date1904="1"/>', '<c s="1"><v>1</v></c>', "2 January 1904"),
        ]:
            with self.subTest(cell=cell):
                self.import_workbook(build_xlsx({"Reminders": [["Name", "Date"], ["Fair", cell]]},
                                                styles=DATE_STYLES, properties=properties))
                self.assertEqual(self.read_rows("reminders", "date"), [(expected,)])

    def test_unusable_cell_is_reported_and_earlier_sheets_are_rolled_back(self):
        for cell, after_rows, expected in [
            ('<c t="e"><f>X1</f><v>#REF!</v></c>', "", "“#REF!”"),
            ("<c><f>1+1</f><v/></c>", "", "no stored result"),
            ("<c/>", '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>', "“500” is merged"),
        ]:
            with self.subTest(cell=cell):
                self.assert_refused(build_xlsx({
                    "Realms": [["Name", "Treasury"], ["Torvane", 1]],
                    "Armies": [["Name", "Realm", "Men"], ["Grey", "Torvane", 500], ["Red", "Torvane", cell]],
                }, after_rows=after_rows), "sheet “Armies”, cell C3", expected)

    def test_ods_repeats_keep_row_numbers(self):
        padding = '<table:table-cell table:number-columns-repeated="16000"/>'
        error = ('<table:table-cell table:formula="of:=1/0" office:value-type="string">'
                 "<text:p>#DIV/0!</text:p></table:table-cell>")
        rows = [build_ods_row(["Name", "Treasury", padding]), build_ods_row([padding], 1_000_000)]
        self.assert_refused(build_ods({"Realms": rows + [build_ods_row(["Torvane", error])]}),
                            "cell B1000002", "#DIV/0!")
        self.import_workbook(build_ods({"Realms": rows + [build_ods_row(["Torvane", 7])]}))
        self.assertEqual(self.read_rows("realms", "name", "treasury"), [("Torvane", "7")])

    def test_column_and_value_options_apply_to_every_sheet(self):
        self.import_workbook(build_xlsx({
            "Counties": [["Name", "Realm", "Terrain"], ["Ashmere", "Torvane", "Squelch"]],
            "Realms": [["Name", "Hoard size"], ["Torvane", 12]],
        }), "--column", "Hoard size=treasury", "--value", "Squelch=marsh", "--match-by", "name")
        self.assertEqual(self.read_rows("realms", "treasury") + self.read_rows("counties", "terrain"),
                         [("12",), ("marsh",)])

    def test_malformed_options_are_usage_errors(self):
        self.write_file("realms.csv", "name,treasury\nTorvane,1\n")
        for option in "--column", "--value", "--match-by", "--sheet":
            self.assert_fails("import", CAMPAIGN, "realms.csv", option, "x", expected_text=option, status=2)


class BadFiles(WorkbookTest):
    def test_errors_report_cause(self):
        valid = build_xlsx({"Realms": [["Name", "Treasury"], ["Torvane", 1]]})
        self.assert_refused(valid[:-40], "damaged or incomplete")
        self.assert_refused(build_zip({"META-INF/manifest.xml": "<a><encryption-data/></a>"}), "password")
        self.assert_refused(build_zip({"map.shp": "x"}), "Unpack")
        self.assert_refused(build_zip({"content.xml": "<a><b></a>"}), "content.xml")
        self.assert_refused(build_zip({"content.xml": "<!DOCTYPE a [<!ENTITY e 'x'>]><a/>"}), "DOCTYPE")
        self.assert_refused(build_zip({"content.xml": "<a>" * 200}), "nested")
        self.assert_refused(build_xlsx({"A": [["Hello"]], "B": [["World"]]}), "No sheet", "“A”, “B”")

    def test_limits(self):
        header = build_ods_row(["Name", "Treasury"])
        self.assert_refused(build_ods({"Realms": [header, build_ods_row(["x", 1], 10**9)]}), "200,000 rows")
        wide_row = build_ods_row(["x"] * 250, 100_000)
        self.assert_refused(build_ods({"Realms": [header, wide_row]}), "20,000,000 cells")

    def test_unpacked_size_is_checked(self):
        for stated_size, expected in (2**31, "1024 MiB"), (10, "content.xml"):
            content = bytearray(build_zip({"content.xml": f"<a>{' ' * 9000}</a>"}))
            struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, stated_size)
            self.assert_refused(bytes(content), expected)


class Export(CliTest):
    def read_xml(self, name):
        with zipfile.ZipFile(self.directory / name) as archive:
            return "".join(archive.read(part).decode() for part in archive.namelist() if "sheet" in part)

    def test_sample_imports_back_with_no_change(self):
        self.run_cli("new", CAMPAIGN, "--sample")
        self.run_cli("export", CAMPAIGN, "--workbook", "all.xlsx")
        self.assertEqual(self.run_cli("import", CAMPAIGN, "all.xlsx"), "Nothing is changed.\n")
        self.run_cli("new", "copy.banneret")
        self.run_cli("import", "copy.banneret", "all.xlsx")
        columns = "name", "realm", "county", "kind", "men"
        self.assertEqual(self.read_rows("armies", *columns, campaign="copy.banneret"),
                         self.read_rows("armies", *columns))

    def test_user_text_is_escaped(self):
        self.run_cli("new", CAMPAIGN)
        self.import_table("realms", 'name,treasury,notes\n=1+1,-5,"<b>_x0041_\n& ""x"""\n007,0,\'\'=2\n')
        self.run_cli("export", CAMPAIGN, "--workbook", "all.xlsx")
        xml = self.read_xml("all.xlsx")
        self.assertNotIn("<f>", xml)
        for expected in "<t>=1+1</t>", "<t>007</t>", "<v>-5</v>":
            self.assertIn(expected, xml)
        self.run_cli("new", "copy.banneret")
        self.run_cli("import", "copy.banneret", "all.xlsx")
        self.assertEqual(self.read_rows("realms", campaign="copy.banneret"), self.read_rows("realms"))

    def test_viewer_gets_no_secrets(self):
        self.create_small_world()
        self.import_table("realms", "name,gm-notes\nWessex,The king is ill\n")
        self.run_cli("export", CAMPAIGN, "--workbook", "gm.xlsx")
        self.run_cli("export", CAMPAIGN, "--workbook", "danes.xlsx", "--for", "Danes")
        self.assertIn("The king is ill", self.read_xml("gm.xlsx"))
        self.assertNotIn("The king is ill", self.read_xml("danes.xlsx"))
        self.assertIn("Mycel", self.read_xml("danes.xlsx"))

    def test_locale_does_not_change_numbers(self):
        self.run_cli("new", CAMPAIGN)
        self.run_cli("export", CAMPAIGN, "--workbook", "plain.xlsx")
        subprocess.run([CLI, "export", CAMPAIGN, "--workbook", "german.xlsx"], cwd=self.directory, check=True,
                       env=os.environ | german.build_environment())
        self.assertEqual(self.read_xml("german.xlsx"), self.read_xml("plain.xlsx"))

    def test_campaign_is_not_overwritten(self):
        self.run_cli("new", CAMPAIGN)
        self.assert_fails("export", CAMPAIGN, "--workbook", CAMPAIGN, expected_text=".xlsx", status=2)


if __name__ == "__main__":
    unittest.main()
