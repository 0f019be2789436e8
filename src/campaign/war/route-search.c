#include "campaign/war/route-search.h"

#include "campaign/geography/links.h"
#include "campaign/geography/shapes.h"
#include "campaign/war/waters.h"
#include "geo/sea-search.h"

#include <math.h>

static constexpr double MAX_LEG_METRES = 1e9;
/* On a map without county shapes, a long straight crossing may pass over land. This cost factor
 * favours short crossings. */
static constexpr int OPEN_SEA_WEIGHT = 3;

struct BnRouteSearch {
    BnStore *store, *geometry_store;
    const BnRuleset *rules;
    double metres_per_unit;
    double sailing_time_per_unit;
    BnPace pace;
    BnTravelMode mode;
    BnMarchSpeed *speed;  /* nullable */
    BnWaters *waters;     /* nullptr in BN_TRAVEL_LAND, and on a map with no shapes */
    BnSeaSearch *voyages; /* nullptr if `waters` is nullptr */
    GHashTable *nodes;    /* maps &BnRouteNode.key to its node */
    GSequence *queue;
};

BnRouteSearch *bn_route_search_new(BnCampaign *campaign, BnPace pace, BnTravelMode mode)
{
    return bn_route_search_new_with_geometry(campaign, bn_campaign_get_store(campaign), pace, mode);
}

BnRouteSearch *bn_route_search_new_with_geometry(BnCampaign *campaign, BnStore *geometry_store,
                                                 BnPace pace, BnTravelMode mode)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    double metres_per_unit =
        CLAMP(fabs(bn_land_get_atlas(geometry_store).km_per_unit) * 1000, 1e-6, MAX_LEG_METRES);
    gint64 max_leg_time =
        bn_leg_compute_time(rules, (gint64)MAX_LEG_METRES, BN_PACE_SHIP, nullptr, nullptr);
    BnRouteSearch *search = g_new(BnRouteSearch, 1);

    *search = (BnRouteSearch){
        .store = bn_campaign_get_store(campaign),
        .geometry_store = geometry_store,
        .rules = rules,
        .metres_per_unit = metres_per_unit,
        .sailing_time_per_unit = metres_per_unit * (double)max_leg_time / MAX_LEG_METRES,
        .pace = pace,
        .mode = mode,
        .waters = mode == BN_TRAVEL_LAND ? nullptr : bn_waters_get(geometry_store),
        .nodes = g_hash_table_new_full(g_int64_hash, g_int64_equal, nullptr, g_free),
        .queue = g_sequence_new(nullptr),
    };
    return search;
}

void bn_route_search_free(BnRouteSearch *search)
{
    bn_sea_search_free(search->voyages);
    g_hash_table_unref(search->nodes);
    g_sequence_free(search->queue);
    g_free(search);
}

void bn_route_search_set_speed(BnRouteSearch *search, BnMarchSpeed *speed)
{
    search->speed = speed;
}

static BnPoint get_point(const BnCounty *county)
{
    return (BnPoint){county->x, county->y};
}

static gint64 convert_to_metres(const BnRouteSearch *search, double length)
{
    return llround(fmin(length * search->metres_per_unit, MAX_LEG_METRES));
}

gint64 bn_route_search_get_metres(const BnRouteSearch *search, const BnCounty *from,
                                  const BnCounty *to)
{
    if (bn_point_equal(get_point(from), (BnPoint){}) || bn_point_equal(get_point(to), (BnPoint){}))
        return (gint64)search->rules->march.unmapped_km * 1000;
    return convert_to_metres(search, bn_point_get_distance(get_point(from), get_point(to)));
}

/* Returns a new reference to the track of the step to `node`, or nullptr. */
static GArray *find_track(BnRouteSearch *search, const BnRouteNode *node)
{
    if (node->has_port)
        return bn_sea_search_get_track(search->voyages, node->port);

    BnWaters *waters = node->by_sea ? bn_waters_get(search->geometry_store) : nullptr;
    GArray *track =
        waters ? bn_waters_find_crossing(waters, node->previous->county, node->county) : nullptr;
    return track ? g_array_ref(track) : nullptr;
}

/* Returns the time for the half of a leg of `metres` that lies in `county`. */
static gint64 compute_modified_half_time(const BnRouteSearch *search, gint64 metres,
                                         const BnCounty *county, const char *terrain)
{
    return bn_leg_compute_time(search->rules, metres, search->pace, terrain, terrain) / 2 * 100 /
           bn_march_speed_get_percent(search->speed, county);
}

