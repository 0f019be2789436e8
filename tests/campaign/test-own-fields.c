#include "base/money.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"
#include "campaign/history/own-series.h"
#include "campaign/history/timeline.h"
#include "campaign/visibility/fog.h"
#include "support/fixture.h"

#include <string.h>

constexpr BnId WESSEX = 1;
constexpr BnId DANES = 2;
constexpr BnId KENT = 1;

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_OWN_FIELD, "record", "county", "name", "level", nullptr);
    test_add_record(command, BN_OWN_FIELD, "record", "realm", "name", "regency", "resource", "yes",
                    "visibility", "owner", nullptr);
    test_add_record(command, BN_REALM, "name", "Wessex", "regency", "10", nullptr);
    test_add_record(command, BN_REALM, "name", "Danes", nullptr);
    test_add_record(command, BN_COUNTY, "name", "Kent", "realm", "Wessex", "level", "2", nullptr);
    test_add_record(command, BN_COUNTY, "name", "Surrey", "realm", "Wessex", "level", "1", nullptr);
    return true;
}

/* Advances one day, and sets `field` of the record `id` to `text`. */
static void edit_on_next_day(BnCampaign *campaign, const BnKind *kind, BnId id, const char *field,
                             const char *text)
{
    BnCommand *command = test_begin_command(campaign);
    BnSettings settings = *bn_campaign_get_settings(campaign);

    settings.today++;
    bn_settings_put(command->store, &settings);
    g_assert_true(bn_edit_update_field(command, kind, id, field, text, nullptr));
    test_commit_command(command);
}

static BnCampaign *create_played_campaign(void)
{
    BnCampaign *campaign = test_create_campaign(populate_campaign, nullptr);

    edit_on_next_day(campaign, BN_COUNTY, KENT, "level", "4.5");
    edit_on_next_day(campaign, BN_REALM, WESSEX, "regency", "7.25");
    edit_on_next_day(campaign, BN_COUNTY, KENT, "realm", "Danes");
    test_assert_consistent(campaign);
    return campaign;
}

/* `expected` lists each point as its offset from the start day and its value. */
static void assert_series(BnCampaign *campaign, const BnKind *kind, const char *name, BnId realm,
                          const char *expected)
{
    const BnOwnField *field = bn_own_field_find(bn_campaign_get_store(campaign), kind, name);
    g_autoptr(GPtrArray) series = bn_own_series_compute(campaign, field, &realm, 1);
    const GArray *points = series->pdata[0];
    g_autoptr(GString) actual = g_string_new(nullptr);

    for (guint i = 0; i < points->len; i++) {
        BnDataPoint point = g_array_index(points, BnDataPoint, i);
        g_string_append_printf(actual, "%s%d:%s", i ? " " : "",
                               (int)(point.day - bn_campaign_get_settings(campaign)->start_day),
                               bn_money_format_plain(point.value).text);
    }
    g_assert_cmpstr(actual->str, ==, expected);
}

static void test_series_follow_values_and_owners(void)
{
    g_autoptr(BnCampaign) campaign = create_played_campaign();
    g_autoptr(BnCampaign) view =
        bn_fog_create_view(campaign, &(BnViewer){.realm = WESSEX}, nullptr, nullptr);

    assert_series(campaign, BN_COUNTY, "level", WESSEX, "0:3 1:5.5 3:1");
    assert_series(campaign, BN_COUNTY, "level", DANES, "0:0 3:4.5");
    assert_series(campaign, BN_REALM, "regency", WESSEX, "0:10 2:7.25");
    assert_series(view, BN_REALM, "regency", WESSEX, "0:10 2:7.25");
}

static void test_timeline_restores_values(void)
{
    static const char *const expected_levels[] = {"2", "4.5", "4.5"};
    g_autoptr(BnCampaign) campaign = create_played_campaign();
    g_autoptr(BnTimeline) timeline = bn_timeline_new(campaign, nullptr, nullptr, nullptr);
    g_autoptr(BnCampaign) past = bn_timeline_view_new(campaign, nullptr);
    BnStore *store = bn_campaign_get_store(past);

    for (int day = 0; day < (int)G_N_ELEMENTS(expected_levels); day++) {
        g_assert_true(bn_timeline_seek(
            timeline, past, bn_campaign_get_settings(campaign)->start_day + day, nullptr));

        g_autofree char *level = bn_own_value_get_text(bn_own_field_find(store, BN_COUNTY, "level"),
                                                       bn_county_get(store, KENT));
        g_assert_cmpstr(level, ==, expected_levels[day]);
    }
}

static void test_numbers_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    BN_OWN_NUMBER_VARIABLE(expected);
    BN_OWN_NUMBER_VARIABLE(actual);

    for (int i = 0; i < 5000; i++) {
        unsigned long denominator = (unsigned long)g_rand_int_range(random, 1, 130)
                                    << g_rand_int_range(random, 0, 30);
        mpq_set_si(expected, g_rand_int_range(random, -2000000, 2000000), denominator);
        mpq_canonicalize(expected);

        g_autofree char *text = bn_own_number_write(expected);
        g_assert_true(bn_own_number_parse(text, actual, nullptr));
        g_assert_true(mpq_equal(actual, expected));
    }
}

static void test_numbers_are_formatted(void)
{
    static const char *const cases[][2] = {
        {"0", "0"},         {"-1234.5", "−1,234.5"},
        {"2/3", "≈0.6667"}, {"0.0001", "0.0001"},
        {"0.99999", "≈1"},  {"1000000000000000", "1,000,000,000,000,000"},
    };
    BN_OWN_NUMBER_VARIABLE(number);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(bn_own_number_read(cases[i][0], strlen(cases[i][0]), number));

        g_autofree char *text = bn_own_number_format(number);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/own-fields/series", test_series_follow_values_and_owners);
    g_test_add_func("/own-fields/timeline", test_timeline_restores_values);
    g_test_add_func("/own-fields/number-round-trip", test_numbers_round_trip);
    g_test_add_func("/own-fields/number-format", test_numbers_are_formatted);
    return g_test_run();
}
