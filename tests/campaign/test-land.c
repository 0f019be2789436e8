#include "campaign/core/accounting.h"
#include "campaign/editing/drawing.h"
#include "campaign/geography/links.h"
#include "support/land.h"

#define POINTS(...) (BnPoint[]){__VA_ARGS__}, sizeof((BnPoint[]){__VA_ARGS__}) / sizeof(BnPoint)

/* Runs `call` with a new `command`, and asserts that it succeeds and that the map is valid. */
#define ASSERT_SUCCEEDS(campaign, call)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(GError) error = nullptr;                                                         \
        BnCommand *command = test_begin_command(campaign);                                         \
        (void)(call);                                                                              \
        g_assert_no_error(error);                                                                  \
        test_commit_command(command);                                                              \
        test_assert_valid_map(campaign);                                                           \
    }                                                                                              \
    G_STMT_END

#define ASSERT_FAILS(campaign, call, pattern)                                                      \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(GError) error = nullptr;                                                         \
        g_autoptr(BnCommand) command = test_begin_command(campaign);                               \
        g_assert_false(call);                                                                      \
        g_assert_true(g_pattern_match_simple(pattern, error->message));                            \
    }                                                                                              \
    G_STMT_END

enum {
    WEST = 1,
    EAST,
};

/* Creates two adjacent 100 x 100 counties, West and East, with a settlement in the south of West.
 */
static bool create_two_squares(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_REALM, "name", "Wessex", nullptr);
    g_autoptr(BnLand) land = bn_land_new();
    bn_land_add(land,
                test_add_record(command, BN_COUNTY, "name", "West", "realm", "Wessex", nullptr),
                bn_polygon_new_box((BnBox){0, 0, 100, 100}));
    bn_land_add(land, test_add_record(command, BN_COUNTY, "name", "East", nullptr),
                bn_polygon_new_box((BnBox){100, 0, 200, 100}));
    bn_land_save(command, land);
    BnSettlement town = {
        .name = "Town", .county = WEST, .type = "village", .placed = true, .x = 50, .y = 90};
    bn_accounting_save_record(command, BN_SETTLEMENT, &town, "");
    return true;
}

static void test_draw_county(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_two_squares, nullptr);
    BnId county = 0;
    ASSERT_SUCCEEDS(campaign, bn_land_draw(command, &county,
                                           POINTS({50, 80}, {150, 80}, {150, 200}, {50, 200}),
                                           BN_DRAW_FREE_LAND, 0, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "County 3"), ==, 10000);
    g_assert_true(test_are_counties_adjacent(campaign, "County 3", "West"));
    g_assert_true(test_are_counties_adjacent(campaign, "County 3", "East"));

    ASSERT_SUCCEEDS(campaign,
                    bn_land_draw(command, &county, POINTS({2, 102}, {48, 99}, {52, 198}, {0, 200}),
                                 BN_DRAW_FREE_LAND, 5, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "County 3"), ==, 15000);

    county = 0;
    ASSERT_SUCCEEDS(campaign,
                    bn_land_draw(command, &county, POINTS({90, 10}, {110, 10}, {110, 30}, {90, 30}),
                                 BN_DRAW_FREE_LAND, 0, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "West"), ==, 9800);
    g_assert_false(test_get_county(campaign, "County 4")->coastal);

    ASSERT_SUCCEEDS(campaign,
                    bn_land_draw(command, nullptr, POINTS({80, -5}, {120, -5}, {120, 20}, {80, 20}),
                                 BN_DRAW_ERASE, 0, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "County 4"), ==, 200);
    g_assert_true(test_get_county(campaign, "County 4")->coastal);
    ASSERT_FAILS(campaign,
                 bn_land_draw(command, &county, POINTS({-5, -5}, {105, -5}, {105, 105}, {-5, 105}),
                              BN_DRAW_OVER, 0, &error),
                 "*West with no land*");
}

