/* Rebuilds a campaign's last commit from a snapshot and the journal. */
#pragma once

#include "store/backup.h"
#include "store/chain.h"

/* Returns the path of a snapshot of `revision` of the campaign with `identity`, rebuilding it with
 * `cause` unless a valid one exists; nullptr if it cannot be rebuilt. The caller frees it. */
char *bn_replay_ensure_snapshot(const BnHash *identity, const BnRevision *revision,
                                BnBackupCause cause);
/* Returns true if `revision` can be rebuilt from a valid snapshot and the journal. */
bool bn_replay_has_base(const BnHash *identity, const BnRevision *revision);
/* Calls bn_replay_ensure_snapshot() for the last commit at `campaign_path`, or at any path if
 * `campaign_path` is nullptr or has no commit. */
void bn_replay_snapshot_head(const BnHash *identity, const char *campaign_path);
/* Returns the path of the valid snapshot that best replaces the corrupt file at `campaign_path`, or
 * nullptr. The caller frees it. */
char *bn_replay_find_best_snapshot(const char *campaign_path);
