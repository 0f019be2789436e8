#include "store/undo.h"

#include "base/error.h"
#include "store/changes.h"
#include "store/connection.h"
#include "store/record-cache.h"
#include "store/transaction.h"

/* The merge key of steps recorded under an older schema. No command uses it, because
 * sqlite3changeset_concat() refuses changesets whose column counts differ. */
#define PRE_UPGRADE_KEY "pre-upgrade"

typedef struct {
    void *data;
    int size;
} Changeset;

static void clear_changeset(Changeset *changeset)
{
    sqlite3_free(changeset->data);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changeset, clear_changeset)

enum : int {
    STEP_ID,
    STEP_LABEL,
    STEP_MERGE_KEY,
    STEP_CHANGESET,
};

/* Returns a statement positioned on the next step to redo or undo, or nullptr. The caller finalizes
 * it. */
static sqlite3_stmt *find_step(BnStore *store, bool redo, bool with_changeset)
{
    g_autofree char *sql = g_strdup_printf(
        "SELECT id, label, merge_key%s FROM undo_step WHERE undone = %d ORDER BY id %s",
        with_changeset ? ", changeset" : "", redo, redo ? "ASC" : "DESC");
    g_autoptr(sqlite3_stmt) step = bn_sql_prepare(store, sql);

    return bn_sql_fetch_row(store, step) ? g_steal_pointer(&step) : nullptr;
}

int bn_undo_covers_table(void *store, const char *table_name)
{
    const BnTable *table = bn_table_find_by_name(store, table_name);
    return table && !(table->kind->flags & BN_KIND_NO_UNDO);
}

struct BnUndoRecorder {
    sqlite3_session *session; /* records the tables that undo covers */
    GByteArray *changeset;    /* the recorded step, retained until the commit */
};

void bn_undo_start_session(BnStore *store)
{
    sqlite3_session *session = nullptr;

    if (!store->path ||
        !bn_sql_check_result(store, sqlite3session_create(store->db, "main", &session)))
        return;
    sqlite3session_table_filter(session, bn_undo_covers_table, store);
    store->undo = g_new0(struct BnUndoRecorder, 1);
    store->undo->session = session;
}

void bn_undo_end_session(BnStore *store)
{
    if (!store->undo)
        return;
    sqlite3session_delete(store->undo->session);
    g_clear_pointer(&store->undo->changeset, g_byte_array_unref);
    g_clear_pointer(&store->undo, g_free);
}

bool bn_undo_is_recording(BnStore *store)
{
    return store->undo != nullptr;
}

GByteArray *bn_undo_take_changeset(BnStore *store)
{
    return store->undo && store->undo->changeset ? g_steal_pointer(&store->undo->changeset)
                                                 : g_byte_array_new();
}

/* If the latest step has `merge_key`, prepends its changes to `changeset` and returns its id.
 * Otherwise returns 0. */
static BnId merge_with_latest(BnStore *store, const char *merge_key, Changeset *changeset)
{
    g_autoptr(sqlite3_stmt) latest = find_step(store, false, true);
    if (!latest ||
        g_strcmp0((const char *)sqlite3_column_text(latest, STEP_MERGE_KEY), merge_key) != 0)
        return 0;

    g_auto(Changeset) newer = *changeset;
    void *older = (void *)sqlite3_column_blob(latest, STEP_CHANGESET);
    *changeset = (Changeset){0};
    bn_sql_check_result(store, sqlite3changeset_concat(sqlite3_column_bytes(latest, STEP_CHANGESET),
                                                       older, newer.size, newer.data,
                                                       &changeset->size, &changeset->data));
    return sqlite3_column_int64(latest, STEP_ID);
}

void bn_undo_record_step(BnStore *store, const char *label, const char *merge_key)
{
    g_auto(Changeset) changeset = {0};

    if (!store->undo || store->error ||
        !bn_sql_check_result(store, sqlite3session_changeset(store->undo->session, &changeset.size,
                                                             &changeset.data)) ||
        !changeset.size || !bn_sql_run(store, "DELETE FROM undo_step WHERE undone = 1"))
        return;

    store->undo->changeset =
        g_byte_array_append(g_byte_array_new(), changeset.data, changeset.size);

    bool follows_undo = sqlite3_changes(store->db) > 0;
    BnId merged_step_id =
        merge_key && !follows_undo ? merge_with_latest(store, merge_key, &changeset) : 0;
    if (store->error)
        return;

    /* If the merged changes cancel out, the step is deleted. */
    g_autoptr(sqlite3_stmt) write = bn_sql_prepare(
        store, changeset.size ? "REPLACE INTO undo_step VALUES (nullif(?, 0), 0, ?, ?, ?)"
                              : "DELETE FROM undo_step WHERE id = ?");
    sqlite3_bind_int64(write, 1, merged_step_id);
    if (changeset.size) {
        sqlite3_bind_text(write, 2, label ? label : "", -1, SQLITE_STATIC);
        sqlite3_bind_text(write, 3, merge_key, -1, SQLITE_STATIC);
        sqlite3_bind_blob(write, 4, changeset.data, changeset.size, SQLITE_STATIC);
    }
    bn_sql_fetch_row(store, write);
}

