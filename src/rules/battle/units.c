#include "rules/battle/units.h"

#include "rules/apportion.h"
#include "rules/battle/weights.h"

static BnPool make_pool(const BnRuleset *rules, const BnBattleContingent *contingent)
{
    const BnUnitKind *kind = bn_ruleset_find_unit_kind(rules, contingent->kind);
    gint64 men = bn_contingent_count_men(rules, contingent);

    if (!kind)
        kind = &rules->unit_kinds.rows[0];
    return (BnPool){
        .kind = kind,
        .rating = contingent->rating ? contingent->rating : kind->rating,
        .men = men,
        .hit_dice = contingent->units ? men : men * MAX(contingent->hit_dice, 1),
    };
}

static int find_pool(const GArray *pools, const BnPool *key)
{
    for (guint i = 0; i < pools->len; i++) {
        const BnPool *pool = &g_array_index(pools, BnPool, i);
        if (pool->kind == key->kind && pool->rating == key->rating)
            return (int)i;
    }
    return -1;
}

/* Returns the index of the pool that `contingent` was added to, or -1 if it has no men. */
static int add_to_pool(const BnRuleset *rules, GArray *pools, const BnBattleContingent *contingent)
{
    BnPool troops = make_pool(rules, contingent);
    int index = find_pool(pools, &troops);

    if (troops.men <= 0)
        return -1;
    if (index < 0) {
        g_array_append_val(pools, troops);
        return (int)pools->len - 1;
    }
    g_array_index(pools, BnPool, index).men += troops.men;
    g_array_index(pools, BnPool, index).hit_dice += troops.hit_dice;
    return index;
}

/* Version 1 reports are verified by this function, so its results must not change. */
static void round_each_pool(const BnRuleset *rules, GArray *pools)
{
    BnPool *largest = nullptr;

    for (guint i = 0; i < pools->len; i++) {
        BnPool *pool = &g_array_index(pools, BnPool, i);
        pool->units = bn_scale_by_ratio(pool->hit_dice, 1, rules->ratings.hit_dice_per_unit);
        if (!largest || pool->hit_dice > largest->hit_dice)
            largest = pool;
    }
    if (largest && largest->units == 0)
        largest->units = 1;
}

typedef enum : int {
    ROUNDING_LEGACY,
    ROUNDING_AT_LEAST_ONE,
    ROUNDING_NO_MINIMUM,
} Rounding;

static GArray *form_units(const BnRuleset *rules, const GPtrArray *contingents, Rounding rounding,
                          GArray *counts_out)
{
    GArray *pools = g_array_sized_new(false, false, sizeof(BnPool), 8);
    g_autoptr(GArray) counts =
        counts_out ? g_array_ref(counts_out) : g_array_new(false, false, sizeof(BnContingentUnits));

    g_array_set_size(counts, contingents->len);
    for (guint i = 0; i < contingents->len; i++)
        g_array_index(counts, BnContingentUnits, i) =
            (BnContingentUnits){.pool_index = add_to_pool(rules, pools, contingents->pdata[i])};
    if (rounding == ROUNDING_LEGACY)
        round_each_pool(rules, pools);
    else
        bn_apportion_units(rules, (const BnBattleContingent *const *)contingents->pdata,
                           rounding == ROUNDING_AT_LEAST_ONE, pools, counts);
    return pools;
}

GArray *bn_side_form_units(const BnRuleset *rules, const BnBattleSide *side, GArray *counts)
{
    return form_units(rules, side->contingents,
                      rules->legacy_arithmetic ? ROUNDING_LEGACY : ROUNDING_AT_LEAST_ONE, counts);
}

GArray *bn_side_form_pools(const BnRuleset *rules, const BnBattleSide *side)
{
    return bn_side_form_units(rules, side, nullptr);
}

GArray *bn_side_form_whole_units(const BnRuleset *rules, const BnBattleSide *side)
{
    return form_units(rules, side->contingents, ROUNDING_NO_MINIMUM, nullptr);
}

