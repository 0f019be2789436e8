#include "exchange/workbooks/workbook.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "campaign/fields/number-text.h"

#include <string.h>

struct BnWorkbookBuilder {
    GPtrArray *sheets;
    BnWorksheet *sheet; /* the last of `sheets` */
    gsize cell_count, text_bytes;
    /* The pending row. Only the first `width` elements are initialized. */
    const char *cells[BN_MAX_TABLE_COLUMNS];
    BnValueType types[BN_MAX_TABLE_COLUMNS];
    guint width;
};

static void free_worksheet(void *data)
{
    BnWorksheet *sheet = data;

    g_free(sheet->name);
    bn_cell_grid_free(sheet->grid);
    g_array_unref(sheet->invalid_cells);
    g_free(sheet);
}

BnWorkbookBuilder *bn_workbook_builder_new(void)
{
    BnWorkbookBuilder *builder = g_new0(BnWorkbookBuilder, 1);

    builder->sheets = g_ptr_array_new_with_free_func(free_worksheet);
    return builder;
}

void bn_workbook_builder_free(BnWorkbookBuilder *builder)
{
    g_ptr_array_unref(builder->sheets);
    g_free(builder);
}

GPtrArray *bn_workbook_builder_ref_sheets(BnWorkbookBuilder *builder)
{
    return g_ptr_array_ref(builder->sheets);
}

void bn_workbook_begin_sheet(BnWorkbookBuilder *builder, const char *name, bool hidden,
                             GError **error)
{
    if (builder->sheets->len == BN_MAX_WORKBOOK_SHEETS) {
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("A workbook may have at most %s sheets"),
                    bn_format_grouped(BN_MAX_WORKBOOK_SHEETS).text);
        return;
    }
    builder->sheet = g_new(BnWorksheet, 1);
    *builder->sheet = (BnWorksheet){
        .name = g_strdup(name),
        .hidden = hidden,
        .grid = bn_cell_grid_new(),
        .invalid_cells = g_array_new(false, false, sizeof(BnInvalidCell)),
    };
    builder->width = 0;
    g_ptr_array_add(builder->sheets, builder->sheet);
}

[[nodiscard]] static bool add_usage(BnWorkbookBuilder *builder, gsize cell_count, gsize text_bytes,
                                    GError **error)
{
    builder->cell_count += cell_count;
    builder->text_bytes += text_bytes;
    return (builder->cell_count <= BN_MAX_WORKBOOK_CELLS &&
            builder->text_bytes <= BN_MAX_WORKBOOK_TEXT_BYTES) ||
           bn_set_error(error, BN_ERROR_LIMIT,
                        _("A workbook may have at most %s cells and %d MiB of text"),
                        bn_format_grouped(BN_MAX_WORKBOOK_CELLS).text,
                        (int)(BN_MAX_WORKBOOK_TEXT_BYTES >> 20));
}

void bn_workbook_set_cells(BnWorkbookBuilder *builder, guint64 column_index, guint repeat_count,
                           BnValueType type, const char *text, GError **error)
{
    if (type != BN_VALUE_UNCALCULATED && bn_cell_is_blank(text))
        return;
    builder->sheet->too_large |= column_index + repeat_count > BN_MAX_TABLE_COLUMNS;
    if (builder->sheet->too_large || !add_usage(builder, 0, strlen(text), error))
        return;

    const char *copy = g_string_chunk_insert(builder->sheet->grid->text, text);
    for (; builder->width < column_index + repeat_count; builder->width++) {
        builder->cells[builder->width] = "";
        builder->types[builder->width] = BN_VALUE_TEXT;
    }
    for (guint i = 0; i < repeat_count; i++) {
        builder->cells[column_index + i] = copy;
        builder->types[column_index + i] = type;
    }
}

static void store_row(BnWorkbookBuilder *builder, guint row_number)
{
    const char **cells = g_memdup2(builder->cells, builder->width * sizeof *cells);
    BnCellRow row = {.number = row_number, .width = builder->width, .cells = cells};

    for (guint i = 0; i < row.width; i++) {
        if (builder->types[i] == BN_VALUE_TEXT)
            continue;
        BnInvalidCell invalid = {row_number, i, builder->types[i], cells[i]};
        g_array_append_val(builder->sheet->invalid_cells, invalid);
        cells[i] = "";
    }
    g_ptr_array_add(builder->sheet->grid->rows, g_memdup2(&row, sizeof row));
}

