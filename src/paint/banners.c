#include "paint/banners.h"

#include "base/text.h"

#include <math.h>

constexpr double ARMS_WIDTH = 15.0;
constexpr double TAIL_WIDTH = 6.0;
constexpr double BADGE_WIDTH = 12.0;
constexpr int STRENGTH_FONT_SIZE = 12;

static const BnRgb white = BN_RGB(0xfffdf6), black = BN_RGB(0x1c150e);

static bool has_badge(const BnArmySnapshot *army)
{
    return army->in_garrison || army->afloat;
}

/* The width is estimated from the characters, so that thousands of armies can be laid out without
 * shaping text. */
double bn_banner_estimate_width(const BnArmySnapshot *army)
{
    double text_width = 0;
    for (const char *c = army->strength; *c; c = g_utf8_next_char(c))
        text_width += strchr(",. ()it", *c) ? 3.5 : 7.2;
    return round(ARMS_WIDTH + MAX(text_width, 9) + 7 + TAIL_WIDTH +
                 (has_badge(army) ? BADGE_WIDTH : 0));
}

void bn_arms_paint(const BnCanvas *canvas, BnId realm, BnBox box)
{
    bn_arms_snapshot_paint(bn_snapshots_lookup(canvas->scene->arms, realm), canvas->cr, box);
}

/* Adds the pennant's outline to the path: swallow-tailed, or `ragged` for a scattered army. */
static void add_pennant_path(cairo_t *cr, BnBox box, bool ragged)
{
    double x0 = box.x0 + 0.5, y0 = box.y0 + 0.5, x1 = box.x1 - 0.5, y1 = box.y1 - 1.5;
    double height = y1 - y0, tail = TAIL_WIDTH * height / BN_BANNER_HEIGHT;
    if (ragged)
        BN_ADD_CLOSED_PATH(cr, {x0, y0}, {x1 - 2, y0}, {x1 - tail - 1, y0 + height * 0.2},
                           {x1, y0 + height * 0.34}, {x1 - tail - 1, y0 + height * 0.52},
                           {x1 - 1, y0 + height * 0.74}, {x1 - tail - 1, y0 + height * 0.8},
                           {x1 - tail + 1, y1}, {x0, y1});
    else
        BN_ADD_CLOSED_PATH(cr, {x0, y0}, {x1, y0}, {x1 - tail, y0 + height / 2}, {x1, y1},
                           {x0, y1});
}

static void paint_pennant_fill(cairo_t *cr, BnBox box, bool ragged, BnRgb colour)
{
    add_pennant_path(cr, (BnBox){box.x0 + 1, box.y0 + 1.5, box.x1 + 1, box.y1 + 1.5}, ragged);
    bn_set_colour(cr, black, 0.25);
    cairo_fill(cr);
    add_pennant_path(cr, box, ragged);
    bn_set_colour(cr, colour, 1);
    cairo_fill(cr);
}

static void paint_pennant_outline(const BnCanvas *canvas, BnBox box, bool ragged)
{
    add_pennant_path(canvas->cr, box, ragged);
    bn_stroke_path(canvas->cr, canvas->palette->dark ? canvas->palette->stone : black, 0.95, 1);
}

/* Paints a ship icon if `army` is afloat, otherwise a tower icon for a garrison. */
static void paint_badge(cairo_t *cr, const BnArmySnapshot *army, double x, double y,
                        BnRgb foreground)
{
    if (army->afloat) {
        BN_ADD_CLOSED_PATH(cr, {x - 5, y + 1.5}, {x + 5, y + 1.5}, {x + 3, y + 4.5},
                           {x - 3, y + 4.5});
        BN_ADD_CLOSED_PATH(cr, {x - 1.5, y - 5.5}, {x + 3.5, y + 0.5}, {x - 1.5, y + 0.5});
    } else {
        BN_ADD_CLOSED_PATH(cr, {x - 3, y + 5}, {x - 3, y - 1}, {x - 4, y - 2}, {x - 4, y - 5},
                           {x - 2, y - 5}, {x - 2, y - 3}, {x - 1, y - 3}, {x - 1, y - 5},
                           {x + 1, y - 5}, {x + 1, y - 3}, {x + 2, y - 3}, {x + 2, y - 5},
                           {x + 4, y - 5}, {x + 4, y - 2}, {x + 3, y - 1}, {x + 3, y + 5});
    }
    bn_set_colour(cr, foreground, 1);
    cairo_fill(cr);
}

static void paint_number_text(const BnCanvas *canvas, const char *number_text, BnBox text_box,
                              BnRgb foreground)
{
    BnText text = {number_text, BN_FACE_NUMBERS, STRENGTH_FONT_SIZE, 0};
    while (text.size > 8 &&
           bn_text_cache_measure_width(canvas->text_cache, &text) > text_box.x1 - text_box.x0)
        text.size--;
    BnPoint centre = bn_box_get_centre(text_box);
    bn_text_cache_paint_text(canvas->text_cache, canvas->cr, &text,
                             (BnPoint){centre.x, centre.y - 1}, 0,
                             &(BnTextColours){.colour = foreground});
}

