/* Procedural noise and natural-looking curves. The output is deterministic for a given seed. */
#pragma once

#include "geo/polygon.h"

/* Returns a pseudorandom number in [0, 1) that depends only on `seed`, `a` and `b`. */
double bn_hash_to_fraction(guint64 seed, gint64 a, gint64 b);

/* Returns smooth value noise from -1 to 1 at `point`, summed over `octaves`. The largest features
 * are about one unit wide. */
double bn_sample_noise(guint64 seed, BnPoint point, int octaves);

/* Appends to `points` a midpoint-displacement curve from `from` (exclusive) to `to` (inclusive),
 * with segments about `step` long. The displacement is limited so that the curve stays away from
 * `obstacle`. */
void bn_curve_append_fractal(GArray *points, BnPoint from, BnPoint to, BnPoint obstacle,
                             double step);

/* Returns a new line with the same endpoints as `points` and rounded corners, or nullptr if there
 * are too few points. */
BnPolygon *bn_curve_smooth(const BnPoint *points, guint n_points);
