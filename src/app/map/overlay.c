#include "app/map/overlay.h"

#include "paint/banners.h"
#include "paint/castles.h"
#include "paint/paint.h"

#include <math.h>

constexpr double MARGIN = 6.0;

/* Initializes `canvas` for the visible part of `box`, which is in pixels of the scaled map. Returns
 * false if no part is visible; otherwise the caller destroys canvas->cr. */
static bool open_canvas(const BnOverlay *overlay, BnBox box, BnCanvas *canvas)
{
    *canvas = bn_map_view_get_canvas(overlay->view);
    BnBox visible_area = canvas->area;
    box = bn_box_expand(box, MARGIN);
    canvas->area = box =
        (BnBox){floor(MAX(box.x0, visible_area.x0)), floor(MAX(box.y0, visible_area.y0)),
                ceil(MIN(box.x1, visible_area.x1)), ceil(MIN(box.y1, visible_area.y1))};
    if (!(box.x1 > box.x0 && box.y1 > box.y0))
        return false;
    canvas->cr = gtk_snapshot_append_cairo(
        overlay->snapshot,
        &GRAPHENE_RECT_INIT((float)(box.x0 - visible_area.x0), (float)(box.y0 - visible_area.y0),
                            (float)(box.x1 - box.x0), (float)(box.y1 - box.y0)));
    cairo_translate(canvas->cr, -visible_area.x0, -visible_area.y0);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    return true;
}

static double get_scale(const BnOverlay *overlay)
{
    return bn_map_view_get_viewport(overlay->view)->scale;
}

static BnBox get_box_around_point(const BnOverlay *overlay, BnPoint position, double radius)
{
    BnPoint centre = bn_point_scale(position, get_scale(overlay));
    return bn_box_expand(bn_box_from_points(&centre, 1), radius);
}

static void paint_path(const BnCanvas *canvas, BnHighlight highlight)
{
    bn_set_colour(canvas->cr, highlight.colour, highlight.fill_opacity);
    if (highlight.fill_opacity > 0)
        cairo_fill_preserve(canvas->cr);
    if (highlight.outline_width > 0) {
        bn_set_colour(canvas->cr, canvas->palette->halo, 0.75);
        cairo_set_line_width(canvas->cr, highlight.outline_width + 2);
        cairo_stroke_preserve(canvas->cr);
    }
    bn_stroke_path(canvas->cr, highlight.colour, 1, highlight.outline_width);
}

/* Excludes the banners from the clip region of `canvas`, so that they appear above what is painted
 * next. */
static void clip_out_banners(const BnOverlay *overlay, const BnCanvas *canvas)
{
    const BnMapLayout *layout = bn_map_view_get_layout(overlay->view);
    BnBox area = canvas->area;
    cairo_rectangle(canvas->cr, area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0);
    for (guint i = 0; layout && i < layout->items->len; i++) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        BnBox box = item->box;
        if (item->type >= BN_ITEM_BANNER && bn_box_overlaps(box, area))
            cairo_rectangle(canvas->cr, box.x0, box.y0, box.x1 - box.x0 - 4, box.y1 - box.y0 - 1);
    }
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(canvas->cr);
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_WINDING);
}

