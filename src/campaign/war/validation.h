/* Range checks for the arguments of commands. */
#pragma once

#include "campaign/core/campaign.h"

/* The absolute limit of a modifier to a d20 roll. */
constexpr int BN_MAX_DIE_MODIFIER = 1000;
constexpr int BN_MAX_STORES_MONTHS = 1200;

/* Fails with a message that names `label` unless `value` is from `min` to `max`. */
[[nodiscard]] bool bn_check_range(const char *label, gint64 value, gint64 min, gint64 max,
                                  GError **error);
/* Fails if `day` is later than both today and the last day of the calendar. */
[[nodiscard]] bool bn_war_check_day(BnCampaign *campaign, gint64 day, GError **error);
/* Checks the ranges of a manual `die` (0 means none) and of the GM's `modifier`. */
[[nodiscard]] bool bn_war_check_die(int die, int modifier, GError **error);
