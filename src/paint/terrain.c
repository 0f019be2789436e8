#include "paint/terrain.h"

#include "paint/terrain-symbols.h"

#include <math.h>

constexpr double MIN_ROAD_COUNTY_WIDTH = 16.0; /* in pixels */
constexpr double FINE_TOLERANCE = 1.0;         /* simplification tolerance for a stroked outline */
constexpr double MAX_BAND_WIDTH = 36.0;
constexpr int HATCH_SPACING = 8;
constexpr int TEXTURE_SIZE = 256;
constexpr int MIN_BORDERED_COUNTY_WIDTH = 11; /* in pixels */

/* Returns the scale factor for line widths, 0.55 to 1. Lines are thinner at low zoom, where they
 * would otherwise hide the map. */
static double get_line_width_scale(const BnCanvas *canvas)
{
    const BnBaseMap *base_map = canvas->scene->base_map;
    return CLAMP(pow(base_map->county_size * canvas->scale / 70, 0.4), 0.55, 1);
}

static void trace_scenery(BnPathTracer *pen, const BnBaseMap *base_map, BnSceneryType type)
{
    for (guint i = 0; i < base_map->scenery->len; i++) {
        const BnMapShape *shape = base_map->scenery->pdata[i];
        if (shape->type == type)
            bn_path_tracer_add_polygon(pen, shape->polygon);
    }
}

static void trace_counties(BnPathTracer *pen, const BnBaseMap *base_map)
{
    if (base_map->land->len > 0)
        bn_path_tracer_add_region(pen, base_map->land->pdata[0]);
}

/* Paints bands along the coast, with stronger colour nearer the shore. Their edges have low
 * contrast, so coarse outlines without antialiasing are sufficient. */
static void paint_sea(const BnCanvas *canvas)
{
    static const struct {
        double width, tolerance, depth;
    } bands[] = {{1, 7, 0.16}, {0.62, 5, 0.38}, {0.33, 3.5, 0.64}, {0.13, 2, 1}};
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_tolerance(cr, 0.4);
    for (guint i = 0; i < G_N_ELEMENTS(bands); i++) {
        double width = bands[i].width * MAX_BAND_WIDTH * get_line_width_scale(canvas);
        BnPathTracer pen = bn_path_tracer_new(canvas, bands[i].tolerance * canvas->density, width);
        trace_counties(&pen, canvas->scene->base_map);
        trace_scenery(&pen, canvas->scene->base_map, BN_SCENERY_LAND);
        bn_stroke_path(cr,
                       bn_rgb_mix(canvas->palette->sea, canvas->palette->shallows, bands[i].depth),
                       1, width);
    }
    cairo_restore(cr);
}

/* Fills and preserves the current path. Antialiasing is unnecessary, because every edge is stroked
 * afterwards. */
static void fill_without_antialiasing(cairo_t *cr, BnRgb colour, double alpha)
{
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    bn_set_colour(cr, colour, alpha);
    cairo_fill_preserve(cr);
    cairo_restore(cr);
}

static void paint_land(const BnCanvas *canvas)
{
    BnPathTracer pen = bn_path_tracer_new(canvas, FINE_TOLERANCE, 1);
    trace_scenery(&pen, canvas->scene->base_map, BN_SCENERY_LAND);
    fill_without_antialiasing(canvas->cr, canvas->palette->far_land, 1);
    bn_stroke_path(canvas->cr, canvas->palette->coast, 0.6, 0.9);
    trace_counties(&pen, canvas->scene->base_map);
    fill_without_antialiasing(canvas->cr, canvas->palette->land, 1);
    cairo_new_path(canvas->cr);
}

/* Returns `colour` blended with grey-brown if it is very bright, so that it is neither too
 * saturated nor too pale to see. */
static BnRgb mute_colour(BnRgb colour)
{
    double max_channel = MAX(MAX(colour.red, colour.green), colour.blue);
    return bn_rgb_mix(colour, (BnRgb)BN_RGB(0x7d705c), CLAMP((max_channel - 0.8) * 1.5, 0, 0.3));
}

/* Returns the translucent fill colour for `realm_colour`, and sets `alpha`. Translucent blue looks
 * grey on the pale yellow land, so white is mixed in and the blue is increased. */
