/* The effects of seasons on marches and on disease. There are none unless the ruleset enables
 * seasons. No function here writes to the store. */
#pragma once

#include "campaign/core/campaign.h"

/* Returns the translated name of today's season, or nullptr if seasons are disabled. */
const char *bn_campaign_get_season_label(BnCampaign *campaign);
/* Returns today's date, followed by the season if seasons are enabled. The caller frees it. */
char *bn_campaign_format_today(BnCampaign *campaign);

/* Returns the time, counted from the start of today, at which a leg ends that starts at
 * `start_time` and takes `normal_time` at normal speed. Times are in the units of
 * rules/logistics/travel.h. */
gint64 bn_season_compute_leg_end(BnCampaign *campaign, gint64 start_time, gint64 normal_time);
/* Returns the days needed from today for the distance that takes `days` from `start_day`. */
gint64 bn_season_rescale_days(BnCampaign *campaign, gint64 start_day, gint64 days);
/* Appends to `text` a line for each season that changes the speed between today and `arrival_day`.
 */
void bn_season_append_speeds(GString *text, BnCampaign *campaign, gint64 arrival_day);

/* Returns true if winter disease is enabled, and `army` is on the map outside a settlement. An army
 * at sea is not exposed, because it has its own monthly roll. */
bool bn_army_is_exposed(BnCampaign *campaign, const BnArmy *army);
/* Returns the first day later than `after` on which `army` completes a month of exposure in winter,
 * or G_MAXINT64. Months count from the start of the winter or of the exposure, whichever is later.
 */
gint64 bn_army_get_winter_roll_day(BnCampaign *campaign, const BnArmy *army, gint64 after);
/* Returns true if `army` has men, and does not already roll monthly in a large host or a siege. */
bool bn_army_needs_winter_roll(BnCampaign *campaign, const BnArmy *army);
