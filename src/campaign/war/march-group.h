/* Armies that march together. A follower has a standing order that names its leader, which may
 * itself follow another army. No function here writes to the store. */
#pragma once

#include "store/records/world.h"

/* Returns true if `army` may follow `leader`: another army, of its own realm or of a friendly one
 * that does not keep it secret. */
bool bn_army_can_follow(BnStore *store, const BnArmy *army, const BnArmy *leader);

/* Returns a new array of the direct and indirect followers of `leader` that are free to march. */
GPtrArray *bn_army_list_followers(BnStore *store, const BnArmy *leader);
/* Returns a new array of those followers that share the route and the speed of `leader`. They are
 * in its county, and known to its realm. */
GPtrArray *bn_army_list_companions(BnStore *store, const BnArmy *leader);
/* Returns the foremost army of which `army` is a companion, or else `army`. */
const BnArmy *bn_army_find_group_leader(BnStore *store, const BnArmy *army);
