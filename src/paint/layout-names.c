#include "paint/layout-builder.h"

#include <math.h>

/* A name anchored more than this many pixels outside the layout area cannot overlap it. */
constexpr double NAME_MARGIN = 130.0;
constexpr double MIN_AREA_PER_NAME = 3000.0;       /* in square pixels of land */
constexpr double MIN_LABELLED_COUNTY_WIDTH = 56.0; /* in pixels */
constexpr double GAP = 2.0;
constexpr double MIN_LABELLED_RIVER_LENGTH = 220.0;

static bool is_near_layout_area(const BnLayoutBuilder *builder, BnPoint position)
{
    return bn_box_contains_point(bn_box_expand(builder->layout->area, NAME_MARGIN), position);
}

static BnBox get_centred_box(BnPoint centre, double width, double height)
{
    return (BnBox){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                   centre.y + height / 2};
}

static bool try_add_label(BnLayoutBuilder *builder, const BnText *text, BnBox box, double angle,
                          double gap)
{
    if (!bn_layout_builder_is_box_free(builder, bn_box_expand(box, gap)))
        return false;
    BnLayoutItem item = {BN_ITEM_NAME, 0, box, bn_box_get_centre(box), .name = {*text, angle}};
    bn_layout_builder_reserve_box(builder, box, bn_layout_builder_add_item(builder, &item));
    return true;
}

/* Adds the name of `settlement` at the first free position: below the symbol, to the right, to the
 * left, above, then at the corners. */
static void label_settlement(BnLayoutBuilder *builder, const BnSettlementSnapshot *settlement,
                             BnLayoutItem castle)
{
    static const int sizes[] = {11, 12, 13, 14};
    BnText text = {settlement->name, BN_FACE_SETTLEMENT,
                   sizes[settlement->rank] + (builder->county_size > 110), 0};
    double width = bn_text_cache_measure_width(builder->text_cache, &text),
           height = text.size * 0.85;
    BnPoint offset = {width / 2 + GAP + 0.5, height / 2 + GAP + 0.5};
    const BnPoint centres[] = {{castle.position.x, castle.box.y1 + offset.y},
                               {castle.box.x1 + offset.x, castle.position.y + 1},
                               {castle.box.x0 - offset.x, castle.position.y + 1},
                               {castle.position.x, castle.box.y0 - offset.y},
                               {castle.box.x0 + offset.x, castle.box.y1 + offset.y},
                               {castle.box.x1 - offset.x, castle.box.y1 + offset.y},
                               {castle.box.x1 + offset.x, castle.box.y1},
                               {castle.box.x0 - offset.x, castle.box.y1},
                               {castle.box.x1 + offset.x, castle.box.y0},
                               {castle.box.x0 - offset.x, castle.box.y0}};
    for (guint i = 0; i < G_N_ELEMENTS(centres); i++)
        if (try_add_label(builder, &text, get_centred_box(centres[i], width, height), 0, GAP))
            return;
}

static void label_settlements(BnLayoutBuilder *builder, guint n_items, BnSettlementRank rank)
{
    for (guint i = 0; i < n_items; i++) {
        const BnLayoutItem *item = bn_layout_builder_get_item(builder, i);
        if (item->type == BN_ITEM_CASTLE && item->castle.rank == rank &&
            is_near_layout_area(builder, item->position))
            label_settlement(builder, bn_snapshots_lookup(builder->scene->settlements, item->id),
                             *item);
    }
}

static void label_county(BnLayoutBuilder *builder, const BnCountySnapshot *county,
                         const BnMapShape *shape)
{
    static const BnPoint offsets[] = {{0, 0.25}, {0, 1},  {0, -1},  {0, 2}, {0, -2}, {1, 1},
                                      {-1, 1},   {1, -1}, {-1, -1}, {0, 3}, {0, -3}};
    double span = sqrt(fabs(shape->area)) * builder->scale;
    double available_width =
        (shape->polygon->bounds.x1 - shape->polygon->bounds.x0) * builder->scale;
    BnText text = {county->name, BN_FACE_COUNTY, span > 230 ? 13 : 10, span > 230 ? 3 : 1};
    double min_width = (double)g_utf8_strlen(county->name, -1) * 6.5;
    BnPoint position = bn_point_scale(county->position, builder->scale);
    if (span < MIN_LABELLED_COUNTY_WIDTH / (county->realm ? 1 : 2) || min_width > available_width ||
        !county->name[0] || !is_near_layout_area(builder, position))
        return;
    double width = bn_text_cache_measure_width(builder->text_cache, &text), step = MAX(span / 9, 9);
    for (guint i = 0; width <= available_width && i < G_N_ELEMENTS(offsets); i++) {
        BnPoint centre = {position.x + offsets[i].x * step, position.y + offsets[i].y * step};
        BnPoint west = {centre.x - width * 0.44, centre.y},
                east = {centre.x + width * 0.44, centre.y};
        if (bn_polygon_contains(shape->polygon, bn_point_scale(west, 1 / builder->scale)) &&
            bn_polygon_contains(shape->polygon, bn_point_scale(east, 1 / builder->scale)) &&
            try_add_label(builder, &text, get_centred_box(centre, width, text.size * 0.8), 0,
                          GAP + 1))
            return;
    }
}

