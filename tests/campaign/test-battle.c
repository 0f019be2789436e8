/* Tests of campaign battles: draft creation, saving, applying, sieges, amending and voiding. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/accounting.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/geography/links.h"
#include "campaign/time/advance.h"
#include "campaign/visibility/fog.h"
#include "campaign/visibility/reports.h"
#include "campaign/visibility/view.h"
#include "campaign/war/armies.h"
#include "campaign/war/capture.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "rules/systems/flanks/bonus.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/ratings/data.h"
#include "store/query.h"
#include "support/battles.h"
#include "support/fixture.h"
#include "xml/render.h"
#include "xml/report.h"

/* Four counties in a row, from west to east. */
enum {
    DEVON = 1,
    SOMERSET,
    WILTSHIRE,
    BERKSHIRE
};
enum {
    WESSEX = 1,
    DANES,
    MERCIA
};
enum {
    EXETER = 1,
    READING
};
enum {
    FYRD = 1,
    HOST,
    MERCIANS
};
enum {
    ALFRED = 1,
    ODDA,
    GUTHRUM,
    ATHELNOTH
};

static void add_land(BnCommand *command)
{
    static const char *const counties[][2] = {{"Devon", "Wessex"},
                                              {"Somerset", "Wessex"},
                                              {"Wiltshire", "Danes"},
                                              {"Berkshire", "Danes"}};
    test_add_record(command, BN_REALM, "name", "Wessex", nullptr);
    test_add_record(command, BN_REALM, "name", "Danes", nullptr);
    test_add_record(command, BN_REALM, "name", "Mercia", nullptr);
    g_assert_true(bn_relation_set_stance(command, WESSEX, MERCIA, BN_STANCE_ALLY, nullptr));
    for (BnId id = DEVON; id <= BERKSHIRE; id++) {
        test_add_record(command, BN_COUNTY, "name", counties[id - 1][0], "realm",
                        counties[id - 1][1], nullptr);
        if (id > DEVON)
            g_assert_true(bn_link_set_crossing(command, id - 1, id, BN_CROSSING_LAND, nullptr));
    }
    test_add_record(command, BN_SETTLEMENT, "name", "Exeter", "county", "Devon", "type",
                    "minor-city", nullptr);
    test_add_record(command, BN_SETTLEMENT, "name", "Reading", "county", "Berkshire", "type",
                    "minor-city", nullptr);
}

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    add_land(command);
    test_add_army(command, "Fyrd", "Wessex", "Somerset", 4900);
    test_add_army(command, "Host", "Danes", "Wiltshire", 3000);
    test_add_army(command, "Mercians", "Mercia", "Somerset", 901);
    test_add_record(command, BN_CONTINGENT, "army", "Fyrd", "name", "Levy", "kind", "mounted",
                    "men", "100", "source", "levy", nullptr);
    test_add_record(command, BN_CHARACTER, "name", "Alfred", "realm", "Wessex", "rank", "king",
                    "army", "Fyrd", nullptr);
    test_add_record(command, BN_CHARACTER, "name", "Odda", "realm", "Wessex", "rank", "earl",
                    "army", "Fyrd", nullptr);
    test_add_record(command, BN_CHARACTER, "name", "Guthrum", "realm", "Danes", "rank", "jarl",
                    "army", "Host", nullptr);
    test_add_record(command, BN_CHARACTER, "name", "Athelnoth", "realm", "Wessex", "rank", "lord",
                    nullptr);
    bn_accounting_adjust_baggage(command, HOST, BN_MONEY(9001), "Plunder");
    bn_accounting_adjust_baggage(command, MERCIANS, BN_MONEY(333), "Plunder");
    return true;
}

static BnDraft *create_draft(BnCampaign *campaign, BnEncounter encounter, BnSystem system)
{
    g_autoptr(GError) error = nullptr;
    BnDraft *draft = bn_draft_new(campaign, &encounter, system, &error);
    g_assert_no_error(error);
    return draft;
}

static void set_section_dice(BnDraft *draft, int attacker, int defender)
{
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++) {
        bn_die_set_manual_value(
            &bn_side_get_flanks(&draft->battle->sides[BN_ATTACKER])->section_dice[section_index],
            attacker);
        bn_die_set_manual_value(
            &bn_side_get_flanks(&draft->battle->sides[BN_DEFENDER])->section_dice[section_index],
            defender);
    }
}

static BnId apply_draft(BnCampaign *campaign, BnDraft *draft)
{
    g_autoptr(GError) error = nullptr;
    (void)bn_draft_roll_dice(draft, campaign, &error);
    g_assert_no_error(error);
    BnCommand *command = test_begin_command(campaign);
    BnId id = bn_draft_apply(command, draft, &error);
    g_assert_no_error(error);
    test_commit_command(command);
    test_assert_consistent(campaign);

    g_autofree char *report = bn_battle_load_report(campaign, id, &error);
    (void)bn_report_verify(report, -1, "report", &error);
    g_assert_no_error(error);
    return id;
}

static void assert_apply_fails(BnCampaign *campaign, BnDraft *draft, BnError code,
                               const char *expected_text)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    (void)bn_draft_roll_dice(draft, campaign, nullptr);
    g_assert_cmpint(bn_draft_apply(command, draft, &error), ==, 0);
    g_assert_error(error, BN_ERROR, (int)code);
    g_assert_nonnull(strstr(error->message, expected_text));
}

static BnId save_draft(BnCampaign *campaign, const BnDraft *draft)
{
    BnCommand *command = test_begin_command(campaign);
    BnId id = bn_draft_save(command, draft, nullptr);
    test_commit_command(command);
    return id;
}

static void void_battle(BnCampaign *campaign, BnId id)
{
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_battle_void(command, id, "A mistake", nullptr));
    test_commit_command(command);
    test_assert_consistent(campaign);
}

static void start_siege(BnCampaign *campaign, BnId army, BnId settlement)
{
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){army, 0, settlement}, BN_SYSTEM_FLANKS);
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_draft_start_siege(command, draft, nullptr));
    test_commit_command(command);
}

static void advance_days(BnCampaign *campaign, gint64 days)
{
    BnCommand *command = test_begin_command(campaign);
    bn_advance_result_free(
        bn_advance_time(command, &(BnAdvance){.unit = BN_BY_DAYS, .count = days}, nullptr));
    test_commit_command(command);
}

static gint64 count_absent_men(BnStore *store, BnId realm, BnAbsenceState state)
{
    gint64 men = 0;
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "realm", realm))
        men += absence->state == state ? absence->men : 0;
    return men;
}

/* Returns a summary of each realm's men, money and characters that is independent of which records
 * hold them. */
