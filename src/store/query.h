/* SQL queries, for tables that are not loaded into memory. They see the writes of the open
 * transaction. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_IS,
    BN_IS_NOT,
    BN_AT_MOST,
    BN_AT_LEAST,
} BnComparison;

typedef struct {
    const char *field; /* a field name or "id"; nullptr disables the filter */
    BnComparison comparison;
    gint64 number;    /* operand for integer, day, flag, link and choice fields (choices: BN_IS and
                         BN_IS_NOT only) */
    const char *text; /* operand for text fields */
    const char *or_field; /* optional: a second field of the same type; either field may match */
} BnFilter;

constexpr int BN_MAX_FILTERS = 6;

typedef struct {
    const BnKind *kind;
    BnFilter where[BN_MAX_FILTERS]; /* combined with AND */
    const char
        *search; /* optional: each term must occur in a non-internal text field, ignoring case */
    const char *order_by; /* optional; the default and the tie-breaker is the id */
    bool descending;
    gint64 limit; /* 0 for no limit */
    gint64 offset;
} BnQuery;

/* Returns a new array of the records that match `query`. `store` owns the records. */
GPtrArray *bn_query_fetch_records(BnStore *store, const BnQuery *query);
/* Returns a new array of the BnIds that match `query`. */
GArray *bn_query_fetch_ids(BnStore *store, const BnQuery *query);
/* bn_query_scan() calls `visit` for each matching record without caching it, which suits many or
 * large rows. `visit` returns false to stop; it may read `store` but must not write to it. If
 * `visit` is nullptr, the scan only validates the rows. */
typedef bool (*BnRecordVisitor)(const void *record, gpointer data);
void bn_query_scan(BnStore *store, const BnQuery *query, BnRecordVisitor visit, gpointer data);

gint64 bn_query_count(BnStore *store, const BnQuery *query);
/* Returns true if any record has a name longer than BN_MAX_NAME_LENGTH, which only format 1
 * allowed. */
bool bn_query_has_long_names(BnStore *store);

typedef struct {
    gint64 group;
    gint64 sum;
} BnGroupSum;

/* Returns a new array of BnGroupSum with the sum of `field` for each value of the numeric field
 * `group`, in ascending order of `group`. */
GArray *bn_query_sum_by_group(BnStore *store, const BnQuery *query, const char *field,
                              const char *group);