static void label_counties(BnLayoutBuilder *builder)
{
    const GPtrArray *shapes = builder->scene->base_map->county_shapes;
    for (guint i = 0; i < shapes->len; i++) {
        const BnMapShape *shape = shapes->pdata[i];
        const BnCountySnapshot *county = bn_snapshots_lookup(builder->scene->counties, shape->id);
        const BnRealmSnapshot *realm =
            county ? bn_snapshots_lookup(builder->scene->realms, county->realm) : nullptr;
        /* Skip a county with the same name as its realm, which would duplicate the realm's label.
         */
        if (county && !(realm && g_str_equal(realm->name, county->name)))
            label_county(builder, county, shape);
    }
}

/* Adds the name of a sea, or of scenery land outside the counties. */
static void label_sea_or_land(BnLayoutBuilder *builder, const BnMapShape *shape)
{
    int size = builder->land_area > 300000 ? 20 : 16;
    BnText text = {shape->name, BN_FACE_WATER, size, size / 6};
    if (shape->polygon)
        text = (BnText){shape->name, BN_FACE_COUNTY, size - 3, size / 3};
    BnPoint position = bn_point_scale(shape->position, builder->scale);
    if (builder->land_area < 30000 || !is_near_layout_area(builder, position))
        return;
    double width = bn_text_cache_measure_width(builder->text_cache, &text);
    if (!shape->polygon || width < sqrt(fabs(shape->area)) * builder->scale)
        try_add_label(builder, &text, get_centred_box(position, width, size), 0, GAP);
}

/* Adds the name of `river` beside its longest line, at the first section that has free space and is
 * not too steep. */
static void label_river(BnLayoutBuilder *builder, const BnMapShape *river)
{
    BnBox bounds = bn_box_scale(river->polygon->bounds, builder->scale);
    if (hypot(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) < MIN_LABELLED_RIVER_LENGTH ||
        !bn_box_overlaps(bounds, bn_box_expand(builder->layout->area, NAME_MARGIN)))
        return;
    static const double fractions[] = {0.5, 0.35, 0.65, 0.2, 0.8};
    BnText text = {river->name, BN_FACE_WATER, 14, 1};
    double width = bn_text_cache_measure_width(builder->text_cache, &text);
    guint n_points;
    const BnPoint *line = bn_polygon_get_ring(river->polygon, 0, &n_points);
    for (guint i = 0; i < G_N_ELEMENTS(fractions); i++) {
        guint start_index = (guint)(fractions[i] * (n_points - 1)), end_index = start_index;
        while (end_index + 1 < n_points &&
               bn_point_get_distance(line[start_index], line[end_index]) * builder->scale < width)
            end_index++;
        BnPoint a = bn_point_scale(line[start_index], builder->scale),
                b = bn_point_scale(line[end_index], builder->scale);
        if (fabs(b.y - a.y) >= fabs(b.x - a.x) * 1.4)
            continue;
        double angle = round(atan((b.y - a.y) / (b.x - a.x)) * 6) / 6;
        BnPoint centre = {(a.x + b.x) / 2 + 8 * sin(angle), (a.y + b.y) / 2 - 8 * cos(angle)};
        BnBox box = get_centred_box(centre, width * cos(angle) + 8, width * fabs(sin(angle)) + 12);
        if (try_add_label(builder, &text, box, angle, GAP))
            return;
    }
}

static void label_scenery(BnLayoutBuilder *builder)
{
    const GPtrArray *scenery = builder->scene->base_map->scenery;
    for (guint i = 0; i < scenery->len && !builder->scene->image; i++) {
        const BnMapShape *shape = scenery->pdata[i];
        if (shape->name[0] &&
            (shape->type == BN_SCENERY_SEA_NAME || shape->type == BN_SCENERY_LAND))
            label_sea_or_land(builder, shape);
        else if (shape->name[0] && shape->type == BN_SCENERY_RIVER)
            label_river(builder, shape);
    }
}

static guint count_castles(const BnLayoutBuilder *builder, guint n_items, BnSettlementRank rank)
{
    guint count = 0;
    for (guint i = 0; i < n_items; i++)
        count += bn_layout_builder_get_item(builder, i)->type == BN_ITEM_CASTLE &&
                 bn_layout_builder_get_item(builder, i)->castle.rank == rank;
    return count;
}

/* Settlements are labelled by whole ranks, from the highest down, while there is space; the
 * remaining ones are labelled last, wherever they fit. A capital's name has priority over its
 * realm's name, unless the scale is too small for both. */
void bn_layout_builder_add_names(BnLayoutBuilder *builder)
{
    guint n_items = builder->layout->items->len, labelled_count = 0;
    int first_crowded_rank = BN_SETTLEMENT_RANK_CAPITAL;
    if (builder->county_size < MIN_LABELLED_COUNTY_WIDTH)
        bn_layout_builder_add_realm_names(builder);
    for (int rank = BN_SETTLEMENT_RANK_CAPITAL; rank >= BN_SETTLEMENT_RANK_VILLAGE; rank--) {
        labelled_count += count_castles(builder, n_items, (BnSettlementRank)rank);
        if (labelled_count * MIN_AREA_PER_NAME <= builder->land_area) {
            label_settlements(builder, n_items, (BnSettlementRank)rank);
            first_crowded_rank = rank - 1;
        }
        bn_layout_builder_add_realm_names(builder);
    }
    label_counties(builder);
    label_scenery(builder);
    for (int rank = first_crowded_rank; rank >= BN_SETTLEMENT_RANK_VILLAGE; rank--)
        label_settlements(builder, n_items, (BnSettlementRank)rank);
}
