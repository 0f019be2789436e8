/* Tests the tables and formulas for sieges, construction, loot, attrition, scouting and travel. */
#include "rules/dice/dice.h"
#include "rules/logistics/attrition.h"
#include "rules/logistics/fortress.h"
#include "rules/logistics/scouts.h"
#include "rules/logistics/travel.h"
#include "xml/ruleset-xml.h"

#define RULES bn_ruleset_get_default()

static void test_siege_and_construction_formulas(void)
{
    g_assert_cmpint(bn_siege_compute_units_for_level(RULES, 8), ==, 8);
    g_assert_cmpint(bn_siege_compute_months_for_level(RULES, 8), ==, 24);
    g_assert_cmpint(bn_starvation_get_modifier(RULES, 6, 6), ==, 0);
    g_assert_cmpint(bn_starvation_get_modifier(RULES, 9, 6), ==, -3);
    g_assert_cmpint(bn_building_get_price(RULES, 2, 4).cost, ==, BN_MONEY(20000));
    g_assert_cmpint(bn_building_get_price(RULES, 2, 4).months, ==, 6);
    g_assert_cmpint(bn_rebuilding_get_price(RULES, 4).cost, ==, BN_MONEY(20000));
    g_assert_cmpint(bn_rebuilding_get_price(RULES, 4).months, ==, 12);
}

static void test_loot_per_pip(void)
{
    g_assert_cmpint(bn_loot_get_per_pip(RULES, "village", false, false), ==, 0);
    g_assert_cmpint(bn_loot_get_per_pip(RULES, "minor-settlement", false, false), ==,
                    BN_MONEY(1000));
    g_assert_cmpint(bn_loot_get_per_pip(RULES, "minor-city", false, false), ==, BN_MONEY(5000));
    g_assert_cmpint(bn_loot_get_per_pip(RULES, "capital-city", false, false), ==, BN_MONEY(10000));
    g_assert_cmpint(bn_loot_get_per_pip(RULES, "capital-city", true, false), ==, 0);
    g_assert_cmpint(bn_loot_get_per_pip(RULES, "capital-city", false, true), ==, 0);
}

static void test_attrition_table(void)
{
    const int rows[][2] = {{-9, 15}, {1, 15}, {2, 8},  {4, 8},  {5, 4},
                           {9, 4},   {10, 2}, {15, 2}, {16, 0}, {30, 0}};
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
        g_assert_cmpint(bn_attrition_compute(RULES, 100, rows[i][0], 10, false).lost, ==,
                        rows[i][1]);
    g_assert_cmpint(bn_attrition_compute(RULES, 25, 10, 10, false).lost, ==, 1);
    g_assert_cmpint(bn_attrition_compute(RULES, 24, 10, 10, false).lost, ==, 0);

    BnAttrition ships = bn_attrition_compute(RULES, 100, 1, 20, true);
    g_assert_cmpint(ships.deserted, ==, 7);
    g_assert_cmpint(ships.wounded, ==, 6);
    g_assert_cmpint(ships.dead, ==, 2);
}

static void test_expected_disease_losses(void)
{
    /* The mean monthly attrition is 3.55%, of which 51.25% are only sick. */
    double monthly_loss_rate = 0.0355 * 0.4875;
    g_assert_cmpfloat_with_epsilon(
        bn_attrition_compute_expected_loss(RULES, &(BnExposure){1000, 1, 2, 6, false}),
        1000 * (1 - (1 - monthly_loss_rate) * (1 - monthly_loss_rate)), 1e-4);
    g_assert_cmpfloat_with_epsilon(
        bn_attrition_compute_expected_loss(RULES, &(BnExposure){1000, 30, 30, 6, false}),
        150 * 0.4875, 1e-4);
}

static void test_scouted_ranges(void)
{
    for (int i = 0; i < 5000; i++) {
        gint64 men = (gint64)bn_dice_draw(i, "men", "", 0, i % 2 ? 200 : 5000000);
        int accuracy = 20 * (1 + i % 5);
        gint64 offset_range = bn_scouts_get_margin(men, accuracy);
        BnScoutRange span = bn_scouts_get_range(
            men, accuracy, (gint64)bn_dice_draw(i, "at", "", 0, offset_range + 1));
        BnScoutRange reported = bn_scouts_round_range(RULES, span, accuracy);

        g_assert_cmpint(span.high - span.low, ==, (men * (100 - accuracy) + 50) / 100);
        g_assert_true(0 <= reported.low && reported.low <= span.low && span.low <= men);
        g_assert_true(men <= span.high && span.high <= reported.high);
    }

    BnScoutRange reported = bn_scouts_round_range(RULES, (BnScoutRange){987, 12001}, 20);
    g_assert_cmpint(reported.low, ==, 980);
    g_assert_cmpint(reported.high, ==, 13000);
    g_assert_cmpint(bn_scouts_round_range(RULES, (BnScoutRange){4321, 4321}, 100).high, ==, 4321);
}

static gint64 compute_travel_days(gint64 km, BnPace pace, const char *from, const char *to)
{
    return bn_travel_time_to_days(bn_leg_compute_time(RULES, km * 1000, pace, from, to));
}

static void test_travel_days(void)
{
    g_assert_cmpint(compute_travel_days(160, BN_PACE_FOOT, "plains", "plains"), ==, 8);
    g_assert_cmpint(compute_travel_days(161, BN_PACE_FOOT, "plains", "plains"), ==, 9);
    g_assert_cmpint(compute_travel_days(160, BN_PACE_MOUNTED, "plains", "plains"), ==, 4);
    g_assert_cmpint(compute_travel_days(160, BN_PACE_FOOT, "plains", "marsh"), ==, 12);
    g_assert_cmpint(compute_travel_days(160, BN_PACE_SHIP, "mountains", "marsh"), ==, 2);
    g_assert_cmpint(compute_travel_days(0, BN_PACE_FOOT, "plains", "plains"), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/war/fortresses", test_siege_and_construction_formulas);
    g_test_add_func("/war/loot", test_loot_per_pip);
    g_test_add_func("/war/attrition", test_attrition_table);
    g_test_add_func("/war/expected-disease", test_expected_disease_losses);
    g_test_add_func("/war/scouted-ranges", test_scouted_ranges);
    g_test_add_func("/war/travel", test_travel_days);
    return g_test_run();
}
