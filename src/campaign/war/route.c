#include "campaign/war/route.h"

#include "base/error.h"
#include "campaign/core/lookup.h"
#include "campaign/geography/links.h"
#include "campaign/war/anchorage.h"
#include "campaign/war/march-group.h"
#include "campaign/war/march.h"
#include "campaign/war/route-search.h"
#include "campaign/war/seasons.h"
#include "campaign/war/validation.h"
#include "geo/polygon.h"
#include "rules/apportion.h"

static void clear_step(gpointer step)
{
    g_clear_pointer(&((BnRouteStep *)step)->track, g_array_unref);
}

GArray *bn_route_steps_new(void)
{
    GArray *steps = g_array_new(false, false, sizeof(BnRouteStep));

    g_array_set_clear_func(steps, clear_step);
    return steps;
}

static BnPace get_army_pace(BnCampaign *campaign, BnId army)
{
    BnPace pace = BN_PACE_FOOT;

    BN_FOREACH (
        BnContingent, troops,
        bn_store_list_linked(bn_campaign_get_store(campaign), BN_CONTINGENT, "army", army)) {
        const BnUnitKind *kind =
            bn_ruleset_find_unit_kind(bn_campaign_get_rules(campaign), troops->kind);
        if (troops->men && (!kind || !kind->mounted))
            return BN_PACE_FOOT;
        pace = BN_PACE_MOUNTED;
    }
    return pace;
}

/* Returns the slowest pace among `army` and its companions. */
static BnPace get_group_pace(BnCampaign *campaign, const BnArmy *army)
{
    BN_FOREACH (BnArmy, companion, bn_army_list_companions(bn_campaign_get_store(campaign), army))
        if (get_army_pace(campaign, companion->id) == BN_PACE_FOOT)
            return BN_PACE_FOOT;
    return get_army_pace(campaign, army->id);
}

static BnMarchSpeed *create_group_speed(BnCampaign *campaign, const BnArmy *army)
{
    return bn_march_speed_new(campaign, army,
                              bn_army_list_companions(bn_campaign_get_store(campaign), army));
}

/* Describes the conditional modifiers in the counties that `route` crosses by land. */
static char *describe_modifiers(BnStore *store, BnMarchSpeed *speed, const BnRoute *route)
{
    g_autoptr(GPtrArray) counties = g_ptr_array_new();
    const BnRouteStep *steps = (const BnRouteStep *)route->steps->data;

    for (guint i = 0; i < route->steps->len; i++) {
        if (steps[i].by_sea)
            continue;
        if (i == 0 || steps[i - 1].by_sea)
            g_ptr_array_add(
                counties, (gpointer)bn_county_get(store, i ? steps[i - 1].county : route->origin));
        g_ptr_array_add(counties, (gpointer)bn_county_get(store, steps[i].county));
    }
    return bn_march_speed_describe_terms(speed, counties);
}

/* Returns the time at which an army that leaves `node->previous` at `start_time` reaches `node`.
 * The season scales `leg_time`, except for the delay at a river. */
static gint64 compute_leg_end(BnCampaign *campaign, const BnRouteNode *node, gint64 start_time,
                              gint64 leg_time)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    const BnLink *link = rules->seasons.enabled && !node->by_sea
                             ? bn_link_find_between(bn_campaign_get_store(campaign),
                                                    node->previous->county->id, node->county->id)
                             : nullptr;
    gint64 delay =
        link ? MIN(leg_time, bn_leg_adjust_for_border(rules, 0, link->road, link->river)) : 0;

    return bn_season_compute_leg_end(campaign, start_time, leg_time - delay) + delay;
}

/* Appends the path to `end` to `route`, and adds its length to `*metres`. Until assign_step_days()
 * runs, each step's `day` holds the travel time from the start. */
static void append_path(BnCampaign *campaign, BnRoute *route, BnRouteSearch *search,
                        const BnRouteNode *end, gint64 *metres)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    guint count = route->steps->len;
    gint64 time = count ? g_array_index(route->steps, BnRouteStep, count - 1).day : 0;

    for (const BnRouteNode *node = end; node->previous; node = node->previous)
        g_ptr_array_add(nodes, (gpointer)node);
    for (guint i = nodes->len; i > 0; i--) {
        const BnRouteNode *node = nodes->pdata[i - 1];
        BnRouteLeg leg = bn_route_search_measure_leg(search, node);

        time = compute_leg_end(campaign, node, time, leg.time);
        *metres += leg.metres;
        g_array_append_vals(route->steps,
                            &(BnRouteStep){node->county->id, time, node->by_sea, leg.track}, 1);
    }
}