static BnRgb compute_fill_colour(const BnPalette *palette, BnRgb realm_colour, bool has_image,
                                 double *alpha)
{
    double white_fraction = palette->dark || has_image      ? 0
                            : bn_rgb_is_light(realm_colour) ? 0.2
                                                            : 0.5;
    *alpha = palette->realm_tint_ratio / (1 - white_fraction);
    BnRgb fill_colour = bn_rgb_mix(realm_colour, (BnRgb){0.97, 0.97, 0.97}, white_fraction);
    double blue_excess = white_fraction > 0 ? MAX(realm_colour.blue - realm_colour.red, 0) : 0;
    fill_colour.red = MAX(fill_colour.red - 0.2 * blue_excess, 0);
    fill_colour.blue = MIN(fill_colour.blue + 0.35 * blue_excess, 1);
    return fill_colour;
}

BnRgb bn_compute_realm_tint(const BnPalette *palette, BnRgb realm_colour)
{
    double alpha;
    BnRgb fill_colour = compute_fill_colour(palette, mute_colour(realm_colour), false, &alpha);
    return bn_rgb_mix(palette->land, fill_colour, alpha);
}

static void clip_to_path(cairo_t *cr)
{
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_clip(cr);
}

/* Paints a translucent fill over `region`, and a more opaque band inside its boundary. */
static void paint_realm(const BnCanvas *canvas, const BnRegion *region)
{
    cairo_t *cr = canvas->cr;
    BnRgb colour = mute_colour(bn_scene_get_realm_colour(canvas->scene, region->id));
    BnPathTracer pen = bn_path_tracer_new(canvas, FINE_TOLERANCE, 1);
    cairo_save(cr);
    bn_path_tracer_add_region(&pen, region);
    double alpha;
    BnRgb fill_colour =
        compute_fill_colour(canvas->palette, colour, canvas->scene->image != nullptr, &alpha);
    fill_without_antialiasing(cr, fill_colour, alpha);
    clip_to_path(cr);

    double width = 15 * get_line_width_scale(canvas);
    pen = bn_path_tracer_new(canvas, 2.5, width);
    bn_path_tracer_add_inland_borders(&pen, region);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cr, 0.3);
    bn_set_colour(cr, colour, 0.2);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
    bn_stroke_path(cr, colour, 0.42, width * 0.45);
    cairo_restore(cr);
}

void bn_draw_hatching(cairo_t *cr, BnBox box, BnRgb colour)
{
    gint64 last = (gint64)ceil((box.x1 + box.y1) / HATCH_SPACING) + 1;
    for (gint64 i = (gint64)floor((box.x0 + box.y0) / HATCH_SPACING) - 1; i <= last; i++) {
        double sum = (double)(i * HATCH_SPACING);
        cairo_move_to(cr, sum - (box.y0 - 2), box.y0 - 2);
        cairo_line_to(cr, sum - (box.y1 + 2), box.y1 + 2);
    }
    bn_stroke_path(cr, colour, 0.5, 1.8);
}

static void paint_occupation(const BnCanvas *canvas, const BnRegion *region)
{
    BnPathTracer pen = bn_path_tracer_new(canvas, FINE_TOLERANCE, 1);
    cairo_save(canvas->cr);
    bn_path_tracer_add_region(&pen, region);
    cairo_clip(canvas->cr);
    BnRgb colour = bn_scene_get_realm_colour(canvas->scene, region->id);
    /* Blend with the foreground colour, so that the stripes differ in lightness as well as hue. */
    bn_draw_hatching(
        canvas->cr, canvas->area,
        bn_rgb_mix(colour, canvas->palette->foreground, canvas->palette->dark ? 0.4 : 0.1));
    cairo_restore(canvas->cr);
}

