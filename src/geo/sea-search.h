/* Dijkstra's algorithm over a BnSea. The search is incremental and accepts further departures, so
 * that it can be interleaved with a search over land. Costs are lengths in map units. */
#pragma once

#include "geo/sea.h"

/* The cost per unit length between a port and an inland point. It keeps that leg short. */
constexpr double BN_SHORE_COST = 3;

typedef struct BnSeaSearch BnSeaSearch;

typedef struct {
    guint node; /* the index of a port node */
    double cost;
    const void *departure; /* the `tag` of the departure from which `node` is reached */
} BnSeaArrival;

/* `sea` must outlive the search. */
BnSeaSearch *bn_sea_search_new(const BnSea *sea);
/* Accepts nullptr. */
void bn_sea_search_free(BnSeaSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnSeaSearch, bn_sea_search_free)

/* Adds `node` as a source with the initial `cost`, which must not be less than that of any arrival
 * returned so far. */
void bn_sea_search_add_departure(BnSeaSearch *search, guint node, double cost, const void *tag);
/* Adds every port of `polygon` as a departure, with `cost` plus the cost of the leg from `inland`.
 */
void bn_sea_search_add_ports(BnSeaSearch *search, guint polygon, BnPoint inland, double cost,
                             const void *tag);
/* Sets `arrival` to the lowest-cost port not yet returned. Returns false if none costs at most
 * `max_cost`. */
bool bn_sea_search_find_next(BnSeaSearch *search, double max_cost, BnSeaArrival *arrival);
/* Returns the shortened path to `node`, an arrival, from its departure, as a new array of at least
 * one grid-snapped BnPoint. */
GArray *bn_sea_search_get_track(const BnSeaSearch *search, guint node);
