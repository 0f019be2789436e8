/* Applies a battle's casualties, as the difference between two outcomes. */
#pragma once

#include "campaign/battle/booking.h"
#include "campaign/battle/successors.h"

void bn_booking_apply_casualties(const BnBooking *booking);
/* Adds `troops`, which the muster roll has already released, to `successor`. `settlement` is their
 * garrison's settlement, or 0 if they belonged to an army. */
void bn_return_men(BnCommand *command, const BnContingent *troops, BnId settlement,
                   BnSuccessor successor, const char *reason);
/* Returns true if `army` (nullptr for the garrison) is inside a settlement that is captured in
 * `outcome`. */
bool bn_is_captured_with_settlement(const BnBattleOutcome *outcome, BnRole role,
                                    const BnDraftArmy *army);
