/* The SQL schema, derived from the record kinds. A file may lack tables, trailing columns and
 * indexes that were added after it was written, but must contain no other objects. */
#pragma once

#include "store/store.h"

/* Returns the number of fields that `kind` had in format 1, or 0 if `kind` was added later. */
guint bn_schema_get_format_1_field_count(const BnKind *kind);
/* Returns the SQL that adds the tables, trailing columns and indexes that the file lacks. The
 * caller frees it. Sets `is_compatible` (nullable) to whether the existing schema is that of a
 * campaign. */
char *bn_schema_get_additions(BnStore *store, bool *is_compatible);
