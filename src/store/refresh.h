/* Detects and handles changes that other processes make to the file. */
#pragma once

#include "store/store.h"

typedef struct BnRefreshState BnRefreshState;

BnRefreshState *bn_refresh_state_new(void);
void bn_refresh_state_free(BnRefreshState *state);

/* Records the current status of the file, so that bn_store_refresh() detects only later changes. */
void bn_store_update_file_stat(BnStore *store);
/* Like bn_store_update_file_stat(), for a new connection: the file may be a different one. */
void bn_refresh_reset_file_state(BnStore *store);
/* Records SQLite's data version of the current connection of `store`. */
void bn_refresh_update_data_version(BnStore *store);
/* Makes bn_store_refresh() do nothing for the rest of the lifetime of `store`. */
void bn_refresh_suspend(BnStore *store);
/* Returns true between bn_store_begin_read() and bn_store_end_read(). */
bool bn_store_is_reading(BnStore *store);
/* Returns true if bn_store_begin_read() has switched `store` to a private copy. */
bool bn_store_is_reading_copy(BnStore *store);
/* Takes ownership of `notice` and replaces the text that bn_store_take_notice() returns. */
void bn_store_set_notice(BnStore *store, char *notice);
