/* Tests amending and voiding battles after later commands, retreats, army removal and loot shares.
 */
#include "campaign/battle/apply.h"
#include "campaign/battle/effects.h"
#include "campaign/battle/loot-shares.h"
#include "campaign/battle/persistence.h"
#include "campaign/battle/refuge.h"
#include "campaign/core/accounting.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/integrity/integrity-check.h"
#include "campaign/time/clock-commands.h"
#include "campaign/war/armies.h"
#include "campaign/war/capture.h"
#include "campaign/war/march.h"
#include "campaign/war/money.h"
#include "campaign/war/recovery.h"
#include "campaign/war/siege.h"
#include "rules/systems/flanks/data.h"
#include "store/query.h"
#include "support/war.h"

enum {
    WESSEX = 1,
    DANES,
    MERCIA
};

/* The log messages and warnings of the latest correction, one per line. */
static char *preview;

static void save_preview(BnCommand *command)
{
    GString *text = g_string_new(nullptr);
    BN_FOREACH (char, line, g_ptr_array_ref(command->log_messages))
        g_string_append_printf(text, "%s\n", line);
    BN_FOREACH (char, line, g_ptr_array_ref(command->warnings))
        g_string_append_printf(text, "! %s\n", line);
    g_free(preview);
    preview = g_string_free(text, false);
}

static void assert_previewed(const char *expected)
{
    if (!strstr(preview, expected))
        g_assert_cmpstr(preview, ==, expected);
}

/* Sets the section dice to `attacker_die` and `defender_die`. The other dice make the winner seize
 * all baggage, the pursuit catch nobody and the characters stay free. */
static void set_manual_dice(BnDraft *draft, int attacker_die, int defender_die)
{
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(draft->battle);
    for (guint i = 0; i < dice->len; i++)
        bn_die_set_manual_value(dice->pdata[i], 20);
    bn_die_set_manual_value(&draft->battle->baggage_die, 1);
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++) {
        bn_die_set_manual_value(
            &bn_side_get_flanks(&draft->battle->sides[BN_ATTACKER])->section_dice[section_index],
            attacker_die);
        bn_die_set_manual_value(
            &bn_side_get_flanks(&draft->battle->sides[BN_DEFENDER])->section_dice[section_index],
            defender_die);
    }
}

static BnDraft *create_draft(BnEncounter encounter, int attacker_die, int defender_die)
{
    BnDraft *draft = bn_draft_new(test_war, &encounter, BN_SYSTEM_FLANKS, nullptr);
    g_assert_nonnull(draft);
    bn_draft_add_local_allies(draft, test_war);
    set_manual_dice(draft, attacker_die, defender_die);
    return draft;
}

static BnId apply_draft(const BnDraft *draft)
{
    BnId id = 0;
    ASSERT_COMMAND_SUCCEEDS(
        (id = bn_draft_apply(command, draft, error), save_preview(command), id));
    return id;
}

static BnId fight_battle(BnEncounter encounter, int attacker_die, int defender_die)
{
    g_autoptr(BnDraft) draft = create_draft(encounter, attacker_die, defender_die);
    return apply_draft(draft);
}

static BnId amend_battle(BnId battle, int attacker_die, int defender_die)
{
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(test_war, battle, nullptr);
    draft->note = g_strdup("The dice were misread");
    set_manual_dice(draft, attacker_die, defender_die);
    return apply_draft(draft);
}

static void void_battle(BnId battle)
{
    ASSERT_COMMAND_SUCCEEDS(bn_battle_void(command, battle, "A mistake", error) &&
                            (save_preview(command), true));
}

static gint64 get_treasury(BnId realm)
{
    return bn_realm_get(STORE, realm)->treasury / BN_MONEY_SCALE;
}

static gint64 count_absent(BnId realm, BnAbsenceState state)
{
    gint64 men = 0;
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(STORE, BN_ABSENCE, "realm", realm))
        men += absence->state == state ? absence->men : 0;
    return men;
}

typedef struct {
    BnId fyrd, mercians, host;
} Armies;

/* Places Wessex (3,000 men), its ally Mercia (1,000) and 3,000 Danes with 24,000 loot in Somerset.
 */
