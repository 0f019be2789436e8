#include "rules/battle/odds.h"

#include "rules/battle/system.h"

bool bn_battle_compute_odds(const BnRuleset *rules, const BnBattle *battle, BnOdds *odds,
                            GError **error)
{
    *odds = (BnOdds){0};
    if (!bn_battle_validate(rules, battle, error))
        return false;
    bn_battle_system_get(battle->system)->compute_odds(rules, battle, odds);
    return true;
}

bool bn_battle_compute_losses(const BnRuleset *rules, const BnBattle *battle,
                              BnLosses losses[BN_N_SIDES], GError **error)
{
    if (!bn_battle_validate(rules, battle, error))
        return false;

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS] = {0};
        gint64 strength =
            bn_battle_system_get(battle->system)->compute_losses(rules, battle, role, parts);
        losses[role] = (BnLosses){.strength = strength};
        bn_loss_distribution_sum_parts(parts, &losses[role]);
    }
    return true;
}

bool bn_compute_adjusted_odds(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                              gint64 men, int bonus, BnOdds *odds, GError **error)
{
    if (!bn_battle_validate(rules, battle, error))
        return false;

    g_autoptr(BnBattle) modified_battle = bn_battle_copy(battle);
    BnBattleSide *side = &modified_battle->sides[role];
    bn_battle_system_get(battle->system)->adjust_men(rules, side, men);
    bn_side_add_modifier(side, bonus, nullptr, BN_NO_SECTION);
    return bn_battle_compute_odds(rules, modified_battle, odds, error);
}
