#include "store/connection.h"

#include "base/error.h"
#include "store/backup-directory.h"
#include "store/changes.h"
#include "store/copy.h"
#include "store/journaling.h"
#include "store/record-cache.h"
#include "store/refresh.h"
#include "store/transaction.h"

#include <glib/gstdio.h>
#include <unistd.h>

void bn_store_reconnect(BnStore *store)
{
    bn_store_switch_to_file(store);
    bn_tables_drop_statements(store);
    sqlite3_close(store->db);
    bn_refresh_reset_file_state(store);
    if (!bn_sql_check_result(
            store, bn_sql_open(store->path ? store->path : ":memory:", false, &store->db)))
        return;

    /* EXTRA also syncs the deletion of the rollback journal, which is the commit point. Without
     * cache spilling, the file stays consistent and readable throughout a long command or a
     * preview. */
    if (bn_sql_run(store, "PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF"))
        bn_refresh_update_data_version(store);
}

BnStore *bn_store_connect(const char *path)
{
    BnStore *store = g_new0(BnStore, 1);

    store->path = path ? g_canonicalize_filename(path, nullptr) : nullptr;
    store->transaction = bn_transaction_new();
    store->journaling = bn_journaling_new();
    store->refresh = bn_refresh_state_new();
    store->changes = bn_changes_new();
    bn_tables_init(store);
    bn_store_reconnect(store);
    return store;
}

/* The document portal hides the journal and may refuse locks, so a crash there could lose data. */
bool bn_store_validate_location(const char *path, GError **error)
{
    g_autofree char *absolute_path = g_canonicalize_filename(path, nullptr);
    const char *runtime_directory = g_getenv("XDG_RUNTIME_DIR");
    g_autofree char *portal_directory =
        runtime_directory ? g_build_filename(runtime_directory, "doc/", nullptr) : nullptr;
    g_autofree char *name = g_filename_display_basename(path);

    if (!(portal_directory && g_str_has_prefix(absolute_path, portal_directory)) &&
        !g_str_has_prefix(absolute_path, "/run/flatpak/doc/"))
        return true;
    return bn_set_error(
        error, BN_ERROR_STORAGE,
        _("“%s” is outside the folders that the Flatpak may use, and cannot be kept "
          "safe there. Keep it in your home folder, or allow its folder with "
          "“flatpak override”"),
        name);
}

void bn_store_free(BnStore *store)
{
    if (!store)
        return;
    bn_store_rollback(store);
    bn_store_switch_to_file(store);
    bn_tables_free(store);
    sqlite3_close(store->db);
    bn_transaction_free(store->transaction);
    bn_changes_free(store->changes);
    g_clear_error(&store->error);
    bn_refresh_state_free(store->refresh);
    bn_journaling_free(store->journaling);
    g_free(store->path);
    g_free(store);
}

const char *bn_store_get_path(BnStore *store)
{
    return store->path;
}

/* SQLite would report this only at commit, after the command's result has been shown to the GM. The
 * rollback journal also needs a writable directory. */
bool bn_store_is_writable(BnStore *store, GError **error)
{
    if (!store->path)
        return true;
    if (bn_backup_is_snapshot_path(store->path)) {
        g_autofree char *name = g_filename_display_basename(store->path);
        return bn_set_error(error, BN_ERROR_STORAGE,
                            _("“%s” is a backup, and only a copy of it can be changed"), name);
    }

    sqlite3 *db = store->file_db ? store->file_db : store->db;
    g_autofree char *directory = g_path_get_dirname(sqlite3_db_filename(db, "main"));
    bool is_file_missing = bn_store_is_file_missing(store);
    bool is_upgraded_copy = store->file_db && !bn_store_is_reading_copy(store);
    if (!is_file_missing && !is_upgraded_copy && sqlite3_db_readonly(db, "main") != 1 &&
        g_access(directory, W_OK) == 0)
        return true;
    g_propagate_error(
        error, bn_sql_create_error(store->db, store->path,
                                   is_file_missing ? SQLITE_READONLY_DBMOVED : SQLITE_READONLY));
    return false;
}