static void test_move_and_remove_vertex(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_two_squares, nullptr);
    ASSERT_SUCCEEDS(
        campaign, bn_land_move_vertex(command, (BnPoint){101, 50}, (BnPoint){120, 50}, 3, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "West"), ==, 11000);
    g_assert_cmpfloat(test_get_county_area(campaign, "East"), ==, 9000);
    ASSERT_FAILS(campaign,
                 bn_land_move_vertex(command, (BnPoint){120, 50}, (BnPoint){250, 50}, 3, &error),
                 "*cross*");
    ASSERT_FAILS(campaign, bn_land_remove_vertex(command, (BnPoint){100, 0}, 3, &error), "*Three*");
    ASSERT_SUCCEEDS(campaign, bn_land_remove_vertex(command, (BnPoint){121, 51}, 3, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "West"), ==, 10000);
}

static void test_split_and_merge(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_two_squares, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnId south = 0;
    ASSERT_FAILS(campaign,
                 bn_land_split(command, WEST, POINTS({150, 10}, {150, 90}), 0, nullptr, &error),
                 "*does not cut West*");
    ASSERT_SUCCEEDS(campaign,
                    bn_land_split(command, WEST, POINTS({10, 70}, {150, 70}), 0, &south, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "County 3"), ==, 3000);
    g_assert_cmpint(bn_county_get(store, south)->realm, ==,
                    test_get_county(campaign, "West")->realm);
    g_assert_cmpint(bn_settlement_get(store, 1)->county, ==, south);
    g_assert_cmpuint(bn_store_count_records(store, BN_LINK), ==, 3);

    ASSERT_SUCCEEDS(campaign, test_add_army(command, "Host", "Wessex", "County 3", 100));
    ASSERT_SUCCEEDS(campaign, bn_land_merge(command, EAST, south, &error));
    g_assert_cmpfloat(test_get_county_area(campaign, "East"), ==, 13000);
    g_assert_cmpint(bn_settlement_get(store, 1)->county, ==, EAST);
    g_assert_cmpint(bn_army_get(store, 1)->county, ==, EAST);
    g_assert_cmpuint(bn_store_count_records(store, BN_LINK), ==, 1);
}

static void test_manual_links_are_preserved(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_two_squares, nullptr);
    ASSERT_SUCCEEDS(campaign, bn_link_set_crossing(command, EAST, WEST, BN_CROSSING_NONE, &error));
    ASSERT_SUCCEEDS(
        campaign, bn_land_move_vertex(command, (BnPoint){100, 50}, (BnPoint){105, 50}, 1, &error));
    g_assert_false(test_are_counties_adjacent(campaign, "West", "East"));
    ASSERT_SUCCEEDS(campaign, bn_link_set_crossing(command, EAST, WEST, BN_CROSSING_SEA, &error));
    ASSERT_SUCCEEDS(campaign, bn_land_draw(command, nullptr,
                                           POINTS({90, -5}, {110, -5}, {110, 105}, {90, 105}),
                                           BN_DRAW_ERASE, 0, &error));
    g_assert_true(bn_link_find_between(bn_campaign_get_store(campaign), WEST, EAST)->by_sea);
}

static void test_partition_from_seats(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_two_squares, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnId listed = 0;
    ASSERT_SUCCEEDS(campaign,
                    listed = test_add_record(command, BN_COUNTY, "name", "Listed", nullptr));
    const BnSeat seats[] = {
        {{30, 150}, 0, "listed"}, {{100, 150}, 0, "New"}, {{170, 150}, 0, nullptr}};
    ASSERT_FAILS(
        campaign,
        bn_land_partition(command, seats, 3, POINTS({0, 0}, {99, 0}, {0, 900}), nullptr, &error),
        "Seat 2*outside*");
    ASSERT_SUCCEEDS(campaign, bn_land_partition(command, seats, 3,
                                                POINTS({0, 50}, {200, 50}, {200, 200}, {0, 200}),
                                                nullptr, &error));
    g_assert_cmpfloat_with_epsilon(test_assert_valid_map(campaign), 40000, 0.5);
    g_assert_cmpint(bn_land_find_county_at(store, seats[0].position), ==, listed);
    g_assert_true(test_are_counties_adjacent(campaign, "Listed", "West"));
    g_assert_true(test_are_counties_adjacent(campaign, "Listed", "New"));

    const BnSeat inner_seats[] = {{{50, 10}, 0, nullptr}, {{50, 90}, 0, "South"}};
    ASSERT_SUCCEEDS(campaign,
                    bn_land_partition(command, inner_seats, 2, nullptr, 0, nullptr, &error));
    g_assert_cmpfloat_with_epsilon(test_get_county_area(campaign, "West") +
                                       test_get_county_area(campaign, "South"),
                                   10000, 0.5);
    g_assert_cmpint(bn_settlement_get(store, 1)->county, ==,
                    test_get_county(campaign, "South")->id);
}

