/* Finds the borders between polygons, each border once. Edges are matched by exact vertices, which
 * adjacent polygons share after any import or edit. */
#pragma once

#include "geo/polygon.h"

/* The `outer` value of a coast border, which has no second polygon. */
constexpr int BN_NO_SIDE = -1;

typedef struct {
    int inner; /* the index of the polygon on the right, in screen coordinates */
    int outer; /* the index of the polygon on the left, always greater than `inner`; or BN_NO_SIDE
                */
    guint n_points;
    const BnPoint *points; /* from junction to junction; a complete ring repeats its first point */
    BnBox bounds;
} BnBorder;

typedef struct {
    guint n_borders;
    BnBorder *borders; /* sorted by `inner`; two polygons may share several borders */
    BnPoint *points;   /* storage for the points of all borders */
} BnBorders;

/* Computes the borders of `polygons`, which may contain nullptr and is not retained. The time is
 * linear in the vertex count. After an edit, pass only the changed polygons and their neighbours.
 */
BnBorders *bn_borders_new(const GPtrArray *polygons);
void bn_borders_free(BnBorders *borders);

double bn_border_get_length(const BnBorder *border);

/* Returns an array of `n_polygons` flags, each true if that polygon borders the open sea; enclosed
 * lakes are excluded. The caller frees the array. */
gboolean *bn_borders_find_coastal(const BnBorders *borders, guint n_polygons);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnBorders, bn_borders_free)
