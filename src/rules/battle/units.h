/* Pools contingents into units, for the ratings system and for sieges. */
#pragma once

#include "rules/battle/battle.h"

/* The troops of one kind and rating. */
typedef struct {
    const BnUnitKind *kind;
    int rating; /* per unit */
    gint64 men;
    gint64 hit_dice; /* for the legacy arithmetic */
    gint64 units;
    gint64 units_lost; /* set only in a battle result */
    gint64 men_lost;
} BnPool;

/* One contingent's share of its pool's units. */
typedef struct {
    int pool_index; /* -1 if the contingent has no men */
    gint64 units;   /* 0 for a contingent with men means less than one unit */
    gint64 lost;    /* units lost; set only in a battle result */
} BnContingentUnits;

/* Returns the BnPools of `side` in a battle, in order of first appearance. An unknown kind counts
 * as the ruleset's first. If `counts` is not nullptr, one BnContingentUnits per contingent is
 * stored in it; with rules->legacy_arithmetic only their pool_index is set. */
[[nodiscard]] GArray *bn_side_form_units(const BnRuleset *rules, const BnBattleSide *side,
                                         GArray *counts);
/* Calls bn_side_form_units() without `counts`. */
[[nodiscard]] GArray *bn_side_form_pools(const BnRuleset *rules, const BnBattleSide *side);
/* Like bn_side_form_pools(), but without the minimum of one unit. */
[[nodiscard]] GArray *bn_side_form_whole_units(const BnRuleset *rules, const BnBattleSide *side);
gint64 bn_pools_count_units(const GArray *pools);

/* These count the units of `count` contingents outside a battle, where there is no minimum of one
 * unit. The first returns the total, the second one gint64 per contingent. */
gint64 bn_count_units(const BnRuleset *rules, const BnBattleContingent *contingents, gsize count);
[[nodiscard]] GArray *bn_count_units_per_contingent(const BnRuleset *rules,
                                                    const BnBattleContingent *contingents,
                                                    gsize count);
/* Returns the unit count under the legacy arithmetic, for sieges that began in campaign format 1.
 */
gint64 bn_count_legacy_units(const BnRuleset *rules, const BnBattleContingent *contingents,
                             gsize count);

/* Sets `units_lost` in each of `pools` by sampling `lost` units uniformly from all pools. `die`
 * seeds the generator. */
void bn_pools_sample_losses(GArray *pools, gint64 lost, int die);
/* Sets `lost` in each of `counts` by sampling each pool's `units_lost` uniformly from that pool's
 * units. `die` seeds the generator. */
void bn_pools_sample_contingent_losses(const GArray *pools, GArray *counts, int die);
