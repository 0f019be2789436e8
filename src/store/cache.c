#include "store/cache.h"

#include "store/connection.h"

void *bn_store_get_cached(BnStore *store, const BnCacheType *type)
{
    void *value = g_hash_table_lookup(store->caches, type);

    if (!value) {
        value = type->build(store);
        g_hash_table_insert(store->caches, (gpointer)type, value);
    }
    return value;
}

static gboolean free_if_dependent(gpointer key, gpointer value, gpointer kind)
{
    const BnCacheType *type = key;
    bool is_dependent = !kind;

    for (gsize i = 0; i < G_N_ELEMENTS(type->kinds); i++)
        is_dependent |= type->kinds[i] == kind;
    if (is_dependent)
        type->free(value);
    return is_dependent;
}

void bn_caches_invalidate(BnStore *store, const BnKind *kind)
{
    g_hash_table_foreach_remove(store->caches, free_if_dependent, (gpointer)kind);
}
