#include "store/backup-directory.h"

#include "base/error.h"
#include "base/now.h"
#include "store/chain.h"
#include "store/copy.h"
#include "store/sql.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define TIMESTAMP_FORMAT "%Y%m%dT%H%M%SZ"
#define SNAPSHOT_SUFFIX ".banneret"
static constexpr gsize TIMESTAMP_LENGTH = 16;

static const char *const cause_keys[] = {
    [BN_BACKUP_ROUTINE] = "routine",
    [BN_BACKUP_BEFORE_UPGRADE] = "before-upgrade",
    [BN_BACKUP_BEFORE_REPLACEMENT] = "before-replacement",
    [BN_BACKUP_FROM_JOURNAL] = "from-journal",
    [BN_BACKUP_OTHER_BRANCH] = "other-line",
    [BN_BACKUP_FAILED_CHECK] = "failed-check",
};

const char *bn_backup_get_cause_key(BnBackupCause cause)
{
    return cause_keys[cause];
}

/* --- Directories */

static char *get_root_directory(void)
{
    return g_build_filename(g_get_user_data_dir(), "banneret", "backups", nullptr);
}

static char *hash_path(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, absolute, -1);
}

char *bn_backup_get_directory(const BnHash *identity, const char *campaign_path)
{
    g_autofree char *root = get_root_directory();
    if (*identity->hex || !campaign_path)
        return g_build_filename(root, identity->hex, nullptr);

    g_autofree char *hash = hash_path(campaign_path);
    g_autofree char *name = g_filename_display_basename(campaign_path);
    g_autofree char *short_name = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 50));
    return g_strdup_printf("%s/%s-%.8s", root, short_name, hash);
}

bool bn_backup_create_directory(const char *directory, GError **error)
{
    g_autofree char *name = g_filename_display_name(directory);

    return g_mkdir_with_parents(directory, 0700) == 0 ||
           bn_set_error(error, BN_ERROR_STORAGE,
                        _("The backup folder “%s” could not be created: %s"), name,
                        g_strerror(errno));
}

bool bn_backup_is_snapshot_path(const char *path)
{
    g_autofree char *root = get_root_directory();
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    g_autofree char *directory = g_path_get_dirname(absolute);
    g_autofree char *parent = g_path_get_dirname(directory);

    return g_str_equal(parent, root);
}

/* Returns a new array of the paths of the entries of `directory`. */
static GPtrArray *list_entries(const char *directory)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(directory, 0, nullptr);

    for (const char *name; entries && (name = g_dir_read_name(entries));)
        g_ptr_array_add(paths, g_build_filename(directory, name, nullptr));
    return paths;
}

GArray *bn_backup_list_identities(void)
{
    GArray *identities = g_array_new(false, false, sizeof(BnHash));
    g_autofree char *root = get_root_directory();
    g_autoptr(GPtrArray) directories = list_entries(root);

    for (guint i = 0; i < directories->len; i++) {
        BnHash identity = bn_hash_parse(strrchr(directories->pdata[i], '/') + 1);
        if (*identity.hex)
            g_array_append_val(identities, identity);
    }
    return identities;
}

void bn_backup_remove_temporary_files(const char *directory)
{
    g_autoptr(GPtrArray) paths = list_entries(directory);
    GStatBuf status;

    for (guint i = 0; i < paths->len; i++)
        if (g_str_has_suffix(paths->pdata[i], BN_TEMP_FILE_SUFFIX) &&
            g_stat(paths->pdata[i], &status) == 0 &&
            status.st_mtime < bn_get_unix_time() - BN_BACKUP_INTERVAL)
            g_unlink(paths->pdata[i]);
}

/* --- Path index and hash chain lookup */

static char *get_index_path(const char *campaign_path)
{
    g_autofree char *hash = hash_path(campaign_path);
    return g_build_filename(g_get_user_data_dir(), "banneret", "backup-index", hash, nullptr);
}

BnHash bn_backup_get_indexed_identity(const char *campaign_path)
{
    g_autofree char *path = get_index_path(campaign_path);
    g_autofree char *text = nullptr;

    g_file_get_contents(path, &text, nullptr, nullptr);
    return bn_hash_parse(text);
}

bool bn_backup_index_path(const char *campaign_path, const BnHash *identity, GError **error)
{
    g_autofree char *path = get_index_path(campaign_path);
    g_autofree char *directory = g_path_get_dirname(path);
    BnHash indexed = bn_backup_get_indexed_identity(campaign_path);

    return bn_hash_equal(&indexed, identity) ||
           (bn_backup_create_directory(directory, error) &&
            g_file_set_contents_full(path, identity->hex, -1,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     0600, error));
}

BnHash bn_backup_read_identity(const char *path)
{
    g_autoptr(sqlite3) db = nullptr;
    return bn_sql_open(path, false, &db) == SQLITE_OK ? bn_chain_get_identity(db) : (BnHash){};
}

