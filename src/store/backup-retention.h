/* The retention policy for a campaign's backups. */
#pragma once

#include "store/store.h"

/* Deletes the files of those `backups` (sorted newest first) that the retention policy and
 * `max_bytes` exclude. */
void bn_backups_apply_retention(const GPtrArray *backups, gint64 max_bytes);
/* Applies the retention policy to `directory` and its journal. `newest_path` is the snapshot just
 * taken of `campaign_path`. */
void bn_backup_prune_directory(const char *directory, const char *newest_path,
                               const char *campaign_path);
