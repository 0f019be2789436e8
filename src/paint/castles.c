#include "paint/castles.h"

constexpr double GROUND_Y = 6.0; /* ground line, in pixels below the centre */
constexpr double LINE_WIDTH = 0.9;
constexpr int MAX_PIPS = 10;

typedef struct {
    cairo_t *cr;
    BnRgb stone, roof, outline, gold;
} CastlePainter;

static int count_towers(const BnSettlementSnapshot *settlement)
{
    if (settlement->castle_level <= 2)
        return settlement->castle_level > 0;
    return settlement->castle_level <= 5 ? 2 : 3;
}

/* Returns true if the symbol includes side houses, which indicate a settlement whose rank exceeds
 * its fortification. */
static bool has_suburbs(const BnSettlementSnapshot *settlement)
{
    return count_towers(settlement) < 2 && (int)settlement->rank > count_towers(settlement);
}

BnBox bn_castle_get_extent(const BnSettlementSnapshot *settlement)
{
    static const BnBox extent_by_tower_count[] = {
        {-5, -4, 5, 7}, {-5, -9, 5, 10}, {-9, -9, 9, 10}, {-11, -13, 11, 10}};
    BnBox box = extent_by_tower_count[count_towers(settlement)];
    if (settlement->ruined)
        return (BnBox){-10, -7, 10, 8};
    if (has_suburbs(settlement))
        box = bn_box_get_union(box, (BnBox){-10, -5, 10, 7});
    if (settlement->rank == BN_SETTLEMENT_RANK_CAPITAL)
        box.y0 -= 6;
    return box;
}

static void paint_house(const CastlePainter *painter, double x, double y_offset)
{
    double base_y = GROUND_Y - y_offset;
    cairo_rectangle(painter->cr, x - 3.2, base_y - 4.5, 6.4, 4.5);
    bn_fill_and_stroke_path(painter->cr, painter->stone, painter->outline, LINE_WIDTH);
    BN_ADD_CLOSED_PATH(painter->cr, {x - 4.4, base_y - 4.5}, {x, base_y - 9},
                       {x + 4.4, base_y - 4.5});
    bn_fill_and_stroke_path(painter->cr, painter->roof, painter->outline, LINE_WIDTH);
}

/* Paints a wall with `merlon_count` merlons along its top. */
static void paint_wall(const CastlePainter *painter, double half_width, double top,
                       int merlon_count)
{
    cairo_t *cr = painter->cr;
    double merlon_width = 2 * half_width / (2 * merlon_count - 1);
    cairo_move_to(cr, -half_width, GROUND_Y);
    for (int i = 0; i < 2 * merlon_count - 1; i++) {
        cairo_line_to(cr, -half_width + i * merlon_width, top + (i % 2) * 1.9);
        cairo_rel_line_to(cr, merlon_width, 0);
    }
    cairo_line_to(cr, half_width, GROUND_Y);
    cairo_close_path(cr);
    bn_fill_and_stroke_path(cr, painter->stone, painter->outline, LINE_WIDTH);
}

static void paint_tower(const CastlePainter *painter, double x, double half_width, double top)
{
    cairo_rectangle(painter->cr, x - half_width, top, 2 * half_width, GROUND_Y - top);
    bn_fill_and_stroke_path(painter->cr, painter->stone, painter->outline, LINE_WIDTH);
    BN_ADD_CLOSED_PATH(painter->cr, {x - half_width - 1, top}, {x, top - 5.5},
                       {x + half_width + 1, top});
    bn_fill_and_stroke_path(painter->cr, painter->roof, painter->outline, LINE_WIDTH);
}

static void paint_gate(const CastlePainter *painter, double half_width)
{
    cairo_move_to(painter->cr, -half_width, GROUND_Y);
    cairo_arc(painter->cr, 0, GROUND_Y - 2.2, half_width, G_PI, 2 * G_PI);
    cairo_line_to(painter->cr, half_width, GROUND_Y);
    bn_set_colour(painter->cr, painter->outline, 1);
    cairo_fill(painter->cr);
}

static void paint_crown(const CastlePainter *painter, double base_y)
{
    BN_ADD_CLOSED_PATH(painter->cr, {-3, base_y}, {-4, base_y - 4.5}, {-1.6, base_y - 2.4},
                       {0, base_y - 5.2}, {1.6, base_y - 2.4}, {4, base_y - 4.5}, {3, base_y});
    bn_fill_and_stroke_path(painter->cr, painter->gold, painter->outline, 0.7);
}

/* Paints one pip under the walls for each castle level, up to MAX_PIPS. */
static void paint_level_pips(const CastlePainter *painter, int level, BnRgb colour)
{
    int pip_count = MIN(level, MAX_PIPS);
    for (int i = 0; i < pip_count; i++)
        cairo_rectangle(painter->cr, (i - pip_count / 2.0) * 2.2 + 0.35, GROUND_Y + 1.7, 1.5, 1.7);
    bn_set_colour(painter->cr, colour, 0.9);
    cairo_fill(painter->cr);
}