static char *format_holdings(BnStore *store)
{
    GString *text = g_string_new(nullptr);
    for (BnId realm = WESSEX; realm <= MERCIA; realm++) {
        gint64 men[] = {0, 0};
        gint64 money = bn_realm_get(store, realm)->treasury;
        BN_FOREACH (BnContingent, troops,
                    bn_store_list_linked(store, BN_CONTINGENT, "realm", realm))
            men[troops->source] += troops->men;
        BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "realm", realm))
            money += army->baggage;
        g_string_append_printf(text, "%d hired, %d levy, %d wounded, %d captive, %d shillings; ",
                               (int)men[0], (int)men[1],
                               (int)count_absent_men(store, realm, BN_ABSENCE_WOUNDED),
                               (int)count_absent_men(store, realm, BN_ABSENCE_CAPTIVE), (int)money);
    }
    BN_FOREACH (BnCharacter, character, bn_store_list_all(store, BN_CHARACTER))
        g_string_append_printf(text, "%s %d; ", character->name, character->status);
    return g_string_free(text, false);
}

/* ---- Draft creation ---- */

static void test_draft_is_populated_from_armies(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    const BnBattleSide *attacker_side = &draft->battle->sides[BN_ATTACKER];
    const BnBattleSide *defender_side = &draft->battle->sides[BN_DEFENDER];
    g_assert_cmpstr(draft->battle->name, ==, "Battle of Wiltshire");
    g_assert_cmpint(bn_side_get_flanks(attacker_side)->sections[BN_LEFT], ==, 1666);
    g_assert_cmpint(bn_side_get_flanks(attacker_side)->sections[BN_CENTRE], ==, 1668);
    g_assert_cmpint(bn_section_compute_bonus(bn_campaign_get_rules(campaign), draft->battle,
                                             BN_ATTACKER, BN_CENTRE, nullptr),
                    ==, 3);
    g_assert_cmpint(bn_section_compute_bonus(bn_campaign_get_rules(campaign), draft->battle,
                                             BN_ATTACKER, BN_LEFT, nullptr),
                    ==, 1);
    g_assert_true(bn_side_get_ratings(defender_side)->home_ground &&
                  !bn_side_get_ratings(attacker_side)->home_ground);
    g_assert_cmpint(bn_side_get_ratings(defender_side)->morale, ==, 10);
    g_assert_cmpint(defender_side->baggage, ==, BN_MONEY(9001));

    g_autoptr(GArray) allies = bn_draft_list_allies(draft, campaign, BN_ATTACKER);
    g_assert_cmpuint(allies->len, ==, 1);
    g_assert_true(bn_draft_add_army(draft, campaign, BN_ATTACKER, MERCIANS, nullptr));
    g_assert_false(bn_draft_add_army(draft, campaign, BN_DEFENDER, MERCIANS, nullptr));
    g_assert_cmpint(bn_side_get_flanks(attacker_side)->sections[BN_CENTRE], ==, 1967);
    bn_draft_remove_army(draft, campaign, FYRD);
    g_assert_cmpint(bn_side_count_line_men(attacker_side), ==, 901);
    g_assert_cmpuint(attacker_side->characters->len, ==, 0);
}

/* ---- Applying ---- */

static void test_apply_decisive_victory(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    BnBattleSide *danes = &draft->battle->sides[BN_DEFENDER];
    set_section_dice(draft, 20, 1);
    bn_die_set_manual_value(&danes->wounded_die, 15);
    bn_die_set_manual_value(&draft->battle->pursuit_die, 7);
    bn_die_set_manual_value(&draft->battle->baggage_die, 3);
    bn_die_set_manual_value(&((BnBattleCharacter *)danes->characters->pdata[0])->fate_die, 8);
    BnId id = apply_draft(campaign, draft);

    /* Half of the 3,000 are casualties; (15 - 5) x 5% of those are wounded; a fifth of the
     * remaining men are captured. */
    g_assert_cmpint(bn_army_count_men(store, HOST), ==, 1200);
    g_assert_cmpint(count_absent_men(store, DANES, BN_ABSENCE_WOUNDED), ==, 750);
    g_assert_cmpint(count_absent_men(store, DANES, BN_ABSENCE_CAPTIVE), ==, 300);
    g_assert_cmpint(bn_stored_battle_get(store, id)->defender_lost, ==, 1800);
    g_assert_cmpint(bn_army_get(store, FYRD)->baggage, ==, BN_MONEY(4500));
    g_assert_cmpint(bn_army_get(store, HOST)->baggage, ==, BN_MONEY(4501));
    g_assert_cmpint(bn_army_get(store, FYRD)->county, ==, WILTSHIRE);
    g_assert_cmpint(bn_army_get(store, HOST)->county, ==, BERKSHIRE);
    g_assert_true(bn_army_get(store, HOST)->scattered);
    g_assert_cmpint(bn_character_get(store, GUTHRUM)->status, ==, BN_STATUS_CAPTURED);
    g_assert_cmpint(bn_character_get(store, GUTHRUM)->captor, ==, WESSEX);
    g_assert_true(bn_are_realms_at_war(store, WESSEX, DANES));

    BnQuery public = {.kind = BN_ENTRY,
                      .where = {{"topic", .number = BN_TOPIC_BATTLE},
                                {"audience", .number = BN_AUDIENCE_PUBLIC},
                                {"battle", .number = id}}};
    g_assert_cmpint(bn_query_count(store, &public), ==, 1);
    g_autoptr(BnDraft) second_draft =
        create_draft(campaign, (BnEncounter){HOST, FYRD, 0}, BN_SYSTEM_FLANKS);
    assert_apply_fails(campaign, second_draft, BN_ERROR_REFUSED, "scattered");
}

static void test_explicit_retreat_destination(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_true(bn_draft_add_army(draft, campaign, BN_ATTACKER, MERCIANS, nullptr));
    set_section_dice(draft, 1, 20);
    draft->sides[BN_ATTACKER].retreat_county = BERKSHIRE;
    apply_draft(campaign, draft);
    g_assert_cmpint(bn_army_get(bn_campaign_get_store(campaign), FYRD)->county, ==, BERKSHIRE);
    g_assert_cmpint(bn_army_get(bn_campaign_get_store(campaign), MERCIANS)->county, ==, BERKSHIRE);
}

static void test_invalid_opponents_are_rejected(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, MERCIANS, 0}, BN_SYSTEM_FLANKS);
    assert_apply_fails(campaign, draft, BN_ERROR_REFUSED, "Mercia");
    g_assert_null(bn_draft_new(campaign, &(BnEncounter){FYRD, FYRD, 0}, BN_SYSTEM_FLANKS, nullptr));
    g_assert_null(bn_draft_new(campaign, &(BnEncounter){FYRD, 99, 0}, BN_SYSTEM_FLANKS, nullptr));
    g_assert_null(bn_draft_new(campaign, &(BnEncounter){0, 0, EXETER}, BN_SYSTEM_FLANKS, nullptr));
}

/* ---- Dice and drafts ---- */

static void assert_same_dice(const BnDraft *a, const BnDraft *b)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        g_assert_cmpmem(bn_side_get_flanks(&a->battle->sides[role])->section_dice,
                        sizeof(BnDie[BN_N_SECTIONS]),
                        bn_side_get_flanks(&b->battle->sides[role])->section_dice,
                        sizeof(BnDie[BN_N_SECTIONS]));
}

