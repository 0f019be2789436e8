/* The campaign's named dice rolls and their log. */
#pragma once

#include "campaign/core/command.h"

/* Returns an event name built from `kind` (such as "loot"), `participant_ids`, the current day, and
 * the number of such events that have logged a roll today. An undo and retry yields the same name.
 * The caller frees it. */
char *bn_generate_event_name(BnCampaign *campaign, const char *kind, const char *participant_ids);
/* Returns the name of today's event number `sequence_number` (from 1) of `kind` and
 * `participant_ids`. The caller frees it. */
char *bn_event_format_name(BnCampaign *campaign, const char *kind, const char *participant_ids,
                           int sequence_number);

/* Rolls the d20 for `slot` of `event`, or uses `manual_value` if it is nonzero. Logs the value with
 * the description `purpose` and returns it. The caller must have validated `manual_value`. */
int bn_roll_d20(BnCommand *command, const char *event, const char *slot, const char *purpose,
                int manual_value);

/* Logs `roll`, which was rolled elsewhere. Sets its date, and its battle if that is 0. */
void bn_dice_log_append(BnCommand *command, const BnLoggedRoll *roll);
