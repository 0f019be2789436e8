/* The in-memory record cache and its indexes. */
#pragma once

#include "store/sql.h"

/* The in-memory records of one kind: all of them once `loaded` is true or, for a BN_KIND_ON_DISK
 * kind, those that have been requested. */
typedef struct {
    const BnKind *kind;
    guint field_count;
    const BnField *name_field; /* nullable */
    bool loaded;
    bool has_unwritten_rows; /* SQLite lacks the cached records; see bulk-load.h */
    GHashTable *by_id;       /* set of records; each record is its own key */
    GPtrArray *in_order;     /* empty for a BN_KIND_ON_DISK kind */
    GHashTable **by_link;    /* one lazily built index per field: BnId * to GPtrArray */
    GHashTable *by_name;     /* lazily built index: folded name to GPtrArray */
    BnId max_id;             /* -1 until computed */
    sqlite3_stmt *select_one, *upsert, *delete_one;
} BnTable;

void bn_tables_init(BnStore *store);
void bn_tables_free(BnStore *store);
/* Returns an array of all tables, terminated by an element whose `kind` is nullptr. */
const BnTable *bn_tables_get_all(BnStore *store);
void bn_tables_drop_statements(BnStore *store);
/* Frees the records passed to bn_table_defer_free(), and evicts the records of BN_KIND_ON_DISK
 * kinds. If `evict_all` is true, evicts all records and cached values. */
void bn_tables_evict_records(BnStore *store, bool evict_all);
/* Resets the cached `max_id` of every table. */
void bn_tables_invalidate_max_ids(BnStore *store);
BnTable *
bn_table_get_for_kind(BnStore *store,
                      const BnKind *kind); /* loads the table unless `kind` is BN_KIND_ON_DISK */
BnTable *bn_table_find_by_name(BnStore *store, const char *name);
/* These return an array that the index owns, or nullptr if no record matches. */
GPtrArray *bn_table_lookup_linked(BnTable *table, const char *field, BnId id);
GPtrArray *bn_table_lookup_named(BnTable *table, const char *name);
/* Frees all cached records and indexes of `table`, and marks it as not loaded. */
void bn_table_clear(BnTable *table);
void bn_table_insert(BnTable *table, void *record);
void bn_table_remove(BnTable *table, void *record);
/* Swaps the contents of `record`, which is in `table`, and `other`, so that pointers to `record`
 * stay valid. */
void bn_table_swap_contents(BnTable *table, void *record, void *other);
void bn_table_reload_row(BnStore *store, BnTable *table, BnId id);
void bn_table_defer_free(BnStore *store, BnTable *table, void *record);
