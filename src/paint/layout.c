#include "paint/layout.h"

#include "paint/layout-builder.h"

#include <math.h>

constexpr double CELL_SIZE = 64.0;
#define DROPPED BN_N_ITEM_TYPES
constexpr int HIT_TEST_MARGIN = 2;

typedef struct {
    BnBox box;
    guint item;
    guint next; /* 1-based index of the bucket's next reservation; 0 ends the chain */
} Reservation;

typedef struct {
    gint64 x0, y0, x1, y1;
} CellRange;

static CellRange get_covering_cells(BnBox box)
{
    return (CellRange){(gint64)floor(box.x0 / CELL_SIZE), (gint64)floor(box.y0 / CELL_SIZE),
                       (gint64)floor(box.x1 / CELL_SIZE), (gint64)floor(box.y1 / CELL_SIZE)};
}

static guint *get_bucket(BnLayoutBuilder *builder, gint64 x, gint64 y)
{
    return &builder->buckets[bn_hash_combine((guint64)x << 32, (guint64)y) %
                             BN_LAYOUT_BUILDER_BUCKETS];
}

guint bn_layout_builder_add_item(BnLayoutBuilder *builder, const BnLayoutItem *item)
{
    return g_array_append_vals(builder->layout->items, item, 1)->len - 1;
}

BnLayoutItem *bn_layout_builder_get_item(const BnLayoutBuilder *builder, guint index)
{
    return &g_array_index(builder->layout->items, BnLayoutItem, index);
}

void bn_layout_builder_reserve_box(BnLayoutBuilder *builder, BnBox box, guint item)
{
    CellRange cells = get_covering_cells(box);
    for (gint64 y = cells.y0; y <= cells.y1; y++) {
        for (gint64 x = cells.x0; x <= cells.x1; x++) {
            guint *bucket = get_bucket(builder, x, y);
            *bucket =
                g_array_append_vals(builder->reservations, &(Reservation){box, item, *bucket}, 1)
                    ->len;
        }
    }
}

static bool drop_item(BnLayoutBuilder *builder, guint item, gpointer data)
{
    bn_layout_builder_get_item(builder, item)->type = DROPPED;
    return false;
}

void bn_layout_builder_clear_box(BnLayoutBuilder *builder, BnBox box)
{
    bn_layout_builder_find_overlap(builder, box, drop_item, nullptr);
}

int bn_layout_builder_find_overlap(BnLayoutBuilder *builder, BnBox box, BnOverlapFunc visit,
                                   gpointer data)
{
    CellRange cells = get_covering_cells(box);
    for (gint64 y = cells.y0; y <= cells.y1; y++) {
        for (gint64 x = cells.x0; x <= cells.x1; x++) {
            for (guint next = *get_bucket(builder, x, y); next;) {
                const Reservation *reservation =
                    &g_array_index(builder->reservations, Reservation, next - 1);
                if (bn_box_overlaps(reservation->box, box) &&
                    bn_layout_builder_get_item(builder, reservation->item)->type != DROPPED &&
                    (!visit || visit(builder, reservation->item, data)))
                    return (int)reservation->item;
                next = reservation->next;
            }
        }
    }
    return -1;
}

bool bn_layout_builder_is_essential_item(BnLayoutBuilder *builder, guint item, gpointer data)
{
    const BnLayoutItem *found = bn_layout_builder_get_item(builder, item);
    return found->type != BN_ITEM_CASTLE || found->castle.siege_progress >= 0 ||
           found->castle.rank == BN_SETTLEMENT_RANK_CAPITAL;
}

const BnLayoutItem *bn_layout_builder_find_castle(const BnLayoutBuilder *builder, BnId settlement)
{
    gpointer index;
    if (!g_hash_table_lookup_extended(builder->castles,
                                      bn_snapshots_lookup(builder->scene->settlements, settlement),
                                      nullptr, &index))
        return nullptr;
    const BnLayoutItem *item = bn_layout_builder_get_item(builder, GPOINTER_TO_UINT(index));
    return item->type == DROPPED ? nullptr : item;
}

