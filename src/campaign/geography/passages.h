/* Derives the roads and rivers on county borders from lines on the map. */
#pragma once

#include "campaign/geography/shapes.h"

/* Sets `road` on each land border that one of the open BnPolygons `lines` crosses. Returns the
 * number of those borders. */
guint bn_links_add_roads(BnStore *store, const GPtrArray *lines);
/* Sets `river` on each land border whose two county points are on opposite banks of one of the open
 * BnPolygons `lines`. */
void bn_links_add_rivers(BnStore *store, const GPtrArray *lines);
