/* The heightmap of a generated world, from which coasts and rivers are derived. Coordinates are in
 * km. */
#pragma once

#include "base/job.h"
#include "geo/polygon.h"

typedef struct BnHeightmap BnHeightmap;

/* Generates a heightmap with enough land for `n_counties` counties. */
BnHeightmap *bn_heightmap_new(guint64 seed, guint n_counties);
/* Creates a heightmap from `heights`, which are sampled one unit apart. Takes ownership of
 * `heights`, and sets its boundary values below sea level. */
BnHeightmap *bn_heightmap_from_heights(int columns, int rows, float *heights);
void bn_heightmap_free(BnHeightmap *heightmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnHeightmap, bn_heightmap_free)

/* Returns the interpolated height at `point`. Sea level is 0. */
double bn_heightmap_get_height(const BnHeightmap *heightmap, BnPoint point);
/* Returns all land as one new valid polygon, or nullptr on error or if there is no land. */
[[nodiscard]] BnPolygon *bn_heightmap_trace_land(const BnHeightmap *heightmap, GError **error);
/* Returns a new array of `n_seats` BnPoints on land, randomly but evenly distributed. */
GArray *bn_heightmap_generate_seats(const BnHeightmap *heightmap, guint n_seats);
/* Returns a new array of lines, each from a river's source to the sea or to another river. */
GPtrArray *bn_heightmap_generate_rivers(const BnHeightmap *heightmap);
