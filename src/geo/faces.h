/* The faces into which a set of lines divides the plane. Counties are always built in three steps:
 * add lines, assign a label to each face, and join the faces with equal labels. The results share
 * exact vertices because the faces do. */
#pragma once

#include "base/job.h"
#include "geo/borders.h"

constexpr int BN_FACE_WATER = -1;
constexpr int BN_FACE_UNASSIGNED = -2; /* land that has no label yet */

/* A set of polylines, which may intersect and overlap. */
typedef struct BnLines BnLines;

BnLines *bn_lines_new(void);
void bn_lines_free(BnLines *lines);
/* Adds a polyline. `n_points` must be at least 2. */
void bn_lines_add(BnLines *lines, const BnPoint *points, guint n_points);
void bn_lines_add_outline(BnLines *lines, const BnPolygon *polygon);

typedef struct {
    guint n_faces;
    GPtrArray *polygons;
    BnPoint *interior_points; /* one interior point per face */
    int *labels;              /* initially BN_FACE_WATER */
    BnBorders *borders;
} BnFaces;

/* Computes the faces formed by `lines`. `job` is used only for cancellation. */
[[nodiscard]] BnFaces *bn_faces_new(const BnLines *lines, BnJob *job, GError **error);
void bn_faces_free(BnFaces *faces);

/* Assigns to each BN_FACE_UNASSIGNED face the label of the labelled neighbour with which it has the
 * longest border, and repeats until no label changes. Unreachable faces stay unassigned. */
void bn_faces_propagate_labels(BnFaces *faces);
/* Returns a new array with the union of each label's faces; the element is nullptr for a label with
 * no face. */
[[nodiscard]] GPtrArray *bn_faces_join(const BnFaces *faces, guint n_labels, GError **error);

/* Returns the union of `polygons`, which must share exact vertices where they touch. `n_polygons`
 * must be at least 1. */
[[nodiscard]] BnPolygon *bn_polygons_join(const BnPolygon *const *polygons, guint n_polygons,
                                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnLines, bn_lines_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnFaces, bn_faces_free)
