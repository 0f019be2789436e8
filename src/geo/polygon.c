#include "geo/polygon.h"

#include "base/error.h"
#include "base/i18n.h"

#include <math.h>
#include <string.h>

static double snap_coordinate(double value)
{
    /* Adding zero turns -0 into 0, so that equal points have equal bytes. */
    return rint(fmin(fmax(value, -BN_MAP_COORDINATE_LIMIT), BN_MAP_COORDINATE_LIMIT) /
                BN_GRID_STEP) *
               BN_GRID_STEP +
           0.0;
}

BnPoint bn_point_snap(BnPoint point)
{
    return (BnPoint){snap_coordinate(point.x), snap_coordinate(point.y)};
}

static double get_squared_distance(BnPoint a, BnPoint b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

double bn_point_get_distance(BnPoint a, BnPoint b)
{
    return sqrt(get_squared_distance(a, b));
}

BnPoint bn_segment_find_nearest_point(BnPoint a, BnPoint b, BnPoint point)
{
    double dot_product = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    double squared_length = get_squared_distance(a, b);
    if (dot_product <= 0)
        return a;
    if (dot_product >= squared_length)
        return b;
    return (BnPoint){a.x + (b.x - a.x) * dot_product / squared_length,
                     a.y + (b.y - a.y) * dot_product / squared_length};
}

static bool straddles_line(const BnPoint *line, const BnPoint *ends)
{
    return bn_ring_get_signed_area((BnPoint[]){line[0], line[1], ends[0]}, 3) *
               bn_ring_get_signed_area((BnPoint[]){line[0], line[1], ends[1]}, 3) <
           0;
}

bool bn_segments_cross(const BnPoint a[2], const BnPoint b[2])
{
    return straddles_line(a, b) && straddles_line(b, a);
}

BnBox bn_box_from_points(const BnPoint *points, guint n_points)
{
    BnBox box = BN_BOX_EMPTY;
    for (guint i = 0; i < n_points; i++)
        box = bn_box_get_union(box, (BnBox){points[i].x, points[i].y, points[i].x, points[i].y});
    return box;
}

double bn_ring_get_signed_area(const BnPoint *points, guint n_points)
{
    double double_area = 0;
    for (guint i = 1; i + 1 < n_points; i++)
        double_area += (points[i].x - points[0].x) * (points[i + 1].y - points[0].y) -
                       (points[i + 1].x - points[0].x) * (points[i].y - points[0].y);
    return double_area / 2;
}

/* Allocates the struct, its points and its ring ends in one block. */
static BnPolygon *allocate_polygon(guint n_rings, guint n_points, bool open)
{
    BnPolygon *polygon =
        g_malloc(sizeof *polygon + n_points * sizeof(BnPoint) + n_rings * sizeof(guint));
    *polygon = (BnPolygon){.open = open, .n_rings = n_rings, .n_points = n_points};
    polygon->points = (BnPoint *)(polygon + 1);
    polygon->ring_ends = (guint *)(polygon->points + n_points);
    return polygon;
}

BnPolygon *bn_polygon_copy(const BnPolygon *polygon)
{
    BnPolygon *copy = allocate_polygon(polygon->n_rings, polygon->n_points, polygon->open);
    memcpy(copy->points, polygon->points, polygon->n_points * sizeof(BnPoint));
    memcpy(copy->ring_ends, polygon->ring_ends, polygon->n_rings * sizeof(guint));
    copy->bounds = bn_box_from_points(copy->points, copy->n_points);
    return copy;
}

void bn_polygon_free(BnPolygon *polygon)
{
    g_free(polygon);
}

GPtrArray *bn_polygon_array_new(guint length)
{
    GPtrArray *array = g_ptr_array_new_full(length, (GDestroyNotify)bn_polygon_free);
    g_ptr_array_set_size(array, (int)length);
    return array;
}

BnBox bn_polygons_get_bounds(const GPtrArray *polygons)
{
    BnBox box = BN_BOX_EMPTY;
    for (guint i = 0; i < polygons->len; i++)
        if (polygons->pdata[i])
            box = bn_box_get_union(box, ((const BnPolygon *)polygons->pdata[i])->bounds);
    return box;
}

static guint get_current_ring_start(const BnPolygonBuilder *builder)
{
    const GArray *ends = builder->ring_ends;
    return ends->len ? g_array_index(ends, guint, ends->len - 1) : 0;
}

void bn_polygon_builder_add(BnPolygonBuilder *builder, BnPoint point)
{
    if (!builder->points) {
        builder->points = g_array_new(false, false, sizeof(BnPoint));
        builder->ring_ends = g_array_new(false, false, sizeof(guint));
    }
    GArray *points = builder->points;
    point = bn_point_snap(point);
    if (points->len == get_current_ring_start(builder) ||
        !bn_point_equal(point, g_array_index(points, BnPoint, points->len - 1)))
        g_array_append_val(points, point);
}

static void reverse_points(BnPoint *points, guint n_points)
{
    for (guint i = 0, j = n_points - 1; i < j; i++, j--) {
        BnPoint temporary = points[i];
        points[i] = points[j];
        points[j] = temporary;
    }
}

static guint get_min_point_count(bool open)
{
    return open ? 2 : 3;
}

bool bn_polygon_builder_end_ring(BnPolygonBuilder *builder, BnRingRole role)
{
    if (!builder->points)
        return false;
    bool open = role == BN_RING_LINE;
    guint start = get_current_ring_start(builder);
    guint count = builder->points->len - start;
    BnPoint *ring = &g_array_index(builder->points, BnPoint, start);
    if (!open && count > 1 && bn_point_equal(ring[0], ring[count - 1]))
        count--;
    if (count < get_min_point_count(open)) {
        g_array_set_size(builder->points, start);
        return false;
    }
    if (!open && (bn_ring_get_signed_area(ring, count) < 0) != (role == BN_RING_HOLE))
        reverse_points(ring, count);
    guint end = start + count;
    g_array_set_size(builder->points, end);
    g_array_append_val(builder->ring_ends, end);
    builder->open = open;
    return true;
}

BnPolygon *bn_polygon_builder_finish(BnPolygonBuilder *builder)
{
    if (!builder->points || builder->ring_ends->len == 0)
        return nullptr;
    BnPolygon *polygon = bn_polygon_copy(&(BnPolygon){
        .open = builder->open,
        .n_rings = builder->ring_ends->len,
        .n_points = get_current_ring_start(builder),
        .ring_ends = &g_array_index(builder->ring_ends, guint, 0),
        .points = &g_array_index(builder->points, BnPoint, 0),
    });
    g_array_set_size(builder->points, 0);
    g_array_set_size(builder->ring_ends, 0);
    return polygon;
}

void bn_polygon_builder_clear(BnPolygonBuilder *builder)
{
    g_clear_pointer(&builder->points, g_array_unref);
    g_clear_pointer(&builder->ring_ends, g_array_unref);
}

BnPolygon *bn_polygon_new(const BnPoint *points, guint n_points, BnRingRole role)
{
    g_auto(BnPolygonBuilder) builder = {0};
    for (guint i = 0; i < n_points; i++)
        bn_polygon_builder_add(&builder, points[i]);
    bn_polygon_builder_end_ring(&builder, role);
    return bn_polygon_builder_finish(&builder);
}

BnPolygon *bn_polygon_new_box(BnBox box)
{
    BnPoint corners[] = {{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}};
    return bn_polygon_new(corners, G_N_ELEMENTS(corners), BN_RING_OUTER);
}

const BnPoint *bn_polygon_get_ring(const BnPolygon *polygon, guint ring, guint *n_points)
{
    guint start = ring ? polygon->ring_ends[ring - 1] : 0;
    *n_points = polygon->ring_ends[ring] - start;
    return polygon->points + start;
}

double bn_polygon_get_area(const BnPolygon *polygon)
{
    double area = 0;
    for (guint r = 0, n; r < polygon->n_rings && !polygon->open; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        area += bn_ring_get_signed_area(ring, n);
    }
    return area;
}

bool bn_polygon_contains(const BnPolygon *polygon, BnPoint point)
{
    if (polygon->open || !bn_box_overlaps(polygon->bounds, bn_box_from_points(&point, 1)))
        return false;
    bool inside = false;
    for (guint r = 0, n; r < polygon->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        for (guint i = 0, j = n - 1; i < n; j = i++) {
            BnPoint a = ring[i];
            BnPoint b = ring[j];
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
                inside = !inside;
        }
    }
    return inside;
}

static inline BnBox get_segment_bounds(BnPoint a, BnPoint b)
{
    return (BnBox){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

/* Returns the distance from `point` to the nearest edge. `min_distance` is initially a known upper
 * bound. Returns early at the first edge within `stop_distance`. */
static double get_bounded_distance(const BnPolygon *polygon, BnPoint point, double stop_distance,
                                   double min_distance)
{
    for (guint r = 0, n; r < polygon->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        for (guint i = polygon->open ? 1 : 0, j = polygon->open ? 0 : n - 1; i < n; j = i++) {
            if (!bn_box_overlaps(get_segment_bounds(ring[j], ring[i]),
                                 bn_box_expand(get_segment_bounds(point, point), min_distance)))
                continue;
            double edge_distance = bn_point_get_distance(
                point, bn_segment_find_nearest_point(ring[j], ring[i], point));
            min_distance = MIN(min_distance, edge_distance);
            if (min_distance <= stop_distance)
                return min_distance;
        }
    }
    return min_distance;
}

double bn_polygon_get_distance(const BnPolygon *polygon, BnPoint point)
{
    return get_bounded_distance(polygon, point, 0, G_MAXDOUBLE);
}

bool bn_polygon_equal(const BnPolygon *a, const BnPolygon *b)
{
    if (a->n_points != b->n_points || a->n_rings != b->n_rings || a->open != b->open)
        return false;
    for (guint i = 0; i < a->n_points; i++)
        if (!bn_point_equal(a->points[i], b->points[i]))
            return false;
    return memcmp(a->ring_ends, b->ring_ends, a->n_rings * sizeof(guint)) == 0;
}

static const BnPoint *find_largest_ring(const BnPolygon *polygon, guint *n_points)
{
    guint best = 0;
    double max_size = -G_MAXDOUBLE;
    for (guint r = 0, n; r < polygon->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        double size = polygon->open ? n : bn_ring_get_signed_area(ring, n);
        if (size > max_size) {
            max_size = size;
            best = r;
        }
    }
    return bn_polygon_get_ring(polygon, best, n_points);
}

typedef struct {
    BnPoint point;
    double score;
} LabelCandidate;

/* Replaces `*best` if `point` scores higher. The score is the depth inside `polygon`, with a small
 * penalty for the distance from `middle` to break near ties. */
static void evaluate_candidate(const BnPolygon *polygon, BnPoint middle, BnPoint point,
                               LabelCandidate *best)
{
    BnBox box = polygon->bounds;
    double penalty = 0.2 * bn_point_get_distance(point, middle) + BN_GRID_STEP;
    double max_depth =
        MIN(MIN(point.x - box.x0, box.x1 - point.x), MIN(point.y - box.y0, box.y1 - point.y));
    /* The depth at which the score of `point` would equal that of `best`. */
    double tie_depth =
        best->score > 0 ? (best->score + sqrt(best->score * (best->score + 4 * penalty))) / 2 : 0;
    if (max_depth < tie_depth || !bn_polygon_contains(polygon, point))
        return;
    double depth = get_bounded_distance(polygon, point, tie_depth, max_depth);
    double score = depth * depth / (depth + penalty);
    if (score > best->score)
        *best = (LabelCandidate){point, score};
}

/* Evaluates a point just inside each edge of `ring`, for a polygon so narrow that the grid search
 * finds no interior point. */
static void evaluate_edge_candidates(const BnPolygon *polygon, const BnPoint *ring, guint n,
                                     LabelCandidate *best)
{
    for (guint i = 0, j = n - 1; i < MIN(n, 64) && best->score < 0; j = i++) {
        double step = BN_GRID_STEP / 4 / MAX(bn_point_get_distance(ring[j], ring[i]), BN_GRID_STEP);
        BnPoint inside = {(ring[i].x + ring[j].x) / 2 - (ring[i].y - ring[j].y) * step,
                          (ring[i].y + ring[j].y) / 2 + (ring[i].x - ring[j].x) * step};
        evaluate_candidate(polygon, inside, inside, best);
    }
}

BnPoint bn_polygon_find_label_point(const BnPolygon *polygon)
{
    guint n;
    const BnPoint *ring = find_largest_ring(polygon, &n);
    if (polygon->open)
        return ring[n / 2];
    BnBox box = bn_box_from_points(ring, n);
    BnPoint middle = {(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
    BnPoint step = {(box.x1 - box.x0) / 9, (box.y1 - box.y0) / 9};
    LabelCandidate best = {middle, -1};
    evaluate_candidate(polygon, middle, middle, &best);
    for (int iteration = 0, radius = 4; iteration < 6; iteration++, radius = 1) {
        BnPoint centre = best.point;
        for (int i = -radius; i <= radius; i++)
            for (int j = -radius; j <= radius; j++)
                evaluate_candidate(polygon, middle,
                                   (BnPoint){centre.x + i * step.x, centre.y + j * step.y}, &best);
        evaluate_edge_candidates(polygon, ring, n, &best);
        step = (BnPoint){step.x / 2, step.y / 2};
    }
    return best.point;
}

/* The serialized format is a sequence of zigzag base-128 integers: the type (1 for an area, 2 for
 * lines), the ring count, the point count, each ring's length, then each point as its delta from
 * the previous point in grid steps. */
constexpr int TYPE_AREA = 1;
constexpr int TYPE_LINES = 2;
constexpr int MAX_VARINT_BYTES = 5;

static guint8 *write_varint(guint8 *cursor, gint64 value)
{
    guint64 bits = value < 0 ? (guint64)-value * 2 - 1 : (guint64)value * 2;
    for (; bits >= 0x80; bits >>= 7)
        *cursor++ = (guint8)(bits | 0x80);
    *cursor++ = (guint8)bits;
    return cursor;
}

GBytes *bn_polygon_to_bytes(const BnPolygon *polygon)
{
    guint8 *data =
        g_malloc_n(3 + polygon->n_rings + (gsize)2 * polygon->n_points, MAX_VARINT_BYTES);
    guint8 *cursor = write_varint(data, polygon->open ? TYPE_LINES : TYPE_AREA);
    cursor = write_varint(cursor, polygon->n_rings);
    cursor = write_varint(cursor, polygon->n_points);
    for (guint r = 0, n; r < polygon->n_rings; r++) {
        bn_polygon_get_ring(polygon, r, &n);
        cursor = write_varint(cursor, n);
    }
    BnPoint last = {0, 0};
    for (guint i = 0; i < polygon->n_points; last = polygon->points[i++]) {
        cursor = write_varint(cursor, (gint64)((polygon->points[i].x - last.x) / BN_GRID_STEP));
        cursor = write_varint(cursor, (gint64)((polygon->points[i].y - last.y) / BN_GRID_STEP));
    }
    gsize size = cursor - data;
    return g_bytes_new_take(g_realloc(data, size), size);
}

typedef struct {
    const guint8 *cursor, *end;
    bool failed;
} Reader;

static inline gint64 read_varint(Reader *reader)
{
    guint64 bits = 0;
    for (int i = 0; i < MAX_VARINT_BYTES && reader->cursor < reader->end; i++) {
        guint8 byte = *reader->cursor++;
        bits |= (guint64)(byte & 0x7f) << (7 * i);
        if (byte < 0x80)
            return bits & 1 ? -(gint64)(bits / 2) - 1 : (gint64)(bits / 2);
    }
    reader->failed = true;
    return 0;
}

static bool read_rings(Reader *reader, BnPolygon *polygon)
{
    gint64 end = 0;
    for (guint r = 0; r < polygon->n_rings; r++) {
        gint64 length = read_varint(reader);
        end += length;
        if (length < get_min_point_count(polygon->open) || end > polygon->n_points)
            return false;
        polygon->ring_ends[r] = (guint)end;
    }
    BnPoint point = {0, 0};
    for (guint i = 0; i < polygon->n_points; i++) {
        point.x += (double)read_varint(reader) * BN_GRID_STEP;
        point.y += (double)read_varint(reader) * BN_GRID_STEP;
        if (fabs(point.x) > BN_MAP_COORDINATE_LIMIT || fabs(point.y) > BN_MAP_COORDINATE_LIMIT)
            return false;
        polygon->points[i] = point;
    }
    polygon->bounds = bn_box_from_points(polygon->points, polygon->n_points);
    return end == polygon->n_points && !reader->failed && reader->cursor == reader->end;
}

static BnPolygon *read_polygon(const guint8 *data, gsize size)
{
    Reader reader = {data, data + size, false};
    gint64 type = read_varint(&reader);
    gint64 n_rings = read_varint(&reader);
    gint64 n_points = read_varint(&reader);
    if ((type != TYPE_AREA && type != TYPE_LINES) || n_rings < 1 || n_points < n_rings ||
        (gsize)n_points > MIN(size / 2, (gsize)2 * BN_MAX_VERTICES))
        return nullptr;
    g_autoptr(BnPolygon) polygon = allocate_polygon(n_rings, n_points, type == TYPE_LINES);
    return read_rings(&reader, polygon) ? g_steal_pointer(&polygon) : nullptr;
}

BnPolygon *bn_polygon_from_data(const void *data, gsize size, GError **error)
{
    BnPolygon *polygon = size ? read_polygon(data, size) : nullptr;
    if (!polygon)
        g_set_error_literal(error, BN_ERROR, BN_ERROR_CORRUPT, _("A stored outline is damaged."));
    return polygon;
}

BnPolygon *bn_polygon_from_bytes(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const void *data = bytes ? g_bytes_get_data(bytes, &size) : nullptr;
    return bn_polygon_from_data(data, size, error);
}