BnRevision bn_backup_read_revision(const char *path)
{
    g_autoptr(sqlite3) db = nullptr;
    return bn_sql_open(path, false, &db) == SQLITE_OK ? bn_chain_get_head(db) : (BnRevision){};
}

/* --- Snapshots */

static char *format_id(const char *timestamp, BnBackupCause cause)
{
    return cause == BN_BACKUP_ROUTINE ? g_strdup(timestamp)
                                      : g_strjoin("-", timestamp, cause_keys[cause], nullptr);
}

static void free_backup(gpointer data)
{
    BnBackup *backup = data;

    g_free(backup->id);
    g_free(backup->path);
    g_free(backup);
}

/* Returns a new BnBackup for `path`, or nullptr if the file is missing or its name is not a
 * snapshot name. */
static BnBackup *parse_backup(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    g_autofree char *timestamp = g_strndup(name, TIMESTAMP_LENGTH);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(timestamp, nullptr);
    GStatBuf status;

    if (!time || g_stat(path, &status) != 0)
        return nullptr;
    for (gsize cause = 0; cause < G_N_ELEMENTS(cause_keys); cause++) {
        g_autofree char *id = format_id(timestamp, cause);
        if (!g_str_has_prefix(name, id) || !g_str_equal(name + strlen(id), SNAPSHOT_SUFFIX))
            continue;

        BnBackup backup = {
            .id = g_steal_pointer(&id),
            .path = g_strdup(path),
            .time = g_date_time_to_unix(time),
            .size = status.st_size,
            .cause = cause,
            .is_misdated = g_date_time_to_unix(time) > bn_get_unix_time() + BN_BACKUP_INTERVAL,
        };
        return g_memdup2(&backup, sizeof backup);
    }
    return nullptr;
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    const BnBackup *first = *(BnBackup *const *)a;
    const BnBackup *second = *(BnBackup *const *)b;

    if (first->is_misdated != second->is_misdated)
        return first->is_misdated - second->is_misdated;
    return (first->time < second->time) - (first->time > second->time);
}

/* Adds the snapshots of `directory` to `backups`, unsorted. */
static void add_backups(GPtrArray *backups, const char *directory)
{
    g_autoptr(GPtrArray) paths = list_entries(directory);

    for (guint i = 0; i < paths->len; i++) {
        BnBackup *backup = parse_backup(paths->pdata[i]);
        if (backup)
            g_ptr_array_add(backups, backup);
    }
}

GPtrArray *bn_backup_list_directory(const char *directory)
{
    GPtrArray *backups = g_ptr_array_new_with_free_func(free_backup);

    add_backups(backups, directory);
    g_ptr_array_sort(backups, compare_newest_first);
    return backups;
}

static void add_campaign_directories(GPtrArray *directories, const char *campaign_path)
{
    BnHash identity = bn_backup_read_identity(campaign_path);
    BnHash indexed = bn_backup_get_indexed_identity(campaign_path);

    if (*identity.hex)
        g_ptr_array_add(directories, bn_backup_get_directory(&identity, nullptr));
    if (*indexed.hex && !bn_hash_equal(&indexed, &identity))
        g_ptr_array_add(directories, bn_backup_get_directory(&indexed, nullptr));
    /* Backups stored under the path apply only to a campaign that has no identity or was created in
     * format 1. */
    if (!*identity.hex || bn_chain_is_from_format_1(&identity))
        g_ptr_array_add(directories, bn_backup_get_directory(&(BnHash){}, campaign_path));
}

GPtrArray *bn_backup_list(const char *campaign_path)
{
    GPtrArray *backups = g_ptr_array_new_with_free_func(free_backup);
    g_autofree char *root = get_root_directory();
    g_autoptr(GPtrArray) directories =
        campaign_path ? g_ptr_array_new_with_free_func(g_free) : list_entries(root);

    if (campaign_path)
        add_campaign_directories(directories, campaign_path);
    for (guint i = 0; i < directories->len; i++)
        add_backups(backups, directories->pdata[i]);
    g_ptr_array_sort(backups, compare_newest_first);
    return backups;
}

char *bn_backup_choose_path(const char *directory, BnBackupCause cause, gint64 now)
{
    g_autoptr(GPtrArray) backups = bn_backup_list_directory(directory);
    gint64 seconds = now;

    for (guint i = 0; i < backups->len; i++) {
        const BnBackup *backup = backups->pdata[i];
        if (backup->time <= now + BN_BACKUP_INTERVAL)
            seconds = MAX(seconds, backup->time + 1);
    }
    for (;; seconds++) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);
        g_autofree char *timestamp = g_date_time_format(time, TIMESTAMP_FORMAT);
        g_autofree char *id = format_id(timestamp, cause);
        g_autofree char *path = g_strconcat(directory, "/", id, SNAPSHOT_SUFFIX, nullptr);

        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}
