/* Computes and applies the locations of armies after a battle. */
#pragma once

#include "campaign/battle/booking.h"

/* Sets `left_in` and `left_inside` of each army of `after`. Returns a new array of BnRetreat. */
GArray *bn_plan_moves(BnCampaign *campaign, const BnBattleEffects *effects,
                      const BnBattleOutcome *before, const BnBattleOutcome *after);
/* Moves and scatters armies, and replaces the retreats in the effects with `retreats`. */
void bn_booking_apply_moves(const BnBooking *booking, const GArray *retreats);
/* Returns `location.settlement` if it is in `location.county` and `army` may enter it; otherwise 0.
 */
BnId bn_find_friendly_settlement_at(BnStore *store, const BnArmy *army, BnRefuge location);
