/* A campaign's backup journal: a SQLite database beside its snapshots. It holds the changeset of
 * each recent commit, and a head for each path at which the campaign has been changed. */
#pragma once

#include "store/chain.h"

typedef struct BnJournal BnJournal;

/* The values that detect a write to a campaign file by another process. */
typedef struct {
    gint64 change_counter; /* from SQLite's file header */
    gint64 mtime_ns;
} BnFileFingerprint;

/* The last known state of one campaign file. */
typedef struct {
    gint64 id; /* 0 if there is no head */
    BnRevision revision;
    BnHash pending; /* a child of `revision` whose commit has begun and is not confirmed */
    BnFileFingerprint fingerprint;
} BnHead;

typedef struct {
    BnHash parent;
    GBytes *changeset; /* owned by the caller; nullptr unless `with_changeset` is true */
} BnJournalStep;

/* Opens the journal of the campaign with `identity`. If `create` is false, fails if there is none.
 * If `create` is true, a corrupt journal is replaced by an empty one. */
[[nodiscard]] BnJournal *bn_journal_open(const BnHash *identity, bool create, GError **error);
void bn_journal_free(BnJournal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnJournal, bn_journal_free)
/* Returns true if `journal` (nullable) is still the file on disk for `identity` and is not corrupt.
 * Quarantines a journal that has reported corruption. */
bool bn_journal_is_current(BnJournal *journal, const BnHash *identity);

/* Returns the head of `path`. If there is none, returns the most recently changed head if
 * `fall_back_to_newest` is true, and otherwise a head whose id is 0. `journal` is nullable. */
BnHead bn_journal_get_head(BnJournal *journal, const char *path, bool fall_back_to_newest);
/* Returns a new array of every BnHead in `journal`. */
GArray *bn_journal_list_heads(BnJournal *journal);
/* Returns the last revision of `head` that may have been committed: the pending one, if any. */
BnRevision bn_head_get_tip(const BnHead *head);

/* Sets the head of `path` to `replacement`, a state that a snapshot holds. Does nothing if the
 * current head differs from `expected`. If `keep_previous` is true, the current head is retained as
 * a head without a path. */
[[nodiscard]] bool bn_journal_replace_head(BnJournal *journal, const char *path,
                                           const BnHead *expected, const BnHead *replacement,
                                           bool keep_previous, GError **error);
/* Invalidates head `id`, so that its file takes a new snapshot before its next commit. */
void bn_journal_invalidate_head(BnJournal *journal, gint64 id);
/* Deletes head `id` if it has no path. */
void bn_journal_delete_detached_head(BnJournal *journal, gint64 id);

/* Call before a commit. Syncs `changeset` to disk as the step from `head->revision` to
 * `head->pending`, and stores `head`. */
[[nodiscard]] bool bn_journal_append(BnJournal *journal, const BnHead *head, GBytes *changeset,
                                     GError **error);
/* Call after a commit. Advances `head` to its pending revision if `is_committed`, and otherwise
 * discards that revision. `fingerprint` is that of the campaign file. The write is not synced,
 * because a head that remains pending loses no data. */
void bn_journal_resolve_pending(BnJournal *journal, const BnHead *head, bool is_committed,
                                BnFileFingerprint fingerprint);

/* Returns the step that produces `hash`. Its `parent` is empty if `journal` has no such step. */
BnJournalStep bn_journal_get_step(BnJournal *journal, const BnHash *hash, bool with_changeset);
/* Deletes the step that produces `hash`, and its ancestors. */
void bn_journal_prune(BnJournal *journal, const BnHash *hash);
