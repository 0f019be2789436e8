/* Map geometry records. Coordinates are planar, with y increasing downward. */
#pragma once

#include "store/store.h"

/* Map settings: a single row with id BN_SINGLETON_ID, absent if the campaign has no map. */
typedef struct {
    BnId id;
    double km_per_unit;
    const char *projection; /* projection applied to longitude and latitude, or "" */
    BnId image;
    double image_x, image_y, image_width, image_height;
} BnAtlas;
BN_DECLARE_RECORD(BnAtlas, atlas)
#define BN_ATLAS (&bn_atlas_kind)

/* A map image supplied by the GM. */
typedef struct {
    BnId id;
    const char *name;
    GBytes *data;
} BnImage;
BN_DECLARE_RECORD(BnImage, image)
#define BN_IMAGE (&bn_image_kind)

/* A county's outline. Its id equals the county's id. Write it through campaign/geography/shapes.h.
 */
typedef struct {
    BnId id;
    BnId county;
    gint64 west, north, east, south; /* bounding box, rounded outward */
    GBytes *outline;                 /* see bn_polygon_from_bytes() */
} BnShape;
BN_DECLARE_RECORD(BnShape, shape)
#define BN_SHAPE (&bn_shape_kind)

/* The adjacency of two counties, stored once, with the lower id in `county`. */
typedef struct {
    BnId id;
    BnId county;
    BnId other;
    gboolean by_sea;
    gboolean manual; /* created by the GM, so preserved when borders change */
    gboolean road, river, closed;
    gboolean
        has_river_line; /* `river` comes from a scenery line, so the border is not drawn as one */
} BnLink;
BN_DECLARE_RECORD(BnLink, link)
#define BN_LINK (&bn_link_kind)

typedef enum : int {
    BN_SCENERY_LAND,
    BN_SCENERY_LAKE,
    BN_SCENERY_RIVER,
    BN_SCENERY_SEA_NAME,
} BnSceneryType;

/* A map feature that belongs to no county. */
typedef struct {
    BnId id;
    const char *name;
    BnSceneryType type;
    double x, y;     /* label position */
    GBytes *outline; /* polylines for a river; empty for BN_SCENERY_SEA_NAME */
} BnScenery;
BN_DECLARE_RECORD(BnScenery, scenery)
#define BN_SCENERY (&bn_scenery_kind)

/* The last imported Azgaar export: a single row with id BN_SINGLETON_ID; see
 * exchange/maps/snapshot.h. */
typedef struct {
    BnId id;
    const char *seed;
    const char *map_id;
    GBytes *entries;
} BnMapOrigin;
BN_DECLARE_RECORD(BnMapOrigin, map_origin)
#define BN_MAP_ORIGIN (&bn_map_origin_kind)

extern const BnKind *const bn_land_kinds[];
