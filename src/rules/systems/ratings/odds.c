#include "rules/systems/ratings/odds.h"

#include "rules/systems/ratings/formulas.h"
#include "rules/systems/ratings/rating.h"

static gint64 compute_rating_difference(const BnRuleset *rules, const BnBattle *battle)
{
    return bn_side_compute_rating(rules, battle, BN_ATTACKER, nullptr) -
           bn_side_compute_rating(rules, battle, BN_DEFENDER, nullptr);
}

void bn_ratings_compute_odds(const BnRuleset *rules, const BnBattle *battle, BnOdds *odds)
{
    gint64 rating_difference = compute_rating_difference(rules, battle);
    int face_counts[BN_N_SIDES + 1] = {0};

    for (int die = 1; die <= BN_D20; die++)
        face_counts[bn_ruleset_lookup_result(rules, die + rating_difference)->winner]++;
    for (BnRole winner = 0; winner <= BN_NOBODY; winner++)
        odds->chance[winner] = (double)face_counts[winner] / BN_D20;
}

gint64 bn_ratings_compute_losses(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                 BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS])
{
    g_autoptr(GArray) pools = bn_side_form_pools(rules, &battle->sides[role]);
    gint64 units = bn_pools_count_units(pools);
    gint64 rating_difference = compute_rating_difference(rules, battle);

    for (int die = 1; die <= BN_D20; die++) {
        const BnResultRow *row = bn_ruleset_lookup_result(rules, die + rating_difference);
        int percent = bn_compute_ratings_loss_percent(battle, row, role, row->winner);
        bn_loss_distribution_add_outcome(
            &parts[0], bn_compute_ratings_loss(rules, units, percent, role == row->winner));
    }
    for (int i = 1; i < BN_LOSS_DISTRIBUTION_PARTS; i++)
        bn_loss_distribution_add_outcome(&parts[i], 0);
    return units;
}
