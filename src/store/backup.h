/* A campaign's backups, stored in the user's data directory: timestamped snapshots, and a journal
 * of later commits. Functions that take a path may be called from any thread. Times are Unix
 * seconds. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_BACKUP_ROUTINE,
    BN_BACKUP_BEFORE_UPGRADE,
    BN_BACKUP_BEFORE_REPLACEMENT, /* the file was replaced, moved or deleted while open */
    BN_BACKUP_FROM_JOURNAL,       /* the last commit, rebuilt from a snapshot and the journal */
    BN_BACKUP_OTHER_BRANCH,       /* rebuilt likewise, for commits that an opened copy lacks */
    BN_BACKUP_FAILED_CHECK,       /* readable, but the `check` hook reported a problem */
} BnBackupCause;

typedef struct {
    char *id; /* the file name without its suffix */
    char *path;
    gint64 time;
    gint64 size;
    BnBackupCause cause;
    bool is_misdated; /* timestamp in the future (wrong clock): listed last, and never pruned */
} BnBackup;

/* Returns the name of `cause` in file names and on the command line, such as "before-upgrade". */
const char *bn_backup_get_cause_key(BnBackupCause cause);

/* Returns a new array of BnBackup *, newest first: the snapshots of the campaign that is, or last
 * was, at `campaign_path`, or of every campaign if `campaign_path` is nullptr. */
GPtrArray *bn_backup_list(const char *campaign_path);

/* Takes a snapshot if the journal does not cover the file's state, or if the file has changed and
 * the newest snapshot is BN_BACKUP_INTERVAL old. Then prunes older snapshots. `store` must have no
 * open transaction. Fails with BN_ERROR_CORRUPT if the file is corrupt, and with BN_ERROR_INVALID
 * after storing a snapshot as BN_BACKUP_FAILED_CHECK. */
[[nodiscard]] bool bn_backup_create_if_due(BnStore *store, gint64 now, GError **error);
/* Like bn_backup_create_if_due(), but ignores the age of the newest snapshot. */
[[nodiscard]] bool bn_backup_create_if_changed(BnStore *store, gint64 now, GError **error);
/* For read-only use of a campaign that has backups on this computer. Calls
 * bn_backup_create_if_due() if the file has later commits than the backups, and adds the file's
 * path to the path index if it has moved. */
[[nodiscard]] bool bn_backup_create_if_ahead(BnStore *store, gint64 now, GError **error);

/* Copies the snapshot at `backup_path` to `new_path`. Fails if `new_path` exists. */
[[nodiscard]] bool bn_backup_restore(const char *backup_path, const char *new_path, GError **error);

/* A summary of a snapshot, read without upgrading its format. */
typedef struct {
    char *name;
    char *date;            /* the in-game date, formatted */
    char *last_step_label; /* label of the latest undo step, or nullptr */
    gint64 commit_count;   /* 0 in format 1 */
    gint64 realm_count, county_count, army_count, battle_count;
} BnBackupContents;

[[nodiscard]] BnBackupContents *bn_backup_read_contents(const char *backup_path, GError **error);
void bn_backup_contents_free(BnBackupContents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnBackupContents, bn_backup_contents_free)

[[nodiscard]] bool bn_backup_create_snapshot(BnStore *store, BnBackupCause cause, gint64 now,
                                             GError **error);
/* Moves `temporary_path` into `directory` as a snapshot, and returns its new path. The caller frees
 * it. */
[[nodiscard]] char *bn_backup_publish(const char *temporary_path, const char *directory,
                                      BnBackupCause cause, gint64 now, GError **error);
