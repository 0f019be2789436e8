/* Siege queries: current state and forecast. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Returns true if the location and state of `army` allow it to be a besieger in `siege`. */
bool bn_siege_is_eligible_besieger(BnStore *store, const BnSiege *siege, const BnArmy *army);

/* Returns the minimum number of units with which the current besiegers maintain the open `siege`.
 */
gint64 bn_siege_get_min_units(BnCampaign *campaign, const BnSiege *siege);
