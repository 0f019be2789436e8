/* Standing orders and scouting a county, on the fixture of support/war.h. */
#include "campaign/battle/persistence.h"
#include "campaign/core/relations.h"
#include "campaign/time/advance.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-meeting.h"
#include "campaign/war/standing-orders.h"
#include "rules/systems/flanks/data.h"
#include "store/query.h"
#include "support/war.h"

#define ASSERT_IN_COUNTY(army_name, county_name)                                                   \
    g_assert_cmpstr(bn_store_get_record_name(STORE, BN_COUNTY, ARMY(army_name)->county), ==,       \
                    county_name)

static void start_march(const char *army, const char *county)
{
    BnMarchOrder order = {.army = ARMY(army)->id, .stops = &COUNTY(county)->id, .n_stops = 1};
    ASSERT_COMMAND_SUCCEEDS(bn_march_start(command, &order, error));
}

static const BnMarch *find_march(const char *army)
{
    return bn_army_find_march(STORE, ARMY(army)->id);
}

static void follow_army(const char *army, const char *leader)
{
    ASSERT_COMMAND_SUCCEEDS(bn_army_follow(command, ARMY(army)->id, ARMY(leader)->id, error));
}

static void set_arrival_order(const char *army, BnArrivalAction action, const char *settlement)
{
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_arrival_order(
        command, ARMY(army)->id, action, settlement ? SETTLEMENT(settlement)->id : 0, error));
}

static void set_avoid_order(const char *army, gint64 avoid_above, const char *settlement)
{
    BnRefuge fallback = {.settlement = SETTLEMENT(settlement)->id};
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_meeting_order(command, ARMY(army)->id, BN_ON_MEETING_AVOID,
                                                      avoid_above, fallback, error));
}

static void add_mounted_army(const char *name, const char *realm, const char *county)
{
    BnId army_id = test_war_add_army(name, realm, county, 400);
    g_autoptr(GPtrArray) contingents = bn_store_list_linked(STORE, BN_CONTINGENT, "army", army_id);
    BnContingent mounted = *(const BnContingent *)contingents->pdata[0];

    mounted.kind = "mounted";
    ASSERT_COMMAND_SUCCEEDS(bn_contingent_put(command->store, &mounted));
}

static void mark_secret(const char *name)
{
    BnArmy army = *ARMY(name);

    army.secret = true;
    ASSERT_COMMAND_SUCCEEDS(bn_army_put(command->store, &army));
}

static void scout_county(const char *county, int die)
{
    BnScouting scouting = {.realm = REALM("Wessex")->id, .die = die};
    ASSERT_COMMAND_SUCCEEDS(bn_scout_county(command, &scouting, COUNTY(county)->id, error));
}

/* Advances by up to `days`, stopping for decisions, and returns the number of elapsed days. */
static gint64 advance_until_decision(gint64 days)
{
    gint64 start_day = bn_campaign_get_current_day(test_war);
    g_autoptr(BnAdvanceResult) result = nullptr;
    BnAdvance advance = {BN_BY_DAYS, days, .stop_for_decisions = true};

    ASSERT_COMMAND_SUCCEEDS(result = bn_advance_time(command, &advance, error));
    return result->to_day - start_day;
}

static void test_group_uses_slowest_speed(void)
{
    for (int follows_first = 0; follows_first <= 1; follows_first++) {
        test_war_reset_campaign();
        add_mounted_army("Riders", "Wessex", "Cornwall");
        test_war_add_army("Fyrd", "Wessex", "Cornwall", 1000);
        if (follows_first)
            follow_army("Fyrd", "Riders");
        start_march("Riders", "Wiltshire");
        if (!follows_first) {
            g_assert_cmpint(find_march("Riders")->days, ==, 3);
            follow_army("Fyrd", "Riders");
        }
        g_assert_cmpint(find_march("Riders")->days, ==, 6);
        g_assert_cmpstr(find_march("Fyrd")->route, ==, find_march("Riders")->route);
    }
    ASSERT_COMMAND_SUCCEEDS(bn_march_cancel(command, ARMY("Riders")->id, error));
    g_assert_null(find_march("Fyrd"));

    start_march("Fyrd", "Devon");
    start_march("Riders", "Wiltshire");
    g_assert_cmpint(find_march("Riders")->days, ==, 3);
    g_assert_cmpint(find_march("Fyrd")->destination, ==, COUNTY("Devon")->id);
}

