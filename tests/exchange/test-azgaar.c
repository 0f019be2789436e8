#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/editing/edit.h"
#include "support/land.h"

/* Five square cells in a row: one sea cell, two of one province, one of another, and one of a
 * deleted province. */
static const char world_json[] =
    "{'info':{'version':'1.97.05'},"
    "'settings':{'distanceUnit':'mi','distanceScale':'2','populationRate':'1000','options':{"
    " 'military':[{'name':'spears','crew':1,'type':'melee'},{'name':'drakes','crew':'2','type':"
    " 'mounted'},{'name':'fleet','crew':100,'type':'naval'}]}},"
    "'notes':[{'legend':'\\udc25'}],"
    "'pack':{'vertices':[{'p':[0,0]},{'p':[0,10]},{'p':[10,0]},{'p':[10,10]},{'p':[20,0]},"
    " {'p':[20,10]},{'p':[30,0]},{'p':[30,10]},{'p':[40,0]},{'p':[40,10]},{'p':[50,0]},"
    " {'p':[50,10]}],"
    "'cells':[{'v':[0,1,3,2],'c':[1],'h':19},"
    " {'v':[2,3,5,4],'c':[0,2],'h':20,'biome':6,'state':1,'province':1},"
    " {'v':[4,6,7,5],'c':[1,3],'h':30,'biome':6,'state':1,'province':1},"
    " {'v':[6,7,9,8],'c':[2,4],'h':80,'state':'3','province':'3'},"
    " {'v':[8,9,11,10],'c':[3],'h':25,'state':0,'province':2}],"
    "'provinces':[0,{'i':1,'state':1,'name':'Aln'},{'i':2,'name':'Gone','removed':true},"
    " {'i':3,'state':3,'name':'Brae'}],"
    "'burgs':[{},{'i':1,'name':'Seat','cell':1,'x':12,'y':5,'state':1,'capital':1,'citadel':1,"
    "  'walls':1,'population':3},{'i':2,'name':'Lost','removed':true},"
    " {'i':3,'name':'Open','cell':3,'x':35,'y':5,'state':3,'population':'12.5'},"
    " {'i':4,'name':'Far','cell':4,'x':45,'y':5,'state':0,'population':0.2},"
    " {'i':5,'name':'Stilts','cell':0,'x':9,'y':5,'state':1,'walls':1,'population':0.2}],"
    "'states':[{'i':0,'name':'Neutrals','diplomacy':[['A war']]},"
    " {'i':1,'name':'Alnia','color':'#66c2a5','diplomacy':['x','x','x','Suzerain'],'military':["
    "  {'name':'1st','cell':2,'u':{'spears':800,'drakes':50},'n':0},"
    "  {'name':'Navy','cell':0,'x':5,'y':5,'u':{'fleet':3},'n':1}]},"
    " {'i':2,'name':'Fallen','removed':true,'military':[{'name':'Ghosts','u':{'spears':9}}]},"
    " {'i':3,'name':'Braeland','color':'url(#hatch3)','diplomacy':['x','Vassal','x','x']}]}}";

static char *replace_in_world_json(const char *from, const char *to)
{
    GString *text = g_string_new(world_json);
    g_assert_cmpuint(g_string_replace(text, from, to, 0), >, 0);
    return g_string_free(text, false);
}

static void assert_burg(BnCampaign *campaign, const char *name, const char *county,
                        const char *type, int castle)
{
    const BnSettlement *burg = bn_settlement_get(bn_campaign_get_store(campaign),
                                                 test_find_id(campaign, BN_SETTLEMENT, name));
    g_assert_cmpint(burg->county, ==, test_get_county(campaign, county)->id);
    g_assert_cmpstr(burg->type, ==, type);
    g_assert_cmpint(burg->castle, ==, castle);
}