static void test_dice_are_stable_after_undo(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) first =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    apply_draft(campaign, first);
    g_autoptr(BnDraft) next =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_cmpstr(next->event, !=, first->event);

    g_assert_true(bn_store_undo(bn_campaign_get_store(campaign), nullptr));
    g_autoptr(BnDraft) retry =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_true(bn_draft_add_army(retry, campaign, BN_ATTACKER, MERCIANS, nullptr));
    g_assert_true(bn_draft_roll_dice(retry, campaign, nullptr));
    assert_same_dice(first, retry);

    save_draft(campaign, retry);
    g_autoptr(BnDraft) sibling =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_cmpstr(sibling->event, !=, retry->event);
}

static void test_roll_log_records_origins(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_RATINGS);
    g_assert_true(bn_draft_roll_dice(draft, campaign, nullptr));
    g_autoptr(GPtrArray) slots =
        bn_battle_list_required_dice(bn_campaign_get_rules(campaign), draft->battle);
    const BnDieSlot *slot = slots->pdata[0];
    int values[3] = {slot->die->value};
    bn_draft_reroll_die(draft, slot, 1);
    values[1] = slot->die->value;
    values[2] = values[1] % BN_D20 + 1;
    bn_draft_set_manual_die(draft, slot, values[2]);

    g_autoptr(BnDraft) loaded = bn_draft_load(campaign, save_draft(campaign, draft), nullptr);
    apply_draft(campaign, loaded);
    static const BnRollOrigin origins[] = {BN_LOGGED_ROLLED, BN_LOGGED_REROLLED, BN_LOGGED_MANUAL};
    BnQuery query = {.kind = BN_LOGGED_ROLL, .where = {{"slot", .text = slot->slot}}};
    g_autoptr(GPtrArray) logged = bn_query_fetch_records(bn_campaign_get_store(campaign), &query);
    g_assert_cmpuint(logged->len, ==, 3);
    for (guint i = 0; i < 3; i++) {
        g_assert_cmpint(((BnLoggedRoll *)logged->pdata[i])->value, ==, values[i]);
        g_assert_cmpint(((BnLoggedRoll *)logged->pdata[i])->origin, ==, origins[i]);
    }
}

static guint count_rolls(BnCampaign *campaign, BnId battle)
{
    BnQuery query = {.kind = BN_LOGGED_ROLL, .where = {{"battle", .number = battle}}};
    return (guint)bn_query_count(bn_campaign_get_store(campaign), &query);
}

static void test_draft_logs_rolls(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_autoptr(GPtrArray) slots =
        bn_battle_list_required_dice(bn_campaign_get_rules(campaign), draft->battle);
    const BnDieSlot *left = slots->pdata[0];
    bn_draft_set_manual_die(draft, slots->pdata[1], 1);
    bn_die_roll(left->die, 1, draft->event, left->slot, left->sides);
    draft->id = save_draft(campaign, draft);
    g_assert_cmpuint(count_rolls(campaign, draft->id), ==, 1);

    bn_draft_reroll_die(draft, left, 1);
    save_draft(campaign, draft);
    save_draft(campaign, draft);
    g_assert_cmpuint(count_rolls(campaign, draft->id), ==, 2);
    g_autoptr(BnCampaign) view =
        bn_fog_create_view(campaign, &(BnViewer){.realm = WESSEX}, nullptr, nullptr);
    g_assert_cmpuint(bn_store_count_records(bn_campaign_get_store(view), BN_LOGGED_ROLL), ==, 0);

    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_draft_discard(command, draft->id, nullptr));
    test_commit_command(command);
    g_autoptr(BnDraft) retry =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_cmpstr(retry->event, ==, draft->event);
}

static void test_unused_rolls_are_hidden_from_players(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_true(bn_draft_roll_dice(draft, campaign, nullptr));
    draft->id = save_draft(campaign, draft);
    guint unused = count_rolls(campaign, draft->id);
    g_assert_cmpuint(unused, >, 6);

    bn_draft_set_system(draft, campaign, BN_SYSTEM_RATINGS);
    BnId id = apply_draft(campaign, draft);
    g_autoptr(BnResult) result =
        bn_battle_resolve(bn_campaign_get_rules(campaign), draft->battle, nullptr);
    g_assert_cmpuint(count_rolls(campaign, id), ==, result->dice->len);
    g_assert_cmpuint(bn_store_count_records(bn_campaign_get_store(campaign), BN_LOGGED_ROLL), ==,
                     result->dice->len + unused);
    g_autoptr(BnCampaign) view =
        bn_fog_create_view(campaign, &(BnViewer){.realm = WESSEX}, nullptr, nullptr);
    g_assert_cmpuint(bn_store_count_records(bn_campaign_get_store(view), BN_LOGGED_ROLL), ==,
                     result->dice->len);
}

static void test_battle_chronicle_entries(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    set_section_dice(draft, 20, 1);
    bn_die_set_manual_value(&draft->battle->pursuit_die, 1);
    BnQuery query = {.kind = BN_ENTRY,
                     .where = {{"battle", .number = apply_draft(campaign, draft)}}};
    g_autoptr(GPtrArray) entries = bn_query_fetch_records(bn_campaign_get_store(campaign), &query);
    g_assert_cmpstr(((BnEntry *)entries->pdata[0])->text, ==, "Wessex declares war on Danes.");
    g_assert_true(g_str_has_suffix(((BnEntry *)entries->pdata[1])->text,
                                   "2,250 of 3,000. That includes 750 captives."));
}

static void test_rally_adds_allies_in_county(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) raid =
        create_draft(campaign, (BnEncounter){HOST, FYRD, 0}, BN_SYSTEM_FLANKS);
    bn_draft_add_local_allies(raid, campaign);
    g_assert_cmpint(bn_side_count_line_men(&raid->battle->sides[BN_DEFENDER]), ==, 5901);

    /* Allies in an adjacent county are not added automatically, and an army joins at most one side.
     */
    const BnEncounter others[] = {{FYRD, HOST, 0}, {FYRD, MERCIANS, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(BnDraft) draft = create_draft(campaign, others[i], BN_SYSTEM_FLANKS);
        bn_draft_add_local_allies(draft, campaign);
        g_assert_cmpint(bn_side_count_line_men(&draft->battle->sides[BN_ATTACKER]), ==, 5000);
    }
}

static void test_reserve_leader_stays_unassigned(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    const GPtrArray *leaders = draft->battle->sides[BN_ATTACKER].characters;
    BnBattleCharacter *odda = leaders->pdata[1];

    odda->section = BN_NO_SECTION;
    bn_draft_add_character(draft, campaign, BN_ATTACKER, ATHELNOTH);
    g_assert_true(bn_draft_add_army(draft, campaign, BN_ATTACKER, MERCIANS, nullptr));
    bn_draft_remove_army(draft, campaign, MERCIANS);
    bn_draft_reload_armies(draft, campaign);
    g_assert_cmpint(odda->section, ==, BN_NO_SECTION);
    g_assert_cmpint(((BnBattleCharacter *)leaders->pdata[2])->section, ==, BN_LEFT);
}

