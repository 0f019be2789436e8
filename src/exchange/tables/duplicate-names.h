/* Matches the rows that share a name to the records with that name. */
#pragma once

#include "exchange/tables/import-context.h"

/* Sets the `id` of each of `groups` (BnRowGroup *) that matches one of `records`; the others
 * describe new records. Modifies both arrays. Fails if a row matches several records. */
[[nodiscard]] bool bn_match_duplicate_names(BnImportContext *context, GPtrArray *groups,
                                            GPtrArray *records, GError **error);
