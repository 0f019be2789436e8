/* The values that an Azgaar import assigned to each record. The campaign stores the snapshot of its
 * last import, which is the base of the next import's three-way merge. */
#pragma once

#include "base/job.h"
#include "campaign/core/command.h"

/* A kind that an import creates, with the fields that the import sets. */
typedef struct {
    const BnKind *kind;
    /* Terminated by nullptr. Stored values are positional, so new fields must be appended. */
    const char *fields[9];
    /* The number of leading `fields` that link to this record's parent records. */
    guint parent_count;
} BnTrackedKind;

/* Each kind is listed after the kinds that it references. Terminated by a nullptr kind. */
extern const BnTrackedKind bn_tracked_kinds[];

typedef struct {
    const BnTrackedKind *tracked;
    char *key;    /* Azgaar's number for the record, or "" */
    BnId id;      /* the record's ID (it may have been deleted since); 0 if it was never added */
    GStrv values; /* one for each of `tracked->fields`; a link is a campaign id */
} BnSnapshotEntry;

typedef struct {
    char *seed, *map_id; /* the world's seed and map ID; "" if unknown */
    GPtrArray *entries;  /* BnSnapshotEntry * */
    bool is_inferred; /* the values are the campaign's current ones, including changes made in play
                       */
} BnSnapshot;

BnSnapshot *bn_snapshot_new(const char *seed, const char *map_id);
void bn_snapshot_free(BnSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnSnapshot, bn_snapshot_free)

/* Adds an entry with no values. A negative `key` means that the record has no Azgaar number. */
void bn_snapshot_add_entry(BnSnapshot *snapshot, const BnKind *kind, int key, BnId id);
/* Sets the values of every entry from its record in `store`, and removes the entries whose record
 * does not exist. */
void bn_snapshot_capture_values(BnSnapshot *snapshot, BnStore *store);
/* Returns the tracked values of `record` as a new string array. A bytes field is encoded as its
 * checksum. */
GStrv bn_snapshot_encode_record(const BnTrackedKind *tracked, const void *record);
/* Returns the value of `field`, or "" if the kind of `entry` does not track it. */
const char *bn_snapshot_get_value(const BnSnapshotEntry *entry, const char *field);
BnId bn_snapshot_get_link(const BnSnapshotEntry *entry, const char *field);

void bn_snapshot_save(const BnSnapshot *snapshot, BnStore *store);
/* Returns the snapshot stored in `store`, or nullptr. */
BnSnapshot *bn_snapshot_load(BnStore *store);
/* Builds a snapshot for a campaign that has a map but no stored snapshot, from the undo history's
 * state just after the import, or otherwise from the current records (`is_inferred`). Call it
 * before `command` has made many writes, because it reads the campaign's file. Fails only if `job`
 * is cancelled. */
[[nodiscard]] BnSnapshot *bn_snapshot_reconstruct(BnCommand *command, BnJob *job, GError **error);