/* Removes the dropped items and sorts the rest into painting order. */
static void sort_items(BnMapLayout *layout)
{
    g_autoptr(GArray) unsorted_items = layout->items;
    layout->items = g_array_sized_new(false, false, sizeof(BnLayoutItem), unsorted_items->len);
    for (BnLayoutItemType type = 0; type < BN_N_ITEM_TYPES; type++)
        for (guint i = 0; i < unsorted_items->len; i++)
            if (g_array_index(unsorted_items, BnLayoutItem, i).type == type)
                g_array_append_vals(layout->items, &g_array_index(unsorted_items, BnLayoutItem, i),
                                    1);
}

BnMapLayout *bn_layout_new(const BnScene *scene, BnTextCache *text_cache, double scale, BnBox area)
{
    BnMapLayout *layout = g_atomic_rc_box_new0(BnMapLayout);
    layout->scene = bn_scene_ref(scene);
    layout->scale = scale;
    layout->area = area;
    layout->items = g_array_new(false, false, sizeof(BnLayoutItem));
    layout->points = g_array_new(false, false, sizeof(BnPoint));
    layout->hidden_armies = g_array_new(false, false, sizeof(BnId));

    g_autoptr(GArray) reservations = g_array_new(false, false, sizeof(Reservation));
    g_autoptr(GHashTable) castles = g_hash_table_new(nullptr, nullptr);
    /* A map image without counties is treated as one county of the image's width. */
    double width = scene->base_map->county_shapes->len
                       ? scene->base_map->county_size
                       : MAX(scene->bounds.x1 - scene->bounds.x0, 0);
    BnLayoutBuilder builder = {.layout = layout,
                               .scene = scene,
                               .text_cache = text_cache,
                               .scale = scale,
                               .county_size = width * scale,
                               .land_area =
                                   MAX(scene->base_map->area, width * width) * scale * scale,
                               .reservations = reservations,
                               .castles = castles};
    bn_layout_builder_add_castles(&builder);
    bn_layout_builder_add_armies(&builder);
    bn_layout_builder_add_names(&builder);
    sort_items(layout);
    return layout;
}

void bn_layout_remove_clipped_names(BnMapLayout *layout)
{
    for (guint i = 0; i < layout->items->len; i++) {
        BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (item->type == BN_ITEM_NAME && !bn_box_contains_box(layout->area, item->box))
            item->type = DROPPED;
    }
    sort_items(layout);
}

BnMapLayout *bn_layout_ref(const BnMapLayout *layout)
{
    return g_atomic_rc_box_acquire((gpointer)layout);
}

static void clear_layout(gpointer data)
{
    BnMapLayout *layout = data;
    g_array_unref(layout->items);
    g_array_unref(layout->points);
    g_array_unref(layout->hidden_armies);
    bn_scene_unref(layout->scene);
}

void bn_layout_unref(BnMapLayout *layout)
{
    g_atomic_rc_box_release_full(layout, clear_layout);
}

const BnLayoutItem *bn_layout_hit_test(const BnMapLayout *layout, BnPoint point)
{
    const BnLayoutItem *nearby_item = nullptr;
    for (guint i = layout->items->len; i-- > 0;) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (item->type < BN_ITEM_CASTLE || item->type == BN_ITEM_POLE)
            continue;
        if (bn_box_contains_point(item->box, point))
            return item;
        if (!nearby_item && bn_box_contains_point(bn_box_expand(item->box, HIT_TEST_MARGIN), point))
            nearby_item = item;
    }
    return nearby_item;
}

BnId bn_layout_get_pennant_army(const BnMapLayout *layout, const BnLayoutItem *pennant, guint index)
{
    guint own_army_count = pennant->type == BN_ITEM_BANNER;
    index %= own_army_count + pennant->range.count;
    return index < own_army_count ? pennant->id
                                  : g_array_index(layout->hidden_armies, BnId,
                                                  pennant->range.first + index - own_army_count);
}

const BnLayoutItem *bn_layout_find_army(const BnMapLayout *layout, BnId army)
{
    for (guint i = layout->items->len; i-- > 0;) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (item->type < BN_ITEM_BANNER)
            break;
        if (item->type == BN_ITEM_BANNER && item->id == army)
            return item;
        for (guint j = 0; j < item->range.count; j++)
            if (g_array_index(layout->hidden_armies, BnId, item->range.first + j) == army)
                return item;
    }
    return nullptr;
}

const BnLayoutItem *bn_layout_find_castle(const BnMapLayout *layout, BnId settlement)
{
    for (guint i = 0; i < layout->items->len; i++) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (item->type == BN_ITEM_CASTLE && item->id == settlement)
            return item;
    }
    return nullptr;
}
