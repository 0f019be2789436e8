/* Generates army names for a table whose rows have a realm and troops, but no army name. */
#pragma once

#include "exchange/tables/import-context.h"

/* If `context` holds such a table, replaces its rows with copies that include a generated name, and
 * sets `*storage` to the sheet that owns them. Otherwise does nothing. */
[[nodiscard]] bool bn_import_generate_army_names(BnImportContext *context, BnCellGrid **storage,
                                                 GError **error);
