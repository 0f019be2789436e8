/* Men and money change only through this module and troops.h, which write the ledger and the muster
 * roll. bn_check_integrity() verifies the records against those two logs.
 *
 * Therefore, never store a record directly with a changed treasury, baggage, garrison or number of
 * men, or with a changed realm, army or state of its men; and never directly delete a record that
 * holds men or money. Each `reason` is translated text, such as "Battle of Edington", that the
 * owner of the men or money can read. */
#pragma once

#include "campaign/core/command.h"

/* Stores `record`, of any `kind`, and logs the change in its men and money. Returns its id. */
BnId bn_accounting_save_record(BnCommand *command, const BnKind *kind, const void *record,
                               const char *reason);
/* Deletes the record `id` and the records that it owns, clears other links to them, and logs the
 * lost men and money. */
void bn_accounting_delete_record(BnCommand *command, const BnKind *kind, BnId id,
                                 const char *reason);

/* These two add `amount`, which may be negative. They do nothing if the realm or army does not
 * exist, as for id 0. */
void bn_accounting_adjust_treasury(BnCommand *command, BnId realm, gint64 amount,
                                   const char *reason);
void bn_accounting_adjust_baggage(BnCommand *command, BnId army, gint64 amount, const char *reason);

/* Writes `line` to the muster roll with today's date, unless all its counts are 0. The caller must
 * have stored exactly this change. */
void bn_accounting_write_muster_line(BnCommand *command, const BnMusterLine *line);

/* These two return the men or money that `record` holds, as a log line. The line is zeroed if
 * `record` is nullptr or holds none. */
BnMusterLine bn_accounting_get_men(const BnKind *kind, const void *record);
BnLedgerLine bn_accounting_get_money(const BnKind *kind, const void *record);
