/* Records and reverses the transfers caused by the fall of a settlement or the removal of an army.
 */
#pragma once

#include "campaign/battle/booking.h"

/* Appends a BnTransfer for each absence, character and ledger line written since `first_write`. */
void bn_record_transfers(const BnBooking *booking, guint first_write, GArray *transfers);
/* Reverses those `transfers` whose subject has not changed since, and empties the array. */
void bn_reverse_transfers(const BnBooking *booking, GArray *transfers);
