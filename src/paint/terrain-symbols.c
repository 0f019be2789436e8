#include "paint/terrain-symbols.h"

#include <math.h>

constexpr int SPACING = 30;
constexpr int MIN_COUNTY_WIDTH = 44; /* in pixels */
constexpr int SYMBOL_RADIUS = 9;

static void add_hill(cairo_t *cr, double x, double y)
{
    cairo_move_to(cr, x - 7, y + 2);
    cairo_curve_to(cr, x - 3, y - 5, x + 2, y - 5, x + 7, y + 2);
    cairo_move_to(cr, x + 1.5, y - 1);
    cairo_line_to(cr, x + 3.2, y + 2);
}

static void add_mountain(cairo_t *cr, double x, double y)
{
    cairo_move_to(cr, x - 8, y + 4);
    cairo_line_to(cr, x - 1, y - 7);
    cairo_line_to(cr, x + 3, y - 1);
    cairo_line_to(cr, x + 4.5, y - 2.5);
    cairo_line_to(cr, x + 8.5, y + 4);
    cairo_move_to(cr, x - 1, y - 7);
    cairo_line_to(cr, x - 0.2, y - 1.5);
    cairo_line_to(cr, x + 2, y + 3);
}

static void add_tree(cairo_t *cr, double x, double y)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y - 2, 2.7, G_PI_2, G_PI_2 + 2 * G_PI);
    cairo_line_to(cr, x, y + 3.5);
}

static void add_reeds(cairo_t *cr, double x, double y)
{
    cairo_move_to(cr, x - 6, y + 2);
    cairo_line_to(cr, x + 6, y + 2);
    for (int i = -1; i <= 1; i++) {
        cairo_move_to(cr, x + i * 1.8, y + 2);
        cairo_line_to(cr, x + i * 3.5, y - 3 + abs(i));
    }
}

static void add_symbol(cairo_t *cr, BnTerrainSymbol symbol, double x, double y)
{
    switch (symbol) {
    case BN_TERRAIN_SYMBOL_HILLS:
        add_hill(cr, x, y);
        break;
    case BN_TERRAIN_SYMBOL_MOUNTAINS:
        add_mountain(cr, x, y);
        break;
    case BN_TERRAIN_SYMBOL_FOREST:
        add_tree(cr, x - 3.5, y + 1);
        add_tree(cr, x + 3.5, y - 1.5);
        break;
    case BN_TERRAIN_SYMBOL_MARSH:
        add_reeds(cr, x, y);
        break;
    case BN_TERRAIN_SYMBOL_DESERT:
        for (int i = -1; i <= 1; i++) {
            cairo_move_to(cr, x + i * 4, y + abs(i) * 3);
            cairo_rel_line_to(cr, 1, 0);
        }
        break;
    case BN_TERRAIN_SYMBOL_NONE:
        break;
    }
}

static void add_symbol_in_cell(const BnCanvas *canvas, gint64 column, gint64 row)
{
    guint64 hash = bn_hash_combine(bn_hash_combine(1, (guint64)column), (guint64)row);
    BnPoint pixel = {((double)column + (row & 1 ? 0.5 : 0)) * SPACING + (double)(hash % 12),
                     (double)(row * SPACING) + (double)((hash >> 8) % 14)};
    BnPoint map_point = bn_point_scale(pixel, 1 / canvas->scale);
    BnId id = bn_base_map_find_county_at(canvas->scene->base_map, map_point);
    const BnCountySnapshot *county = bn_snapshots_lookup(canvas->scene->counties, id);
    if (county && county->terrain_symbol != BN_TERRAIN_SYMBOL_NONE &&
        bn_polygon_get_distance(bn_base_map_get_outline(canvas->scene->base_map, id), map_point) *
                canvas->scale >
            7)
        add_symbol(canvas->cr, county->terrain_symbol, pixel.x, pixel.y);
}

void bn_terrain_symbols_paint(const BnCanvas *canvas)
{
    if (canvas->scene->base_map->county_size * canvas->scale < MIN_COUNTY_WIDTH)
        return;
    BnBox cells = bn_box_scale(bn_box_expand(canvas->area, SYMBOL_RADIUS), 1.0 / SPACING);
    for (gint64 row = (gint64)floor(cells.y0); row <= (gint64)floor(cells.y1); row++)
        for (gint64 column = (gint64)floor(cells.x0) - 1; column <= (gint64)floor(cells.x1);
             column++)
            add_symbol_in_cell(canvas, column, row);
    bn_stroke_path(canvas->cr, canvas->palette->dim_foreground, canvas->palette->dark ? 0.24 : 0.33,
                   0.9);
}
