/* Gives a generated world its roads. */
#pragma once

#include "store/store.h"

/* Connects each of the counties `towns` (BnId) by road to the nearest of the counties `capitals`
 * (BnId), and each capital to those whose surroundings touch its own. */
void bn_generate_roads(BnStore *store, const GArray *capitals, const GArray *towns);
