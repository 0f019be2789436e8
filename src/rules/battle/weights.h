/* Private to the rules: converts contingent weights to whole units. Weights are exact rationals,
 * because each men_per_unit adds a denominator and their common multiple has no useful bound. */
#pragma once

#include "rules/battle/units.h"

/* Sets `units` in each element of `pools` (BnPool) and of `counts`, which has one element per
 * element of `contingents`, with pool_index set. The total is the summed weight rounded half up,
 * and at least `min_units` (0 or 1) if there are men. */
void bn_apportion_units(const BnRuleset *rules, const BnBattleContingent *const *contingents,
                        gint64 min_units, GArray *pools, GArray *counts);
