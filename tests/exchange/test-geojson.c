#include "support/land.h"

#define FEATURES(...) "{'type':'FeatureCollection','features':[" __VA_ARGS__ "]}"
#define FEATURE(properties, type, coordinates)                                                     \
    "{'type':'Feature','properties':{" properties "},'geometry':{'type':'" type                    \
    "','coordinates':" coordinates "}}"
#define RING(x0, y0, x1, y1)                                                                       \
    "[[" #x0 "," #y0 "],[" #x1 "," #y0 "],[" #x1 "," #y1 "],[" #x0 "," #y1 "],[" #x0 "," #y0 "]]"
#define AREA(name, rings) FEATURE("'name':'" name "'", "Polygon", "[" rings "]")
#define BOX(name, x0, y0, x1, y1) AREA(name, RING(x0, y0, x1, y1))

static BnCampaign *import_new_campaign(const char *json)
{
    BnCampaign *campaign = test_create_campaign(nullptr, nullptr);
    test_import_map(campaign, json, nullptr);
    return campaign;
}

static guint count_records(BnCampaign *campaign, const BnKind *kind)
{
    return bn_store_count_records(bn_campaign_get_store(campaign), kind);
}

/* clang-format off */
static void test_neighbours_and_corners(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(FEATURES(
        BOX("Wide", 0, 0, 200, 100) ","
        BOX("Left", 0, 100, 100, 200) ","
        BOX("Backwards", 200, 100, 100, 200) ","
        BOX("Corner", 200, 200, 300, 300)));
    g_assert_true(test_are_counties_adjacent(campaign, "Wide", "Left"));
    g_assert_true(test_are_counties_adjacent(campaign, "Wide", "Backwards"));
    g_assert_false(test_are_counties_adjacent(campaign, "Backwards", "Corner"));
    g_assert_cmpuint(count_records(campaign, BN_LINK), ==, 3);
    g_assert_cmpfloat(test_get_county(campaign, "Left")->y, <, test_get_county(campaign, "Wide")->y);
}

static void test_holes_islands_and_enclaves(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(FEATURES(
        FEATURE("'name':'Shire'", "MultiPolygon",
                "[[" RING(0, 0, 300, 300) "," RING(20, 20, 30, 30) "," RING(50, 50, 100, 100) "],"
                "[" RING(400, 0, 410, 10) "],[" RING(290, 0, 310, 10) "]]") ","
        BOX("In a hole", 50, 50, 100, 100) ","
        BOX("On top", 200, 200, 250, 250)));
    g_assert_cmpfloat(test_get_county_area(campaign, "Shire"), ==, 90000 - 100 - 2 * 2500 + 100 + 100);
    g_assert_cmpfloat(test_get_county_area(campaign, "On top"), ==, 2500);
    g_assert_true(test_are_counties_adjacent(campaign, "Shire", "In a hole"));
    g_assert_true(test_get_county(campaign, "Shire")->coastal);
    g_assert_false(test_get_county(campaign, "On top")->coastal);
}

static void test_invalid_rings(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(FEATURES(
        AREA("Bow tie", "[[0,0],[100,100],[100,0],[0,100],[0,0]]") ","
        AREA("Unclosed", "[[100,0,7],[200,0,7],[200,0,7],['200','100'],[100,100,7]]") ","
        AREA("Spike", "[[200,0],[300,0],[400,0],[300,0],[300,100],[200,100],[200,0]]") ","
        AREA("Flat", "[[0,200],[50,200],[0,200]]") ","
        "{'type':'Feature','properties':null,'geometry':null}"));
    g_assert_cmpfloat(test_get_county_area(campaign, "Bow tie"), ==, 5000);
    g_assert_cmpfloat(test_get_county_area(campaign, "Unclosed"), ==, 10000);
    g_assert_cmpfloat(test_get_county_area(campaign, "Spike"), ==, 10000);
    g_assert_cmpfloat(test_get_county_area(campaign, "Flat"), ==, 0);
    g_assert_true(test_are_counties_adjacent(campaign, "Bow tie", "Unclosed"));
}

