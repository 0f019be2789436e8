/* Applies a battle's loot, as the difference between two outcomes. */
#pragma once

#include "campaign/battle/booking.h"

void bn_booking_apply_loot(const BnBooking *booking);
/* Adds `amount`, which may be negative, to the baggage of `army`. Uses the treasury of `realm`
 * instead if `army` is 0 or has no successor. */
void bn_transfer_loot(const BnBooking *booking, BnId army, BnId realm, gint64 amount);
/* Chronicles the net change of each treasury and baggage train since the write `first_write`. */
void bn_chronicle_money_changes(BnCommand *command, guint first_write);
