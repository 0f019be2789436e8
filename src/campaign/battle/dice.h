/* Rolls the dice of a draft and writes them to the roll log. */
#pragma once

#include "campaign/battle/draft.h"

/* Sets `draft->event`. Other drafts, which are secret, have no effect on its dice. */
void bn_draft_assign_event(BnDraft *draft, BnCampaign *campaign);
/* Gives new dice to each stored draft that shares those of the battle `applied`. */
void bn_renew_sibling_drafts(BnCommand *command, const BnDraft *applied);
/* Returns true if a die of `draft` has a value or has been rerolled. */
bool bn_draft_has_dice(const BnDraft *draft);
/* Copies each character's dice key, which a stored draft lacks, from `store`. */
void bn_draft_load_dice_keys(BnDraft *draft, BnStore *store);

/* Logs the dice of `after` that are not in `before`. Either may be nullptr. */
void bn_log_battle_dice(BnCommand *command, const BnBattleOutcome *before,
                        const BnBattleOutcome *after);

/* The first logs the dice that `draft` has rolled since it was last stored. The second
 * deletes the logged dice of `battle`, so that the next attempt rolls the same values. */
void bn_log_draft_dice(BnCommand *command, const BnDraft *draft, BnId battle);
void bn_delete_logged_draft_dice(BnCommand *command, BnId battle);
