/* Converts arbitrary polygons, with overlaps, gaps and self-intersections, into a valid coverage:
 * valid polygons that do not overlap and that share exact vertices where they touch. */
#pragma once

#include "base/job.h"
#include "geo/faces.h"

/* Input polygons, each with the label of the output polygon that it belongs to. An overlapping area
 * is assigned to the polygon that was added first. */
typedef struct {
    GPtrArray *polygons;
    GArray *labels; /* int */
    guint n_labels;
} BnLabelledPolygons;

BnLabelledPolygons *bn_labelled_polygons_new(void);
void bn_labelled_polygons_free(BnLabelledPolygons *inputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnLabelledPolygons, bn_labelled_polygons_free)

/* Adds `polygon` (nullable) and takes ownership of it. If `label` is BN_FACE_WATER, its area is
 * excluded from the polygons added later. */
void bn_labelled_polygons_add(BnLabelledPolygons *inputs, BnPolygon *polygon, int label);
/* Adds a copy of each of `polygons`, with consecutive labels starting at `first_label`. */
void bn_labelled_polygons_add_all(BnLabelledPolygons *inputs, const GPtrArray *polygons,
                                  int first_label);
/* Sorts the polygons from index `first` by ascending area, so that an enclave takes precedence over
 * the polygon that surrounds it. */
void bn_labelled_polygons_sort(BnLabelledPolygons *inputs, guint first);

/* Repair modes for narrow gaps. A label used as the mode fills only the gaps adjacent to that
 * label, and assigns them to it. */
constexpr int BN_REPAIR_NONE = -1;
constexpr int BN_REPAIR_ALL = -2; /* also joins borders that nearly touch */

/* Returns a new array with one polygon per label; the element is nullptr for a label with no
 * remaining area. */
[[nodiscard]] GPtrArray *bn_coverage_build(const BnLabelledPolygons *inputs, int repair_mode,
                                           BnJob *job, GError **error);

/* Returns true if no ring of `polygon` intersects itself or another ring. */
bool bn_polygon_is_valid(const BnPolygon *polygon);
