/* Tests of marches, musters, loot, captives and scouting. */
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/captives.h"
#include "campaign/war/march.h"
#include "campaign/war/money.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "support/battles.h"
#include "support/war.h"

#define MARCH_ORDER(army, county, ...)                                                             \
    (&(BnMarchOrder){army, &COUNTY(county)->id, .n_stops = 1, __VA_ARGS__})

static gint64 get_route_days(const BnMarchOrder *order)
{
    g_autoptr(BnRoute) route = bn_route_plan(test_war, order, nullptr);
    return route ? route->arrival_day - bn_campaign_get_current_day(test_war) : -1;
}

static void assert_army_in_county(const char *army, const char *county)
{
    g_assert_cmpstr(bn_store_get_record_name(STORE, BN_COUNTY, ARMY(army)->county), ==, county);
}

static void test_route_durations(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 100);
    BnId stops[] = {COUNTY("Wiltshire")->id, COUNTY("Devon")->id};

    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Essex")), ==, 10);
    g_assert_cmpint(get_route_days(&(BnMarchOrder){fyrd, stops, .n_stops = 2}), ==, 10);
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Wiltshire", .by_ship = true)), ==, 3);
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Man", .by_ship = true)), ==, 3);
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Man", .days = 9)), ==, 9);
    ASSERT_COMMAND_FAILS(bn_march_start(command, MARCH_ORDER(fyrd, "Man"), error), BN_ERROR_INVALID,
                         "No route was found");
    ASSERT_COMMAND_FAILS(bn_march_start(command, MARCH_ORDER(fyrd, "Cornwall"), error),
                         BN_ERROR_INVALID, "already in");

    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_CONTINGENT, 1, "kind", "mounted", error));
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Essex")), ==, 5);
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_COUNTY, stops[0], "terrain", "marsh", error));
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Essex")), ==, 6);
    ASSERT_COMMAND_SUCCEEDS(
        bn_muster_levy(command, &(BnRecruits){.army = fyrd}, 1, nullptr, error));
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Essex")), ==, 12);
}

static void test_sea_route_with_inland_endpoints(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Berkshire", 100);
    BnId crew = test_war_add_army("Crew", "Wessex", "Man", 100);
    gint64 crossing_days = get_route_days(MARCH_ORDER(crew, "Somerset", .by_ship = true));

    /* Somerset, the nearest coastal county, is two counties (four days) from Berkshire. */
    g_assert_cmpint(crossing_days, >, 0);
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Man", .by_ship = true)), ==,
                    crossing_days + 4);
    g_assert_cmpint(get_route_days(MARCH_ORDER(crew, "Berkshire", .by_ship = true)), ==,
                    crossing_days + 4);
    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, MARCH_ORDER(fyrd, "Man", .by_ship = true), error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, MARCH_ORDER(crew, "Berkshire", .by_ship = true), error));
    test_war_advance_days(crossing_days + 4);
    assert_army_in_county("Fyrd", "Man");
    assert_army_in_county("Crew", "Berkshire");
    g_assert_false(ARMY("Fyrd")->afloat || ARMY("Crew")->afloat);
}

static void test_route_through_unmapped_counties(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 100);
    BnCounty devon = *COUNTY("Devon");
    devon.x = devon.y = 0;
    ASSERT_COMMAND_SUCCEEDS(bn_county_put(command->store, &devon));
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Devon")), ==, 2);

    BnRuleset rules = *bn_campaign_get_rules(test_war);
    rules.march.unmapped_km = 140;
    ASSERT_COMMAND_SUCCEEDS(bn_edit_replace_rules(command, &rules, error));
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Devon")), ==, 7);
}

static void test_march_progress_and_cancellation(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 100);

    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, MARCH_ORDER(fyrd, "Essex", .by_ship = true), error));
    g_assert_true(ARMY("Fyrd")->afloat);
    g_assert_cmpint(get_route_days(MARCH_ORDER(fyrd, "Essex")), ==, 10);
    ASSERT_COMMAND_SUCCEEDS(bn_march_cancel(command, fyrd, error));
    g_assert_false(ARMY("Fyrd")->afloat);

    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, MARCH_ORDER(fyrd, "Essex", .by_ship = true), error));
    test_war_advance_days(2);
    assert_army_in_county("Fyrd", "Somerset");
    g_assert_false(ARMY("Fyrd")->afloat);
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_delete_record(command, BN_COUNTY, COUNTY("Berkshire")->id, error));
    test_war_advance_days(5);
    assert_army_in_county("Fyrd", "Essex");
    g_assert_null(bn_army_find_march(STORE, fyrd));
    g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "Fyrd"));

    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, MARCH_ORDER(fyrd, "Cornwall", .days = 4), error));
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_ARMY, fyrd, "county", "Devon", error));
    g_assert_null(bn_army_find_march(STORE, fyrd));
}

