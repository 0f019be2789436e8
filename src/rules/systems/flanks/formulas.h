/* The flanks formulas, shared by battle resolution, the odds and the deployment optimizer. */
#pragma once

#include "rules/apportion.h"
#include "rules/systems/flanks/data.h"

static inline gint64 bn_compute_section_roll(const BnRuleset *rules, int die, gint64 bonus)
{
    return MAX(die + bonus, rules->flanks.lowest_roll);
}

static inline BnRole bn_compute_section_winner(gint64 attacker_score, gint64 defender_score)
{
    if (attacker_score == defender_score)
        return BN_NOBODY;
    return attacker_score > defender_score ? BN_ATTACKER : BN_DEFENDER;
}

/* Returns the maximum percentage of its men that a section can lose. */
static inline int bn_get_casualty_cap(const BnRuleset *rules, const BnBattle *battle)
{
    return bn_battle_get_flanks(battle)->cap_lifted ? 100 : rules->flanks.cap_percent;
}

/* Returns a section's loss, whether it wins or loses: its base loss times `enemy_score` divided by
 * its own score, limited to `cap_percent` of `men`. */
static inline gint64 bn_compute_section_loss(const BnRuleset *rules, int cap_percent, gint64 men,
                                             gint64 roll, gint64 enemy_score)
{
    /* The section's own score is `roll` x `men`, so `men` cancels out. */
    gint64 uncapped = bn_scale_by_ratio(enemy_score, rules->flanks.loss_percent, 100 * roll);
    gint64 max_loss = bn_scale_by_ratio(men, cap_percent, 100);

    return MIN(uncapped, max_loss);
}

static inline BnRole bn_compute_flanks_winner(int attacker_sections, int defender_sections)
{
    if (2 * attacker_sections > BN_N_SECTIONS)
        return BN_ATTACKER;
    return 2 * defender_sections > BN_N_SECTIONS ? BN_DEFENDER : BN_NOBODY;
}

/* A section's score for each face of its die, in ascending order. */
typedef struct {
    gint64 by_face[BN_D20];
} BnScores;

static inline BnScores bn_compute_section_scores(const BnRuleset *rules, gint64 men, gint64 bonus)
{
    BnScores scores;

    for (int face = 0; face < BN_D20; face++)
        scores.by_face[face] = bn_compute_section_roll(rules, face + 1, bonus) * men;
    return scores;
}

/* Returns in how many of the BN_DICE_PAIRS `own_scores` is higher than `enemy_scores`. */
static inline int bn_count_wins(const BnScores *own_scores, const BnScores *enemy_scores)
{
    int lower_face_count = 0;
    int wins = 0;

    for (int face = 0; face < BN_D20; face++) {
        while (lower_face_count < BN_D20 &&
               bn_compute_section_winner(own_scores->by_face[face],
                                         enemy_scores->by_face[lower_face_count]) == BN_ATTACKER)
            lower_face_count++;
        wins += lower_face_count;
    }
    return wins;
}

#define BN_FLANKS_OUTCOME_COUNT (BN_DICE_PAIRS * BN_DICE_PAIRS * BN_DICE_PAIRS)

/* Returns in how many of the BN_FLANKS_OUTCOME_COUNT outcomes a side wins at least two sections, as
 * bn_compute_flanks_winner() requires. `a`, `b` and `c` are its win counts in each section. */
static inline gint32 bn_count_majority_wins(gint32 a, gint32 b, gint32 c)
{
    return a * b * BN_DICE_PAIRS + (a * (BN_DICE_PAIRS - b) + (BN_DICE_PAIRS - a) * b) * c;
}
