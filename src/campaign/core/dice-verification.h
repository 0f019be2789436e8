/* Rolls and verifies a battle's dice from its BnDiceSource; see rules/dice/verifiable.h. */
#pragma once

#include "rules/battle/battle.h"
#include "rules/dice/verifiable.h"

/* Rolls the die of `slot` from `battle->dice_source` and `key`, with its current reroll count. */
void bn_battle_roll_verifiable_die(const BnBattle *battle, const BnDieSlot *slot,
                                   const BnTurnKey *key);

/* Recomputes the dice of each report in `text`, which has passed bn_report_verify(), from the one
 * of `keys` (BnTurnKey) that has the report's hash. Appends the findings to `output`. Fails if a
 * die differs, or if `keys` is not empty and no report can be checked with it. `length` may be -1,
 * and `source_name` is the file name for messages. */
[[nodiscard]] bool bn_report_verify_dice(const char *text, gssize length, const char *source_name,
                                         const GArray *keys, GString *output, GError **error);