static void test_counties_and_settlements(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    test_import_map(campaign, world_json, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    g_assert_cmpuint(bn_store_count_records(store, BN_REALM), ==, 2);
    g_assert_cmpuint(bn_store_count_records(store, BN_COUNTY), ==, 3);
    g_assert_cmpuint(bn_store_count_records(store, BN_SETTLEMENT), ==, 4);
    g_assert_cmpfloat_with_epsilon(bn_land_get_atlas(store).km_per_unit, 3.2187, 0.001);
    g_assert_cmpfloat(test_get_county_area(campaign, "Aln"), ==, 200);
    g_assert_cmpstr(test_get_county(campaign, "Aln")->terrain, ==, "forest");
    g_assert_true(test_get_county(campaign, "Aln")->coastal);
    g_assert_false(test_get_county(campaign, "Brae")->coastal);
    g_assert_true(test_are_counties_adjacent(campaign, "Brae", "Far"));
    g_assert_cmpint(test_get_county(campaign, "Far")->realm, ==, 0);
    assert_burg(campaign, "Seat", "Aln", "capital-city", 9);
    assert_burg(campaign, "Open", "Brae", "minor-city", 2);
    assert_burg(campaign, "Far", "Far", "village", 0);
    assert_burg(campaign, "Stilts", "Aln", "minor-settlement", 2);
    g_assert_cmpint(bn_get_stance(store, test_find_id(campaign, BN_REALM, "Braeland"),
                                  test_find_id(campaign, BN_REALM, "Alnia")),
                    ==, BN_STANCE_VASSAL);
}

static void test_armies_and_unit_mapping(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnMapOptions) options = bn_map_options_new();
    test_import_map(campaign, world_json, options);
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *navy = bn_army_get(store, test_find_id(campaign, BN_ARMY, "Navy"));
    g_assert_cmpuint(bn_store_count_records(store, BN_ARMY), ==, 2);
    g_assert_cmpint(bn_army_count_men(store, test_find_id(campaign, BN_ARMY, "1st")), ==, 900);
    g_assert_cmpint(bn_army_count_men(store, navy->id), ==, 300);
    g_assert_true(navy->afloat);
    g_assert_cmpint(navy->county, ==, test_get_county(campaign, "Aln")->id);

    BnUnitMapping *drakes = options->units->pdata[1];
    g_assert_cmpstr(drakes->kind, ==, "mounted");
    g_free(drakes->kind);
    drakes->kind = g_strdup("strong-monster");
    g_assert_true(bn_store_undo(store, nullptr));
    test_import_map(campaign, world_json, options);
    g_autoptr(GPtrArray) contingents = bn_store_list_by_name(store, BN_CONTINGENT, "drakes");
    g_assert_cmpstr(((const BnContingent *)contingents->pdata[0])->kind, ==, "strong-monster");
    g_assert_cmpint(drakes->men, ==, 100);
}

static void test_duplicate_army_names_get_realm_suffix(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autofree char *json = replace_in_world_json(
        "'name':'Braeland'", "'name':'Braeland','military':[{'name':'Navy','cell':3}]");
    test_import_map(campaign, json, nullptr);
    const char *const names[] = {"1st", "Navy of Alnia", "Navy of Braeland"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_true(bn_campaign_find_record(campaign, BN_ARMY, names[i], nullptr));
}

/* Imports `world_json` as `version`, with `counts` as the first regiment's units, and returns that
 * regiment's men. */
static gint64 count_imported_men(const char *version, const char *counts)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(GString) json = g_string_new(world_json);
    g_string_replace(json, "1.97.05", version, 1);
    g_string_replace(json, "'spears':800,'drakes':50", counts, 1);
    if (!g_str_has_prefix(version, "1.9")) {
        g_string_replace(json, "'military':[{'name':'spears'",
                         "'map':{'military':{'units':[{'name':'spears'", 1);
        g_string_replace(json, "'naval'}]", "'naval'}]}}", 1);
    }
    test_import_map(campaign, json->str, nullptr);
    return bn_army_count_men(bn_campaign_get_store(campaign),
                             test_find_id(campaign, BN_ARMY, "1st"));
}

static void test_counts_by_version(void)
{
    g_assert_cmpint(count_imported_men("1.97.05", "'spears':600,'drakes':0.5"), ==, 601);
    g_assert_cmpint(count_imported_men("1.156.9", "'spears':600,'drakes':50"), ==, 700);
    g_assert_cmpint(count_imported_men("1.157.0", "'spears':2"), ==, 2000);
    g_assert_cmpint(count_imported_men("1.165.0", "'spears':0.838,'fleet':0.005"), ==, 1338);
    /* 1.1 * 1000 is slightly more than 1100 in floating point, and a fractional crew is rounded up.
     */
    g_assert_cmpint(count_imported_men("2.0.0", "'spears':1.1,'drakes':0.0021"), ==, 1106);
}

