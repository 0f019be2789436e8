/* Applies the fates of a battle's characters, as the difference between two outcomes. */
#pragma once

#include "campaign/battle/booking.h"

void bn_booking_apply_fates(const BnBooking *booking);