void bn_draw_ravaged_pattern(const BnCanvas *canvas, BnBox box)
{
    constexpr int SPACING = 12;
    constexpr double RADIUS = 2.2;
    cairo_t *cr = canvas->cr;

    bn_set_colour(cr, (BnRgb){0.2, 0.1, 0.05}, 0.22);
    cairo_paint(cr);
    for (gint64 row = (gint64)floor(box.y0 / SPACING); row <= (gint64)ceil(box.y1 / SPACING);
         row++) {
        for (gint64 column = (gint64)floor(box.x0 / SPACING) - 1;
             column <= (gint64)ceil(box.x1 / SPACING); column++) {
            double x = ((double)column + (row % 2 ? 0.5 : 0)) * SPACING;
            double y = (double)row * SPACING;
            cairo_move_to(cr, x - RADIUS, y - RADIUS);
            cairo_line_to(cr, x + RADIUS, y + RADIUS);
            cairo_move_to(cr, x + RADIUS, y - RADIUS);
            cairo_line_to(cr, x - RADIUS, y + RADIUS);
        }
    }
    bn_stroke_path(cr, canvas->palette->foreground, 0.5, 1);
}

static void paint_ravaged_land(const BnCanvas *canvas, const BnRegion *region)
{
    BnPathTracer pen = bn_path_tracer_new(canvas, FINE_TOLERANCE, 1);
    BnBox box;

    cairo_save(canvas->cr);
    bn_path_tracer_add_region(&pen, region);
    cairo_clip(canvas->cr);
    cairo_clip_extents(canvas->cr, &box.x0, &box.y0, &box.x1, &box.y1);
    bn_draw_ravaged_pattern(canvas, box);
    cairo_restore(canvas->cr);
}

static void paint_regions(const BnCanvas *canvas, const GPtrArray *regions,
                          void (*paint)(const BnCanvas *, const BnRegion *))
{
    BnBox padded_area = bn_canvas_get_map_bounds(canvas, 1);
    for (guint i = 0; i < regions->len; i++)
        if (bn_box_overlaps(((const BnRegion *)regions->pdata[i])->bounds, padded_area))
            paint(canvas, regions->pdata[i]);
}

static void paint_inland_water(const BnCanvas *canvas)
{
    const BnPalette *palette = canvas->palette;
    BnPathTracer pen = bn_path_tracer_new(canvas, 1.5, 2);
    trace_scenery(&pen, canvas->scene->base_map, BN_SCENERY_RIVER);
    bn_stroke_path(canvas->cr, palette->water_text, 0.62, 1.2 * get_line_width_scale(canvas));
    trace_scenery(&pen, canvas->scene->base_map, BN_SCENERY_LAKE);
    fill_without_antialiasing(canvas->cr, palette->shallows, 1);
    bn_stroke_path(canvas->cr, palette->coast, 0.8, 0.8);
}

static BnId get_county_owner(const BnScene *scene, int shape_index)
{
    const BnCountySnapshot *county = bn_snapshots_lookup(
        scene->counties, bn_record_get_id(scene->base_map->county_shapes->pdata[shape_index]));
    return county ? county->realm : 0;
}

/* Traces each inland border in `indexes` once: those between two realms if `between_realms` is
 * true, otherwise the rest. */
static void trace_borders(const BnCanvas *canvas, const GArray *indexes, bool between_realms)
{
    const BnScene *scene = canvas->scene;
    double county_width = scene->base_map->county_size * canvas->scale;
    BnPathTracer pen =
        bn_path_tracer_new(canvas, between_realms ? FINE_TOLERANCE : MIN(county_width / 4, 2), 2);
    for (guint i = 0; i < indexes->len; i++) {
        const BnBorder *border =
            &scene->base_map->borders->borders[g_array_index(indexes, guint, i)];
        if (border->outer != BN_NO_SIDE &&
            (get_county_owner(scene, border->inner) != get_county_owner(scene, border->outer)) ==
                between_realms)
            bn_path_tracer_add_line(&pen, border->points, border->n_points);
    }
}

