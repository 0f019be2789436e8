/* The ratings formulas, shared by battle resolution and the odds. */
#pragma once

#include "rules/battle/battle.h"

static inline int bn_compute_ratings_loss_percent(const BnBattle *battle, const BnResultRow *row,
                                                  BnRole role, BnRole winner)
{
    return bn_is_trapped(battle, role, winner) ? 100 : row->loss_percent[role];
}

static inline gint64 bn_compute_ratings_loss(const BnRuleset *rules, gint64 units, int percent,
                                             bool is_victor)
{
    gint64 min_survivors = is_victor ? MIN(units, rules->ratings.victor_keeps) : 0;

    return units - MAX(units * (100 - percent) / 100, min_survivors);
}
