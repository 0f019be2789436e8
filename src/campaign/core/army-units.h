/* Unit counts of stored armies. Unlike in a battle, there is no minimum of one unit. */
#pragma once

#include "campaign/core/campaign.h"

/* Returns true if `campaign` presents troops as units, as a ratings campaign does, and not as men.
 */
static inline bool bn_campaign_counts_units(BnCampaign *campaign)
{
    return bn_campaign_get_settings(campaign)->system == BN_DEFAULT_RATINGS;
}

gint64 bn_army_count_total_units(BnCampaign *campaign, BnId army);
/* Returns the units of all contingents that `realm` owns, counted army by army. */
gint64 bn_realm_count_units(BnCampaign *campaign, BnId realm);
/* Returns the rating that `army` brings to a field battle: that of its units, morale and free
 * leaders. The ground, the enemy and conditional modifiers are not included. */
gint64 bn_army_compute_rating(BnCampaign *campaign, BnId army);

/* Formats `units` as "3 units", or as "less than a unit" if it is 0 and `men` is not. */
BnFormattedNumber bn_format_units(gint64 units, gint64 men);

/* Returns the units (gint64) of each contingent of `army`, in the order of
 * bn_store_list_linked(store, BN_CONTINGENT, "army", army). */
[[nodiscard]] GArray *bn_army_count_units(BnCampaign *campaign, BnId army);

/* Returns the BnBattleContingents of `armies` (BnArmy records), with only the members that
 * determine units set. Their strings are borrowed from the store. */
[[nodiscard]] GArray *bn_armies_list_contingents(BnStore *store, const GPtrArray *armies);
