/* Simulates years of random commands. BANNERET_TEST_SEEDS=N runs N seeds instead of one. */
#include "campaign/battle/apply.h"
#include "campaign/battle/loot-shares.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/time/advance.h"
#include "campaign/time/agenda.h"
#include "campaign/war/armies.h"
#include "campaign/war/captives.h"
#include "campaign/war/capture.h"
#include "campaign/war/construction.h"
#include "campaign/war/march.h"
#include "campaign/war/money.h"
#include "campaign/war/raids.h"
#include "campaign/war/scouting.h"
#include "campaign/war/standing-orders.h"
#include "support/war.h"

static guint64 seed;
static int draw_count;

static gint64 draw_below(gint64 n)
{
    return (gint64)bn_dice_draw(seed, "order", "", draw_count++, MAX(1, n));
}

static BnId pick_random_id(GPtrArray *records)
{
    g_autoptr(GPtrArray) owned = records;
    return owned->len ? bn_record_get_id(owned->pdata[draw_below(owned->len)]) : 0;
}

static BnId pick_record(const BnKind *kind)
{
    return pick_random_id(bn_store_list_all(STORE, kind));
}

static BnId pick_record_in_county(const BnKind *kind, BnId army)
{
    const BnArmy *army_record = bn_army_get(STORE, army);
    return army_record
               ? pick_random_id(bn_store_list_linked(STORE, kind, "county", army_record->county))
               : 0;
}

static bool run_random_recruitment(BnCommand *command, BnId army, GError **error)
{
    BnRecruits recruits = {.army = army};
    if (!army || bn_store_count_records(STORE, BN_ARMY) < 7)
        recruits = (BnRecruits){.realm = pick_record(BN_REALM)};
    if (draw_below(3) == 0)
        return bn_muster_levy(command, &recruits, 0, nullptr, error) != 0;
    return bn_hire_troops(command, &recruits, pick_record(BN_UNIT_TEMPLATE),
                          draw_below(15) ? 1 + draw_below(8) : 400, error) != 0;
}

static bool run_random_movement(BnCommand *command, BnId army, GError **error)
{
    BnId stops[] = {pick_record(BN_COUNTY), pick_record(BN_COUNTY)};

    switch (draw_below(8)) {
    case 0:
        return bn_army_place(command, army, stops[0], error);
    case 1:
        return bn_army_set_afloat(command, army, draw_below(3) == 0, error);
    case 2:
        return bn_meeting_dismiss(command, pick_record(BN_MEETING), error);
    case 3:
        return bn_army_set_garrison(command, army, pick_record_in_county(BN_SETTLEMENT, army),
                                    error);
    default:
        return bn_march_start(command,
                              &(BnMarchOrder){army, stops, 1 + draw_below(2), draw_below(3) == 0,
                                              draw_below(4) ? 0 : draw_below(90)},
                              error);
    }
}

static bool run_random_reorganization(BnCommand *command, BnId army, GError **error)
{
    g_autoptr(GArray) details =
        bn_army_apportion_men(STORE, army, draw_below(bn_army_count_men(STORE, army)));
    BnDetachment detachment = {army, (BnContingentShare *)details->data, .n_shares = details->len};

    switch (draw_below(6)) {
    case 0:
        return bn_army_split(command, &detachment, nullptr, error) != 0;
    case 1:
        return bn_army_lend_troops(command, &detachment, pick_record_in_county(BN_ARMY, army),
                                   error);
    case 2:
        return bn_army_disband(command, army, error);
    case 3:
        return bn_edit_update_field(command, BN_CONTINGENT, pick_record(BN_CONTINGENT), "men",
                                    "150", error);
    default:
        return bn_army_merge(command, army, pick_record_in_county(BN_ARMY, army), error);
    }
}

static bool run_random_combat(BnCommand *command, BnId army, GError **error)
{
    BnId settlement = pick_record_in_county(BN_SETTLEMENT, army);
    BnSystem system = draw_below(BN_N_SYSTEMS);

    switch (draw_below(8)) {
    case 0:
        return bn_battle_fight(command,
                               &(BnEncounter){army, pick_record_in_county(BN_ARMY, army), 0},
                               system, error) != 0;
    case 1:
        return bn_battle_fight(command, &(BnEncounter){draw_below(3) ? army : 0, 0, settlement},
                               system, error) != 0;
    case 2:
    case 3:
        return bn_settlement_capture(
            command, &(BnCapture){pick_record(BN_SETTLEMENT), .sack = draw_below(2) == 0}, error);
    default:
        return bn_siege_start(command, settlement, &army, draw_below(2), draw_below(6), error) != 0;
    }
}

static bool run_random_raid(BnCommand *command, BnId army, GError **error)
{
    return draw_below(3) ? bn_raid_start(command, army, 0, error)
                         : bn_army_set_arrival_order(command, army, BN_ON_ARRIVAL_RAID, 0, error);
}

static bool run_random_administration(BnCommand *command, BnId army, GError **error)
{
    BnId realm = pick_record(BN_REALM);
    BnId settlement = pick_record(BN_SETTLEMENT);
    BnForce force = bn_disease_select_force(STORE, army, settlement);

    switch (draw_below(10)) {
    case 0:
        return bn_relation_set_stance(command, realm, pick_record(BN_REALM),
                                      draw_below(BN_STANCE_WAR + 1), error);
    case 1:
        return bn_construction_start_upgrade(command, settlement, 1 + draw_below(5), error);
    case 2:
        return bn_construction_start_rebuild(command, settlement, error);
    case 3:
        return bn_loot_distribute(command, army, nullptr, error);
    case 4:
        return bn_captives_release(command, pick_record(BN_ABSENCE), 0, draw_below(3), 100, error);
    case 5:
        return bn_county_cede(command, pick_record(BN_COUNTY), realm, error);
    case 6:
        return bn_disease_perform_roll(command, &force, nullptr, nullptr, error);
    case 7:
        return bn_edit_update_field(command, BN_SETTLEMENT, settlement, "garrison", "300", error);
    case 8:
        return bn_scout_target(command, &(BnScouting){realm, .army = army}, error) != 0;
    default:
        return bn_character_release(command, pick_record(BN_CHARACTER), draw_below(3), 500, error);
    }
}

