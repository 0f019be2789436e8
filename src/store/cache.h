/* Caches values that are computed from tables, until one of those tables changes. */
#pragma once

#include "store/store.h"

typedef struct {
    const BnKind *kinds[2]; /* the tables that `build` reads; unused elements are nullptr */
    void *(*build)(BnStore *store);
    GDestroyNotify free;
} BnCacheType;

/* Returns the store's value of `type`, and builds it if there is none. The value is freed when a
 * write, rollback, undo, redo or refresh changes one of `type->kinds`. */
void *bn_store_get_cached(BnStore *store, const BnCacheType *type);

/* Frees the values that depend on `kind`, or all of them if it is nullptr. */
void bn_caches_invalidate(BnStore *store, const BnKind *kind);
