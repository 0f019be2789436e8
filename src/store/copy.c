#include "store/copy.h"

#include "base/error.h"
#include "store/check.h"
#include "store/connection.h"
#include "store/record-cache.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* The source is unlocked between steps, so that a backup does not block the GM's commands. */
constexpr int PAGES_PER_STEP = 1024;

static int copy_pages(sqlite3 *source, sqlite3 *copy)
{
    int result = sqlite3_exec(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL", nullptr,
                              nullptr, nullptr);
    sqlite3_backup *backup =
        result == SQLITE_OK ? sqlite3_backup_init(copy, "main", source, "main") : nullptr;

    if (!backup)
        return sqlite3_errcode(copy);
    while (result == SQLITE_OK)
        result = sqlite3_backup_step(backup, PAGES_PER_STEP);
    sqlite3_backup_finish(backup);
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

bool bn_store_switch_to_copy(BnStore *store)
{
    g_autoptr(sqlite3) copy = nullptr;

    /* SQLite keeps a database with an empty name in its cache, and spills it to an unlinked file.
     */
    if (store->error || !bn_sql_check_result(store, bn_sql_open("", true, &copy)) ||
        !bn_sql_check_result(store, copy_pages(store->db, copy)))
        return false;
    bn_tables_drop_statements(store);
    store->file_db = store->db;
    store->db = g_steal_pointer(&copy);
    return true;
}

void bn_store_switch_to_file(BnStore *store)
{
    if (!store->file_db)
        return;
    bn_tables_drop_statements(store);
    sqlite3_close_v2(store->db);
    store->db = g_steal_pointer(&store->file_db);
}

bool bn_store_write_pages(BnStore *store, const char *temporary_path, const char *path,
                          GError **error)
{
    g_autoptr(sqlite3) copy = nullptr;
    int result =
        sqlite3_open_v2(temporary_path, &copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);

    if (result == SQLITE_OK)
        result = copy_pages(store->db, copy);
    if (result == SQLITE_OK)
        result = bn_sql_check_pages(copy);
    if (result != SQLITE_OK)
        g_propagate_error(error, bn_sql_create_error(
                                     copy, result == SQLITE_CORRUPT ? store->path : path, result));
    return result == SQLITE_OK;
}

static void sync_directory(const char *directory)
{
    int descriptor = g_open(directory, O_RDONLY | O_CLOEXEC, 0);

    if (descriptor >= 0) {
        g_fsync(descriptor);
        g_close(descriptor, nullptr);
    }
}

BnTempFilePath bn_temp_file_choose_path(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    return g_strdup_printf("%s.%x-%08x" BN_TEMP_FILE_SUFFIX, absolute, getpid(), g_random_int());
}

void bn_temp_file_discard(BnTempFilePath temporary_path)
{
    g_unlink(temporary_path);
    g_free(temporary_path);
}

bool bn_temp_file_publish(const char *temporary_path, const char *path, GError **error)
{
    g_autofree char *directory = g_path_get_dirname(temporary_path);
    g_autofree char *stale_journal = g_strconcat(path, "-journal", nullptr);
    g_autoptr(GFile) source = g_vfs_get_file_for_path(g_vfs_get_local(), temporary_path);
    g_autoptr(GFile) target = g_vfs_get_file_for_path(g_vfs_get_local(), path);

    /* Delete a stale rollback journal, which SQLite would otherwise replay into the new file. */
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        g_unlink(stale_journal);
    if (!g_file_move(source, target, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, nullptr, nullptr, nullptr,
                     error))
        return false;
    sync_directory(directory);
    return true;
}

bool bn_store_validate_new_path(const char *path, GError **error)
{
    g_autofree char *directory = g_path_get_dirname(path);
    g_autofree char *name = g_filename_display_name(path);

    if (!bn_store_validate_location(path, error))
        return false;
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” already exists, and is not overwritten"), name);
    /* Check access first: SQLite would retry read-only, and report that the file does not exist. */
    return g_access(directory, W_OK) == 0 ||
           bn_set_error(error, BN_ERROR_STORAGE, _("“%s” could not be read or written: %s"), name,
                        g_strerror(errno));
}

bool bn_store_copy_to(BnStore *store, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    g_auto(BnTempFilePath) temporary_path = bn_temp_file_choose_path(path);

    if (!bn_store_validate_new_path(path, error) ||
        !bn_store_write_pages(store, temporary_path, path, error) ||
        !bn_temp_file_publish(temporary_path, absolute, error))
        return false;
    /* Reconnect if a deleted file was saved to its original path, so that it is not detected as
     * replaced. */
    if (g_strcmp0(absolute, store->path) == 0)
        bn_store_reconnect(store);
    return true;
}
