/* Undo and redo. Each step is a SQLite changeset, stored in the file by the transaction that it
 * records. */
#pragma once

#include "store/sql.h"

void bn_undo_start_session(BnStore *store);
void bn_undo_end_session(BnStore *store);
bool bn_undo_is_recording(BnStore *store);
void bn_undo_record_step(BnStore *store, const char *label, const char *merge_key);
/* Returns the changeset of the step that bn_undo_record_step() has stored in this session, or an
 * empty array. The caller frees it. */
GByteArray *bn_undo_take_changeset(BnStore *store);
/* Marks every stored step as recorded under an older schema. */
void bn_undo_mark_pre_upgrade(BnStore *store);
/* SQLite table filter callback: returns nonzero if undo steps record `table_name`. `store` is a
 * BnStore. */
int bn_undo_covers_table(void *store, const char *table_name);
/* SQLite conflict callback that aborts the application of a changeset. */
int bn_undo_abort_on_conflict(void *data, int conflict, sqlite3_changeset_iter *change);
