/* Converts the emblem of an Azgaar state to the nearest coat of arms. */
#pragma once

#include "exchange/maps/json.h"
#include "store/store.h"

/* Stores the arms of `realm` from the "coa" member `emblem` (nullable). Does nothing if the realm
 * has arms already, or if `emblem` has no field tincture, as a custom picture does not. */
void bn_azgaar_import_arms(BnStore *store, BnId realm, const BnJson *emblem);
