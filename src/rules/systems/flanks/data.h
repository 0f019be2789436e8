/* The inputs and the result of a battle under the flanks system. */
#pragma once

#include "rules/battle/result.h"

/* If the side has contingents, `sections` and `rearguard` must add up to their men. */
typedef struct {
    gint64 sections[BN_N_SECTIONS];
    gint64 rearguard;
    BnDie section_dice[BN_N_SECTIONS];
} BnFlanksSide;

typedef struct {
    gboolean cap_lifted;
} BnFlanksBattle;

/* The rule that determined a section's loss. */
typedef enum : int {
    BN_LOSS_BY_SCORES, /* men x base loss percentage x enemy score / own score */
    BN_LOSS_CAPPED,
    BN_LOSS_OVERRIDDEN, /* overridden by the GM */
} BnLossBasis;

typedef struct {
    GArray *terms; /* BnTerm */
    gint64 bonus;
    gint64 roll; /* die + bonus, at least the lowest roll */
    gint64 score;
    gint64 lost;
    BnLossBasis basis;
    BnRole winner; /* against the facing section */
} BnSectionResult;

typedef struct {
    BnSectionResult sections[BN_N_SECTIONS];
    int sections_won;
    gint64 score;       /* sum of the three section scores */
    GArray *placements; /* BnPlacement, one per contingent; empty under the legacy arithmetic */
} BnFlanksSideResult;

typedef struct {
    BnFlanksSideResult sides[BN_N_SIDES];
} BnFlanksResult;

static inline BnFlanksSide *bn_side_get_flanks(const BnBattleSide *side)
{
    return side->system_data[BN_SYSTEM_FLANKS];
}

static inline BnFlanksBattle *bn_battle_get_flanks(const BnBattle *battle)
{
    return battle->system_data[BN_SYSTEM_FLANKS];
}

/* `result` must be that of a battle under this system. */
static inline BnFlanksResult *bn_result_get_flanks(const BnResult *result)
{
    return result->system_data;
}
