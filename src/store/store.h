/* The campaign file: records in SQLite, transactions, and persistent undo.
 *
 * A store is confined to one thread; a worker opens its own store on the same file.
 *
 * The store owns the records that it returns. A pointer stays valid, and reflects later puts, until
 * the next begin, undo, redo or refresh, even if the record is deleted. Across those calls, keep
 * the id instead. To modify a record, copy it and put the copy:
 *
 *     BnArmy moved = *army;
 *     moved.county = county;
 *     bn_army_put(store, &moved);
 *
 * Reads and writes return no errors. The first error is sticky, as in cairo: bn_store_commit() and
 * bn_store_check_status() return it. A link may dangle in a corrupt file, so check the result of a
 * get for nullptr. */
#pragma once

#include "store/record.h"

typedef struct BnStore BnStore;

/* Returns an empty in-memory store, which records no undo steps. */
BnStore *bn_store_new(void);

/* Callbacks into a higher layer. Each is nullable. */
typedef struct {
    /* Checks `copy`, a new snapshot, and frees it. Fails with BN_ERROR_CORRUPT if a value cannot be
     * read. For any other defect, sets `*problem` to a newly allocated message. */
    bool (*check)(BnStore *copy, char **problem, GError **error);
} BnStoreHooks;

/* Opens the campaign at `path`, upgrading an older format. `hooks` (nullable) is copied. */
[[nodiscard]] BnStore *bn_store_open(const char *path, const BnStoreHooks *hooks, GError **error);
void bn_store_free(BnStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnStore, bn_store_free)

/* Disables journaling and backups of the commits to `store`. For temporary copies. */
void bn_store_disable_backups(BnStore *store);

const char *bn_store_get_path(BnStore *store); /* absolute; nullptr for an in-memory store */
[[nodiscard]] bool bn_store_check_status(BnStore *store, GError **error);
/* Takes ownership of `error` and makes it the sticky error of `store`, unless there is one already.
 * The open transaction then cannot be committed. */
void bn_store_take_error(BnStore *store, GError *error);
/* Fails if the file is read-only, has been moved or deleted, or is a backup. */
[[nodiscard]] bool bn_store_is_writable(BnStore *store, GError **error);
/* Returns a new error for the corrupt file at `path`, which names its newest valid backup. If
 * `detail` is nullptr and there is no backup, the error says that the file is not a campaign. */
GError *bn_store_create_corruption_error(const char *path, const char *detail);
/* If `error` (nullable), from another connection, is BN_ERROR_CORRUPT, rejects writes to `store`
 * until another process modifies the file. Returns true if `error` is BN_ERROR_CORRUPT. */
bool bn_store_handle_corruption(BnStore *store, const GError *error);
/* Atomically writes a verified copy of `store` to the new file `path`. Never overwrites a file. */
[[nodiscard]] bool bn_store_copy_to(BnStore *store, const char *path, GError **error);
/* Reads every page, link and value. The first failure becomes the store's error. Appends a message
 * to `problems` (nullable) for each invalid page and link. */
void bn_store_check_integrity(BnStore *store, GPtrArray *problems);

/* Until bn_store_end_read(), all reads see one state: a private copy, so that a slow reader blocks
 * no writer. Calls may nest, but must not enclose a transaction. The outermost call also refreshes
 * `store`. */
void bn_store_begin_read(BnStore *store);
/* Like bn_store_begin_read(), for reading about `row_count` rows into memory; the caller must not
 * block on output. A short read holds the read lock instead of making a copy. */
void bn_store_begin_sized_read(BnStore *store, gint64 row_count);
void bn_store_end_read(BnStore *store);

/* --- Reading */

const void *bn_store_get(BnStore *store, const BnKind *kind,
                         BnId id); /* nullptr if there is no such record */
/* Returns the record's `name`, or "" if there is no such record. */
const char *bn_store_get_record_name(BnStore *store, const BnKind *kind, BnId id);
guint bn_store_count_records(BnStore *store, const BnKind *kind);

/* These functions return new arrays of the store's records in id order, so a loop over one may put
 * and delete records. */
GPtrArray *bn_store_list_all(BnStore *store, const BnKind *kind);
/* Returns the records whose link `field` is `id`, using an index. An `id` of 0 selects unset links.
 */
GPtrArray *bn_store_list_linked(BnStore *store, const BnKind *kind, const char *field, BnId id);
/* Returns the records named `name`. The match is case-insensitive and indexed, except for a
 * BN_KIND_ON_DISK kind, where it is exact. */
GPtrArray *bn_store_list_by_name(BnStore *store, const BnKind *kind, const char *name);
guint bn_store_count_linked(BnStore *store, const BnKind *kind, const char *field, BnId id);

typedef struct {
    GPtrArray *records;
    guint next;
    bool done;
} BnCursor;