static bool apply_random_edit(BnCommand *command, GRand *random)
{
    BnPoint points[4];
    BnPoint centre = {g_rand_double_range(random, 0, 200), g_rand_double_range(random, 0, 100)};
    for (int i = 0; i < 4; i++)
        points[i] = (BnPoint){centre.x + g_rand_double_range(random, -40, 40),
                              centre.y + g_rand_double_range(random, -40, 40)};
    BnId county = bn_land_find_county_at(command->store, centre);
    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        return bn_land_draw(command, &county, points, 4, g_rand_int_range(random, 0, 3), 4,
                            nullptr);
    case 1:
        return bn_land_split(command, county, points, 3, 4, nullptr, nullptr);
    case 2:
        return bn_land_merge(command, county, bn_land_find_county_at(command->store, points[0]),
                             nullptr);
    case 3:
        return bn_land_move_vertex(command, points[0], (BnPoint){points[0].x + 2, points[0].y}, 6,
                                   nullptr);
    case 4:
        return bn_land_remove_vertex(command, centre, 15, nullptr);
    default:
        return bn_land_partition(command, (BnSeat[]){{.position = centre}, {.position = points[0]}},
                                 2, nullptr, 0, nullptr, nullptr);
    }
}

static void test_random_edits(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_two_squares, nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(878);
    g_autofree char *initial_digest = test_compute_digest(campaign);
    int commit_count = 0;
    for (int i = 0; i < (g_test_thorough() ? 1500 : 150); i++) {
        g_autoptr(BnCommand) command = test_begin_command(campaign);
        if (!apply_random_edit(command, random))
            continue;
        test_commit_command(g_steal_pointer(&command));
        test_assert_valid_map(campaign);
        commit_count++;
    }
    g_assert_cmpint(commit_count, >, 40);
    while (bn_store_undo(bn_campaign_get_store(campaign), nullptr))
        commit_count--;
    g_autofree char *final_digest = test_compute_digest(campaign);
    g_assert_cmpint(commit_count, >=, 0);
    g_assert_cmpstr(initial_digest, ==, final_digest);
}

static void test_merge_preserves_notes(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    BnId kent = test_add_record(command, BN_COUNTY, "name", "Kent", "notes", "Hops", nullptr);
    BnId thanet = test_add_record(command, BN_COUNTY, "name", "Thanet", "notes", "Salt", "gm_notes",
                                  "A hoard", nullptr);

    g_assert_true(bn_land_merge(command, kent, thanet, nullptr));
    g_assert_cmpstr(bn_county_get(command->store, kent)->notes, ==, "Hops\n\nSalt");
    g_assert_cmpstr(bn_county_get(command->store, kent)->gm_notes, ==, "A hoard");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/land/draw", test_draw_county);
    g_test_add_func("/land/vertices", test_move_and_remove_vertex);
    g_test_add_func("/land/split-and-merge", test_split_and_merge);
    g_test_add_func("/land/manual-links-survive", test_manual_links_are_preserved);
    g_test_add_func("/land/grow", test_partition_from_seats);
    g_test_add_func("/land/random-edits", test_random_edits);
    g_test_add_func("/land/merging-keeps-notes", test_merge_preserves_notes);
    return g_test_run();
}
