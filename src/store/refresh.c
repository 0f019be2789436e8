#include "store/refresh.h"

#include "base/error.h"
#include "base/now.h"
#include "store/backup.h"
#include "store/bulk-load.h"
#include "store/changes.h"
#include "store/connection.h"
#include "store/copy.h"
#include "store/journaling.h"
#include "store/migration.h"
#include "store/record-cache.h"
#include "store/transaction.h"

#include <glib/gstdio.h>

struct BnRefreshState {
    gint64 data_version;
    GStatBuf file_stat; /* file status when this connection last read it */
    char *notice;
    bool has_replacement_backup; /* true if the replaced, moved or deleted file is backed up */
    guint read_depth;            /* number of nested bn_store_begin_read() calls */
    bool is_reading_copy;        /* true if the outermost read created the private copy */
    bool has_read_lock;          /* true if the outermost read keeps a transaction open instead */
};

BnRefreshState *bn_refresh_state_new(void)
{
    return g_new0(BnRefreshState, 1);
}

void bn_refresh_state_free(BnRefreshState *state)
{
    g_free(state->notice);
    g_free(state);
}

void bn_refresh_reset_file_state(BnStore *store)
{
    bn_store_update_file_stat(store);
    store->refresh->has_replacement_backup = false;
}

void bn_refresh_update_data_version(BnStore *store)
{
    store->refresh->data_version = bn_sql_query_integer(store, "PRAGMA data_version");
}

void bn_refresh_suspend(BnStore *store)
{
    store->refresh->read_depth++;
}

bool bn_store_is_reading(BnStore *store)
{
    return store->refresh->read_depth > 0;
}

bool bn_store_is_reading_copy(BnStore *store)
{
    return store->refresh->is_reading_copy;
}

void bn_store_set_notice(BnStore *store, char *notice)
{
    g_free(store->refresh->notice);
    store->refresh->notice = notice;
}

void bn_store_update_file_stat(BnStore *store)
{
    if (store->path)
        g_stat(store->path, &store->refresh->file_stat);
}

static bool is_same_file(const GStatBuf *a, const GStatBuf *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_unmodified(const GStatBuf *a, const GStatBuf *b)
{
    return a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec &&
           a->st_size == b->st_size && a->st_mode == b->st_mode;
}

bool bn_store_is_file_missing(BnStore *store)
{
    GStatBuf file;
    return store->path &&
           (g_stat(store->path, &file) != 0 || !is_same_file(&file, &store->refresh->file_stat));
}

char *bn_store_take_notice(BnStore *store)
{
    return g_steal_pointer(&store->refresh->notice);
}

bool bn_store_back_up_missing_file(BnStore *store)
{
    if (!store->refresh->has_replacement_backup)
        store->refresh->has_replacement_backup = bn_backup_create_snapshot(
            store, BN_BACKUP_BEFORE_REPLACEMENT, bn_get_unix_time(), nullptr);
    return store->refresh->has_replacement_backup;
}

/* Backs up the open file, which may have commits that its replacement lacks, and sets the notice.
 * Returns false if the backup fails; the connection must then stay open. */
static bool back_up_replaced_file(BnStore *store)
{
    g_autofree char *name = g_filename_display_basename(store->path);

    if (!bn_store_back_up_missing_file(store))
        return false;
    bn_store_set_notice(
        store,
        g_strdup_printf(_("Another program, perhaps a sync client, has replaced “%s”. You now see "
                          "the new file. The previous file is kept in the backups."),
                        name));
    return true;
}

/* Reconnects and returns true if the file was modified or replaced externally. SQLite's change
 * counter is insufficient, because a file copied over this one may have the same value. */
static bool reconnect_if_modified(BnStore *store)
{
    GStatBuf file;

    if (!store->path || !sqlite3_get_autocommit(store->db) ||
        sqlite3_txn_state(store->db, nullptr) != SQLITE_TXN_NONE || g_stat(store->path, &file) != 0)
        return false;
    /* The original file is at `path` again and may be modified, so its backup may become stale. */
    if (is_same_file(&file, &store->refresh->file_stat))
        store->refresh->has_replacement_backup = false;
    if (is_same_file(&file, &store->refresh->file_stat)
            ? is_unmodified(&file, &store->refresh->file_stat)
            : !back_up_replaced_file(store))
        return false;
    bn_store_reconnect(store);
    return true;
}

bool bn_store_refresh(BnStore *store)
{
    if (bn_transaction_is_open(store) || store->refresh->read_depth)
        return false;

    /* A failed read may have left a cached table incomplete, so an error also discards the cache.
     */
    g_autoptr(GError) previous_error = g_steal_pointer(&store->error);
    bool reconnected = reconnect_if_modified(store);
    gint64 version = bn_sql_query_integer(store, "PRAGMA data_version");
    bool changed = reconnected || (!store->error && version != store->refresh->data_version);

    if (!changed && g_error_matches(previous_error, BN_ERROR, BN_ERROR_CORRUPT)) {
        bn_store_take_error(store, g_steal_pointer(&previous_error));
        return false;
    }
    if (!changed && (store->error || !previous_error))
        return false;
    store->refresh->data_version = version;
    bn_bulk_load_flush(store, nullptr);
    bn_tables_evict_records(store, true);
    bn_changes_mark_all(store->changes);
    if (store->path && !store->error && bn_format_validate_and_upgrade(store))
        bn_journaling_detect_lost_commits(store);
    return true;
}

void bn_store_begin_sized_read(BnStore *store, gint64 row_count)
{
    /* Bounds how long the read lock blocks a writer. */
    constexpr gint64 MAX_LOCKED_ROW_COUNT = 20000;

    bn_store_refresh(store);
    if (store->path && !store->file_db && !store->refresh->read_depth &&
        !bn_transaction_is_open(store) && bn_sql_run(store, "BEGIN")) {
        sqlite3 *file_db = store->db;

        /* The second refresh takes the read lock, so the cached records match what is read. */
        bn_store_refresh(store);
        store->refresh->has_read_lock = row_count <= MAX_LOCKED_ROW_COUNT;
        if (!store->refresh->has_read_lock) {
            store->refresh->is_reading_copy = bn_store_switch_to_copy(store);
            sqlite3_exec(file_db, "COMMIT", nullptr, nullptr, nullptr);
        }
    }
    store->refresh->read_depth++;
}

void bn_store_begin_read(BnStore *store)
{
    bn_store_begin_sized_read(store, G_MAXINT64);
}

void bn_store_end_read(BnStore *store)
{
    if (--store->refresh->read_depth > 0)
        return;
    if (store->refresh->is_reading_copy)
        bn_store_switch_to_file(store);
    if (store->refresh->has_read_lock)
        sqlite3_exec(store->db, "COMMIT", nullptr, nullptr, nullptr);
    store->refresh->is_reading_copy = false;
    store->refresh->has_read_lock = false;
}
