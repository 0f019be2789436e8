/* The rarely changing part of a scene: the county outlines and the scenery. A base map is
 * immutable, so threads may share it. */
#pragma once

#include "geo/index.h"
#include "paint/regions.h"
#include "paint/snapshots.h"
#include "store/records/land.h"

/* A county outline or a scenery object. */
typedef struct {
    BnId id;
    guint64 hash;       /* hash of all data that affects painting */
    BnPolygon *polygon; /* nullptr only for a sea name */
    double area;
    BnSceneryType type; /* `type`, `position` and `name` apply to scenery only */
    BnPoint position;
    char name[];
} BnMapShape;

typedef struct {
    GPtrArray *county_shapes; /* snapshot table of BnMapShape, by county id */
    GPtrArray *polygons;      /* borrowed from `county_shapes`, in the same order */
    GPtrArray *scenery;       /* snapshot table of BnMapShape, by scenery id */
    BnIndex *index;           /* spatial index of `polygons` */
    BnBorders *borders;
    BnIndex *border_index;
    GPtrArray *land; /* one BnRegion that contains every county; empty if there are no counties */
    BnBox bounds;    /* bounding box of the counties */
    double area;
    double county_size; /* width of a typical county; 0 if there are no counties */
} BnBaseMap;

/* Reads the shapes listed in `changes`, or all shapes if `old` is nullptr. Returns a new reference
 * to `old` if nothing differs. Corrupt outlines are omitted. */
BnBaseMap *bn_base_map_update(BnBaseMap *old, BnStore *store, const BnChanges *changes);
void bn_base_map_unref(BnBaseMap *base_map);

/* Returns the county that contains `point`, or 0. */
BnId bn_base_map_find_county_at(const BnBaseMap *base_map, BnPoint point);
/* Returns the outline of `county`, or nullptr. */
const BnPolygon *bn_base_map_get_outline(const BnBaseMap *base_map, BnId county);
/* Returns a new BnId array of the counties that share a border with `county`. */
GArray *bn_base_map_list_neighbours(const BnBaseMap *base_map, BnId county);
/* Moves `point` to the nearest vertex within `max_distance`, or else to the nearest border within
 * it. Returns false, and leaves `point` unchanged, if there is neither. */
bool bn_base_map_snap_point(const BnBaseMap *base_map, BnPoint *point, double max_distance);