static void test_scouted_range_includes_garrison(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnCommand *command = test_begin_command(campaign);
    BnArmy garrisoned = *bn_army_get(store, HOST);

    garrisoned.county = BERKSHIRE;
    garrisoned.settlement = READING;
    bn_army_put(store, &garrisoned);
    bn_sighting_put(store, &(BnSighting){.realm = WESSEX,
                                         .army = HOST,
                                         .name = "Host",
                                         .outcome = BN_SIGHTING_REPORT,
                                         .low = 2400,
                                         .high = 3600,
                                         .die = 15});
    test_commit_command(command);

    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    gint64 low;
    gint64 high;
    g_assert_true(bn_draft_get_scouted_range(draft, store, BN_ATTACKER, &low, &high));
    g_assert_cmpint(low, ==, 2900);
    g_assert_cmpint(high, ==, 4100);
    g_assert_false(bn_draft_get_scouted_range(draft, store, BN_DEFENDER, &low, &high));
}

static void test_stale_draft_requires_update(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    BnBattleSide *danes = &draft->battle->sides[BN_DEFENDER];
    bn_side_get_flanks(danes)->sections[BN_LEFT] = 0;
    bn_side_get_flanks(danes)->sections[BN_RIGHT] = 2000;
    g_assert_true(bn_draft_roll_dice(draft, campaign, nullptr));
    BnId id = save_draft(campaign, draft);
    g_assert_cmpint(bn_draft_find_for_encounter(campaign, &(BnEncounter){FYRD, HOST, 0}), ==, id);
    g_assert_cmpint(bn_draft_find_for_encounter(campaign, &(BnEncounter){HOST, FYRD, 0}), ==, 0);
    g_assert_null(bn_battle_load_report(campaign, id, nullptr));

    BnCommand *command = test_begin_command(campaign);
    BN_FOREACH (BnContingent, troops, bn_store_list_linked(store, BN_CONTINGENT, "army", HOST))
        bn_troops_dismiss(command, troops->id, 1499, "Harvest");
    test_commit_command(command);

    g_autoptr(BnDraft) loaded = bn_draft_load(campaign, id, nullptr);
    assert_apply_fails(campaign, loaded, BN_ERROR_INVALID, "Host had 3,000 men, and now has 1,501");
    bn_draft_reload_armies(loaded, campaign);
    assert_same_dice(draft, loaded);
    g_assert_cmpint(bn_side_get_flanks(&loaded->battle->sides[BN_DEFENDER])->sections[BN_CENTRE],
                    ==, 501);
    g_assert_cmpint(bn_side_get_flanks(&loaded->battle->sides[BN_DEFENDER])->sections[BN_RIGHT], ==,
                    1000);
    g_assert_cmpint(apply_draft(campaign, loaded), ==, id);
    g_autoptr(GPtrArray) drafts = bn_list_drafts(store);
    g_assert_cmpuint(drafts->len, ==, 0);
}

static void test_draft_with_deleted_army_fails(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    BnCommand *command = test_begin_command(campaign);
    bn_accounting_delete_record(command, BN_ARMY, HOST, "Gone");
    test_commit_command(command);
    assert_apply_fails(campaign, draft, BN_ERROR_INVALID, "Host no longer exists");
    bn_draft_reload_armies(draft, campaign);
    assert_apply_fails(campaign, draft, BN_ERROR_INVALID, "no men");
}

static void test_draft_detects_moved_defenders(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) field =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_autoptr(BnDraft) assault =
        create_draft(campaign, (BnEncounter){FYRD, 0, READING}, BN_SYSTEM_FLANKS);
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_army_place(command, HOST, BERKSHIRE, nullptr));
    test_commit_command(command);
    assert_apply_fails(campaign, field, BN_ERROR_INVALID, "Host has moved to Berkshire");
    bn_draft_reload_armies(field, campaign);
    g_assert_cmpstr(field->battle->name, ==, "Battle of Berkshire");

    command = test_begin_command(campaign);
    g_assert_true(bn_army_set_garrison(command, HOST, READING, nullptr));
    test_commit_command(command);
    assert_apply_fails(campaign, assault, BN_ERROR_INVALID, "defenders");
    bn_draft_reload_armies(assault, campaign);
    g_assert_cmpint(bn_side_count_line_men(&assault->battle->sides[BN_DEFENDER]), ==, 3500);
    apply_draft(campaign, assault);
}

/* ---- Sieges ---- */

static void test_assault_captures_settlement(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){HOST, 0, EXETER}, BN_SYSTEM_RATINGS);
    g_assert_cmpint(draft->battle->sides[BN_DEFENDER].castle, ==, 4);
    g_assert_false(draft->battle->sides[BN_DEFENDER].can_retreat);
    g_assert_true(bn_battle_get_flanks(draft->battle)->cap_lifted);
    assert_apply_fails(campaign, draft, BN_ERROR_REFUSED, "means");

    bn_draft_set_system(draft, campaign, BN_SYSTEM_FLANKS);
    bn_battle_get_flanks(draft->battle)->cap_lifted = false;
    set_section_dice(draft, 20, 1);
    apply_draft(campaign, draft);
    g_assert_cmpint(bn_siege_find_by_settlement(store, EXETER)->status, ==, BN_SIEGE_FALLEN);
    g_assert_cmpint(bn_settlement_get(store, EXETER)->garrison, ==, 0);
    g_assert_cmpint(count_absent_men(store, WESSEX, BN_ABSENCE_CAPTIVE), ==, 313);
    g_assert_cmpint(bn_army_get(store, HOST)->county, ==, DEVON);
}

/* Fights `encounter` during a siege of Exeter, with the outcome `attacker_wins`, and asserts that
 * the siege continues if and only if `siege_continues` is set. */
static void check_battle_at_siege(BnEncounter encounter, BnBattleType type, bool attacker_wins,
                                  bool siege_continues)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    start_siege(campaign, HOST, EXETER);
    g_autoptr(BnDraft) draft = create_draft(campaign, encounter, BN_SYSTEM_FLANKS);
    g_assert_cmpint(draft->type, ==, type);
    bn_battle_get_flanks(draft->battle)->cap_lifted = false;
    set_section_dice(draft, attacker_wins ? 20 : 1, attacker_wins ? 1 : 20);
    apply_draft(campaign, draft);
    g_assert_cmpint(bn_siege_find_by_settlement(store, EXETER) != nullptr, ==, siege_continues);
    const BnMarch *retreat = bn_army_find_march(store, HOST);
    g_assert_cmpint(bn_army_get(store, HOST)->county, ==, siege_continues ? DEVON : SOMERSET);
    g_assert_cmpint(retreat ? retreat->destination : 0, ==, siege_continues ? 0 : BERKSHIRE);
    g_assert_cmpint(bn_settlement_get(store, EXETER)->garrison < 500, ==, type != BN_BATTLE_RELIEF);
}

