/* The sheets of a workbook as grids of text, and the builder that the format readers fill. */
#pragma once

#include "exchange/tables/csv.h"

constexpr guint BN_MAX_WORKBOOK_SHEETS = 1000;
/* These two limits apply to the total of all sheets, after repeated rows and columns are expanded.
 */
constexpr gsize BN_MAX_WORKBOOK_CELLS = 20'000'000;
constexpr gsize BN_MAX_WORKBOOK_TEXT_BYTES = 256UL * 1024 * 1024;
constexpr gsize BN_MAX_CELL_BYTES = 1024UL * 1024;

typedef enum : int {
    BN_VALUE_TEXT,
    BN_VALUE_ERROR,         /* a formula's error, such as #REF! */
    BN_VALUE_UNCALCULATED,  /* a formula with no cached value */
    BN_VALUE_MERGED_NUMBER, /* merged with a number in a row above, which may be a total or each
                               row's value */
} BnValueType;

/* A cell with no usable value. It is empty in the grid. */
typedef struct {
    guint row_number;   /* one-based */
    guint column_index; /* zero-based */
    BnValueType type;
    const char *text;
} BnInvalidCell;

typedef struct {
    char *name;
    bool hidden;
    bool too_large; /* it exceeds BN_MAX_TABLE_ROWS or BN_MAX_TABLE_COLUMNS; `grid` is partial */
    BnCellGrid *grid;
    GArray *invalid_cells; /* BnInvalidCell, only of rows that are in `grid` */
} BnWorksheet;

typedef struct BnWorkbookBuilder BnWorkbookBuilder;

BnWorkbookBuilder *bn_workbook_builder_new(void);
void bn_workbook_builder_free(BnWorkbookBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnWorkbookBuilder, bn_workbook_builder_free)
/* Returns a new reference to the array of BnWorksheet *, in the workbook's order. */
GPtrArray *bn_workbook_builder_ref_sheets(BnWorkbookBuilder *builder);

/* The following set `error` when a limit is exceeded. All but the first need a current sheet. */

void bn_workbook_begin_sheet(BnWorkbookBuilder *builder, const char *name, bool hidden,
                             GError **error);
/* Sets `repeat_count` cells of the pending row, starting at `column_index`. Copies `text`. */
void bn_workbook_set_cells(BnWorkbookBuilder *builder, guint64 column_index, guint repeat_count,
                           BnValueType type, const char *text, GError **error);
/* Stores the pending row `repeat_count` times from `row_number` on, unless it is empty. */
void bn_workbook_end_row(BnWorkbookBuilder *builder, guint64 row_number, guint repeat_count,
                         GError **error);
/* Copies the text at `first_row` of `column_index` to the stored rows up to `last_row`. */
void bn_workbook_merge_rows(BnWorkbookBuilder *builder, guint64 column_index, guint64 first_row,
                            guint64 last_row, GError **error);
/* Appends to the text of one cell, up to BN_MAX_CELL_BYTES. */
void bn_workbook_append_text(GString *cell, const char *text, gsize length, GError **error);

/* Sets `cell` to `value` at the 15 significant digits that spreadsheets display. */
void bn_workbook_format_number(GString *cell, double value, bool as_percentage);
/* Sets `cell` to `date` as YYYY-MM-DD. With `julian_before_1582` an earlier date is written in the
 * Julian calendar, which is how LibreOffice displays it and how the GM typed it there. */
void bn_workbook_format_date(GString *cell, const GDate *date, bool julian_before_1582);
