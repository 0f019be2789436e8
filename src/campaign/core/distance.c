#include "campaign/core/distance.h"

#include <math.h>

BnFormattedNumber bn_format_miles(gint64 miles)
{
    BnFormattedNumber distance;

    g_snprintf(distance.text, sizeof distance.text, bn_plural("%s mile", "%s miles", miles),
               bn_format_grouped(miles).text);
    return distance;
}

BnFormattedNumber bn_campaign_format_distance(BnCampaign *campaign, double km)
{
    BnFormattedNumber distance;

    if (bn_campaign_uses_miles(campaign))
        return bn_format_miles(llround(km / BN_KM_PER_MILE));
    g_snprintf(distance.text, sizeof distance.text, _("%s km"),
               bn_format_grouped(llround(km)).text);
    return distance;
}

static gint64 convert_km_to_miles(gint64 km)
{
    return llround((double)km / BN_KM_PER_MILE);
}

static BnFormattedNumber format_grouped_miles(gint64 km)
{
    return bn_format_grouped(convert_km_to_miles(km));
}

static BnFormattedNumber format_plain_miles(gint64 km)
{
    return bn_format_plain(convert_km_to_miles(km));
}

static bool parse_miles(const char *text, gint64 min_km, gint64 max_km, gint64 *km, GError **error)
{
    gint64 miles;

    if (!bn_parse_integer(text, convert_km_to_miles(min_km), convert_km_to_miles(max_km), &miles,
                          error))
        return false;
    *km = llround((double)miles * BN_KM_PER_MILE);
    *km = CLAMP(*km, min_km, max_km);
    return true;
}

const BnNumberFormat bn_km_as_miles_format = {format_grouped_miles, format_plain_miles,
                                              parse_miles};
