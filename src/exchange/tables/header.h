/* Detects the separator and the header row from the first rows of a table. */
#pragma once

#include "exchange/tables/csv.h"

/* Returns the separator with which `text` has the highest-scoring header row; ',' by default. */
char bn_header_find_separator(GBytes *text);
/* Returns the index of the header row in `sheet`; the preceding rows are a title. If no row has
 * known headings, returns the first of the widest rows. */
guint bn_header_find_row(const BnCellGrid *sheet);