static void test_nearly_coincident_borders(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(FEATURES(
        BOX("A", 0, 0, 100, 100) ","
        BOX("B", 100.1, 0.05, 200, 99.9) ","
        BOX("C", 0.1, 100.1, 99.9, 200) ","
        BOX("D", 99.8, 100.05, 200, 200) ","
        BOX("Over the strait", 203, 0, 300, 200)));
    g_assert_true(test_are_counties_adjacent(campaign, "A", "B"));
    g_assert_true(test_are_counties_adjacent(campaign, "A", "C"));
    g_assert_true(test_are_counties_adjacent(campaign, "B", "D"));
    g_assert_true(test_are_counties_adjacent(campaign, "C", "D"));
    g_assert_cmpuint(count_records(campaign, BN_LINK), ==, 4);
}

/* An inland polygon that was simplified independently of its neighbours. */
static void test_enclave_without_shared_edges(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(FEATURES(
        AREA("West", "[[0,0],[150,0],[150,100],[100,100],[100,200],[150,200],[150,300],[0,300]]") ","
        AREA("East", "[[150,0],[300,0],[300,300],[150,300],[150,200],[200,200],[200,100],[150,100]]") ","
        AREA("Middle", "[[104,97],[197,106],[203,196],[95,205]]")));
    g_assert_cmpfloat_with_epsilon(test_assert_valid_map(campaign), 90000, 0.01);
    g_assert_cmpuint(count_records(campaign, BN_LINK), ==, 3);
    g_assert_false(test_get_county(campaign, "Middle")->coastal);
}

static void test_name_property(void)
{
    const char *json = FEATURES(
        FEATURE("'ISO':'GB-A','NAME_0':'UK','NAME_1':' Halton '", "Polygon", "[" RING(0, 0, 1, 1) "]") ","
        FEATURE("'ISO':'GB-B','NAME_0':'UK','NAME_1':'Halton'", "Polygon", "[" RING(1, 0, 2, 1) "]") ","
        FEATURE("'ISO':'GB-C','NAME_0':'UK','NAME_1':null", "Polygon", "[" RING(2, 0, 3, 1) "]") ","
        FEATURE("'ISO':'GB-D','NAME_0':'UK','NAME_1':'M\\u00f4n\\udc25'", "Polygon", "[" RING(3, 0, 4, 1) "]"));
    g_autoptr(BnCampaign) campaign = import_new_campaign(json);
    BnStore *store = bn_campaign_get_store(campaign);
    g_assert_cmpstr(bn_store_get_record_name(store, BN_COUNTY, 1), ==, "Halton");
    g_assert_cmpstr(bn_store_get_record_name(store, BN_COUNTY, 2), ==, "Halton");
    g_assert_cmpstr(bn_store_get_record_name(store, BN_COUNTY, 3), ==, "County 3");
    g_assert_true(g_str_has_prefix(bn_store_get_record_name(store, BN_COUNTY, 4), "Môn"));

    g_autofree char *first_digest = test_compute_digest(campaign);
    test_import_map(campaign, json, nullptr);
    g_autofree char *second_digest = test_compute_digest(campaign);
    g_assert_cmpstr(first_digest, ==, second_digest);

    g_autoptr(BnCampaign) by_code = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnMapOptions) options = bn_map_options_new();
    options->name_property = g_strdup("ISO");
    test_import_map(by_code, json, options);
    g_assert_true(test_are_counties_adjacent(by_code, "GB-A", "GB-B"));
    g_assert_cmpint(options->coordinates, ==, BN_COORDINATES_DEGREES);
}

