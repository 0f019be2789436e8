/* Fuzzes the GeoJSON import: planar and geographic coordinates, holes, islands, overlaps, points
 * and Azgaar's cells. */
#include "fuzz/fuzz.h"

#define FEATURES(features)                                                                         \
    "{'type':'FeatureCollection','features':[\n" features "{'type':'Feature','geometry':null}]}"
#define FEATURE(properties, type, coordinates)                                                     \
    "{'type':'Feature','properties':{" properties "},'geometry':{'type':'" type                    \
    "','coordinates':" coordinates "}},\n"
#define RING(x0, y0, x1, y1)                                                                       \
    "[[" #x0 "," #y0 "],[" #x1 "," #y0 "],[" #x1 "," #y1 "],[" #x0 "," #y1 "],[" #x0 "," #y0 "]]"

static BnCampaign *campaign;

void fuzz_init_target(GPtrArray *seeds)
{
    /* clang-format off */
    fuzz_add_json_seed(seeds, FEATURES(
        FEATURE("'name':'Shire'", "MultiPolygon",
                "[[" RING(0, 0, 300, 300) "," RING(50, 50, 100, 100) "],[" RING(400, 0, 410, 9) "]]")
        FEATURE("'name':'Hole','realm':'Wessex'", "Polygon", "[" RING(50, 50, 100, 100) "]")
        FEATURE("'name':'Edge'", "Polygon", "[" RING(300.01, 0, 350, 200) "]")
        FEATURE("'name':'Avon'", "LineString", "[[0,0],[90,20],[200,30]]")
        FEATURE("'name':'Bath','type':'minor-city','castle':2", "Point", "[20,20]")));
    fuzz_add_json_seed(seeds, FEATURES(
        FEATURE("'NAME_1':'Kent'", "Polygon", "[" RING(0.2, 51, 1.4, 51.5) "]")
        FEATURE("'NAME_1':'Kent'", "Polygon", "[" RING(-0.5, 50.8, 0.3, 51.2) "]")
        FEATURE("'NAME_1':null", "MultiPoint", "[[1,51.2],[179.9,-89]]")));
    fuzz_add_json_seed(seeds, FEATURES(
        FEATURE("'id':0,'height':30,'biome':6,'type':'island','state':1,'province':1,"
                "'neighbors':[1]", "Polygon", "[" RING(0, 0, 1, 1) "]")
        FEATURE("'id':1,'height':90,'biome':6,'type':'island','state':2,'province':0,"
                "'neighbors':[0]", "Polygon", "[" RING(1, 0, 2, 1) "]")));
    fuzz_add_json_seed(seeds,
        "{'name':'lakes','crs':{'properties':{'name':'EPSG:3857'}},'features':[\n"
        FEATURE("'name':'Fen','ClaimedBy':'Mercia','biome':'Swamp','coastal':true", "Polygon",
                RING(0, 7000000, 90000, 7090000))
        FEATURE("'name':'Mere','natural':'water'", "MultiPolygon", "[" RING(9, 7000009, 900, 7000900) "]")
        FEATURE("'name':'Ely','kind':'Town','castle':3", "Point", "[5000,7005000]") "null]}");
    fuzz_add_json_seed(seeds,
        "\x1e{'type':'Polygon','coordinates':[" RING(0, 0, 1, 1) "]}\n"
        "\x1e{'properties':{'id':1,'source':2,'mouth':3,'basin':1,'name':'Ouse','type':'River'},"
        "'geometry':{'type':'LineString','coordinates':[[0,0],[1,1]]}}\n");
    /* clang-format on */
    campaign = fuzz_create_empty_campaign();
}

void fuzz_process_input(GBytes *input)
{
    fuzz_import_input(campaign, input);
}
