#include "exchange/workbooks/ods.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

static const char CONTENT_PART[] = "content.xml";
static const char MANIFEST_PART[] = "META-INF/manifest.xml";

typedef struct {
    guint64 column_index, first_row, last_row;
} MergedRange;

typedef struct {
    BnWorkbookBuilder *builder;
    GString *style_name;       /* of the current style element */
    GHashTable *hidden_styles; /* the names of the table styles that hide a sheet */
    GArray *merged_ranges;     /* MergedRange, of the current sheet */
    guint skipped_depth;       /* the depth within an element whose content is ignored */
    bool in_spreadsheet, in_sheet;
    guint64 row_number, column_index;
    guint row_repeat_count, column_repeat_count;

    /* The current cell. */
    bool in_cell, in_paragraph, has_typed_value, has_formula, has_string_type;
    guint paragraph_count;
    GString *text;
} OdsReader;

/* Sets `cell` to the date of `value`, an ISO 8601 date with an optional time, if it is valid. */
static void read_date(GString *cell, const char *value)
{
    g_autofree char *timestamp = g_strdup_printf("%.10sT00:00:00Z", value);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(timestamp, nullptr);
    if (!time)
        return;

    GDate date = {};
    g_date_set_dmy(&date, (GDateDay)g_date_time_get_day_of_month(time),
                   (GDateMonth)g_date_time_get_month(time), (GDateYear)g_date_time_get_year(time));
    bn_workbook_format_date(cell, &date, true);
}

/* Sets `reader->text` from the value attributes. Returns false if the paragraphs are the value. */
static bool read_typed_value(OdsReader *reader, const char *type, BnAttributes *attributes)
{
    bool is_percentage = g_str_equal(type, "percentage");

    if (is_percentage || g_str_equal(type, "float") || g_str_equal(type, "currency")) {
        const char *value = bn_attributes_get_text(attributes, "value");
        if (*value)
            bn_workbook_format_number(reader->text, g_ascii_strtod(value, nullptr), is_percentage);
    } else if (g_str_equal(type, "date")) {
        read_date(reader->text, bn_attributes_get_text(attributes, "date-value"));
    } else if (g_str_equal(type, "boolean")) {
        g_string_assign(reader->text, bn_attributes_get_text(attributes, "boolean-value"));
    }
    return reader->text->len > 0;
}

static void start_cell(OdsReader *reader, BnAttributes *attributes)
{
    const char *type = bn_attributes_get_text(attributes, "value-type");
    guint row_span = bn_attributes_get_count(attributes, "number-rows-spanned", 1);

    g_string_truncate(reader->text, 0);
    reader->in_cell = true;
    reader->paragraph_count = 0;
    reader->column_repeat_count = bn_attributes_get_count(attributes, "number-columns-repeated", 1);
    reader->has_formula = *bn_attributes_get_text(attributes, "formula") != '\0';
    reader->has_string_type = g_str_equal(type, "string");
    reader->has_typed_value = read_typed_value(reader, type, attributes);
    if (row_span > 1 && reader->merged_ranges->len < BN_MAX_WORKBOOK_CELLS) {
        MergedRange range = {reader->column_index, reader->row_number,
                             reader->row_number + row_span - 1};
        g_array_append_val(reader->merged_ranges, range);
    }
}

/* The format has no error type: a formula's error is stored as its displayed text. */
static BnValueType get_value_type(const OdsReader *reader)
{
    const char *text = reader->text->str;

    if (!reader->has_formula || reader->has_typed_value)
        return BN_VALUE_TEXT;
    if (reader->paragraph_count == 0 && !reader->has_string_type)
        return BN_VALUE_UNCALCULATED;
    bool is_error =
        (*text == '#' || strchr(text, ':')) &&
        g_regex_match_simple("^(#[\\p{Lu}/0]+[!?]|#N/?[ADV]|\\p{L}+:\\s?5\\d\\d)$", text, 0, 0);
    return is_error ? BN_VALUE_ERROR : BN_VALUE_TEXT;
}

static void append_text(void *state, const char *text, gsize length, GError **error)
{
    OdsReader *reader = state;

    if (reader->in_paragraph && reader->skipped_depth == 0)
        bn_workbook_append_text(reader->text, text, length, error);
}

static void start_cell_content(OdsReader *reader, const char *name, BnAttributes *attributes,
                               GError **error)
{
    if (!reader->in_paragraph) {
        /* Any other child of a cell is a comment or a drawing. */
        reader->in_paragraph = !reader->has_typed_value && g_str_equal(name, "p");
        reader->skipped_depth = !reader->in_paragraph;
        if (reader->paragraph_count > 0)
            append_text(reader, "\n", 1, error);
        reader->paragraph_count += reader->in_paragraph;
    } else if (g_str_equal(name, "s")) {
        for (guint count = bn_attributes_get_count(attributes, "c", 1); count && !*error; count--)
            append_text(reader, " ", 1, error);
    } else if (g_str_equal(name, "tab")) {
        append_text(reader, "\t", 1, error);
    } else if (g_str_equal(name, "line-break")) {
        append_text(reader, "\n", 1, error);
    }
}

