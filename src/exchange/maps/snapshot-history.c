/* Reconstructs the snapshot of a campaign that has none stored from its undo history. */
#include "exchange/maps/snapshot.h"

#include "campaign/geography/shapes.h"
#include "store/query.h"

#include <glib/gstdio.h>

/* Returns a snapshot of the tracked records of `store`, without values. */
static BnSnapshot *list_records(BnStore *store)
{
    BnSnapshot *snapshot = bn_snapshot_new(nullptr, nullptr);
    for (const BnTrackedKind *tracked = bn_tracked_kinds; tracked->kind; tracked++) {
        g_autoptr(GArray) ids = bn_query_fetch_ids(store, &(BnQuery){.kind = tracked->kind});
        for (guint i = 0; i < ids->len; i++)
            bn_snapshot_add_entry(snapshot, tracked->kind, -1, g_array_index(ids, BnId, i));
    }
    return snapshot;
}

static BnSnapshot *capture_store(BnStore *store)
{
    BnSnapshot *snapshot = list_records(store);
    bn_snapshot_capture_values(snapshot, store);
    return snapshot;
}

/* `store` must be in the state just before the step that created the map. Returns a snapshot of the
 * records that the step adds, or nullptr if it imports a campaign's XML, which includes game state
 * and settings. */
static BnSnapshot *capture_next_step(BnStore *store)
{
    g_autofree char *label = bn_store_get_redo_label(store);
    const BnSettings *settings = bn_settings_get(store, BN_SINGLETON_ID);
    if (!label || !settings || g_regex_match_simple("\\.xml\\b", label, G_REGEX_CASELESS, 0))
        return nullptr;
    gint64 seed = settings->seed, today = settings->today;
    settings = bn_store_redo(store, nullptr) ? bn_settings_get(store, BN_SINGLETON_ID) : nullptr;
    if (!settings || settings->seed != seed || settings->today != today)
        return nullptr;
    g_autoptr(BnSnapshot) snapshot = capture_store(store);
    if (!bn_store_undo(store, nullptr))
        return nullptr;
    for (guint i = snapshot->entries->len; i-- > 0;) {
        const BnSnapshotEntry *entry = snapshot->entries->pdata[i];
        if (entry->tracked->kind != BN_ATLAS &&
            bn_store_get(store, entry->tracked->kind, entry->id))
            g_ptr_array_remove_index(snapshot->entries, i);
    }
    return g_steal_pointer(&snapshot);
}

/* Undoes steps in `copy` back to the import, and returns its snapshot. Returns nullptr if the
 * history does not go back that far. */
static BnSnapshot *rewind_to_import(BnStore *copy, BnJob *job)
{
    while (bn_land_has_shapes(copy)) {
        g_autofree char *label = bn_store_get_undo_label(copy);
        if (!label) {
            /* No undo step remains: either the campaign was created with its map, or its history
             * was discarded. */
            const BnSettings *settings = bn_settings_get(copy, BN_SINGLETON_ID);
            bool is_unplayed = settings && settings->today == settings->start_day &&
                               bn_store_count_records(copy, BN_ENTRY) == 0;
            return is_unplayed ? capture_store(copy) : nullptr;
        }
        if (!bn_job_report_progress(job, 0.3, nullptr) || !bn_store_undo(copy, nullptr))
            return nullptr;
    }
    return capture_next_step(copy);
}

static BnSnapshot *read_history(const char *campaign_path, BnJob *job)
{
    g_autofree char *directory = g_dir_make_tmp("banneret-XXXXXX", nullptr);
    if (!directory)
        return nullptr;
    g_autofree char *copy_path = g_build_filename(directory, "history" BN_FILE_SUFFIX, nullptr);
    g_autoptr(BnStore) original = bn_store_open(campaign_path, nullptr, nullptr);
    BnStore *copy = original && bn_store_copy_to(original, copy_path, nullptr)
                        ? bn_store_open(copy_path, nullptr, nullptr)
                        : nullptr;
    if (copy)
        bn_store_disable_backups(copy);
    BnSnapshot *snapshot = copy ? rewind_to_import(copy, job) : nullptr;
    g_clear_pointer(&copy, bn_store_free);
    g_unlink(copy_path);
    g_rmdir(directory);
    return snapshot;
}

BnSnapshot *bn_snapshot_reconstruct(BnCommand *command, BnJob *job, GError **error)
{
    const char *path = bn_store_get_path(command->store);
    g_autoptr(BnSnapshot) snapshot = path ? read_history(path, job) : nullptr;
    if (!bn_job_report_progress(job, 0.3, error))
        return nullptr;
    if (!snapshot) {
        snapshot = capture_store(command->store);
        snapshot->is_inferred = true;
    }
    return g_steal_pointer(&snapshot);
}
