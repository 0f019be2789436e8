/* Converts distances, which are stored in kilometres, to the campaign's distance unit. */
#pragma once

#include "campaign/core/campaign.h"

constexpr double BN_KM_PER_MILE = 1.609344;

static inline bool bn_campaign_uses_miles(BnCampaign *campaign)
{
    return bn_campaign_get_settings(campaign)->distance_unit == BN_DISTANCE_MILES;
}

/* Formats `km` as a whole number of the unit of `campaign`: "120 km" or "75 miles". */
BnFormattedNumber bn_campaign_format_distance(BnCampaign *campaign, double km);
/* Formats a count of miles: "75 miles". */
BnFormattedNumber bn_format_miles(gint64 miles);

/* For a whole number of kilometres whose text is in miles. Both directions round to the nearest
 * integer, so a number of miles reads back unchanged. */
extern const BnNumberFormat bn_km_as_miles_format;
