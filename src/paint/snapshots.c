#include "paint/snapshots.h"

#define ELLIPSIS "…"

void *bn_snapshot_new_with_name(gsize size, gsize name_offset, const char *name)
{
    const char *end = name;
    for (int i = 0; *end && i < BN_SNAPSHOT_MAX_NAME_CHARS; i++)
        end = g_utf8_next_char(end);
    gsize length = (gsize)(end - name);
    char *snapshot = g_atomic_rc_box_alloc0(size + length + sizeof ELLIPSIS);
    char *copy = snapshot + name_offset;
    g_strlcpy(copy, name, length + 1);
    if (*end)
        g_strlcpy(copy + length, ELLIPSIS, sizeof ELLIPSIS);
    g_strdelimit(copy, "\n\r\t", ' ');
    return snapshot;
}

int bn_snapshots_find_index(const GPtrArray *snapshots, BnId id)
{
    if (id <= 0)
        return -1;
    /* Ids are positive and distinct, so the index is at most `id` - 1, and usually equal to it. */
    guint low = 0, high = (guint)MIN((BnId)snapshots->len, id);
    if (high && bn_record_get_id(snapshots->pdata[high - 1]) == id)
        return (int)high - 1;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        BnId middle_id = bn_record_get_id(snapshots->pdata[middle]);
        if (middle_id == id)
            return (int)middle;
        if (middle_id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}

const void *bn_snapshots_lookup(const GPtrArray *snapshots, BnId id)
{
    int index = bn_snapshots_find_index(snapshots, id);
    return index < 0 ? nullptr : snapshots->pdata[index];
}

GPtrArray *bn_snapshots_update(GPtrArray *old, const GArray *ids, BnSnapshotFunc create_snapshot,
                               gpointer data, GDestroyNotify release)
{
    if (old && ids->len == 0)
        return g_ptr_array_ref(old);
    guint n_old = old ? old->len : 0, old_index = 0;
    GPtrArray *snapshots = g_ptr_array_new_full(n_old + ids->len, release);
    for (guint i = 0; i < ids->len; i++) {
        BnId id = g_array_index(ids, BnId, i);
        if (i > 0 && id == g_array_index(ids, BnId, i - 1))
            continue;
        for (; old_index < n_old && bn_record_get_id(old->pdata[old_index]) <= id; old_index++)
            if (bn_record_get_id(old->pdata[old_index]) < id)
                g_ptr_array_add(snapshots, g_atomic_rc_box_acquire(old->pdata[old_index]));
        void *snapshot = create_snapshot(id, data);
        if (snapshot) {
            *(BnId *)snapshot = id;
            g_ptr_array_add(snapshots, snapshot);
        }
    }
    for (; old_index < n_old; old_index++)
        g_ptr_array_add(snapshots, g_atomic_rc_box_acquire(old->pdata[old_index]));
    return snapshots;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (bn_record_get_id(a) > bn_record_get_id(b)) -
           (bn_record_get_id(a) < bn_record_get_id(b));
}

void bn_ids_sort(GArray *ids)
{
    g_array_sort(ids, compare_ids);
}