const void *bn_cursor_get_next(BnCursor *cursor);
void bn_cursor_clear(BnCursor *cursor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnCursor, bn_cursor_clear)

/* Iterates over a record array and frees it: BN_FOREACH (BnArmy, army, bn_store_list_all(store,
 * BN_ARMY)) */
#define BN_FOREACH(Type, name, array)                                                              \
    for (g_auto(BnCursor) name##_cursor = {.records = (array)}; !name##_cursor.done;               \
         name##_cursor.done = true)                                                                \
        for (const Type *(name) = bn_cursor_get_next(&name##_cursor); (name);                      \
             (name) = bn_cursor_get_next(&name##_cursor))

/* --- Writing, between begin and commit or rollback. src/campaign/core/command.h wraps these calls.
 */

/* Loads the changes of other processes, and acquires the write lock. */
[[nodiscard]] bool bn_store_begin(BnStore *store, GError **error);
/* Stores a copy of `record`, and returns its id. If its id is 0, allocates the next unused one. */
BnId bn_store_put(BnStore *store, const BnKind *kind, const void *record);
/* Lets the open transaction put new names longer than BN_MAX_NAME_LENGTH, which are otherwise
 * rejected. For copying data that predates the limit. */
void bn_store_allow_long_names(BnStore *store);
/* Deletes only this row; bn_edit_delete_record() also follows links. */
void bn_store_delete(BnStore *store, const BnKind *kind, BnId id);
/* Commits the transaction as one undo step, or merges it into the latest step if that has the same
 * `merge_key` (nullable). A transaction without changes creates no step. Rolls back on error. */
[[nodiscard]] bool bn_store_commit(BnStore *store, const char *label, const char *merge_key,
                                   GError **error);
void bn_store_rollback(BnStore *store);

/* One put or delete of the open transaction. Writes are indexed in execution order. */
typedef struct {
    const BnKind *kind;
    BnId id;
    const void *before; /* previous value; nullptr if this write inserted the record */
} BnWrite;

guint bn_store_get_write_count(BnStore *store);
BnWrite bn_store_get_write(BnStore *store, guint index);

/* --- Undo */

[[nodiscard]] bool bn_store_undo(BnStore *store, GError **error);
[[nodiscard]] bool bn_store_redo(BnStore *store, GError **error);
/* Return the label of the next step to undo or redo, or nullptr if there is none. The caller frees
 * it. */
char *bn_store_get_undo_label(BnStore *store);
char *bn_store_get_redo_label(BnStore *store);

/* --- Change tracking */

typedef struct BnChanges BnChanges;

/* Loads the commits of other connections, and returns true if there were any. Cheap to call. */
bool bn_store_refresh(BnStore *store);
/* Returns true if the file has been moved or deleted. The store can still be read and copied, but
 * not written. */
bool bn_store_is_file_missing(BnStore *store);
/* Backs up the contents of a moved, deleted or replaced file, at most once. Returns true if the
 * backup exists. */
bool bn_store_back_up_missing_file(BnStore *store);
/* Returns and clears the pending message for the GM: the file was replaced, it is an older or a
 * diverged copy, or a commit could not be backed up. Returns nullptr if there is none. The caller
 * frees it. */
char *bn_store_take_notice(BnStore *store);
/* Returns the changes from commits, undo, redo and refresh since the last call. The caller frees
 * them. */
BnChanges *bn_store_take_changes(BnStore *store);

/* Returns the records that differ between `before` and `after`. Reads both stores completely. */
BnChanges *bn_changes_new_from_diff(BnStore *before, BnStore *after);
BnChanges *bn_changes_new_full_reload(void);
void bn_changes_free(BnChanges *changes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnChanges, bn_changes_free)
bool bn_changes_has_any(const BnChanges *changes);
/* Returns true if any record may have changed and no ids are listed, so everything must be
 * reloaded. */
bool bn_changes_is_full_reload(const BnChanges *changes);
/* Both functions return true if `changes` is a full reload. */
bool bn_changes_has_kind(const BnChanges *changes, const BnKind *kind);
bool bn_changes_has_record(const BnChanges *changes, const BnKind *kind, BnId id);
/* Returns the sorted BnIds of `kind` that were added, changed or deleted. The caller unrefs the
 * array. */
GArray *bn_changes_list_ids(const BnChanges *changes, const BnKind *kind);

/* Declares bn_NAME_kind, with typed bn_NAME_get() and bn_NAME_put(). */
#define BN_DECLARE_RECORD(Type, name)                                                              \
    extern const BnKind bn_##name##_kind;                                                          \
    static inline const Type *bn_##name##_get(BnStore *store, BnId id)                             \
    {                                                                                              \
        return bn_store_get(store, &bn_##name##_kind, id);                                         \
    }                                                                                              \
    static inline BnId bn_##name##_put(BnStore *store, const Type *record)                         \
    {                                                                                              \
        return bn_store_put(store, &bn_##name##_kind, record);                                     \
    }
