/* Route planning. No function here writes to the store. */
#pragma once

#include "campaign/core/campaign.h"
#include "store/records/war.h"

constexpr int BN_MAX_MARCH_DAYS = 100000;

typedef struct {
    BnId county;
    gint64 day; /* day on which the army enters `county` */
    bool by_sea;
    GArray *track; /* BnPoint: the sea path from port to port; nullptr for a straight step */
} BnRouteStep;

/* Returns a new array of BnRouteStep that owns the steps' tracks. */
GArray *bn_route_steps_new(void);
/* Appends the map polyline of `steps` to `points` (BnPoint). Each track point is duplicated, so
 * that a painter that rounds corners does not draw over land. */
void bn_route_append_points(GArray *points, BnStore *store, const GArray *steps);

typedef struct {
    BnId army;
    const BnId *stops; /* any waypoints, then the destination */
    guint n_stops;
    bool by_ship; /* allows voyages where they are faster; sea crossings are always allowed */
    gint64 days;  /* the GM's total duration, or 0 to compute it. If nonzero, the counties need not
                     be connected. */
} BnMarchOrder;

typedef struct {
    BnId origin;
    GArray *steps; /* BnRouteStep, never empty; excludes `origin` */
    gint64 arrival_day;
    gint64 km;
    char *modifier_text; /* see bn_march_speed_describe_terms(); nullable */
} BnRoute;

/* Returns the fastest route for `order`, starting today, at the speed of the slowest of the army
 * and its companions (see march-group.h). Fails if there is none, or if the army is already at the
 * destination. */
[[nodiscard]] BnRoute *bn_route_plan(BnCampaign *campaign, const BnMarchOrder *order,
                                     GError **error);
/* Plans the retreat of `army` to `county`. The army skips the first step unless it is by sea, so
 * the route's `origin` is the next county. Returns nullptr if no step remains, or if there is no
 * route. */
BnRoute *bn_route_plan_retreat(BnCampaign *campaign, const BnArmy *army, BnId county);
void bn_route_free(BnRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnRoute, bn_route_free)

typedef struct {
    BnId county;
    gint64 days;
    bool by_ship; /* true if only an order with BnMarchOrder.by_ship has a route */
} BnDestination;

/* Returns a new array of BnDestination with the days that bn_route_plan() would give `army`: the
 * nearest `max_count` counties that it reaches as it is, then the nearest `max_count` that need
 * another mode of travel. `campaign` may be a viewer's copy, so `geometry_store` supplies the sea
 * and the scale. */
GArray *bn_route_list_destinations(BnCampaign *campaign, BnStore *geometry_store,
                                   const BnArmy *army, guint max_count);

typedef struct {
    BnId county;     /* 0 if there is no refuge */
    BnId settlement; /* 0 if the refuge is a friendly county without a usable settlement */
} BnRefuge;

/* Returns the retreat destination of a defeated army of `realm` in `county`: the nearest unbesieged
 * friendly settlement other than `excluded_settlement`, preferring counties without an unfriendly
 * occupier; otherwise the nearest other friendly county. */
BnRefuge bn_refuge_find_nearest(BnCampaign *campaign, BnId realm, BnId county,
                                BnId excluded_settlement);
