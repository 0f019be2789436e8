/* Detects hosts: friendly armies in one county whose total size may require disease rolls. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Returns a new array of the friendly armies encamped with `army`, including `army`. It is empty if
 * `army` is afloat or besieged, since those states have their own disease rolls. */
GPtrArray *bn_army_list_host(BnStore *store, const BnArmy *army);
/* Updates the meetings in `county` and the crowding records of its armies. */
void bn_county_reconcile(BnCommand *command, BnId county);
/* Updates the crowding record of an `army` that is in no county. */
void bn_army_reconcile_off_map(BnCommand *command, const BnArmy *army);
