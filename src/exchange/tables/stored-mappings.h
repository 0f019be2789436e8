/* Reads and writes the value mappings that a campaign stores from earlier imports. */
#pragma once

#include "store/store.h"

/* Returns the key that `text` maps to in `scope`, ignoring case: "" if the text is ignored, nullptr
 * if there is no mapping. `store` owns the string. */
const char *bn_stored_mapping_find(BnStore *store, const char *scope, const char *text);
/* Adds or replaces the mapping of `text` in `scope`. Writes nothing if it is unchanged. */
void bn_stored_mapping_put(BnStore *store, const char *scope, const char *text, const char *key);
