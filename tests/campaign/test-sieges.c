/* Tests sieges, captures, ruins and construction. */
#include "campaign/battle/loot-shares.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/capture.h"
#include "campaign/war/construction.h"
#include "campaign/war/disease.h"
#include "campaign/war/march.h"
#include "campaign/war/money.h"
#include "support/battles.h"
#include "support/war.h"

#define SIEGE(id) bn_siege_get(STORE, id)

static void capture_settlement(const char *settlement_name, bool sack, int die)
{
    ASSERT_COMMAND_SUCCEEDS(bn_settlement_capture(
        command, &(BnCapture){SETTLEMENT(settlement_name)->id, sack, 0, die}, error));
}

static void test_required_units(void)
{
    test_war_reset_campaign();
    BnId armies[] = {test_war_add_army("Host", "Danes", "Devon", 699),
                     test_war_add_army("Help", "Mercia", "Devon", 1)};
    BnId exeter = SETTLEMENT("Exeter")->id;

    ASSERT_COMMAND_REFUSED(bn_siege_start(command, exeter, armies, 1, 0, error),
                           "at least 4 units");
    ASSERT_COMMAND_REFUSED(bn_siege_start(command, exeter, armies, 2, 0, error),
                           "Only friendly realms");
    g_assert_false(bn_are_realms_at_war(STORE, REALM("Danes")->id, REALM("Wessex")->id));
    test_war_set_stance("Danes", "Mercia", BN_STANCE_ALLY);
    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, exeter, nullptr, 0, 0, error));
    g_assert_true(bn_are_realms_at_war(STORE, REALM("Mercia")->id, REALM("Wessex")->id));
    g_assert_cmpint(
        bn_siege_compute_state(test_war, bn_siege_find_by_settlement(STORE, exeter)).units, ==, 4);
}

static void test_siege_refusals(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Essex", 400);
    BnId exeter = SETTLEMENT("Exeter")->id;

    ASSERT_COMMAND_REFUSED(bn_siege_start(command, exeter, &host, 1, 0, error), "must first march");
    test_war_set_stance("Danes", "Wessex", BN_STANCE_VASSAL);
    ASSERT_COMMAND_SUCCEEDS(bn_army_place(command, host, COUNTY("Devon")->id, error));
    ASSERT_COMMAND_REFUSED(bn_siege_start(command, exeter, &host, 1, 0, error), "its liege");

    ASSERT_OVERRIDE_SUCCEEDS(bn_siege_start(command, exeter, &host, 1, 0, error));
    g_assert_nonnull(bn_siege_find_by_settlement(STORE, exeter));
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_CONTINGENT, 1, "men", "200", error));
    g_assert_null(bn_siege_find_by_settlement(STORE, exeter));
}

static void test_settlement_falls_after_required_months(void)
{
    test_war_reset_campaign();
    BnId siege = test_war_start_siege("Wilton", 50000, 0);

    test_war_advance_months(5);
    test_war_advance_days(29);
    g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_ONGOING);
    g_assert_cmpint(SIEGE(siege)->months, ==, 5);
    ASSERT_COMMAND_REFUSED(
        bn_settlement_capture(command, &(BnCapture){.settlement = SETTLEMENT("Wilton")->id}, error),
        "5 of the 6");

    test_war_advance_days(1);
    test_war_assert_today("1 July 878");
    g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_FALLEN);
    g_assert_cmpint(SETTLEMENT("Wilton")->garrison, ==, 0);
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_CAPTIVE), >, 70);
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_WOUNDED), ==, 0);
    test_war_advance_months(3);
    g_assert_cmpint(SIEGE(siege)->months, ==, 6);
    g_assert_cmpint(SETTLEMENT("Wilton")->realm, ==, REALM("Wessex")->id);
}

static void test_castle_without_garrison(void)
{
    test_war_reset_campaign();
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_SETTLEMENT, SETTLEMENT("Wilton")->id,
                                                 "garrison", "0", error));
    BnId siege = test_war_start_siege("Wilton", 400, 4);

    test_war_advance_months(1);
    g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_ONGOING);
    g_assert_cmpuint(bn_store_count_records(STORE, BN_LOGGED_ROLL), ==, 0);
    test_war_advance_months(1);
    g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_FALLEN);
}

