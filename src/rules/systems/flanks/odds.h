/* Exact odds under the flanks system. */
#pragma once

#include "rules/battle/loss-distribution.h"

/* These implement BnBattleSystem.compute_odds and BnBattleSystem.compute_losses. */
void bn_flanks_compute_odds(const BnRuleset *rules, const BnBattle *battle, BnOdds *odds);
gint64 bn_flanks_compute_losses(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS]);

/* Returns the probability that the side `role` of the valid `battle` wins its own `section`. */
double bn_section_compute_chance(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                 BnSectionIndex section);
