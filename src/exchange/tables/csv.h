/* Parses CSV text into a grid of cells, and writes text as a CSV cell. */
#pragma once

#include <glib.h>
#include <stdio.h>

constexpr gsize BN_MAX_TABLE_BYTES = (gsize)64 * 1024 * 1024;
constexpr int BN_MAX_TABLE_ROWS = 200000;
constexpr int BN_MAX_TABLE_COLUMNS = 256;

typedef struct {
    guint number; /* one-based, as a spreadsheet numbers rows */
    guint width;
    const char **cells;
} BnCellRow;

typedef struct {
    GPtrArray *rows; /* BnCellRow *; empty rows are omitted */
    GStringChunk *text;
    char separator; /* 0 unless the grid was parsed from text */
} BnCellGrid;

/* Creates an empty grid, for the reader of another format to fill. */
BnCellGrid *bn_cell_grid_new(void);
/* Copies `cell_count` UTF-8 `cells`, of which any may be nullptr, as the row `row_number` (from 1,
 * ascending). A blank row is skipped. Fails past BN_MAX_TABLE_ROWS or BN_MAX_TABLE_COLUMNS, with a
 * message that names `source`. */
[[nodiscard]] bool bn_cell_grid_append_row(BnCellGrid *grid, guint number, const char *const *cells,
                                           guint cell_count, const char *source, GError **error);

/* Converts `bytes` from `encoding` to UTF-8 without a byte-order mark. `encoding` is nullptr for
 * UTF-8. */
[[nodiscard]] GBytes *bn_csv_decode_bytes(GBytes *bytes, const char *encoding, const char *source,
                                          GError **error);

[[nodiscard]] BnCellGrid *bn_csv_parse_text(GBytes *text, char separator, const char *source,
                                            GError **error);
/* Parses at most the first `n_rows` rows of `text`, ignoring errors. */
BnCellGrid *bn_csv_peek_rows(GBytes *text, char separator, guint n_rows);
void bn_cell_grid_free(BnCellGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCellGrid, bn_cell_grid_free)

/* Returns the cell at `column_index`, or nullptr if that is negative or past the end of `row`. */
const char *bn_cell_row_get_cell(const BnCellRow *row, int column_index);
/* Returns true if `cell` is nullptr or contains only whitespace. */
bool bn_cell_is_blank(const char *cell);
/* Returns a copy of `cell` without leading and trailing whitespace, including no-break spaces. The
 * caller frees it. */
char *bn_cell_trim_spaces(const char *cell);
guint bn_cell_row_count_filled(const BnCellRow *row);
/* Returns true if `row` starts with "//", or with a "#" that is not an id, a colour or a "#" column
 * heading. */
bool bn_cell_row_is_comment(const BnCellRow *row);
/* Returns true if `row` is a Markdown code fence (```) or header separator (|---|---|). */
bool bn_cell_row_is_decoration(const BnCellRow *row);
/* Returns true if `row` is not a comment or decoration, follows `header` (nullable) and does not
 * repeat it. */
bool bn_cell_row_is_data(const BnCellRow *row, const BnCellRow *header);
/* Returns the spreadsheet name of the zero-based `column_index`: "A", "B" … "AA". The caller frees
 * it. */
char *bn_format_column_letters(guint column_index);

/* Writes `text` as one cell, escaped so that a spreadsheet does not evaluate it as a formula and
 * bn_csv_parse_text() returns the original text. */
void bn_csv_write_cell(FILE *out, const char *text);
