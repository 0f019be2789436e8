/* Locations and file names of snapshots. Each campaign has a directory named after its identity. A
 * format 1 file has no identity, so its directory is named after its path. */
#pragma once

#include "store/backup.h"
#include "store/chain.h"

/* Seconds between routine snapshots. */
constexpr gint64 BN_BACKUP_INTERVAL = 600;

/* Returns the backup directory for `identity` or, if that is empty, for `campaign_path`. The caller
 * frees it. */
char *bn_backup_get_directory(const BnHash *identity, const char *campaign_path);
[[nodiscard]] bool bn_backup_create_directory(const char *directory, GError **error);
/* Returns true if `path` is directly inside a campaign's backup directory. */
bool bn_backup_is_snapshot_path(const char *path);
/* Returns a new array of BnHash with each identity that has a backup directory. */
GArray *bn_backup_list_identities(void);

/* Returns a new array of the BnBackup * in `directory`, newest first. */
GPtrArray *bn_backup_list_directory(const char *directory);
/* Returns an unused path in `directory` for a snapshot taken at `now`, with a timestamp later than
 * those of the recent snapshots. The caller frees it. */
char *bn_backup_choose_path(const char *directory, BnBackupCause cause, gint64 now);
/* Deletes temporary files older than BN_BACKUP_INTERVAL, which interrupted processes left in
 * `directory`. */
void bn_backup_remove_temporary_files(const char *directory);

/* The path index locates the backups of a campaign whose file is unreadable or missing. Returns the
 * identity of the campaign last backed up from `campaign_path`, or an empty hash if there is none.
 */
BnHash bn_backup_get_indexed_identity(const char *campaign_path);
[[nodiscard]] bool bn_backup_index_path(const char *campaign_path, const BnHash *identity,
                                        GError **error);

/* These read the file at `path` through a new connection, and return an empty hash on failure. */
BnHash bn_backup_read_identity(const char *path);
BnRevision bn_backup_read_revision(const char *path);