static gint64 compute_land_time(const BnRouteSearch *search, const BnRouteNode *node, gint64 metres)
{
    const BnCounty *from = node->previous->county, *to = node->county;
    bool has_road = node->link && node->link->road;
    const char *from_terrain = has_road ? nullptr : from->terrain,
               *to_terrain = has_road ? nullptr : to->terrain;
    gint64 time = search->speed ? compute_modified_half_time(search, metres, from, from_terrain) +
                                      compute_modified_half_time(search, metres, to, to_terrain)
                                : bn_leg_compute_time(search->rules, metres, search->pace,
                                                      from_terrain, to_terrain);

    return bn_leg_adjust_for_border(search->rules, time, has_road, node->link && node->link->river);
}

BnRouteLeg bn_route_search_measure_leg(BnRouteSearch *search, const BnRouteNode *node)
{
    const BnCounty *from = node->previous->county;
    BnRouteLeg leg = {.metres = bn_route_search_get_metres(search, from, node->county),
                      .track = find_track(search, node)};

    if (leg.track) {
        BnPoint last = get_point(from);
        double length = 0;
        for (guint i = 0; i < leg.track->len; i++) {
            length += bn_point_get_distance(last, g_array_index(leg.track, BnPoint, i));
            last = g_array_index(leg.track, BnPoint, i);
        }
        leg.metres = convert_to_metres(
            search, length + bn_point_get_distance(last, get_point(node->county)));
    }
    leg.time = node->by_sea
                   ? bn_leg_compute_time(search->rules, leg.metres, BN_PACE_SHIP, nullptr, nullptr)
                   : compute_land_time(search, node, leg.metres);
    return leg;
}

/* A step without a `link` is by sea. */
static BnRouteNode make_step(BnRouteSearch *search, const BnRouteNode *from, const BnCounty *to,
                             const BnLink *link)
{
    BnRouteNode node = {
        .county = to, .previous = from, .link = link, .by_sea = !link || link->by_sea};
    BnRouteLeg leg = bn_route_search_measure_leg(search, &node);

    g_clear_pointer(&leg.track, g_array_unref);
    node.cost = from->cost + leg.time;
    return node;
}

static int compare_nodes(gconstpointer a, gconstpointer b, gpointer unused)
{
    const BnRouteNode *first = a;
    const BnRouteNode *second = b;

    if (first->cost != second->cost)
        return first->cost < second->cost ? -1 : 1;
    return bn_compare_ids(&first->key, &second->key);
}

/* A county has two nodes, since an army that lands from a voyage may not embark there again. */
static gint64 get_key(const BnCounty *county, bool has_port)
{
    return 2 * county->id + has_port;
}

static void relax_node(BnRouteSearch *search, BnRouteNode node)
{
    node.key = get_key(node.county, node.has_port);
    BnRouteNode *existing = g_hash_table_lookup(search->nodes, &node.key);

    if (existing && (!existing->queue_iter || existing->cost <= node.cost))
        return;
    if (existing) {
        g_sequence_remove(existing->queue_iter);
        *existing = node;
    } else {
        existing = g_memdup2(&node, sizeof node);
        g_hash_table_insert(search->nodes, &existing->key, existing);
    }
    existing->queue_iter =
        g_sequence_insert_sorted(search->queue, existing, compare_nodes, nullptr);
}

void bn_route_search_restart(BnRouteSearch *search, const BnRouteNode *start)
{
    BnRouteNode first = {.county = start->county, .has_port = start->has_port, .port = start->port};

    g_sequence_remove_range(g_sequence_get_begin_iter(search->queue),
                            g_sequence_get_end_iter(search->queue));
    g_hash_table_remove_all(search->nodes);
    bn_sea_search_free(search->voyages);
    search->voyages =
        search->waters ? bn_sea_search_new(bn_waters_get_sea(search->waters)) : nullptr;
    relax_node(search, first);
}

static BnRouteNode *peek_queue(const BnRouteSearch *search)
{
    return g_sequence_is_empty(search->queue)
               ? nullptr
               : g_sequence_get(g_sequence_get_begin_iter(search->queue));
}

/* Advances the sea search up to the cost of the next queued node, and queues its landings. */
static void advance_voyages(BnRouteSearch *search)
{
    const BnSea *sea = bn_waters_get_sea(search->waters);
    BnSeaArrival landfall;

    for (const BnRouteNode *next = peek_queue(search); bn_sea_search_find_next(
             search->voyages, next ? (double)next->cost / search->sailing_time_per_unit : INFINITY,
             &landfall);
         next = peek_queue(search)) {
        const BnCounty *county =
            bn_county_get(search->store, bn_waters_get_county(search->waters, landfall.node));
        if (!county || !county->coastal)
            continue;

        double shore_length =
            bn_point_get_distance(sea->nodes[landfall.node].position, get_point(county));
        double cost =
            (landfall.cost + BN_SHORE_COST * shore_length) * search->sailing_time_per_unit;
        relax_node(search, (BnRouteNode){.county = county,
                                         .previous = landfall.departure,
                                         .cost = llround(fmin(cost, 0x1p60)),
                                         .by_sea = true,
                                         .has_port = true,
                                         .port = landfall.node});
    }
}

