#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/siege.h"
#include "exchange/sample.h"
#include "support/land.h"

static bool populate_sample(BnCommand *command, gpointer data, GError **error)
{
    return bn_sample_populate(command, error);
}

static const BnArmy *find_army(BnCampaign *campaign, const char *name)
{
    return bn_army_get(bn_campaign_get_store(campaign), test_find_id(campaign, BN_ARMY, name));
}

static void test_sample_map(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_sample, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    /* The area of Great Britain with its islands, in square kilometres. */
    g_assert_cmpfloat_with_epsilon(test_assert_valid_map(campaign), 228000, 4000);
    g_assert_cmpuint(bn_store_count_records(store, BN_SHAPE), ==,
                     bn_store_count_records(store, BN_COUNTY));
    g_assert_true(test_get_county(campaign, "Kent")->coastal);
    g_assert_false(test_get_county(campaign, "Warwickshire")->coastal);
    g_assert_true(test_are_counties_adjacent(campaign, "Anglesey", "Gwynedd"));

    g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
    BN_FOREACH (BnSettlement, settlement, bn_store_list_all(store, BN_SETTLEMENT)) {
        g_assert_cmpint(bn_land_find_county_at(store, (BnPoint){settlement->x, settlement->y}), ==,
                        settlement->county);
        g_hash_table_add(types, (gpointer)settlement->type);
    }
    g_assert_cmpuint(g_hash_table_size(types), ==, 4);
}

static void test_sample_armies_and_sieges(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_sample, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autofree char *today =
        bn_campaign_format_date(campaign, bn_campaign_get_current_day(campaign));
    g_assert_cmpstr(today, ==, "4 May 878");

    const BnArmy *alfred = find_army(campaign, "Army of Wessex");
    const BnArmy *guthrum = find_army(campaign, "Great Heathen Army");
    g_assert_cmpint(alfred->county, ==, test_get_county(campaign, "Somerset")->id);
    g_assert_cmpint(guthrum->county, ==, test_get_county(campaign, "Wiltshire")->id);
    g_assert_true(test_are_counties_adjacent(campaign, "Somerset", "Wiltshire"));
    g_assert_true(bn_are_realms_at_war(store, alfred->realm, guthrum->realm));
    g_assert_cmpint(bn_army_count_men(store, alfred->id), ==, 3400);
    g_assert_true(
        bn_settlement_get(store, test_find_id(campaign, BN_SETTLEMENT, "Wareham"))->ruined);
    g_assert_cmpint(
        bn_siege_find_by_settlement(store, test_find_id(campaign, BN_SETTLEMENT, "Cynwit"))->months,
        ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/sample/the-map", test_sample_map);
    g_test_add_func("/sample/the-war", test_sample_armies_and_sieges);
    return g_test_run();
}