static void test_enemy_encounter_halts_marches(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 100);
    BnId host = test_war_add_army("Host", "Danes", "Essex", 100);

    test_war_set_stance("Danes", "Wessex", BN_STANCE_WAR);
    ASSERT_COMMAND_SUCCEEDS(bn_march_start(command, MARCH_ORDER(fyrd, "Essex"), error));
    ASSERT_COMMAND_SUCCEEDS(bn_march_start(command, MARCH_ORDER(host, "Cornwall"), error));
    test_war_advance_months(1);
    assert_army_in_county("Fyrd", "Wiltshire");
    assert_army_in_county("Host", "Wiltshire");
    g_assert_true(bn_army_find_march(STORE, fyrd)->halted &&
                  bn_army_find_march(STORE, host)->halted);

    ASSERT_COMMAND_SUCCEEDS(bn_meeting_dismiss(command, 1, error));
    test_war_advance_days(5);
    assert_army_in_county("Fyrd", "Essex");
    assert_army_in_county("Host", "Cornwall");
    g_assert_cmpuint(bn_store_count_records(STORE, BN_MEETING), ==, 0);
}

static void test_nearest_refuge_selection(void)
{
    test_war_reset_campaign();
    BnId wessex = REALM("Wessex")->id;
    BnId berkshire = COUNTY("Berkshire")->id;

    g_assert_cmpint(bn_refuge_find_nearest(test_war, wessex, berkshire, 0).settlement, ==,
                    SETTLEMENT("Wilton")->id);
    test_war_start_siege("Wilton", 400, 0);
    g_assert_cmpint(bn_refuge_find_nearest(test_war, wessex, berkshire, 0).settlement, ==,
                    SETTLEMENT("Frome")->id);
    g_assert_cmpint(bn_refuge_find_nearest(test_war, wessex, COUNTY("Man")->id, 0).settlement, ==,
                    SETTLEMENT("Frome")->id);
    g_assert_cmpint(bn_refuge_find_nearest(test_war, REALM("Mercia")->id, berkshire, 0).county, ==,
                    0);
}

static void test_levy_accounting(void)
{
    test_war_reset_campaign();
    BnRecruits destination = {.realm = REALM("Wessex")->id};

    ASSERT_COMMAND_REFUSED(bn_muster_levy(command, &destination, 201, nullptr, error), "only 200");
    ASSERT_COMMAND_SUCCEEDS(destination.army =
                                bn_muster_levy(command, &destination, 0, nullptr, error));
    assert_army_in_county("Army of Wessex", "Devon");
    ASSERT_COMMAND_SUCCEEDS(
        (bn_contingent_apply_casualties(
             command, 1, &(BnCasualties){10, 20, 30, 0, REALM("Danes")->id, nullptr}, "Battle"),
         true));
    ASSERT_COMMAND_REFUSED(bn_muster_levy(command, &destination, 21, nullptr, error),
                           "140 are in the field, 10 wounded and 30 captive");
    ASSERT_COMMAND_SUCCEEDS(bn_muster_levy(command, &destination, 20, nullptr, error));
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(100000));

    ASSERT_COMMAND_SUCCEEDS(bn_captives_release(command, 2, 5, BN_RELEASE_DEATH, 0, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_captives_release(command, 2, 0, BN_RELEASE_RANSOM, BN_MONEY(900), error));
    g_assert_cmpint(REALM("Danes")->treasury, ==, BN_MONEY(900));
    g_assert_cmpint(bn_army_count_men(STORE, destination.army), ==, 185);
    ASSERT_COMMAND_SUCCEEDS(bn_army_disband(command, destination.army, error));
    g_assert_cmpint(bn_realm_compute_levy(test_war, destination.realm).available, ==, 190);
    test_war_advance_days(7);
    g_assert_cmpint(bn_realm_compute_levy(test_war, destination.realm).available, ==, 200);
}

static void test_muster_avoids_enemy_county(void)
{
    test_war_reset_campaign();
    test_war_add_army("Host", "Danes", "Devon", 100);
    test_war_set_stance("Danes", "Wessex", BN_STANCE_WAR);
    ASSERT_COMMAND_SUCCEEDS(
        bn_muster_levy(command, &(BnRecruits){.realm = REALM("Wessex")->id}, 0, nullptr, error));
    assert_army_in_county("Army of Wessex", "Wiltshire");
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "Army of Wessex in Wiltshire"));
}