static void test_points_in_second_import(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign("\xef\xbb\xbf" FEATURES(
        FEATURE("'Name':'West','Realm':'Wessex'", "Polygon", "[" RING(-3, 51, -2, 52) "]") ","
        BOX("East", -2, 51, -1, 52)));
    g_assert_cmpfloat_with_epsilon(test_get_county_area(campaign, "West"), 7697, 10);
    g_autoptr(BnMapOptions) options = bn_map_options_new();
    test_import_map(campaign, FEATURES(
        FEATURE("'town':'Bath','type':'Minor City','castle':'6'", "Point", "[-2.36,51.38]") ","
        FEATURE("'town':'Port','type':'harbour'", "Point", "[-1.5,50.99]") ","
        FEATURE("'town':'Rome'", "Point", "[12.5,41.9]")), options);

    BnStore *store = bn_campaign_get_store(campaign);
    const BnSettlement *bath = bn_settlement_get(store, test_find_id(campaign, BN_SETTLEMENT, "Bath"));
    g_assert_cmpint(bath->county, ==, test_get_county(campaign, "West")->id);
    g_assert_cmpint(bath->realm, ==, test_find_id(campaign, BN_REALM, "Wessex"));
    g_assert_cmpint(bath->castle, ==, 6);
    g_assert_cmpint(bath->garrison, ==, 500);
    g_assert_cmpint(bn_land_find_county_at(store, (BnPoint){bath->x, bath->y}), ==, bath->county);
    g_assert_cmpuint(count_records(campaign, BN_SETTLEMENT), ==, 2);
    g_assert_cmpuint(options->notes->len, ==, 2);
    g_assert_true(g_pattern_match_simple("*harbour*", options->notes->pdata[0]));
    g_assert_true(g_pattern_match_simple("*far*Rome*", options->notes->pdata[1]));
}

static void test_scenery(void)
{
    const char *json = FEATURES(
        BOX("Shire", 0, 0, 100, 100) ","
        FEATURE("'scenery':'Land'", "Polygon", "[" RING(200, 0, 300, 100) "]") ","
        FEATURE("'scenery':'river'", "LineString", "[[10,10],[50,60],[100,60]]") ","
        FEATURE("'scenery':'sea name','name':'The Sound'", "Point", "[150,50]"));
    g_autoptr(BnCampaign) campaign = import_new_campaign(json);
    test_import_map(campaign, json, nullptr);
    g_assert_cmpuint(count_records(campaign, BN_COUNTY), ==, 1);
    g_assert_cmpuint(count_records(campaign, BN_SCENERY), ==, 3);
    g_assert_cmpuint(count_records(campaign, BN_SETTLEMENT), ==, 0);
}

static void test_metric_coordinates(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(
        "{'type':'FeatureCollection','crs':{'properties':{'name':'EPSG:27700'}},'features':["
        BOX("A", 400000, 5100000, 430000, 5120000) "]}");
    double km = bn_land_get_atlas(bn_campaign_get_store(campaign)).km_per_unit;
    g_assert_cmpfloat_with_epsilon(test_get_county_area(campaign, "A") * km * km, 600, 0.01);
}

static void test_azgaar_cells(void)
{
    g_autoptr(BnCampaign) campaign = import_new_campaign(FEATURES(
        FEATURE("'height':'-40','type':'ocean','state':'0','province':'0'", "Polygon", "[" RING(0, 0, 1, 1) "]") ","
        FEATURE("'height':'13','type':'island','state':'2','province':'7'", "Polygon", "[" RING(1, 0, 2, 1) "]") ","
        FEATURE("'height':'30','type':'island','state':'2','province':'7'", "Polygon", "[" RING(2, 0, 3, 1) "]") ","
        FEATURE("'height':11812,'type':'island','state':0,'province':0", "Polygon", "[" RING(3, 0, 4, 1) "]")));
    g_assert_cmpuint(count_records(campaign, BN_COUNTY), ==, 2);
    g_assert_cmpint(test_get_county(campaign, "Province 7")->realm, ==, test_find_id(campaign, BN_REALM, "State 2"));
    g_assert_cmpstr(test_get_county(campaign, "Wilds 1")->terrain, ==, "mountains");
    g_assert_cmpfloat_with_epsilon(test_get_county_area(campaign, "Province 7"), 2 * test_get_county_area(campaign, "Wilds 1"), 1);
}

