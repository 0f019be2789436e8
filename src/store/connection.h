/* A store's connection to its SQLite database. The other modules of the store each keep their own
 * state behind an opaque pointer in BnStore. */
#pragma once

#include "store/sql.h"

struct BnStore {
    sqlite3 *db;
    sqlite3 *file_db; /* connection to the file while `db` is a private copy, else nullptr */
    char *path;
    BnStoreHooks hooks;
    GError *error;
    bool is_disk_write_error; /* true if `error` is a failed write to disk */

    BnChanges *changes;
    GHashTable *caches; /* maps BnCacheType * to its value */
    struct BnRecordCache *records;
    struct BnTransaction *transaction;
    struct BnUndoRecorder *undo; /* nullptr unless an undo step is being recorded */
    struct BnJournaling *journaling;
    struct BnRefreshState *refresh;
};

/* Opens the file at `path` without validating or upgrading it. Sets the store's error on failure.
 */
BnStore *bn_store_connect(const char *path);
/* Closes the connection of `store` and opens its path again. Sets the store's error on failure. */
void bn_store_reconnect(BnStore *store);
/* Fails with BN_ERROR_STORAGE if `path` is in the Flatpak document portal, where SQLite cannot
 * write safely. */
[[nodiscard]] bool bn_store_validate_location(const char *path, GError **error);