static void test_assault_on_undefended_settlement(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnCommand *command = test_begin_command(campaign);
    bn_garrison_apply_casualties(command, EXETER, &(BnCasualties){.deserted = 500}, "Fear");
    test_commit_command(command);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){HOST, 0, EXETER}, BN_SYSTEM_FLANKS);
    bn_side_get_flanks(&draft->battle->sides[BN_DEFENDER])->sections[BN_CENTRE] = 100;
    assert_apply_fails(campaign, draft, BN_ERROR_INVALID, "no men");
    bn_side_get_flanks(&draft->battle->sides[BN_DEFENDER])->sections[BN_CENTRE] = 0;
    apply_draft(campaign, draft);
    g_assert_cmpint(bn_army_count_men(bn_campaign_get_store(campaign), HOST), ==, 3000);
    g_assert_cmpint(bn_siege_find_by_settlement(bn_campaign_get_store(campaign), EXETER)->status,
                    ==, BN_SIEGE_FALLEN);
}

static void test_defeated_besieger_ends_siege(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    start_siege(campaign, HOST, EXETER);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){HOST, FYRD, 0}, BN_SYSTEM_FLANKS);
    set_section_dice(draft, 1, 20);
    draft->sides[BN_ATTACKER].retreat_county = DEVON;
    apply_draft(campaign, draft);
    g_assert_null(bn_siege_find_by_settlement(bn_campaign_get_store(campaign), EXETER));
}

static void test_siege_battle_outcomes(void)
{
    check_battle_at_siege((BnEncounter){0, 0, EXETER}, BN_BATTLE_SALLY, true, false);
    check_battle_at_siege((BnEncounter){0, 0, EXETER}, BN_BATTLE_SALLY, false, true);
    check_battle_at_siege((BnEncounter){FYRD, HOST, 0}, BN_BATTLE_RELIEF, true, false);
    check_battle_at_siege((BnEncounter){FYRD, 0, EXETER}, BN_BATTLE_RELIEF, false, true);
    check_battle_at_siege((BnEncounter){HOST, 0, EXETER}, BN_BATTLE_ASSAULT, false, false);
}

/* ---- Corrections ---- */

static BnDraft *create_amendment(BnCampaign *campaign, BnId id)
{
    BnDraft *draft = bn_draft_new_amendment(campaign, id, nullptr);
    draft->note = g_strdup("A leader was forgotten");
    return draft;
}

static void test_amend_after_time_advance(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    set_section_dice(draft, 10, 10);
    BnId first = apply_draft(campaign, draft);
    advance_days(campaign, 9);
    gint64 before = bn_army_count_men(store, FYRD);

    g_autoptr(BnDraft) amendment = create_amendment(campaign, first);
    bn_draft_add_character(amendment, campaign, BN_ATTACKER, ATHELNOTH);
    BnId second = apply_draft(campaign, amendment);
    assert_same_dice(draft, amendment);
    g_autoptr(BnResult) original =
        bn_battle_resolve(bn_campaign_get_rules(campaign), draft->battle, nullptr);
    g_autoptr(BnResult) amended_result =
        bn_battle_resolve(bn_campaign_get_rules(campaign), amendment->battle, nullptr);
    gint64 dead_difference =
        original->sides[BN_ATTACKER].men.dead - amended_result->sides[BN_ATTACKER].men.dead;
    g_assert_cmpint(dead_difference, >, 0);
    g_assert_cmpint(bn_army_count_men(store, FYRD), ==, before + dead_difference);
    g_assert_cmpint(bn_stored_battle_get(store, first)->status, ==, BN_BATTLE_AMENDED);
    g_assert_cmpint(bn_battle_find_amendment(store, first), ==, second);
    g_auto(GStrv) reports = bn_battle_load_all_reports(store);
    g_assert_cmpuint(g_strv_length(reports), ==, 2);
    assert_apply_fails(campaign, amendment, BN_ERROR_INVALID, "has been amended");
}

static void test_amend_after_merge(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_true(bn_draft_add_army(draft, campaign, BN_ATTACKER, MERCIANS, nullptr));
    draft->battle->sides[BN_ATTACKER].waive_wounded = true;
    set_section_dice(draft, 20, 2);
    BnId id = apply_draft(campaign, draft);
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_army_merge(command, FYRD, MERCIANS, nullptr));
    test_commit_command(command);

    g_autoptr(BnDraft) amendment = create_amendment(campaign, id);
    set_section_dice(amendment, 20, 15);
    id = apply_draft(campaign, amendment);
    g_assert_cmpint(bn_army_count_men(store, FYRD), ==,
                    5901 - bn_stored_battle_get(store, id)->attacker_lost);
}

static void test_void_assault(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autofree char *initial_state = format_holdings(store);
    start_siege(campaign, HOST, EXETER);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){HOST, 0, EXETER}, BN_SYSTEM_FLANKS);
    bn_battle_get_flanks(draft->battle)->cap_lifted = false;
    set_section_dice(draft, 20, 1);
    void_battle(campaign, apply_draft(campaign, draft));
    g_autofree char *voided = format_holdings(store);
    g_assert_cmpstr(voided, ==, initial_state);
    g_assert_cmpint(bn_settlement_get(store, EXETER)->garrison, ==, 500);
    g_assert_cmpint(bn_siege_find_by_besieger(store, HOST)->status, ==, BN_SIEGE_ONGOING);
}

/* Applies a flanks-system battle with dice that force the outcome `attacker_wins`. */
static BnId fight_battle(BnCampaign *campaign, BnEncounter encounter, bool attacker_wins)
{
    g_autoptr(BnDraft) draft = create_draft(campaign, encounter, BN_SYSTEM_FLANKS);
    bn_battle_get_flanks(draft->battle)->cap_lifted = false;
    set_section_dice(draft, attacker_wins ? 20 : 1, attacker_wins ? 1 : 20);
    return apply_draft(campaign, draft);
}

static void assert_void_warns(BnCampaign *campaign, BnId id, const char *expected_text)
{
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_battle_void(command, id, "A mistake", nullptr));
    bool warned = false;
    BN_FOREACH (char, warning, g_ptr_array_ref(command->warnings))
        warned = warned || strstr(warning, expected_text);
    g_assert_true(warned);
    test_commit_command(command);
    test_assert_consistent(campaign);
}

static void assert_report_contains(BnCampaign *campaign, BnId id, const char *expected_text)
{
    g_autoptr(BnCampaign) view = bn_fog_create_view(campaign, &(BnViewer){0}, nullptr, nullptr);
    g_autofree char *report =
        bn_battle_load_report(view, bn_view_get_id(view, BN_STORED_BATTLE, id), nullptr);
    g_autofree char *single =
        bn_fog_load_battle_report(campaign, 0, bn_format_plain(id).text, nullptr);
    g_assert_cmpstr(single, ==, report);
    g_autofree char *text = bn_report_render(report, BN_REPORT_TEXT, nullptr);
    test_assert_contains(text, expected_text);
    test_assert_schema_valid(report, "battle-report.xsd");
    g_assert_true(bn_report_verify(report, -1, "report", nullptr));

    g_auto(GStrv) reports = bn_battle_load_all_reports(bn_campaign_get_store(view));
    g_assert_true(g_strv_contains((const char *const *)reports, report));
}

