/* Checks a whole campaign file for corruption. */
#pragma once

#include "store/sql.h"

/* Runs PRAGMA quick_check on a file of any format. Returns an SQLite result code. */
int bn_sql_check_pages(sqlite3 *db);
