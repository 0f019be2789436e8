#include "campaign/core/accounting.h"
#include "campaign/core/delta-log.h"
#include "campaign/core/troops.h"
#include "campaign/editing/edit.h"
#include "campaign/history/series.h"
#include "campaign/history/timeline.h"
#include "campaign/visibility/fog.h"
#include "support/fixture.h"

constexpr int DAY_COUNT = 6;

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_REALM, "name", "Wessex", "treasury", "100", nullptr);
    test_add_record(command, BN_REALM, "name", "Danes = 100% Æsir", nullptr);
    test_add_record(command, BN_COUNTY, "name", "Kent", "realm", "Wessex", nullptr);
    test_add_record(command, BN_COUNTY, "name", "Surrey", "realm", "Wessex", nullptr);
    test_add_record(command, BN_SETTLEMENT, "name", "Dover", "county", "Kent", "type", "minor-city",
                    nullptr);
    test_add_army(command, "Host", "Wessex", "Kent", 500);
    return true;
}

static void simulate_day(BnCampaign *campaign, int day)
{
    BnCommand *command = test_begin_command(campaign);
    BnSettings settings = *bn_campaign_get_settings(campaign);

    settings.today++;
    bn_settings_put(command->store, &settings);
    if (day == 1) {
        bn_contingent_apply_casualties(command, 1, &(BnCasualties){.dead = 88}, "Fever");
        (void)bn_edit_update_field(command, BN_ARMY, 1, "county", "Surrey", nullptr);
    } else if (day == 2) {
        test_add_army(command, "Raiders", "#2", "Kent", 300);
        (void)bn_edit_update_field(command, BN_COUNTY, 1, "realm", "#2", nullptr);
    } else if (day == 3) {
        bn_accounting_adjust_treasury(command, 1, BN_MONEY(-30), "Danegeld");
        (void)bn_edit_update_field(command, BN_SETTLEMENT, 1, "ruined", "yes", nullptr);
        (void)bn_edit_update_field(command, BN_COUNTY, 2, "occupier", "#2", nullptr);
    } else if (day == 5) {
        (void)bn_edit_delete_record(command, BN_REALM, 2, nullptr);
    }
    test_commit_command(command);
}

static char *compute_world_digest(BnCampaign *campaign)
{
    g_autoptr(BnCampaign) copy = bn_timeline_view_new(campaign, nullptr);
    return test_compute_digest(copy);
}

static void test_timeline_restores_every_date(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(GPtrArray) digests = g_ptr_array_new_with_free_func(g_free);
    gint64 start = bn_campaign_get_current_day(campaign);

    for (int day = 0; day < DAY_COUNT; day++) {
        if (day)
            simulate_day(campaign, day);
        g_ptr_array_add(digests, compute_world_digest(campaign));
    }

    g_autoptr(BnTimeline) timeline = bn_timeline_new(campaign, nullptr, nullptr, nullptr);
    g_autoptr(BnCampaign) view = bn_timeline_view_new(campaign, nullptr);
    for (int step = 0; step < DAY_COUNT * DAY_COUNT * 2; step++) {
        int day = step % 2 ? step / 2 / DAY_COUNT : step / 2 % DAY_COUNT;
        g_autoptr(GError) error = nullptr;

        (void)bn_timeline_seek(timeline, view, start + day, &error);
        g_assert_no_error(error);

        g_autofree char *actual = compute_world_digest(view);
        g_assert_cmpstr(actual, ==, digests->pdata[day]);
    }
}

static void assert_series(BnCampaign *campaign, BnMeasure measure, const char *expected)
{
    g_autoptr(GPtrArray) all_series = bn_series_compute(campaign, measure, &(BnId){1}, 1);
    g_autoptr(GString) actual = g_string_new(nullptr);
    const GArray *series = all_series->pdata[0];

    for (guint i = 0; i < series->len; i++) {
        BnDataPoint data_point = g_array_index(series, BnDataPoint, i);
        g_string_append_printf(
            actual, "%d:%d ", (int)(data_point.day - bn_campaign_get_settings(campaign)->start_day),
            (int)data_point.value);
    }
    g_assert_cmpstr(actual->str, ==, expected);
}

static void test_series_and_troop_history(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);

    for (int day = 1; day < DAY_COUNT; day++)
        simulate_day(campaign, day);
    assert_series(campaign, BN_MEASURE_LAND, "0:2 2:1 ");
    assert_series(campaign, BN_MEASURE_HELD, "0:2 2:1 3:0 5:1 ");
    g_autoptr(BnCampaign) public_view =
        bn_fog_create_view(campaign, &(BnViewer){0}, nullptr, nullptr);
    assert_series(public_view, BN_MEASURE_HELD, "0:2 2:1 3:0 5:1 ");
    g_assert_false(bn_series_is_known(public_view, BN_MEASURE_MEN, 1));
    assert_series(campaign, BN_MEASURE_MEN, "0:500 1:412 ");
    assert_series(campaign, BN_MEASURE_MONEY, "0:10000 3:7000 ");

    g_autoptr(GArray) entries = bn_compute_troop_history(campaign, BN_ARMY, 1);
    BnTroopHistoryEntry last = g_array_index(entries, BnTroopHistoryEntry, 1);
    g_assert_cmpuint(entries->len, ==, 2);
    g_assert_cmpint(last.total, ==, 412);
    g_assert_cmpstr(bn_muster_line_get(bn_campaign_get_store(campaign), last.line)->reason, ==,
                    "Fever");
}

static void test_history_kinds_link_only_to_history_kinds(void)
{
    for (const BnKind *const *kind = bn_delta_log_kinds; *kind; kind++) {
        for (const BnField *field = (*kind)->fields; field->name; field++) {
            const BnKind *const *target = bn_delta_log_kinds;

            while (*target && *target != field->target)
                target++;
            g_assert_true(*target || !field->target || field->flags & BN_FIELD_WEAK_REFERENCE);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/history/any-date", test_timeline_restores_every_date);
    g_test_add_func("/history/series", test_series_and_troop_history);
    g_test_add_func("/history/kinds", test_history_kinds_link_only_to_history_kinds);
    return g_test_run();
}