static Armies set_up_field_battle(void)
{
    test_war_reset_campaign();
    test_war_set_stance("Wessex", "Mercia", BN_STANCE_ALLY);
    Armies armies = {test_war_add_army("Fyrd", "Wessex", "Somerset", 3000),
                     test_war_add_army("Mercians", "Mercia", "Somerset", 1000),
                     test_war_add_army("Host", "Danes", "Somerset", 3000)};
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, armies.host, "baggage", "24000", error));
    return armies;
}

static BnId fight_field_battle(Armies armies, int attacker_die, int defender_die)
{
    return fight_battle((BnEncounter){armies.fyrd, armies.host, 0}, attacker_die, defender_die);
}

/* ---- Loot ---- */

static void pay_suggested_shares(BnId army)
{
    g_autoptr(GArray) shares = bn_loot_suggest_shares(test_war, army);
    ASSERT_COMMAND_SUCCEEDS(bn_loot_distribute(command, army, shares, error));
}

static void test_shares_include_allies(void)
{
    Armies armies = set_up_field_battle();
    fight_field_battle(armies, 20, 1);
    pay_suggested_shares(armies.fyrd);
    g_assert_cmpint(get_treasury(WESSEX), ==, 100000 + 18000);
    g_assert_cmpint(get_treasury(MERCIA), ==, 6000);

    /* The ally has no share of later loot. */
    test_war_advance_days(1);
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, armies.fyrd, "baggage", "500", error));
    pay_suggested_shares(armies.fyrd);
    g_assert_cmpint(get_treasury(MERCIA), ==, 6000);
}

static void test_shares_include_besiegers(void)
{
    test_war_reset_campaign();
    test_war_set_stance("Danes", "Mercia", BN_STANCE_ALLY);
    BnId besiegers[] = {test_war_add_army("Host", "Danes", "Devon", 3000),
                        test_war_add_army("Mercians", "Mercia", "Devon", 1000)};
    BnId exeter = SETTLEMENT("Exeter")->id;
    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, exeter, besiegers, 2, 0, error));
    ASSERT_COMMAND_SUCCEEDS(bn_siege_surrender(command, exeter, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_settlement_capture(command, &(BnCapture){exeter, .loot_die = 4}, error));
    pay_suggested_shares(besiegers[0]);
    g_assert_cmpint(get_treasury(DANES), ==, 15000);
    g_assert_cmpint(get_treasury(MERCIA), ==, 5000);
}

static void test_each_share_is_reversed(void)
{
    Armies armies = set_up_field_battle();
    BnId jorvik = 0;
    ASSERT_COMMAND_SUCCEEDS(jorvik = test_add_record(command, BN_REALM, "name", "Jorvik", nullptr));
    BnId battle = fight_field_battle(armies, 20, 1);
    g_autoptr(GArray) shares = g_array_new(false, false, sizeof(BnLootShare));
    g_array_append_vals(shares,
                        (BnLootShare[]){{WESSEX, BN_MONEY(12000)},
                                        {MERCIA, BN_MONEY(8000)},
                                        {jorvik, BN_MONEY(4000)}},
                        3);
    ASSERT_COMMAND_SUCCEEDS(bn_loot_distribute(command, armies.fyrd, shares, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, armies.fyrd, "baggage", "30000", error));

    amend_battle(battle, 1, 20);
    g_assert_cmpint(get_treasury(WESSEX), ==, 100000);
    g_assert_cmpint(get_treasury(MERCIA), ==, 0);
    g_assert_cmpint(get_treasury(jorvik), ==, 0);
    g_assert_cmpint(ARMY("Fyrd")->baggage, ==, BN_MONEY(30000));
    g_assert_cmpint(ARMY("Host")->baggage, ==, BN_MONEY(24000));
    assert_previewed("The treasury of Wessex loses 12,000 shillings.");
    assert_previewed("The treasury of Mercia loses 8,000 shillings.");
    assert_previewed("The treasury of Jorvik loses 4,000 shillings.");
    assert_previewed("The baggage train of Host gains 24,000 shillings.");
}

static BnId amend_baggage_die(BnId battle, int die)
{
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(test_war, battle, nullptr);
    draft->note = g_strdup("The die was misread");
    bn_die_set_manual_value(&draft->battle->baggage_die, die);
    return apply_draft(draft);
}

