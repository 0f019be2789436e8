/* Wrappers for GEOS, private to the geo layer. */
#pragma once

#include "base/job.h"
#include "geo/polygon.h"

#include <geos_c.h>

/* Returns the calling thread's GEOS context. */
GEOSContextHandle_t bn_geos_get_context(void);
/* Makes long GEOS calls on this thread fail soon after `job` is cancelled. A null `job` disables
 * this. */
void bn_geos_set_job(BnJob *job);
/* Sets `error` from the last failed GEOS call, or to G_IO_ERROR_CANCELLED if this thread's job was
 * cancelled. Returns nullptr. */
void *bn_geos_set_error(GError **error);

void bn_geos_free(GEOSGeometry *geometry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GEOSGeometry, bn_geos_free)

GEOSGeometry *bn_geos_create_point(BnPoint point);
GEOSGeometry *bn_geos_create_line(const BnPoint *points, guint n_points);
/* Creates a collection of `type`. Takes ownership of the geometries in `parts`, and empties
 * `parts`. */
GEOSGeometry *bn_geos_create_collection(int type, GPtrArray *parts);
GEOSGeometry *bn_geos_from_polygon(const BnPolygon *polygon);
/* Returns the areas in `geometry` as a new polygon, or nullptr if it has none. Normalizes
 * `geometry` in place, so that equal areas give equal polygons. */
BnPolygon *bn_geos_to_polygon(GEOSGeometry *geometry);
