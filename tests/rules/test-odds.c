/* Tests the odds and the deployment optimizer against a brute-force enumeration of all dice
 * outcomes. */
#include "rules/systems/flanks/deployment-optimizer.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/ratings/data.h"
#include "support/battles.h"
#include "xml/ruleset-xml.h"

#define RULES bn_ruleset_get_default()
#define DICE_PAIR_COUNT (BN_D20 * BN_D20)

/* The results of all dice outcomes of each section in the flanks system, or of the single die in
 * the ratings system. */
typedef struct {
    int clash_count;
    int outcome_count;
    BnRole winners[BN_N_SECTIONS][DICE_PAIR_COUNT];
    gint64 lost[BN_N_SIDES][BN_N_SECTIONS][DICE_PAIR_COUNT];
} OutcomeTable;

static void enumerate_outcomes(BnBattle *battle, OutcomeTable *outcomes)
{
    bool is_flanks = battle->system == BN_SYSTEM_FLANKS;

    *outcomes = (OutcomeTable){is_flanks ? BN_N_SECTIONS : 1,
                               .outcome_count = is_flanks ? DICE_PAIR_COUNT : BN_D20};
    for (int outcome = 0; outcome < outcomes->outcome_count; outcome++) {
        bn_die_set_manual_value(&bn_battle_get_ratings(battle)->die, outcome % BN_D20 + 1);
        for (BnSectionIndex section = 0; section < BN_N_SECTIONS; section++) {
            bn_die_set_manual_value(
                &bn_side_get_flanks(&battle->sides[BN_ATTACKER])->section_dice[section],
                outcome % BN_D20 + 1);
            bn_die_set_manual_value(
                &bn_side_get_flanks(&battle->sides[BN_DEFENDER])->section_dice[section],
                outcome / BN_D20 + 1);
        }

        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        const BnSideResult *sides = result->sides;
        for (int section = 0; section < outcomes->clash_count; section++) {
            outcomes->winners[section][outcome] =
                is_flanks ? bn_result_get_flanks(result)->sides[0].sections[section].winner
                          : result->winner;
            for (BnRole role = 0; role < BN_N_SIDES; role++)
                outcomes->lost[role][section][outcome] =
                    is_flanks ? bn_result_get_flanks(result)->sides[role].sections[section].lost
                              : sides[role].lost;
        }
    }
}

static double compute_win_probability(const OutcomeTable *outcomes, BnRole role)
{
    double p[BN_N_SECTIONS] = {0};

    for (int section = 0; section < outcomes->clash_count; section++)
        for (int outcome = 0; outcome < outcomes->outcome_count; outcome++)
            p[section] +=
                (outcomes->winners[section][outcome] == role) / (double)outcomes->outcome_count;
    if (outcomes->clash_count == 1)
        return p[0];
    return p[0] * p[1] + p[0] * p[2] + p[1] * p[2] - 2 * p[0] * p[1] * p[2];
}

/* Returns the number of outcomes in which `role` loses each number of men from 0 to `max_loss`,
 * computed by direct convolution. The caller frees the array. */
static gint64 *compute_loss_distribution(const OutcomeTable *outcomes, BnRole role, gint64 max_loss)
{
    gint64 *outcome_counts = g_new0(gint64, max_loss + 1);

    outcome_counts[0] = 1;
    for (int section = 0; section < outcomes->clash_count; section++) {
        gint64 *next = g_new0(gint64, max_loss + 1);
        for (gint64 sum = 0; sum <= max_loss; sum++)
            for (int outcome = 0; outcome_counts[sum] && outcome < outcomes->outcome_count;
                 outcome++)
                next[sum + outcomes->lost[role][section][outcome]] += outcome_counts[sum];
        g_free(outcome_counts);
        outcome_counts = next;
    }
    return outcome_counts;
}