static void paint_borders(const BnCanvas *canvas, bool has_all_borders)
{
    cairo_t *cr = canvas->cr;
    const BnPalette *palette = canvas->palette;
    const BnBaseMap *base_map = canvas->scene->base_map;
    g_autoptr(GArray) indexes = g_array_new(false, false, sizeof(guint));
    bn_index_query(base_map->border_index, bn_canvas_get_map_bounds(canvas, 2), indexes);

    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    double county_width = base_map->county_size * canvas->scale;
    if (county_width >= MIN_BORDERED_COUNTY_WIDTH) {
        bool needs_high_contrast = canvas->scene->image || palette->high_contrast;
        double alpha = needs_high_contrast ? 0.85 : CLAMP(county_width / 110, 0.2, 0.5);
        trace_borders(canvas, indexes, false);
        bn_stroke_path(cr, palette->dim_foreground, alpha, canvas->scene->image ? 1.2 : 0.8);
    } else if (has_all_borders) {
        trace_borders(canvas, indexes, false);
        bn_stroke_path(cr, palette->dim_foreground, 0.5, MIN(county_width / 8, 0.6));
    }
    trace_borders(canvas, indexes, true);
    if (palette->high_contrast)
        bn_stroke_path(cr, palette->foreground, 1, 2 * get_line_width_scale(canvas));
    else
        bn_stroke_path(cr, palette->dark ? palette->outline : palette->foreground, 0.72,
                       1.25 * get_line_width_scale(canvas));

    BnPathTracer pen = bn_path_tracer_new(canvas, FINE_TOLERANCE, 2);
    trace_counties(&pen, base_map);
    bn_stroke_path(cr, palette->coast, 1, MAX(1.05 * get_line_width_scale(canvas), 0.8));
    cairo_restore(cr);
}

static void trace_passages(const BnCanvas *canvas, BnPassageType type)
{
    BnPathTracer pen = bn_path_tracer_new(canvas, FINE_TOLERANCE, MAX_BAND_WIDTH);

    BN_FOREACH (BnPolygon, line, g_ptr_array_ref(canvas->scene->passages[type]))
        if (bn_box_overlaps(line->bounds, pen.map_clip_box))
            bn_path_tracer_add_polygon(&pen, line);
}

/* Paints the rivers along borders, the closed borders and, where counties are large enough, the
 * roads. */
static void paint_passages(const BnCanvas *canvas)
{
    cairo_t *cr = canvas->cr;
    const BnPalette *palette = canvas->palette;
    double scale = get_line_width_scale(canvas);

    trace_passages(canvas, BN_PASSAGE_RIVER);
    bn_stroke_path(cr, palette->water_text, 0.9, 2.4 * scale);
    trace_passages(canvas, BN_PASSAGE_CLOSED);
    bn_set_colour(cr, palette->warning, 1);
    cairo_set_line_width(cr, 4.5 * scale);
    cairo_stroke_preserve(cr);
    bn_stroke_path(cr, palette->halo, 1, 1.2 * scale);
    if (canvas->scene->base_map->county_size * canvas->scale < MIN_ROAD_COUNTY_WIDTH)
        return;
    trace_passages(canvas, BN_PASSAGE_ROAD);
    bn_set_colour(cr, palette->road, 0.8);
    cairo_set_line_width(cr, 2.8 * scale);
    cairo_stroke_preserve(cr);
    bn_stroke_path(cr, palette->land, 1, 1.1 * scale);
}

/* Returns bilinearly interpolated value noise from 0 to 1, with a period of TEXTURE_SIZE. */
static double sample_value_noise(int x, int y, int cell_size)
{
    double value = 0, x_fraction = (double)(x % cell_size) / cell_size,
           y_fraction = (double)(y % cell_size) / cell_size;
    for (int corner = 0; corner < 4; corner++) {
        guint64 column = (guint64)((x / cell_size + (corner & 1)) % (TEXTURE_SIZE / cell_size));
        guint64 row = (guint64)((y / cell_size + corner / 2) % (TEXTURE_SIZE / cell_size));
        value +=
            (double)(bn_hash_combine(bn_hash_combine((guint64)cell_size, column), row) & 0xff) /
            255 * (corner & 1 ? x_fraction : 1 - x_fraction) *
            (corner / 2 ? y_fraction : 1 - y_fraction);
    }
    return value;
}

static const guchar *get_paper_texture(void)
{
    static guchar texture[TEXTURE_SIZE * TEXTURE_SIZE];
    static gsize initialized;
    if (g_once_init_enter(&initialized)) {
        for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++) {
            int x = i % TEXTURE_SIZE, y = i / TEXTURE_SIZE;
            texture[i] =
                (guchar)(6 * sample_value_noise(x, y, 32) + 5 * sample_value_noise(x, y, 4) +
                         (double)(bn_hash_combine(bn_hash_combine(7, (guint64)i), 1) % 5));
        }
        g_once_init_leave(&initialized, 1);
    }
    return texture;
}

