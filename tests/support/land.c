#include "support/land.h"

#include "campaign/geography/links.h"
#include "geo/coverage.h"

#include <string.h>

const BnCounty *test_get_county(BnCampaign *campaign, const char *name)
{
    return bn_county_get(bn_campaign_get_store(campaign), test_find_id(campaign, BN_COUNTY, name));
}

double test_get_county_area(BnCampaign *campaign, const char *county)
{
    g_autoptr(BnPolygon) outline = bn_land_load_outline(bn_campaign_get_store(campaign),
                                                        test_get_county(campaign, county)->id);
    return outline ? bn_polygon_get_area(outline) : 0;
}

bool test_are_counties_adjacent(BnCampaign *campaign, const char *county, const char *other)
{
    return bn_link_find_between(bn_campaign_get_store(campaign),
                                test_get_county(campaign, county)->id,
                                test_get_county(campaign, other)->id) != nullptr;
}

static double compute_coast_length(const BnBorders *borders)
{
    double length = 0;
    for (guint i = 0; i < borders->n_borders; i++)
        if (borders->borders[i].outer == BN_NO_SIDE)
            length += bn_border_get_length(&borders->borders[i]);
    return length;
}

static void assert_links(BnStore *store, const BnLand *land, const BnBorders *borders)
{
    g_autoptr(GHashTable) border_links = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        if (border->outer != BN_NO_SIDE)
            g_hash_table_add(border_links, (gpointer)bn_link_find_between(
                                               store, bn_land_get_county_id(land, border->inner),
                                               bn_land_get_county_id(land, border->outer)));
    }
    BN_FOREACH (BnLink, link, bn_store_list_all(store, BN_LINK))
        g_assert_true(link->manual || g_hash_table_contains(border_links, link));
}

double test_assert_valid_map(BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnLand) land = bn_land_load_all(store);
    double area = 0;
    for (guint i = 0; i < land->counties->len; i++) {
        const BnPolygon *polygon = land->polygons->pdata[i];
        const BnCounty *county = bn_county_get(store, bn_land_get_county_id(land, i));
        g_assert_true(bn_polygon_is_valid(polygon));
        g_assert_true(bn_polygon_contains(polygon, (BnPoint){county->x, county->y}));
        area += bn_polygon_get_area(polygon);
    }

    /* An overlap would reduce the union's area, and an unshared border would increase the coast
     * length. */
    g_autoptr(GPtrArray) land_union = bn_polygon_array_new(1);
    land_union->pdata[0] = bn_polygons_join((const BnPolygon *const *)land->polygons->pdata,
                                            land->polygons->len, nullptr);
    g_autoptr(BnBorders) borders = bn_borders_new(land->polygons);
    g_autoptr(BnBorders) coast = bn_borders_new(land_union);
    g_assert_cmpfloat_with_epsilon(bn_polygon_get_area(land_union->pdata[0]), area, 1e-4);
    g_assert_cmpfloat_with_epsilon(compute_coast_length(borders), compute_coast_length(coast),
                                   1e-4);
    assert_links(store, land, borders);
    test_assert_consistent(campaign);
    return area;
}

static bool try_import(BnCampaign *campaign, const char *json, BnMapOptions *options,
                       GError **error)
{
    g_autoptr(GBytes) bytes =
        g_bytes_new_take(g_strdelimit(g_strdup(json), "'", '"'), strlen(json));
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    return bn_map_import(command, bytes, "map.json", options, nullptr, error) &&
           bn_command_commit(command, error);
}

void test_import_map(BnCampaign *campaign, const char *json, BnMapOptions *options)
{
    g_autoptr(GError) error = nullptr;
    try_import(campaign, json, options, &error);
    g_assert_no_error(error);
    test_assert_valid_map(campaign);
}

void test_assert_map_import_fails(BnCampaign *campaign, const char *json, const char *pattern)
{
    g_autofree char *before = test_compute_digest(campaign);
    g_autoptr(GError) error = nullptr;
    g_assert_false(try_import(campaign, json, nullptr, &error));
    if (!g_pattern_match_simple(pattern, error->message))
        g_assert_cmpstr(error->message, ==, pattern);
    g_autofree char *after = test_compute_digest(campaign);
    g_assert_cmpstr(before, ==, after);
}
