#include "exchange/workbooks/xlsx-styles.h"

#include "exchange/workbooks/workbook.h"

#include <math.h>
#include <string.h>

/* GDate's day numbers of 1899-12-30, 1904-01-01 and 9999-12-31. */
static constexpr double EPOCH_1900 = 693594;
static constexpr double EPOCH_1904 = 695056;
static constexpr double LAST_DAY = 3652059;

typedef struct {
    GHashTable *custom_formats; /* numFmtId to BnNumberFormat */
    GByteArray *formats;
    bool in_cell_styles;
} StyleReader;

static BnNumberFormat classify_format_code(const char *code)
{
    /* Literals, escapes, padding, and bracketed colours, conditions and locales. */
    g_auto(GStrv) parts =
        g_regex_split_simple("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]|General", code, G_REGEX_CASELESS, 0);
    g_autofree char *symbols = g_strjoinv("", parts);

    if (strpbrk(symbols, "dDyY") || (strpbrk(symbols, "mM") && !strpbrk(symbols, "hHsS")))
        return BN_NUMBER_DATE;
    return strchr(symbols, '%') ? BN_NUMBER_PERCENTAGE : BN_NUMBER_PLAIN;
}

/* The built-in formats of ECMA-376 part 1, 18.8.30. */
static BnNumberFormat classify_format_id(guint id)
{
    if ((id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 ||
        (id >= 50 && id <= 58))
        return BN_NUMBER_DATE;
    return id == 9 || id == 10 ? BN_NUMBER_PERCENTAGE : BN_NUMBER_PLAIN;
}

static void start_element(void *state, const char *name, BnAttributes *attributes, GError **)
{
    constexpr guint MAX_FORMAT_COUNT = 65536;
    StyleReader *reader = state;
    guint id = bn_attributes_get_count(attributes, "numFmtId", 0);
    void *custom;

    if (g_str_equal(name, "cellXfs")) {
        reader->in_cell_styles = true;
    } else if (g_str_equal(name, "numFmt") && reader->formats->len == 0 && id < MAX_FORMAT_COUNT) {
        BnNumberFormat format =
            classify_format_code(bn_attributes_get_text(attributes, "formatCode"));
        g_hash_table_insert(reader->custom_formats, GUINT_TO_POINTER(id), GUINT_TO_POINTER(format));
    } else if (g_str_equal(name, "xf") && reader->in_cell_styles) {
        guint8 format = g_hash_table_lookup_extended(reader->custom_formats, GUINT_TO_POINTER(id),
                                                     nullptr, &custom)
                            ? (guint8)GPOINTER_TO_UINT(custom)
                            : classify_format_id(id);
        g_byte_array_append(reader->formats, &format, 1);
    }
}

static void end_element(void *state, const char *name, GError **)
{
    if (g_str_equal(name, "cellXfs"))
        ((StyleReader *)state)->in_cell_styles = false;
}

bool bn_xlsx_read_styles(BnArchive *archive, const char *path, GByteArray *formats, GError **error)
{
    static const BnPartHandler handler = {start_element, end_element, nullptr};
    g_autoptr(GHashTable) custom_formats = g_hash_table_new(nullptr, nullptr);
    StyleReader reader = {.custom_formats = custom_formats, .formats = formats};

    return bn_archive_parse_part(archive, path, &handler, &reader, error);
}

void bn_xlsx_format_value(GString *cell, double value, BnNumberFormat format,
                          BnDateSystem date_system)
{
    constexpr double HALF_SECOND = 0.5 / 86400;
    double serial = floor(value + HALF_SECOND);
    /* Excel counts a 29 February 1900, so the serials before it have a later epoch. */
    bool is_shifted = !date_system.is_libreoffice && serial > 0 && serial < 60;
    double day = serial + (date_system.epoch_1904 ? EPOCH_1904 : EPOCH_1900 + is_shifted);

    if (format == BN_NUMBER_DATE && day >= 1 && day <= LAST_DAY) {
        GDate date = {};
        g_date_set_julian(&date, (guint32)day);
        bn_workbook_format_date(cell, &date, date_system.is_libreoffice);
    } else {
        bn_workbook_format_number(cell, value, format == BN_NUMBER_PERCENTAGE);
    }
}
