/* Removes the armies that a battle leaves with no fit men. A correction first restores them, and
 * then removes those that its own outcome leaves empty. */
#pragma once

#include "campaign/battle/booking.h"

/* Copies each army of `after` into the effects, unless they already contain it. */
void bn_snapshot_armies(const BnBooking *booking);
/* Recreates, with no fit men, the armies that `before` removed. */
void bn_restore_removed_armies(const BnBooking *booking);
/* Removes the armies that `after` leaves with no fit men. */
void bn_remove_empty_armies(const BnBooking *booking);
/* Chronicles the recreated armies that have not been removed again. */
void bn_chronicle_restored_armies(const BnBooking *booking);
