/* Computes the range of troop counts that scouts report. */
#pragma once

#include "rules/ruleset.h"

typedef struct {
    gint64 low, high;
} BnScoutRange;

/* Returns the width of the range, which is also the maximum offset of its start below `men`. */
gint64 bn_scouts_get_margin(gint64 men, int accuracy_percent);
/* Returns the range that starts at `men` - `offset`. `offset` is from 0 to bn_scouts_get_margin().
 */
BnScoutRange bn_scouts_get_range(gint64 men, int accuracy_percent, gint64 offset);
/* Returns `range` as reported to the player: rounded outward to the ruleset's significant figures,
 * unless that setting is 0 or `accuracy_percent` is at least 100. */
BnScoutRange bn_scouts_round_range(const BnRuleset *rules, BnScoutRange range,
                                   int accuracy_percent);
