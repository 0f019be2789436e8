#include "store/record-cache.h"

#include "base/text.h"
#include "store/cache.h"
#include "store/connection.h"
#include "store/rows.h"

#include <string.h>

typedef struct {
    BnTable *table;
    void *record;
} PendingFree;

struct BnRecordCache {
    BnTable *tables; /* followed by an element whose `kind` is nullptr */
    guint table_count;
    GArray *pending_frees; /* PendingFree for each record that a caller may still reference */
};

const BnTable *bn_tables_get_all(BnStore *store)
{
    return store->records->tables;
}

static bool is_on_disk(const BnTable *table)
{
    return (table->kind->flags & BN_KIND_ON_DISK) != 0;
}

/* Returns the index or insertion point of `record` in `records`, which is sorted by id. */
static guint find_sorted_index(const GPtrArray *records, const void *record)
{
    guint low = 0;
    guint high = records->len;

    /* Tables are loaded in id order, so most insertions append. */
    if (high && bn_record_get_id(records->pdata[high - 1]) < bn_record_get_id(record))
        return high;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (bn_record_get_id(records->pdata[middle]) < bn_record_get_id(record))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void update_sorted_array(GPtrArray *records, void *record, bool is_insertion)
{
    if (is_insertion)
        g_ptr_array_insert(records, (int)find_sorted_index(records, record), record);
    else
        g_ptr_array_remove_index(records, find_sorted_index(records, record));
}

static void update_link_index(BnTable *table, guint field, void *record, bool is_insertion)
{
    BnId id = bn_field_get_number(&table->kind->fields[field], record);
    GPtrArray *bucket = g_hash_table_lookup(table->by_link[field], &id);

    if (!bucket) {
        bucket = g_ptr_array_new();
        g_hash_table_insert(table->by_link[field], g_memdup2(&id, sizeof id), bucket);
    }
    update_sorted_array(bucket, record, is_insertion);
}

static void update_name_index(BnTable *table, void *record, bool is_insertion)
{
    g_autofree char *key = bn_fold_text(bn_field_get_text(table->name_field, record));
    GPtrArray *bucket = g_hash_table_lookup(table->by_name, key);

    if (!bucket) {
        bucket = g_ptr_array_new();
        g_hash_table_insert(table->by_name, g_steal_pointer(&key), bucket);
    }
    update_sorted_array(bucket, record, is_insertion);
}

/* Inserts `record` into the secondary indexes, or removes it. If `other` is not nullptr, skips the
 * indexes in which both records have the same key. */
static void update_indexes(BnTable *table, void *record, const void *other, bool is_insertion)
{
    for (guint i = 0; i < table->field_count; i++)
        if (table->by_link[i] && !(other && bn_field_equal(&table->kind->fields[i], record, other)))
            update_link_index(table, i, record, is_insertion);
    if (table->by_name && !(other && bn_field_equal(table->name_field, record, other)))
        update_name_index(table, record, is_insertion);
}

void bn_table_insert(BnTable *table, void *record)
{
    g_hash_table_add(table->by_id, record);
    if (!is_on_disk(table))
        update_sorted_array(table->in_order, record, true);
    update_indexes(table, record, nullptr, true);
}

void bn_table_remove(BnTable *table, void *record)
{
    g_hash_table_remove(table->by_id, record);
    if (!is_on_disk(table))
        update_sorted_array(table->in_order, record, false);
    update_indexes(table, record, nullptr, false);
}

void bn_table_swap_contents(BnTable *table, void *record, void *other)
{
    g_autofree void *temporary = g_memdup2(record, table->kind->size);

    update_indexes(table, record, other, false);
    memcpy(record, other, table->kind->size);
    memcpy(other, temporary, table->kind->size);
    update_indexes(table, record, other, true);
}

void bn_table_defer_free(BnStore *store, BnTable *table, void *record)
{
    PendingFree entry = {.table = table, .record = record};
    g_array_append_val(store->records->pending_frees, entry);
}

void bn_table_reload_row(BnStore *store, BnTable *table, BnId id)
{
    void *cached = g_hash_table_lookup(table->by_id, &id);
    void *reloaded = table->loaded ? bn_row_fetch(store, table, id) : nullptr;

    bn_caches_invalidate(store, table->kind);
    if (cached && reloaded) {
        bn_table_swap_contents(table, cached, reloaded);
        bn_table_defer_free(store, table, reloaded);
    } else if (cached) {
        bn_table_remove(table, cached);
        bn_table_defer_free(store, table, cached);
    } else if (reloaded) {
        bn_table_insert(table, reloaded);
    }
}

void bn_table_clear(BnTable *table)
{
    GHashTableIter iter;
    gpointer record = nullptr;

    for (g_hash_table_iter_init(&iter, table->by_id);
         g_hash_table_iter_next(&iter, &record, nullptr);)
        bn_record_free(table->kind, record);
    g_hash_table_steal_all(table->by_id);
    g_ptr_array_set_size(table->in_order, 0);
    for (guint i = 0; i < table->field_count; i++)
        g_clear_pointer(&table->by_link[i], g_hash_table_unref);
    g_clear_pointer(&table->by_name, g_hash_table_unref);
    table->loaded = false;
    table->has_unwritten_rows = false;
}

void bn_tables_evict_records(BnStore *store, bool clear_all)
{
    for (guint i = 0; i < store->records->pending_frees->len; i++) {
        const PendingFree *entry = &g_array_index(store->records->pending_frees, PendingFree, i);
        bn_record_free(entry->table->kind, entry->record);
    }
    g_array_set_size(store->records->pending_frees, 0);
    for (BnTable *table = store->records->tables; table->kind; table++)
        if (clear_all || is_on_disk(table))
            bn_table_clear(table);
    if (clear_all) {
        bn_tables_invalidate_max_ids(store);
        bn_caches_invalidate(store, nullptr);
    }
}

void bn_tables_invalidate_max_ids(BnStore *store)
{
    for (guint i = 0; i < store->records->table_count; i++)
        store->records->tables[i].max_id = -1;
}

void bn_tables_init(BnStore *store)
{
    store->records = g_new0(struct BnRecordCache, 1);
    store->records->pending_frees = g_array_new(false, false, sizeof(PendingFree));
    while (bn_kind_get_all()[store->records->table_count])
        store->records->table_count++;
    store->caches = g_hash_table_new(nullptr, nullptr);
    store->records->tables = g_new0(BnTable, store->records->table_count + 1);
    for (guint i = 0; i < store->records->table_count; i++) {
        BnTable *table = &store->records->tables[i];

        table->kind = bn_kind_get_all()[i];
        while (table->kind->fields[table->field_count].name)
            table->field_count++;
        table->name_field = bn_kind_find_field(table->kind, "name");
        table->by_id = g_hash_table_new(g_int64_hash, g_int64_equal);
        table->in_order = g_ptr_array_new();
        table->by_link = g_new0(GHashTable *, table->field_count);
        table->max_id = -1;
    }
}

void bn_tables_drop_statements(BnStore *store)
{
    for (BnTable *table = store->records->tables; table->kind; table++) {
        g_clear_pointer(&table->select_one, sqlite3_finalize);
        g_clear_pointer(&table->upsert, sqlite3_finalize);
        g_clear_pointer(&table->delete_one, sqlite3_finalize);
    }
}

void bn_tables_free(BnStore *store)
{
    bn_tables_drop_statements(store);
    bn_tables_evict_records(store, true);
    for (BnTable *table = store->records->tables; table->kind; table++) {
        g_hash_table_unref(table->by_id);
        g_ptr_array_unref(table->in_order);
        g_free(table->by_link);
    }
    g_free(store->records->tables);
    g_array_unref(store->records->pending_frees);
    g_free(store->records);
    g_hash_table_unref(store->caches);
}

static void load_table(BnStore *store, BnTable *table)
{
    g_autoptr(GString) sql = g_string_append(bn_row_build_select(table->kind), " ORDER BY id");
    g_autoptr(sqlite3_stmt) rows = bn_sql_prepare(store, sql->str);

    while (bn_sql_fetch_row(store, rows)) {
        void *record = bn_row_read(store, table->kind, rows);
        if (record && g_hash_table_contains(table->by_id, record))
            bn_record_free(table->kind, record);
        else if (record)
            bn_table_insert(table, record);
    }
    /* After an error the table may be incomplete; the next refresh clears it. */
    table->loaded = true;
}

BnTable *bn_table_get_for_kind(BnStore *store, const BnKind *kind)
{
    BnTable *table = store->records->tables;

    while (table->kind != kind)
        table++;
    if (!table->loaded && !is_on_disk(table))
        load_table(store, table);
    return table;
}

BnTable *bn_table_find_by_name(BnStore *store, const char *name)
{
    for (BnTable *table = store->records->tables; table->kind; table++)
        if (strcmp(table->kind->name, name) == 0)
            return table;
    return nullptr;
}

static GHashTable *create_index(GHashFunc hash, GEqualFunc equal)
{
    return g_hash_table_new_full(hash, equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

GPtrArray *bn_table_lookup_linked(BnTable *table, const char *field_name, BnId id)
{
    const BnField *field = bn_kind_find_field(table->kind, field_name);
    g_assert(field);
    guint index = field - table->kind->fields;

    if (!table->by_link[index]) {
        table->by_link[index] = create_index(g_int64_hash, g_int64_equal);
        for (guint i = 0; i < table->in_order->len; i++)
            update_link_index(table, index, table->in_order->pdata[i], true);
    }
    return g_hash_table_lookup(table->by_link[index], &id);
}

GPtrArray *bn_table_lookup_named(BnTable *table, const char *name)
{
    g_autofree char *key = bn_fold_text(name);

    if (!table->name_field)
        return nullptr;
    if (!table->by_name) {
        table->by_name = create_index(g_str_hash, g_str_equal);
        for (guint i = 0; i < table->in_order->len; i++)
            update_name_index(table, table->in_order->pdata[i], true);
    }
    return g_hash_table_lookup(table->by_name, key);
}