void bn_undo_mark_pre_upgrade(BnStore *store)
{
    bn_sql_run(store, "UPDATE undo_step SET merge_key = '" PRE_UPGRADE_KEY "'");
}

static char *read_step_label(sqlite3_stmt *step)
{
    const char *label = step ? (const char *)sqlite3_column_text(step, STEP_LABEL) : nullptr;
    return label ? g_utf8_make_valid(label, -1) : nullptr;
}

int bn_undo_abort_on_conflict(void *data, int conflict, sqlite3_changeset_iter *change)
{
    return SQLITE_CHANGESET_ABORT;
}

static void reload_changed_rows(BnStore *store, GBytes *changeset)
{
    sqlite3_changeset_iter *change = nullptr;

    sqlite3changeset_start(&change, (int)g_bytes_get_size(changeset),
                           (void *)g_bytes_get_data(changeset, nullptr));
    while (change && sqlite3changeset_next(change) == SQLITE_ROW) {
        const char *table_name = nullptr;
        int column_count = 0;
        int operation = 0;
        sqlite3_value *id = nullptr;

        sqlite3changeset_op(change, &table_name, &column_count, &operation, nullptr);
        (operation == SQLITE_INSERT ? sqlite3changeset_new : sqlite3changeset_old)(change, 0, &id);

        BnTable *table = bn_table_find_by_name(store, table_name);
        if (table && id) {
            bn_table_reload_row(store, table, sqlite3_value_int64(id));
            bn_changes_add(store->changes, table->kind, sqlite3_value_int64(id));
        }
    }
    sqlite3changeset_finalize(change);
    bn_tables_invalidate_max_ids(store);
}

/* Applies the next step to SQLite without updating the cache. Returns its changeset, or nullptr if
 * there is no step. */
static GBytes *apply_step(BnStore *store, bool redo)
{
    g_autoptr(sqlite3_stmt) step = find_step(store, redo, true);
    if (!step)
        return nullptr;

    const void *data = sqlite3_column_blob(step, STEP_CHANGESET);
    GBytes *changeset = g_bytes_new(data, sqlite3_column_bytes(step, STEP_CHANGESET));
    g_autofree char *update_sql =
        g_strdup_printf("UPDATE undo_step SET undone = %d WHERE id = %lld", !redo,
                        sqlite3_column_int64(step, STEP_ID));
    sqlite3_reset(step);

    int result = sqlite3changeset_apply_v2(
        store->db, (int)g_bytes_get_size(changeset), (void *)g_bytes_get_data(changeset, nullptr),
        bn_undo_covers_table, bn_undo_abort_on_conflict, store, nullptr, nullptr,
        SQLITE_CHANGESETAPPLY_NOSAVEPOINT | (redo ? 0 : SQLITE_CHANGESETAPPLY_INVERT));
    if (result == SQLITE_ABORT || result == SQLITE_CONSTRAINT)
        bn_store_take_error(store, g_error_new(BN_ERROR, BN_ERROR_INVALID,
                                               _("The campaign was changed outside Banneret, so "
                                                 "this step can no longer be applied")));
    else if (bn_sql_check_result(store, result))
        bn_sql_run(store, update_sql);
    return changeset;
}

static bool undo_or_redo_step(BnStore *store, bool redo, GError **error)
{
    if (!bn_store_begin_raw_transaction(store, error))
        return false;

    g_autoptr(GBytes) changeset = apply_step(store, redo);
    if (!bn_store_commit_raw_transaction(store, error))
        return false;
    if (!changeset)
        return bn_set_error(error, BN_ERROR_NOT_FOUND, "%s",
                            redo ? _("There is nothing to redo") : _("There is nothing to undo"));
    /* Acquire the read lock once for all rows. */
    bool locked = bn_sql_run(store, "BEGIN");
    reload_changed_rows(store, changeset);
    if (locked)
        sqlite3_exec(store->db, "COMMIT", nullptr, nullptr, nullptr);
    return true;
}

bool bn_store_undo(BnStore *store, GError **error)
{
    return undo_or_redo_step(store, false, error);
}

bool bn_store_redo(BnStore *store, GError **error)
{
    return undo_or_redo_step(store, true, error);
}

static char *get_next_step_label(BnStore *store, bool redo)
{
    g_autoptr(sqlite3_stmt) step = find_step(store, redo, false);
    return read_step_label(step);
}

char *bn_store_get_undo_label(BnStore *store)
{
    return get_next_step_label(store, false);
}

char *bn_store_get_redo_label(BnStore *store)
{
    return get_next_step_label(store, true);
}