gint64 bn_pools_count_units(const GArray *pools)
{
    gint64 units = 0;

    for (guint i = 0; i < pools->len; i++)
        units += g_array_index(pools, BnPool, i).units;
    return units;
}

static gint64 count_units(const BnRuleset *rules, const BnBattleContingent *contingents,
                          gsize count, Rounding rounding, GArray *counts)
{
    g_autoptr(GPtrArray) pointers = g_ptr_array_sized_new(count);

    for (gsize i = 0; i < count; i++)
        g_ptr_array_add(pointers, (void *)&contingents[i]);

    g_autoptr(GArray) pools = form_units(rules, pointers, rounding, counts);
    return bn_pools_count_units(pools);
}

gint64 bn_count_units(const BnRuleset *rules, const BnBattleContingent *contingents, gsize count)
{
    return count_units(rules, contingents, count, ROUNDING_NO_MINIMUM, nullptr);
}

gint64 bn_count_legacy_units(const BnRuleset *rules, const BnBattleContingent *contingents,
                             gsize count)
{
    return count_units(rules, contingents, count, ROUNDING_LEGACY, nullptr);
}

GArray *bn_count_units_per_contingent(const BnRuleset *rules, const BnBattleContingent *contingents,
                                      gsize count)
{
    g_autoptr(GArray) counts = g_array_new(false, false, sizeof(BnContingentUnits));
    GArray *units = g_array_sized_new(false, false, sizeof(gint64), count);

    count_units(rules, contingents, count, ROUNDING_NO_MINIMUM, counts);
    for (gsize i = 0; i < count; i++)
        g_array_append_val(units, g_array_index(counts, BnContingentUnits, i).units);
    return units;
}

/* Returns a pseudorandom number in [0, `n`) from SplitMix64 (Steele, Lea and Flood). Stored reports
 * are verified with it, so its results must not change. */
static gint64 generate_random_below(guint64 *state, gint64 n)
{
    guint64 z = *state += 0x9E3779B97F4A7C15;

    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    z ^= z >> 31;
    return (gint64)(((unsigned __int128)z * (guint64)n) >> 64);
}

/* Selection sampling: each unit in turn is lost with probability to_lose / unvisited. */
typedef struct {
    guint64 random_state;
    gint64 unvisited;
    gint64 to_lose;
} Sampler;

/* Returns how many of the next `units` units are lost. */
static gint64 sample_losses(Sampler *sampler, gint64 units)
{
    gint64 lost = units == sampler->unvisited ? sampler->to_lose : 0;

    for (gint64 unit = 0; unit < units && units < sampler->unvisited; unit++)
        lost += generate_random_below(&sampler->random_state, sampler->unvisited - unit) <
                sampler->to_lose - lost;
    sampler->unvisited -= units;
    sampler->to_lose -= lost;
    return lost;
}

void bn_pools_sample_losses(GArray *pools, gint64 lost, int die)
{
    Sampler sampler = {(guint64)die, bn_pools_count_units(pools), lost};

    for (guint i = 0; i < pools->len; i++) {
        BnPool *pool = &g_array_index(pools, BnPool, i);
        pool->units_lost = sample_losses(&sampler, pool->units);
    }
}

void bn_pools_sample_contingent_losses(const GArray *pools, GArray *counts, int die)
{
    g_autofree Sampler *samplers = g_new(Sampler, pools->len);

    /* The high bits give each pool a random stream that differs from that of
     * bn_pools_sample_losses(). */
    for (guint i = 0; i < pools->len; i++) {
        const BnPool *pool = &g_array_index(pools, BnPool, i);
        samplers[i] =
            (Sampler){(guint64)(i + 1) << 32 | (guint64)die, pool->units, pool->units_lost};
    }
    for (guint i = 0; i < counts->len; i++) {
        BnContingentUnits *count = &g_array_index(counts, BnContingentUnits, i);
        if (count->units > 0)
            count->lost = sample_losses(&samplers[count->pool_index], count->units);
    }
}
