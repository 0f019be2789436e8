/* Gap repair for geo/coverage.h. In `borders`, `inner` and `outer` are labels. `sizes` holds each
 * label's size (the square root of its area); tolerances are fractions of that size. */
#pragma once

#include "geo/faces.h"

/* Fails with BN_ERROR_LIMIT if the unshared edges of `borders` cross too often to be noded in
 * reasonable time. */
[[nodiscard]] bool bn_gaps_check_crossing_limit(const BnBorders *borders, GError **error);

/* Adds to `lines` a segment across each end of a section where two labels nearly touch, so that the
 * gap becomes a face. No vertex is moved. */
void bn_gaps_add_bridges(const BnBorders *borders, const double *sizes, BnLines *lines);

/* Assigns narrow water faces to adjacent labels. `repair_mode` is as for bn_coverage_build(). */
void bn_gaps_fill(BnFaces *faces, const double *sizes, int repair_mode);
