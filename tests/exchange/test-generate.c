#include "exchange/maps/generate.h"
#include "support/land.h"

static bool generate_world(BnCommand *command, gpointer plan, GError **error)
{
    return bn_world_generate(command, plan, nullptr, error);
}

static void assert_generated_world_valid(BnWorldOptions plan)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(generate_world, &plan);
    BnStore *store = bn_campaign_get_store(campaign);
    test_assert_valid_map(campaign);
    g_assert_cmpint(bn_store_count_records(store, BN_SHAPE), ==, plan.counties);
    g_assert_cmpint(bn_store_count_records(store, BN_REALM), ==, plan.realms);
    g_assert_cmpint(bn_store_count_linked(store, BN_COUNTY, "realm", 0), ==,
                    plan.realms ? 0 : plan.counties);
    gint64 capital_count = 0;
    BN_FOREACH (BnSettlement, settlement, bn_store_list_all(store, BN_SETTLEMENT)) {
        g_assert_cmpint(bn_land_find_county_at(store, (BnPoint){settlement->x, settlement->y}), ==,
                        settlement->county);
        g_assert_cmpint(test_find_id(campaign, BN_SETTLEMENT, settlement->name), ==,
                        settlement->id);
        capital_count += g_str_equal(settlement->type, "capital-city");
    }
    g_assert_cmpint(capital_count, ==, plan.realms);
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
        gint64 counties = bn_store_count_linked(store, BN_COUNTY, "realm", realm->id);
        g_assert_cmpint(realm->treasury, ==, BN_MONEY(2000 * counties));
        g_assert_cmpint(bn_store_count_linked(store, BN_CHARACTER, "realm", realm->id), ==, 1);
    }
}

static void test_world_sizes(void)
{
    const BnWorldOptions plans[] = {{1, 1, 0}, {2, 2, 2}, {-3, 7, 7}, {4, 60, 6}, {5, 400, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(plans); i++)
        assert_generated_world_valid(plans[i]);
}

static void test_realm_sizes_are_balanced(void)
{
    for (gint64 seed = 1; seed <= 6; seed++) {
        g_autoptr(BnCampaign) campaign =
            test_create_campaign(generate_world, &(BnWorldOptions){seed, 80, 6});
        BnStore *store = bn_campaign_get_store(campaign);
        BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
            g_assert_cmpint(bn_store_count_linked(store, BN_COUNTY, "realm", realm->id), >=, 7);
            g_assert_cmpint(bn_store_count_linked(store, BN_COUNTY, "realm", realm->id), <=, 20);
        }
    }
}

static char *compute_world_digest(gint64 seed)
{
    g_autoptr(BnCampaign) campaign =
        test_create_campaign(generate_world, &(BnWorldOptions){seed, 20, 3});
    return test_compute_digest(campaign);
}

static void test_seed_determines_world(void)
{
    g_autofree char *first = compute_world_digest(7);
    g_autofree char *repeated = compute_world_digest(7);
    g_autofree char *other = compute_world_digest(8);
    g_assert_cmpstr(first, ==, repeated);
    g_assert_cmpstr(first, !=, other);
}

static void test_invalid_sizes_and_cancellation(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    g_assert_false(bn_world_generate(command, &(BnWorldOptions){1, 0, 0}, nullptr, nullptr));
    g_assert_false(bn_world_generate(command, &(BnWorldOptions){1, 5, 6}, nullptr, nullptr));

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = nullptr;
    g_cancellable_cancel(cancellable);
    (void)bn_world_generate(command, &(BnWorldOptions){1, 5, 2}, &(BnJob){cancellable, 0}, &error);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/generate/sizes", test_world_sizes);
    g_test_add_func("/generate/match", test_realm_sizes_are_balanced);
    g_test_add_func("/generate/seed", test_seed_determines_world);
    g_test_add_func("/generate/refusals", test_invalid_sizes_and_cancellation);
    return g_test_run();
}
