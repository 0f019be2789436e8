#include "store/transaction.h"

#include "base/error.h"
#include "base/text.h"
#include "store/bulk-load.h"
#include "store/cache.h"
#include "store/changes.h"
#include "store/connection.h"
#include "store/journaling.h"
#include "store/record-cache.h"
#include "store/refresh.h"
#include "store/rows.h"
#include "store/savepoint.h"
#include "store/spent-id.h"
#include "store/undo.h"

typedef struct {
    BnTable *table;
    void *record; /* the record in `table`, or the deleted record */
    void *before; /* nullptr for an insertion; equal to `record` for a deletion */
} WriteEntry;

struct BnTransaction {
    bool is_open;
    bool accepts_long_names; /* see bn_store_allow_long_names() */
    GArray *writes;          /* WriteEntry for each write since the transaction began */
    guint flushed_count;     /* number of `writes` that SQLite has received */
};

BnTransaction *bn_transaction_new(void)
{
    BnTransaction *transaction = g_new0(BnTransaction, 1);

    transaction->writes = g_array_new(false, false, sizeof(WriteEntry));
    return transaction;
}

void bn_transaction_free(BnTransaction *transaction)
{
    g_array_unref(transaction->writes);
    g_free(transaction);
}

bool bn_transaction_is_open(BnStore *store)
{
    return store->transaction->is_open;
}

bool bn_store_begin_upgrade_transaction(BnStore *store)
{
    store->transaction->is_open = bn_sql_run(store, "BEGIN IMMEDIATE");
    return store->transaction->is_open;
}

/* Another process may have enabled write-ahead logging, which keeps commits in a second file that
 * backups and sync clients miss. This has no effect while that process has the file open. */
