/* Restores the campaign invariants after the writes of any command. */
#pragma once

#include "campaign/core/command.h"

/* Processes only the writes from index `first_write` on; call it again for the writes that it makes
 * itself. Breaks a siege with too few units (with a warning), cancels the march of a relocated
 * army, detects large hosts, hostile meetings and dead leaders, and pauses construction under
 * siege. */
void bn_war_reconcile_writes(BnCommand *command, guint first_write);

/* Appends a message (char *, freed with g_free()) to `problems` for each violation of the
 * invariants that bn_war_reconcile_writes() maintains. */
void bn_war_check_invariants(BnCampaign *campaign, GPtrArray *problems);
