/* Conversion between records and SQL rows. */
#pragma once

#include "store/record-cache.h"
#include "store/sql.h"

/* Returns "SELECT id, … FROM table" for `kind`, with the columns that bn_row_read() expects. */
GString *bn_row_build_select(const BnKind *kind);
/* Sets `field` of `record` from `column` of `row`, without validation. */
void bn_row_read_value(const BnField *field, void *record, sqlite3_stmt *row, int column);
/* Returns a new record read from `row`, or nullptr if the row has an invalid value. */
void *bn_row_read(BnStore *store, const BnKind *kind, sqlite3_stmt *row);
void *bn_row_fetch(BnStore *store, BnTable *table, BnId id);
bool bn_row_write(BnStore *store, BnTable *table, const void *record);
bool bn_row_delete(BnStore *store, BnTable *table, BnId id);