/* The baggage die seizes all (1), half (5) or none (20) of the loot. */
static void test_shares_are_repaid_once(void)
{
    const int sequences[][3] = {{5, 5, 5}, {20, 1, 1}, {5, 1, 5}, {20, 5, 20}};

    for (gsize i = 0; i < G_N_ELEMENTS(sequences); i++) {
        Armies armies = set_up_field_battle();
        BnId battle = fight_field_battle(armies, 20, 1);
        g_autoptr(GArray) shares = g_array_new(false, false, sizeof(BnLootShare));
        g_array_append_vals(
            shares, (BnLootShare[]){{WESSEX, BN_MONEY(15999)}, {MERCIA, BN_MONEY(8001)}}, 2);
        ASSERT_COMMAND_SUCCEEDS(bn_loot_distribute(command, armies.fyrd, shares, error));
        for (gsize n = 0; n < G_N_ELEMENTS(sequences[i]); n++)
            battle = amend_baggage_die(battle, sequences[i][n]);
        void_battle(battle);
        g_assert_cmpint(get_treasury(WESSEX), ==, 100000);
        g_assert_cmpint(get_treasury(MERCIA), ==, 0);
        g_assert_cmpint(ARMY("Fyrd")->baggage, ==, 0);
        g_assert_cmpint(ARMY("Host")->baggage, ==, BN_MONEY(24000));
    }
}

static void test_loot_is_traced_through_merge(void)
{
    Armies armies = set_up_field_battle();
    BnId battle = fight_field_battle(armies, 20, 10);
    ASSERT_COMMAND_SUCCEEDS(bn_army_merge(command, armies.mercians, armies.fyrd, error));
    pay_suggested_shares(armies.mercians);
    void_battle(battle);
    g_assert_cmpint(get_treasury(WESSEX), ==, 100000);
    g_assert_cmpint(get_treasury(MERCIA), ==, 0);
    g_assert_cmpint(bn_army_count_men(STORE, armies.mercians), ==, 4000);
    g_assert_null(bn_army_get(STORE, armies.fyrd));
}

/* ---- Casualties ---- */

static void test_recovery_time_starts_at_original_roll(void)
{
    Armies armies = set_up_field_battle();
    gint64 date = bn_campaign_get_current_day(test_war);
    BnId battle = fight_field_battle(armies, 20, 2);
    gint64 wounded = count_absent(WESSEX, BN_ABSENCE_WOUNDED);
    test_war_advance_days(3);
    battle = amend_battle(battle, 20, 8);
    g_assert_cmpint(count_absent(WESSEX, BN_ABSENCE_WOUNDED), >, wounded);
    BN_FOREACH (BnAbsence, absence, bn_store_list_all(STORE, BN_ABSENCE))
        g_assert_cmpint(absence->due_day, ==, date + 7);

    test_war_advance_days(13);
    amend_battle(battle, 20, 16);
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_WOUNDED), ==, 0);
    assert_previewed("already recovered");
}

static constexpr gint64 SECONDS_PER_DAY = 86400;

/* Amends `battle` to add wounded, `day_count` real days after TEST_NOW. */
static BnId amend_after_real_days(BnId battle, int day_count, int defender_die)
{
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(test_war, battle, nullptr);
    draft->note = g_strdup("The dice were misread");
    set_manual_dice(draft, 20, defender_die);
    ASSERT_COMMAND_SUCCEEDS((command->now += day_count * SECONDS_PER_DAY,
                             battle = bn_draft_apply(command, draft, error)));
    return battle;
}

static void assert_wounded_due_time(gint64 expected)
{
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_WOUNDED), >, 0);
    BN_FOREACH (BnAbsence, absence, bn_store_list_all(STORE, BN_ABSENCE))
        g_assert_cmpint(absence->due_time, ==, expected);
}

static void test_recovery_uses_forum_clock(void)
{
    Armies armies = set_up_field_battle();
    ASSERT_COMMAND_SUCCEEDS((bn_time_set_clock(command, BN_CLOCK_FORUM), true));
    BnId battle = amend_after_real_days(fight_field_battle(armies, 20, 2), 3, 5);
    assert_wounded_due_time(TEST_NOW + 7 * SECONDS_PER_DAY);

    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 4 * SECONDS_PER_DAY, bn_time_set_paused(command, true, error)));
    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 6 * SECONDS_PER_DAY, bn_time_set_paused(command, false, error)));
    amend_after_real_days(battle, 8, 9);
    assert_wounded_due_time(TEST_NOW + 9 * SECONDS_PER_DAY);
}