void bn_workbook_end_row(BnWorkbookBuilder *builder, guint64 row_number, guint repeat_count,
                         GError **error)
{
    BnWorksheet *sheet = builder->sheet;
    gsize row_bytes = 0;

    for (guint i = 0; i < builder->width; i++)
        row_bytes += builder->types[i] == BN_VALUE_TEXT ? strlen(builder->cells[i]) : 0;
    if (row_bytes > 0 && repeat_count > 0) {
        sheet->too_large |= sheet->grid->rows->len + (gsize)repeat_count > BN_MAX_TABLE_ROWS ||
                            row_number + repeat_count > G_MAXINT;
        if (!sheet->too_large && add_usage(builder, (gsize)repeat_count * builder->width,
                                           (repeat_count - 1) * row_bytes, error))
            for (guint i = 0; i < repeat_count; i++)
                store_row(builder, (guint)row_number + i);
    }
    builder->width = 0;
}

/* Returns the index of the first of `rows` whose number is at least `row_number`. */
static guint find_row_index(const GPtrArray *rows, guint64 row_number)
{
    guint low = 0, high = rows->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (((const BnCellRow *)rows->pdata[middle])->number < row_number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void bn_workbook_merge_rows(BnWorkbookBuilder *builder, guint64 column_index, guint64 first_row,
                            guint64 last_row, GError **error)
{
    GPtrArray *rows = builder->sheet->grid->rows;
    guint index = find_row_index(rows, first_row);
    const BnCellRow *anchor = index < rows->len ? rows->pdata[index] : nullptr;
    if (!anchor || anchor->number != first_row || column_index >= anchor->width ||
        !*anchor->cells[column_index])
        return;

    const char *text = anchor->cells[column_index];
    gsize length = strlen(text);
    bool is_number = strspn(text, "-.0123456789") == length && strpbrk(text, "0123456789");
    while (++index < rows->len) {
        BnCellRow *row = rows->pdata[index];
        if (row->number > last_row || !add_usage(builder, 1, length, error))
            return;
        if (row->width <= column_index) {
            if (!add_usage(builder, column_index - row->width, 0, error))
                return;
            row->cells = g_renew(const char *, row->cells, column_index + 1);
            while (row->width <= column_index)
                row->cells[row->width++] = "";
        }
        row->cells[column_index] = is_number ? "" : text;
        BnInvalidCell invalid = {row->number, (guint)column_index, BN_VALUE_MERGED_NUMBER, text};
        if (is_number)
            g_array_append_val(builder->sheet->invalid_cells, invalid);
    }
}

void bn_workbook_append_text(GString *cell, const char *text, gsize length, GError **error)
{
    if (cell->len + length > BN_MAX_CELL_BYTES)
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("A cell may contain at most %s bytes"),
                    bn_format_grouped(BN_MAX_CELL_BYTES).text);
    else
        g_string_append_len(cell, text, (gssize)length);
}

void bn_workbook_format_number(GString *cell, double value, bool as_percentage)
{
    /* Treats floating-point cancellation error, as in 0.3 - 0.1 - 0.2, as zero. */
    constexpr double ZERO_TOLERANCE = 1e-11;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (ABS(value) < ZERO_TOLERANCE)
        value = 0;

    g_autofree char *text = bn_disambiguate_decimal(
        g_ascii_formatd(digits, sizeof digits, "%.15g", as_percentage ? value * 100 : value));
    g_string_assign(cell, text);
    if (as_percentage)
        g_string_append_c(cell, '%');
}

void bn_workbook_format_date(GString *cell, const GDate *date, bool julian_before_1582)
{
    /* GDate's day numbers of 15 October 1582, and of 1 March of the Julian year 0. */
    constexpr int FIRST_GREGORIAN_DAY = 577736;
    constexpr int JULIAN_EPOCH = -307;
    constexpr int DAYS_IN_4_YEARS = 1461;
    constexpr int DAYS_IN_5_MONTHS = 153;
    int day_number = (int)g_date_get_julian(date);
    int year = g_date_get_year(date), month = g_date_get_month(date), day = g_date_get_day(date);

    if (julian_before_1582 && day_number < FIRST_GREGORIAN_DAY) {
        /* Years and months count from March here, which puts the leap day last. */
        int elapsed_days = day_number - JULIAN_EPOCH;
        int elapsed_years = (4 * elapsed_days + 3) / DAYS_IN_4_YEARS;
        int day_index = elapsed_days - DAYS_IN_4_YEARS * elapsed_years / 4;
        int month_index = (5 * day_index + 2) / DAYS_IN_5_MONTHS;
        day = day_index - (DAYS_IN_5_MONTHS * month_index + 2) / 5 + 1;
        month = (month_index + 2) % 12 + 1;
        year = elapsed_years + (month <= 2);
    }
    g_string_printf(cell, "%04d-%02d-%02d", year, month, day);
}
