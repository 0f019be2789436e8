/* The painting context. The scaled map is the pixel space of map coordinates multiplied by `scale`.
 * `cr` uses those pixels, and `area` is the part to paint. Painting an area is deterministic, so
 * adjacent tiles have no seams. */
#pragma once

#include "paint/scene.h"
#include "paint/text-cache.h"

typedef struct {
    cairo_t *cr;
    const BnScene *scene;
    const BnPalette *palette;
    BnTextCache *text_cache;
    double scale;   /* pixels per map unit */
    double density; /* device pixels per pixel */
    BnBox area;
} BnCanvas;

static inline BnPoint bn_point_scale(BnPoint point, double scale)
{
    return (BnPoint){point.x * scale, point.y * scale};
}

static inline BnBox bn_box_scale(BnBox box, double scale)
{
    return (BnBox){box.x0 * scale, box.y0 * scale, box.x1 * scale, box.y1 * scale};
}

static inline BnPoint bn_box_get_centre(BnBox box)
{
    return (BnPoint){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}

static inline bool bn_box_contains_point(BnBox box, BnPoint point)
{
    return bn_box_overlaps(box, (BnBox){point.x, point.y, point.x, point.y});
}

static inline bool bn_box_contains_box(BnBox outer, BnBox inner)
{
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 &&
           outer.y1 >= inner.y1;
}

/* Returns canvas->area, grown by `margin` pixels, in map units. */
BnBox bn_canvas_get_map_bounds(const BnCanvas *canvas, double margin);

void bn_set_colour(cairo_t *cr, BnRgb colour, double alpha);
/* These two consume the current path of `cr`. */
void bn_stroke_path(cairo_t *cr, BnRgb colour, double alpha, double width);
void bn_fill_and_stroke_path(cairo_t *cr, BnRgb fill, BnRgb outline, double width);
/* These two add a closed subpath to `cr`. */
void bn_add_rounded_box(cairo_t *cr, BnBox box, double radius);
void bn_add_closed_path(cairo_t *cr, const BnPoint *points, guint n_points);
#define BN_ADD_CLOSED_PATH(cr, ...)                                                                \
    bn_add_closed_path((cr), (const BnPoint[]){__VA_ARGS__},                                       \
                       G_N_ELEMENTS(((const BnPoint[]){__VA_ARGS__})))

/* Adds outlines to the canvas's path, omitting detail that is too small to see or is outside the
 * area. */
typedef struct {
    cairo_t *cr;
    double scale;
    double cells_per_pixel; /* consecutive points in one cell are merged */
    BnBox clip_box;         /* in pixels */
    BnBox map_clip_box;     /* `clip_box` in map units */
    bool in_subpath, has_pending_point;
    gint64 cell_x, cell_y;
    unsigned outcode; /* bit mask of the sides of `clip_box` that all points since the last emitted
                         one are outside of */
    BnPoint pending_point;
} BnPathTracer;

/* Returns a tracer for `canvas`. `tolerance` is the size of the detail to drop and `width` is the
 * widest stroke, both in pixels. */
BnPathTracer bn_path_tracer_new(const BnCanvas *canvas, double tolerance, double width);
void bn_path_tracer_add_line(BnPathTracer *tracer, const BnPoint *points, guint n_points);
void bn_path_tracer_add_polygon(BnPathTracer *tracer, const BnPolygon *polygon);
void bn_path_tracer_add_region(BnPathTracer *tracer, const BnRegion *region);
/* Adds the borders of `region` that are not coastline, as open subpaths. */
void bn_path_tracer_add_inland_borders(BnPathTracer *tracer, const BnRegion *region);

/* A cairo_write_func_t that appends `data` to the GByteArray `bytes`. */
cairo_status_t bn_cairo_append_bytes(void *bytes, const unsigned char *data, unsigned int length);
