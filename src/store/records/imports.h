/* The GM's choices in earlier imports, which later imports reuse. */
#pragma once

#include "store/store.h"

/* In the scope `name` ("county-terrains", "columns:armies"), the file's `text` ("Swamp") maps to
 * `key` ("marsh"). An empty `key` means that the value or column is ignored. */
typedef struct {
    BnId id;
    const char *name;
    const char *text;
    const char *key;
} BnImportMapping;
BN_DECLARE_RECORD(BnImportMapping, import_mapping)
#define BN_IMPORT_MAPPING (&bn_import_mapping_kind)

extern const BnKind *const bn_import_kinds[];
