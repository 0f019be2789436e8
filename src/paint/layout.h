/* The positions of all map symbols at one scale: castles, banners, arrows and names, culled so that
 * none overlap. A layout is immutable, so threads may share it, and the window hit-tests the same
 * layout that it displays. Positions are in pixels of the scaled map (see paint/canvas.h). */
#pragma once

#include "paint/canvas.h"

/* Item types, in painting order. */
typedef enum : int {
    BN_ITEM_ARROW,
    BN_ITEM_NAME,
    BN_ITEM_CASTLE,
    BN_ITEM_POLE,
    BN_ITEM_BANNER,
    BN_ITEM_OVERFLOW, /* a pennant that represents the armies that do not fit on a pole */
    BN_N_ITEM_TYPES,
} BnLayoutItemType;

typedef struct {
    BnLayoutItemType type;
    BnId id;   /* the settlement or army; for a name, the realm that determines its colour, or 0 */
    BnBox box; /* bounding box, excluding shadows and halos */
    BnPoint position;
    guint64 hash; /* hash of the other properties that affect its appearance */
    union {
        struct {
            BnText text;
            double angle;
        } name;
        struct {
            double size;
            double siege_progress; /* negative if the settlement is not besieged */
            BnSettlementRank rank;
        } castle;
        struct {
            bool afloat, small;
        } pole;
        /* For an arrow, its range in the layout's `points`. For a pennant, the range in
         * `hidden_armies` of the armies that it represents. */
        struct {
            guint first, count;
        } range;
    };
} BnLayoutItem;

typedef struct {
    BnScene *scene;
    double scale;
    BnBox area;            /* names are laid out only for this area */
    GArray *items;         /* BnLayoutItem elements */
    GArray *points;        /* BnPoint elements of the arrows */
    GArray *hidden_armies; /* BnId elements */
} BnMapLayout;

BnMapLayout *bn_layout_new(const BnScene *scene, BnTextCache *text_cache, double scale, BnBox area);
/* Removes the names that extend beyond layout->area. Call it before `layout` is shared. */
void bn_layout_remove_clipped_names(BnMapLayout *layout);
BnMapLayout *bn_layout_ref(const BnMapLayout *layout);
void bn_layout_unref(BnMapLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMapLayout, bn_layout_unref)

/* Returns the pennant or castle at `point`, or nullptr. */
const BnLayoutItem *bn_layout_hit_test(const BnMapLayout *layout, BnPoint point);
/* Returns the army at `index`, modulo their count, among those that `pennant` displays or
 * represents. */
BnId bn_layout_get_pennant_army(const BnMapLayout *layout, const BnLayoutItem *pennant,
                                guint index);
/* These two return the pennant that displays or represents `army`, and the castle of `settlement`;
 * nullptr if there is none. */
const BnLayoutItem *bn_layout_find_army(const BnMapLayout *layout, BnId army);
const BnLayoutItem *bn_layout_find_castle(const BnMapLayout *layout, BnId settlement);
