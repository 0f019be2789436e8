#include "paint/paint.h"

#include "base/text.h"
#include "campaign/core/distance.h"
#include "paint/banners.h"
#include "paint/castles.h"
#include "paint/terrain.h"

#include <math.h>

/* The maximum distance that shadows, halos and descenders extend beyond an item's box. */
constexpr double ITEM_OVERDRAW_MARGIN = 10.0;
constexpr double MAX_BAR_LENGTH = 130.0;

static BnTextColours get_text_colours(const BnCanvas *canvas, const BnLayoutItem *item)
{
    const BnPalette *palette = canvas->palette;
    bool needs_contrast = canvas->scene->image || palette->high_contrast;
    switch (item->name.text.face) {
    case BN_FACE_REALM:
        return (BnTextColours){bn_rgb_mix(bn_scene_get_realm_colour(canvas->scene, item->id),
                                          palette->foreground, palette->high_contrast ? 0.9 : 0.68),
                               palette->halo, needs_contrast ? 0.9 : 0.4};
    case BN_FACE_COUNTY:
        return (BnTextColours){needs_contrast ? palette->foreground : palette->dim_foreground,
                               palette->halo, needs_contrast ? 0.9 : 0.35};
    case BN_FACE_WATER:
        return (BnTextColours){.colour = palette->water_text};
    default:
        return (BnTextColours){palette->foreground, palette->halo, 0.8};
    }
}

/* Paints, at the corner of the pennant `item`, the number of hidden nearby armies that it also
 * represents. */
static void paint_hidden_army_count(const BnCanvas *canvas, const BnLayoutItem *item)
{
    if (item->range.count == 0 || item->box.y1 - item->box.y0 < BN_BANNER_HEIGHT)
        return;
    g_autofree char *count = g_strdup(bn_format_signed(MIN(item->range.count, 99)).text);
    bn_text_cache_paint_text(
        canvas->text_cache, canvas->cr, &(BnText){count, BN_FACE_NUMBERS, 10, 0},
        (BnPoint){item->box.x0 + 15, item->box.y1 + 4}, 0,
        &(BnTextColours){canvas->palette->foreground, canvas->palette->halo, 1});
}

static void paint_item(const BnCanvas *canvas, const BnMapLayout *layout, const BnLayoutItem *item)
{
    const BnScene *scene = layout->scene;
    switch (item->type) {
    case BN_ITEM_ARROW: {
        const BnArmySnapshot *army = bn_snapshots_lookup(scene->armies, item->id);
        bn_arrow_paint(canvas, &g_array_index(layout->points, BnPoint, item->range.first),
                       item->range.count, bn_scene_get_realm_colour(scene, army->realm));
        break;
    }
    case BN_ITEM_NAME: {
        BnTextColours colours = get_text_colours(canvas, item);
        bn_text_cache_paint_text(canvas->text_cache, canvas->cr, &item->name.text, item->position,
                                 item->name.angle, &colours);
        break;
    }
    case BN_ITEM_CASTLE:
        if (item->castle.siege_progress >= 0)
            bn_siege_ring_paint(canvas, item->castle.siege_progress, item->position,
                                item->castle.size);
        bn_castle_paint(canvas, bn_snapshots_lookup(scene->settlements, item->id), item->position,
                        item->castle.size);
        break;
    case BN_ITEM_POLE:
        bn_pole_paint(canvas, item->position, item->box.y0 + (item->pole.small ? 1 : 5),
                      item->pole.afloat, item->pole.small);
        break;
    case BN_ITEM_BANNER:
        bn_banner_paint(canvas, bn_snapshots_lookup(scene->armies, item->id), item->box);
        paint_hidden_army_count(canvas, item);
        break;
    default:
        bn_banner_paint_overflow(canvas, item->range.count, item->box);
    }
}

