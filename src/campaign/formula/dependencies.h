/* Finds the records whose value of a formula a write can have changed. */
#pragma once

#include "campaign/formula/schema.h"

/* Appends to `ids` (BnId, possibly repeated) the records of the formula's kind that the writes from
 * `first_write` on affect. Returns true if they can affect every record; `ids` is then incomplete.
 * `formula` must have been compiled on a BnKind. */
bool bn_formula_find_affected_records(const BnFormula *formula, BnStore *store, guint first_write,
                                      GArray *ids);
/* Sorts `ids` (BnId), and removes repeated elements. */
void bn_ids_remove_duplicates(GArray *ids);
/* Returns true if `field` differs between two states of a record. */
bool bn_own_value_has_changed(const BnOwnField *field, const void *before, const void *after);
