/* Private to src/paint: updates the borders of a base map incrementally from an older base map. */
#pragma once

#include "paint/base-map.h"

/* Returns the same result as bn_borders_new() for base_map->polygons, but retraces only around the
 * shapes that `old` (nullable) does not share. `base_map` must already have its shapes, polygons
 * and index. */
BnBorders *bn_base_map_compute_borders(const BnBaseMap *base_map, const BnBaseMap *old);
