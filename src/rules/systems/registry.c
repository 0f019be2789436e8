#include "rules/battle/system.h"
#include "rules/systems/flanks/flanks.h"
#include "rules/systems/ratings/ratings.h"

const BnBattleSystem *bn_battle_system_get(BnSystem system)
{
    static const BnBattleSystem *const systems[] = {
        [BN_SYSTEM_FLANKS] = &bn_flanks_system,
        [BN_SYSTEM_RATINGS] = &bn_ratings_system,
    };
    static_assert(G_N_ELEMENTS(systems) == BN_N_SYSTEMS);

    return systems[system];
}
