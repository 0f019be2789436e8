/* Validates and runs procedures. campaign/time/advance.c runs each on its days. */
#pragma once

#include "campaign/procedures/table-roller.h"

/* A procedure on more records logs the sum of its formulas' dice, instead of one roll
 * for each record. */
constexpr guint BN_MAX_ITEMISED_RECORDS = 500;

/* Validates a `procedure` that is about to be stored. */
[[nodiscard]] bool bn_procedure_check(BnCampaign *campaign, const BnProcedure *procedure,
                                      GError **error);

/* Returns the first day later than `after` on which `procedure` runs, or G_MAXINT64 if it is
 * paused. */
gint64 bn_procedure_get_next_day(BnCampaign *campaign, const BnProcedure *procedure, gint64 after);

/* Runs `procedure` with today's dice. It evaluates the condition and the formula on all records
 * before it changes any, writes one sum to each receiver, and then rolls the table. The error
 * message names the procedure, the date and the record. */
[[nodiscard]] bool bn_procedure_run(BnCommand *command, const BnProcedure *procedure,
                                    BnTableRollOptions options, GError **error);
