/* Reclaims loot from a baggage train, tracing the ledger to every account that received part of it.
 *
 * A payment from the baggage train is reversed only to the extent that it required the loot.
 * Its recipients repay in proportion to what each received and has not yet repaid. */
#pragma once

#include "campaign/battle/booking.h"

/* Takes `amount` back from `army`, and from the treasuries and armies that have received part of it
 * since the battle. The treasury of `realm` pays any amount that cannot be traced. */
void bn_reclaim_loot(const BnBooking *booking, BnId army, BnId realm, gint64 amount);
