#include "paint/canvas.h"

BnBox bn_canvas_get_map_bounds(const BnCanvas *canvas, double margin)
{
    return bn_box_scale(bn_box_expand(canvas->area, margin), 1 / canvas->scale);
}

void bn_set_colour(cairo_t *cr, BnRgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

void bn_stroke_path(cairo_t *cr, BnRgb colour, double alpha, double width)
{
    bn_set_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void bn_fill_and_stroke_path(cairo_t *cr, BnRgb fill, BnRgb outline, double width)
{
    bn_set_colour(cr, fill, 1);
    cairo_fill_preserve(cr);
    bn_stroke_path(cr, outline, 1, width);
}

void bn_add_rounded_box(cairo_t *cr, BnBox box, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.x1 - radius, box.y0 + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.x1 - radius, box.y1 - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.x0 + radius, box.y1 - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x0 + radius, box.y0 + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void bn_add_closed_path(cairo_t *cr, const BnPoint *points, guint n_points)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < n_points; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
    cairo_close_path(cr);
}

BnPathTracer bn_path_tracer_new(const BnCanvas *canvas, double tolerance, double width)
{
    double margin = width / 2 + 2 * tolerance + 1;
    return (BnPathTracer){.cr = canvas->cr,
                          .scale = canvas->scale,
                          .cells_per_pixel = canvas->density / tolerance,
                          .clip_box = bn_box_expand(canvas->area, margin),
                          .map_clip_box = bn_canvas_get_map_bounds(canvas, margin)};
}

/* Adds `map_point` to the path. Whether a point is dropped as detail depends only on it and the
 * previous point, never on the tile. */
static inline void add_point(BnPathTracer *tracer, BnPoint map_point, bool force)
{
    BnPoint point = bn_point_scale(map_point, tracer->scale);
    gint64 cell_x = (gint64)(point.x * tracer->cells_per_pixel),
           cell_y = (gint64)(point.y * tracer->cells_per_pixel);
    if (tracer->in_subpath && !force && cell_x == tracer->cell_x && cell_y == tracer->cell_y)
        return;
    tracer->cell_x = cell_x;
    tracer->cell_y = cell_y;

    unsigned outcode = (unsigned)(point.x < tracer->clip_box.x0) |
                       (unsigned)(point.x > tracer->clip_box.x1) << 1 |
                       (unsigned)(point.y < tracer->clip_box.y0) << 2 |
                       (unsigned)(point.y > tracer->clip_box.y1) << 3;
    if (tracer->in_subpath && (outcode & tracer->outcode)) {
        tracer->outcode &= outcode;
        tracer->has_pending_point = true;
        tracer->pending_point = point;
        return;
    }
    if (tracer->has_pending_point)
        cairo_line_to(tracer->cr, tracer->pending_point.x, tracer->pending_point.y);
    if (tracer->in_subpath)
        cairo_line_to(tracer->cr, point.x, point.y);
    else
        cairo_move_to(tracer->cr, point.x, point.y);
    tracer->in_subpath = true;
    tracer->has_pending_point = false;
    tracer->outcode = outcode;
}

static void end_subpath(BnPathTracer *tracer, bool close)
{
    if (tracer->has_pending_point)
        cairo_line_to(tracer->cr, tracer->pending_point.x, tracer->pending_point.y);
    if (tracer->in_subpath && close)
        cairo_close_path(tracer->cr);
    tracer->in_subpath = tracer->has_pending_point = false;
}

static void trace_points(BnPathTracer *tracer, const BnPoint *points, guint n_points, bool close)
{
    for (guint i = 0; i < n_points; i++)
        add_point(tracer, points[i], !close && i + 1 == n_points);
    end_subpath(tracer, close);
}

void bn_path_tracer_add_line(BnPathTracer *tracer, const BnPoint *points, guint n_points)
{
    trace_points(tracer, points, n_points, false);
}

void bn_path_tracer_add_polygon(BnPathTracer *tracer, const BnPolygon *polygon)
{
    if (!polygon || !bn_box_overlaps(polygon->bounds, tracer->map_clip_box))
        return;
    for (guint ring = 0, n_points; ring < polygon->n_rings; ring++) {
        const BnPoint *points = bn_polygon_get_ring(polygon, ring, &n_points);
        trace_points(tracer, points, n_points, !polygon->open);
    }
}

static void trace_directed_border(BnPathTracer *tracer, BnDirectedBorder directed_border)
{
    guint n_points = directed_border.border->n_points;
    add_point(tracer, bn_directed_border_get_point(directed_border, 0), false);
    /* If the border's bounds are outside the clip box, skipping its inner points does not change
     * the visible result. */
    guint first = bn_box_overlaps(directed_border.border->bounds, tracer->map_clip_box)
                      ? 1
                      : MAX(n_points, 3) - 2;
    for (guint i = first; i < n_points; i++)
        add_point(tracer, bn_directed_border_get_point(directed_border, i), false);
}

static void trace_loops(BnPathTracer *tracer, const BnRegion *region, bool include_coast)
{
    for (guint l = 0; l < region->loops->len; l++) {
        const BnLoop *loop = &g_array_index(region->loops, BnLoop, l);
        if (!bn_box_overlaps(loop->bounds, tracer->map_clip_box))
            continue;
        for (guint s = loop->first; s < loop->first + loop->n_borders; s++) {
            BnDirectedBorder directed_border = g_array_index(region->borders, BnDirectedBorder, s);
            if (include_coast || directed_border.border->outer != BN_NO_SIDE)
                trace_directed_border(tracer, directed_border);
            else
                end_subpath(tracer, false);
        }
        end_subpath(tracer, include_coast);
    }
}

void bn_path_tracer_add_region(BnPathTracer *tracer, const BnRegion *region)
{
    trace_loops(tracer, region, true);
}

void bn_path_tracer_add_inland_borders(BnPathTracer *tracer, const BnRegion *region)
{
    trace_loops(tracer, region, false);
}

cairo_status_t bn_cairo_append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}
