/* Each turn's key for battle dice, and the words that realms mix into them. A key is derived from
 * the seed and the turn's number, so undoing or recovering never changes a published hash.
 * `campaign` must be the GM's, because a viewer's copy has no seed. */
#pragma once

#include "campaign/core/command.h"
#include "rules/dice/verifiable.h"

constexpr int BN_MAX_DICE_WORD_LENGTH = 100; /* in characters */

/* Returns true if `campaign` has a turn record, so that new battles use the open turn's key. */
bool bn_campaign_uses_turn_dice(BnCampaign *campaign);

/* Returns the key of turn `turn_number`, which is secret until that turn is closed. */
BnTurnKey bn_turn_key_get_secret(BnCampaign *campaign, gint64 turn_number);
/* Returns the public hash of that key. */
BnTurnKey bn_turn_key_get_hash(BnCampaign *campaign, gint64 turn_number);
/* Returns the key of turn `turn_number` if that turn is closed; otherwise its text is "". */
BnTurnKey bn_turn_key_reveal(BnCampaign *campaign, gint64 turn_number);

/* Returns the word of `realm_id` in the open turn, or "". */
const char *bn_dice_word_get_current(BnStore *store, BnId realm_id);
/* Sets the word of `realm_id` in the open turn. `word` is one line of text. */
[[nodiscard]] bool bn_dice_word_set(BnCommand *command, BnId realm_id, const char *word,
                                    GError **error);