static void assign_step_days(BnRoute *route, gint64 today, gint64 days)
{
    gint64 total_time = g_array_index(route->steps, BnRouteStep, route->steps->len - 1).day;

    for (guint i = 0; i < route->steps->len; i++) {
        BnRouteStep *step = &g_array_index(route->steps, BnRouteStep, i);
        gint64 scaled_days = total_time ? bn_scale_by_ratio(days, step->day, total_time) : days;
        step->day = today + (days ? MAX(1, scaled_days) : bn_travel_time_to_days(step->day));
        route->arrival_day = step->day;
    }
}

static bool plan_stages(BnCampaign *campaign, const BnMarchOrder *order, const BnArmy *army,
                        BnTravelMode mode, BnRoute *route, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnMarchSpeed) speed = create_group_speed(campaign, army);
    g_autoptr(BnRouteSearch) search =
        bn_route_search_new(campaign, get_group_pace(campaign, army), mode);
    BnRouteNode start = {.county = bn_county_get(store, army->county)};
    gint64 metres = 0;

    if (!start.county)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s is in no county. Place it in one first."), army->name);
    bn_route_search_set_speed(search, speed);
    start.has_port = mode != BN_TRAVEL_LAND && bn_anchorage_find_port(store, army, &start.port);
    for (guint i = 0; i < order->n_stops; i++) {
        const BnCounty *goal = bn_require_record(store, BN_COUNTY, order->stops[i], error);
        if (!goal)
            return false;

        BnRouteNode direct_node = {
            .county = goal, .previous = &start, .by_sea = mode != BN_TRAVEL_LAND};
        bn_route_search_restart(search, &start);
        const BnRouteNode *end = bn_route_search_find_county(search, goal);
        if (!end && (!order->days || mode == BN_TRAVEL_SEA))
            return bn_set_error(
                error, BN_ERROR_INVALID,
                mode == BN_TRAVEL_LAND
                    ? _("No route was found from %s to %s. Travel by ship, enter the "
                        "number of days, or place the army there directly.")
                    : _("No route was found from %s to %s, by land or by sea. Enter the "
                        "number of days, or place the army there directly."),
                start.county->name, goal->name);
        end = end ? end : &direct_node;
        start.previous = nullptr;
        append_path(campaign, route, search, end, &metres);
        start = *end;
    }
    route->origin = army->county;
    route->km = bn_scale_by_ratio(metres, 1, 1000);
    if (speed && !order->days)
        route->modifier_text = describe_modifiers(store, speed, route);
    return route->steps->len > 0 || bn_set_error(error, BN_ERROR_INVALID, _("%s is already in %s."),
                                                 army->name, start.county->name);
}

static BnRoute *plan_route_in_mode(BnCampaign *campaign, const BnMarchOrder *order,
                                   const BnArmy *army, BnTravelMode mode, GError **error)
{
    g_autoptr(BnRoute) route = g_new0(BnRoute, 1);

    route->steps = bn_route_steps_new();
    if (!plan_stages(campaign, order, army, mode, route, error))
        return nullptr;
    assign_step_days(route, bn_campaign_get_current_day(campaign), order->days);
    return bn_war_check_day(campaign, route->arrival_day, error) ? g_steal_pointer(&route)
                                                                 : nullptr;
}

/* Plans a route for `army`. A fleet uses a sea-only route if one exists. */
static BnRoute *plan_route(BnCampaign *campaign, const BnMarchOrder *order, const BnArmy *army,
                           GError **error)
{
    if (!bn_check_range(_("The days of a march"), order->days, 0, BN_MAX_MARCH_DAYS, error))
        return nullptr;

    bool is_fleet = bn_army_is_fleet(bn_campaign_get_store(campaign), army);
    BnRoute *route =
        is_fleet ? plan_route_in_mode(campaign, order, army, BN_TRAVEL_SEA, nullptr) : nullptr;
    return route ? route
                 : plan_route_in_mode(campaign, order, army,
                                      is_fleet || order->by_ship ? BN_TRAVEL_MIXED : BN_TRAVEL_LAND,
                                      error);
}

