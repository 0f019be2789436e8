/* Partitions the counties of a generated world among its realms. */
#pragma once

#include "geo/polygon.h"

typedef struct {
    BnPoint seat;
    const char *terrain;
    int realm; /* -1 for none */
    bool is_capital;
} BnSite;

/* Selects capitals, and expands realms of about equal size from them. `polygons` has one element
 * per site. */
void bn_assign_sites_to_realms(BnSite *sites, GPtrArray *polygons, guint n_realms, guint64 seed);