static void test_settlement_without_walls(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Somerset", 10);
    BnId frome = SETTLEMENT("Frome")->id;

    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_SETTLEMENT, frome, "garrison", "5", error));
    ASSERT_COMMAND_REFUSED(bn_siege_start(command, frome, &host, 1, 0, error), "troops defend it");
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_SETTLEMENT, frome, "garrison", "0", error));
    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, frome, &host, 1, 0, error));
    g_assert_cmpint(bn_siege_find_by_settlement(STORE, frome)->status, ==, BN_SIEGE_FALLEN);
    capture_settlement("Frome", false, 20);
    g_assert_cmpint(ARMY("Host")->baggage, ==, 0);
}

static bool weaken_siege(BnCommand *command, int cause, GError **error)
{
    BnId host = ARMY("Host")->id;
    BnId cornwall = COUNTY("Cornwall")->id;

    switch (cause) {
    case 0:
        return bn_army_split(command,
                             &(BnDetachment){host, &(BnContingentShare){1, 101}, .n_shares = 1},
                             nullptr, error) != 0;
    case 1:
        return bn_march_start(command, &(BnMarchOrder){host, &cornwall, .n_stops = 1}, error);
    case 2:
        return bn_disease_perform_roll(command, &(BnForce){BN_CAUSE_CALLED, host, 0},
                                       &(BnRollOptions){.die = 1}, nullptr, error);
    case 3:
        return bn_edit_update_field(command, BN_CONTINGENT, 1, "men", "699", error);
    case 4:
        return bn_edit_update_field(command, BN_SETTLEMENT, SETTLEMENT("Exeter")->id, "castle", "5",
                                    error);
    case 5:
        return bn_edit_update_field(command, BN_ARMY, host, "county", "Essex", error);
    case 6:
        return bn_edit_update_field(command, BN_ARMY, host, "scattered", "yes", error);
    case 7:
        return bn_edit_delete_record(command, BN_ARMY, host, error);
    case 8:
        return bn_edit_delete_record(command, BN_REALM, REALM("Danes")->id, error);
    default:
        return bn_siege_withdraw_army(command, host, error);
    }
}

static void test_siege_breaks_for_each_cause(void)
{
    test_war_reset_campaign();
    BnId siege = test_war_start_siege("Exeter", 800, 3);

    for (int cause = 0; cause < 10; cause++) {
        g_autoptr(BnCommand) command = test_begin_command(test_war);
        g_assert_true(weaken_siege(command, cause, nullptr));
        bn_command_reconcile_writes(command);
        g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_BROKEN);
        g_assert_nonnull(strstr(command->warnings->pdata[command->warnings->len - 1],
                                "breaks the siege of Exeter"));
        test_assert_consistent(test_war);
    }

    ASSERT_COMMAND_SUCCEEDS(weaken_siege(command, 0, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_siege_start(command, SETTLEMENT("Exeter")->id, nullptr, 0, 0, error));
    g_assert_cmpint(bn_siege_find_by_settlement(STORE, SETTLEMENT("Exeter")->id)->months, ==, 0);
}

static void test_reinforce_merge_and_peace(void)
{
    test_war_reset_campaign();
    BnId siege = test_war_start_siege("Exeter", 800, 3);
    BnId second_army = test_war_add_army("More", "Danes", "Devon", 800);
    BnId third_army = test_war_add_army("Last", "Danes", "Devon", 1);

    ASSERT_COMMAND_SUCCEEDS(
        bn_siege_start(command, SETTLEMENT("Exeter")->id, &second_army, 1, 0, error));
    ASSERT_COMMAND_SUCCEEDS(bn_siege_withdraw_army(command, ARMY("Host")->id, error));
    ASSERT_COMMAND_SUCCEEDS(bn_army_merge(command, third_army, second_army, error));
    g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_ONGOING);
    g_assert_cmpint(SIEGE(siege)->months, ==, 3);
    test_war_set_stance("Danes", "Wessex", BN_STANCE_NEUTRAL);
    g_assert_cmpint(SIEGE(siege)->status, ==, BN_SIEGE_LIFTED);
}