static void test_sibling_draft_gets_new_dice(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnDraft) waiting =
        create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, BN_SYSTEM_FLANKS);
    g_assert_true(bn_draft_roll_dice(waiting, campaign, nullptr));
    BnId waiting_id = save_draft(campaign, waiting);
    fight_battle(campaign, (BnEncounter){FYRD, HOST, 0}, true);

    g_autoptr(BnDraft) renewed = bn_draft_load(campaign, waiting_id, nullptr);
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(renewed->battle);
    g_assert_true(g_str_has_suffix(waiting->event, "/1") && g_str_has_suffix(renewed->event, "/2"));
    g_assert_cmpuint(count_rolls(campaign, waiting_id), ==, 0);
    for (guint i = 0; i < dice->len; i++)
        g_assert_cmpint(((const BnDie *)dice->pdata[i])->value, ==, 0);
}

static void test_reports_include_corrections(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnId first = fight_battle(campaign, (BnEncounter){FYRD, HOST, 0}, true);
    g_autoptr(BnDraft) second_draft = create_amendment(campaign, first);
    BnId second = apply_draft(campaign, second_draft);
    assert_report_contains(campaign, first, "has been amended, and no longer counts");
    assert_report_contains(campaign, second, "an earlier one: A leader was forgotten");
    void_battle(campaign, second);
    assert_report_contains(campaign, second, "voided, and no longer counts: A mistake");
}

static void test_void_restores_relations(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    void_battle(campaign, fight_battle(campaign, (BnEncounter){FYRD, HOST, 0}, true));
    g_assert_cmpint(bn_get_stance(store, WESSEX, DANES), ==, BN_STANCE_NEUTRAL);

    g_autoptr(BnDraft) treachery =
        create_draft(campaign, (BnEncounter){FYRD, MERCIANS, 0}, BN_SYSTEM_FLANKS);
    g_assert_true(bn_draft_roll_dice(treachery, campaign, nullptr));
    BnCommand *command = test_begin_command(campaign);
    command->override_note = "Treachery";
    BnId id = bn_draft_apply(command, treachery, nullptr);
    test_commit_command(command);
    g_assert_true(bn_are_realms_at_war(store, WESSEX, MERCIA));
    void_battle(campaign, id);
    g_assert_cmpint(bn_get_stance(store, WESSEX, MERCIA), ==, BN_STANCE_ALLY);

    id = fight_battle(campaign, (BnEncounter){HOST, FYRD, 0}, true);
    start_siege(campaign, HOST, EXETER);
    assert_void_warns(campaign, id, "stay at war");
    g_assert_true(bn_are_realms_at_war(store, WESSEX, DANES));
}

static void test_amend_updates_allied_wars(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) with_allies =
        create_amendment(campaign, fight_battle(campaign, (BnEncounter){FYRD, HOST, 0}, true));
    g_assert_true(bn_draft_add_army(with_allies, campaign, BN_ATTACKER, MERCIANS, nullptr));
    g_autoptr(BnDraft) without_allies =
        create_amendment(campaign, apply_draft(campaign, with_allies));
    g_assert_true(bn_are_realms_at_war(store, MERCIA, DANES));

    bn_draft_remove_army(without_allies, campaign, MERCIANS);
    BnId id = apply_draft(campaign, without_allies);
    g_assert_false(bn_are_realms_at_war(store, MERCIA, DANES));
    g_assert_true(bn_are_realms_at_war(store, WESSEX, DANES));
    void_battle(campaign, id);
    g_assert_false(bn_are_realms_at_war(store, WESSEX, DANES));
}

/* Breaks a siege in its second month, voids or amends the battle ten days later, and asserts that
 * the siege resumes. */
static void check_corrected_siege_resumes(BnEncounter encounter, bool attacker_wins, bool voids)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    start_siege(campaign, HOST, EXETER);
    advance_days(campaign, 45);
    BnSiege original = *bn_siege_find_by_settlement(store, EXETER);
    BnId id = fight_battle(campaign, encounter, attacker_wins);
    g_assert_null(bn_siege_find_by_settlement(store, EXETER));
    advance_days(campaign, 10);

    g_autoptr(BnDraft) unchanged = create_amendment(campaign, id);
    id = apply_draft(campaign, unchanged);
    g_assert_null(bn_siege_find_by_settlement(store, EXETER));
    if (voids) {
        void_battle(campaign, id);
    } else {
        g_autoptr(BnDraft) reversed = create_amendment(campaign, id);
        set_section_dice(reversed, 1, 20);
        apply_draft(campaign, reversed);
    }
    const BnSiege *siege = bn_siege_find_by_besieger(store, HOST);
    g_assert_nonnull(siege);
    g_assert_cmpint(siege->id, ==, original.id);
    g_assert_cmpint(siege->status, ==, BN_SIEGE_ONGOING);
    g_assert_cmpint(siege->months, ==, 1);
    g_assert_cmpint(siege->start_day, ==, original.start_day + 10);
}

static void test_correction_resumes_broken_siege(void)
{
    check_corrected_siege_resumes((BnEncounter){FYRD, HOST, 0}, true, true);
    check_corrected_siege_resumes((BnEncounter){FYRD, HOST, 0}, true, false);
    check_corrected_siege_resumes((BnEncounter){0, 0, EXETER}, true, true);
    check_corrected_siege_resumes((BnEncounter){HOST, 0, EXETER}, false, true);
    check_corrected_siege_resumes((BnEncounter){HOST, FYRD, 0}, false, true);
}

static void test_siege_stays_broken(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    start_siege(campaign, HOST, EXETER);
    BnId id = fight_battle(campaign, (BnEncounter){FYRD, HOST, 0}, true);
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_army_place(command, HOST, WILTSHIRE, nullptr));
    test_commit_command(command);
    assert_void_warns(campaign, id, "stays broken");
    g_assert_null(bn_siege_find_by_settlement(bn_campaign_get_store(campaign), EXETER));
}

static void sack_exeter(BnCampaign *campaign)
{
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(
        bn_settlement_capture(command, &(BnCapture){EXETER, .sack = true, .loot_die = 7}, nullptr));
    test_commit_command(command);
}

/* Garrisons the Mercians in Exeter with their loot, some already wounded men, and a wounded
 * character who does not fight. */
static void garrison_mercians(BnCampaign *campaign)
{
    BnCommand *command = test_begin_command(campaign);
    BnArmy garrisoned = *bn_army_get(command->store, MERCIANS);
    garrisoned.county = DEVON;
    garrisoned.settlement = EXETER;
    bn_army_put(command->store, &garrisoned);
    BN_FOREACH (BnContingent, troops,
                bn_store_list_linked(command->store, BN_CONTINGENT, "army", MERCIANS))
        bn_contingent_apply_casualties(command, troops->id, &(BnCasualties){.wounded = 30},
                                       "Fever");
    test_add_record(command, BN_CHARACTER, "name", "Ceolwulf", "realm", "Mercia", "army",
                    "Mercians", "status", "wounded", nullptr);
    test_commit_command(command);
}

