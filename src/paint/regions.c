#include "paint/regions.h"

#include <math.h>

typedef struct {
    BnId key;
    BnPoint start;
    BnDirectedBorder directed_border;
    bool used;
} Segment;

static int compare_segments(gconstpointer left, gconstpointer right)
{
    const Segment *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->start.x != b->start.x)
        return a->start.x < b->start.x ? -1 : 1;
    return (a->start.y > b->start.y) - (a->start.y < b->start.y);
}

static void add_segment(GArray *segments, BnId key, BnDirectedBorder directed_border)
{
    Segment segment = {key, bn_directed_border_get_point(directed_border, 0), directed_border,
                       false};
    if (key)
        g_array_append_val(segments, segment);
}

/* Returns the unused segment that starts where `previous` ends, or nullptr if the loop is closed.
 */
static Segment *find_next_segment(GArray *segments, const Segment *previous)
{
    Segment search_key = {
        .key = previous->key,
        .start = bn_directed_border_get_point(previous->directed_border,
                                              previous->directed_border.border->n_points - 1)};
    Segment *elements = (Segment *)segments->data;
    guint low = 0, high = segments->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (compare_segments(&elements[middle], &search_key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < segments->len && compare_segments(&elements[low], &search_key) == 0; low++)
        if (!elements[low].used)
            return &elements[low];
    return nullptr;
}

/* Sets the centre, angle and dimensions of `region` from `loop` if it has the largest area so far.
 */
static void measure_loop(BnRegion *region, const BnLoop *loop)
{
    BnBox box = loop->bounds;
    if ((box.x1 - box.x0) * (box.y1 - box.y0) <= region->area)
        return;
    double area = 0, sx = 0, sy = 0, sxx = 0, syy = 0, sxy = 0;
    for (guint s = 0; s < loop->n_borders; s++) {
        BnDirectedBorder directed_border =
            g_array_index(region->borders, BnDirectedBorder, loop->first + s);
        for (guint i = 1; i < directed_border.border->n_points; i++) {
            BnPoint from = bn_directed_border_get_point(directed_border, i - 1),
                    to = bn_directed_border_get_point(directed_border, i);
            BnPoint a = {from.x - box.x0, from.y - box.y0}, b = {to.x - box.x0, to.y - box.y0};
            double cross = a.x * b.y - b.x * a.y;
            area += cross / 2;
            sx += cross * (a.x + b.x) / 6;
            sy += cross * (a.y + b.y) / 6;
            sxx += cross * (a.x * a.x + a.x * b.x + b.x * b.x) / 12;
            syy += cross * (a.y * a.y + a.y * b.y + b.y * b.y) / 12;
            sxy += cross * (a.x * b.y + 2 * a.x * a.y + 2 * b.x * b.y + b.x * a.y) / 24;
        }
    }
    if (area <= region->area)
        return;
    double x = sx / area, y = sy / area;
    double xx = sxx / area - x * x, yy = syy / area - y * y, xy = sxy / area - x * y;
    double mean = (xx + yy) / 2, deviation = hypot((xx - yy) / 2, xy);
    region->area = area;
    region->centre = (BnPoint){box.x0 + x, box.y0 + y};
    region->angle = atan2(2 * xy, xx - yy) / 2;
    region->length = sqrt(12 * MAX(mean + deviation, 0));
    region->breadth = sqrt(12 * MAX(mean - deviation, 0));
}

static void add_loop(BnRegion *region, GArray *segments, Segment *first)
{
    BnLoop loop = {.first = region->borders->len, .bounds = BN_BOX_EMPTY};
    for (Segment *segment = first; segment; segment = find_next_segment(segments, segment)) {
        segment->used = true;
        g_array_append_val(region->borders, segment->directed_border);
        loop.n_borders++;
        loop.bounds = bn_box_get_union(loop.bounds, segment->directed_border.border->bounds);
    }
    g_array_append_val(region->loops, loop);
    region->bounds = bn_box_get_union(region->bounds, loop.bounds);
    measure_loop(region, &loop);
}

static BnRegion *region_new(BnId id)
{
    BnRegion *region = g_new0(BnRegion, 1);
    region->id = id;
    region->bounds = BN_BOX_EMPTY;
    region->borders = g_array_new(false, false, sizeof(BnDirectedBorder));
    region->loops = g_array_new(false, false, sizeof(BnLoop));
    return region;
}

static void region_free(gpointer data)
{
    BnRegion *region = data;
    g_array_unref(region->borders);
    g_array_unref(region->loops);
    g_free(region);
}

GPtrArray *bn_regions_new(const BnBorders *borders, const BnId *keys)
{
    g_autoptr(GArray) segments = g_array_new(false, false, sizeof(Segment));
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        BnId inner = keys[border->inner];
        BnId outer = border->outer == BN_NO_SIDE ? 0 : keys[border->outer];
        if (inner == outer)
            continue;
        add_segment(segments, inner, (BnDirectedBorder){border, false});
        add_segment(segments, outer, (BnDirectedBorder){border, true});
    }
    g_array_sort(segments, compare_segments);

    GPtrArray *regions = g_ptr_array_new_with_free_func(region_free);
    BnRegion *region = nullptr;
    for (guint i = 0; i < segments->len; i++) {
        Segment *segment = &g_array_index(segments, Segment, i);
        if (!region || region->id != segment->key) {
            region = region_new(segment->key);
            g_ptr_array_add(regions, region);
        }
        if (!segment->used)
            add_loop(region, segments, segment);
    }
    return regions;
}

static int compare_areas(gconstpointer left, gconstpointer right)
{
    const BnRegion *a = *(const BnRegion *const *)left, *b = *(const BnRegion *const *)right;
    return (a->area < b->area) - (a->area > b->area);
}

GPtrArray *bn_regions_list_by_area(const GPtrArray *regions, BnBox box)
{
    GPtrArray *overlapping = g_ptr_array_new();
    for (guint i = 0; i < regions->len; i++)
        if (bn_box_overlaps(((const BnRegion *)regions->pdata[i])->bounds, box))
            g_ptr_array_add(overlapping, regions->pdata[i]);
    g_ptr_array_sort(overlapping, compare_areas);
    return overlapping;
}
