/* The rows of a random table as text: cells that are pasted from a spreadsheet, CSV, or a list. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/procedure.h"

constexpr gsize BN_MAX_RANDOM_TABLE_BYTES = (gsize)1024 * 1024;

/* Stores `table`, and replaces its rows with those of the UTF-8 `text`. If `table` has no dice,
 * takes them from the first heading, such as "2d6". Returns the table's id, or 0 on error. */
[[nodiscard]] BnId bn_random_table_read_text(BnCommand *command, const BnRandomTable *table,
                                             const char *text, GError **error);
/* Returns the rows of the table `table_id` as tab-separated text with a header, which
 * bn_random_table_read_text() reads back. The caller frees it. */
char *bn_random_table_write_text(BnStore *store, BnId table_id);
