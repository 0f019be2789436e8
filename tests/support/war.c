#include "support/war.h"

#include "campaign/core/relations.h"
#include "campaign/geography/links.h"
#include "campaign/geography/shapes.h"
#include "campaign/time/advance.h"
#include "campaign/war/siege.h"

BnCampaign *test_war;

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    const char *counties[][3] = {
        {"Cornwall", "Wessex", "yes"}, {"Devon", "Wessex", "yes"},    {"Somerset", "Wessex", "yes"},
        {"Wiltshire", "Wessex", "no"}, {"Berkshire", "Mercia", "no"}, {"Essex", "Danes", "no"},
        {"Man", "Danes", "yes"},
    };
    const char *settlements[][3] = {
        {"Exeter", "Devon", "minor-city"},
        {"Wilton", "Wiltshire", "minor-settlement"},
        {"Frome", "Somerset", "village"},
        {"Maldon", "Essex", "minor-settlement"},
    };
    double spacing = 40 / bn_land_get_atlas(command->store).km_per_unit;

    test_add_record(command, BN_REALM, "name", "Wessex", "treasury", "100000", nullptr);
    test_add_record(command, BN_REALM, "name", "Danes", nullptr);
    test_add_record(command, BN_REALM, "name", "Mercia", nullptr);
    for (guint i = 0; i < G_N_ELEMENTS(counties); i++) {
        BnId id = test_add_record(command, BN_COUNTY, "name", counties[i][0], "realm",
                                  counties[i][1], "coastal", counties[i][2], nullptr);
        BnCounty county = *bn_county_get(command->store, id);
        county.x = spacing * (i + 1);
        bn_county_put(command->store, &county);
        if (i > 0 && i + 1 < G_N_ELEMENTS(counties))
            g_assert_true(bn_link_set_crossing(command, id - 1, id, BN_CROSSING_LAND, error));
    }
    for (guint i = 0; i < G_N_ELEMENTS(settlements); i++)
        test_add_record(command, BN_SETTLEMENT, "name", settlements[i][0], "county",
                        settlements[i][1], "type", settlements[i][2], nullptr);
    return true;
}

void test_war_reset_campaign(void)
{
    g_clear_pointer(&test_war, bn_campaign_free);
    test_war = test_create_campaign(populate_campaign, nullptr);
}

BnId test_war_add_army(const char *name, const char *realm, const char *county, gint64 men)
{
    BnId id = 0;
    ASSERT_COMMAND_SUCCEEDS(id = test_add_army(command, name, realm, county, men));
    return id;
}

void test_war_set_stance(const char *realm, const char *other, BnStance stance)
{
    ASSERT_COMMAND_SUCCEEDS(
        bn_relation_set_stance(command, REALM(realm)->id, REALM(other)->id, stance, error));
}

BnId test_war_start_siege(const char *settlement, gint64 men, gint64 elapsed_months)
{
    g_autofree char *county =
        g_strdup(bn_store_get_record_name(STORE, BN_COUNTY, SETTLEMENT(settlement)->county));
    BnId army = test_war_add_army("Host", "Danes", county, men);
    BnId siege = 0;

    ASSERT_COMMAND_SUCCEEDS(siege = bn_siege_start(command, SETTLEMENT(settlement)->id, &army, 1,
                                                   elapsed_months, error));
    return siege;
}

static void advance_time(BnTimeUnit unit, gint64 count)
{
    g_autoptr(BnAdvanceResult) result = nullptr;
    ASSERT_COMMAND_SUCCEEDS(
        result = bn_advance_time(command, &(BnAdvance){.unit = unit, .count = count}, error));
}

void test_war_advance_days(gint64 days)
{
    advance_time(BN_BY_DAYS, days);
}

void test_war_advance_months(gint64 months)
{
    advance_time(BN_BY_MONTHS, months);
}

void test_war_assert_today(const char *date)
{
    g_autofree char *today =
        bn_campaign_format_date(test_war, bn_campaign_get_current_day(test_war));
    g_assert_cmpstr(today, ==, date);
}

gint64 test_war_count_absent_men(BnAbsenceState state)
{
    gint64 men = 0;
    BN_FOREACH (BnAbsence, absence, bn_store_list_all(STORE, BN_ABSENCE))
        men += absence->state == state ? absence->men : 0;
    return men;
}

bool test_war_chronicle_contains(BnAudience audience, const char *expected_text)
{
    BN_FOREACH (BnEntry, entry, bn_store_list_all(STORE, BN_ENTRY)) {
        const BnEventReport *report = bn_event_report_get(STORE, entry->report);
        if (entry->audience == audience &&
            (strstr(entry->text, expected_text) || (report && strstr(report->xml, expected_text))))
            return true;
    }
    return false;
}