static void test_recovery_retains_table_clock(void)
{
    BnId battle = fight_field_battle(set_up_field_battle(), 20, 2);
    ASSERT_COMMAND_SUCCEEDS((bn_time_set_clock(command, BN_CLOCK_FORUM), true));
    amend_after_real_days(battle, 3, 8);
    assert_wounded_due_time(0);
}

/* Clears the roll time of `battle`, which format 1 did not store. */
static void remove_roll_time(BnId battle)
{
    g_autoptr(BnDraft) past = bn_draft_load(test_war, battle, nullptr);
    g_autoptr(BnBattleEffects) effects = bn_battle_effects_read(past->battle);
    effects->roll_time = 0;
    bn_battle_effects_write(effects, past->battle);
    ASSERT_COMMAND_SUCCEEDS((bn_battle_save_metadata(STORE, battle, past), true));
}

static void test_format_1_amendment_adds_no_overdue_wounded(void)
{
    Armies armies = set_up_field_battle();
    ASSERT_COMMAND_SUCCEEDS((bn_time_set_clock(command, BN_CLOCK_FORUM), true));
    BnId battle = fight_field_battle(armies, 20, 2);
    remove_roll_time(battle);
    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 8 * SECONDS_PER_DAY, bn_recover_due_records(command), true));
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_WOUNDED), ==, 0);

    amend_after_real_days(battle, 8, 8);
    g_assert_cmpint(test_war_count_absent_men(BN_ABSENCE_WOUNDED), ==, 0);
}

static void test_restored_garrison_is_captive(void)
{
    test_war_reset_campaign();
    BnId exeter = SETTLEMENT("Exeter")->id;
    test_war_start_siege("Exeter", 3000, 0);
    BnId sally = fight_battle((BnEncounter){0, 0, exeter}, 1, 20);
    ASSERT_COMMAND_SUCCEEDS(bn_siege_surrender(command, exeter, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_settlement_capture(command, &(BnCapture){exeter, .loot_die = 1}, error));
    g_assert_cmpint(count_absent(WESSEX, BN_ABSENCE_CAPTIVE), <, 500);

    void_battle(sally);
    g_assert_cmpint(count_absent(WESSEX, BN_ABSENCE_CAPTIVE), ==, 500);
    assert_previewed("are captives of Danes");
}

static void test_men_of_disbanded_army_are_dismissed(void)
{
    Armies armies = set_up_field_battle();
    BnId battle = fight_field_battle(armies, 20, 10);
    ASSERT_COMMAND_SUCCEEDS(bn_army_disband(command, armies.mercians, error));
    void_battle(battle);
    g_assert_null(bn_army_get(STORE, armies.mercians));
    g_assert_cmpint(count_absent(MERCIA, BN_ABSENCE_WOUNDED), ==, 0);
    assert_previewed("men of Mercia go home");
}

static void test_assault_captures_wounded_defenders(void)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Devon", 3000);
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_SETTLEMENT, SETTLEMENT("Exeter")->id,
                                                 "garrison", "400", error));
    fight_battle((BnEncounter){host, 0, SETTLEMENT("Exeter")->id}, 20, 1);
    /* All 400 are casualties, and (20 - 5) x 5% of them are only wounded. */
    g_assert_cmpint(count_absent(WESSEX, BN_ABSENCE_CAPTIVE), ==, 300);
}

static void test_check_finds_missing_men(void)
{
    BnId battle = fight_field_battle(set_up_field_battle(), 20, 10);
    void_battle(battle);
    BnCommand *corrupting_command = test_begin_command(test_war);
    corrupting_command->battle = battle;
    bn_accounting_write_muster_line(
        corrupting_command, &(BnMusterLine){.realm = WESSEX, .dead = -190, .reason = "Lost"});
    test_commit_command(corrupting_command);

    g_autoptr(GPtrArray) error_messages = bn_check_records(test_war);
    g_assert_cmpuint(error_messages->len, ==, 1);
    g_assert_nonnull(strstr(error_messages->pdata[0], "190 men are in no army"));

    /* For a format 1 battle, the same lines cause only a warning. */
    remove_roll_time(battle);
    g_autoptr(GPtrArray) warnings = bn_check_list_warnings(test_war);
    g_assert_cmpuint(warnings->len, ==, 1);
    g_assert_cmpstr(warnings->pdata[0], ==, error_messages->pdata[0]);
    void_battle(battle);
    assert_previewed("190 restored men of Wessex go home");
}

