/* Tests advancing time, disease, the table and forum clocks, and the agenda (Due Now). */
#include "campaign/core/troops.h"
#include "campaign/time/advance.h"
#include "campaign/time/agenda.h"
#include "campaign/time/clock-commands.h"
#include "campaign/war/armies.h"
#include "campaign/war/march.h"
#include "campaign/war/recovery.h"
#include "campaign/war/siege.h"
#include "rules/calendar/calendar.h"
#include "support/battles.h"
#include "support/war.h"

constexpr int SECONDS_PER_DAY = 86400;
#define ROLL(result, index) (&g_array_index((result)->rolls, BnDiseaseRoll, index))

static BnAdvanceResult *preview_advance(BnAdvance request)
{
    g_autoptr(BnCommand) command = test_begin_command(test_war);
    BnAdvanceResult *result = bn_advance_time(command, &request, nullptr);
    g_assert_nonnull(result);
    return result;
}

static void advance_time(BnAdvance request)
{
    g_autoptr(BnAdvanceResult) result = nullptr;
    ASSERT_COMMAND_SUCCEEDS(result = bn_advance_time(command, &request, error));
}

static void assert_first_due(gint64 now, const char *title, const char *detail)
{
    g_autoptr(GArray) items = bn_agenda_list_items(test_war, now);
    g_assert_cmpuint(items->len, >, 0);
    g_autofree char *actual_title = bn_agenda_format_title(test_war, (BnAgendaItem *)items->data);
    g_autofree char *actual_detail =
        bn_agenda_format_detail(test_war, (BnAgendaItem *)items->data, now);
    g_assert_cmpstr(actual_title, ==, title);
    g_assert_cmpstr(actual_detail, ==, detail);
}

static void apply_disease_roll(BnId army)
{
    ASSERT_COMMAND_SUCCEEDS(bn_disease_perform_roll(command, &(BnForce){BN_CAUSE_CALLED, army, 0},
                                                    &(BnRollOptions){.die = 1, .wounded_die = 10},
                                                    nullptr, error));
}

static void test_time_units(void)
{
    test_war_reset_campaign();
    test_war_advance_days(30);
    test_war_advance_months(1);
    test_war_assert_today("28 February 878");
    test_war_advance_months(1);
    test_war_assert_today("31 March 878");
    advance_time((BnAdvance){BN_BY_SEASONS, .count = 1});
    advance_time((BnAdvance){BN_BY_WEEKS, .count = 2});
    test_war_assert_today("14 July 878");
    ASSERT_COMMAND_FAILS(bn_advance_time(command, &(BnAdvance){.unit = BN_TO_NEXT_EVENT}, error),
                         BN_ERROR_INVALID, "No future event");
    ASSERT_COMMAND_FAILS(bn_advance_time(command, &(BnAdvance){BN_BY_DAYS, .count = -1}, error),
                         BN_ERROR_INVALID, "“-1”");
}

static void test_preview_and_manual_dice(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Exeter", 800, 5);
    g_autofree char *before = test_compute_digest(test_war);
    g_autoptr(BnAdvanceResult) first = preview_advance((BnAdvance){BN_BY_MONTHS, .count = 4});
    g_autofree char *after = test_compute_digest(test_war);
    g_assert_cmpstr(before, ==, after);
    g_assert_cmpuint(first->rolls->len, ==, 4);
    for (int i = 0; i < 4; i++)
        g_assert_cmpint(ROLL(first, i)->starvation, ==, -i);

    g_autoptr(GHashTable) choices = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(choices, ROLL(first, 0)->event, &(BnRollOptions){.waived = true});
    g_hash_table_insert(choices, ROLL(first, 1)->event, &(BnRollOptions){3, 20, .modifier = -1});
    g_autoptr(BnAdvanceResult) second =
        preview_advance((BnAdvance){BN_BY_MONTHS, 4, .choices = choices});
    g_assert_cmpint(ROLL(second, 0)->result.lost, ==, 0);
    g_assert_cmpint(ROLL(second, 1)->result.lost, ==, 75);
    g_assert_cmpint(ROLL(second, 1)->result.wounded, ==, 56);
    g_assert_cmpint(ROLL(second, 3)->die, ==, ROLL(first, 3)->die);

    advance_time((BnAdvance){BN_BY_MONTHS, 2, .choices = choices});
    g_assert_cmpint(bn_siege_find_by_settlement(STORE, SETTLEMENT("Exeter")->id)->defenders_lost,
                    ==, 75);
    g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "disease"));
    BN_FOREACH (BnEventReport, report, bn_store_list_all(STORE, BN_EVENT_REPORT))
        test_assert_schema_valid(report->xml, "event-report.xsd");
    test_war_advance_days(7);
    g_assert_cmpint(SETTLEMENT("Exeter")->garrison, ==, 481);
}

