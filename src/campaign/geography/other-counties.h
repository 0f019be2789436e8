/* Adds the map's remaining counties as the first inputs of a coverage, so that they keep their
 * land. */
#pragma once

#include "campaign/geography/shapes.h"
#include "geo/coverage.h"

/* For each county that has a shape and is not in `land`, appends it to `land` with no outline, and
 * adds its shape to `inputs` with its index in `land` as the label. */
void bn_land_add_other_counties(BnLand *land, BnStore *store, BnLabelledPolygons *inputs);
