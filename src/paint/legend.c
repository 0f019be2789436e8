#include "paint/legend.h"

#include "base/text.h"
#include "paint/banners.h"
#include "paint/castles.h"
#include "paint/terrain.h"

#include <math.h>

constexpr double SYMBOL_COLUMN_WIDTH = 52.0;
constexpr double KEY_ROW_HEIGHT = 25.0;
constexpr double REALM_ROW_HEIGHT = 19.0;

typedef enum : int {
    KEY_CAPITAL,
    KEY_CITY,
    KEY_TOWN,
    KEY_VILLAGE,
    KEY_RUIN,
    KEY_SIEGE,
    KEY_ARMY,
    KEY_GARRISON,
    KEY_AFLOAT,
    KEY_SCATTERED,
    KEY_MARCH,
    KEY_OCCUPIED,
    KEY_RAVAGED,
    N_KEYS,
} LegendKey;

static const char *const key_labels[N_KEYS] = {
    N_("Capital"),     N_("City"),          N_("Town or fort"), N_("Village"),  N_("Ruin"),
    N_("Under siege"), N_("Army"),          N_("In garrison"),  N_("On ships"), N_("Scattered"),
    N_("March"),       N_("Occupied land"), N_("Ravaged land"),
};

typedef struct {
    const BnCanvas *canvas;
    BnBox box;
    double y;
} LegendColumn;

/* Paints `text` left-aligned at `x`, and reduces the font size if it is too wide for the column. */
static void paint_text_line(const LegendColumn *column, BnText text, double x, double y)
{
    BnTextCache *text_cache = column->canvas->text_cache;
    while (text.size > 6 && bn_text_cache_measure_width(text_cache, &text) > column->box.x1 - x)
        text.size--;
    BnPoint centre = {x + bn_text_cache_measure_width(text_cache, &text) / 2, y};
    bn_text_cache_paint_text(text_cache, column->canvas->cr, &text, centre, 0,
                             &(BnTextColours){.colour = column->canvas->palette->foreground});
}

static void paint_separator(LegendColumn *column)
{
    cairo_move_to(column->canvas->cr, column->box.x0, round(column->y) + 6.5);
    cairo_line_to(column->canvas->cr, column->box.x1, round(column->y) + 6.5);
    bn_stroke_path(column->canvas->cr, column->canvas->palette->dim_foreground, 0.7, 0.7);
    column->y += 14;
}

static void paint_heading(LegendColumn *column, const char *text, BnFace face, int size)
{
    if (!text || !text[0])
        return;
    paint_text_line(column, (BnText){text, face, size, face == BN_FACE_REALM}, column->box.x0,
                    column->y + size * 0.7);
    column->y += size * 1.4;
}

static guint get_item_key_mask(const BnScene *scene, const BnLayoutItem *item)
{
    if (item->type == BN_ITEM_CASTLE) {
        const BnSettlementSnapshot *settlement = bn_snapshots_lookup(scene->settlements, item->id);
        return 1U << (settlement->ruined ? KEY_RUIN : KEY_VILLAGE - settlement->rank) |
               (guint)(item->castle.siege_progress >= 0) << KEY_SIEGE;
    }
    if (item->type == BN_ITEM_BANNER) {
        const BnArmySnapshot *army = bn_snapshots_lookup(scene->armies, item->id);
        return 1U << KEY_ARMY | (guint)army->in_garrison << KEY_GARRISON |
               (guint)army->afloat << KEY_AFLOAT | (guint)army->scattered << KEY_SCATTERED;
    }
    return (guint)(item->type == BN_ITEM_ARROW) << KEY_MARCH;
}

/* Returns a bit mask of the LegendKey values that the map needs. */
static guint compute_key_mask(const BnCanvas *canvas, const BnMapLayout *layout)
{
    guint key_mask = (guint)(bn_scene_get_occupied_regions(canvas->scene)->len > 0) << KEY_OCCUPIED;
    key_mask |= (guint)(bn_scene_get_ravaged_regions(canvas->scene)->len > 0) << KEY_RAVAGED;
    for (guint i = 0; i < layout->items->len; i++)
        if (bn_box_overlaps(g_array_index(layout->items, BnLayoutItem, i).box, canvas->area))
            key_mask |=
                get_item_key_mask(canvas->scene, &g_array_index(layout->items, BnLayoutItem, i));
    return key_mask;
}