static void test_deferred_roll(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Exeter", 800, 7);
    g_autoptr(BnAdvanceResult) first = preview_advance((BnAdvance){BN_BY_MONTHS, .count = 1});
    g_autoptr(GHashTable) choices = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(choices, ROLL(first, 0)->event, &(BnRollOptions){.deferred = true});

    advance_time((BnAdvance){BN_BY_MONTHS, 3, true, .choices = choices});
    test_war_assert_today("1 February 878");
    assert_first_due(TEST_NOW, "The defenders of Exeter: disease roll pending",
                     "Due since 1 February 878");
    ASSERT_COMMAND_SUCCEEDS(
        bn_disease_resolve_owed_roll(command, 1, &(BnRollOptions){.die = 6}, nullptr, error));
    g_assert_cmpint(SETTLEMENT("Exeter")->garrison, ==, 460);
    g_assert_cmpuint(bn_store_count_records(STORE, BN_OWED_ROLL), ==, 0);
}

static void test_advance_stops_for_decisions(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Wilton", 400, 4);
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_REMINDER, "name", "Tribute", "date",
                                            "10 January 878", nullptr));

    advance_time((BnAdvance){BN_BY_MONTHS, 12, .stop_for_decisions = true});
    assert_first_due(TEST_NOW, "Tribute", "Due since 10 January 878");
    advance_time((BnAdvance){.unit = BN_TO_NEXT_EVENT});
    test_war_assert_today("1 February 878");
    advance_time((BnAdvance){BN_BY_MONTHS, 12, .stop_for_decisions = true});
    test_war_assert_today("1 March 878");
    assert_first_due(TEST_NOW, "Wilton has fallen", "Take it intact, or sack it");
}

static void test_siege_broken_by_disease_stops_advance(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Exeter", 700, 0);
    assert_first_due(TEST_NOW, "Exeter rolls for disease", "In 31 days, on 1 February 878");
    /* With the friendly army in their county the besiegers are overcrowded, and losing one man
     * costs them a unit. */
    test_war_add_army("Horde", "Danes", "Devon", 70000);

    g_autoptr(BnAdvanceResult) first = preview_advance((BnAdvance){BN_BY_MONTHS, .count = 1});
    g_autoptr(GHashTable) choices = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(choices, ROLL(first, 0)->event, &(BnRollOptions){.die = 15});
    advance_time((BnAdvance){BN_BY_MONTHS, 6, true, .choices = choices});
    test_war_assert_today("1 February 878");
    g_assert_null(bn_siege_find_by_settlement(STORE, SETTLEMENT("Exeter")->id));
}

static guint count_rolls_in_days(gint64 days)
{
    g_autoptr(BnAdvanceResult) result = preview_advance((BnAdvance){BN_BY_DAYS, .count = days});
    return result->rolls->len;
}

static void test_overcrowding_disease_rolls(void)
{
    test_war_reset_campaign();
    BnId armies[] = {test_war_add_army("Host", "Danes", "Essex", 70000),
                     test_war_add_army("Help", "Mercia", "Essex", 1)};
    BnId cornwall = COUNTY("Cornwall")->id;

    g_assert_cmpuint(count_rolls_in_days(100), ==, 0);
    test_war_advance_days(9);
    test_war_set_stance("Danes", "Mercia", BN_STANCE_LIEGE);
    for (int i = 0; i < 2; i++)
        ASSERT_COMMAND_SUCCEEDS(
            bn_march_start(command, &(BnMarchOrder){armies[i], &cornwall, .n_stops = 1}, error));
    test_war_advance_days(4);
    g_assert_cmpuint(count_rolls_in_days(26), ==, 0);

    g_autoptr(BnAdvanceResult) result = preview_advance((BnAdvance){BN_BY_DAYS, .count = 27});
    g_assert_cmpuint(result->rolls->len, ==, 1);
    g_assert_cmpint(ROLL(result, 0)->men, ==, 70001);
    g_assert_cmpint(ROLL(result, 0)->result.deserted, ==, ROLL(result, 0)->result.lost / 2);
}

static void test_fleet_and_besieger_disease_rolls(void)
{
    test_war_reset_campaign();
    BnId fleet = test_war_add_army("Fleet", "Danes", "Cornwall", 1000);
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_afloat(command, fleet, true, error));
    assert_first_due(TEST_NOW, "Fleet rolls for disease", "In 31 days, on 1 February 878");
    g_assert_cmpuint(count_rolls_in_days(59), ==, 2);
    ASSERT_COMMAND_SUCCEEDS(bn_army_set_afloat(command, fleet, false, error));

    test_war_start_siege("Exeter", 2000, 0);
    g_assert_cmpuint(count_rolls_in_days(31), ==, 1);
    BnRuleset rules = *bn_campaign_get_rules(test_war);
    rules.siege.besiegers_roll = true;
    ASSERT_COMMAND_SUCCEEDS(bn_edit_replace_rules(command, &rules, error));
    g_assert_cmpuint(count_rolls_in_days(31), ==, 2);
}