static bool advance_random_time(BnCommand *command, BnId army, GError **error)
{
    g_autoptr(BnAdvanceResult) result = bn_advance_time(
        command,
        &(BnAdvance){BN_BY_DAYS, draw_below(100), .stop_for_decisions = draw_below(2) == 0}, error);
    return result != nullptr;
}

static void assert_agenda_valid(void)
{
    g_autoptr(GArray) items = bn_agenda_list_items(test_war, TEST_NOW);

    for (guint i = 0; i < items->len; i++) {
        const BnAgendaItem *item = &g_array_index(items, BnAgendaItem, i);
        g_autofree char *title = bn_agenda_format_title(test_war, item);
        g_assert_true(*title &&
                      (item->waiting || item->day > bn_campaign_get_current_day(test_war)));
    }
}

static void run_random_command(void)
{
    bool (*const commands[])(BnCommand *, BnId, GError **) = {
        run_random_recruitment,    run_random_movement,       run_random_movement,
        run_random_reorganization, run_random_combat,         run_random_combat,
        run_random_combat,         run_random_administration, run_random_administration,
        run_random_raid,           advance_random_time};
    g_autoptr(BnCommand) command = test_begin_command(test_war);
    g_autoptr(GError) error = nullptr;

    command->override_note = draw_below(12) ? nullptr : "A whim";
    BnId army = pick_record(BN_ARMY);
    if (!commands[draw_below(G_N_ELEMENTS(commands))](command, army, &error)) {
        g_assert_true(error && error->code <= BN_ERROR_NOT_FOUND);
        return;
    }
    g_assert_no_error(error);
    test_commit_command(g_steal_pointer(&command));
    test_assert_consistent(test_war);
    assert_agenda_valid();
}

static void simulate_years(guint64 war_seed, gint64 years)
{
    gint64 end_day = bn_campaign_get_current_day(test_war) + 365 * years;

    seed = war_seed;
    while (bn_campaign_get_current_day(test_war) < end_day)
        run_random_command();
}

static void set_up_war(void)
{
    const char *realms[] = {"Wessex", "Danes", "Mercia"};

    test_war_reset_campaign();
    draw_count = 0;
    g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_campaign_get_rules(test_war));
    rules->seasons.enabled = true;
    ASSERT_COMMAND_SUCCEEDS(bn_edit_replace_rules(command, rules, error));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_UNIT_TEMPLATE, "name", "Spears", "kind",
                                            "foot", "cost", "10", nullptr));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_UNIT_TEMPLATE, "name", "Engines", "kind",
                                            "artillery", "cost", "50", nullptr));
    for (guint i = 0; i < G_N_ELEMENTS(realms); i++) {
        test_war_add_army(realms[i], realms[i], "Somerset", 2000);
        ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", realms[i], "realm",
                                                realms[i], "rank", "king", "army", realms[i],
                                                nullptr));
        ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_RECURRING, "name", "Geld", "realm",
                                                realms[i], "amount", "9000", "months", "6",
                                                nullptr));
    }
}

static guint64 get_seed_count(void)
{
    const char *requested = g_getenv("BANNERET_TEST_SEEDS");
    return requested ? g_ascii_strtoull(requested, nullptr, 10) : 1;
}

static void test_twenty_random_years_are_undoable(void)
{
    for (guint64 war_seed = 1; war_seed <= get_seed_count(); war_seed++) {
        set_up_war();
        g_autofree char *initial_digest = test_compute_digest(test_war);
        ASSERT_COMMAND_SUCCEEDS((bn_command_set_label(command, "War"),
                                 bn_money_add_ledger_line(command, 1, BN_MONEY(1), "Omen", error)));
        simulate_years(war_seed, 20);
        g_assert_cmpuint(bn_store_count_records(STORE, BN_SIEGE), >, 10);
        g_assert_cmpuint(bn_store_count_records(STORE, BN_STORED_BATTLE), >, 10);
        g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "Raiders ravage"));
        g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_REALM, "cause=\"winter\""));

        for (gboolean done = false; !done;) {
            g_autofree char *label = bn_store_get_undo_label(STORE);
            done = g_str_equal(label, "War");
            g_assert_true(bn_store_undo(STORE, nullptr));
        }
        g_autofree char *final_digest = test_compute_digest(test_war);
        g_assert_cmpstr(initial_digest, ==, final_digest);
    }
}

static void test_yearly_advance_equals_monthly_advances(void)
{
    set_up_war();
    for (guint64 war_seed = 100; war_seed < 100 + 5 * get_seed_count(); war_seed++) {
        simulate_years(war_seed, 1);
        test_war_advance_months(12);
        g_autofree char *single_step_digest = test_compute_digest(test_war);
        g_assert_true(bn_store_undo(STORE, nullptr));
        for (int month = 0; month < 12; month++)
            test_war_advance_months(1);
        g_autofree char *monthly_digest = test_compute_digest(test_war);
        g_assert_cmpstr(single_step_digest, ==, monthly_digest);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/long-war/twenty-years", test_twenty_random_years_are_undoable);
    g_test_add_func("/long-war/a-year-at-once-or-by-months",
                    test_yearly_advance_equals_monthly_advances);
    return g_test_run();
}