void bn_terrain_paint_paper_texture(const BnCanvas *canvas)
{
    if (canvas->scene->image || canvas->palette->high_contrast)
        return;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)get_paper_texture(), CAIRO_FORMAT_A8, TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_SIZE);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(surface);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    bn_set_colour(canvas->cr, canvas->palette->dim_foreground, canvas->palette->dark ? 0.5 : 1);
    cairo_mask(canvas->cr, pattern);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(surface);
}

static bool paint_map_image(const BnCanvas *canvas)
{
    const BnScene *scene = canvas->scene;
    if (!scene->image || !bn_map_image_paint(scene->image, canvas->cr,
                                             bn_box_scale(scene->image_bounds, canvas->scale),
                                             canvas->area, canvas->density))
        return false;
    if (canvas->palette->dark) {
        bn_set_colour(canvas->cr, canvas->palette->sea, 0.55);
        cairo_paint(canvas->cr);
    }
    return true;
}

void bn_terrain_paint(const BnCanvas *canvas, bool has_all_borders)
{
    bn_set_colour(canvas->cr, canvas->palette->sea, 1);
    cairo_paint(canvas->cr);
    bool has_image = paint_map_image(canvas);
    if (!has_image) {
        paint_sea(canvas);
        paint_land(canvas);
    }
    paint_regions(canvas, bn_scene_get_owned_regions(canvas->scene), paint_realm);
    paint_regions(canvas, bn_scene_get_occupied_regions(canvas->scene), paint_occupation);
    paint_regions(canvas, bn_scene_get_ravaged_regions(canvas->scene), paint_ravaged_land);
    if (!has_image) {
        bn_terrain_symbols_paint(canvas);
        paint_inland_water(canvas);
    }
    paint_borders(canvas, has_all_borders);
    paint_passages(canvas);
}

static guint64 hash_realm(guint64 hash, const BnScene *scene, BnId realm)
{
    BnRgb colour = bn_scene_get_realm_colour(scene, realm);
    return bn_hash_combine(bn_hash_combine(hash, (guint64)realm), bn_rgb_pack(colour));
}

guint64 bn_terrain_compute_hash(const BnCanvas *canvas)
{
    const BnScene *scene = canvas->scene;
    BnBox padded_area = bn_canvas_get_map_bounds(canvas, MAX_BAND_WIDTH);
    g_autoptr(GArray) indexes = g_array_new(false, false, sizeof(guint));
    bn_index_query(scene->base_map->index, padded_area, indexes);

    guint64 sum =
        bn_hash_combine_double(bn_hash_combine((guint64)scene->image_id, canvas->palette->dark),
                               scene->base_map->county_size);
    for (guint i = 0; i < indexes->len; i++) {
        const BnMapShape *shape =
            scene->base_map->county_shapes->pdata[g_array_index(indexes, guint, i)];
        const BnCountySnapshot *county = bn_snapshots_lookup(scene->counties, shape->id);
        sum += county ? hash_realm(hash_realm(bn_hash_combine(shape->hash + county->is_ravaged,
                                                              county->terrain_symbol),
                                              scene, county->realm),
                                   scene, county->occupier)
                      : shape->hash;
    }
    for (guint i = 0; i < scene->base_map->scenery->len; i++) {
        const BnMapShape *shape = scene->base_map->scenery->pdata[i];
        if (shape->polygon && bn_box_overlaps(shape->polygon->bounds, padded_area))
            sum += shape->hash;
    }
    for (BnPassageType type = 0; type < BN_PASSAGE_TYPE_COUNT; type++)
        BN_FOREACH (BnPolygon, line, g_ptr_array_ref(scene->passages[type]))
            if (bn_box_overlaps(line->bounds, padded_area))
                sum += bn_hash_combine_double(
                    bn_hash_combine_double(bn_hash_combine_double(type + 1, line->bounds.x0),
                                           line->bounds.y0),
                    line->bounds.x1 + line->bounds.y1);
    return sum;
}