static void check_losses(const OutcomeTable *outcomes, BnRole role, const BnLosses *losses)
{
    g_autofree gint64 *outcome_counts = compute_loss_distribution(outcomes, role, losses->strength);
    gint64 total = outcomes->clash_count == 1
                       ? BN_D20
                       : (gint64)(DICE_PAIR_COUNT * DICE_PAIR_COUNT * DICE_PAIR_COUNT);
    gint64 percentiles[][2] = {{5, losses->p5}, {50, losses->p50}, {95, losses->p95}};
    double bins[BN_LOSS_BINS] = {0};
    gint64 cumulative_count = 0;
    gint64 sum = 0;

    for (gint64 loss = losses->min; loss <= losses->max; loss++) {
        cumulative_count += outcome_counts[loss];
        sum += loss * outcome_counts[loss];
        bins[(loss - losses->min) / losses->bin_width] +=
            (double)outcome_counts[loss] / (double)total;
        for (int i = 0; i < 3; i++)
            g_assert_true((cumulative_count * 100 >= total * percentiles[i][0]) ==
                          (loss >= percentiles[i][1]));
    }
    g_assert_cmpint(cumulative_count, ==, total);
    g_assert_true(outcome_counts[losses->min] && outcome_counts[losses->max]);
    g_assert_cmpfloat_with_epsilon(losses->mean, (double)sum / (double)total, 1e-6);
    for (int i = 0; i < BN_LOSS_BINS; i++)
        g_assert_cmpfloat_with_epsilon(losses->bins[i], bins[i], 1e-9);
}

static void test_odds_match_brute_force(void)
{
    static const int sizes[] = {8, 300, 6000, 400000};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree OutcomeTable *outcomes = g_new(OutcomeTable, 1);

    for (int i = 0; i < 40; i++) {
        g_autoptr(BnBattle) battle =
            test_create_random_battle(random, i % BN_N_SYSTEMS, sizes[i / 2 % 4]);
        BnLosses losses[BN_N_SIDES];
        BnOdds odds;
        g_assert_true(bn_battle_compute_odds(RULES, battle, &odds, nullptr));
        g_assert_true(bn_battle_compute_losses(RULES, battle, losses, nullptr));

        enumerate_outcomes(battle, outcomes);
        g_assert_cmpfloat_with_epsilon(odds.chance[0] + odds.chance[1] + odds.chance[2], 1, 1e-12);
        for (BnRole role = 0; role < BN_N_SIDES; role++) {
            g_assert_cmpfloat_with_epsilon(odds.chance[role],
                                           compute_win_probability(outcomes, role), 1e-12);
            check_losses(outcomes, role, &losses[role]);
        }
    }
}

static double compute_mean_win_probability(BnBattle *battle, BnRole role,
                                           const GArray *enemy_deployments)
{
    BnBattleSide *enemy = &battle->sides[bn_get_enemy_role(role)];
    guint n = enemy_deployments ? enemy_deployments->len : 1;
    double sum = 0;

    for (guint i = 0; i < n; i++) {
        BnOdds odds;
        if (enemy_deployments)
            memcpy(bn_side_get_flanks(enemy)->sections,
                   g_array_index(enemy_deployments, BnDeployment, i).men,
                   sizeof bn_side_get_flanks(enemy)->sections);
        g_assert_true(bn_battle_compute_odds(RULES, battle, &odds, nullptr));
        sum += odds.chance[role];
    }
    return sum / n;
}

static double find_best_split_probability(BnBattle *battle, BnRole role,
                                          const GArray *enemy_deployments)
{
    gint64 *men = bn_side_get_flanks(&battle->sides[role])->sections;
    gint64 line = bn_side_count_line_men(&battle->sides[role]);
    double best = 0;

    for (gint64 centre = (line + 2) / 3; centre <= line; centre++) {
        for (gint64 left = 0; left + centre <= line; left++) {
            memcpy(men, (gint64[]){left, centre, line - left - centre}, 3 * sizeof *men);
            double chance = compute_mean_win_probability(battle, role, enemy_deployments);
            best = MAX(best, chance);
        }
    }
    return best;
}

