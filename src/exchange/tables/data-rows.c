#include "exchange/tables/data-rows.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/csv-quotes.h"
#include "exchange/tables/summary-rows.h"

/* Returns true if `row` is text after a Markdown table: the table's rows start with '|', and `row`
 * has a single cell. */
static bool is_prose(const BnCellGrid *sheet, const BnCellRow *row, const BnCellRow *header)
{
    return sheet->separator == '|' && header && bn_cell_is_blank(header->cells[0]) &&
           row->width == 1;
}

static bool check_quotes(const BnImportContext *context, const BnCellGrid *sheet,
                         const BnCellRow *row, guint column_count, GError **error)
{
    for (guint i = 0; sheet->separator && i < row->width; i++) {
        if (!bn_csv_cell_contains_rows(row->cells[i], sheet->separator, column_count,
                                       row->width - i - 1))
            continue;
        g_autofree char *excerpt = bn_cell_truncate(row->cells[i]);
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("the cell “%s” includes the rows below it. Is a quotation mark left open?"),
                    excerpt);
        return bn_import_prefix_error(context, row, -1, error);
    }
    return true;
}

/* Appends `row` to context->rows, unless it is a total or a footnote. */
static void append_record_row(BnImportContext *context, const BnCellRow *row,
                              const BnCellRow *header)
{
    if (bn_row_is_total(row, context->rows))
        bn_import_add_row_note(context, nullptr, _("Row %u is a total, and is left out"),
                               row->number);
    else if (bn_row_is_footnote(row, header))
        bn_import_add_row_note(context, nullptr, _("Row %u is a footnote, and is left out"),
                               row->number);
    else
        g_ptr_array_add(context->rows, (gpointer)row);
}

bool bn_import_collect_rows(BnImportContext *context, const BnCellGrid *sheet,
                            const BnCellRow *header, GError **error)
{
    for (guint i = 0; i < sheet->rows->len; i++) {
        const BnCellRow *row = sheet->rows->pdata[i];
        if (!check_quotes(context, sheet, row, (header ? header : row)->width, error))
            return false;
        if (header && row->number < header->number)
            bn_import_add_row_note(context, header,
                                   _("What is above the header in row %u is left out"),
                                   header->number);
        else if (row != header && !bn_cell_row_is_decoration(row) &&
                 (bn_cell_row_is_comment(row) || is_prose(sheet, row, header)))
            bn_import_add_row_note(context, sheet, _("Comments, such as row %u, are left out"),
                                   row->number);
        else if (bn_cell_row_is_data(row, header))
            append_record_row(context, row, header);
    }
    return true;
}

/* A cell beyond the header's width indicates an unquoted separator inside a value. */
bool bn_import_check_row_widths(const BnImportContext *context, GError **error)
{
    for (guint i = 0; i < context->rows->len; i++) {
        const BnCellRow *row = context->rows->pdata[i];
        for (guint k = context->options->mappings->len; k < row->width; k++) {
            if (bn_cell_is_blank(row->cells[k]))
                continue;
            g_autofree char *excerpt = bn_cell_truncate(row->cells[k]);
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("“%s” is beyond the last heading. A value that contains the separator, "
                          "such as \"1,500\", needs quotation marks"),
                        excerpt);
            return bn_import_prefix_error(context, row, -1, error);
        }
    }
    return true;
}

static bool is_anonymous_army(const BnImportContext *context, const BnCellRow *row)
{
    const char *name = bn_import_get_cell(context, row, BN_COLUMN_NAME);
    const char *men = bn_import_get_cell(context, row, bn_import_find_column(context, "men"));
    if (!name || !bn_cell_is_unknown(men))
        return false;

    const char *realm = bn_import_get_cell(context, row, bn_import_find_column(context, "realm"));
    g_autofree char *translated = bn_cell_is_blank(realm)
                                      ? g_strdup(_("An army"))
                                      : g_strdup_printf(_("An army of %s"), realm);
    return g_str_equal(name, translated) || g_str_equal(name, "An army") ||
           g_str_has_prefix(name, "An army of ");
}

void bn_import_remove_anonymous_armies(BnImportContext *context)
{
    guint retained_count = 0;

    if (context->table->style != BN_ROWS_ARMIES)
        return;
    for (guint i = 0; i < context->rows->len; i++) {
        const BnCellRow *row = context->rows->pdata[i];
        if (is_anonymous_army(context, row))
            bn_import_add_row_note(
                context, BN_ARMY,
                _("Armies whose names a player’s list withholds, as in row %u, are "
                  "left out"),
                row->number);
        else
            context->rows->pdata[retained_count++] = (gpointer)row;
    }
    /* A player's export renumbers its armies, so its ids are not the campaign's. */
    context->has_foreign_ids |= retained_count < context->rows->len;
    g_ptr_array_set_size(context->rows, (int)retained_count);
}
