/* Creates and restores snapshots. */
#include "store/backup.h"

#include "base/error.h"
#include "store/backup-directory.h"
#include "store/backup-retention.h"
#include "store/connection.h"
#include "store/copy.h"
#include "store/journaling.h"
#include "store/refresh.h"

#include <glib/gstdio.h>

/* Checks the copy at `temporary_path` instead of `source`, so that no writer is blocked. Fails on
 * corruption; any other problem is returned in `check_message`, which the caller frees. */
static bool check_snapshot(BnStore *source, const char *temporary_path, char **check_message,
                           GError **error)
{
    g_autoptr(BnStore) copy = bn_store_connect(temporary_path);

    /* Use the campaign's path in error messages. The hold prevents the copy from comparing itself
     * with that file. */
    g_free(copy->path);
    copy->path = g_strdup(source->path);
    bn_refresh_suspend(copy);
    bn_store_check_integrity(copy, nullptr);
    if (!bn_store_check_status(copy, error))
        return false;
    return !source->hooks.check ||
           source->hooks.check(g_steal_pointer(&copy), check_message, error);
}

/* Two processes may choose the same name concurrently, so this retries if the chosen path exists.
 */
char *bn_backup_publish(const char *temporary_path, const char *directory, BnBackupCause cause,
                        gint64 now, GError **error)
{
    for (;;) {
        g_autofree char *path = bn_backup_choose_path(directory, cause, now);
        g_autoptr(GError) local_error = nullptr;

        if (bn_temp_file_publish(temporary_path, path, &local_error))
            return g_steal_pointer(&path);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_propagate_error(error, g_steal_pointer(&local_error));
            return nullptr;
        }
    }
}

/* Returns the new snapshot's path. If `cause` is not BN_BACKUP_ROUTINE, the state cannot be saved
 * later, so only page corruption is an error; other corruption stores the snapshot as
 * BN_BACKUP_FAILED_CHECK. */
static char *write_snapshot(BnStore *store, const char *directory, BnBackupCause cause, gint64 now,
                            char **check_message, GError **error)
{
    g_autofree char *stem = g_build_filename(directory, "snapshot", nullptr);
    g_auto(BnTempFilePath) temporary_path = bn_temp_file_choose_path(stem);

    if (!bn_backup_create_directory(directory, error) ||
        !bn_store_write_pages(store, temporary_path, directory, error))
        return nullptr;

    bool is_readable = cause == BN_BACKUP_BEFORE_UPGRADE ||
                       check_snapshot(store, temporary_path, check_message,
                                      cause == BN_BACKUP_ROUTINE ? error : nullptr);
    if (!is_readable && cause == BN_BACKUP_ROUTINE)
        return nullptr;
    return bn_backup_publish(temporary_path, directory,
                             is_readable && !*check_message ? cause : BN_BACKUP_FAILED_CHECK, now,
                             error);
}

bool bn_backup_create_snapshot(BnStore *store, BnBackupCause cause, gint64 now, GError **error)
{
    BnFileState state = bn_journaling_read_state(store);
    g_autofree char *directory = bn_backup_get_directory(&state.identity, store->path);
    g_autofree char *name = g_filename_display_basename(store->path);
    g_autofree char *check_message = nullptr;

    bn_backup_remove_temporary_files(directory);

    g_autofree char *path = write_snapshot(store, directory, cause, now, &check_message, error);
    if (!path || (cause == BN_BACKUP_ROUTINE && !bn_journaling_rebase(store, &state, error)))
        return false;
    bn_backup_prune_directory(directory, path, store->path);
    return !check_message || cause != BN_BACKUP_ROUTINE ||
           bn_set_error(
               error, BN_ERROR_INVALID,
               _("“%s” failed the integrity check, so its backup is stored separately from the "
                 "valid ones: %s"),
               name, check_message);
}

static bool is_snapshot_due(BnStore *store, gint64 interval, gint64 now)
{
    BnFileState state = bn_journaling_read_state(store);
    g_autofree char *directory = bn_backup_get_directory(&state.identity, store->path);
    g_autoptr(GPtrArray) backups = bn_backup_list_directory(directory);
    GStatBuf status;

    for (guint i = 0; state.is_journaled && i < backups->len; i++) {
        const BnBackup *newest = backups->pdata[i];
        if ((newest->cause != BN_BACKUP_ROUTINE && newest->cause != BN_BACKUP_FAILED_CHECK) ||
            newest->time > now + BN_BACKUP_INTERVAL)
            continue;
        if (interval)
            return now - newest->time >= interval &&
                   (g_stat(store->path, &status) != 0 || status.st_ctime >= newest->time);

        BnRevision revision = bn_backup_read_revision(newest->path);
        return !bn_hash_equal(&revision.hash, &state.revision.hash);
    }
    return true;
}

static bool needs_backups(BnStore *store)
{
    /* `file_db` is set for a read-only file of an older format, which cannot be modified. */
    return store->path && !store->file_db && !bn_backup_is_snapshot_path(store->path);
}

static bool back_up_after_interval(BnStore *store, gint64 interval, gint64 now, GError **error)
{
    return !needs_backups(store) || !is_snapshot_due(store, interval, now) ||
           bn_backup_create_snapshot(store, BN_BACKUP_ROUTINE, now, error);
}

bool bn_backup_create_if_due(BnStore *store, gint64 now, GError **error)
{
    return back_up_after_interval(store, BN_BACKUP_INTERVAL, now, error);
}

bool bn_backup_create_if_changed(BnStore *store, gint64 now, GError **error)
{
    return back_up_after_interval(store, 0, now, error);
}

bool bn_backup_create_if_ahead(BnStore *store, gint64 now, GError **error)
{
    if (!needs_backups(store))
        return true;

    BnFileState state = bn_journaling_read_state(store);
    BnHead head = bn_journaling_get_latest_head(store);
    if (!head.id)
        return true;
    if (state.revision.number > bn_head_get_tip(&head).number &&
        bn_chain_contains(store->db, &head.revision))
        return bn_backup_create_if_due(store, now, error);
    return *bn_backup_get_indexed_identity(store->path).hex ||
           bn_backup_index_path(store->path, &state.identity, error);
}

bool bn_backup_restore(const char *backup_path, const char *new_path, GError **error)
{
    g_autoptr(BnStore) backup = bn_store_connect(backup_path);
    return bn_store_check_status(backup, error) && bn_store_copy_to(backup, new_path, error);
}
