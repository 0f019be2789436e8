/* Exact odds, computed with the same formulas that resolve the battle. Rolled dice and overrides
 * are ignored. Each function fails as bn_battle_validate() does. */
#pragma once

#include "rules/battle/battle.h"

constexpr int BN_LOSS_BINS = 40;

typedef struct {
    double chance[BN_N_SIDES + 1]; /* indexed by BnRole; BN_NOBODY is a draw */
} BnOdds;

/* The distribution of a side's combat losses, in units (ratings) or men (flanks). */
typedef struct {
    gint64 strength;
    double mean;
    gint64 min;
    gint64 max;
    /* The 5th, 50th and 95th percentiles of the loss. */
    gint64 p5;
    gint64 p50;
    gint64 p95;
    /* A histogram: bins[i] is the probability of a loss from min + i x bin_width up to the next
     * bin. */
    int n_bins;
    gint64 bin_width;
    double bins[BN_LOSS_BINS];
} BnLosses;

[[nodiscard]] bool bn_battle_compute_odds(const BnRuleset *rules, const BnBattle *battle,
                                          BnOdds *odds, GError **error);
[[nodiscard]] bool bn_battle_compute_losses(const BnRuleset *rules, const BnBattle *battle,
                                            BnLosses losses[BN_N_SIDES], GError **error);

/* Computes `odds` as if `role` had `men` more men (fewer, if negative) and `bonus` on the whole
 * side. Under flanks, the men are distributed in proportion to the current sections. Under ratings,
 * added men are of the ruleset's first kind, and rules->ratings.hit_dice_per_unit of them form a
 * unit. */
[[nodiscard]] bool bn_compute_adjusted_odds(const BnRuleset *rules, const BnBattle *battle,
                                            BnRole role, gint64 men, int bonus, BnOdds *odds,
                                            GError **error);