void bn_banner_paint(const BnCanvas *canvas, const BnArmySnapshot *army, BnBox box)
{
    BnRgb colour = bn_scene_get_realm_colour(canvas->scene, army->realm);
    bool small = box.y1 - box.y0 < BN_BANNER_HEIGHT;
    /* The background is darker or lighter than the arms, so that the strength text is legible with
     * any realm colour. */
    BnRgb background =
        bn_rgb_is_light(colour) ? bn_rgb_mix(colour, white, 0.3) : bn_rgb_mix(colour, black, 0.3);
    if (army->scattered)
        background = bn_rgb_mix(colour, white, 0.78);
    paint_pennant_fill(canvas->cr, box, army->scattered,
                       small && !army->scattered ? colour : background);
    if (!small) {
        BnRgb foreground = bn_rgb_is_light(background) ? black : white;
        BnBox text_box = {box.x0 + ARMS_WIDTH + 1, box.y0, box.x1 - TAIL_WIDTH, box.y1};
        bn_arms_paint(canvas, army->realm,
                      (BnBox){box.x0, box.y0 + 1, box.x0 + ARMS_WIDTH, box.y1 - 2});
        if (has_badge(army)) {
            text_box.x1 -= BADGE_WIDTH;
            paint_badge(canvas->cr, army, text_box.x1 + 4, box.y0 + 9, foreground);
        }
        paint_number_text(canvas, army->strength, text_box, foreground);
    }
    paint_pennant_outline(canvas, box, army->scattered);
}

void bn_banner_paint_overflow(const BnCanvas *canvas, guint count, BnBox box)
{
    paint_pennant_fill(canvas->cr, box, false, white);
    if (box.y1 - box.y0 >= BN_BANNER_HEIGHT)
        paint_number_text(canvas, bn_format_signed(count).text,
                          (BnBox){box.x0, box.y0, box.x1 - TAIL_WIDTH, box.y1}, black);
    paint_pennant_outline(canvas, box, false);
}

void bn_pole_paint(const BnCanvas *canvas, BnPoint base, double top, bool afloat, bool small)
{
    cairo_t *cr = canvas->cr;
    const BnPalette *palette = canvas->palette;
    BnRgb pole_colour = palette->dark ? palette->stone : palette->outline;
    double x = base.x, y = base.y;
    cairo_move_to(cr, x, y);
    cairo_line_to(cr, x, top - 1);
    bn_stroke_path(cr, pole_colour, 1, small ? 1.2 : 1.8);
    if (small)
        return;
    BN_ADD_CLOSED_PATH(cr, {x, top - 6}, {x + 2.2, top - 2.4}, {x, top}, {x - 2.2, top - 2.4});
    bn_fill_and_stroke_path(cr, palette->gold, palette->outline, 0.7);
    if (afloat) {
        cairo_move_to(cr, x - 11, y - 7);
        cairo_curve_to(cr, x - 8, y - 2, x + 8, y - 2, x + 11, y - 7);
        cairo_curve_to(cr, x + 10, y + 5, x - 10, y + 5, x - 11, y - 7);
        bn_fill_and_stroke_path(cr, (BnRgb)BN_RGB(0x9a6a38), pole_colour, 0.9);
    } else {
        cairo_arc(cr, x, y, 2, 0, 2 * G_PI);
        bn_set_colour(cr, pole_colour, 1);
        cairo_fill(cr);
    }
}

/* Adds the arrow's shaft to the path. Each corner is rounded between the midpoints of its segments,
 * so the curve stays within their bounding box. */
static void add_arrow_shaft(cairo_t *cr, const BnPoint *points, guint n_points, BnPoint end)
{
    cairo_move_to(cr, points[0].x, points[0].y);
    for (guint i = 1; i + 1 < n_points; i++) {
        BnPoint entry_point = bn_point_interpolate(points[i], points[i - 1], 0.5),
                exit_point = bn_point_interpolate(points[i], points[i + 1], 0.5);
        BnPoint a = bn_point_interpolate(entry_point, points[i], 0.8),
                b = bn_point_interpolate(exit_point, points[i], 0.8);
        cairo_line_to(cr, entry_point.x, entry_point.y);
        cairo_curve_to(cr, a.x, a.y, b.x, b.y, exit_point.x, exit_point.y);
    }
    cairo_line_to(cr, end.x, end.y);
}

void bn_arrow_paint(const BnCanvas *canvas, const BnPoint *points, guint n_points, BnRgb colour)
{
    if (n_points < 2)
        return;
    cairo_t *cr = canvas->cr;
    BnPoint tip = points[n_points - 1], previous_point = points[n_points - 2];
    double segment_length = MAX(bn_point_get_distance(previous_point, tip), 1e-6),
           head_length = CLAMP(segment_length / 2, 6, 13);
    BnPoint head_base = bn_point_interpolate(tip, previous_point, head_length / segment_length);
    BnPoint head_offset = {(tip.y - head_base.y) * 0.55, (head_base.x - tip.x) * 0.55};
    BnRgb outline_colour =
        canvas->palette->dark ? canvas->palette->stone : canvas->palette->outline;
    for (int pass = 0; pass < 2; pass++) {
        double outline_width = pass == 0 ? 2 : 0;
        bn_set_colour(cr, pass == 0 ? outline_colour : colour, 1);
        add_arrow_shaft(cr, points, n_points, head_base);
        cairo_set_line_width(cr, head_length * 0.27 + outline_width);
        cairo_stroke(cr);
        BN_ADD_CLOSED_PATH(cr, tip, {head_base.x + head_offset.x, head_base.y + head_offset.y},
                           {head_base.x - head_offset.x, head_base.y - head_offset.y});
        cairo_set_line_width(cr, outline_width);
        cairo_stroke_preserve(cr);
        cairo_fill(cr);
    }
}