/* ---- Moves ---- */

static void order_march(BnId army, const char *county)
{
    BnId stop = COUNTY(county)->id;
    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, &(BnMarchOrder){army, &stop, .n_stops = 1}, error));
}

static void test_cancelled_march_is_restored(void)
{
    Armies armies = set_up_field_battle();
    order_march(armies.fyrd, "Berkshire");
    gint64 days = bn_army_find_march(STORE, armies.fyrd)->days;
    BnId battle = fight_field_battle(armies, 1, 20);
    assert_previewed("The march of Fyrd to Berkshire is cancelled.");
    test_war_advance_days(5);

    void_battle(battle);
    assert_previewed("The march of Fyrd to Berkshire is restored.");
    const BnMarch *march = bn_army_find_march(STORE, armies.fyrd);
    g_assert_cmpint(ARMY("Fyrd")->county, ==, COUNTY("Somerset")->id);
    g_assert_cmpint(march->destination, ==, COUNTY("Berkshire")->id);
    g_assert_cmpint(march->start_day + march->days, ==,
                    bn_campaign_get_current_day(test_war) + days);
}

static void test_retreat_is_a_march(void)
{
    Armies armies = set_up_field_battle();
    BnId battle = fight_field_battle(armies, 20, 1);
    g_autoptr(BnDraft) past = bn_draft_load(test_war, battle, nullptr);
    g_autofree char *refuge = bn_battle_format_refuge(STORE, past, BN_DEFENDER);
    g_assert_cmpstr(refuge, ==, "Maldon, in Essex");
    assert_previewed("Host retreats to Maldon");
    g_assert_true(ARMY("Host")->scattered);
    g_assert_cmpint(ARMY("Host")->county, ==, COUNTY("Wiltshire")->id);
    test_war_advance_days(3);
    g_assert_cmpint(ARMY("Host")->county, ==, COUNTY("Berkshire")->id);

    battle = amend_battle(battle, 20, 2);
    test_war_advance_days(1);
    g_assert_cmpint(ARMY("Host")->county, ==, COUNTY("Essex")->id);
    void_battle(battle);
    g_assert_cmpint(ARMY("Host")->county, ==, COUNTY("Somerset")->id);
}

static void test_leaving_refuge_is_previewed(void)
{
    BnId battle = fight_field_battle(set_up_field_battle(), 1, 20);
    g_assert_cmpint(ARMY("Fyrd")->settlement, ==, SETTLEMENT("Frome")->id);
    void_battle(battle);
    g_assert_cmpint(ARMY("Fyrd")->settlement, ==, 0);
    assert_previewed("Fyrd is no longer inside Frome.");
}

/* The battle declares war, so the liege's army cannot retreat to the vassal's castle. */
static void test_refuge_excludes_victor_settlements(void)
{
    test_war_reset_campaign();
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_VASSAL);
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_SETTLEMENT, "name", "Wallingford", "county",
                                            "Berkshire", "type", "minor-settlement", nullptr));
    BnId king = test_war_add_army("Fyrd", "Wessex", "Berkshire", 3000);
    BnId vassal = test_war_add_army("Mercians", "Mercia", "Berkshire", 3000);
    g_autoptr(BnDraft) draft = create_draft((BnEncounter){vassal, king, 0}, 20, 1);
    BnId battle = 0;
    ASSERT_OVERRIDE_SUCCEEDS(battle = bn_draft_apply(command, draft, error));

    g_autoptr(BnDraft) past = bn_draft_load(test_war, battle, nullptr);
    g_autofree char *refuge = bn_battle_format_refuge(STORE, past, BN_DEFENDER);
    g_assert_cmpstr(refuge, ==, "Wilton, in Wiltshire");
    g_assert_cmpint(ARMY("Fyrd")->county, ==, COUNTY("Wiltshire")->id);
    void_battle(battle);
    g_assert_cmpint(bn_get_stance(STORE, MERCIA, WESSEX), ==, BN_STANCE_VASSAL);
}

/* Creates an army of 280 men, with 12 wounded and a leader, that loses all its fit men in an
 * assault. Returns the battle's id. */
