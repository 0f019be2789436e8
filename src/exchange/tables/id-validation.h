/* Determines whether a table's id column contains the campaign's ids or an unrelated numbering. */
#pragma once

#include "exchange/tables/import-context.h"

/* Returns the id in `row`, or 0 if the cell is blank or invalid. */
BnId bn_import_parse_id(const BnImportContext *context, const BnCellRow *row);
/* Sets whether `context` matches rows by id, from the options or else from the rows. Fails, and
 * sets the option `prompt` to BN_PROMPT_MATCH_BY, if a row could either rename a record or add one.
 */
[[nodiscard]] bool bn_import_classify_ids(BnImportContext *context, GError **error);