static void test_distant_and_mutual_followers(void)
{
    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Cornwall", 1000);
    test_war_add_army("Guard", "Wessex", "Wiltshire", 1000);
    follow_army("Guard", "Fyrd");
    g_assert_cmpint(find_march("Guard")->destination, ==, COUNTY("Cornwall")->id);
    start_march("Fyrd", "Devon");
    test_war_advance_days(10);
    ASSERT_IN_COUNTY("Guard", "Devon");

    follow_army("Fyrd", "Guard");
    start_march("Guard", "Somerset");
    test_war_advance_days(10);
    ASSERT_IN_COUNTY("Fyrd", "Somerset");
}

static void test_secret_follower_does_not_slow_ally(void)
{
    test_war_reset_campaign();
    add_mounted_army("Riders", "Wessex", "Cornwall");
    test_war_add_army("Mercians", "Mercia", "Cornwall", 1000);
    ASSERT_COMMAND_FAILS(bn_army_follow(command, ARMY("Mercians")->id, ARMY("Riders")->id, error),
                         BN_ERROR_INVALID, "can march only with");
    test_war_set_stance("Wessex", "Mercia", BN_STANCE_ALLY);
    mark_secret("Mercians");
    follow_army("Mercians", "Riders");
    start_march("Riders", "Wiltshire");
    g_assert_cmpint(find_march("Riders")->days, ==, 3);
    g_assert_cmpint(find_march("Mercians")->days, ==, 6);

    mark_secret("Riders");
    start_march("Riders", "Devon");
    g_assert_cmpint(find_march("Mercians")->destination, ==, COUNTY("Wiltshire")->id);
}

static void test_group_halts_and_resumes_together(void)
{
    test_war_reset_campaign();
    test_war_set_stance("Wessex", "Danes", BN_STANCE_WAR);
    add_mounted_army("Host", "Danes", "Somerset");
    test_war_add_army("Fyrd", "Wessex", "Devon", 1000);
    test_war_add_army("Guard", "Wessex", "Devon", 500);
    follow_army("Guard", "Fyrd");
    start_march("Fyrd", "Cornwall");
    start_march("Host", "Devon");
    g_assert_cmpint(advance_until_decision(10), ==, 1);
    g_assert_true(find_march("Fyrd")->halted && find_march("Guard")->halted);
    ASSERT_COMMAND_SUCCEEDS(bn_march_resume(command, ARMY("Fyrd")->id, error));
    g_assert_false(find_march("Guard")->halted);
}

static void test_group_besieges_on_arrival(void)
{
    test_war_reset_campaign();
    test_war_add_army("Host", "Danes", "Somerset", 400);
    test_war_add_army("Band", "Danes", "Somerset", 400);
    follow_army("Band", "Host");
    start_march("Host", "Devon");
    set_arrival_order("Host", BN_ON_ARRIVAL_BESIEGE, nullptr);
    gint64 start_day = bn_campaign_get_current_day(test_war);
    g_assert_cmpint(advance_until_decision(10), ==, 10);

    const BnSiege *siege = bn_siege_find_by_settlement(STORE, SETTLEMENT("Exeter")->id);
    g_assert_cmpint(siege->start_day, ==, start_day + 2);
    g_assert_true(bn_siege_find_by_besieger(STORE, ARMY("Band")->id) == siege);
    g_assert_cmpint(bn_army_get_standing_orders(STORE, ARMY("Host")->id).id, ==, 0);
}