static BnId destroy_army(bool can_retreat)
{
    test_war_reset_campaign();
    BnId host = test_war_add_army("Host", "Danes", "Devon", 280);
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Ubba", "realm", "Danes",
                                            "army", "Host", nullptr));
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, host, "gm-notes", "Cursed", error));
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_ARMY, host, "baggage", "70", error));
    ASSERT_COMMAND_SUCCEEDS((
        bn_contingent_apply_casualties(command, 1, &(BnCasualties){.wounded = 12}, "Fever"), true));

    g_autoptr(BnDraft) draft =
        create_draft((BnEncounter){host, 0, SETTLEMENT("Exeter")->id}, 1, 20);
    draft->battle->sides[BN_ATTACKER].waive_wounded = true;
    draft->battle->sides[BN_ATTACKER].can_retreat = can_retreat;
    bn_die_set_manual_value(&draft->battle->baggage_die, 20);
    BnId battle = apply_draft(draft);
    g_assert_null(bn_army_get(STORE, host));
    return battle;
}

static void assert_army_restored(void)
{
    g_assert_cmpint(bn_army_count_men(STORE, ARMY("Host")->id), ==, 268);
    g_assert_cmpint(bn_army_count_wounded(STORE, ARMY("Host")->id), ==, 12);
    g_assert_cmpint(ARMY("Host")->baggage, ==, BN_MONEY(70));
    g_assert_cmpstr(ARMY("Host")->gm_notes, ==, "Cursed");
    g_assert_cmpint(CHARACTER("Ubba")->army, ==, ARMY("Host")->id);
    g_assert_cmpint(CHARACTER("Ubba")->status, ==, BN_STATUS_FREE);
}

static void test_destroyed_army_moves_wounded_to_refuge(void)
{
    BnId battle = destroy_army(true);
    assert_previewed("12 wounded men of Host are carried to Maldon.");
    g_assert_cmpint(CHARACTER("Ubba")->status, ==, BN_STATUS_FREE);
    g_assert_cmpint(get_treasury(DANES), ==, 70);
    void_battle(battle);
    assert_army_restored();
}

static void test_trapped_army_is_captured(void)
{
    BnId battle = destroy_army(false);
    g_assert_cmpint(count_absent(DANES, BN_ABSENCE_CAPTIVE), ==, 12);
    g_assert_cmpint(CHARACTER("Ubba")->captor, ==, WESSEX);
    void_battle(amend_battle(battle, 1, 19));
    assert_army_restored();
}

/* ---- Property tests ---- */

static void append_records(GString *text, const BnKind *kind)
{
    BN_FOREACH (void, record, bn_store_list_all(STORE, kind)) {
        g_string_append_printf(text, "\n%s", kind->name);
        for (const BnField *field = kind->fields; field->name; field++)
            if (bn_field_is_text(field))
                g_string_append_printf(text, " %s", bn_field_get_text(field, record));
            else if (field->type != BN_FIELD_REAL && field->type != BN_FIELD_BYTES)
                g_string_append_printf(text, " %" G_GINT64_FORMAT,
                                       bn_field_get_number(field, record));
    }
}

/* Returns a sorted dump of all fields except the id of each record that a battle can change. */
static char *describe_world(void)
{
    const BnKind *const kinds[] = {BN_REALM, BN_RELATION,   BN_COUNTY,  BN_SETTLEMENT, BN_ARMY,
                                   BN_MARCH, BN_CONTINGENT, BN_ABSENCE, BN_CHARACTER,  BN_SIEGE};
    GString *text = g_string_new(nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        append_records(text, kinds[i]);

    g_autofree char *unsorted = g_string_free(text, false);
    g_auto(GStrv) lines = g_strsplit(unsorted, "\n", -1);
    for (char **line = lines; *line; line++)
        for (char **other = line + 1; *other; other++)
            if (strcmp(*other, *line) < 0) {
                char *swapped = *line;
                *line = *other;
                *other = swapped;
            }
    return g_strjoinv("\n", lines);
}

static gint64 sum_muster(BnId realm, const char *column, const char *reason)
{
    BnQuery query = {
        .kind = BN_MUSTER_LINE,
        .where = {{"realm", .number = realm}, {reason ? "reason" : nullptr, .text = reason}}};
    g_autoptr(GArray) sums = bn_query_sum_by_group(STORE, &query, column, "realm");
    return sums->len ? g_array_index(sums, BnGroupSum, 0).sum : 0;
}

/* Returns the total men of `realm`, including those that have died, deserted or been dismissed. */
static gint64 count_all_men(BnId realm)
{
    gint64 men = count_absent(realm, BN_ABSENCE_WOUNDED) + count_absent(realm, BN_ABSENCE_CAPTIVE);
    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(STORE, BN_CONTINGENT, "realm", realm))
        men += contingent->men;
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(STORE, BN_SETTLEMENT, "realm", realm))
        men += settlement->garrison;
    men += sum_muster(realm, "dead", nullptr) + sum_muster(realm, "deserted", nullptr);
    men -= sum_muster(realm, "fit", "Sent home") + sum_muster(realm, "fit", "Disbanded");
    /* Wounded who recover without an army or garrison are also dismissed. */
    return men - sum_muster(realm, "wounded", "Recovered") - sum_muster(realm, "fit", "Recovered");
}

