/* Dijkstra's algorithm over county links and the sea, for marches and retreats. */
#pragma once

#include "campaign/core/campaign.h"
#include "campaign/formula/march-speed.h"
#include "rules/logistics/travel.h"
#include "store/records/land.h"

typedef enum : int {
    BN_TRAVEL_LAND,  /* borders, and the GM's sea crossings */
    BN_TRAVEL_MIXED, /* also voyages, where they are faster */
    BN_TRAVEL_SEA,   /* only voyages and sea crossings */
} BnTravelMode;

/* The fastest known path to a county. */
typedef struct BnRouteNode {
    const BnCounty *county;
    const struct BnRouteNode *previous; /* nullptr at the start */
    gint64 cost;                        /* time from the start; see rules/war/travel.h */
    const BnLink *link;                 /* from `previous`; nullptr for a voyage or a direct step */
    bool by_sea;
    bool has_port; /* true if the path ends with a voyage to the sea node `port` */
    guint port;
    /* private */
    gint64 key;
    GSequenceIter *queue_iter;
} BnRouteNode;

/* The last step of the path to a node. */
typedef struct {
    gint64 metres, time;
    GArray
        *track; /* BnPoint: the sea path, or nullptr for a straight step. The caller unrefs it. */
} BnRouteLeg;

typedef struct BnRouteSearch BnRouteSearch;

BnRouteSearch *bn_route_search_new(BnCampaign *campaign, BnPace pace, BnTravelMode mode);
/* The same for a viewer's copy `campaign`, which has no shapes. `geometry_store` supplies the sea
 * and the scale. */
BnRouteSearch *bn_route_search_new_with_geometry(BnCampaign *campaign, BnStore *geometry_store,
                                                 BnPace pace, BnTravelMode mode);
void bn_route_search_free(BnRouteSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnRouteSearch, bn_route_search_free)

/* Makes `search` apply `speed` (nullable), which must outlive it, to steps over land. */
void bn_route_search_set_speed(BnRouteSearch *search, BnMarchSpeed *speed);

/* Frees all nodes, and starts from `start->county`. If `start->has_port`, ships leave only from
 * `start->port`, so that they never cross a county from one coast to another. */
void bn_route_search_restart(BnRouteSearch *search, const BnRouteNode *start);
/* Returns the nearest node not yet returned, beginning with the start node; nullptr if none
 * remains. */
const BnRouteNode *bn_route_search_find_next(BnRouteSearch *search);
/* Runs a newly restarted `search` until it reaches `goal`. Returns that node, or nullptr if `goal`
 * is unreachable. */
const BnRouteNode *bn_route_search_find_county(BnRouteSearch *search, const BnCounty *goal);
/* Measures the step from `node->previous` to `node`. */
BnRouteLeg bn_route_search_measure_leg(BnRouteSearch *search, const BnRouteNode *node);
/* Returns the straight-line distance from `from` to `to`, at most 10^9; the ruleset's
 * `unmapped_km`, in metres, if either has no map position. */
gint64 bn_route_search_get_metres(const BnRouteSearch *search, const BnCounty *from,
                                  const BnCounty *to);
