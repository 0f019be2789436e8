/* The navigable water around land, as a graph whose edges do not intersect any coast.
 *
 * Its nodes are just offshore of each coast vertex, and at the corners and centres of a quadtree's
 * cells, so its size is linear in the number of coast vertices. It is immutable. */
#pragma once

#include "geo/coast-tree.h"

typedef struct {
    BnPoint position;
    int port; /* the index of the adjacent polygon, if that polygon may have ports; otherwise -1 */
    guint first_edge; /* start of the node's range in `neighbours`, which ends at the next node's
                         `first_edge` */
} BnSeaNode;

typedef struct {
    BnCoastTree *coast;
    double clearance; /* the distance between a route and a headland, where space allows */
    guint node_count;
    BnSeaNode *nodes;  /* `node_count` nodes and a sentinel */
    guint *neighbours; /* node indexes */
    GPtrArray *ports;  /* for each polygon that may have ports, a GArray of node indexes (guint) */
} BnSea;

/* `land` holds BnPolygons, which may overlap; only the first `port_polygon_count` have ports, and
 * that count is at least 1. The sea is the water that is connected to the outside of the map or to
 * one of `sea_points` (BnPoint). Other enclosed water is a lake, and has no ports. */
BnSea *bn_sea_new(const GPtrArray *land, guint port_polygon_count, const GArray *sea_points);
/* Accepts nullptr. */
void bn_sea_free(BnSea *sea);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnSea, bn_sea_free)
