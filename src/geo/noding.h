/* Noding: splits lines at their intersections. Private to the geo layer. */
#pragma once

#include "geo/geos.h"

/* Grid-snapped polylines, stored as runs of a few segments each. */
typedef struct {
    GArray *points; /* BnPoint */
    GArray *ends;   /* guint: one past each run's last point */
} BnRuns;

void bn_runs_add(BnRuns *runs, const BnPoint *points, guint n_points);

/* Returns `runs` as a multilinestring whose lines meet only at their endpoints, with every
 * intersection snapped to the grid. Returns nullptr if GEOS fails. */
GEOSGeometry *bn_runs_compute_noding(const BnRuns *runs);
