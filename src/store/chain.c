#include "store/chain.h"

#include "store/sql.h"

#include <string.h>

#define FORMAT_1_PREFIX "00000001"

BnHash bn_hash_parse(const void *text)
{
    BnHash hash = {};

    if (text && strlen(text) == sizeof hash.hex - 1 &&
        strspn(text, "0123456789abcdef") == sizeof hash.hex - 1)
        g_strlcpy(hash.hex, text, sizeof hash.hex);
    return hash;
}

bool bn_hash_equal(const BnHash *a, const BnHash *b)
{
    return *a->hex && g_str_equal(a->hex, b->hex);
}

static BnHash compute_hash(const char *prefix, const void *data, gsize size)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA512);
    BnHash hash;

    g_checksum_update(checksum, (const guchar *)prefix, -1);
    g_checksum_update(checksum, data, (gssize)size);
    g_strlcpy(hash.hex, g_checksum_get_string(checksum), sizeof hash.hex);
    return hash;
}

static BnHash create_random_hash(void)
{
    guchar bytes[16];

    sqlite3_randomness(sizeof bytes, bytes);
    return compute_hash("", bytes, sizeof bytes);
}

/* Returns the last revision whose number is at most `max_number`, or an empty one. */
static BnRevision find_revision(sqlite3 *db, gint64 max_number)
{
    g_autoptr(sqlite3_stmt) row = nullptr;

    if (sqlite3_prepare_v2(db,
                           "SELECT id, hash FROM commit_hash WHERE id BETWEEN 0 AND ? "
                           "ORDER BY id DESC LIMIT 1",
                           -1, &row, nullptr) != SQLITE_OK ||
        sqlite3_bind_int64(row, 1, max_number) != SQLITE_OK || sqlite3_step(row) != SQLITE_ROW)
        return (BnRevision){};
    return (BnRevision){sqlite3_column_int64(row, 0), bn_hash_parse(sqlite3_column_text(row, 1))};
}

BnHash bn_chain_get_identity(sqlite3 *db)
{
    return find_revision(db, 0).hash;
}

BnRevision bn_chain_get_head(sqlite3 *db)
{
    return find_revision(db, BN_MAX_ID);
}

bool bn_chain_contains(sqlite3 *db, const BnRevision *revision)
{
    BnRevision found = find_revision(db, revision->number);
    return bn_hash_equal(&found.hash, &revision->hash);
}

bool bn_chain_is_from_format_1(const BnHash *identity)
{
    return g_str_has_prefix(identity->hex, FORMAT_1_PREFIX);
}

BnRevision bn_chain_derive_revision(const BnRevision *parent, GBytes *changeset)
{
    return (BnRevision){parent->number + 1,
                        compute_hash(parent->hash.hex, g_bytes_get_data(changeset, nullptr),
                                     g_bytes_get_size(changeset))};
}

int bn_chain_append(sqlite3 *db, const BnRevision *revision)
{
    g_autofree char *sql =
        g_strdup_printf("REPLACE INTO commit_hash VALUES (%" G_GINT64_FORMAT ", '%s')",
                        revision->number, revision->hash.hex);
    return sqlite3_exec(db, sql, nullptr, nullptr, nullptr);
}

/* Derives the identity from the seed and name, so that copies of a format 1 file that are upgraded
 * separately are recognized as one campaign. It is random if `db` has no settings. */
static BnHash create_identity(sqlite3 *db)
{
    g_autoptr(sqlite3_stmt) settings = nullptr;

    sqlite3_prepare_v2(db, "SELECT seed || ' ' || name FROM settings", -1, &settings, nullptr);
    if (!settings || sqlite3_step(settings) != SQLITE_ROW)
        return create_random_hash();

    const void *text = sqlite3_column_text(settings, 0);
    BnHash identity = compute_hash("", text, sqlite3_column_bytes(settings, 0));
    memcpy(identity.hex, FORMAT_1_PREFIX, sizeof FORMAT_1_PREFIX - 1);
    return identity;
}

int bn_chain_append_schema_change(sqlite3 *db)
{
    BnRevision head = bn_chain_get_head(db);

    if (!*head.hash.hex) {
        head = (BnRevision){0, create_identity(db)};

        int result = bn_chain_append(db, &head);
        if (result != SQLITE_OK || !bn_chain_is_from_format_1(&head.hash))
            return result;
    }
    return bn_chain_append(db, &(BnRevision){head.number + 1, create_random_hash()});
}
