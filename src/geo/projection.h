/* Transforms a file's coordinates to map coordinates. A campaign stores its projection, so that
 * files imported later align with the existing map. */
#pragma once

#include "geo/polygon.h"

typedef enum : int {
    BN_PROJECTION_AZIMUTHAL,   /* degrees to km: Lambert equal-area, centred on `origin` */
    BN_PROJECTION_CYLINDRICAL, /* degrees to km, true to scale at the latitude of `origin`; for
                                  world maps */
    BN_PROJECTION_Y_UP,        /* planar: subtracts `origin`, multiplies by `scale` and negates y */
    BN_PROJECTION_Y_DOWN,
} BnProjectionType;

typedef struct {
    BnProjectionType type;
    BnPoint origin;
    double scale;
} BnProjection;

/* Returns a projection suited to `points` (longitude and latitude), which may span the 180th
 * meridian. */
BnProjection bn_projection_from_geographic_points(const BnPoint *points, guint n_points);
/* Returns a planar projection that neither translates nor scales, unless the coordinates in
 * `bounds` are too large or their range is too small. */
BnProjection bn_projection_from_planar_bounds(BnBox bounds, bool y_up);

bool bn_projection_is_geographic(const BnProjection *projection);
BnPoint bn_projection_transform_point(const BnProjection *projection, BnPoint point);

/* Serializes `projection`, for example as "azimuthal -3 54 1". The caller frees the result. */
char *bn_projection_to_text(const BnProjection *projection);
bool bn_projection_from_text(const char *text, BnProjection *projection);
