/* The highest id of a deleted record of the kind `name`. Maintained by the store to prevent id
 * reuse. */
#pragma once

#include "store/store.h"

typedef struct {
    BnId id;
    const char *name;
    gint64 last;
} BnSpentId;
BN_DECLARE_RECORD(BnSpentId, spent_id)
#define BN_SPENT_ID (&bn_spent_id_kind)
