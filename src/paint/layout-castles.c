#include "paint/castles.h"
#include "paint/layout-builder.h"

#include <math.h>

constexpr double MIN_AREA_PER_CASTLE = 1700.0; /* in square pixels of land */
constexpr int N_PRIORITIES = 16;
constexpr int BESIEGED_PRIORITY = N_PRIORITIES - 1;

typedef struct {
    const BnSettlementSnapshot *settlement;
    int priority;
    double siege_progress;
} Candidate;

static int get_priority(const BnSettlementSnapshot *settlement)
{
    return (int)settlement->rank * 3 + MIN((settlement->castle_level + 2) / 3, 4);
}

static GArray *list_candidates(const BnScene *scene)
{
    GArray *candidates =
        g_array_sized_new(false, false, sizeof(Candidate), scene->settlements->len);
    for (guint i = 0; i < scene->settlements->len; i++) {
        const BnSettlementSnapshot *settlement = scene->settlements->pdata[i];
        g_array_append_vals(candidates, &(Candidate){settlement, get_priority(settlement), -1}, 1);
    }
    for (guint i = 0; i < scene->sieges->len; i++) {
        const BnSiegeSnapshot *siege = scene->sieges->pdata[i];
        int index = bn_snapshots_find_index(scene->settlements, siege->settlement);
        if (index >= 0) {
            g_array_index(candidates, Candidate, index).priority = BESIEGED_PRIORITY;
            g_array_index(candidates, Candidate, index).siege_progress = siege->progress;
        }
    }
    return candidates;
}

static void lay_out_castle(BnLayoutBuilder *builder, const Candidate *candidate, double size,
                           double gap)
{
    const BnSettlementSnapshot *settlement = candidate->settlement;
    BnPoint position;
    if (!bn_scene_get_settlement_position(builder->scene, settlement->id, &position))
        return;
    position = (BnPoint){round(position.x * builder->scale), round(position.y * builder->scale)};
    BnBox box = bn_castle_get_extent(settlement);
    if (candidate->siege_progress >= 0)
        box = bn_box_expand((BnBox){0}, BN_SIEGE_RING_RADIUS);
    box = bn_box_scale(box, size);
    box =
        (BnBox){position.x + box.x0, position.y + box.y0, position.x + box.x1, position.y + box.y1};
    if (!bn_layout_builder_is_box_free(builder, bn_box_expand(box, gap)))
        return;

    guint64 hash =
        bn_hash_combine(bn_rgb_pack(bn_scene_get_realm_colour(builder->scene, settlement->realm)),
                        settlement->rank);
    hash = bn_hash_combine_double(
        bn_hash_combine(bn_hash_combine(hash, (guint64)settlement->castle_level),
                        settlement->ruined),
        candidate->siege_progress);
    guint item = bn_layout_builder_add_item(
        builder, &(BnLayoutItem){BN_ITEM_CASTLE, settlement->id, box, position, hash,
                                 .castle = {size, candidate->siege_progress, settlement->rank}});
    bn_layout_builder_reserve_box(builder, box, item);
    g_hash_table_insert(builder->castles, (gpointer)settlement, GUINT_TO_POINTER(item));
}

/* Adds whole priority levels, from the highest down, while the land area has space for them. */
void bn_layout_builder_add_castles(BnLayoutBuilder *builder)
{
    g_autoptr(GArray) candidates = list_candidates(builder->scene);
    guint counts[N_PRIORITIES] = {0};
    for (guint i = 0; i < candidates->len; i++)
        counts[g_array_index(candidates, Candidate, i).priority]++;

    double size = round(CLAMP(pow(builder->county_size / 85, 0.35), 0.7, 1.4) * 10) / 10;
    guint visible_count = 0;
    for (int priority = N_PRIORITIES - 1; priority >= 0; priority--) {
        bool crowded =
            (visible_count + counts[priority]) * MIN_AREA_PER_CASTLE > builder->land_area;
        if (crowded && visible_count > counts[BESIEGED_PRIORITY])
            break;
        double gap = crowded && priority != BESIEGED_PRIORITY ? 18 : 1;
        for (guint i = 0; counts[priority] && i < candidates->len; i++)
            if (g_array_index(candidates, Candidate, i).priority == priority)
                lay_out_castle(builder, &g_array_index(candidates, Candidate, i), size, gap);
        visible_count += counts[priority];
    }
}
