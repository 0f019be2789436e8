/* Reports the armies that move through or beside a realm's land during an advance. */
#pragma once

#include "campaign/core/command.h"

/* Adds a chronicle entry for each county that an army entered in the writes starting at index
 * `first_write`. Its audience is the other realms that own or occupy that county or a neighbour by
 * land. It names only the county and the army's realm, and secret armies are omitted. The entries
 * are not added to `command->log_messages`, because they repeat movements that the GM knows. */
void bn_report_passing_armies(BnCommand *command, guint first_write);
