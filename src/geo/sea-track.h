/* Simplifies a path in the sea graph into a short track. */
#pragma once

#include "geo/sea.h"

/* `path` (BnPoint, not empty) must not intersect a coast. Returns a new array that runs from its
 * last point to its first, passes each island on the same side or a shorter one, and intersects no
 * coast. */
GArray *bn_sea_simplify_reversed_track(const BnSea *sea, const GArray *path);
