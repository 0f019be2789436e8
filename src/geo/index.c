/* A packed R-tree. The leaves are the boxes in Z order, and each higher node covers FANOUT nodes of
 * the level below. */
#include "geo/index.h"

#include <stdlib.h>

constexpr int FANOUT = 8;
constexpr int MAX_LEVELS = 12;

struct BnIndex {
    guint n_levels;
    guint lengths[MAX_LEVELS];
    BnBox *levels[MAX_LEVELS];
    guint64 *order; /* high 32 bits: the Morton code; low 32 bits: the caller's box index */
};

static guint64 compute_morton_code(BnBox box, BnBox total_bounds)
{
    double size =
        MAX(total_bounds.x1 - total_bounds.x0, total_bounds.y1 - total_bounds.y0) + BN_GRID_STEP;
    guint x = (guint)(((box.x0 + box.x1) / 2 - total_bounds.x0) / size * 0xffff);
    guint y = (guint)(((box.y0 + box.y1) / 2 - total_bounds.y0) / size * 0xffff);
    guint64 code = 0;
    for (int bit = 15; bit >= 0; bit--)
        code = code << 2 | (x >> bit & 1) << 1 | (y >> bit & 1);
    return code;
}

static int compare_codes(const void *a, const void *b)
{
    guint64 first = *(const guint64 *)a;
    guint64 second = *(const guint64 *)b;
    return (first > second) - (first < second);
}

static void add_level(BnIndex *index)
{
    const BnBox *children = index->levels[index->n_levels - 1];
    guint n_children = index->lengths[index->n_levels - 1];
    guint length = (n_children + FANOUT - 1) / FANOUT;
    BnBox *level = g_new0(BnBox, length);
    for (guint i = 0; i < n_children; i++)
        level[i / FANOUT] =
            i % FANOUT ? bn_box_get_union(level[i / FANOUT], children[i]) : children[i];
    index->lengths[index->n_levels] = length;
    index->levels[index->n_levels++] = level;
}

BnIndex *bn_index_new(const BnBox *boxes, guint n_boxes)
{
    BnIndex *index = g_new0(BnIndex, 1);
    BnBox total_bounds = BN_BOX_EMPTY;
    for (guint i = 0; i < n_boxes; i++)
        total_bounds = bn_box_get_union(total_bounds, boxes[i]);

    guint count = 0;
    index->order = g_new(guint64, n_boxes + 1);
    for (guint i = 0; i < n_boxes; i++)
        if (boxes[i].x0 <= boxes[i].x1)
            index->order[count++] = compute_morton_code(boxes[i], total_bounds) << 32 | i;
    qsort(index->order, count, sizeof(guint64), compare_codes);

    index->levels[0] = g_new(BnBox, count);
    index->lengths[0] = count;
    index->n_levels = 1;
    for (guint i = 0; i < count; i++)
        index->levels[0][i] = boxes[(guint32)index->order[i]];
    while (index->lengths[index->n_levels - 1] > 1)
        add_level(index);
    return index;
}

BnIndex *bn_index_new_for_polygons(const GPtrArray *polygons)
{
    g_autofree BnBox *boxes = g_new(BnBox, polygons->len);
    for (guint i = 0; i < polygons->len; i++) {
        const BnPolygon *polygon = polygons->pdata[i];
        boxes[i] = polygon ? polygon->bounds : BN_BOX_EMPTY;
    }
    return bn_index_new(boxes, polygons->len);
}

void bn_index_free(BnIndex *index)
{
    if (!index)
        return;
    for (guint i = 0; i < index->n_levels; i++)
        g_free(index->levels[i]);
    g_free(index->order);
    g_free(index);
}

void bn_index_query(const BnIndex *index, BnBox box, GArray *matches)
{
    struct NodeRange {
        guint level, first;
    } stack[MAX_LEVELS * FANOUT];
    guint depth = 0;
    stack[depth++] = (struct NodeRange){index->n_levels - 1, 0};
    g_array_set_size(matches, 0);
    while (depth > 0) {
        struct NodeRange range = stack[--depth];
        for (guint i = range.first; i < MIN(range.first + FANOUT, index->lengths[range.level]);
             i++) {
            if (!bn_box_overlaps(index->levels[range.level][i], box))
                continue;
            if (range.level > 0)
                stack[depth++] = (struct NodeRange){range.level - 1, i * FANOUT};
            else
                g_array_append_vals(matches, &(guint){(guint32)index->order[i]}, 1);
        }
    }
}

int bn_index_find_polygon_at(const BnIndex *index, const GPtrArray *polygons, BnPoint point)
{
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(guint));
    bn_index_query(index, bn_box_from_points(&point, 1), matches);
    int first = -1;
    for (guint i = 0; i < matches->len; i++) {
        int polygon_index = (int)g_array_index(matches, guint, i);
        if ((first < 0 || polygon_index < first) &&
            bn_polygon_contains(polygons->pdata[polygon_index], point))
            first = polygon_index;
    }
    return first;
}

int bn_index_find_nearest_polygon(const BnIndex *index, const GPtrArray *polygons, BnPoint point)
{
    int nearest = bn_index_find_polygon_at(index, polygons, point);
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(guint));
    for (gint64 radius = 1; nearest < 0 && radius < 16 * (gint64)BN_MAP_COORDINATE_LIMIT;
         radius *= 2) {
        double min_distance = (double)radius;
        bn_index_query(index, bn_box_expand(bn_box_from_points(&point, 1), min_distance), matches);
        for (guint i = 0; i < matches->len; i++) {
            guint polygon_index = g_array_index(matches, guint, i);
            double distance = bn_polygon_get_distance(polygons->pdata[polygon_index], point);
            if (distance <= min_distance) {
                min_distance = distance;
                nearest = (int)polygon_index;
            }
        }
    }
    return nearest;
}
