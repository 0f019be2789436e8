/* Private to src/paint: the state of a layout under construction, including the reserved boxes for
 * collision tests. */
#pragma once

#include "paint/layout.h"

constexpr int BN_LAYOUT_BUILDER_BUCKETS = 8192;

typedef struct {
    BnMapLayout *layout;
    const BnScene *scene;
    BnTextCache *text_cache;
    double scale;
    double county_size;   /* width of a typical county, in pixels */
    double land_area;     /* in square pixels */
    GArray *reservations; /* chained from `buckets`, a hash table of grid cells */
    guint buckets[BN_LAYOUT_BUILDER_BUCKETS];
    bool realm_names_added;
    GHashTable *castles; /* maps a settlement snapshot to its item index */
} BnLayoutBuilder;

/* Adds `item` and returns its index. The item occupies no space until
 * bn_layout_builder_reserve_box() is called. */
guint bn_layout_builder_add_item(BnLayoutBuilder *builder, const BnLayoutItem *item);
BnLayoutItem *bn_layout_builder_get_item(const BnLayoutBuilder *builder, guint index);
void bn_layout_builder_reserve_box(BnLayoutBuilder *builder, BnBox box, guint item);
/* Drops every item whose reserved box overlaps `box`. */
void bn_layout_builder_clear_box(BnLayoutBuilder *builder, BnBox box);

/* bn_layout_builder_find_overlap() calls `visit` for each item whose reserved box overlaps `box`,
 * possibly more than once, until `visit` returns true. It returns that item's index, or -1. If
 * `visit` is nullptr, it returns the first overlapping item. */
typedef bool (*BnOverlapFunc)(BnLayoutBuilder *builder, guint item, gpointer data);
int bn_layout_builder_find_overlap(BnLayoutBuilder *builder, BnBox box, BnOverlapFunc visit,
                                   gpointer data);

static inline bool bn_layout_builder_is_box_free(BnLayoutBuilder *builder, BnBox box)
{
    return bn_layout_builder_find_overlap(builder, box, nullptr, nullptr) < 0;
}

/* A BnOverlapFunc that returns false only for a minor settlement (neither besieged nor a capital),
 * which may be hidden for lack of space. */
bool bn_layout_builder_is_essential_item(BnLayoutBuilder *builder, guint item, gpointer data);

/* Returns the castle item of `settlement`, or nullptr if it is not displayed. */
const BnLayoutItem *bn_layout_builder_find_castle(const BnLayoutBuilder *builder, BnId settlement);

/* The layout passes, in priority order. */
void bn_layout_builder_add_castles(BnLayoutBuilder *builder);
void bn_layout_builder_add_armies(BnLayoutBuilder *builder);
void bn_layout_builder_add_names(BnLayoutBuilder *builder);
/* Adds the realm names. One of the other passes calls it at the appropriate priority; later calls
 * do nothing. */
void bn_layout_builder_add_realm_names(BnLayoutBuilder *builder);
