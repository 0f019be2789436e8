#include "store/changes.h"

#include "store/connection.h"

/* Above this many IDs, all records count as changed. This bounds memory use if
 * bn_store_take_changes() is never called. */
constexpr int MAX_TRACKED_IDS = 200000;

struct BnChanges {
    bool all_changed;
    guint id_count;
    GHashTable *by_kind; /* maps BnKind * to a set of BnId * */
};

BnChanges *bn_changes_new(void)
{
    BnChanges *changes = g_new0(BnChanges, 1);

    changes->by_kind =
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)g_hash_table_unref);
    return changes;
}

BnChanges *bn_changes_new_full_reload(void)
{
    BnChanges *changes = bn_changes_new();

    bn_changes_mark_all(changes);
    return changes;
}

void bn_changes_free(BnChanges *changes)
{
    if (changes)
        g_hash_table_unref(changes->by_kind);
    g_free(changes);
}

void bn_changes_mark_all(BnChanges *changes)
{
    changes->all_changed = true;
    g_hash_table_remove_all(changes->by_kind);
}

void bn_changes_add(BnChanges *changes, const BnKind *kind, BnId id)
{
    if (changes->all_changed)
        return;

    GHashTable *ids = g_hash_table_lookup(changes->by_kind, kind);
    if (!ids) {
        ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
        g_hash_table_insert(changes->by_kind, (gpointer)kind, ids);
    }
    if (g_hash_table_add(ids, g_memdup2(&id, sizeof id)) && ++changes->id_count > MAX_TRACKED_IDS)
        bn_changes_mark_all(changes);
}

BnChanges *bn_store_take_changes(BnStore *store)
{
    BnChanges *changes = store->changes;

    store->changes = bn_changes_new();
    return changes;
}

BnChanges *bn_changes_new_from_diff(BnStore *before, BnStore *after)
{
    BnChanges *changes = bn_changes_new();

    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        BN_FOREACH (void, record, bn_store_list_all(before, *kind))
            if (!bn_store_get(after, *kind, bn_record_get_id(record)))
                bn_changes_add(changes, *kind, bn_record_get_id(record));
        BN_FOREACH (void, record, bn_store_list_all(after, *kind)) {
            const void *old = bn_store_get(before, *kind, bn_record_get_id(record));
            if (!old || !bn_record_equal(*kind, old, record))
                bn_changes_add(changes, *kind, bn_record_get_id(record));
        }
    }
    return changes;
}

bool bn_changes_has_any(const BnChanges *changes)
{
    return changes->all_changed || changes->id_count > 0;
}

bool bn_changes_is_full_reload(const BnChanges *changes)
{
    return changes->all_changed;
}

bool bn_changes_has_kind(const BnChanges *changes, const BnKind *kind)
{
    return changes->all_changed || g_hash_table_contains(changes->by_kind, kind);
}

bool bn_changes_has_record(const BnChanges *changes, const BnKind *kind, BnId id)
{
    GHashTable *ids = g_hash_table_lookup(changes->by_kind, kind);
    return changes->all_changed || (ids && g_hash_table_contains(ids, &id));
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const BnId *)a > *(const BnId *)b) - (*(const BnId *)a < *(const BnId *)b);
}

GArray *bn_changes_list_ids(const BnChanges *changes, const BnKind *kind)
{
    GArray *sorted = g_array_new(false, false, sizeof(BnId));
    GHashTable *ids = g_hash_table_lookup(changes->by_kind, kind);
    GHashTableIter iter;
    gpointer id = nullptr;

    if (ids)
        for (g_hash_table_iter_init(&iter, ids); g_hash_table_iter_next(&iter, &id, nullptr);)
            g_array_append_vals(sorted, id, 1);
    g_array_sort(sorted, compare_ids);
    return sorted;
}
