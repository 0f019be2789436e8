#include "geo/reshape.h"

#include "geo/coverage.h"

typedef struct {
    BnVertexHandle handle;
    double distance;
} Candidate;

static void update_nearest(Candidate *best, BnPoint position, BnVertexHandle handle)
{
    double distance = bn_point_get_distance(position, handle.point);
    if (distance <= best->distance)
        *best = (Candidate){handle, distance};
}

bool bn_vertex_handle_find(const GPtrArray *polygons, BnPoint position, double max_distance,
                           BnVertexHandle *handle)
{
    max_distance = MAX(max_distance, BN_GRID_STEP);
    Candidate vertex = {.distance = max_distance};
    Candidate edge = {.distance = max_distance};
    for (guint p = 0; p < polygons->len; p++) {
        const BnPolygon *polygon = polygons->pdata[p];
        for (guint r = 0, n; polygon && r < polygon->n_rings; r++) {
            const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
            for (guint i = 0, j = n - 1; i < n; j = i++) {
                update_nearest(&vertex, position, (BnVertexHandle){ring[i], ring[i], ring[i]});
                update_nearest(
                    &edge, position,
                    (BnVertexHandle){bn_segment_find_nearest_point(ring[j], ring[i], position),
                                     ring[j], ring[i]});
            }
        }
    }
    *handle = vertex.distance < max_distance ? vertex.handle : edge.handle;
    return edge.distance < max_distance;
}

BnPoint bn_snap_to_borders(const GPtrArray *polygons, BnPoint position, double max_distance)
{
    BnVertexHandle handle;
    return bn_point_snap(
        bn_vertex_handle_find(polygons, position, max_distance, &handle) ? handle.point : position);
}

/* Returns true if `handle` is `vertex`, or is on the edge from `vertex` to `next`. */
static bool matches_handle(const BnVertexHandle *handle, BnPoint vertex, BnPoint next)
{
    if (bn_point_equal(handle->from, handle->to))
        return bn_point_equal(vertex, handle->point);
    return (bn_point_equal(vertex, handle->from) && bn_point_equal(next, handle->to)) ||
           (bn_point_equal(vertex, handle->to) && bn_point_equal(next, handle->from));
}

bool bn_vertex_handle_is_on_polygon(const BnVertexHandle *handle, const BnPolygon *polygon)
{
    for (guint r = 0, n; polygon && r < polygon->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        for (guint i = 0; i < n; i++)
            if (matches_handle(handle, ring[i], ring[(i + 1) % n]))
                return true;
    }
    return false;
}

bool bn_vertex_handle_is_junction(const BnVertexHandle *handle, const GPtrArray *polygons)
{
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(BnPoint));
    for (guint p = 0; p < polygons->len; p++) {
        const BnPolygon *polygon = polygons->pdata[p];
        for (guint r = 0, n; polygon && r < polygon->n_rings; r++) {
            const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
            for (guint i = 0; i < n; i++)
                if (bn_point_equal(ring[i], handle->point))
                    g_array_append_vals(ends, (BnPoint[]){ring[(i + n - 1) % n], ring[(i + 1) % n]},
                                        2);
        }
    }
    for (guint i = 2; i < ends->len; i++) {
        BnPoint end = g_array_index(ends, BnPoint, i);
        if (!bn_point_equal(end, g_array_index(ends, BnPoint, 0)) &&
            !bn_point_equal(end, g_array_index(ends, BnPoint, 1)))
            return true;
    }
    return false;
}

static bool move_in_ring(BnPolygonBuilder *builder, const BnVertexHandle *handle,
                         const BnPoint *ring, guint n, const BnPoint *to)
{
    bool on_edge = !bn_point_equal(handle->from, handle->to);
    g_autoptr(GArray) moved = g_array_new(false, false, sizeof(BnPoint));
    for (guint i = 0; i < n; i++) {
        bool is_match = matches_handle(handle, ring[i], ring[(i + 1) % n]);
        if (!is_match || on_edge)
            g_array_append_val(moved, ring[i]);
        if (is_match && to)
            g_array_append_val(moved, *to);
    }
    double area = bn_ring_get_signed_area(ring, n);
    if (area * bn_ring_get_signed_area((const BnPoint *)moved->data, moved->len) <= 0)
        return false;
    for (guint i = 0; i < moved->len; i++)
        bn_polygon_builder_add(builder, g_array_index(moved, BnPoint, i));
    return bn_polygon_builder_end_ring(builder, area > 0 ? BN_RING_OUTER : BN_RING_HOLE);
}

