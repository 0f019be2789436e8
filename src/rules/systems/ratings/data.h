/* The inputs and the result of a battle under the ratings system. */
#pragma once

#include "rules/battle/result.h"
#include "rules/battle/units.h"

constexpr int BN_NO_MORALE = -1;

typedef struct {
    int morale;    /* BN_NO_MORALE if unset */
    char *terrain; /* a key of BN_VOCABULARY_GROUNDS; owned, and nullable */
    gboolean popular_support;
    gboolean home_ground;
    BnDie survivors_die;
} BnRatingsSide;

typedef struct {
    BnDie die;
} BnRatingsBattle;

typedef struct {
    gint64 rating;
    GArray *terms; /* BnTerm */
    GArray *pools; /* BnPool */
    GArray *units; /* BnContingentUnits, one per contingent; empty under the legacy arithmetic */
    int loss_percent;
} BnRatingsSideResult;

typedef struct {
    BnRatingsSideResult sides[BN_N_SIDES];
    gint64 total; /* die + attacker's rating - defender's rating */
} BnRatingsResult;

static inline BnRatingsSide *bn_side_get_ratings(const BnBattleSide *side)
{
    return side->system_data[BN_SYSTEM_RATINGS];
}

static inline BnRatingsBattle *bn_battle_get_ratings(const BnBattle *battle)
{
    return battle->system_data[BN_SYSTEM_RATINGS];
}

/* `result` must be that of a battle under this system. */
static inline BnRatingsResult *bn_result_get_ratings(const BnResult *result)
{
    return result->system_data;
}