static void test_invalid_files(void)
{
    static const char *const cases[][2] = {
        {FEATURES(), "map.json: *nothing to import*"},
        {"{'type':\n'Feature',\n oops}", "*Line 3*oops*"},
        {"{'type':'FeatureCollection','features':[", "*truncated*"},
        {"{'name':'Caf\xe9'}", "*Line 1*UTF-8*"},
        {"{'hello':1}", "*neither GeoJSON*"},
        {"{'type':'Topology'}", "*TopoJSON*"},
        {FEATURES(BOX("A", 0, 0, 1, 1) "," AREA("B", "[[0,0],[1,'north'],[1,1]]")), "*Feature 2 (B)*north*"},
        {FEATURES(AREA("A", "[[0,0],[1e999,0],[1,1]]")), "*Feature 1 (A)*"},
        {FEATURES(AREA("A", "[0,0],[1],[1,1]")), "*Feature 1 (A)*pair*"},
        {FEATURES(FEATURE("", "Circle", "[]")), "*Feature 1*Circle*"},
        {FEATURES(FEATURE("", "Point", "[1,1]")), "*counties first*"},
        {FEATURES(FEATURE("", "LineString", "[[1,1],[2,2]]")), "*nothing to import*"},
    };
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        test_assert_map_import_fails(campaign, cases[i][0], cases[i][1]);
}
/* clang-format on */

static void test_limits(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autofree char *nested_json = g_strnfill(100000, '[');
    test_assert_map_import_fails(campaign, nested_json, "*nested more than 64*");

    g_autoptr(GString) self_crossing_json = g_string_new("{'type':'Polygon','coordinates':[[[0,0]");
    for (int i = 1; i < 20000; i++)
        g_string_append_printf(self_crossing_json, ",[%d,%d]", i * 7919 % 10007, i * i % 10009);
    test_assert_map_import_fails(campaign, g_string_append(self_crossing_json, "]]}")->str,
                                 "*cross*too often*");
}

static void test_distant_points_are_skipped(void)
{
    g_autoptr(BnCampaign) campaign =
        import_new_campaign(FEATURES(BOX("Kent", 0, 0, 200, 100) "," FEATURE(
            "'name':'Beacon'", "MultiPoint", "[[50,50],[900,900],[950,900]]")));

    g_assert_cmpuint(count_records(campaign, BN_COUNTY), ==, 1);
    g_assert_cmpuint(count_records(campaign, BN_SETTLEMENT), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/geojson/neighbours-and-corners", test_neighbours_and_corners);
    g_test_add_func("/geojson/holes-islands-and-enclaves", test_holes_islands_and_enclaves);
    g_test_add_func("/geojson/invalid-rings", test_invalid_rings);
    g_test_add_func("/geojson/borders-that-nearly-meet", test_nearly_coincident_borders);
    g_test_add_func("/geojson/no-edge-in-common", test_enclave_without_shared_edges);
    g_test_add_func("/geojson/names", test_name_property);
    g_test_add_func("/geojson/points-in-a-later-file", test_points_in_second_import);
    g_test_add_func("/geojson/scenery", test_scenery);
    g_test_add_func("/geojson/metres", test_metric_coordinates);
    g_test_add_func("/geojson/azgaar-cells", test_azgaar_cells);
    g_test_add_func("/geojson/bad-files", test_invalid_files);
    g_test_add_func("/geojson/limits", test_limits);
    g_test_add_func("/geojson/far-points", test_distant_points_are_skipped);
    return g_test_run();
}
