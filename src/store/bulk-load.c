#include "store/bulk-load.h"

#include "store/cache.h"
#include "store/connection.h"
#include "store/record-cache.h"
#include "store/rows.h"

BnStore *bn_store_new_for_bulk_load(void)
{
    BnStore *store = bn_store_new();

    /* The first refresh evicts every cached record, so it must precede the load. */
    bn_store_refresh(store);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 0, nullptr);
    return store;
}

/* Without an enclosing SQL transaction, SQLite would commit each row separately. */
static void begin_batch(BnStore *store)
{
    if (sqlite3_get_autocommit(store->db))
        bn_sql_run(store, "BEGIN");
}

void bn_store_load_record(BnStore *store, const BnKind *kind, const void *record)
{
    BnTable *table = bn_table_get_for_kind(store, kind);

    if (kind->flags & BN_KIND_ON_DISK) {
        begin_batch(store);
        bn_row_write(store, table, record);
        return;
    }

    void *copy = bn_record_copy(kind, record);
    void *stored = g_hash_table_lookup(table->by_id, record);
    if (stored) {
        bn_table_swap_contents(table, stored, copy);
        bn_record_free(kind, copy);
    } else {
        bn_table_insert(table, copy);
    }
    if (!table->has_unwritten_rows)
        bn_caches_invalidate(store, kind);
    table->has_unwritten_rows = true;
}

void bn_store_unload_kind(BnStore *store, const BnKind *kind)
{
    BnTable *table = bn_table_get_for_kind(store, kind);
    g_autofree char *sql = g_strdup_printf("DELETE FROM \"%s\"", kind->name);

    begin_batch(store);
    bn_sql_run(store, sql);
    bn_table_clear(table);
    table->loaded = !(kind->flags & BN_KIND_ON_DISK);
    bn_caches_invalidate(store, kind);
}

bool bn_store_finish_bulk_load(BnStore *store, GError **error)
{
    if (!sqlite3_get_autocommit(store->db))
        bn_sql_run(store, "COMMIT");
    bn_tables_invalidate_max_ids(store);
    bn_caches_invalidate(store, nullptr);
    return bn_store_check_status(store, error);
}

void bn_bulk_load_flush(BnStore *store, const BnKind *kind)
{
    for (const BnTable *cursor = bn_tables_get_all(store); cursor->kind; cursor++) {
        if (!cursor->has_unwritten_rows || (kind && cursor->kind != kind))
            continue;

        BnTable *table = bn_table_get_for_kind(store, cursor->kind);
        bn_sql_run(store, "SAVEPOINT bulk_load");
        for (guint i = 0; i < table->in_order->len; i++)
            bn_row_write(store, table, table->in_order->pdata[i]);
        bn_sql_run(store, "RELEASE bulk_load");
        table->has_unwritten_rows = false;
    }
}
