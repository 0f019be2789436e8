/* A quadtree of coast segments, for testing whether a straight line intersects the coast. */
#pragma once

#include "geo/polygon.h"

typedef struct {
    BnPoint ends[2];
} BnCoastSegment;

typedef struct {
    BnBox box;
    guint first_child;   /* index of the first of four child cells; 0 for a leaf */
    guint first_segment; /* a leaf's range in `leaf_segments` */
    guint segment_count;
} BnCoastCell;

typedef struct {
    GArray *cells;         /* BnCoastCell; the root is first */
    GArray *leaf_segments; /* BnCoastSegment, repeated for each leaf that it intersects */
} BnCoastTree;

/* Builds a tree of `segments` (BnCoastSegment) whose root is a square that contains `bounds`. Cell
 * corners have exact coordinates. No cell smaller than `min_cell_size` is split. */
BnCoastTree *bn_coast_tree_new(const GArray *segments, BnBox bounds, double min_cell_size);
void bn_coast_tree_free(BnCoastTree *tree);

/* Returns the leaf that contains `point`, which must be inside the root cell. */
const BnCoastCell *bn_coast_tree_find_leaf(const BnCoastTree *tree, BnPoint point);
/* Returns true if the line from `from` to `to` intersects no segment in `cell`. A null `cell` means
 * the root. */
bool bn_coast_tree_is_clear(const BnCoastTree *tree, const BnCoastCell *cell, BnPoint from,
                            BnPoint to);