static void test_appoint_leader(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Cornwall", 100);
    BnId guard = test_war_add_army("Guard", "Wessex", "Devon", 100);
    ASSERT_COMMAND_SUCCEEDS(
        test_add_record(command, BN_CHARACTER, "name", "Odda", "realm", "Wessex", nullptr));
    ASSERT_COMMAND_SUCCEEDS(
        test_add_record(command, BN_CHARACTER, "name", "Ubba", "realm", "Danes", nullptr));
    BnId odda = CHARACTER("Odda")->id;

    ASSERT_COMMAND_FAILS(bn_army_appoint_leader(command, fyrd, CHARACTER("Ubba")->id, error),
                         BN_ERROR_INVALID, "not free to join");
    ASSERT_COMMAND_SUCCEEDS(bn_army_appoint_leader(command, guard, odda, error));
    g_assert_cmpint(CHARACTER("Odda")->army, ==, guard);
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_garrison(command, guard, SETTLEMENT("Exeter")->id, error));
    test_war_start_siege("Exeter", 800, 0);
    ASSERT_COMMAND_REFUSED(bn_army_appoint_leader(command, fyrd, odda, error),
                           "besieged settlement");
    ASSERT_OVERRIDE_SUCCEEDS(bn_army_appoint_leader(command, fyrd, odda, error));
    g_assert_cmpint(CHARACTER("Odda")->army, ==, fyrd);
}

static void test_hire_troops(void)
{
    test_war_reset_campaign();
    BnRecruits destination = {.realm = REALM("Wessex")->id, .name = "Company"};

    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_UNIT_TEMPLATE, "name", "Knights", "kind",
                                            "mounted", "men", "50", "cost", "40000", nullptr));
    ASSERT_COMMAND_REFUSED(bn_hire_troops(command, &destination, 1, 3, error),
                           "cannot pay 120,000");
    ASSERT_COMMAND_SUCCEEDS(bn_hire_troops(command, &destination, 1, 2, error));
    g_assert_cmpint(bn_army_count_men(STORE, ARMY("Company")->id), ==, 100);
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(20000));
    g_assert_cmpint(bn_realm_compute_levy(test_war, destination.realm).available, ==, 200);
}

static void test_lend_troops_and_share_loot(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Essex", 200);
    BnId allied_army = test_war_add_army("Help", "Mercia", "Berkshire", 300);
    BnDetachment detachment = {allied_army, &(BnContingentShare){2, 100}, .n_shares = 1};

    ASSERT_COMMAND_REFUSED(bn_army_lend_troops(command, &detachment, host, error),
                           "only in friendly armies");
    test_war_set_stance("Danes", "Mercia", BN_STANCE_ALLY);
    ASSERT_COMMAND_REFUSED(bn_army_lend_troops(command, &detachment, host, error), "one county");
    ASSERT_COMMAND_SUCCEEDS(bn_army_place(command, allied_army, COUNTY("Essex")->id, error));
    ASSERT_COMMAND_SUCCEEDS(bn_army_lend_troops(command, &detachment, host, error));
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_ARMY, host, "baggage", "1000", error));
    ASSERT_COMMAND_SUCCEEDS(bn_army_disband(command, host, error));
    g_assert_cmpint(REALM("Danes")->treasury, ==, BN_MONEY(667));
    g_assert_cmpint(REALM("Mercia")->treasury, ==, BN_MONEY(333));
}

static void test_ransom_and_succession(void)
{
    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Devon", 100);
    ASSERT_COMMAND_SUCCEEDS(
        test_add_record(command, BN_CHARACTER, "name", "Edward", "realm", "Wessex", nullptr));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(
        command, BN_CHARACTER, "name", "Alfred", "realm", "Wessex", "rank", "king", "army", "Fyrd",
        "heir", "Edward", "status", "captured", "captor", "Danes", nullptr));
    BnId alfred = CHARACTER("Alfred")->id;

    ASSERT_COMMAND_REFUSED(
        bn_character_release(command, alfred, BN_RELEASE_RANSOM, BN_MONEY(100001), error),
        "cannot pay");
    ASSERT_COMMAND_SUCCEEDS(
        bn_character_release(command, alfred, BN_RELEASE_RANSOM, BN_MONEY(4000), error));
    g_assert_cmpint(REALM("Danes")->treasury, ==, BN_MONEY(4000));
    ASSERT_COMMAND_SUCCEEDS(bn_character_kill(command, alfred, error));
    g_assert_cmpuint(bn_store_count_records(STORE, BN_SUCCESSION), ==, 1);
    ASSERT_COMMAND_SUCCEEDS(
        bn_character_resolve_succession(command, alfred, CHARACTER("Edward")->id, error));
    g_assert_cmpstr(CHARACTER("Edward")->rank, ==, "king");
    g_assert_cmpint(CHARACTER("Edward")->army, ==, ARMY("Fyrd")->id);
    g_assert_cmpuint(bn_store_count_records(STORE, BN_SUCCESSION), ==, 0);
}

