#include "geo/faces.h"

#include "geo/noding.h"

struct BnLines {
    BnRuns runs;
};

BnLines *bn_lines_new(void)
{
    BnLines *lines = g_new(BnLines, 1);
    lines->runs.points = g_array_new(false, false, sizeof(BnPoint));
    lines->runs.ends = g_array_new(false, false, sizeof(guint));
    return lines;
}

void bn_lines_free(BnLines *lines)
{
    g_array_unref(lines->runs.points);
    g_array_unref(lines->runs.ends);
    g_free(lines);
}

void bn_lines_add(BnLines *lines, const BnPoint *points, guint n_points)
{
    bn_runs_add(&lines->runs, points, n_points);
}

void bn_lines_add_outline(BnLines *lines, const BnPolygon *polygon)
{
    for (guint r = 0, n; r < polygon->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        bn_lines_add(lines, ring, n);
        if (!polygon->open)
            bn_lines_add(lines, (BnPoint[]){ring[n - 1], ring[0]}, 2);
    }
}

static GEOSGeometry *polygonize_lines(const BnLines *lines, BnJob *job, GError **error)
{
    bn_geos_set_job(job);
    g_autoptr(GEOSGeometry) noded = bn_runs_compute_noding(&lines->runs);
    GEOSGeometry *areas =
        noded ? GEOSPolygonize_r(bn_geos_get_context(), (const GEOSGeometry *[]){noded}, 1)
              : nullptr;
    if (!areas)
        bn_geos_set_error(error);
    bn_geos_set_job(nullptr);
    return areas;
}

static void add_face(BnFaces *faces, const GEOSGeometry *area)
{
    g_autoptr(GEOSGeometry) interior_point = GEOSPointOnSurface_r(bn_geos_get_context(), area);
    g_autoptr(GEOSGeometry) copy = GEOSGeom_clone_r(bn_geos_get_context(), area);
    BnPoint *point = &faces->interior_points[faces->n_faces];
    if (!interior_point || GEOSGeomGetX_r(bn_geos_get_context(), interior_point, &point->x) != 1 ||
        GEOSGeomGetY_r(bn_geos_get_context(), interior_point, &point->y) != 1)
        return;
    BnPolygon *polygon = bn_geos_to_polygon(copy);
    if (!polygon)
        return;
    g_ptr_array_add(faces->polygons, polygon);
    faces->labels[faces->n_faces++] = BN_FACE_WATER;
}

BnFaces *bn_faces_new(const BnLines *lines, BnJob *job, GError **error)
{
    g_autoptr(GEOSGeometry) areas = polygonize_lines(lines, job, error);
    if (!areas)
        return nullptr;
    int n_areas = GEOSGetNumGeometries_r(bn_geos_get_context(), areas);
    BnFaces *faces = g_new0(BnFaces, 1);
    faces->polygons = bn_polygon_array_new(0);
    faces->interior_points = g_new(BnPoint, n_areas);
    faces->labels = g_new(int, n_areas);
    for (int i = 0; i < n_areas; i++)
        add_face(faces, GEOSGetGeometryN_r(bn_geos_get_context(), areas, i));
    faces->borders = bn_borders_new(faces->polygons);
    return faces;
}

void bn_faces_free(BnFaces *faces)
{
    g_ptr_array_unref(faces->polygons);
    g_free(faces->interior_points);
    g_free(faces->labels);
    bn_borders_free(faces->borders);
    g_free(faces);
}

typedef struct {
    int label;
    double length;
} LabelCandidate;

static void update_candidate(const BnFaces *faces, const BnBorder *border, int from, int to,
                             LabelCandidate *candidates)
{
    if (faces->labels[to] != BN_FACE_UNASSIGNED || faces->labels[from] < 0)
        return;
    double length = bn_border_get_length(border);
    if (length > candidates[to].length)
        candidates[to] = (LabelCandidate){faces->labels[from], length};
}

void bn_faces_propagate_labels(BnFaces *faces)
{
    g_autofree LabelCandidate *candidates = g_new0(LabelCandidate, faces->n_faces);
    for (bool changed = true; changed;) {
        for (guint i = 0; i < faces->borders->n_borders; i++) {
            const BnBorder *border = &faces->borders->borders[i];
            if (border->outer == BN_NO_SIDE)
                continue;
            update_candidate(faces, border, border->inner, border->outer, candidates);
            update_candidate(faces, border, border->outer, border->inner, candidates);
        }
        changed = false;
        for (guint i = 0; i < faces->n_faces; i++) {
            if (faces->labels[i] == BN_FACE_UNASSIGNED && candidates[i].length > 0) {
                faces->labels[i] = candidates[i].label;
                changed = true;
            }
        }
    }
}

BnPolygon *bn_polygons_join(const BnPolygon *const *polygons, guint n_polygons, GError **error)
{
    if (n_polygons == 1)
        return bn_polygon_copy(polygons[0]);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < n_polygons; i++)
        g_ptr_array_add(parts, bn_geos_from_polygon(polygons[i]));
    g_autoptr(GEOSGeometry) collection = bn_geos_create_collection(GEOS_GEOMETRYCOLLECTION, parts);
    g_autoptr(GEOSGeometry) joined = GEOSUnaryUnion_r(bn_geos_get_context(), collection);
    BnPolygon *polygon = joined ? bn_geos_to_polygon(joined) : nullptr;
    return polygon ? polygon : bn_geos_set_error(error);
}

GPtrArray *bn_faces_join(const BnFaces *faces, guint n_labels, GError **error)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_full(n_labels, (GDestroyNotify)g_ptr_array_unref);
    for (guint label = 0; label < n_labels; label++)
        g_ptr_array_add(groups, g_ptr_array_new());
    for (guint i = 0; i < faces->n_faces; i++)
        if (faces->labels[i] >= 0)
            g_ptr_array_add(groups->pdata[faces->labels[i]], faces->polygons->pdata[i]);

    g_autoptr(GPtrArray) joined = bn_polygon_array_new(n_labels);
    for (guint label = 0; label < n_labels; label++) {
        const GPtrArray *group = groups->pdata[label];
        if (group->len == 0)
            continue;
        joined->pdata[label] =
            bn_polygons_join((const BnPolygon *const *)group->pdata, group->len, error);
        if (!joined->pdata[label])
            return nullptr;
    }
    return g_steal_pointer(&joined);
}