static gint64 count_all_money(void)
{
    gint64 money = get_treasury(WESSEX) + get_treasury(DANES) + get_treasury(MERCIA);
    BN_FOREACH (BnArmy, army, bn_store_list_all(STORE, BN_ARMY))
        money += army->baggage / BN_MONEY_SCALE;
    return money;
}

static void randomize_draft(BnDraft *draft, GRand *random)
{
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(draft->battle);
    for (guint i = 0; i < dice->len; i++)
        bn_die_set_manual_value(dice->pdata[i], g_rand_int_range(random, 1, BN_D20 + 1));
    bn_battle_get_flanks(draft->battle)->cap_lifted = g_rand_boolean(random);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        draft->battle->sides[role].can_retreat = g_rand_int_range(random, 0, 4) != 0;
}

/* Runs one random command, and commits it only if it succeeds. */
static void run_random_command(GRand *random, Armies armies)
{
    const BnId ids[] = {armies.fyrd, armies.mercians, armies.host};
    BnId army = ids[g_rand_int_range(random, 0, 3)];
    BnId county = g_rand_int_range(random, 1, 7);
    int choice = g_rand_int_range(random, 0, 7);
    if (choice == 0) {
        test_war_advance_days(g_rand_int_range(random, 1, 10));
        return;
    }

    g_autoptr(BnCommand) command = test_begin_command(test_war);
    bool succeeded =
        choice <= 2   ? bn_loot_distribute(command, army, nullptr, nullptr)
        : choice == 3 ? bn_army_merge(command, armies.mercians, armies.fyrd, nullptr)
        : choice == 4 ? bn_army_disband(command, army, nullptr)
        : choice == 5
            ? bn_siege_surrender(command, SETTLEMENT("Exeter")->id, nullptr)
            : bn_march_start(command, &(BnMarchOrder){army, &county, .n_stops = 1}, nullptr);
    if (succeeded)
        test_commit_command(g_steal_pointer(&command));
}

static BnId fight_random_battle(GRand *random, Armies armies)
{
    BnId exeter = SETTLEMENT("Exeter")->id;
    const BnEncounter encounters[] = {{armies.fyrd, armies.host, 0},
                                      {armies.host, 0, exeter},
                                      {0, 0, exeter},
                                      {armies.host, armies.fyrd, 0}};
    g_autoptr(BnDraft) draft = create_draft(encounters[g_rand_int_range(random, 0, 4)], 1, 1);
    if (draft->type != BN_BATTLE_ASSAULT && g_rand_int_range(random, 0, 3) == 0)
        bn_draft_set_system(draft, test_war, BN_SYSTEM_RATINGS);
    randomize_draft(draft, random);
    return apply_draft(draft);
}

static BnId amend_randomly(GRand *random, BnId battle)
{
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(test_war, battle, nullptr);
    draft->note = g_strdup("Fought again");
    randomize_draft(draft, random);
    return apply_draft(draft);
}

/* Sets up a Danish siege of Exeter, and a march of the Fyrd from Somerset with loot and a leader.
 */
static Armies set_up_siege(void)
{
    Armies armies = set_up_field_battle();
    ASSERT_COMMAND_SUCCEEDS(bn_army_place(command, armies.host, COUNTY("Devon")->id, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_siege_start(command, SETTLEMENT("Exeter")->id, &armies.host, 1, 0, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, armies.fyrd, "baggage", "7001", error));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Odda", "realm",
                                            "Wessex", "army", "Fyrd", nullptr));
    order_march(armies.fyrd, "Berkshire");
    return armies;
}

