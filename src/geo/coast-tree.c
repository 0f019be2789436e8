#include "geo/coast-tree.h"

#include <math.h>

static constexpr guint MAX_LEAF_SEGMENTS = 8;
/* Open water is subdivided too, because cell corners are the nodes of the initial route. */
static constexpr int MIN_DEPTH = 5;

/* Returns a positive value if `point` is on one side of the line through `a` and `b`, and a
 * negative value if it is on the other. */
static double get_signed_side(BnPoint a, BnPoint b, BnPoint point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static BnBox get_bounds(BnPoint a, BnPoint b)
{
    return (BnBox){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static bool touches_box(BnPoint a, BnPoint b, BnBox box)
{
    if (!bn_box_overlaps(get_bounds(a, b), box))
        return false;

    /* Test the two corners that are farthest from the line on either side. */
    bool is_descending = (b.x > a.x) == (b.y > a.y);
    return get_signed_side(a, b, (BnPoint){box.x0, is_descending ? box.y1 : box.y0}) *
               get_signed_side(a, b, (BnPoint){box.x1, is_descending ? box.y0 : box.y1}) <=
           0;
}

/* Returns true if the segment from `a` to `b` intersects `ends`. Unlike in bn_segments_cross(),
 * contact at an endpoint counts, so that no line passes through a vertex. */
static bool touches_segment(BnPoint a, BnPoint b, const BnPoint ends[2])
{
    return get_signed_side(a, b, ends[0]) * get_signed_side(a, b, ends[1]) <= 0 &&
           get_signed_side(ends[0], ends[1], a) * get_signed_side(ends[0], ends[1], b) <= 0 &&
           bn_box_overlaps(get_bounds(a, b), get_bounds(ends[0], ends[1]));
}

static BnCoastCell *get_cell(const BnCoastTree *tree, guint index)
{
    return &g_array_index(tree->cells, BnCoastCell, index);
}

// NOLINTNEXTLINE(misc-no-recursion): `min_cell_size` bounds the depth
static void fill_cell(BnCoastTree *tree, guint index, const GArray *segments, int depth,
                      double min_cell_size)
{
    BnCoastCell *cell = get_cell(tree, index);
    BnBox box = cell->box;
    double half_size = (box.x1 - box.x0) / 2;

    if (2 * half_size < min_cell_size ||
        (depth >= MIN_DEPTH && segments->len <= MAX_LEAF_SEGMENTS)) {
        cell->first_segment = tree->leaf_segments->len;
        cell->segment_count = segments->len;
        g_array_append_vals(tree->leaf_segments, segments->data, segments->len);
        return;
    }

    guint first_child = cell->first_child = tree->cells->len;
    g_autoptr(GArray) child_segments = g_array_new(false, false, sizeof(BnCoastSegment));
    g_array_set_size(tree->cells, first_child + 4);
    for (guint child = 0; child < 4; child++) {
        double x = box.x0 + (child & 1 ? half_size : 0);
        double y = box.y0 + (child & 2 ? half_size : 0);
        BnBox child_box = get_cell(tree, first_child + child)->box =
            (BnBox){x, y, x + half_size, y + half_size};

        g_array_set_size(child_segments, 0);
        for (guint i = 0; i < segments->len; i++) {
            const BnCoastSegment *segment = &g_array_index(segments, BnCoastSegment, i);
            if (touches_box(segment->ends[0], segment->ends[1], child_box))
                g_array_append_vals(child_segments, segment, 1);
        }
        fill_cell(tree, first_child + child, child_segments, depth + 1, min_cell_size);
    }
}

BnCoastTree *bn_coast_tree_new(const GArray *segments, BnBox bounds, double min_cell_size)
{
    BnCoastTree *tree = g_new(BnCoastTree, 1);
    BnPoint corner = {floor(bounds.x0), floor(bounds.y0)};
    double size = ceil(MAX(bounds.x1 - corner.x, bounds.y1 - corner.y));
    BnCoastCell root = {.box = {corner.x, corner.y, corner.x + size, corner.y + size}};

    tree->cells = g_array_new(false, true, sizeof(BnCoastCell));
    tree->leaf_segments = g_array_new(false, false, sizeof(BnCoastSegment));
    g_array_append_val(tree->cells, root);
    fill_cell(tree, 0, segments, 0, min_cell_size);
    return tree;
}

void bn_coast_tree_free(BnCoastTree *tree)
{
    g_array_unref(tree->cells);
    g_array_unref(tree->leaf_segments);
    g_free(tree);
}

const BnCoastCell *bn_coast_tree_find_leaf(const BnCoastTree *tree, BnPoint point)
{
    const BnCoastCell *cell = get_cell(tree, 0);

    while (cell->first_child) {
        BnBox first = get_cell(tree, cell->first_child)->box;
        cell = get_cell(tree, cell->first_child + (point.x > first.x1) + 2 * (point.y > first.y1));
    }
    return cell;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is that of the quadtree
bool bn_coast_tree_is_clear(const BnCoastTree *tree, const BnCoastCell *cell, BnPoint from,
                            BnPoint to)
{
    if (!cell)
        cell = get_cell(tree, 0);
    for (guint i = 0; i < cell->segment_count; i++)
        if (touches_segment(
                from, to,
                g_array_index(tree->leaf_segments, BnCoastSegment, cell->first_segment + i).ends))
            return false;
    for (guint i = 0; i < 4 && cell->first_child; i++) {
        const BnCoastCell *child = get_cell(tree, cell->first_child + i);
        if (touches_box(from, to, child->box) && !bn_coast_tree_is_clear(tree, child, from, to))
            return false;
    }
    return true;
}
