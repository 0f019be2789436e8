/* SQL execution helpers, and conversion of SQLite result codes to GError. */
#pragma once

#include "store/store.h"

#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* Opens and configures `*db`, which is set even on failure. Returns SQLite's result. */
int bn_sql_open(const char *filename, bool create, sqlite3 **db);
GError *bn_sql_create_error(sqlite3 *db, const char *path, int result);
/* Returns true if `result` is a success code; otherwise sets the store's error. */
bool bn_sql_check_result(BnStore *store, int result);
bool bn_sql_run(BnStore *store, const char *sql); /* does nothing if the store has an error */
sqlite3_stmt *bn_sql_prepare(BnStore *store, const char *sql);  /* returns nullptr on error */
bool bn_sql_fetch_row(BnStore *store, sqlite3_stmt *statement); /* `statement` is nullable */
gint64 bn_sql_query_integer(BnStore *store, const char *sql);
/* Sets the store's error to the result of bn_store_create_corruption_error() for `detail`. */
void bn_store_set_corruption_error(BnStore *store, const char *detail);
