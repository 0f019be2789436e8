/* Maps the columns of the file to the columns of the table, by inference and by the GM's choices.
 */
#pragma once

#include "exchange/tables/headings.h"
#include "exchange/tables/import-context.h"

/* Fails if a column choice is malformed or, if `is_strict`, refers to a heading or a field that
 * does not exist. `headings` is nullptr for a table without a header. */
[[nodiscard]] bool bn_columns_check_choices(const BnImportContext *context,
                                            const BnHeadings *headings, bool is_strict,
                                            GError **error);
/* Infers context->options->mappings if it is empty, and sets from it the file column index of each
 * table column. Fails if two file columns map to the same table column, other than a troop column.
 */
[[nodiscard]] bool bn_columns_assign_mappings(BnImportContext *context, const BnHeadings *headings,
                                              GError **error);
/* Saves the mappings that the GM chose in the campaign, for reuse by the next import. */
void bn_columns_save_mappings(const BnImportContext *context, const BnHeadings *headings);