static void test_table_clock(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 1000);
    apply_disease_roll(fyrd);
    assert_first_due(TEST_NOW, "75 wounded return to Fyrd", "In 7 days, on 8 January 878");
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, fyrd, "scattered", "yes", error));
    ASSERT_COMMAND_REFUSED(bn_army_disband(command, fyrd, error), "takes no orders");

    test_war_advance_days(6);
    g_assert_cmpint(bn_army_count_men(STORE, fyrd), ==, 850);
    test_war_advance_days(1);
    g_assert_cmpint(bn_army_count_men(STORE, fyrd), ==, 925);
    test_war_advance_days(174);
    g_assert_true(ARMY("Fyrd")->scattered);
    test_war_advance_days(1);
    g_assert_false(ARMY("Fyrd")->scattered);
}

static void test_forum_clock(void)
{
    test_war_reset_campaign();
    BnId fyrd = test_war_add_army("Fyrd", "Wessex", "Devon", 1000);
    ASSERT_COMMAND_SUCCEEDS((bn_time_set_clock(command, BN_CLOCK_FORUM), true));
    apply_disease_roll(fyrd);
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, fyrd, "scattered", "yes", error));
    test_war_advance_months(12);
    assert_first_due(TEST_NOW + 3 * SECONDS_PER_DAY, "Fyrd rallies", "In 12 real hours");

    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 4 * (gint64)SECONDS_PER_DAY, bn_time_set_paused(command, true, error)));
    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 14 * (gint64)SECONDS_PER_DAY, bn_recover_due_records(command) == 1));
    assert_first_due(TEST_NOW + 14 * SECONDS_PER_DAY, "75 wounded return to Fyrd",
                     "In 3 real days (paused)");
    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 14 * (gint64)SECONDS_PER_DAY, bn_time_set_paused(command, false, error)));
    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 17 * (gint64)SECONDS_PER_DAY - 1, bn_recover_due_records(command) == 0));
    assert_first_due(TEST_NOW + 17 * SECONDS_PER_DAY, "75 wounded return to Fyrd", "Due now");
    ASSERT_COMMAND_SUCCEEDS(
        (command->now += 17 * (gint64)SECONDS_PER_DAY, bn_recover_due_records(command) == 1));
    g_assert_cmpint(bn_army_count_men(STORE, fyrd), ==, 925);
}

static void test_calendar_change(void)
{
    test_war_reset_campaign();
    test_war_start_siege("Exeter", 800, 0);
    test_war_advance_days(31);
    apply_disease_roll(ARMY("Host")->id);
    BnId second_army = test_war_add_army("More", "Danes", "Devon", 800);
    ASSERT_COMMAND_SUCCEEDS(
        bn_siege_start(command, SETTLEMENT("Exeter")->id, &second_army, 1, 2, error));

    ASSERT_COMMAND_SUCCEEDS(
        bn_time_set_calendar(command, bn_calendar_get_presets()[1].text, "1 Roelir 551", error));
    test_war_assert_today("1 Roelir 551");
    g_assert_cmpint(bn_siege_find_by_settlement(STORE, SETTLEMENT("Exeter")->id)->months, ==, 1);
    test_war_advance_days(6);
    g_assert_cmpint(bn_army_count_wounded(STORE, ARMY("Host")->id), ==, 60);
    test_war_advance_days(1);
    g_assert_cmpint(bn_army_count_wounded(STORE, ARMY("Host")->id), ==, 0);
}

static void test_recurring_lines(void)
{
    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Devon", 250);
    test_war_advance_months(12);
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(100000));

    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_RECURRING, "name", "Geld", "realm",
                                            "Wessex", "amount", "100", "basis", "county", "months",
                                            "3", nullptr));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_RECURRING, "name", "Pay", "realm", "Wessex",
                                            "amount", "-10", "basis", "hundred-hired", nullptr));
    test_war_advance_months(7);
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(100000 + 2 * 400 - 7 * 25));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/time/units", test_time_units);
    g_test_add_func("/time/preview-and-dice", test_preview_and_manual_dice);
    g_test_add_func("/time/roll-put-off", test_deferred_roll);
    g_test_add_func("/time/stops-for-decisions", test_advance_stops_for_decisions);
    g_test_add_func("/time/broken-by-disease", test_siege_broken_by_disease_stops_advance);
    g_test_add_func("/time/large-hosts", test_overcrowding_disease_rolls);
    g_test_add_func("/time/ships-and-besiegers", test_fleet_and_besieger_disease_rolls);
    g_test_add_func("/time/table-clock", test_table_clock);
    g_test_add_func("/time/forum-clock", test_forum_clock);
    g_test_add_func("/time/changing-the-calendar", test_calendar_change);
    g_test_add_func("/time/recurring-lines", test_recurring_lines);
    return g_test_run();
}
