#include "geo/partition.h"

#include "geo/curves.h"
#include "geo/faces.h"
#include "geo/geos.h"
#include "geo/index.h"

#include <math.h>

/* Returns the Voronoi cell of each seat, in the order of `seats`. */
static GPtrArray *compute_voronoi_cells(const BnPoint *seats, guint n_seats, BnBox frame,
                                        GError **error)
{
    g_autoptr(GPtrArray) points = g_ptr_array_new();
    for (guint i = 0; i < n_seats; i++)
        g_ptr_array_add(points, bn_geos_create_point(seats[i]));
    g_autoptr(GEOSGeometry) sites = bn_geos_create_collection(GEOS_MULTIPOINT, points);
    g_autoptr(GEOSGeometry) envelope =
        GEOSGeom_createRectangle_r(bn_geos_get_context(), frame.x0, frame.y0, frame.x1, frame.y1);
    g_autoptr(GEOSGeometry) diagram =
        GEOSVoronoiDiagram_r(bn_geos_get_context(), sites, envelope, 0, false);
    if (!diagram)
        return bn_geos_set_error(error);

    g_autoptr(GPtrArray) unordered = bn_polygon_array_new(0);
    for (int i = 0; i < GEOSGetNumGeometries_r(bn_geos_get_context(), diagram); i++) {
        g_autoptr(GEOSGeometry) cell = GEOSGeom_clone_r(
            bn_geos_get_context(), GEOSGetGeometryN_r(bn_geos_get_context(), diagram, i));
        g_ptr_array_add(unordered, bn_geos_to_polygon(cell));
    }
    g_autoptr(BnIndex) index = bn_index_new_for_polygons(unordered);
    GPtrArray *cells = bn_polygon_array_new(n_seats);
    for (guint i = 0; i < n_seats; i++) {
        int cell = bn_index_find_polygon_at(index, unordered, seats[i]);
        if (cell >= 0)
            cells->pdata[i] = bn_polygon_copy(unordered->pdata[cell]);
    }
    return cells;
}

/* Returns the segment length for borders, which is coarser on a map with thousands of counties than
 * on a small map. */
static double compute_border_step(const BnPolygon *land, guint n_seats)
{
    double county_size = sqrt(bn_polygon_get_area(land) / n_seats);
    double span = MAX(land->bounds.x1 - land->bounds.x0, land->bounds.y1 - land->bounds.y0);
    return MAX(county_size / CLAMP(300 / sqrt(n_seats), 8, 40), span / 4000);
}

static void add_border_lines(BnLines *lines, const GPtrArray *cells, const BnPoint *seats,
                             double step)
{
    g_autoptr(BnBorders) borders = bn_borders_new(cells);
    g_autoptr(GArray) curve = g_array_new(false, false, sizeof(BnPoint));
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        /* An unshared border is usually part of the frame, but may be one whose endpoint was
         * rounded differently in its two cells. */
        if (border->outer == BN_NO_SIDE) {
            bn_lines_add(lines, border->points, border->n_points);
            continue;
        }
        g_array_set_size(curve, 0);
        g_array_append_val(curve, border->points[0]);
        for (guint j = 1; j < border->n_points; j++)
            bn_curve_append_fractal(curve, border->points[j - 1], border->points[j],
                                    seats[border->inner], step);
        bn_lines_add(lines, (const BnPoint *)curve->data, curve->len);
    }
}

static void mark_land_faces(BnFaces *faces, const BnPolygon *land)
{
    g_autoptr(GEOSGeometry) geometry = bn_geos_from_polygon(land);
    const GEOSPreparedGeometry *prepared = GEOSPrepare_r(bn_geos_get_context(), geometry);
    for (guint i = 0; i < faces->n_faces; i++) {
        g_autoptr(GEOSGeometry) point = bn_geos_create_point(faces->interior_points[i]);
        if (GEOSPreparedIntersects_r(bn_geos_get_context(), prepared, point) == 1)
            faces->labels[i] = BN_FACE_UNASSIGNED;
    }
    GEOSPreparedGeom_destroy_r(bn_geos_get_context(), prepared);
}

static void assign_faces_to_seats(BnFaces *faces, const GPtrArray *cells, const BnPoint *seats)
{
    g_autoptr(GPtrArray) land_faces = g_ptr_array_new();
    for (guint i = 0; i < faces->n_faces; i++)
        g_ptr_array_add(land_faces, faces->labels[i] == BN_FACE_UNASSIGNED
                                        ? faces->polygons->pdata[i]
                                        : nullptr);
    g_autoptr(BnIndex) face_index = bn_index_new_for_polygons(land_faces);
    for (guint i = 0; i < cells->len; i++) {
        int face = bn_index_find_nearest_polygon(face_index, land_faces, seats[i]);
        if (face >= 0 && faces->labels[face] == BN_FACE_UNASSIGNED)
            faces->labels[face] = (int)i;
    }
    bn_faces_propagate_labels(faces);

    g_autoptr(BnIndex) cell_index = bn_index_new_for_polygons(cells);
    for (guint i = 0; i < faces->n_faces; i++)
        if (faces->labels[i] == BN_FACE_UNASSIGNED)
            faces->labels[i] =
                bn_index_find_nearest_polygon(cell_index, cells, faces->interior_points[i]);
}

GPtrArray *bn_partition_land(const BnPolygon *land, const BnPoint *seats, guint n_seats, BnJob *job,
                             GError **error)
{
    if (n_seats == 1) {
        GPtrArray *result = bn_polygon_array_new(1);
        result->pdata[0] = bn_polygon_copy(land);
        return result;
    }
    BnBox box = land->bounds;
    double margin = MAX(box.x1 - box.x0, box.y1 - box.y0) / 2;
    g_autoptr(GPtrArray) cells =
        compute_voronoi_cells(seats, n_seats, bn_box_expand(box, margin), error);
    if (!cells || !bn_job_report_progress(job, 0.3, error))
        return nullptr;

    g_autoptr(BnLines) lines = bn_lines_new();
    bn_lines_add_outline(lines, land);
    add_border_lines(lines, cells, seats, compute_border_step(land, n_seats));
    g_autoptr(BnFaces) faces = bn_faces_new(lines, job, error);
    if (!faces || !bn_job_report_progress(job, 0.7, error))
        return nullptr;
    mark_land_faces(faces, land);
    assign_faces_to_seats(faces, cells, seats);
    return bn_faces_join(faces, n_seats, error);
}