static void test_army_inside_besieged_settlement(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 300);
    BnId cornwall = COUNTY("Cornwall")->id;

    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Odda", "realm",
                                            "Wessex", "army", "Fyrd", nullptr));
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_ARMY, fyrd, "baggage", "70", error));
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_garrison(command, fyrd, SETTLEMENT("Exeter")->id, error));
    test_war_start_siege("Exeter", 800, 0);
    ASSERT_COMMAND_REFUSED(
        bn_march_start(command, &(BnMarchOrder){fyrd, &cornwall, .n_stops = 1}, error), "sally");
    ASSERT_COMMAND_SUCCEEDS(bn_siege_surrender(command, SETTLEMENT("Exeter")->id, error));
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_CAPTIVE), ==, 800);
    g_assert_cmpint(CHARACTER("Odda")->status, ==, BN_STATUS_CAPTURED);
    g_assert_cmpint(ARMY("Host")->baggage, ==, BN_MONEY(70));
}

static void test_sack_and_rebuild(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Exeter", 1357, 12);
    capture_settlement("Exeter", true, 7);
    BnId exeter = SETTLEMENT("Exeter")->id;

    g_assert_cmpint(ARMY("Host")->baggage, ==, BN_MONEY(35000));
    g_assert_cmpint(bn_settlement_get_wall_level(SETTLEMENT("Exeter")), ==, 0);
    g_assert_cmpint(SETTLEMENT("Exeter")->realm, ==, REALM("Danes")->id);
    g_assert_cmpint(COUNTY("Devon")->occupier, ==, REALM("Danes")->id);
    g_assert_cmpint(bn_realm_compute_levy(test_war, REALM("Wessex")->id).due, ==, 200);
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "35,000"));
    g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "35000") ||
                   test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "500"));
    BN_FOREACH (BnEventReport, report, bn_store_list_all(STORE, BN_EVENT_REPORT))
        test_assert_schema_valid(report->xml, "event-report.xsd");

    ASSERT_COMMAND_REFUSED(bn_construction_start_rebuild(command, exeter, error),
                           "cannot pay 20,000");
    ASSERT_COMMAND_SUCCEEDS(bn_loot_distribute(command, ARMY("Host")->id, nullptr, error));
    ASSERT_COMMAND_SUCCEEDS(bn_construction_start_rebuild(command, exeter, error));
    g_assert_cmpint(REALM("Danes")->treasury, ==, BN_MONEY(15000));
    test_war_advance_days(364);
    g_assert_true(SETTLEMENT("Exeter")->ruined);
    test_war_advance_days(1);
    g_assert_cmpint(bn_settlement_get_wall_level(SETTLEMENT("Exeter")), ==, 4);
}

static void test_recapture(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Wilton", 400, 6);
    capture_settlement("Wilton", false, 1);
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Wiltshire", 400);

    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, SETTLEMENT("Wilton")->id, &fyrd, 1, 6, error));
    capture_settlement("Wilton", false, 20);
    g_assert_cmpint(ARMY("Fyrd")->baggage, ==, 0);
    g_assert_cmpint(COUNTY("Wiltshire")->occupier, ==, 0);
}

static void test_occupation_and_cession(void)
{
    test_war_reset_campaign();
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_SETTLEMENT, "name", "Sarum", "county",
                                            "Wiltshire", "type", "minor-city", nullptr));
    test_war_start_siege("Wilton", 400, 6);
    capture_settlement("Wilton", false, 0);
    BnId wiltshire = COUNTY("Wiltshire")->id;
    BnId danes = REALM("Danes")->id;

    g_assert_cmpint(COUNTY("Wiltshire")->occupier, ==, 0);
    ASSERT_COMMAND_REFUSED(bn_county_occupy(command, wiltshire, danes, error),
                           "Wessex holds Sarum");
    ASSERT_COMMAND_SUCCEEDS(bn_settlement_ruin(command, SETTLEMENT("Sarum")->id, error));
    ASSERT_COMMAND_SUCCEEDS(bn_county_occupy(command, wiltshire, danes, error));
    ASSERT_COMMAND_SUCCEEDS(bn_county_cede(command, wiltshire, danes, error));
    g_assert_cmpint(COUNTY("Wiltshire")->occupier, ==, 0);
    g_assert_cmpint(SETTLEMENT("Sarum")->realm, ==, danes);
    g_assert_cmpint(bn_realm_compute_levy(test_war, danes).due, ==, 150);
}

