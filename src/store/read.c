/* Record reads: from the in-memory cache, or by query for BN_KIND_ON_DISK kinds. */

#include "store/query.h"
#include "store/record-cache.h"
#include "store/rows.h"

const void *bn_store_get(BnStore *store, const BnKind *kind, BnId id)
{
    if (id <= 0)
        return nullptr;

    BnTable *table = bn_table_get_for_kind(store, kind);
    void *record = g_hash_table_lookup(table->by_id, &id);
    if (!record && !table->loaded) {
        record = bn_row_fetch(store, table, id);
        if (record)
            bn_table_insert(table, record);
    }
    return record;
}

const char *bn_store_get_record_name(BnStore *store, const BnKind *kind, BnId id)
{
    const void *record = bn_store_get(store, kind, id);
    const BnField *name = record ? bn_table_get_for_kind(store, kind)->name_field : nullptr;

    return name ? bn_field_get_text(name, record) : "";
}

guint bn_store_count_records(BnStore *store, const BnKind *kind)
{
    if (kind->flags & BN_KIND_ON_DISK)
        return bn_query_count(store, &(BnQuery){.kind = kind});
    return bn_table_get_for_kind(store, kind)->in_order->len;
}

static GPtrArray *copy_record_array(GPtrArray *records)
{
    return records ? g_ptr_array_copy(records, nullptr, nullptr) : g_ptr_array_new();
}

GPtrArray *bn_store_list_all(BnStore *store, const BnKind *kind)
{
    if (kind->flags & BN_KIND_ON_DISK)
        return bn_query_fetch_records(store, &(BnQuery){.kind = kind});
    return copy_record_array(bn_table_get_for_kind(store, kind)->in_order);
}

GPtrArray *bn_store_list_linked(BnStore *store, const BnKind *kind, const char *field, BnId id)
{
    if (kind->flags & BN_KIND_ON_DISK)
        return bn_query_fetch_records(store,
                                      &(BnQuery){.kind = kind, .where = {{field, .number = id}}});
    return copy_record_array(bn_table_lookup_linked(bn_table_get_for_kind(store, kind), field, id));
}

guint bn_store_count_linked(BnStore *store, const BnKind *kind, const char *field, BnId id)
{
    if (kind->flags & BN_KIND_ON_DISK)
        return bn_query_count(store, &(BnQuery){.kind = kind, .where = {{field, .number = id}}});

    const GPtrArray *records =
        bn_table_lookup_linked(bn_table_get_for_kind(store, kind), field, id);
    return records ? records->len : 0;
}

GPtrArray *bn_store_list_by_name(BnStore *store, const BnKind *kind, const char *name)
{
    BnTable *table = bn_table_get_for_kind(store, kind);

    if (kind->flags & BN_KIND_ON_DISK && table->name_field)
        return bn_query_fetch_records(store,
                                      &(BnQuery){.kind = kind, .where = {{"name", .text = name}}});
    return copy_record_array(bn_table_lookup_named(table, name));
}

const void *bn_cursor_get_next(BnCursor *cursor)
{
    return cursor->next < cursor->records->len ? cursor->records->pdata[cursor->next++] : nullptr;
}

void bn_cursor_clear(BnCursor *cursor)
{
    g_clear_pointer(&cursor->records, g_ptr_array_unref);
}
