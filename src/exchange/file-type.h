/* Detects the import type of a file. */
#pragma once

#include "exchange/import.h"

/* Sets `kind` from the content of `bytes`. Fails, with advice, for a known type that no reader
 * supports. `source` is the file's name. */
[[nodiscard]] bool bn_file_type_detect(GBytes *bytes, const char *source, BnImportKind *kind,
                                       GError **error);
