/* Translates own values for a viewer's copy. */
#pragma once

#include "store/records/own-field.h"

/* Returns the `own_values` that `record`, of `kind` in the GM's store `source`, has in the viewer's
 * store `view`, or nullptr if there are none. `view` must already hold the definitions that the
 * viewer may know; the values of all other fields are omitted. Unless `is_owner` is true, the
 * values of BN_OWN_VISIBILITY_OWNER fields are marked as withheld. The caller frees the result. */
char *bn_own_values_redact(BnStore *source, BnStore *view, const BnKind *kind, const void *record,
                           bool is_owner);