static void test_failed_siege_declares_no_war(void)
{
    test_war_reset_campaign();
    test_war_add_army("Host", "Danes", "Somerset", 400);
    set_arrival_order("Host", BN_ON_ARRIVAL_BESIEGE, "Exeter");
    start_march("Host", "Devon");
    g_assert_cmpint(advance_until_decision(10), ==, 2);
    g_assert_false(bn_are_realms_at_war(STORE, REALM("Danes")->id, REALM("Wessex")->id));
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "cannot carry out its order"));
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_GM, "needs at least 4 units"));
    g_assert_cmpint(advance_until_decision(10), ==, 10);
}

static void test_new_destination_removes_arrival_order(void)
{
    test_war_reset_campaign();
    test_war_add_army("Host", "Danes", "Somerset", 4000);
    start_march("Host", "Devon");
    ASSERT_COMMAND_FAILS(bn_army_set_arrival_order(command, ARMY("Host")->id, BN_ON_ARRIVAL_BESIEGE,
                                                   SETTLEMENT("Wilton")->id, error),
                         BN_ERROR_INVALID, "Wilton is in Wiltshire");
    set_arrival_order("Host", BN_ON_ARRIVAL_BESIEGE, nullptr);
    start_march("Host", "Wiltshire");
    test_war_advance_days(10);
    g_assert_null(bn_siege_find_by_besieger(STORE, ARMY("Host")->id));
}

static void test_arrival_order_waits_for_meeting(void)
{
    test_war_reset_campaign();
    test_war_set_stance("Wessex", "Danes", BN_STANCE_WAR);
    test_war_add_army("Host", "Danes", "Devon", 4000);
    test_war_add_army("Fyrd", "Wessex", "Somerset", 1000);
    start_march("Fyrd", "Devon");
    set_arrival_order("Fyrd", BN_ON_ARRIVAL_GARRISON, nullptr);
    test_war_advance_days(10);
    g_assert_cmpint(ARMY("Fyrd")->settlement, ==, 0);
    ASSERT_COMMAND_SUCCEEDS(
        bn_meeting_dismiss(command, bn_meeting_find_pending(STORE, ARMY("Fyrd"))->id, error));
    test_war_advance_days(1);
    g_assert_cmpint(ARMY("Fyrd")->settlement, ==, SETTLEMENT("Exeter")->id);
}

/* Fyrd waits in Wiltshire with an order to fall back to Exeter, and Host marches through. */
static void set_up_avoidance(gint64 enemy_men, gint64 avoid_above)
{
    test_war_reset_campaign();
    test_war_set_stance("Wessex", "Danes", BN_STANCE_WAR);
    test_war_add_army("Fyrd", "Wessex", "Wiltshire", 1000);
    test_war_add_army("Host", "Danes", "Berkshire", enemy_men);
    set_avoid_order("Fyrd", avoid_above, "Exeter");
    start_march("Host", "Somerset");
}

static void test_avoidance_needs_no_decision(void)
{
    set_up_avoidance(4000, 0);
    test_war_add_army("Guard", "Wessex", "Wiltshire", 500);
    follow_army("Guard", "Fyrd");
    g_assert_cmpint(advance_until_decision(3), ==, 3);
    ASSERT_IN_COUNTY("Fyrd", "Somerset");
    ASSERT_IN_COUNTY("Guard", "Somerset");
    g_assert_false(find_march("Host")->halted);
    test_war_advance_days(10);
    g_assert_cmpint(ARMY("Fyrd")->settlement, ==, SETTLEMENT("Exeter")->id);
    ASSERT_IN_COUNTY("Host", "Somerset");
}

