/* Keeps a store's file and its backup journal synchronized. */
#pragma once

#include "store/journal.h"
#include "store/store.h"

/* The state of a campaign file and its journal head, read in one transaction. */
typedef struct {
    BnHash identity;
    BnRevision revision;
    BnFileFingerprint fingerprint;
    BnHead head;
    bool is_journaled; /* whether a snapshot and the journal reproduce the file */
} BnFileState;

typedef struct BnJournaling BnJournaling;

BnJournaling *bn_journaling_new(void);
void bn_journaling_free(BnJournaling *journaling);

BnFileState bn_journaling_read_state(BnStore *store);
/* Returns the journal head for the path of `store`, or else the most recently changed head. Call
 * bn_journaling_read_state() first, which opens the journal. */
BnHead bn_journaling_get_latest_head(BnStore *store);
/* Makes `state` the base revision of later commits. Call it after taking a snapshot of the file in
 * `state`. */
[[nodiscard]] bool bn_journaling_rebase(BnStore *store, const BnFileState *state, GError **error);

/* If the file lacks commits that the journal holds, stores those in a snapshot, and sets the
 * store's notice. */
void bn_journaling_detect_lost_commits(BnStore *store);

/* Starts recording the open transaction. */
void bn_journaling_begin(BnStore *store);
/* Appends the recorded changeset to the hash chain and the journal, and then runs COMMIT. Sets the
 * store's error on failure. */
void bn_journaling_commit(BnStore *store);
/* Stops recording, and discards a changeset that has not been committed. */
void bn_journaling_end(BnStore *store);
