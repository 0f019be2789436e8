/* Detects the rows of a table that are not records: totals, subtotals and footnotes. */
#pragma once

#include "exchange/tables/csv.h"

/* Returns true if `row` is a total of some of `preceding_rows` (const BnCellRow *), the data rows
 * above it. */
bool bn_row_is_total(const BnCellRow *row, const GPtrArray *preceding_rows);
/* Returns true if `row` is a single cell of prose below `header`. Always false if `header` is
 * nullptr. */
bool bn_row_is_footnote(const BnCellRow *row, const BnCellRow *header);