static void test_void_sack(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    garrison_mercians(campaign);
    g_autofree char *initial_state = format_holdings(store);
    BnId id = fight_battle(campaign, (BnEncounter){HOST, 0, EXETER}, true);
    sack_exeter(campaign);
    g_assert_cmpint(bn_county_get(store, DEVON)->occupier, ==, DANES);
    g_assert_null(bn_army_get(store, MERCIANS));

    void_battle(campaign, id);
    g_autofree char *voided = format_holdings(store);
    g_assert_cmpstr(voided, ==, initial_state);
    const BnSettlement *exeter = bn_settlement_get(store, EXETER);
    g_assert_cmpint(exeter->realm, ==, WESSEX);
    g_assert_cmpint(exeter->garrison, ==, 500);
    g_assert_false(exeter->ruined);
    g_assert_cmpint(bn_county_get(store, DEVON)->occupier, ==, 0);
    g_assert_cmpint(bn_army_get(store, MERCIANS)->settlement, ==, EXETER);
    g_assert_cmpint(bn_army_count_wounded(store, MERCIANS), ==, 30);
    g_assert_cmpint(bn_army_get(store, HOST)->county, ==, WILTSHIRE);
    g_assert_cmpint(bn_store_count_records(store, BN_SIEGE), ==, 0);
    g_assert_false(bn_are_realms_at_war(store, DANES, WESSEX));
    g_assert_false(bn_are_realms_at_war(store, DANES, MERCIA));
}

static void test_amend_sack(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    garrison_mercians(campaign);
    start_siege(campaign, HOST, EXETER);
    fight_battle(campaign, (BnEncounter){HOST, 0, EXETER}, false);
    g_autofree char *expected = format_holdings(store);
    g_assert_true(bn_store_undo(store, nullptr));

    BnId id = fight_battle(campaign, (BnEncounter){HOST, 0, EXETER}, true);
    sack_exeter(campaign);
    g_autoptr(BnDraft) repulse = create_amendment(campaign, id);
    set_section_dice(repulse, 1, 20);
    id = apply_draft(campaign, repulse);
    g_autofree char *amended = format_holdings(store);
    g_assert_cmpstr(amended, ==, expected);
    g_assert_cmpint(bn_settlement_get(store, EXETER)->realm, ==, WESSEX);
    g_assert_null(bn_siege_find_by_settlement(store, EXETER));

    void_battle(campaign, id);
    g_assert_cmpint(bn_siege_find_by_besieger(store, HOST)->status, ==, BN_SIEGE_ONGOING);
}

static void test_amend_keeps_sack(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnId id = fight_battle(campaign, (BnEncounter){HOST, 0, EXETER}, true);
    sack_exeter(campaign);
    for (int lifted = true; lifted >= false; lifted--) {
        g_autoptr(BnDraft) draft = create_amendment(campaign, id);
        bn_battle_get_flanks(draft->battle)->cap_lifted = lifted;
        id = apply_draft(campaign, draft);
        g_assert_cmpint(count_absent_men(store, WESSEX, BN_ABSENCE_CAPTIVE), ==,
                        lifted ? 125 : 313);
        g_assert_cmpint(bn_settlement_get(store, EXETER)->realm, ==, DANES);
    }
}

static void test_void_keeps_owner_after_cession(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnId id = fight_battle(campaign, (BnEncounter){HOST, 0, EXETER}, true);
    sack_exeter(campaign);
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_county_cede(command, DEVON, DANES, nullptr));
    test_commit_command(command);
    assert_void_warns(campaign, id, "Exeter stays with Danes");
    g_assert_cmpint(bn_settlement_get(store, EXETER)->realm, ==, DANES);
    g_assert_true(bn_are_realms_at_war(store, DANES, WESSEX));
}

static void test_void_annihilation(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft =
        create_draft(campaign, (BnEncounter){HOST, FYRD, 0}, BN_SYSTEM_RATINGS);
    bn_side_add_modifier(&draft->battle->sides[BN_ATTACKER], 50, "Dragons", BN_NO_SECTION);
    BnId id = apply_draft(campaign, draft);
    g_assert_null(bn_army_get(store, FYRD));
    g_assert_cmpint(bn_character_get(store, ALFRED)->status, ==, BN_STATUS_FREE);

    void_battle(campaign, id);
    g_assert_cmpint(bn_army_count_men(store, FYRD), ==, 5000);
    g_assert_cmpint(bn_character_get(store, ALFRED)->army, ==, FYRD);
    g_assert_cmpint(bn_realm_compute_levy(campaign, WESSEX).in_field, ==, 100);
}

/* ---- Property tests ---- */

static void randomize_draft(BnDraft *draft, BnCampaign *campaign, GRand *random)
{
    BnBattle *battle = draft->battle;
    if (g_rand_boolean(random))
        (void)bn_draft_add_army(draft, campaign, BN_ATTACKER, MERCIANS, nullptr);
    else
        bn_draft_remove_army(draft, campaign, MERCIANS);
    bn_battle_get_flanks(battle)->cap_lifted = g_rand_boolean(random);
    for (BnStep step = 0; step < BN_N_STEPS; step++)
        battle->steps[step] = g_rand_int_range(random, 0, 3);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        side->can_retreat = g_rand_int_range(random, 0, 4) != 0;
        bn_side_get_flanks(side)->rearguard = g_rand_int_range(random, 0, 700);
        bn_side_deploy_thirds(bn_campaign_get_rules(campaign), side);
        bn_side_add_modifier(side, g_rand_int_range(random, -12, 12), "Luck", BN_NO_SECTION);
        ((BnBattleCharacter *)side->characters->pdata[0])->assassinated =
            g_rand_int(random) % 7 == 0;
    }
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(battle);
    for (guint i = 0; i < dice->len; i++)
        bn_die_set_manual_value(dice->pdata[i], g_rand_int_range(random, 1, BN_D20 + 1));
}

static void assert_undo_restores_digest(BnCampaign *campaign, int steps, const char *digest)
{
    for (int i = 0; i < steps; i++)
        g_assert_true(bn_store_undo(bn_campaign_get_store(campaign), nullptr));
    g_autofree char *actual = test_compute_digest(campaign);
    g_assert_cmpstr(actual, ==, digest);
}

/* Asserts that a battle plus its amendment equals the amendment alone, that voiding restores
 * `initial_state`, and that undo restores `digest`. */