BnRoute *bn_route_plan(BnCampaign *campaign, const BnMarchOrder *order, GError **error)
{
    const BnArmy *army =
        bn_require_record(bn_campaign_get_store(campaign), BN_ARMY, order->army, error);
    return army ? plan_route(campaign, order, army, error) : nullptr;
}

BnRoute *bn_route_plan_retreat(BnCampaign *campaign, const BnArmy *army, BnId county)
{
    BnMarchOrder order = {.army = army->id, .stops = &county, .n_stops = 1};
    g_autoptr(BnRoute) route = bn_route_plan(campaign, &order, nullptr);

    order.by_ship = !route;
    if (!route)
        route = bn_route_plan(campaign, &order, nullptr);
    if (!route || g_array_index(route->steps, BnRouteStep, 0).by_sea)
        return g_steal_pointer(&route);

    BnArmy moved = *army;
    moved.county = g_array_index(route->steps, BnRouteStep, 0).county;
    moved.afloat = false;
    return plan_route(campaign, &order, &moved, nullptr);
}

/* Appends to `destinations` the nearest `max_count` counties that `search` reaches from `start`,
 * except those in the set `listed`, and adds them to it. */
static void append_destinations(BnCampaign *campaign, GArray *destinations, GHashTable *listed,
                                BnRouteSearch *search, const BnRouteNode *start, bool by_ship,
                                guint max_count)
{
    g_autoptr(GHashTable) times = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    guint end = destinations->len + max_count;

    bn_route_search_restart(search, start);
    for (const BnRouteNode *node;
         destinations->len < end && (node = bn_route_search_find_next(search));) {
        gint64 time = 0;
        if (node->previous) {
            BnRouteLeg leg = bn_route_search_measure_leg(search, node);
            time = compute_leg_end(campaign, node,
                                   *(gint64 *)g_hash_table_lookup(times, node->previous), leg.time);
            g_clear_pointer(&leg.track, g_array_unref);
        }
        g_hash_table_insert(times, (gpointer)node, g_memdup2(&time, sizeof time));
        if (g_hash_table_add(listed, (gpointer)node->county) && node->previous)
            g_array_append_vals(
                destinations,
                &(BnDestination){node->county->id, bn_travel_time_to_days(time), by_ship}, 1);
    }
}

GArray *bn_route_list_destinations(BnCampaign *campaign, BnStore *geometry_store,
                                   const BnArmy *army, guint max_count)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GArray *destinations = g_array_new(false, false, sizeof(BnDestination));
    g_autoptr(BnMarchSpeed) speed = create_group_speed(campaign, army);
    g_autoptr(GHashTable) listed = g_hash_table_new(nullptr, nullptr);
    bool is_fleet = bn_army_is_fleet(store, army);
    const BnTravelMode modes[] = {is_fleet ? BN_TRAVEL_SEA : BN_TRAVEL_LAND, BN_TRAVEL_MIXED};
    BnRouteNode start = {.county = bn_county_get(store, army->county)};

    /* If the first search reaches `max_count`, an unlisted county may still have a route in its
     * mode. */
    for (gsize i = 0; start.county && i < G_N_ELEMENTS(modes) && destinations->len < max_count;
         i++) {
        g_autoptr(BnRouteSearch) search = bn_route_search_new_with_geometry(
            campaign, geometry_store, get_group_pace(campaign, army), modes[i]);

        bn_route_search_set_speed(search, speed);
        start.has_port =
            modes[i] != BN_TRAVEL_LAND && bn_anchorage_find_port(geometry_store, army, &start.port);
        append_destinations(campaign, destinations, listed, search, &start, i > 0 && !is_fleet,
                            max_count);
    }
    return destinations;
}

void bn_route_append_points(GArray *points, BnStore *store, const GArray *steps)
{
    for (guint i = 0; i < steps->len; i++) {
        const BnRouteStep *step = &g_array_index(steps, BnRouteStep, i);
        const BnCounty *county = bn_county_get(store, step->county);

        for (guint j = 0; step->track && j < 2 * step->track->len; j++)
            g_array_append_val(points, g_array_index(step->track, BnPoint, j / 2));
        if (county && (county->x != 0 || county->y != 0))
            g_array_append_vals(points, &(BnPoint){county->x, county->y}, 1);
    }
}

void bn_route_free(BnRoute *route)
{
    if (!route)
        return;
    g_array_unref(route->steps);
    g_free(route->modifier_text);
    g_free(route);
}