static void start_sheet_content(OdsReader *reader, const char *name, BnAttributes *attributes)
{
    if (g_str_equal(name, "table-cell")) {
        start_cell(reader, attributes);
    } else if (g_str_equal(name, "covered-table-cell")) {
        reader->column_index += bn_attributes_get_count(attributes, "number-columns-repeated", 1);
        reader->skipped_depth = 1;
    } else if (g_str_equal(name, "table-row")) {
        reader->column_index = 0;
        reader->row_repeat_count = bn_attributes_get_count(attributes, "number-rows-repeated", 1);
    } else if (g_str_equal(name, "shapes")) {
        reader->skipped_depth = 1;
    }
}

static void start_element(void *state, const char *name, BnAttributes *attributes, GError **error)
{
    OdsReader *reader = state;

    if (reader->skipped_depth > 0) {
        reader->skipped_depth++;
    } else if (reader->in_cell) {
        start_cell_content(reader, name, attributes, error);
    } else if (reader->in_sheet) {
        start_sheet_content(reader, name, attributes);
    } else if (g_str_equal(name, "spreadsheet")) {
        reader->in_spreadsheet = true;
    } else if (g_str_equal(name, "dde-links")) {
        reader->skipped_depth = 1;
    } else if (g_str_equal(name, "table") && reader->in_spreadsheet) {
        bool hidden = g_hash_table_contains(reader->hidden_styles,
                                            bn_attributes_get_text(attributes, "style-name"));
        bn_workbook_begin_sheet(reader->builder, bn_attributes_get_text(attributes, "name"), hidden,
                                error);
        reader->in_sheet = true;
        reader->row_number = 1;
    } else if (g_str_equal(name, "style")) {
        g_string_assign(reader->style_name, bn_attributes_get_text(attributes, "name"));
    } else if (g_str_equal(name, "table-properties") &&
               g_str_equal(bn_attributes_get_text(attributes, "display"), "false")) {
        g_hash_table_add(reader->hidden_styles, g_strdup(reader->style_name->str));
    }
}

static void end_sheet(OdsReader *reader, GError **error)
{
    for (guint i = 0; i < reader->merged_ranges->len && !*error; i++) {
        const MergedRange *range = &g_array_index(reader->merged_ranges, MergedRange, i);
        bn_workbook_merge_rows(reader->builder, range->column_index, range->first_row,
                               range->last_row, error);
    }
    g_array_set_size(reader->merged_ranges, 0);
    reader->in_sheet = false;
}

static void end_element(void *state, const char *name, GError **error)
{
    OdsReader *reader = state;

    if (reader->skipped_depth > 0) {
        reader->skipped_depth--;
    } else if (reader->in_paragraph) {
        reader->in_paragraph = !g_str_equal(name, "p");
    } else if (reader->in_cell) {
        bn_workbook_set_cells(reader->builder, reader->column_index, reader->column_repeat_count,
                              get_value_type(reader), reader->text->str, error);
        reader->column_index += reader->column_repeat_count;
        reader->in_cell = false;
    } else if (reader->in_sheet && g_str_equal(name, "table-row")) {
        bn_workbook_end_row(reader->builder, reader->row_number, reader->row_repeat_count, error);
        reader->row_number += reader->row_repeat_count;
    } else if (reader->in_sheet && g_str_equal(name, "table")) {
        end_sheet(reader, error);
    }
}

static void reject_encryption(void *, const char *name, BnAttributes *, GError **error)
{
    if (g_str_equal(name, "encryption-data"))
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("It has a password. Save a copy with no password"));
}

bool bn_ods_detect(BnArchive *archive)
{
    return bn_archive_has_part(archive, CONTENT_PART) ||
           bn_archive_has_part(archive, MANIFEST_PART);
}

bool bn_ods_read(BnArchive *archive, BnWorkbookBuilder *builder, GError **error)
{
    static const BnPartHandler handler = {start_element, end_element, append_text};
    static const BnPartHandler manifest_handler = {.start_element = reject_encryption};
    if (bn_archive_has_part(archive, MANIFEST_PART) &&
        !bn_archive_parse_part(archive, MANIFEST_PART, &manifest_handler, nullptr, error))
        return false;

    g_autoptr(GString) style_name = g_string_new(nullptr);
    g_autoptr(GString) text = g_string_new(nullptr);
    g_autoptr(GHashTable) hidden_styles =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GArray) merged_ranges = g_array_new(false, false, sizeof(MergedRange));
    OdsReader reader = {
        .builder = builder,
        .style_name = style_name,
        .hidden_styles = hidden_styles,
        .merged_ranges = merged_ranges,
        .text = text,
    };

    return bn_archive_parse_part(archive, CONTENT_PART, &handler, &reader, error);
}
