/* Snapshot tables. A snapshot is a small, immutable copy of a record that a scene holds, and a
 * table is a GPtrArray sorted by id. Each snapshot starts with its BnId and is atomically
 * reference-counted, so a new table shares the unchanged snapshots of the old one, and threads may
 * share both. */
#pragma once

#include "store/store.h"

constexpr int BN_SNAPSHOT_MAX_NAME_CHARS = 36;

/* Allocates a zeroed snapshot of `size` bytes whose last member is `char name[]` at `name_offset`.
 * Copies `name` with line breaks and tabs replaced by spaces, truncated to
 * BN_SNAPSHOT_MAX_NAME_CHARS characters. */
void *bn_snapshot_new_with_name(gsize size, gsize name_offset, const char *name);
#define BN_SNAPSHOT_NEW(Type, text)                                                                \
    bn_snapshot_new_with_name(sizeof(Type), offsetof(Type, name), (text))

/* Returns the snapshot with `id`, or nullptr. */
const void *bn_snapshots_lookup(const GPtrArray *snapshots, BnId id);
/* Returns the index of the snapshot with `id`, or -1. */
int bn_snapshots_find_index(const GPtrArray *snapshots, BnId id);

/* Returns a new snapshot of the record `id`, or nullptr to omit it. */
typedef void *(*BnSnapshotFunc)(BnId id, gpointer data);

/* Returns a table equal to `old` (nullable) with the snapshots of `ids` recreated. `ids` must be
 * sorted and may contain duplicates. */
GPtrArray *bn_snapshots_update(GPtrArray *old, const GArray *ids, BnSnapshotFunc create_snapshot,
                               gpointer data, GDestroyNotify release);

void bn_ids_sort(GArray *ids);

/* Returns `hash` combined with `value`. */
static inline guint64 bn_hash_combine(guint64 hash, guint64 value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15 + 0x632be59bd9b4e019;
    return hash ^ hash >> 31;
}

static inline guint64 bn_hash_combine_double(guint64 hash, double value)
{
    return bn_hash_combine(hash, (guint64)(gint64)(value * 1024));
}
