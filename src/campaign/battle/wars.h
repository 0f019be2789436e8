/* Declares the wars that a battle starts, and reverses them when it is corrected. */
#pragma once

#include "campaign/battle/booking.h"

/* Declares war between the realms that are opponents in `draft` but were not in `previous_draft`
 * (nullable). */
[[nodiscard]] bool bn_declare_wars(BnCommand *command, BnBattleEffects *effects,
                                   const BnDraft *draft, const BnDraft *previous_draft,
                                   GError **error);
/* Ends the declared wars whose realms are no longer opponents in the battle, unless the war has
 * continued since. */
void bn_reverse_wars(const BnBooking *booking);
