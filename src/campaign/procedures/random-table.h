/* Compiles and validates random tables. table-roller.h rolls them. */
#pragma once

#include "campaign/procedures/effect.h"
#include "campaign/procedures/roll-range.h"

constexpr guint BN_MAX_RANDOM_TABLE_ROWS = 1000;

typedef struct {
    const BnTableRow *row;
    BnRollRange range;
    BnEffect *effect; /* nullable */
} BnCompiledRow;

typedef struct {
    BnFormula *dice;
    GArray *rows; /* BnCompiledRow, in ascending order of range */
} BnCompiledTable;

/* Compiles `table` with its stored rows. Without `has_subject`, its dice cannot read a record, and
 * its rows have no effects. Returns nullptr on error, such as two rows that overlap. The result is
 * valid until the next transaction. */
[[nodiscard]] BnCompiledTable *bn_random_table_compile(BnCampaign *campaign,
                                                       const BnRandomTable *table, bool has_subject,
                                                       GError **error);
void bn_compiled_table_free(BnCompiledTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCompiledTable, bn_compiled_table_free)

/* Returns the row whose range contains `result`, or nullptr. */
const BnCompiledRow *bn_compiled_table_find_row(const BnCompiledTable *table, gint64 result);

/* Returns the BnTableRows of the table `table_id` in ascending order of range. */
GPtrArray *bn_random_table_list_rows(BnStore *store, BnId table_id);

/* These validate a record that is about to be stored. */
[[nodiscard]] bool bn_random_table_check(BnCampaign *campaign, const BnRandomTable *table,
                                         GError **error);
[[nodiscard]] bool bn_table_row_check(BnCampaign *campaign, const BnTableRow *row, GError **error);
/* Fails unless `table` can be rolled for a subject of `kind`. */
[[nodiscard]] bool bn_random_table_check_subject(const BnRandomTable *table, const BnKind *kind,
                                                 GError **error);
