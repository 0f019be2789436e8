/* The campaign file's identity, commit counter and hash chain. Row 0 of the table commit_hash holds
 * the identity, and row n the hash of commit n: a command, an undo, a redo or an upgrade. These
 * functions accept any connection, including one to a corrupt file, and never set a store's error.
 */
#pragma once

#include <glib.h>
#include <sqlite3.h>

typedef struct {
    char hex[33]; /* empty string if there is no hash */
} BnHash;

/* The state after commit `number`. */
typedef struct {
    gint64 number;
    BnHash hash;
} BnRevision;

/* Returns an empty hash unless `text` (nullable) is 32 lowercase hexadecimal digits. */
BnHash bn_hash_parse(const void *text);
/* Returns true if `a` and `b` are equal and not empty. */
bool bn_hash_equal(const BnHash *a, const BnHash *b);

/* These return an empty hash if `db` has no chain or the chain cannot be read. */
BnHash bn_chain_get_identity(sqlite3 *db);
BnRevision bn_chain_get_head(sqlite3 *db);
/* Returns true if `revision` is the head of `db` or an ancestor of the head. */
bool bn_chain_contains(sqlite3 *db, const BnRevision *revision);
/* Returns true if the campaign with `identity` was created in format 1. */
bool bn_chain_is_from_format_1(const BnHash *identity);

/* Returns the revision that results from applying `changeset` to `parent`. */
BnRevision bn_chain_derive_revision(const BnRevision *parent, GBytes *changeset);

/* The append functions return an SQLite result code. */
[[nodiscard]] int bn_chain_append(sqlite3 *db, const BnRevision *revision);
/* Appends a revision for a schema change, which has no changeset. If `db` has no chain, first
 * creates its identity: random for an empty file, otherwise derived from the settings so that
 * copies get the same one. */
[[nodiscard]] int bn_chain_append_schema_change(sqlite3 *db);
