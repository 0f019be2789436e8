/* The roads, the rivers along borders and the closed borders of a scene. They are immutable. */
#pragma once

#include "paint/base-map.h"

typedef enum : int {
    BN_PASSAGE_RIVER,
    BN_PASSAGE_CLOSED,
    BN_PASSAGE_ROAD,
    BN_PASSAGE_TYPE_COUNT,
} BnPassageType;

/* Returns a new array of the open BnPolygons that show the links of `type` in `store`. A road runs
 * between the points of two counties through the middle of their border. A river that the map has
 * as scenery is omitted. */
GPtrArray *bn_passages_new(BnStore *store, const BnBaseMap *base_map, BnPassageType type);
