#include "store/sql.h"

#include "base/error.h"
#include "store/connection.h"
#include "store/replay.h"

#include <string.h>

constexpr int BUSY_TIMEOUT_MS = 5000;

static void *configure_library(void *unused)
{
    /* Memory statistics take a global mutex in each allocation. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    return nullptr;
}

int bn_sql_open(const char *filename, bool create, sqlite3 **db)
{
    static GOnce configuration = G_ONCE_INIT;
    g_once(&configuration, configure_library, nullptr);

    int result = sqlite3_open_v2(filename, db,
                                 (create ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_READWRITE |
                                     SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE,
                                 nullptr);
    if (result != SQLITE_OK)
        return result;

    /* A campaign file is untrusted input, so disable everything in it that could execute. */
    sqlite3_db_config(*db, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
    /* Otherwise a quoted column that the file lacks would be read as a string literal. */
    sqlite3_db_config(*db, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    sqlite3_busy_timeout(*db, BUSY_TIMEOUT_MS);
    /* A large import keeps 16 MiB of changed pages, while the cache of clean pages stays small. */
    return sqlite3_exec(*db, "PRAGMA cell_size_check = ON; PRAGMA cache_spill = -16384", nullptr,
                        nullptr, nullptr);
}

/* A file that has backups was once a campaign, so it is reported as corrupt whatever it contains.
 */
GError *bn_store_create_corruption_error(const char *path, const char *detail)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *backup_path = bn_replay_find_best_snapshot(path);

    if (!backup_path && !detail)
        return g_error_new(BN_ERROR, BN_ERROR_INVALID, _("“%s” is not a Banneret campaign"), name);

    g_autofree char *reason = g_strdup(detail ? detail : _("it is no longer a campaign"));
    if (g_str_has_suffix(reason, "."))
        reason[strlen(reason) - 1] = '\0';
    if (!backup_path)
        return g_error_new(BN_ERROR, BN_ERROR_CORRUPT,
                           _("“%s” is damaged, and was not modified: %s"), name, reason);

    g_autofree char *backup = g_filename_display_name(backup_path);
    return g_error_new(
        BN_ERROR, BN_ERROR_CORRUPT,
        _("“%s” is damaged, and was not modified: %s. Its newest valid backup is “%s”"), name,
        reason, backup);
}

void bn_store_take_error(BnStore *store, GError *error)
{
    if (store->error)
        g_error_free(error);
    else
        store->error = error;
}

/* Only the first error is constructed, because that requires a search of the backups. */
void bn_store_set_corruption_error(BnStore *store, const char *detail)
{
    if (!store->error)
        store->error = bn_store_create_corruption_error(store->path ? store->path : "", detail);
}

bool bn_store_handle_corruption(BnStore *store, const GError *error)
{
    if (!g_error_matches(error, BN_ERROR, BN_ERROR_CORRUPT))
        return false;
    bn_store_take_error(store, g_error_copy(error));
    return true;
}

GError *bn_sql_create_error(sqlite3 *db, const char *path, int result)
{
    g_autofree char *name = path ? g_filename_display_name(path) : g_strdup(_("The campaign"));

    if (result == SQLITE_READONLY_DBMOVED)
        return g_error_new(BN_ERROR, BN_ERROR_STORAGE,
                           _("“%s” has been moved or deleted since it was opened"), name);
    switch (result & 0xff) {
    case SQLITE_NOTADB:
        return bn_store_create_corruption_error(path ? path : "", nullptr);
    case SQLITE_CORRUPT:
        return bn_store_create_corruption_error(path ? path : "",
                                                _("some of its database pages are corrupt"));
    case SQLITE_BUSY:
        return g_error_new(BN_ERROR, BN_ERROR_STORAGE,
                           _("“%s” is in use by another program; try again"), name);
    case SQLITE_READONLY:
        return g_error_new(BN_ERROR, BN_ERROR_STORAGE, _("“%s” or its folder is read-only"), name);
    case SQLITE_FULL:
        return g_error_new(BN_ERROR, BN_ERROR_STORAGE, _("The disk that contains “%s” is full"),
                           name);
    case SQLITE_CONSTRAINT:
        return g_error_new(BN_ERROR, BN_ERROR_INVALID,
                           _("A record would link to one that does not exist"));
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return g_error_new(BN_ERROR, BN_ERROR_STORAGE, _("“%s” could not be read or written: %s"),
                           name,
                           sqlite3_system_errno(db) ? g_strerror(sqlite3_system_errno(db))
                                                    : sqlite3_errstr(result));
    default:
        return g_error_new(BN_ERROR, BN_ERROR_STORAGE, _("“%s” could not be read or written: %s"),
                           name, sqlite3_errmsg(db));
    }
}

bool bn_sql_check_result(BnStore *store, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (!store->error) {
        store->error = bn_sql_create_error(store->db, store->path, result);
        store->is_disk_write_error = result == SQLITE_FULL || result == SQLITE_IOERR_WRITE;
    }
    return false;
}

bool bn_sql_run(BnStore *store, const char *sql)
{
    return !store->error &&
           bn_sql_check_result(store, sqlite3_exec(store->db, sql, nullptr, nullptr, nullptr));
}

sqlite3_stmt *bn_sql_prepare(BnStore *store, const char *sql)
{
    sqlite3_stmt *statement = nullptr;

    bn_sql_check_result(store, sqlite3_prepare_v2(store->db, sql, -1, &statement, nullptr));
    return statement;
}

bool bn_sql_fetch_row(BnStore *store, sqlite3_stmt *statement)
{
    int result = statement ? sqlite3_step(statement) : SQLITE_DONE;
    return bn_sql_check_result(store, result) && result == SQLITE_ROW;
}

gint64 bn_sql_query_integer(BnStore *store, const char *sql)
{
    g_autoptr(sqlite3_stmt) statement = bn_sql_prepare(store, sql);
    return bn_sql_fetch_row(store, statement) ? sqlite3_column_int64(statement, 0) : 0;
}

bool bn_store_check_status(BnStore *store, GError **error)
{
    if (store->error)
        g_propagate_error(error, g_error_copy(store->error));
    return !store->error;
}
