/* Handles stray quotation marks in delimited text, so that they do not merge several rows into one
 * cell. */
#pragma once

#include <glib.h>

/* Returns a copy of the first `size` bytes of `text` in which each cell that only starts with a
 * quotation, such as `"The Great" is his name`, is quoted as a whole. If an opening quotation mark
 * is unmatched, the result ends just after it, so that the parser reports its row. */
GString *bn_csv_repair_quotes(const char *text, gsize size, char separator);

/* Returns true if a line of `cell` has the shape of a row with `column_count` columns, which
 * indicates rows merged by two unrelated quotation marks. `following_count` is the number of cells
 * after `cell` in its row. */
bool bn_csv_cell_contains_rows(const char *cell, char separator, guint column_count,
                               guint following_count);