/* A format 1 campaign stores no snapshot, so the merge base comes from its undo history. */
static void test_update_without_snapshot(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    test_import_map(campaign, world_json, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnCommand *command = test_begin_command(campaign);
    bn_store_delete(store, BN_MAP_ORIGIN, BN_SINGLETON_ID);
    g_assert_true(bn_edit_update_field(command, BN_COUNTY, test_get_county(campaign, "Aln")->id,
                                       "realm", "Braeland", nullptr));
    g_assert_true(bn_edit_update_field(command, BN_ARMY, test_find_id(campaign, BN_ARMY, "1st"),
                                       "name", "Guard", nullptr));
    g_assert_true(
        bn_edit_delete_record(command, BN_ARMY, test_find_id(campaign, BN_ARMY, "Navy"), nullptr));
    test_commit_command(command);

    g_autofree char *json = replace_in_world_json("'spears':800", "'spears':1000");
    test_import_map(campaign, json, nullptr);
    g_assert_cmpint(test_get_county(campaign, "Aln")->realm, ==,
                    test_find_id(campaign, BN_REALM, "Braeland"));
    g_assert_cmpuint(bn_store_count_records(store, BN_ARMY), ==, 1);
    g_assert_cmpint(bn_army_count_men(store, test_find_id(campaign, BN_ARMY, "Guard")), ==, 1100);
    test_assert_consistent(campaign);
}

static void test_invalid_files(void)
{
    static const char *const cases[][3] = {
        {"1.97.05", "1.93.11", "*1.93.11*1.93.12 or later*"},
        {"1.97.05", "1.89.38", "*1.89.38*"},
        {"'vertices'", "'other'", "*Minimal JSON*"},
        {"'i':3,'name':'Braeland'", "'i':1,'name':'Braeland'", "*Two states*1*"},
        {"[6,7,9,8]", "[6,7,99,8]", "*Cell 3*"},
        {"'h':80", "'h':'n/a'", "*Cell 3*height*"},
        {"'crew':100", "'crew':null", "*crew*fleet*"},
        {"'spears':800", "'spears':-5", "*1st*-5*spears*"},
        {"{'info'", "1.97|File can be loaded in azgaar.github.io", "*save file*Full JSON*"},
    };
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = replace_in_world_json(cases[i][0], cases[i][1]);
        test_assert_map_import_fails(campaign, json, cases[i][2]);
    }
}

/* Imports `json` into `campaign` and returns the notes, one on each line. The caller frees them. */
static char *import_and_get_notes(BnCampaign *campaign, const char *json)
{
    g_autoptr(BnMapOptions) options = bn_map_options_new();
    GString *notes = g_string_new(nullptr);

    test_import_map(campaign, json, options);
    for (guint i = 0; i < options->notes->len; i++)
        g_string_append_printf(notes, "%s\n", (const char *)options->notes->pdata[i]);
    return g_string_free(notes, false);
}

static void test_defaults_are_reported(void)
{
    static const struct {
        const char *from, *to;
        const char *expected_note; /* nullptr if no default is used */
    } cases[] = {
        {"'biome':6", "'biome':13", "2 cells have a custom biome"},
        {"'biome':6", "'biome':12", nullptr},
        {"'h':80", "'h':80,'biome':13", nullptr},
        {"'h':19", "'h':19,'biome':13", nullptr},
        {"'mi'", "'furlong'", "“furlong” is unknown"},
        {"'mi'", "'km'", nullptr},
        {"'distanceUnit':'mi',", "", "no distance unit"},
        {"'distanceScale':'2'", "'distanceScale':0", "no valid distance scale"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
        g_autofree char *json = replace_in_world_json(cases[i].from, cases[i].to);
        g_autofree char *notes = import_and_get_notes(campaign, json);

        if (cases[i].expected_note)
            g_assert_nonnull(strstr(notes, cases[i].expected_note));
        else
            g_assert_false(g_regex_match_simple("biome|distance (unit|scale)", notes, 0, 0));
    }
}

static void test_custom_biome_is_reported_on_update(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    test_import_map(campaign, world_json, nullptr);

    g_autofree char *json = replace_in_world_json("'biome':6", "'biome':13");
    g_autofree char *notes = import_and_get_notes(campaign, json);
    g_assert_nonnull(strstr(notes, "2 cells have a custom biome"));
    g_assert_cmpstr(test_get_county(campaign, "Aln")->terrain, ==, "plains");
}

static void test_custom_biome_is_reported_for_geojson_cells(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autofree char *notes = import_and_get_notes(
        campaign,
        "{'type':'FeatureCollection','features':[{'type':'Feature','properties':{'id':1,'height':4,"
        "'biome':13,'type':'island','state':1,'province':1,'culture':1,'neighbors':[]},'geometry':"
        "{'type':'Polygon','coordinates':[[[0,0],[1,0],[1,1],[0,1],[0,0]]]}}]}");

    g_assert_nonnull(strstr(notes, "1 cell has a custom biome"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/azgaar/places", test_counties_and_settlements);
    g_test_add_func("/azgaar/armies-and-their-mapping", test_armies_and_unit_mapping);
    g_test_add_func("/azgaar/namesakes", test_duplicate_army_names_get_realm_suffix);
    g_test_add_func("/azgaar/counts-by-version", test_counts_by_version);
    g_test_add_func("/azgaar/update-without-snapshot", test_update_without_snapshot);
    g_test_add_func("/azgaar/bad-files", test_invalid_files);
    g_test_add_func("/azgaar/reported-defaults", test_defaults_are_reported);
    g_test_add_func("/azgaar/custom-biome-on-update", test_custom_biome_is_reported_on_update);
    g_test_add_func("/azgaar/custom-biome-in-geojson",
                    test_custom_biome_is_reported_for_geojson_cells);
    return g_test_run();
}