static void test_threshold_uses_only_known_numbers(void)
{
    static const struct {
        gint64 enemy_men;
        bool is_scouted, is_secret, expects_withdrawal;
    } cases[] = {
        {5001, true, false, true}, {5000, true, false, false}, {90000, false, false, false},
        {10, false, false, false}, {5001, true, true, false},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        set_up_avoidance(cases[i].enemy_men, 5000);
        if (cases[i].is_scouted)
            scout_county("Berkshire", 20);
        if (cases[i].is_secret)
            mark_secret("Host");
        g_assert_cmpint(advance_until_decision(3), ==, cases[i].expects_withdrawal ? 3 : 2);
        ASSERT_IN_COUNTY("Fyrd", cases[i].expects_withdrawal ? "Somerset" : "Wiltshire");
    }

    ASSERT_COMMAND_SUCCEEDS(bn_army_set_meeting_note(command, ARMY("Host")->id, "Parley", error));
    g_autofree char *text =
        bn_meeting_describe_orders(STORE, bn_meeting_find_pending(STORE, ARMY("Fyrd")));
    g_assert_cmpstr(text, ==,
                    "Host: “Parley” Fyrd: Avoid an enemy of more than 5,000 men, and fall back to "
                    "Exeter. (The enemy has 5,001.)");
    ASSERT_COMMAND_SUCCEEDS(bn_army_fall_back(command, ARMY("Fyrd")->id, error));
    ASSERT_IN_COUNTY("Fyrd", "Somerset");
    g_assert_false(find_march("Host")->halted);
}

/* Returns the dated chronicle after random orders from `seed` and 12 days and 12 months, each in
 * `step_count` steps.
 */
static char *play_random_year(guint32 seed, int step_count)
{
    static const char *const counties[] = {"Cornwall",  "Devon",     "Somerset",
                                           "Wiltshire", "Berkshire", "Essex"};
    static const char *const armies[] = {"Fyrd", "Host", "Guard", "Band"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *chronicle = g_string_new(nullptr);

    test_war_reset_campaign();
    test_war_set_stance("Wessex", "Danes", BN_STANCE_WAR);
    for (guint i = 0; i < G_N_ELEMENTS(armies); i++) {
        int origin = i % 2 ? g_rand_int_range(random, 3, 6) : g_rand_int_range(random, 0, 3);
        test_war_add_army(armies[i], i % 2 ? "Danes" : "Wessex", counties[origin],
                          g_rand_int_range(random, 200, 2000));
        start_march(armies[i], counties[(origin + g_rand_int_range(random, 1, 6)) % 6]);
        if (i >= 2 && g_rand_boolean(random))
            follow_army(armies[i], armies[i - 2]);
        set_arrival_order(armies[i], (BnArrivalAction)g_rand_int_range(random, 0, 4), nullptr);
        if (g_rand_boolean(random))
            set_avoid_order(armies[i], 0, i % 2 ? "Maldon" : "Exeter");
    }
    /* The marches last less than a month, so only steps of days can end between their events. */
    for (int step = 0; step < step_count; step++)
        test_war_advance_days(12 / step_count);
    for (int step = 0; step < step_count; step++)
        test_war_advance_months(12 / step_count);
    BN_FOREACH (BnEntry, entry, bn_query_fetch_records(STORE, &(BnQuery){.kind = BN_ENTRY}))
        g_string_append_printf(chronicle, "%d %s\n", (int)entry->date, entry->text);
    return g_string_free(chronicle, false);
}

static void test_long_advance_equals_short_advances(void)
{
    for (guint32 seed = 1; seed <= 12; seed++) {
        g_autofree char *expected = play_random_year(seed, 12);
        g_autofree char *actual = play_random_year(seed, 1);
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void test_scouting_county(void)
{
    test_war_reset_campaign();
    test_war_add_army("Host", "Danes", "Essex", 4000);
    test_war_add_army("Band", "Danes", "Essex", 300);
    test_war_add_army("Fyrd", "Wessex", "Essex", 1000);
    scout_county("Essex", 19);
    g_autoptr(GPtrArray) sightings = bn_store_list_all(STORE, BN_SIGHTING);
    g_assert_cmpuint(sightings->len, ==, 2);
    g_assert_cmpint(bn_query_count(STORE, &(BnQuery){.kind = BN_LOGGED_ROLL}), ==, 1);
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "count 300 men in Band"));
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "count 4,000 men in Host"));

    scout_county("Essex", 7);
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "bring no news of Essex"));
    scout_county("Berkshire", 19);
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "no foreign army in Berkshire"));
    scout_county("Berkshire", 1);
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM,
                                              "Mercia captures scouts of Wessex near Berkshire"));
}

