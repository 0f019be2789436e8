/* Private to src/rules: computes the exact distribution of the sum of three independent losses. */
#pragma once

#include "rules/battle/odds.h"

#define BN_LOSS_DISTRIBUTION_PARTS BN_N_SECTIONS

typedef struct {
    gint32 value;
    gint32 count;
} BnOutcome;

/* A distribution built from equally likely outcomes. It must be zero-initialized. */
typedef struct {
    int n;
    BnOutcome outcomes[BN_DICE_PAIRS];
} BnLossDistribution;

/* Adds one outcome to `distribution`. `value` must not exceed BN_MAX_MEN. */
static inline void bn_loss_distribution_add_outcome(BnLossDistribution *distribution, gint64 value)
{
    /* A capped loss repeats consecutively, so equal neighbours share one element. */
    if (distribution->n > 0 && distribution->outcomes[distribution->n - 1].value == value)
        distribution->outcomes[distribution->n - 1].count++;
    else
        distribution->outcomes[distribution->n++] = (BnOutcome){(gint32)value, 1};
}

/* Sets all members of `losses` except its strength to describe the sum of `parts`. Sorts and merges
 * the outcomes of each part in place. */
void bn_loss_distribution_sum_parts(BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS],
                                    BnLosses *losses);
