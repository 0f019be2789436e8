#include "rules/systems/flanks/odds.h"

#include "rules/systems/flanks/bonus.h"
#include "rules/systems/flanks/formulas.h"

static BnScores compute_scores(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                               BnSectionIndex section)
{
    return bn_compute_section_scores(
        rules, bn_side_get_flanks(&battle->sides[role])->sections[section],
        bn_section_compute_bonus(rules, battle, role, section, nullptr));
}

double bn_section_compute_chance(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                 BnSectionIndex section)
{
    BnScores own = compute_scores(rules, battle, role, section);
    BnScores enemy =
        compute_scores(rules, battle, bn_get_enemy_role(role), bn_get_facing_section(section));

    return (double)bn_count_wins(&own, &enemy) / BN_DICE_PAIRS;
}

void bn_flanks_compute_odds(const BnRuleset *rules, const BnBattle *battle, BnOdds *odds)
{
    BnScores scores[BN_N_SIDES][BN_N_SECTIONS];
    gint32 draw_count = BN_FLANKS_OUTCOME_COUNT;

    for (BnRole role = 0; role < BN_N_SIDES; role++)
        for (BnSectionIndex section = 0; section < BN_N_SECTIONS; section++)
            scores[role][section] = compute_scores(rules, battle, role, section);

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        int wins[BN_N_SECTIONS];
        for (BnSectionIndex section = 0; section < BN_N_SECTIONS; section++)
            wins[section] =
                bn_count_wins(&scores[role][section],
                              &scores[bn_get_enemy_role(role)][bn_get_facing_section(section)]);
        gint32 win_count = bn_count_majority_wins(wins[BN_LEFT], wins[BN_CENTRE], wins[BN_RIGHT]);
        odds->chance[role] = (double)win_count / BN_FLANKS_OUTCOME_COUNT;
        draw_count -= win_count;
    }
    odds->chance[BN_NOBODY] = (double)draw_count / BN_FLANKS_OUTCOME_COUNT;
}

gint64 bn_flanks_compute_losses(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS])
{
    const BnBattleSide *side = &battle->sides[role];
    const gint64 *men = bn_side_get_flanks(side)->sections;
    int cap = bn_get_casualty_cap(rules, battle);

    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++) {
        BnScores enemy = compute_scores(rules, battle, bn_get_enemy_role(role),
                                        bn_get_facing_section(section_index));
        gint64 bonus = bn_section_compute_bonus(rules, battle, role, section_index, nullptr);
        for (int die = 1; die <= BN_D20; die++)
            for (int face = 0; face < BN_D20; face++)
                bn_loss_distribution_add_outcome(
                    &parts[section_index],
                    bn_compute_section_loss(rules, cap, men[section_index],
                                            bn_compute_section_roll(rules, die, bonus),
                                            enemy.by_face[face]));
    }
    return bn_side_count_men(rules, side);
}
