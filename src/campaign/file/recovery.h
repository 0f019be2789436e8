/* Recovers a lost, corrupt or overwritten campaign into a new file. */
#pragma once

#include <glib.h>

typedef struct {
    const char *campaign_path; /* the original file, which is never modified and need not exist */
    const char *backup_path;   /* a snapshot to restore; nullptr for the last committed step */
    bool is_salvage;           /* read the original file even if it has backups */
    const char *new_path;      /* must not exist */
} BnRecoveryRequest;

/* Recovers the campaign into request->new_path; salvages the original file if there is no usable
 * backup. Returns a new array of messages (char *): first what was recovered, then what is missing.
 * On error, returns nullptr and leaves no file. */
[[nodiscard]] GPtrArray *bn_campaign_recover(const BnRecoveryRequest *request, GError **error);
