/* Transactions. Each write updates the cache and is recorded for rollback.
 * Writes to a fully cached table are flushed to SQLite lazily, so a record that is put ten times is
 * written once. */
#pragma once

#include "store/store.h"

typedef struct BnTransaction BnTransaction;

BnTransaction *bn_transaction_new(void);
void bn_transaction_free(BnTransaction *transaction);
bool bn_transaction_is_open(BnStore *store);
/* Writes the pending in-memory changes of the open transaction to SQLite. */
void bn_transaction_flush(BnStore *store);
/* These begin and commit a write transaction on `store` without recording an undo changeset. */
[[nodiscard]] bool bn_store_begin_raw_transaction(BnStore *store, GError **error);
[[nodiscard]] bool bn_store_commit_raw_transaction(BnStore *store, GError **error);
/* Like bn_store_begin_raw_transaction(), but neither refreshes `store` nor journals the writes.
 * Sets the store's error on failure. */
[[nodiscard]] bool bn_store_begin_upgrade_transaction(BnStore *store);