static void test_siege_suspends_construction(void)
{
    test_war_reset_campaign();
    BnId wilton = SETTLEMENT("Wilton")->id;

    ASSERT_COMMAND_SUCCEEDS(bn_construction_start_upgrade(command, wilton, 3, error));
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(90000));
    test_war_advance_days(80);
    test_war_start_siege("Wilton", 600, 0);
    test_war_advance_days(50);
    ASSERT_COMMAND_SUCCEEDS(bn_siege_lift(command, wilton, error));
    test_war_advance_days(9);
    g_assert_cmpint(SETTLEMENT("Wilton")->castle, ==, 2);
    test_war_advance_days(1);
    g_assert_cmpint(SETTLEMENT("Wilton")->castle, ==, 3);

    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, wilton, nullptr, 0, 0, error));
    ASSERT_COMMAND_REFUSED(bn_construction_start_upgrade(command, wilton, 4, error),
                           "during a siege");
}

static void test_override_allows_construction_under_siege(void)
{
    test_war_reset_campaign();
    BnId wilton = SETTLEMENT("Wilton")->id;
    test_war_start_siege("Wilton", 2000, 0);

    ASSERT_OVERRIDE_SUCCEEDS(bn_construction_start_upgrade(command, wilton, 3, error));
    test_war_advance_months(3);
    g_assert_cmpint(SETTLEMENT("Wilton")->castle, ==, 3);
    g_assert_cmpint(bn_siege_find_by_settlement(STORE, wilton)->months_needed, ==, 9);

    /* The override applies only to the current siege. */
    ASSERT_OVERRIDE_SUCCEEDS(bn_construction_start_upgrade(command, wilton, 4, error));
    ASSERT_COMMAND_SUCCEEDS(bn_siege_lift(command, wilton, error));
    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, wilton, nullptr, 0, 0, error));
    test_war_advance_months(3);
    g_assert_cmpint(SETTLEMENT("Wilton")->castle, ==, 3);
}

static void test_siege_forecast(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Devon", 600);
    BnSiegeForecast forecast =
        bn_siege_compute_forecast(test_war, SETTLEMENT("Exeter")->id, &host, 1);

    g_assert_true(forecast.units == 3 && forecast.units_needed == 4 && forecast.months == 12);
    g_assert_cmpint(forecast.fall_day, ==, bn_campaign_get_current_day(test_war) + 365);
    g_assert_true(forecast.defenders_lost > 95 && forecast.defenders_lost < 150);
    g_assert_cmpfloat(forecast.besiegers_lost, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/sieges/units-needed", test_required_units);
    g_test_add_func("/sieges/refusals", test_siege_refusals);
    g_test_add_func("/sieges/months-and-fall", test_settlement_falls_after_required_months);
    g_test_add_func("/sieges/empty-walls", test_castle_without_garrison);
    g_test_add_func("/sieges/no-walls", test_settlement_without_walls);
    g_test_add_func("/sieges/breaks-for-any-cause", test_siege_breaks_for_each_cause);
    g_test_add_func("/sieges/reinforce-merge-and-peace", test_reinforce_merge_and_peace);
    g_test_add_func("/sieges/army-inside", test_army_inside_besieged_settlement);
    g_test_add_func("/sieges/sack-and-rebuild", test_sack_and_rebuild);
    g_test_add_func("/sieges/retaking", test_recapture);
    g_test_add_func("/sieges/occupation-and-cession", test_occupation_and_cession);
    g_test_add_func("/sieges/nothing-built-under-siege", test_siege_suspends_construction);
    g_test_add_func("/sieges/building-by-override", test_override_allows_construction_under_siege);
    g_test_add_func("/sieges/outlook", test_siege_forecast);
    return g_test_run();
}
