/* Computes travel times. Times are integers in millionths of a day, so that sums of legs are exact.
 */
#pragma once

#include "rules/ruleset.h"

constexpr gint64 BN_TIME_UNITS_PER_DAY = 1'000'000;

typedef enum : int {
    BN_PACE_FOOT,
    BN_PACE_MOUNTED,
    BN_PACE_SHIP,
} BnPace;

/* Returns the time for a leg of `metres`, half in `from_terrain` and half in `to_terrain`.
 * BN_PACE_SHIP ignores both terrains. */
gint64 bn_leg_compute_time(const BnRuleset *rules, gint64 metres, BnPace pace,
                           const char *from_terrain, const char *to_terrain);
/* Returns the land leg's `time` for a border with a road or a river. With `has_road`, the caller
 * computes `time` with no terrain. */
gint64 bn_leg_adjust_for_border(const BnRuleset *rules, gint64 time, bool has_road, bool has_river);
/* Returns `time` rounded up to whole days, and at least 1. */
gint64 bn_travel_time_to_days(gint64 time);
