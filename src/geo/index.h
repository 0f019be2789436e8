/* A spatial index of boxes. It is immutable, so threads may share it. */
#pragma once

#include "geo/polygon.h"

typedef struct BnIndex BnIndex;

/* Creates an index from a copy of `boxes`. Queries return indexes into `boxes`, and never match an
 * empty box. */
BnIndex *bn_index_new(const BnBox *boxes, guint n_boxes);
/* Creates an index of the bounds of `polygons`, which may contain nullptr. */
BnIndex *bn_index_new_for_polygons(const GPtrArray *polygons);
void bn_index_free(BnIndex *index);

/* Sets `matches` (guint) to the indexes of the boxes that intersect `box`, in unspecified order. */
void bn_index_query(const BnIndex *index, BnBox box, GArray *matches);

/* Returns the index of the first of `polygons` that contains `point`, or -1. `index` must have been
 * built from `polygons`. */
int bn_index_find_polygon_at(const BnIndex *index, const GPtrArray *polygons, BnPoint point);
/* Like bn_index_find_polygon_at(), but falls back to the polygon nearest to `point`. Returns -1
 * only if there are no polygons. */
int bn_index_find_nearest_polygon(const BnIndex *index, const GPtrArray *polygons, BnPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnIndex, bn_index_free)