static void paint_key(const BnCanvas *canvas, LegendKey key, BnPoint position)
{
    static const int castle_levels[] = {
        [KEY_CAPITAL] = 8, [KEY_CITY] = 4, [KEY_TOWN] = 2, [KEY_RUIN] = 2};
    BnRgb grey = bn_scene_get_realm_colour(canvas->scene, 0);
    if (key <= KEY_RUIN) {
        BnSettlementSnapshot settlement = {
            .rank = key == KEY_RUIN ? 0 : (BnSettlementRank)(KEY_VILLAGE - key),
            .castle_level = castle_levels[key],
            .ruined = key == KEY_RUIN};
        bn_castle_paint(canvas, &settlement, (BnPoint){position.x, position.y + 2}, 0.9);
    } else if (key == KEY_SIEGE) {
        bn_siege_ring_paint(canvas, 0.6, position, 0.58);
    } else if (key <= KEY_SCATTERED) {
        BnArmySnapshot army = {.in_garrison = key == KEY_GARRISON,
                               .afloat = key == KEY_AFLOAT,
                               .scattered = key == KEY_SCATTERED};
        if (key == KEY_ARMY)
            g_strlcpy(army.strength, canvas->scene->counts_units ? "3" : "500",
                      sizeof army.strength);
        double x = round(position.x - 24), y = round(position.y - 9);
        bn_banner_paint(canvas, &army, (BnBox){x, y, x + 48, y + BN_BANNER_HEIGHT});
    } else if (key == KEY_MARCH) {
        bn_arrow_paint(canvas,
                       (BnPoint[]){{position.x - 18, position.y}, {position.x + 18, position.y}}, 2,
                       grey);
    } else {
        cairo_save(canvas->cr);
        cairo_rectangle(canvas->cr, position.x - 16, position.y - 8, 32, 16);
        cairo_clip(canvas->cr);
        BnBox box = bn_box_expand(bn_box_from_points(&position, 1), 16);
        if (key == KEY_RAVAGED)
            bn_draw_ravaged_pattern(canvas, box);
        else
            bn_draw_hatching(canvas->cr, box, grey);
        cairo_restore(canvas->cr);
    }
}

static void paint_key_rows(LegendColumn *column, guint key_mask)
{
    for (LegendKey key = 0; key < N_KEYS && column->y + KEY_ROW_HEIGHT <= column->box.y1; key++) {
        if (!(key_mask & 1U << key))
            continue;
        double y = column->y + KEY_ROW_HEIGHT / 2;
        paint_key(column->canvas, key, (BnPoint){column->box.x0 + SYMBOL_COLUMN_WIDTH / 2, y});
        paint_text_line(column,
                        (BnText){key == KEY_ARMY && column->canvas->scene->counts_units
                                     ? _("Army (its rating)")
                                     : _(key_labels[key]),
                                 BN_FACE_SETTLEMENT, 13, 0},
                        column->box.x0 + SYMBOL_COLUMN_WIDTH + 6, y);
        column->y += KEY_ROW_HEIGHT;
    }
}

static void paint_realm_row(LegendColumn *column, const BnRealmSnapshot *realm)
{
    const BnCanvas *canvas = column->canvas;
    double x = round(column->box.x0) + 0.5, y = round(column->y) + 2.5;
    cairo_rectangle(canvas->cr, x + 13, y, 17, 14);
    bn_set_colour(canvas->cr, bn_compute_realm_tint(canvas->palette, realm->colour), 1);
    cairo_fill(canvas->cr);
    bn_arms_paint(canvas, realm->id, (BnBox){x, y, x + 13, y + 14});
    cairo_rectangle(canvas->cr, x, y, 30, 14);
    bn_stroke_path(canvas->cr, canvas->palette->dim_foreground, 1, 0.8);
    paint_text_line(column, (BnText){realm->name, BN_FACE_SETTLEMENT, 14, 0}, x + 38, y + 7);
    column->y += REALM_ROW_HEIGHT;
}

/* Paints a row for each visible realm, largest first, as far as they fit above `bottom`. */
static void paint_realm_rows(LegendColumn *column, double bottom)
{
    const BnScene *scene = column->canvas->scene;
    g_autoptr(GPtrArray) regions = bn_regions_list_by_area(
        bn_scene_get_owned_regions(scene), bn_canvas_get_map_bounds(column->canvas, 0));
    for (guint i = 0; i < regions->len; i++) {
        const BnRealmSnapshot *realm =
            bn_snapshots_lookup(scene->realms, bn_record_get_id(regions->pdata[i]));
        guint remaining_count = regions->len - i;
        if (remaining_count > 1 && column->y + 2 * REALM_ROW_HEIGHT > bottom) {
            g_autofree char *overflow_label = g_strdup_printf(
                bn_plural("and %s smaller realm", "and %s smaller realms", (gint64)remaining_count),
                bn_format_grouped(remaining_count).text);
            paint_heading(column, overflow_label, BN_FACE_WATER, 14);
            break;
        }
        if (realm)
            paint_realm_row(column, realm);
    }
    if (regions->len > 0)
        paint_separator(column);
}

void bn_legend_paint(const BnCanvas *canvas, const BnMapLayout *layout, const char *title,
                     const char *subtitle, BnBox box)
{
    LegendColumn column = {canvas, box, box.y0};
    paint_heading(&column, title, BN_FACE_REALM, 19);
    paint_heading(&column, subtitle, BN_FACE_WATER, 17);
    if (column.y > box.y0)
        paint_separator(&column);
    guint key_mask = compute_key_mask(canvas, layout);
    paint_realm_rows(&column, MAX(box.y1 - 14 - __builtin_popcount(key_mask) * KEY_ROW_HEIGHT,
                                  bn_box_get_centre(box).y));
    paint_key_rows(&column, key_mask);
}