static void add_departures(BnRouteSearch *search, const BnRouteNode *node)
{
    int polygon = bn_waters_find_polygon(search->waters, node->county->id);

    if (node->has_port && !node->previous)
        bn_sea_search_add_departure(search->voyages, node->port, 0, node);
    else if (!node->has_port && node->county->coastal && polygon >= 0)
        bn_sea_search_add_ports(search->voyages, polygon, get_point(node->county),
                                (double)node->cost / search->sailing_time_per_unit, node);
}

/* Returns true if the search may use `link`. In BN_TRAVEL_SEA it must be a sea crossing, between
 * counties that no sea path connects. */
static bool can_use_link(BnRouteSearch *search, const BnLink *link, const BnCounty *from,
                         const BnCounty *to)
{
    if (link->closed || search->mode != BN_TRAVEL_SEA)
        return !link->closed;
    return link->by_sea && !(search->waters && from->coastal && to->coastal &&
                             bn_waters_find_crossing(search->waters, from, to));
}

const BnRouteNode *bn_route_search_find_next(BnRouteSearch *search)
{
    if (search->voyages)
        advance_voyages(search);

    BnRouteNode *node = peek_queue(search);
    if (!node)
        return nullptr;
    g_sequence_remove(g_steal_pointer(&node->queue_iter));
    if (search->voyages)
        add_departures(search, node);

    bool can_sail_along_coast =
        search->mode != BN_TRAVEL_LAND && !search->waters && node->county->coastal;
    BN_FOREACH (BnLink, link, bn_county_list_links(search->store, node->county->id)) {
        const BnCounty *next =
            bn_county_get(search->store, bn_link_get_other_county(link, node->county->id));
        if (next && can_use_link(search, link, node->county, next))
            relax_node(search, make_step(search, node, next, link));
        if (next && can_sail_along_coast && next->coastal)
            relax_node(search, make_step(search, node, next, nullptr));
    }
    return node;
}

static const BnRouteNode *search_until_county(BnRouteSearch *search, const BnCounty *goal)
{
    const BnRouteNode *node;

    do
        node = bn_route_search_find_next(search);
    while (node && node->county != goal);
    return node;
}

/* Restarts `search` at `county`, and returns a new array with copies of the nodes of all reachable
 * coastal counties. */
static GArray *list_coastal_nodes(BnRouteSearch *search, const BnCounty *county)
{
    GArray *coasts = g_array_new(false, false, sizeof(BnRouteNode));

    bn_route_search_restart(search, &(BnRouteNode){.county = county});
    for (const BnRouteNode *node; (node = bn_route_search_find_next(search));)
        if (node->county->coastal)
            g_array_append_vals(coasts, node, 1);
    return coasts;
}

/* Connects unlinked land masses on a map without shapes: a path from `start` to a port, a straight
 * sea crossing, and a path from the landing to `goal`. Returns nullptr if either has no reachable
 * coast. */
static const BnRouteNode *find_open_sea_route(BnRouteSearch *search, const BnCounty *start,
                                              const BnCounty *goal)
{
    g_autoptr(GArray) landings = list_coastal_nodes(search, goal);
    g_autoptr(GArray) ports = list_coastal_nodes(search, start);
    gint64 min_cost = G_MAXINT64;
    BnRouteNode crossing = {};

    for (guint i = 0; i < ports->len; i++) {
        const BnRouteNode *port =
            g_hash_table_lookup(search->nodes, &g_array_index(ports, BnRouteNode, i).key);
        for (guint j = 0; j < landings->len; j++) {
            const BnRouteNode *landing = &g_array_index(landings, BnRouteNode, j);
            BnRouteNode step = make_step(search, port, landing->county, nullptr);
            gint64 cost = port->cost + OPEN_SEA_WEIGHT * (step.cost - port->cost) + landing->cost;
            if (cost < min_cost) {
                min_cost = cost;
                crossing = step;
            }
        }
    }
    if (!crossing.county)
        return nullptr;
    relax_node(search, crossing);
    return search_until_county(search, goal);
}

const BnRouteNode *bn_route_search_find_county(BnRouteSearch *search, const BnCounty *goal)
{
    const BnCounty *start = peek_queue(search)->county;
    const BnRouteNode *node = search_until_county(search, goal);

    if (node || search->mode == BN_TRAVEL_LAND || search->waters)
        return node;
    return find_open_sea_route(search, start, goal);
}