static double find_best_deployment_probability(BnBattle *battle, BnRole role,
                                               const GArray *enemy_deployments)
{
    const GPtrArray *characters = battle->sides[role].characters;
    double best = 0;

    for (int assignment = 0; assignment < (int[]){1, 3, 9, 27}[characters->len]; assignment++) {
        for (int i = 0, remaining_digits = assignment; i < (int)characters->len;
             i++, remaining_digits /= 3) {
            BnBattleCharacter *character = characters->pdata[i];
            if (!character->assassinated)
                character->section = remaining_digits % 3;
        }
        double chance = find_best_split_probability(battle, role, enemy_deployments);
        best = MAX(best, chance);
    }
    return best;
}

static void test_optimizer_matches_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);

    for (int i = 0; i < 60; i++) {
        g_autoptr(GArray) enemy_deployments =
            i % 4 == 3 ? bn_optimizer_sample_deployments(6, 20) : nullptr;
        g_autoptr(BnBattle) battle =
            test_create_random_battle(random, BN_SYSTEM_FLANKS, enemy_deployments ? 40 : 160);
        BnRole role = i / 4 % BN_N_SIDES;
        g_ptr_array_set_size(battle->sides[bn_get_enemy_role(role)].contingents, 0);

        g_autoptr(BnDeploymentSuggestion) advice =
            bn_optimizer_suggest_deployment(RULES, battle, role, enemy_deployments, nullptr);
        g_assert_true(advice->is_optimal);
        bn_deployment_suggestion_apply(advice, &battle->sides[role]);
        g_assert_cmpint(bn_battle_find_refusal(RULES, battle, nullptr), ==, BN_REFUSAL_NONE);
        g_assert_cmpfloat_with_epsilon(
            advice->chance, compute_mean_win_probability(battle, role, enemy_deployments), 1e-12);
        g_assert_cmpfloat_with_epsilon(
            advice->chance, find_best_deployment_probability(battle, role, enemy_deployments),
            1e-12);
    }
}

static void test_sensitivity_analysis(void)
{
    g_autoptr(BnBattle) ratings =
        test_parse_battle("<battle system='ratings'><side role='attacker'><unit count='10'/></side>"
                          "<side role='defender'><unit count='10'/></side></battle>");
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(BnBattle) flanks = test_create_random_battle(random, BN_SYSTEM_FLANKS, 5000);
    BnOdds odds;

    g_assert_true(bn_compute_adjusted_odds(RULES, ratings, BN_ATTACKER, 400, 1, &odds, nullptr));
    g_assert_cmpfloat_with_epsilon(odds.chance[BN_ATTACKER], 0.65, 1e-12);
    g_assert_true(bn_compute_adjusted_odds(RULES, ratings, BN_DEFENDER, -400, 0, &odds, nullptr));
    g_assert_cmpfloat_with_epsilon(odds.chance[BN_ATTACKER], 0.6, 1e-12);

    double baseline_chance = compute_mean_win_probability(flanks, BN_DEFENDER, nullptr);
    g_assert_true(bn_compute_adjusted_odds(RULES, flanks, BN_DEFENDER, 0, 0, &odds, nullptr));
    g_assert_cmpfloat(odds.chance[BN_DEFENDER], ==, baseline_chance);
    g_assert_true(bn_compute_adjusted_odds(RULES, flanks, BN_DEFENDER, 1000, 0, &odds, nullptr));
    g_assert_cmpfloat(odds.chance[BN_DEFENDER], >, baseline_chance);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/odds/equal-brute-force", test_odds_match_brute_force);
    g_test_add_func("/odds/council-equals-brute-force", test_optimizer_matches_brute_force);
    g_test_add_func("/odds/what-if", test_sensitivity_analysis);
    return g_test_run();
}
