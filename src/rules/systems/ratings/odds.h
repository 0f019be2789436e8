/* Exact odds under the ratings system. */
#pragma once

#include "rules/battle/loss-distribution.h"

/* These implement BnBattleSystem.compute_odds and BnBattleSystem.compute_losses. */
void bn_ratings_compute_odds(const BnRuleset *rules, const BnBattle *battle, BnOdds *odds);
gint64 bn_ratings_compute_losses(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                 BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS]);