static void highlight_counties(const BnOverlay *overlay, const BnId *counties, guint n_counties,
                               BnHighlight highlight)
{
    const BnBaseMap *chart = bn_map_view_get_scene(overlay->view)->base_map;
    BnBox bounds = BN_BOX_EMPTY;
    for (guint i = 0; i < n_counties; i++)
        if (bn_base_map_get_outline(chart, counties[i]))
            bounds = bn_box_get_union(
                bounds, bn_box_scale(bn_base_map_get_outline(chart, counties[i])->bounds,
                                     get_scale(overlay)));
    BnCanvas canvas;
    if (!open_canvas(overlay, bounds, &canvas))
        return;
    clip_out_banners(overlay, &canvas);
    BnPathTracer pen = bn_path_tracer_new(&canvas, 1.5, MARGIN);
    for (guint i = 0; i < n_counties; i++)
        bn_path_tracer_add_polygon(&pen, bn_base_map_get_outline(chart, counties[i]));
    paint_path(&canvas, highlight);
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_county(const BnOverlay *overlay, BnId county, BnHighlight highlight)
{
    highlight_counties(overlay, &county, 1, highlight);
}

void bn_overlay_draw_counties(const BnOverlay *overlay, const GArray *counties,
                              BnHighlight highlight)
{
    highlight_counties(overlay, (const BnId *)counties->data, counties->len, highlight);
}

void bn_overlay_draw_realm(const BnOverlay *overlay, BnId realm, BnHighlight highlight)
{
    const BnRegion *region = bn_snapshots_lookup(
        bn_scene_get_owned_regions(bn_map_view_get_scene(overlay->view)), realm);
    BnCanvas canvas;
    if (!region || !open_canvas(overlay, bn_box_scale(region->bounds, get_scale(overlay)), &canvas))
        return;
    clip_out_banners(overlay, &canvas);
    BnPathTracer pen = bn_path_tracer_new(&canvas, 2, MARGIN);
    bn_path_tracer_add_region(&pen, region);
    paint_path(&canvas, highlight);
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_polygon(const BnOverlay *overlay, const BnPolygon *polygon,
                             BnHighlight highlight)
{
    BnCanvas canvas;
    if (!open_canvas(overlay, bn_box_scale(polygon->bounds, get_scale(overlay)), &canvas))
        return;
    BnPathTracer pen = bn_path_tracer_new(&canvas, 2, MARGIN);
    bn_path_tracer_add_polygon(&pen, polygon);
    paint_path(&canvas, highlight);
    cairo_destroy(canvas.cr);
}

static void paint_banner(const BnOverlay *overlay, const BnArmySnapshot *army, BnPoint corner,
                         BnHighlight highlight)
{
    BnBox box = {corner.x, corner.y, corner.x + bn_banner_estimate_width(army),
                 corner.y + BN_BANNER_HEIGHT};
    BnCanvas canvas;
    if (!open_canvas(overlay, box, &canvas))
        return;
    if (highlight.outline_width > 0) {
        bn_add_rounded_box(canvas.cr, (BnBox){box.x0 - 3, box.y0 - 2, box.x1 + 2, box.y1 + 1}, 4);
        bn_set_colour(canvas.cr, canvas.palette->halo, 1);
        cairo_fill_preserve(canvas.cr);
        paint_path(&canvas, highlight);
    }
    bn_banner_paint(&canvas, army, box);
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_army(const BnOverlay *overlay, BnId army, BnHighlight highlight)
{
    const BnMapLayout *layout = bn_map_view_get_layout(overlay->view);
    const BnLayoutItem *item = layout ? bn_layout_find_army(layout, army) : nullptr;
    const BnArmySnapshot *army_snapshot =
        bn_snapshots_lookup(bn_map_view_get_scene(overlay->view)->armies, army);
    if (item && army_snapshot)
        paint_banner(overlay, army_snapshot, (BnPoint){item->box.x0, item->box.y0}, highlight);
}

void bn_overlay_draw_dragged_army(const BnOverlay *overlay, BnId army, BnPoint position)
{
    const BnArmySnapshot *army_snapshot =
        bn_snapshots_lookup(bn_map_view_get_scene(overlay->view)->armies, army);
    BnPoint pointer_pixel = bn_point_scale(position, get_scale(overlay));
    if (army_snapshot)
        paint_banner(overlay, army_snapshot,
                     (BnPoint){round(pointer_pixel.x) + 12, round(pointer_pixel.y) + 14},
                     (BnHighlight){0});
}

static void paint_castle(const BnOverlay *overlay, BnId settlement, BnPoint position, double size)
{
    const BnSettlementSnapshot *settlement_snapshot =
        bn_snapshots_lookup(bn_map_view_get_scene(overlay->view)->settlements, settlement);
    BnCanvas canvas;
    if (!settlement_snapshot ||
        !open_canvas(overlay, get_box_around_point(overlay, position, BN_SIEGE_RING_RADIUS),
                     &canvas))
        return;
    bn_castle_paint(&canvas, settlement_snapshot, bn_point_scale(position, canvas.scale), size);
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_dragged_settlement(const BnOverlay *overlay, BnId settlement, BnPoint position)
{
    paint_castle(overlay, settlement, position, 1.1);
}

void bn_overlay_draw_settlement(const BnOverlay *overlay, BnId settlement, BnHighlight highlight)
{
    const BnMapLayout *layout = bn_map_view_get_layout(overlay->view);
    BnPoint position;
    if (!layout || !bn_scene_get_settlement_position(bn_map_view_get_scene(overlay->view),
                                                     settlement, &position))
        return;
    const BnLayoutItem *item = bn_layout_find_castle(layout, settlement);
    if (!item)
        paint_castle(overlay, settlement, position, 0.9);
    BnBox box = bn_box_expand(item ? item->box : get_box_around_point(overlay, position, 11), 3);
    BnCanvas canvas;
    if (!open_canvas(overlay, box, &canvas))
        return;
    bn_add_rounded_box(canvas.cr, box,
                       item && item->castle.siege_progress >= 0 ? (box.x1 - box.x0) / 2 : 6);
    paint_path(&canvas, highlight);
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_line(const BnOverlay *overlay, const BnPoint *points, guint n_points,
                          BnRgb colour, BnLineStyle style)
{
    g_autofree BnPoint *pixels = g_new(BnPoint, n_points);
    for (guint i = 0; i < n_points; i++)
        pixels[i] = bn_point_scale(points[i], get_scale(overlay));
    BnCanvas canvas;
    if (n_points < 2 ||
        !open_canvas(overlay, bn_box_expand(bn_box_from_points(pixels, n_points), BN_ARROW_MARGIN),
                     &canvas))
        return;
    clip_out_banners(overlay, &canvas);
    if (style == BN_LINE_ARROW) {
        bn_arrow_paint(&canvas, pixels, n_points, colour);
    } else {
        for (guint i = 0; i < n_points; i++)
            cairo_line_to(canvas.cr, pixels[i].x, pixels[i].y);
        if (style == BN_LINE_DASHED)
            cairo_set_dash(canvas.cr, (const double[]){5, 7}, 2, 0);
        paint_path(&canvas, (BnHighlight){colour, style == BN_LINE_CLOSED ? 0.15 : 0, 2});
    }
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_dots(const BnOverlay *overlay, const BnPoint *points, guint n_points,
                          double radius)
{
    BnBox bounds = bn_box_scale(bn_box_from_points(points, n_points), get_scale(overlay));
    BnCanvas canvas;
    if (n_points == 0 || !open_canvas(overlay, bn_box_expand(bounds, radius), &canvas))
        return;
    BnPoint previous_position = {G_MAXFLOAT, 0};
    for (guint i = 0; i < n_points; i++) {
        BnPoint position = bn_point_scale(points[i], canvas.scale);
        if (!bn_box_contains_point(canvas.area, position) ||
            bn_point_get_distance(position, previous_position) < 3 * radius)
            continue;
        cairo_new_sub_path(canvas.cr);
        cairo_arc(canvas.cr, position.x, position.y, radius, 0, 2 * G_PI);
        previous_position = position;
    }
    bn_fill_and_stroke_path(canvas.cr, canvas.palette->halo, canvas.palette->highlight,
                            MAX(radius * 0.45, 1.2));
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_label(const BnOverlay *overlay, BnPoint position, const char *text)
{
    BnCanvas canvas = bn_map_view_get_canvas(overlay->view);
    BnText label = {text, BN_FACE_NUMBERS, 12, 0};
    BnPoint centre = {round(position.x * canvas.scale), round(position.y * canvas.scale) + 19};
    double half_width = bn_text_cache_measure_width(canvas.text_cache, &label) / 2 + 6;
    BnBox box = {centre.x - half_width, centre.y - 9, centre.x + half_width, centre.y + 9};
    if (!text[0] || !open_canvas(overlay, box, &canvas))
        return;
    bn_add_rounded_box(canvas.cr, box, 5);
    bn_fill_and_stroke_path(canvas.cr, canvas.palette->halo, canvas.palette->dim_foreground, 0.8);
    bn_text_cache_paint_text(canvas.text_cache, canvas.cr, &label, centre, 0,
                             &(BnTextColours){.colour = canvas.palette->foreground});
    cairo_destroy(canvas.cr);
}

void bn_overlay_draw_crosshair(const BnOverlay *overlay, BnPoint position)
{
    BnBox box = get_box_around_point(overlay, position, 11);
    BnPoint centre = bn_box_get_centre(box);
    BnCanvas canvas;
    if (!open_canvas(overlay, box, &canvas))
        return;
    cairo_move_to(canvas.cr, box.x0, centre.y);
    cairo_line_to(canvas.cr, box.x1, centre.y);
    cairo_move_to(canvas.cr, centre.x, box.y0);
    cairo_line_to(canvas.cr, centre.x, box.y1);
    paint_path(&canvas, (BnHighlight){canvas.palette->foreground, 0, 1.2});
    cairo_destroy(canvas.cr);
}
