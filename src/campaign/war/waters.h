/* The campaign's sea: the water around the county shapes and scenery. It is built on first use, and
 * cached until a shape or the scenery changes. */
#pragma once

#include "geo/sea.h"
#include "store/records/world.h"

typedef struct BnWaters BnWaters;

/* Returns the waters of `store`, which owns them, or nullptr if no county has a shape. */
BnWaters *bn_waters_get(BnStore *store);
const BnSea *bn_waters_get_sea(const BnWaters *waters);
/* Returns the polygon index of `county` in the sea, or -1 if it has no port. */
int bn_waters_find_polygon(const BnWaters *waters, BnId county);
/* Returns the county that the port `node` belongs to. */
BnId bn_waters_get_county(const BnWaters *waters, guint node);
/* Returns the shortest track (BnPoint elements) from a port of `from` to a port of `to`, or nullptr
 * if no sea connects them. The track is cached and owned by `waters`. */
GArray *bn_waters_find_crossing(BnWaters *waters, const BnCounty *from, const BnCounty *to);
