/* The names that read a stored field, whether built in or the GM's own. */
#pragma once

#include "campaign/formula/schema.h"

/* Adds a name for each of `own_fields` (BnOwnField). A contingent has those of its unit kind. */
void bn_schema_add_own_fields(BnSchema *schema, const GPtrArray *own_fields);
/* Adds a name for each built-in field of the world's records that users see. */
void bn_schema_add_record_fields(BnSchema *schema);
