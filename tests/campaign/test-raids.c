#include "base/money.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/money.h"
#include "campaign/war/raids.h"
#include "campaign/war/standing-orders.h"
#include "support/war.h"

/* Resets the campaign, and starts a raid on Somerset with a loot die of 12. Returns the army. */
static BnId start_raid(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Somerset", 1000);
    ASSERT_COMMAND_SUCCEEDS(bn_raid_start(command, host, 12, error));
    return host;
}

static gint64 compute_county_payment(gint64 amount)
{
    return bn_recurring_compute_amount(
        STORE,
        &(BnRecurring){.realm = REALM("Wessex")->id, .amount = amount, .basis = BN_BASIS_COUNTY});
}

static void assert_raid_interrupted(BnId host)
{
    g_assert_null(bn_army_find_raid(STORE, host));
    test_war_advance_days(10);
    g_assert_cmpint(ARMY("Host")->baggage, ==, 0);
    g_assert_cmpint(COUNTY("Somerset")->ravaged_until, ==, 0);
}

static void test_loot_and_ravaged_county(void)
{
    BnId host = start_raid();
    g_assert_true(bn_are_realms_at_war(STORE, REALM("Danes")->id, REALM("Wessex")->id));
    test_war_advance_days(6);
    g_assert_cmpint(ARMY("Host")->baggage, ==, 0);
    test_war_advance_days(1);
    g_assert_cmpint(ARMY("Host")->baggage, ==, BN_MONEY(1200));
    g_assert_cmpint(COUNTY("Somerset")->realm, ==, REALM("Wessex")->id);
    g_assert_cmpint(COUNTY("Somerset")->occupier, ==, 0);
    g_assert_cmpint(compute_county_payment(100), ==, 300);
    g_assert_cmpint(compute_county_payment(-100), ==, -400);
    g_assert_cmpint(bn_realm_compute_levy(test_war, REALM("Wessex")->id).available, ==, 200);

    test_war_advance_months(5);
    test_war_advance_days(29);
    test_war_assert_today("7 July 878");
    ASSERT_COMMAND_FAILS(bn_raid_start(command, host, 0, error), BN_ERROR_INVALID,
                         "already ravaged");
    test_war_advance_days(1);
    g_assert_cmpint(compute_county_payment(100), ==, 400);
    ASSERT_COMMAND_SUCCEEDS(bn_raid_start(command, host, 0, error));
}

static void test_invalid_targets(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 1000);
    BnId allies = test_war_add_army("Allies", "Mercia", "Devon", 1000);
    test_war_set_stance("Wessex", "Mercia", BN_STANCE_ALLY);
    ASSERT_COMMAND_FAILS(bn_raid_start(command, fyrd, 0, error), BN_ERROR_INVALID, "own realm");
    ASSERT_COMMAND_REFUSED(bn_raid_start(command, allies, 0, error), "may not attack");
}

static void test_interruptions(void)
{
    BnId host = start_raid();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 1000);
    ASSERT_COMMAND_SUCCEEDS(bn_march_start(
        command, &(BnMarchOrder){fyrd, &COUNTY("Somerset")->id, .n_stops = 1}, error));
    test_war_advance_days(2);
    g_assert_nonnull(bn_meeting_find_pending(STORE, ARMY("Host")));
    assert_raid_interrupted(host);

    host = start_raid();
    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, &(BnMarchOrder){host, &COUNTY("Devon")->id, .n_stops = 1}, error));
    assert_raid_interrupted(host);

    host = start_raid();
    test_war_set_stance("Danes", "Wessex", BN_STANCE_NEUTRAL);
    assert_raid_interrupted(host);
}

static void test_county_yields_loot_once(void)
{
    start_raid();
    BnId second = test_war_add_army("Second", "Danes", "Somerset", 500);
    ASSERT_COMMAND_SUCCEEDS(bn_raid_start(command, second, 20, error));
    test_war_advance_days(7);
    g_assert_cmpint(ARMY("Host")->baggage + ARMY("Second")->baggage, ==, BN_MONEY(1200));
}

static void test_raid_on_arrival(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Essex", 1000);
    ASSERT_COMMAND_SUCCEEDS(bn_march_start(
        command, &(BnMarchOrder){host, &COUNTY("Berkshire")->id, .n_stops = 1}, error));
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_arrival_order(command, host, BN_ON_ARRIVAL_RAID, 0, error));
    test_war_advance_days(9);
    g_assert_true(test_war_chronicle_contains(
        BN_AUDIENCE_PUBLIC, "Raiders ravage Berkshire, which recovers on 10 July 878."));
    g_assert_cmpint(ARMY("Host")->baggage, >=, BN_MONEY(100));
    g_assert_cmpint(ARMY("Host")->baggage, <=, BN_MONEY(2000));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/raids/loot-and-ravaged-county", test_loot_and_ravaged_county);
    g_test_add_func("/raids/invalid-targets", test_invalid_targets);
    g_test_add_func("/raids/interruptions", test_interruptions);
    g_test_add_func("/raids/county-yields-loot-once", test_county_yields_loot_once);
    g_test_add_func("/raids/on-arrival", test_raid_on_arrival);
    return g_test_run();
}
