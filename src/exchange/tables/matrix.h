/* Returns true if row `header_index` of `sheet` is the header of a relation or adjacency matrix,
 * which has the same names in its header and in its first column. */
#pragma once

#include "exchange/tables/csv.h"
#include "exchange/tables/table.h"

bool bn_matrix_has_header_at(const BnCellGrid *sheet, guint header_index);
/* Returns the relations table if a cell names a stance, the adjacency table if all cells are
 * adjacency flags and the row names are not those of realms, and nullptr otherwise. */
const BnCsvTable *bn_matrix_detect_table(BnCampaign *campaign, const BnCellGrid *sheet,
                                         guint header_index);
/* Converts the matrix in `sheet` to a header and one row of `table`, a table of pairs, for each
 * cell that relates two names. Preserves the row numbers. Error messages include `source`. */
[[nodiscard]] BnCellGrid *bn_matrix_convert(const BnCellGrid *sheet, guint header_index,
                                            const BnCsvTable *table, const char *source,
                                            GError **error);