BnPolygon *bn_vertex_handle_move(const BnVertexHandle *handle, const BnPolygon *polygon,
                                 const BnPoint *to)
{
    g_auto(BnPolygonBuilder) builder = {0};
    for (guint r = 0, n; r < polygon->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        if (!move_in_ring(&builder, handle, ring, n, to))
            return nullptr;
    }
    g_autoptr(BnPolygon) moved = bn_polygon_builder_finish(&builder);
    return bn_polygon_is_valid(moved) ? g_steal_pointer(&moved) : nullptr;
}

/* Returns 0 or 1: the side of the nearest segment of `line` on which `point` lies. */
static int get_line_side(const BnPoint *line, guint n_points, BnPoint point)
{
    double min_distance = G_MAXDOUBLE;
    int side = 0;
    for (guint i = 1; i < n_points; i++) {
        double distance = bn_point_get_distance(
            point, bn_segment_find_nearest_point(line[i - 1], line[i], point));
        if (distance < min_distance) {
            min_distance = distance;
            side = bn_ring_get_signed_area((BnPoint[]){line[i - 1], line[i], point}, 3) > 0;
        }
    }
    return side;
}

/* Gives each unassigned face the opposite label (0 or 1) of an adjacent face. Adjacent faces are on
 * opposite sides of the split line, whatever its shape. */
static void propagate_alternating_labels(BnFaces *faces)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < faces->borders->n_borders; i++) {
            const BnBorder *border = &faces->borders->borders[i];
            if (border->outer == BN_NO_SIDE)
                continue;
            int *inner_label = &faces->labels[border->inner];
            int *outer_label = &faces->labels[border->outer];
            if (MIN(*inner_label, *outer_label) == BN_FACE_UNASSIGNED &&
                MAX(*inner_label, *outer_label) >= 0) {
                *(*inner_label < 0 ? inner_label : outer_label) =
                    1 - MAX(*inner_label, *outer_label);
                changed = true;
            }
        }
    }
}

static void extend_to_border(BnLines *lines, const BnPolygon *polygon, BnPoint end)
{
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    g_ptr_array_add(polygons, (gpointer)polygon);
    BnVertexHandle handle;
    if (bn_polygon_contains(polygon, end) &&
        bn_vertex_handle_find(polygons, end, bn_polygon_get_distance(polygon, end) + BN_GRID_STEP,
                              &handle))
        bn_lines_add(lines, (BnPoint[]){end, handle.point}, 2);
}

GPtrArray *bn_polygon_split(const BnPolygon *polygon, const BnPoint *line, guint n_points,
                            GError **error)
{
    g_autoptr(BnLines) lines = bn_lines_new();
    bn_lines_add_outline(lines, polygon);
    bn_lines_add(lines, line, n_points);
    extend_to_border(lines, polygon, line[0]);
    extend_to_border(lines, polygon, line[n_points - 1]);
    g_autoptr(BnFaces) faces = bn_faces_new(lines, nullptr, error);
    if (!faces)
        return nullptr;

    for (guint i = 0; i < faces->n_faces; i++)
        if (bn_polygon_contains(polygon, faces->interior_points[i]))
            faces->labels[i] = BN_FACE_UNASSIGNED;
    for (guint i = 0; i < faces->n_faces; i++) {
        if (faces->labels[i] == BN_FACE_UNASSIGNED) {
            faces->labels[i] = get_line_side(line, n_points, faces->interior_points[i]);
            propagate_alternating_labels(faces);
        }
    }
    GPtrArray *sides = bn_faces_join(faces, 2, error);
    if (sides && sides->pdata[1] &&
        (!sides->pdata[0] ||
         bn_polygon_get_area(sides->pdata[0]) < bn_polygon_get_area(sides->pdata[1])))
        g_ptr_array_add(sides, g_ptr_array_steal_index(sides, 0));
    return sides;
}