static void assert_deployment(const BnDraft *draft, const gint64 expected[BN_N_POSITIONS])
{
    const BnFlanksSide *flanks = bn_side_get_flanks(&draft->battle->sides[BN_ATTACKER]);

    for (int section = 0; section < BN_N_SECTIONS; section++)
        g_assert_cmpint(flanks->sections[section], ==, expected[section]);
    g_assert_cmpint(flanks->rearguard, ==, expected[BN_REARGUARD]);
}

static void test_deployment_fills_drafts(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 2000);
    BnEncounter encounter = {fyrd, test_war_add_army("Host", "Danes", "Devon", 3000), 0};
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Alfred", "realm",
                                            "Wessex", "rank", "king", "army", "Fyrd", nullptr));
    g_autoptr(BnDraft) early = bn_draft_new(test_war, &encounter, BN_SYSTEM_FLANKS, nullptr);
    BnId draft_id = 0;
    ASSERT_COMMAND_SUCCEEDS(draft_id = bn_draft_save(command, early, error));

    g_autoptr(GArray) leaders = g_array_new(false, false, sizeof(BnId));
    g_array_append_val(leaders, CHARACTER("Alfred")->id);
    BnDeploymentOrder deployment = {.men = {1000, 100, 1000}};
    ASSERT_COMMAND_REFUSED(bn_army_set_deployment(command, fyrd, &deployment, error),
                           "at least 700 of the 2,100");
    deployment = (BnDeploymentOrder){{1000, 2000, 600, 400}, {[BN_RIGHT] = leaders}};
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_deployment(command, fyrd, &deployment, error) &&
                            bn_redeploy_stored_drafts(command, fyrd, error));

    g_autoptr(BnDraft) stored = bn_draft_load(test_war, draft_id, nullptr);
    g_autoptr(BnDraft) late = bn_draft_new(test_war, &encounter, BN_SYSTEM_FLANKS, nullptr);
    assert_deployment(stored, (gint64[]){500, 1000, 300, 200});
    assert_deployment(late, (gint64[]){500, 1000, 300, 200});
    const BnBattleCharacter *leader = late->battle->sides[BN_ATTACKER].characters->pdata[0];
    g_assert_cmpint(leader->section, ==, BN_RIGHT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/standing/follow/speed", test_group_uses_slowest_speed);
    g_test_add_func("/standing/follow/distant", test_distant_and_mutual_followers);
    g_test_add_func("/standing/follow/secret", test_secret_follower_does_not_slow_ally);
    g_test_add_func("/standing/follow/halt", test_group_halts_and_resumes_together);
    g_test_add_func("/standing/arrival/besiege", test_group_besieges_on_arrival);
    g_test_add_func("/standing/arrival/failure", test_failed_siege_declares_no_war);
    g_test_add_func("/standing/arrival/new-destination",
                    test_new_destination_removes_arrival_order);
    g_test_add_func("/standing/arrival/meeting", test_arrival_order_waits_for_meeting);
    g_test_add_func("/standing/meeting/avoid", test_avoidance_needs_no_decision);
    g_test_add_func("/standing/meeting/threshold", test_threshold_uses_only_known_numbers);
    g_test_add_func("/standing/advance", test_long_advance_equals_short_advances);
    g_test_add_func("/standing/scout-county", test_scouting_county);
    g_test_add_func("/standing/deployment", test_deployment_fills_drafts);
    return g_test_run();
}
