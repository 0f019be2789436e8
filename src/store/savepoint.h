/* Partial rollback of the open transaction. Savepoints nest, and end in reverse order. */
#pragma once

#include "store/store.h"

typedef struct {
    guint write_count;
} BnSavepoint;

BnSavepoint bn_savepoint_begin(BnStore *store);
/* Ends the innermost savepoint, and keeps its writes. */
void bn_savepoint_release(BnStore *store);
/* Ends `savepoint`, and reverts the writes since it began. Clears the store's error if a rejected
 * value caused it. */
void bn_savepoint_rollback(BnStore *store, BnSavepoint savepoint);
