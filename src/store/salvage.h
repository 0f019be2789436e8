/* Salvages the readable rows of a corrupt campaign file. */
#pragma once

#include "store/store.h"

/* Copies every readable row of the file at `path`, of any format version, into the open transaction
 * of `target`. The file is not modified, and links may dangle. Appends a message (char *) to
 * `losses` for each table that was not read completely. Fails if no row can be read. */
[[nodiscard]] bool bn_salvage_copy_rows(const char *path, BnStore *target, GPtrArray *losses,
                                        GError **error);