static void check_amend_void_undo(BnCampaign *campaign, GRand *random, const char *digest,
                                  const char *initial_state)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnSystem system = g_rand_boolean(random) ? BN_SYSTEM_FLANKS : BN_SYSTEM_RATINGS;
    g_autoptr(BnDraft) first = create_draft(campaign, (BnEncounter){FYRD, HOST, 0}, system);
    g_autoptr(BnDraft) direct = bn_draft_copy(first);
    g_assert_true(bn_draft_add_army(first, campaign, BN_ATTACKER, MERCIANS, nullptr));
    g_assert_true(bn_draft_add_army(direct, campaign, BN_ATTACKER, MERCIANS, nullptr));
    randomize_draft(first, campaign, random);
    randomize_draft(direct, campaign, random);
    apply_draft(campaign, direct);
    g_autofree char *expected = format_holdings(store);
    assert_undo_restores_digest(campaign, 1, digest);

    direct->amends = apply_draft(campaign, first);
    direct->note = g_strdup("Fought again");
    BnId amended = apply_draft(campaign, direct);
    g_autofree char *corrected = format_holdings(store);
    g_assert_cmpstr(corrected, ==, expected);

    void_battle(campaign, amended);
    g_autofree char *voided = format_holdings(store);
    g_assert_cmpstr(voided, ==, initial_state);
    g_assert_cmpint(bn_army_count_men(store, FYRD), ==, 5000);
    g_assert_cmpint(bn_army_get(store, FYRD)->county, ==, SOMERSET);
    g_assert_false(bn_army_get(store, HOST)->scattered);
    g_assert_cmpint(bn_character_get(store, GUTHRUM)->army, ==, HOST);
    assert_undo_restores_digest(campaign, 3, digest);
}

static void test_amend_void_undo_properties(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(878);
    g_autofree char *digest = test_compute_digest(campaign);
    g_autofree char *initial_state = format_holdings(bn_campaign_get_store(campaign));
    for (int iteration = 0; iteration < 80; iteration++)
        check_amend_void_undo(campaign, random, digest, initial_state);
}

/* Returns the holdings, the state of Exeter and the location of each army as text. */
static char *format_positions(BnStore *store)
{
    const BnSettlement *exeter = bn_settlement_get(store, EXETER);
    const BnSiege *siege = bn_siege_find_by_besieger(store, HOST);
    g_autofree char *holdings_text = format_holdings(store);
    GString *text = g_string_new(holdings_text);
    g_string_append_printf(text, "Exeter %d %d %d, siege %d; ", (int)exeter->realm,
                           (int)exeter->garrison, exeter->ruined, siege ? (int)siege->status : -1);
    for (BnId id = FYRD; id <= MERCIANS; id++) {
        const BnArmy *army = bn_army_get(store, id);
        g_assert_nonnull(army);
        g_string_append_printf(text, "%s %d %d; ", army->name, (int)army->county,
                               (int)army->settlement);
    }
    return g_string_free(text, false);
}

/* Voiding restores the initial state after any sequence of siege battle outcomes, sacks and
 * amendments. */
static void test_siege_properties(void)
{
    static const BnEncounter encounters[] = {
        {HOST, 0, EXETER}, {HOST, 0, EXETER}, {0, 0, EXETER}, {FYRD, HOST, 0}};
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(GRand) random = g_rand_new_with_seed(893);
    garrison_mercians(campaign);
    start_siege(campaign, HOST, EXETER);
    g_autofree char *digest = test_compute_digest(campaign);
    g_autofree char *initial_state = format_positions(store);

    for (int iteration = 0; iteration < 70; iteration++) {
        BnId id = 0;
        int steps = 1;
        for (int remaining = g_rand_int_range(random, 1, 4); remaining > 0; remaining--, steps++) {
            g_autoptr(BnDraft) draft =
                id ? create_amendment(campaign, id)
                   : create_draft(campaign, encounters[iteration % 4], BN_SYSTEM_FLANKS);
            bn_battle_get_flanks(draft->battle)->cap_lifted = g_rand_boolean(random);
            draft->battle->sides[BN_DEFENDER].can_retreat = g_rand_boolean(random);
            set_section_dice(draft, g_rand_int_range(random, 1, 21),
                             g_rand_int_range(random, 1, 21));
            id = apply_draft(campaign, draft);
            const BnSiege *siege = bn_siege_find_by_settlement(store, EXETER);
            if (siege && siege->status == BN_SIEGE_FALLEN && g_rand_boolean(random)) {
                sack_exeter(campaign);
                steps++;
            }
        }
        void_battle(campaign, id);
        g_autofree char *voided = format_positions(store);
        g_assert_cmpstr(voided, ==, initial_state);
        assert_undo_restores_digest(campaign, steps, digest);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/battle/filled-in", test_draft_is_populated_from_armies);
    g_test_add_func("/battle/rout", test_apply_decisive_victory);
    g_test_add_func("/battle/chosen-retreat", test_explicit_retreat_destination);
    g_test_add_func("/battle/friend", test_invalid_opponents_are_rejected);
    g_test_add_func("/battle/dice-stay", test_dice_are_stable_after_undo);
    g_test_add_func("/battle/roll-log", test_roll_log_records_origins);
    g_test_add_func("/battle/draft-logs-rolls", test_draft_logs_rolls);
    g_test_add_func("/battle/unused-rolls-stay-secret", test_unused_rolls_are_hidden_from_players);
    g_test_add_func("/battle/chronicle", test_battle_chronicle_entries);
    g_test_add_func("/battle/rally", test_rally_adds_allies_in_county);
    g_test_add_func("/battle/reserve-stays", test_reserve_leader_stays_unassigned);
    g_test_add_func("/battle/scouted-range-has-the-garrison", test_scouted_range_includes_garrison);
    g_test_add_func("/battle/stale-draft", test_stale_draft_requires_update);
    g_test_add_func("/battle/army-gone", test_draft_with_deleted_army_fails);
    g_test_add_func("/battle/defenders-move", test_draft_detects_moved_defenders);
    g_test_add_func("/battle/assault", test_assault_captures_settlement);
    g_test_add_func("/battle/sieges", test_siege_battle_outcomes);
    g_test_add_func("/battle/amend-later", test_amend_after_time_advance);
    g_test_add_func("/battle/amend-after-merge", test_amend_after_merge);
    g_test_add_func("/battle/besieger-driven-back", test_defeated_besieger_ends_siege);
    g_test_add_func("/battle/empty-walls", test_assault_on_undefended_settlement);
    g_test_add_func("/battle/void-assault", test_void_assault);
    g_test_add_func("/battle/reports-tell-of-corrections", test_reports_include_corrections);
    g_test_add_func("/battle/void-war", test_void_restores_relations);
    g_test_add_func("/battle/amend-allies-war", test_amend_updates_allied_wars);
    g_test_add_func("/battle/siege-resumes", test_correction_resumes_broken_siege);
    g_test_add_func("/battle/siege-stays-broken", test_siege_stays_broken);
    g_test_add_func("/battle/void-sack", test_void_sack);
    g_test_add_func("/battle/amend-sack", test_amend_sack);
    g_test_add_func("/battle/amend-keeps-sack", test_amend_keeps_sack);
    g_test_add_func("/battle/place-stays-taken", test_void_keeps_owner_after_cession);
    g_test_add_func("/battle/void-annihilation", test_void_annihilation);
    g_test_add_func("/battle/properties", test_amend_void_undo_properties);
    g_test_add_func("/battle/siege-properties", test_siege_properties);
    g_test_add_func("/battle/sibling-draft", test_sibling_draft_gets_new_dice);
    return g_test_run();
}
