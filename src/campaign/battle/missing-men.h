/* Detects and restores men that a battle's muster-roll lines do not account for. A correction
 * stored in format 1 could subtract men from the dead without returning them to an army, a garrison
 * or captivity. */
#pragma once

#include "campaign/core/command.h"

/* Returns a new array of BnId: `battle`, then each earlier battle that it amends. */
GArray *bn_battle_list_versions(BnStore *store, BnId battle);
/* Appends a message to `error_messages` for each battle that has missing men. If `is_format_1` is
 * true, checks the battles first applied in format 1; otherwise checks the rest. */
void bn_check_missing_men(BnCampaign *campaign, bool is_format_1, GPtrArray *error_messages);
/* Records the missing men of `battle` and its earlier versions as garrison of its settlement, as
 * captives of that settlement's captor, or as dismissed. Returns true if there were any. */
bool bn_restore_missing_men(BnCommand *command, BnId battle);
