/* Records the marches that a battle cancels, and restores them when it is corrected. */
#pragma once

#include "campaign/battle/booking.h"

/* Returns a new array of copies of the marches of the armies of `after`, excluding the battle's own
 * retreats. */
GPtrArray *bn_copy_marches(const BnBooking *booking);
/* Adds to the effects those of `marches` that no longer exist. */
void bn_record_cancelled_marches(const BnBooking *booking, const GPtrArray *marches);
/* Restores each cancelled march whose army `after` does not displace. */
void bn_restore_marches(const BnBooking *booking);