static void undo_until(const char *digest)
{
    for (;;) {
        g_autofree char *current = test_compute_digest(test_war);
        if (g_str_equal(current, digest))
            return;
        g_assert_true(bn_store_undo(STORE, nullptr));
    }
}

static void test_void_restores_world(void)
{
    Armies armies = set_up_siege();
    g_autoptr(GRand) random = g_rand_new_with_seed(878);
    g_autofree char *expected = describe_world();

    for (int round = 0; round < 30; round++) {
        BnId battle = fight_random_battle(random, armies);
        if (g_rand_boolean(random))
            battle = amend_randomly(random, battle);
        void_battle(battle);
        g_autofree char *actual = describe_world();
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void test_men_and_money_are_conserved(void)
{
    Armies armies = set_up_siege();
    g_autoptr(GRand) random = g_rand_new_with_seed(893);
    g_autofree char *digest = test_compute_digest(test_war);
    gint64 money = count_all_money();
    gint64 men[MERCIA + 1];
    for (BnId realm = WESSEX; realm <= MERCIA; realm++)
        men[realm] = count_all_men(realm);

    for (int round = 0; round < 30; round++) {
        BnId battle = fight_random_battle(random, armies);
        for (int correction_count = g_rand_int_range(random, 1, 3); correction_count > 0;
             correction_count--) {
            for (int command_count = g_rand_int_range(random, 1, 5); command_count > 0;
                 command_count--)
                run_random_command(random, armies);
            if (correction_count == 1 && g_rand_boolean(random))
                void_battle(battle);
            else
                battle = amend_randomly(random, battle);
            g_assert_cmpint(count_all_money(), ==, money);
            for (BnId realm = WESSEX; realm <= MERCIA; realm++)
                g_assert_cmpint(count_all_men(realm), ==, men[realm]);
        }
        undo_until(digest);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/corrections/shares-include-allies", test_shares_include_allies);
    g_test_add_func("/corrections/shares-include-besiegers", test_shares_include_besiegers);
    g_test_add_func("/corrections/each-share-is-reversed", test_each_share_is_reversed);
    g_test_add_func("/corrections/loot-is-traced-through-merge", test_loot_is_traced_through_merge);
    g_test_add_func("/corrections/shares-are-repaid-once", test_shares_are_repaid_once);
    g_test_add_func("/corrections/wounded-follow-forum-clock", test_recovery_uses_forum_clock);
    g_test_add_func("/corrections/wounded-keep-table-clock", test_recovery_retains_table_clock);
    g_test_add_func("/corrections/format-1-wounded-have-returned",
                    test_format_1_amendment_adds_no_overdue_wounded);
    g_test_add_func("/corrections/wounded-count-from-roll",
                    test_recovery_time_starts_at_original_roll);
    g_test_add_func("/corrections/restored-garrison-is-captive", test_restored_garrison_is_captive);
    g_test_add_func("/corrections/men-of-disbanded-army-go-home",
                    test_men_of_disbanded_army_are_dismissed);
    g_test_add_func("/corrections/stormed-wounded-are-captives",
                    test_assault_captures_wounded_defenders);
    g_test_add_func("/corrections/check-finds-missing-men", test_check_finds_missing_men);
    g_test_add_func("/corrections/cancelled-march-is-restored", test_cancelled_march_is_restored);
    g_test_add_func("/corrections/leaving-refuge-is-previewed", test_leaving_refuge_is_previewed);
    g_test_add_func("/corrections/retreat-is-a-march", test_retreat_is_a_march);
    g_test_add_func("/corrections/refuge-is-not-with-the-victor",
                    test_refuge_excludes_victor_settlements);
    g_test_add_func("/corrections/empty-army-goes-to-refuge",
                    test_destroyed_army_moves_wounded_to_refuge);
    g_test_add_func("/corrections/trapped-army-is-captured", test_trapped_army_is_captured);
    g_test_add_func("/corrections/void-restores-world", test_void_restores_world);
    g_test_add_func("/corrections/men-and-money-add-up", test_men_and_money_are_conserved);
    return g_test_run();
}
