/* County adjacency. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/land.h"

typedef enum : int {
    BN_CROSSING_NONE,
    BN_CROSSING_LAND,
    BN_CROSSING_SEA,
} BnCrossing;

/* Returns the link between `county` and `other`, in either order, or nullptr. */
const BnLink *bn_link_find_between(BnStore *store, BnId county, BnId other);
/* Returns a new array of the store's links that have `county` at either end. */
GPtrArray *bn_county_list_links(BnStore *store, BnId county);

static inline BnId bn_link_get_other_county(const BnLink *link, BnId county)
{
    return link->county == county ? link->other : link->county;
}

/* Sets the adjacency of `county` and `other` manually. A manual link survives border changes; a
 * removed link stays removed until the counties stop touching and then touch again. */
[[nodiscard]] bool bn_link_set_crossing(BnCommand *command, BnId county, BnId other,
                                        BnCrossing crossing, GError **error);

typedef enum : int {
    BN_BORDER_ROAD,
    BN_BORDER_RIVER,
    BN_BORDER_CLOSED,
} BnBorderFeature;

/* The keys are the names of the flags in BnLink. */
extern const BnChoice bn_border_features[];

/* Returns false if `link` is nullptr. */
bool bn_link_has_feature(const BnLink *link, BnBorderFeature feature);
/* Adds or removes `feature` on the existing link between `county` and `other`. */
[[nodiscard]] bool bn_link_set_feature(BnStore *store, BnId county, BnId other,
                                       BnBorderFeature feature, bool is_present, GError **error);
