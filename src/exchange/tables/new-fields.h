/* Creates own fields for the columns that the GM chose to keep. */
#pragma once

#include "exchange/tables/import-context.h"

/* Creates the own field for the file column at `file_index`, whose heading is `heading`, unless the
 * table's kind has one of that name. The field is visible only to the GM, and its type is the most
 * specific that fits every cell. Returns the index of its column in `context->columns`, or -1 on
 * error. */
[[nodiscard]] int bn_import_add_own_field(BnImportContext *context, const char *heading,
                                          int file_index, GError **error);