static const BnSighting *run_scouting(int die, int modifier)
{
    BnId id = 0;
    ASSERT_COMMAND_SUCCEEDS(
        id = bn_scout_target(command,
                             &(BnScouting){REALM("Wessex")->id, ARMY("Host")->id, 0, die, modifier},
                             error));
    return bn_sighting_get(STORE, id);
}

static void test_scouting_outcomes_and_secrecy(void)
{
    test_war_reset_campaign();
    test_war_add_army("Host", "Danes", "Essex", 43217);

    g_assert_cmpint(run_scouting(4, 0)->outcome, ==, BN_SIGHTING_CAPTURED);
    g_assert_cmpint(run_scouting(4, 1)->outcome, ==, BN_SIGHTING_NO_NEWS);
    g_assert_cmpint(run_scouting(10, 0)->county, ==, 0);
    for (int die = 11; die <= 18; die++)
        g_assert_cmpint(run_scouting(die, 0)->accuracy, ==, (die - 9) / 2 * 20L);

    BnId sighting_id = run_scouting(18, 0)->id;
    ASSERT_COMMAND_FAILS(bn_sighting_shift_range(command, sighting_id, 43218, error),
                         BN_ERROR_INVALID, "true number");
    ASSERT_COMMAND_SUCCEEDS(bn_sighting_shift_range(command, sighting_id, 43217, error));
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "between 43,000 and 52,000"));
    const char *secrets[] = {"43217", "43,217", "accuracy", "die"};
    for (guint i = 0; i < G_N_ELEMENTS(secrets); i++)
        g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_REALM, secrets[i]) ||
                       test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, secrets[i]));
    BN_FOREACH (BnEventReport, report, bn_store_list_all(STORE, BN_EVENT_REPORT))
        test_assert_schema_valid(report->gm_xml, "event-report.xsd");
    g_assert_cmpint(run_scouting(19, 0)->low, ==, 43217);
}

static void test_scouts_omit_generated_number(void)
{
    static const char *const names[][2] = {
        {"Army of Danes 2", "Army of Danes"},
        {"Detachment of Army of Danes 2 13", "Detachment of Army of Danes"},
        {"Army of Danes", "Army of Danes"},
        {"Army of 878", "Army of 878"},
        {"Legion 2", "Legion 2"},
    };

    test_war_reset_campaign();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        BnScouting scouting = {REALM("Wessex")->id,
                               test_war_add_army(names[i][0], "Danes", "Essex", 100), .die = 19};

        ASSERT_COMMAND_SUCCEEDS(bn_scout_target(command, &scouting, error));
        g_assert_cmpstr(bn_sighting_find_latest(STORE, scouting.realm, scouting.army)->name, ==,
                        names[i][1]);
    }
    g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_REALM, "Danes 2"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/armies/routes", test_route_durations);
    g_test_add_func("/armies/inland-voyage", test_sea_route_with_inland_endpoints);
    g_test_add_func("/armies/no-shapes", test_route_through_unmapped_counties);
    g_test_add_func("/armies/marching", test_march_progress_and_cancellation);
    g_test_add_func("/armies/enemies-meet", test_enemy_encounter_halts_marches);
    g_test_add_func("/armies/refuge", test_nearest_refuge_selection);
    g_test_add_func("/armies/levy", test_levy_accounting);
    g_test_add_func("/armies/gathering", test_muster_avoids_enemy_county);
    g_test_add_func("/armies/appointing", test_appoint_leader);
    g_test_add_func("/armies/hiring", test_hire_troops);
    g_test_add_func("/armies/lending-and-loot", test_lend_troops_and_share_loot);
    g_test_add_func("/armies/ransom-and-heir", test_ransom_and_succession);
    g_test_add_func("/armies/scouting", test_scouting_outcomes_and_secrecy);
    g_test_add_func("/armies/scouted-name", test_scouts_omit_generated_number);
    return g_test_run();
}
