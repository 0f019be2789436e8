/* Counties dissolved into larger regions, such as realms or the whole land. Painting a region's
 * outline is much cheaper than painting its counties, and leaves no seams. */
#pragma once

#include "geo/borders.h"
#include "store/record.h"

/* A border, directed so that the region is on its right. */
typedef struct {
    const BnBorder *border;
    bool reversed;
} BnDirectedBorder;

typedef struct {
    guint first, n_borders;
    BnBox bounds;
} BnLoop;

typedef struct {
    BnId id;
    BnBox bounds;
    GArray *borders; /* BnDirectedBorder elements */
    GArray *loops;   /* BnLoop elements, for both outer rings and holes */
    /* The rectangle with the same centroid and second moments as the region's largest loop. */
    BnPoint centre;
    double angle, length, breadth, area;
} BnRegion;

/* Returns one BnRegion for each distinct nonzero value in `keys`, sorted by id. `keys` has one
 * entry per polygon. The regions point into `borders`. */
GPtrArray *bn_regions_new(const BnBorders *borders, const BnId *keys);
/* Returns a new array of the `regions` whose bounds overlap `box`, largest first. The array does
 * not own its elements. */
GPtrArray *bn_regions_list_by_area(const GPtrArray *regions, BnBox box);

static inline BnPoint bn_directed_border_get_point(BnDirectedBorder directed_border, guint index)
{
    return directed_border.border
        ->points[directed_border.reversed ? directed_border.border->n_points - 1 - index : index];
}
