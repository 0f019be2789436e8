/* Records the besiegers that a battle removes from their sieges, and restores them when it is
 * corrected. */
#pragma once

#include "campaign/battle/booking.h"

/* Returns a new BnFormerBesieger array of the besiegers in each siege that `draft` may affect. */
GArray *bn_list_affected_besiegers(BnStore *store, const BnDraft *draft);
/* Adds to `effects` those of `affected_besiegers` that are no longer in an ongoing siege. */
void bn_record_removed_besiegers(BnBattleEffects *effects, BnStore *store,
                                 const GArray *affected_besiegers);
/* Returns the former besiegers to their sieges where `after` allows it, and resumes those sieges.
 */
void bn_restore_besiegers(const BnBooking *booking);
/* Returns true if the settlement of `siege` has had a later siege. */
bool bn_has_later_siege(BnStore *store, const BnSiege *siege);
