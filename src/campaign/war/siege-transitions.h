/* Automatic siege state transitions: the siege is broken or lifted, or the settlement falls. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"
#include "xml/event-report.h"

/* Returns a report of the current state of `siege`. The report borrows `date`. */
BnSiegeReport bn_siege_build_report(BnCommand *command, const BnSiege *siege, BnSiegeEvent event,
                                    const char *date);
/* Adds `text` to the chronicle as a public entry with `report`, whose public version omits strength
 * and loot. */
void bn_siege_chronicle_report(BnCommand *command, const BnSiege *siege,
                               const BnSiegeReport *report, const char *text);
/* Ends `siege` with `status`: BN_SIEGE_BROKEN or BN_SIEGE_LIFTED. */
void bn_siege_end(BnCommand *command, const BnSiege *siege, BnSiegeStatus status);
/* Marks `siege` as fallen and captures the defenders. The first chronicle entry that it writes
 * reports the fall. */
void bn_siege_mark_fallen(BnCommand *command, const BnSiege *siege);
/* Captures all troops and characters inside the besieged settlement. */
void bn_siege_capture_defenders(BnCommand *command, const BnSiege *siege);
/* Updates the open siege of `settlement` from the campaign state: the siege may be broken or
 * lifted, or the settlement may fall. */
void bn_siege_reconcile(BnCommand *command, BnId settlement);
