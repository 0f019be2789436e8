/* Geometric primitives. Coordinates are planar, with x pointing east and y down, as on screen. */
#pragma once

#include <glib.h>

/* The spacing of the grid to which every vertex is snapped, so that adjacent polygons can share
 * exact vertices. */
constexpr double BN_GRID_STEP = 1.0 / 1024;
constexpr double BN_MAP_COORDINATE_LIMIT = 500000.0;
constexpr int BN_MAX_VERTICES = 4000000;

typedef struct {
    double x, y;
} BnPoint;

typedef struct {
    double x0, y0, x1, y1;
} BnBox;

#define BN_BOX_EMPTY ((BnBox){G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE})

/* An immutable list of rings. A ring does not repeat its first point. An outer ring runs clockwise
 * on screen and is followed by its holes, which run counterclockwise, so both fill rules give the
 * same result. If `open` is set, as for a river, each ring is a polyline. */
typedef struct {
    BnBox bounds;
    bool open;
    guint n_rings;
    guint n_points;
    guint *ring_ends; /* one past each ring's last point */
    BnPoint *points;
} BnPolygon;

/* Returns the grid point nearest to `point`, clamped to ±BN_MAP_COORDINATE_LIMIT. */
BnPoint bn_point_snap(BnPoint point);
double bn_point_get_distance(BnPoint a, BnPoint b);
/* Returns the point on the segment from `a` to `b` that is nearest to `point`. */
BnPoint bn_segment_find_nearest_point(BnPoint a, BnPoint b, BnPoint point);
/* Returns true if the endpoints of each segment are strictly on opposite sides of the other. */
bool bn_segments_cross(const BnPoint a[2], const BnPoint b[2]);

static inline bool bn_point_equal(BnPoint a, BnPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Returns the linear interpolation between `from` and `to` at `fraction`. */
static inline BnPoint bn_point_interpolate(BnPoint from, BnPoint to, double fraction)
{
    return (BnPoint){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

static inline bool bn_box_overlaps(BnBox a, BnBox b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline BnBox bn_box_get_union(BnBox a, BnBox b)
{
    return (BnBox){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

static inline BnBox bn_box_expand(BnBox box, double margin)
{
    return (BnBox){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

BnBox bn_box_from_points(const BnPoint *points, guint n_points);

/* Returns the area of the ring `points`, positive if it runs clockwise on screen. */
double bn_ring_get_signed_area(const BnPoint *points, guint n_points);

typedef enum : int {
    BN_RING_OUTER,
    BN_RING_HOLE,
    BN_RING_LINE,
} BnRingRole;

/* Accumulates the rings of a polygon: `g_auto(BnPolygonBuilder) builder = {0};` */
typedef struct {
    GArray *points;
    GArray *ring_ends;
    bool open;
} BnPolygonBuilder;

/* Snaps `point` to the grid and adds it to the current ring, unless it equals the previous point.
 */
void bn_polygon_builder_add(BnPolygonBuilder *builder, BnPoint point);
/* Ends the current ring and orients it as `role` requires. Discards it and returns false if it has
 * too few points. */
bool bn_polygon_builder_end_ring(BnPolygonBuilder *builder, BnRingRole role);
/* Returns the new polygon and empties `builder`, or returns nullptr if `builder` has no ring. */
BnPolygon *bn_polygon_builder_finish(BnPolygonBuilder *builder);
void bn_polygon_builder_clear(BnPolygonBuilder *builder);

/* Creates a polygon with one ring or line. Returns nullptr if there are too few points. */
BnPolygon *bn_polygon_new(const BnPoint *points, guint n_points, BnRingRole role);
BnPolygon *bn_polygon_new_box(BnBox box);
BnPolygon *bn_polygon_copy(const BnPolygon *polygon);
/* Accepts nullptr. */
void bn_polygon_free(BnPolygon *polygon);
/* Creates an array that owns its polygons, initialized to `length` null pointers. */
GPtrArray *bn_polygon_array_new(guint length);
/* Returns the bounding box of `polygons`, which may contain nullptr. */
BnBox bn_polygons_get_bounds(const GPtrArray *polygons);

const BnPoint *bn_polygon_get_ring(const BnPolygon *polygon, guint ring, guint *n_points);
double bn_polygon_get_area(const BnPolygon *polygon);
bool bn_polygon_contains(const BnPolygon *polygon, BnPoint point);
/* Returns the distance from `point` to the nearest edge, whether `point` is inside or outside. */
double bn_polygon_get_distance(const BnPolygon *polygon, BnPoint point);
bool bn_polygon_equal(const BnPolygon *a, const BnPolygon *b);
/* Returns an interior point far from the edges, for placing a label. For a line, returns its middle
 * vertex. */
BnPoint bn_polygon_find_label_point(const BnPolygon *polygon);

/* Serializes `polygon` in the compact format of the campaign file. */
GBytes *bn_polygon_to_bytes(const BnPolygon *polygon);
/* Deserializes a polygon. `data` may be untrusted; invalid input fails with BN_ERROR_CORRUPT. */
[[nodiscard]] BnPolygon *bn_polygon_from_data(const void *data, gsize size, GError **error);
/* Like bn_polygon_from_data(). A null `bytes` also fails. */
[[nodiscard]] BnPolygon *bn_polygon_from_bytes(GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnPolygon, bn_polygon_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnPolygonBuilder, bn_polygon_builder_clear)
