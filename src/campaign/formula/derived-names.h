/* The names whose values are not stored: lists of linked records, counts of troops, and the date.
 */
#pragma once

#include "campaign/formula/schema.h"

void bn_schema_add_derived_names(BnSchema *schema);
