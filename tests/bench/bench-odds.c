/* Measures the CPU time of the odds, the loss distribution and the deployment optimizer. */
#include "base/text.h"
#include "rules/systems/flanks/deployment-optimizer.h"
#include "xml/ruleset-xml.h"

#include <time.h>

#define RULES bn_ruleset_get_default()

static double get_cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static BnBattle *create_battle(BnSystem system, gint64 men, int leaders)
{
    BnBattle *battle = bn_battle_new(system);

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        bn_side_add_contingent(side, "foot", role == BN_ATTACKER ? men * 9 / 10 : men * 8 / 9);
        bn_side_add_contingent(side, "mounted", men / 10);
        for (int i = 0; i < leaders; i++) {
            BnBattleCharacter *leader = bn_side_add_character(side, "Leader");
            leader->rank = g_strdup(RULES->ranks.rows[i * 4 % RULES->ranks.n].word.key);
            leader->class_key = g_strdup("warrior");
        }
        bn_side_deploy_thirds(RULES, side);
        bn_side_assign_leaders(RULES, side, side->characters->len);
    }
    return battle;
}

static void compute_odds(const BnBattle *battle)
{
    BnOdds result;
    (void)bn_battle_compute_odds(RULES, battle, &result, nullptr);
}

static void compute_losses(const BnBattle *battle)
{
    BnLosses result[BN_N_SIDES];
    (void)bn_battle_compute_losses(RULES, battle, result, nullptr);
}

static void compute_uncapped_losses(const BnBattle *battle)
{
    BnBattle assault = *battle;

    assault.system_data[BN_SYSTEM_FLANKS] = &(BnFlanksBattle){.cap_lifted = true};
    compute_losses(&assault);
}

static void optimize_against_known_enemy(const BnBattle *battle)
{
    bn_deployment_suggestion_free(
        bn_optimizer_suggest_deployment(RULES, battle, BN_ATTACKER, nullptr, nullptr));
}

static void optimize_against_scouted_range(const BnBattle *battle)
{
    gint64 men = bn_side_count_line_men(&battle->sides[BN_DEFENDER]);
    g_autoptr(GArray) distribution = bn_optimizer_sample_deployments(men * 7 / 10, men * 13 / 10);

    bn_deployment_suggestion_free(
        bn_optimizer_suggest_deployment(RULES, battle, BN_ATTACKER, distribution, nullptr));
}

static double measure_microseconds(void (*run)(const BnBattle *), BnSystem system, gint64 men,
                                   int leaders)
{
    g_autoptr(BnBattle) battle = create_battle(system, men, leaders);
    double start = get_cpu_seconds();
    int runs = 0;

    for (int batch = 1; get_cpu_seconds() - start < 0.1; runs += batch, batch *= 2)
        for (int i = 0; i < batch; i++)
            run(battle);
    return (get_cpu_seconds() - start) * 1e6 / runs;
}

int main(void)
{
    static const gint64 sizes[] = {5000, 100000, BN_MAX_MEN};
    static const struct {
        const char *name;
        void (*run)(const BnBattle *);
        BnSystem system;
        int leaders;
        int limit;
    } cases[] = {
        {"Exact odds, flanks", compute_odds, BN_SYSTEM_FLANKS, 3, 20},
        {"Exact odds, ratings", compute_odds, BN_SYSTEM_RATINGS, 3, 20},
        {"Distribution of losses, flanks", compute_losses, BN_SYSTEM_FLANKS, 3, 1000},
        {"The same, uncapped, 12 leaders", compute_uncapped_losses, BN_SYSTEM_FLANKS, 12, 1000},
        {"Distribution of losses, ratings", compute_losses, BN_SYSTEM_RATINGS, 3, 1000},
        {"War council, known enemy, 4 leaders", optimize_against_known_enemy, BN_SYSTEM_FLANKS, 4,
         100000},
        {"War council, known enemy, 24 leaders", optimize_against_known_enemy, BN_SYSTEM_FLANKS, 24,
         100000},
        {"War council, scouted range, 4 leaders", optimize_against_scouted_range, BN_SYSTEM_FLANKS,
         4, 100000},
        {"War council, scouted range, 24 leaders", optimize_against_scouted_range, BN_SYSTEM_FLANKS,
         24, 100000},
    };

    g_print("## Odds, in microseconds of processor time\n\n| %-38s |", "Men on a side");
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        g_print(" %11s |", bn_format_grouped(sizes[i]).text);
    g_print(" Target |\n|---|--:|--:|--:|---|\n");
    for (gsize c = 0; c < G_N_ELEMENTS(cases); c++) {
        double max_time = 0;
        g_print("| %-38s |", cases[c].name);
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            double time =
                measure_microseconds(cases[c].run, cases[c].system, sizes[i], cases[c].leaders);
            max_time = MAX(max_time, time);
            g_print(" %11.1f |", time);
        }
        g_print(" %s%s |\n", bn_format_grouped(cases[c].limit).text,
                max_time > cases[c].limit ? " **missed**" : "");
    }
    return 0;
}
