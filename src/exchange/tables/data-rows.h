/* Selects the rows of a sheet that contain records, and validates their structure. */
#pragma once

#include "exchange/tables/import-context.h"

/* Appends the data rows of `sheet` to context->rows, skipping titles, comments, decoration,
 * footnotes and totals. `header` may be nullptr. Fails if stray quotation marks have merged rows.
 */
[[nodiscard]] bool bn_import_collect_rows(BnImportContext *context, const BnCellGrid *sheet,
                                          const BnCellRow *header, GError **error);
/* Fails if a row has a non-blank cell after the last mapped column. */
[[nodiscard]] bool bn_import_check_row_widths(const BnImportContext *context, GError **error);
/* Removes the rows of armies whose names are hidden in a player's export. */
void bn_import_remove_anonymous_armies(BnImportContext *context);