static void save_and_clip_to_area(const BnCanvas *canvas)
{
    cairo_t *cr = canvas->cr;
    BnBox area = canvas->area;
    cairo_save(cr);
    cairo_rectangle(cr, area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0);
    cairo_clip(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

void bn_paint_land(const BnCanvas *canvas)
{
    save_and_clip_to_area(canvas);
    bn_terrain_paint(canvas, false);
    bn_terrain_paint_paper_texture(canvas);
    cairo_restore(canvas->cr);
}

void bn_paint_items(const BnCanvas *canvas, const BnMapLayout *layout)
{
    save_and_clip_to_area(canvas);
    for (guint i = 0; i < layout->items->len; i++) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (bn_box_overlaps(item->box, bn_box_expand(canvas->area, ITEM_OVERDRAW_MARGIN)))
            paint_item(canvas, layout, item);
    }
    cairo_restore(canvas->cr);
}

void bn_paint_map(const BnCanvas *canvas, const BnMapLayout *layout)
{
    save_and_clip_to_area(canvas);
    bn_terrain_paint(canvas, true);
    cairo_restore(canvas->cr);
    bn_paint_items(canvas, layout);
}

static guint64 hash_item(const BnLayoutItem *item)
{
    guint64 hash = bn_hash_combine(item->hash, item->type);
    const double coordinates[] = {item->box.x0, item->box.y0, item->box.x1, item->box.y1};
    for (guint i = 0; i < G_N_ELEMENTS(coordinates); i++)
        hash = bn_hash_combine_double(hash, coordinates[i]);
    if (item->type == BN_ITEM_NAME)
        hash = bn_hash_combine_double(bn_hash_combine(hash, g_str_hash(item->name.text.text)),
                                      item->name.angle);
    return hash;
}

guint64 bn_paint_compute_signature(const BnCanvas *canvas, const BnMapLayout *layout)
{
    guint64 sum = bn_terrain_compute_hash(canvas);
    BnBox padded_area = bn_box_expand(canvas->area, ITEM_OVERDRAW_MARGIN);
    for (guint i = 0; i < layout->items->len; i++) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (bn_box_overlaps(item->box, padded_area))
            sum += hash_item(item);
    }
    return sum;
}

/* Returns the largest value of 1, 2 or 5 times a power of ten that does not exceed `limit`. */
static double round_down_to_scale_step(double limit)
{
    double power = pow(10, floor(log10(limit)));
    if (limit >= 5 * power)
        return 5 * power;
    return limit >= 2 * power ? 2 * power : power;
}

/* Stores a round length of at most `max_metres` in `metres`, and returns its label, which the
 * caller frees. */
static char *choose_bar_length(double max_metres, bool uses_miles, double *metres)
{
    const double metres_per_mile = 1000 * BN_KM_PER_MILE;
    const double metres_per_yard = 0.9144;
    bool is_long = max_metres >= (uses_miles ? metres_per_mile : 1000);
    double unit = uses_miles ? (is_long ? metres_per_mile : metres_per_yard) : (is_long ? 1000 : 1);
    gint64 count = llround(round_down_to_scale_step(max_metres / unit));

    *metres = (double)count * unit;
    if (uses_miles && is_long)
        return g_strdup(bn_format_miles(count).text);
    return g_strdup_printf(uses_miles ? _("%s yd")
                           : is_long  ? _("%s km")
                                      : _("%s m"),
                           bn_format_grouped(count).text);
}

void bn_paint_scale_bar(const BnCanvas *canvas, BnPoint corner)
{
    cairo_t *cr = canvas->cr;
    const BnPalette *palette = canvas->palette;
    double metres_per_pixel = 1000 * canvas->scene->km_per_unit / canvas->scale;
    if (!(metres_per_pixel * MAX_BAR_LENGTH >= 1 && metres_per_pixel < 1e12))
        return;
    double metres;
    g_autofree char *label =
        choose_bar_length(metres_per_pixel * MAX_BAR_LENGTH, canvas->scene->uses_miles, &metres);
    BnText text = {label, BN_FACE_SETTLEMENT, 13, 0};
    double segment_length = metres / metres_per_pixel / 4,
           width = bn_text_cache_measure_width(canvas->text_cache, &text);
    double x = corner.x + 8.5, y = corner.y - BN_SCALE_BAR_HEIGHT / 2.0,
           end = x + 4 * segment_length + 7;

    bn_add_rounded_box(
        cr, (BnBox){corner.x, corner.y - BN_SCALE_BAR_HEIGHT, round(end + width + 7), corner.y}, 4);
    bn_set_colour(cr, palette->halo, 0.85);
    cairo_fill(cr);
    for (int i = 0; i < 4; i++) {
        cairo_rectangle(cr, x + round(segment_length * i), y - 2.5,
                        round(segment_length * (i + 1)) - round(segment_length * i), 4);
        bn_fill_and_stroke_path(cr, i % 2 ? palette->halo : palette->foreground,
                                palette->foreground, 1);
    }
    bn_text_cache_paint_text(canvas->text_cache, cr, &text, (BnPoint){end + width / 2, y}, 0,
                             &(BnTextColours){.colour = palette->foreground});
}
