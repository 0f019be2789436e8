/* Recovery of a campaign's last commit from its backups. */
#pragma once

#include <glib.h>

typedef struct {
    bool has_last_commit;      /* true if the result is known to include the last commit */
    gint64 missing_step_count; /* number of commits that the result lacks; 0 if unknown */
    gint64 snapshot_time;      /* time of the snapshot that the result was built from */
} BnRecoveryResult;

/* Creates a snapshot of the last commit of `campaign_path` (of every campaign if nullptr) unless
 * one exists, so that bn_backup_list() includes it. */
void bn_recovery_update_snapshots(const char *campaign_path);

/* Returns true if the file at `campaign_path` may have commits that the journal lacks, as after it
 * was edited on another computer. */
bool bn_recovery_is_file_ahead(const char *campaign_path);

/* Writes the latest state in the backups of `campaign_path` to `new_path`, which must not exist.
 * Fails with BN_ERROR_NOT_FOUND if there is no valid backup. */
[[nodiscard]] bool bn_recovery_write_latest(const char *campaign_path, const char *new_path,
                                            BnRecoveryResult *result, GError **error);
