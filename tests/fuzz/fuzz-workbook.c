/* Fuzzes the import of .xlsx and .ods workbooks. An input is a zip file or a list of its parts,
 * which are zipped here so that mutations reach the XML. Each part is a path, a newline, the
 * content and a form feed. */
#include "fuzz/fuzz.h"

#include <string.h>
#include <zip.h>

static BnCampaign *campaign;

static const char XLSX_PARTS[] =
    "_rels/.rels\n<Relationships><Relationship Type='/officeDocument' Target='xl/book.xml'/>"
    "</Relationships>\f"
    "xl/_rels/book.xml.rels\n<Relationships><Relationship Id='a' Type='/worksheet' Target='a.xml'/>"
    "<Relationship Type='/styles' Target='styles.xml'/>"
    "<Relationship Type='/sharedStrings' Target='strings.xml'/></Relationships>\f"
    "xl/book.xml\n<workbook><fileVersion appName='Calc'/><workbookPr date1904='0'/><sheets>"
    "<sheet name='Realms' id='a'/><sheet name='Old' state='hidden' id='a'/></sheets></workbook>\f"
    "xl/styles.xml\n<styleSheet><numFmt numFmtId='164' formatCode='d mmm'/><cellXfs>"
    "<xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>\f"
    "xl/strings.xml\n<sst><si><t>Name</t></si><si><r><t>Treasury</t></r></si><si><t>Notes</t></si>"
    "<si><t>Tor_x0076_ane</t><rPh><t>x</t></rPh></si></sst>\f"
    "xl/a.xml\n<worksheet><row r='1'><c t='s'><v>0</v></c><c t='s'><v>1</v></c>"
    "<c t='s'><v>2</v></c></row><row><c t='s'><v>3</v></c><c r='B2'><f>1</f><v>15</v></c>"
    "<c s='1'><v>-900</v></c><c t='e'><v>#N/A</v></c></row><row><c t='inlineStr'><is><t>Quillon</t>"
    "</is></c></row><mergeCell ref='C2:C3'/></worksheet>";

static const char ODS_PARTS[] =
    "content.xml\n<document><style name='h'><table-properties display='false'/></style>"
    "<spreadsheet><table name='Realms'><table-row><table-cell><p>Name</p></table-cell>"
    "<table-cell><p>Treasury</p></table-cell><table-cell><p>Notes</p></table-cell></table-row>"
    "<table-row number-rows-repeated='2'><table-cell number-columns-repeated='9'/></table-row>"
    "<table-row><table-cell><annotation><p>x</p></annotation><p>Tor<s c='2'/>vane</p></table-cell>"
    "<table-cell value-type='float' value='15'/><table-cell value-type='date' "
    "date-value='0878-05-12' number-rows-spanned='2'/></table-row><table-row><table-cell "
    "formula='1'>"
    "<p>Quillon</p></table-cell><table-cell/><covered-table-cell/></table-row></table>"
    "<table name='Old' style-name='h'/></spreadsheet></document>";

static GBytes *zip_parts(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "\f", 64);
    zip_source_t *buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t *zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);

    zip_source_keep(buffer);
    zip_dir_add(zip, "xl", 0);
    for (char **part = parts; *part; part++) {
        char *content = strchr(*part, '\n');
        if (!content)
            continue;
        *content++ = '\0';
        zip_source_t *source = zip_source_buffer(zip, content, strlen(content), 0);
        if (zip_file_add(zip, *part, source, 0) < 0)
            zip_source_free(source);
    }
    g_assert_cmpint(zip_close(zip), ==, 0);

    zip_stat_t status;
    zip_source_stat(buffer, &status);
    char *data = g_malloc0(status.size + 1);
    zip_source_open(buffer);
    zip_source_read(buffer, data, status.size);
    zip_source_close(buffer);
    zip_source_free(buffer);
    return g_bytes_new_take(data, status.size);
}

void fuzz_init_target(GPtrArray *seeds)
{
    campaign = fuzz_create_empty_campaign();
    fuzz_add_seed(seeds, XLSX_PARTS);
    fuzz_add_seed(seeds, ODS_PARTS);
}

void fuzz_process_input(GBytes *input)
{
    g_autoptr(GBytes) workbook = g_str_has_prefix(fuzz_get_text(input), "PK")
                                     ? g_bytes_ref(input)
                                     : zip_parts(fuzz_get_text(input));

    fuzz_import_input(campaign, workbook);
}