static void disable_wal_mode(BnStore *store)
{
    sqlite3_exec(store->db, "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr);
}

bool bn_store_begin_raw_transaction(BnStore *store, GError **error)
{
    g_return_val_if_fail(!store->transaction->is_open && !bn_store_is_reading(store), false);

    bn_store_refresh(store);
    if (!bn_store_check_status(store, error) || !bn_store_is_writable(store, error))
        return false;
    bn_bulk_load_flush(store, nullptr);
    disable_wal_mode(store);

    /* A failure to acquire the lock leaves the cache valid, so this error is not sticky. */
    int result = sqlite3_exec(store->db, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr);
    if (result != SQLITE_OK) {
        g_propagate_error(error, bn_sql_create_error(store->db, store->path, result));
        return false;
    }
    /* Refresh again under the lock, in case another process committed just before it was acquired.
     */
    bn_store_refresh(store);
    bn_tables_evict_records(store, false);
    store->transaction->is_open = bn_store_check_status(store, error);
    if (store->transaction->is_open)
        bn_journaling_begin(store);
    else
        sqlite3_exec(store->db, "ROLLBACK", nullptr, nullptr, nullptr);
    return store->transaction->is_open;
}

bool bn_store_begin(BnStore *store, GError **error)
{
    if (!bn_store_begin_raw_transaction(store, error))
        return false;
    bn_undo_start_session(store);
    return true;
}

static void end_transaction(BnStore *store)
{
    bn_undo_end_session(store);
    bn_journaling_end(store);
    g_array_set_size(store->transaction->writes, 0);
    store->transaction->flushed_count = 0;
    store->transaction->accepts_long_names = false;
    store->transaction->is_open = false;
    if (!bn_store_is_file_missing(store))
        bn_store_update_file_stat(store);
}

bool bn_store_commit_raw_transaction(BnStore *store, GError **error)
{
    bn_journaling_commit(store);
    if (!bn_store_check_status(store, error)) {
        bn_store_rollback(store);
        return false;
    }
    for (guint i = 0; i < store->transaction->writes->len; i++) {
        const WriteEntry *entry = &g_array_index(store->transaction->writes, WriteEntry, i);

        bn_changes_add(store->changes, entry->table->kind, bn_record_get_id(entry->record));
        if (entry->before)
            bn_table_defer_free(store, entry->table, entry->before);
    }
    end_transaction(store);
    return true;
}

void bn_transaction_flush(BnStore *store)
{
    if (store->transaction->flushed_count == store->transaction->writes->len)
        return;

    g_autoptr(GHashTable) written_records = g_hash_table_new(nullptr, nullptr);
    for (; store->transaction->flushed_count < store->transaction->writes->len && !store->error;
         store->transaction->flushed_count++) {
        const WriteEntry *entry = &g_array_index(store->transaction->writes, WriteEntry,
                                                 store->transaction->flushed_count);
        if (!entry->table->loaded || !g_hash_table_add(written_records, entry->record))
            continue;

        const void *latest = g_hash_table_lookup(entry->table->by_id, entry->record);
        if (latest)
            bn_row_write(store, entry->table, latest);
        else
            bn_row_delete(store, entry->table, bn_record_get_id(entry->record));
    }
}

bool bn_store_commit(BnStore *store, const char *label, const char *merge_key, GError **error)
{
    g_return_val_if_fail(store->transaction->is_open, false);

    bn_transaction_flush(store);
    bn_undo_record_step(store, label, merge_key);
    return bn_store_commit_raw_transaction(store, error);
}

static void revert_write(BnStore *store, const WriteEntry *entry)
{
    bn_caches_invalidate(store, entry->table->kind);
    if (!entry->before) {
        bn_table_remove(entry->table, entry->record);
        bn_table_defer_free(store, entry->table, entry->record);
    } else if (entry->before == entry->record) {
        bn_table_insert(entry->table, entry->record);
    } else {
        bn_table_swap_contents(entry->table, entry->record, entry->before);
        bn_table_defer_free(store, entry->table, entry->before);
    }
}

static void revert_writes(BnStore *store, guint retained_count)
{
    for (guint i = store->transaction->writes->len; i > retained_count; i--)
        revert_write(store, &g_array_index(store->transaction->writes, WriteEntry, i - 1));
    bn_tables_invalidate_max_ids(store);
}

static bool has_rejected_value(const BnStore *store)
{
    return g_error_matches(store->error, BN_ERROR, BN_ERROR_INVALID) ||
           g_error_matches(store->error, BN_ERROR, BN_ERROR_LIMIT);
}

BnSavepoint bn_savepoint_begin(BnStore *store)
{
    bn_transaction_flush(store);
    if (!store->error)
        (void)bn_sql_run(store, "SAVEPOINT partial");
    return (BnSavepoint){store->transaction->writes->len};
}

void bn_savepoint_release(BnStore *store)
{
    if (!store->error)
        (void)bn_sql_run(store, "RELEASE partial");
}

void bn_savepoint_rollback(BnStore *store, BnSavepoint savepoint)
{
    if (has_rejected_value(store))
        g_clear_error(&store->error);
    if (store->error || !bn_sql_run(store, "ROLLBACK TO partial; RELEASE partial"))
        return;
    revert_writes(store, savepoint.write_count);
    g_array_set_size(store->transaction->writes, savepoint.write_count);
    store->transaction->flushed_count = savepoint.write_count;
}

void bn_store_rollback(BnStore *store)
{
    if (!store->transaction->is_open)
        return;
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", nullptr, nullptr, nullptr);
    revert_writes(store, 0);
    end_transaction(store);
    /* A rejected value or a full disk leaves the cache valid, so clear the error; the window then
     * keeps the user's input. Any other error persists until the next refresh. */
    if ((store->is_disk_write_error && g_error_matches(store->error, BN_ERROR, BN_ERROR_STORAGE)) ||
        has_rejected_value(store))
        g_clear_error(&store->error);
}

static gint64 get_max_stored_id(BnStore *store, const BnTable *table)
{
    if (table->loaded)
        return table->in_order->len
                   ? bn_record_get_id(table->in_order->pdata[table->in_order->len - 1])
                   : 0;

    g_autofree char *sql = g_strdup_printf("SELECT max(id) FROM \"%s\"", table->kind->name);
    return bn_sql_query_integer(store, sql);
}

static BnId get_max_allocated_id(BnStore *store, BnTable *table)
{
    if (table->max_id < 0) {
        gint64 stored = get_max_stored_id(store, table);

        table->max_id = CLAMP(stored, 0, BN_MAX_ID);
        BN_FOREACH (BnSpentId, spent, bn_store_list_all(store, BN_SPENT_ID))
            if (g_str_equal(spent->name, table->kind->name))
                table->max_id = MAX(table->max_id, spent->last);
    }
    return table->max_id;
}

void bn_store_allow_long_names(BnStore *store)
{
    store->transaction->accepts_long_names = true;
}

static bool has_name(const BnTable *table, const void *record, const char *name)
{
    return record && table->name_field &&
           g_str_equal(bn_field_get_text(table->name_field, record), name);
}

/* Returns true if a record has exactly `name`, or had it earlier in the open transaction. */
static bool is_stored_name(BnStore *store, const char *name)
{
    for (const BnTable *table = bn_tables_get_all(store); table->kind; table++) {
        if (!table->name_field)
            continue;
        BN_FOREACH (void, record, bn_store_list_by_name(store, table->kind, name))
            if (has_name(table, record, name))
                return true;
    }
    for (guint i = 0; i < store->transaction->writes->len; i++) {
        const WriteEntry *entry = &g_array_index(store->transaction->writes, WriteEntry, i);
        if (has_name(entry->table, entry->before, name))
            return true;
    }
    return false;
}

/* Checks the length of the record's name. An overlong name from format 1 may be kept and copied, as
 * from a contingent to its wounded. In-memory stores are exempt, since they hold copies of such
 * records. */
static bool check_name_length(BnStore *store, const BnKind *kind, const void *record,
                              GError **error)
{
    const BnField *field = bn_table_get_for_kind(store, kind)->name_field;
    if (!field || !field->label)
        return true;

    const char *name = bn_field_get_text(field, record);
    return !store->path || store->transaction->accepts_long_names ||
           g_utf8_strlen(name, -1) <= BN_MAX_NAME_LENGTH || is_stored_name(store, name) ||
           bn_name_check_length(name, _(field->label), error);
}

static bool validate_record(BnStore *store, const BnKind *kind, const void *record)
{
    GError *local_error = nullptr;

    if (bn_record_get_id(record) < 1 || bn_record_get_id(record) > BN_MAX_ID)
        g_set_error(&local_error, BN_ERROR, BN_ERROR_INVALID, _("no record may have that id"));
    for (const BnField *field = kind->fields; field->name && !local_error; field++)
        (void)bn_field_check(field, record, &local_error);
    if (!local_error && check_name_length(store, kind, record, &local_error))
        return true;
    g_prefix_error(&local_error, "%s %s: ", kind->label ? _(kind->label) : kind->name,
                   bn_format_plain(bn_record_get_id(record)).text);
    bn_store_take_error(store, local_error);
    return false;
}

static void record_write(BnStore *store, WriteEntry entry)
{
    g_array_append_val(store->transaction->writes, entry);
    bn_caches_invalidate(store, entry.table->kind);
    if (entry.table->kind == BN_SPENT_ID)
        bn_tables_invalidate_max_ids(store);
}

/* The cache is updated even after an error, so that a command finishes on consistent data. SQLite
 * is not: it may have ended the transaction, and would then autocommit each write. */
BnId bn_store_put(BnStore *store, const BnKind *kind, const void *record)
{
    g_return_val_if_fail(store->transaction->is_open, 0);

    BnTable *table = bn_table_get_for_kind(store, kind);
    void *stored = (void *)bn_store_get(store, kind, bn_record_get_id(record));
    if (stored && bn_record_equal(kind, stored, record))
        return bn_record_get_id(record);

    void *copy = bn_record_copy(kind, record);
    BnId id = bn_record_get_id(record) ? bn_record_get_id(record)
                                       : get_max_allocated_id(store, table) + 1;
    *(BnId *)copy = id;
    if (!store->error && validate_record(store, kind, copy) && !table->loaded)
        bn_row_write(store, table, copy);

    WriteEntry entry = {table, stored ? stored : copy, stored ? copy : nullptr};
    if (stored)
        bn_table_swap_contents(table, stored, copy);
    else
        bn_table_insert(table, copy);
    record_write(store, entry);
    if (table->max_id >= 0)
        table->max_id = MAX(table->max_id, id);
    return id;
}

/* Prevents the reuse of `id` after its record is deleted, because logs reference records by id. */
static void reserve_deleted_id(BnStore *store, const BnKind *kind, BnId id)
{
    BnSpentId spent = {.name = kind->name, .last = id};

    BN_FOREACH (BnSpentId, existing, bn_store_list_by_name(store, BN_SPENT_ID, kind->name))
        spent.id = existing->id;
    bn_spent_id_put(store, &spent);
}

void bn_store_delete(BnStore *store, const BnKind *kind, BnId id)
{
    g_return_if_fail(store->transaction->is_open);

    BnTable *table = bn_table_get_for_kind(store, kind);
    void *stored = (void *)bn_store_get(store, kind, id);
    if (!stored)
        return;
    if (kind != BN_SPENT_ID && id == get_max_allocated_id(store, table))
        reserve_deleted_id(store, kind, id);
    if (!store->error && !table->loaded)
        bn_row_delete(store, table, id);
    bn_table_remove(table, stored);
    record_write(store, (WriteEntry){table, stored, stored});
}

guint bn_store_get_write_count(BnStore *store)
{
    return store->transaction->writes->len;
}

BnWrite bn_store_get_write(BnStore *store, guint index)
{
    const WriteEntry *entry = &g_array_index(store->transaction->writes, WriteEntry, index);
    return (BnWrite){entry->table->kind, bn_record_get_id(entry->record), entry->before};
}
