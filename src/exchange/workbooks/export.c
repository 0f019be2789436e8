#include "exchange/workbooks/export.h"

#include "base/error.h"
#include "base/file.h"
#include "exchange/tables/export.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>
#include <xlsxwriter.h>

typedef struct {
    lxw_worksheet *worksheet;
    lxw_format *header_format, *text_format;
    lxw_row_t row_index;
    GArray *column_widths; /* glong, in characters */
} SheetWriter;

/* A reader decodes _xHHHH_ as a character, so a literal "_x" needs its underscore escaped. */
static lxw_error write_text(SheetWriter *writer, lxw_col_t column_index, const char *text)
{
    g_autofree char *escaped = nullptr;

    if (strstr(text, "_x")) {
        g_autoptr(GRegex) pattern = g_regex_new("_(?=x[[:xdigit:]]{4})", 0, 0, nullptr);
        escaped = g_regex_replace_literal(pattern, text, -1, 0, "_x005F_", 0, nullptr);
    }
    return worksheet_write_string(
        writer->worksheet, writer->row_index, column_index, escaped ? escaped : text,
        writer->row_index == 0 ? writer->header_format : writer->text_format);
}

static bool write_row(const BnExportCell *cells, guint cell_count, void *data, GError **error)
{
    /* A spreadsheet keeps 15 significant digits of a number. */
    constexpr gsize MAX_NUMBER_LENGTH = 15;
    SheetWriter *writer = data;

    g_array_set_size(writer->column_widths, MAX(cell_count, writer->column_widths->len));
    for (guint i = 0; i < cell_count; i++) {
        const char *text = cells[i].text;
        if (!*text)
            continue;
        lxw_error status =
            cells[i].is_number && strlen(text) <= MAX_NUMBER_LENGTH
                ? worksheet_write_number(writer->worksheet, writer->row_index, (lxw_col_t)i,
                                         g_ascii_strtod(text, nullptr), nullptr)
                : write_text(writer, (lxw_col_t)i, text);
        if (status != LXW_NO_ERROR)
            return bn_set_error(error, BN_ERROR_LIMIT,
                                _("Row %u of the table “%s” does not fit a workbook: %s Export the "
                                  "table as CSV"),
                                writer->row_index + 1, writer->worksheet->name,
                                lxw_strerror(status));
        glong *width = &g_array_index(writer->column_widths, glong, i);
        *width = MAX(*width, g_utf8_strlen(text, -1));
    }
    writer->row_index++;
    return true;
}

/* 1 January 1980, like the dates in the archive. A fixed creation time makes the output
 * deterministic. */
constexpr time_t CREATION_TIME = 315532800;

[[nodiscard]] static bool write_sheets(lxw_workbook *workbook, BnCampaign *campaign, BnJob *job,
                                       GError **error)
{
    constexpr glong MAX_COLUMN_WIDTH = 50;
    constexpr glong COLUMN_PADDING = 2;
    constexpr guint8 TEXT_FORMAT_ID = 49;
    workbook_set_properties(workbook, &(lxw_doc_properties){.created = CREATION_TIME});

    lxw_format *header_format = workbook_add_format(workbook);
    lxw_format *text_format = workbook_add_format(workbook);

    format_set_bold(header_format);
    /* The text format prevents a spreadsheet from converting the value when its cell is edited. */
    format_set_num_format_index(text_format, TEXT_FORMAT_ID);
    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        if (!bn_table_is_in_use(campaign, table))
            continue;

        g_autoptr(GArray) widths = g_array_new(false, true, sizeof(glong));
        SheetWriter writer = {workbook_add_worksheet(workbook, table->kind->plural), header_format,
                              text_format, .column_widths = widths};
        if (!writer.worksheet)
            return bn_set_error(error, BN_ERROR_STORAGE, _("The workbook cannot be written: %s"),
                                lxw_strerror(LXW_ERROR_CREATING_TMPFILE));
        if (!bn_table_export_rows(campaign, table, write_row, &writer, job, error))
            return false;
        worksheet_freeze_panes(writer.worksheet, 1, 0);
        for (guint i = 0; i < widths->len; i++) {
            glong width = MIN(g_array_index(widths, glong, i) + COLUMN_PADDING, MAX_COLUMN_WIDTH);
            worksheet_set_column(writer.worksheet, (lxw_col_t)i, (lxw_col_t)i, (double)width,
                                 nullptr);
        }
    }
    return true;
}

/* libxlsxwriter formats widths and margins with printf(), where a decimal comma would corrupt the
 * file. */
static lxw_error close_workbook(lxw_workbook *workbook)
{
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t previous_locale = uselocale(c_locale);
    lxw_error status = workbook_close(workbook);

    uselocale(previous_locale);
    freelocale(c_locale);
    return status;
}

GBytes *bn_workbook_export(BnCampaign *campaign, BnJob *job, GError **error)
{
    /* libxlsxwriter 1.1.4 can only write to a path. */
    g_autofree char *path = nullptr;
    int descriptor = g_file_open_tmp("banneret-XXXXXX.xlsx", &path, error);
    if (descriptor < 0)
        return nullptr;
    g_close(descriptor, nullptr);

    lxw_workbook *workbook = workbook_new_opt(path, &(lxw_workbook_options){.constant_memory = 1});
    bn_store_begin_read(bn_campaign_get_store(campaign));
    bool written = write_sheets(workbook, campaign, job, error);
    bn_store_end_read(bn_campaign_get_store(campaign));
    lxw_error status = close_workbook(workbook);
    if (written && status != LXW_NO_ERROR)
        written = bn_set_error(error, BN_ERROR_STORAGE, _("The workbook cannot be written: %s"),
                               lxw_strerror(status));

    GBytes *bytes = written ? bn_file_read(path, G_MAXSSIZE, error) : nullptr;
    g_unlink(path);
    return bytes;
}
