#include "campaign/geography/links.h"
#include "campaign/time/advance.h"
#include "campaign/war/armies.h"
#include "campaign/war/march.h"
#include "support/war.h"

static void enable_seasons(void)
{
    g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_campaign_get_rules(test_war));
    rules->seasons.enabled = true;
    ASSERT_COMMAND_SUCCEEDS(bn_edit_replace_rules(command, rules, error));
}

/* Returns the days that `army` needs to reach Essex. Asserts that the list of destinations, which a
 * player's page shows, agrees. */
static gint64 count_days_to_essex(BnId army)
{
    BnId essex = COUNTY("Essex")->id;
    g_autoptr(BnRoute) route =
        bn_route_plan(test_war, &(BnMarchOrder){army, &essex, .n_stops = 1}, nullptr);
    g_autoptr(GArray) destinations =
        bn_route_list_destinations(test_war, STORE, bn_army_get(STORE, army), 5);
    const BnDestination *farthest = &g_array_index(destinations, BnDestination, 4);

    g_assert_cmpint(farthest->county, ==, essex);
    g_assert_cmpint(farthest->days, ==, route->arrival_day - bn_campaign_get_current_day(test_war));
    return farthest->days;
}

static void test_speed(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 1000);
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 10);
    enable_seasons();
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 20);
    /* Four days of winter cover 40 of the 200 km. */
    test_war_advance_days(55);
    test_war_assert_today("25 February 878");
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 12);
    test_war_advance_months(4);
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 10);
    test_war_advance_months(3);
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 12);
    /* Six days of autumn cover 102 km, and the rest takes 9.8 days. */
    test_war_advance_months(2);
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 16);
}

static void test_river_delay_is_constant(void)
{
    test_war_reset_campaign();
    enable_seasons();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 1000);
    BnLink link = *bn_link_find_between(STORE, COUNTY("Devon")->id, COUNTY("Somerset")->id);
    link.river = true;
    ASSERT_COMMAND_SUCCEEDS(bn_link_put(command->store, &link));
    g_assert_cmpint(count_days_to_essex(fyrd), ==, 21);
}

static void test_resumed_march_uses_current_season(void)
{
    test_war_reset_campaign();
    enable_seasons();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 1000);
    test_war_add_army("Host", "Danes", "Devon", 1000);
    test_war_set_stance("Wessex", "Danes", BN_STANCE_WAR);
    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, &(BnMarchOrder){fyrd, &COUNTY("Essex")->id, .n_stops = 1}, error));
    test_war_advance_months(4);
    g_assert_cmpint(bn_army_find_march(STORE, fyrd)->days, ==, 16);
    ASSERT_COMMAND_SUCCEEDS(bn_march_resume(command, fyrd, error));
    g_assert_cmpint(bn_army_find_march(STORE, fyrd)->days, ==, 8);
}

/* Asserts that an advance of `months` would roll on the dates in `expected`, and for winter only.
 */
static void assert_roll_dates(gint64 months, const char *expected)
{
    g_autoptr(BnCommand) command = test_begin_command(test_war);
    g_autoptr(BnAdvanceResult) result =
        bn_advance_time(command, &(BnAdvance){BN_BY_MONTHS, .count = months}, nullptr);
    g_autoptr(GString) dates = g_string_new(nullptr);

    for (guint i = 0; i < result->rolls->len; i++) {
        const BnDiseaseRoll *roll = &g_array_index(result->rolls, BnDiseaseRoll, i);
        g_autofree char *date = bn_campaign_format_date(test_war, roll->day);
        g_assert_cmpint(roll->force.cause, ==, BN_CAUSE_WINTER);
        g_string_append_printf(dates, "%s%s", i ? ", " : "", date);
    }
    g_assert_cmpstr(dates->str, ==, expected);
}

static void test_winter_disease(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 1000);
    assert_roll_dates(12, "");
    enable_seasons();
    assert_roll_dates(18,
                      "1 February 878, 1 March 878, 1 January 879, 1 February 879, 1 March 879");
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_garrison(command, fyrd, SETTLEMENT("Exeter")->id, error));
    assert_roll_dates(12, "");
    test_war_advance_days(14);
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_garrison(command, fyrd, 0, error));
    assert_roll_dates(12, "15 February 878, 1 January 879");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/seasons/speed", test_speed);
    g_test_add_func("/seasons/river-delay", test_river_delay_is_constant);
    g_test_add_func("/seasons/resumed-march", test_resumed_march_uses_current_season);
    g_test_add_func("/seasons/winter-disease", test_winter_disease);
    return g_test_run();
}