static void paint_ruin(const CastlePainter *painter)
{
    BnRgb ruin_colour = bn_rgb_mix(painter->stone, painter->outline, 0.3);
    BN_ADD_CLOSED_PATH(painter->cr, {-8, GROUND_Y}, {-8, -6}, {-6, -6}, {-6, -4}, {-4.5, -4.5},
                       {-3.5, 0}, {-2, 1}, {-1, GROUND_Y});
    BN_ADD_CLOSED_PATH(painter->cr, {2, GROUND_Y}, {2.5, 2}, {4, 2.5}, {5, -1}, {6.5, -0.2},
                       {7.5, -2.5}, {7.5, GROUND_Y});
    BN_ADD_CLOSED_PATH(painter->cr, {-1.2, GROUND_Y}, {0.4, 4}, {2, GROUND_Y});
    bn_fill_and_stroke_path(painter->cr, ruin_colour, painter->outline, LINE_WIDTH);
    cairo_move_to(painter->cr, -9.5, GROUND_Y);
    cairo_line_to(painter->cr, 9.5, GROUND_Y);
    cairo_move_to(painter->cr, -6, -1);
    cairo_line_to(painter->cr, -6, 1.5);
    bn_stroke_path(painter->cr, painter->outline, 1, LINE_WIDTH);
}

static void paint_settlement(const CastlePainter *painter, const BnSettlementSnapshot *settlement)
{
    int tower_count = count_towers(settlement);
    if (has_suburbs(settlement)) {
        paint_house(painter, -5.5, 0.8);
        paint_house(painter, 5.5, 0.8);
    }
    if (tower_count == 0) {
        paint_house(painter, 0, 0);
    } else if (tower_count == 1) {
        paint_tower(painter, 0, 3.2, -2.5);
        paint_gate(painter, 1.2);
    } else {
        if (tower_count == 3)
            paint_tower(painter, 0, 3.2, -7);
        else if (settlement->rank >= BN_SETTLEMENT_RANK_CITY)
            paint_house(painter, 0, 4.5);
        double tower_offset = tower_count == 3 ? 7.3 : 5.8;
        paint_wall(painter, tower_offset - 1.5, -0.8, 3);
        paint_tower(painter, -tower_offset, 2.1, -2.8);
        paint_tower(painter, tower_offset, 2.1, -2.8);
        paint_gate(painter, 1.6);
    }
    if (settlement->rank == BN_SETTLEMENT_RANK_CAPITAL)
        paint_crown(painter, bn_castle_get_extent(settlement).y0 + 5.8);
}

void bn_castle_paint(const BnCanvas *canvas, const BnSettlementSnapshot *settlement,
                     BnPoint position, double size)
{
    const BnPalette *palette = canvas->palette;
    CastlePainter painter = {canvas->cr, palette->stone,
                             bn_scene_get_realm_colour(canvas->scene, settlement->realm),
                             palette->outline, palette->gold};
    if (palette->dark)
        painter.roof = bn_rgb_mix(painter.roof, palette->stone, 0.3);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, position.x, position.y);
    cairo_scale(canvas->cr, size, size);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_miter_limit(canvas->cr, 2);
    if (settlement->ruined) {
        paint_ruin(&painter);
    } else {
        paint_settlement(&painter, settlement);
        if (size >= 1)
            paint_level_pips(&painter, settlement->castle_level, palette->foreground);
    }
    cairo_restore(canvas->cr);
}

void bn_siege_ring_paint(const BnCanvas *canvas, double progress, BnPoint position, double size)
{
    cairo_t *cr = canvas->cr;
    const BnPalette *palette = canvas->palette;
    double radius = (BN_SIEGE_RING_RADIUS - 2.5) * size;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_new_sub_path(cr);
    cairo_arc(cr, position.x, position.y, radius, 0, 2 * G_PI);
    bn_set_colour(cr, palette->halo, 0.55);
    cairo_fill_preserve(cr);
    bn_set_colour(cr, palette->dark ? palette->dim_foreground : palette->outline, 1);
    cairo_set_line_width(cr, 4.8 * size);
    cairo_stroke_preserve(cr);
    bn_stroke_path(cr, palette->halo, 1, 3.2 * size);
    /* A minimum arc is drawn even on the first day, so that the ring is recognizable as a progress
     * indicator. */
    cairo_arc(cr, position.x, position.y, radius, -G_PI_2,
              -G_PI_2 + 2 * G_PI * CLAMP(progress, 0.03, 1));
    bn_stroke_path(cr, palette->warning, 1, 3.2 * size);
    cairo_restore(cr);
}
