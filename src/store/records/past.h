/* Reverse deltas, from which the campaign state on a past date is reconstructed. */
#pragma once

#include "store/store.h"

/* `replaced` has one tab-separated line per changed record: the kind, the id, and then either "new"
 * or each previous value as field=value, URI-escaped. A kind or field that no longer exists is
 * skipped. One row holds many records, because a month of marches changes thousands. */
typedef struct {
    BnId id;
    gint64 date;
    const char *replaced;
} BnPastChange;
BN_DECLARE_RECORD(BnPastChange, past_change)
#define BN_PAST_CHANGE (&bn_past_change_kind)

extern const BnKind *const bn_past_kinds[];
