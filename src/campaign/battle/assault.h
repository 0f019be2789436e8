/* Applies the fall of a settlement to an assault, and reverses it when the battle is corrected. */
#pragma once

#include "campaign/battle/booking.h"

/* Marks `settlement` as fallen to the attackers of `after`. */
void bn_apply_successful_assault(const BnBooking *booking, const BnSettlement *settlement);
/* Reverses the settlement's fall, and any later capture, if the attackers won `before` and do not
 * win `after`. */
void bn_reverse_assault(const BnBooking *booking);
