/* Fills an in-memory store with records that another store has already validated. It needs no
 * transaction, tracks no changes, and writes a cached table to SQLite only when SQL reads it. */
#pragma once

#include "store/store.h"

/* Returns an empty in-memory store for the functions below. It does not check links. */
BnStore *bn_store_new_for_bulk_load(void);
/* Stores a copy of `record`, whose id must be positive, in place of any record with that id. Call
 * it outside a transaction.
 */
void bn_store_load_record(BnStore *store, const BnKind *kind, const void *record);
/* Frees and removes all records of `kind`. Call it outside a transaction. */
void bn_store_unload_kind(BnStore *store, const BnKind *kind);
/* Ends a sequence of the two calls above. Fails if SQLite rejected one of them. */
[[nodiscard]] bool bn_store_finish_bulk_load(BnStore *store, GError **error);

/* For the store's own modules: writes the rows of `kind` that SQLite lacks, or those of every
 * kind if it is nullptr. */
void bn_bulk_load_flush(BnStore *store, const BnKind *kind);
