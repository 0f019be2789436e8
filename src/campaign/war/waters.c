#include "campaign/war/waters.h"

#include "campaign/geography/shapes.h"
#include "geo/sea-search.h"
#include "store/cache.h"

#include <math.h>

struct BnWaters {
    BnSea *sea;            /* nullptr if no county has a shape */
    GArray *counties;      /* BnId for each polygon index, sorted */
    GHashTable *crossings; /* maps the GBytes of a CrossingKey to its track, which may be empty */
};

typedef struct {
    BnId counties[2];
    BnPoint points[2];
} CrossingKey;

/* Appends scenery land and lakes to `obstacles`, and the positions of sea names to `sea_points`. A
 * lake is an obstacle so that it does not become part of a sea that it touches. */
static void add_scenery(BnStore *store, GPtrArray *obstacles, GArray *sea_points)
{
    BN_FOREACH (BnScenery, scenery, bn_store_list_all(store, BN_SCENERY)) {
        if (scenery->type == BN_SCENERY_SEA_NAME)
            g_array_append_vals(sea_points, &(BnPoint){scenery->x, scenery->y}, 1);
        if (scenery->type != BN_SCENERY_LAND && scenery->type != BN_SCENERY_LAKE)
            continue;

        g_autoptr(BnPolygon) outline = bn_polygon_from_bytes(scenery->outline, nullptr);
        if (outline && !outline->open)
            g_ptr_array_add(obstacles, g_steal_pointer(&outline));
    }
}

static void *build_waters(BnStore *store)
{
    g_autoptr(BnLand) land = bn_land_load_all(store);
    g_autoptr(GArray) sea_points = g_array_new(false, false, sizeof(BnPoint));
    BnWaters *waters = g_new0(BnWaters, 1);

    waters->counties = g_array_ref(land->counties);
    waters->crossings = g_hash_table_new_full(
        g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, (GDestroyNotify)g_array_unref);
    if (waters->counties->len) {
        add_scenery(store, land->polygons, sea_points);
        waters->sea = bn_sea_new(land->polygons, waters->counties->len, sea_points);
    }
    return waters;
}

static void free_waters(gpointer data)
{
    BnWaters *waters = data;

    bn_sea_free(waters->sea);
    g_array_unref(waters->counties);
    g_hash_table_unref(waters->crossings);
    g_free(waters);
}

BnWaters *bn_waters_get(BnStore *store)
{
    static const BnCacheType type = {{BN_SHAPE, BN_SCENERY}, build_waters, free_waters};
    BnWaters *waters = bn_store_get_cached(store, &type);

    return waters->sea ? waters : nullptr;
}

const BnSea *bn_waters_get_sea(const BnWaters *waters)
{
    return waters->sea;
}

int bn_waters_find_polygon(const BnWaters *waters, BnId county)
{
    guint index = 0;

    if (!g_array_binary_search(waters->counties, &county, bn_compare_ids, &index))
        return -1;
    return ((const GArray *)waters->sea->ports->pdata[index])->len ? (int)index : -1;
}

BnId bn_waters_get_county(const BnWaters *waters, guint node)
{
    return g_array_index(waters->counties, BnId, waters->sea->nodes[node].port);
}

/* Returns the shortest track for `key`, or an empty array if there is no route. */
static GArray *search_crossing(const BnWaters *waters, const CrossingKey *key)
{
    int from = bn_waters_find_polygon(waters, key->counties[0]);
    int to = bn_waters_find_polygon(waters, key->counties[1]);
    g_autoptr(BnSeaSearch) search = bn_sea_search_new(waters->sea);
    BnSeaArrival best = {.cost = INFINITY};
    BnSeaArrival landfall;

    if (from >= 0 && to >= 0)
        bn_sea_search_add_ports(search, from, key->points[0], 0, nullptr);
    while (bn_sea_search_find_next(search, best.cost, &landfall)) {
        const BnSeaNode *port = &waters->sea->nodes[landfall.node];
        landfall.cost += BN_SHORE_COST * bn_point_get_distance(port->position, key->points[1]);
        if (port->port == to && landfall.cost < best.cost)
            best = landfall;
    }
    return isinf(best.cost) ? g_array_new(false, false, sizeof(BnPoint))
                            : bn_sea_search_get_track(search, best.node);
}

GArray *bn_waters_find_crossing(BnWaters *waters, const BnCounty *from, const BnCounty *to)
{
    CrossingKey endpoints = {{from->id, to->id}, {{from->x, from->y}, {to->x, to->y}}};
    g_autoptr(GBytes) key = g_bytes_new(&endpoints, sizeof endpoints);
    GArray *track = g_hash_table_lookup(waters->crossings, key);

    if (!track) {
        track = search_crossing(waters, &endpoints);
        g_hash_table_insert(waters->crossings, g_bytes_ref(key), track);
    }
    return track->len ? track : nullptr;
}
