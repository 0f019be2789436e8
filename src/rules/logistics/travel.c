#include "rules/logistics/travel.h"

static gint64 compute_half_leg_time(const BnRuleset *rules, gint64 metres, int km_per_day,
                                    const char *terrain)
{
    const BnCountyTerrain *row = bn_ruleset_find_county_terrain(rules, terrain);
    gint64 metres_per_day = (gint64)km_per_day * 10 * (row ? row->speed_percent : 100);
    return metres * (BN_TIME_UNITS_PER_DAY / 2) / MAX(1, metres_per_day);
}

gint64 bn_leg_compute_time(const BnRuleset *rules, gint64 metres, BnPace pace,
                           const char *from_terrain, const char *to_terrain)
{
    if (pace == BN_PACE_SHIP)
        return 2 * compute_half_leg_time(rules, metres, rules->march.ship_km, nullptr);

    int km_per_day = pace == BN_PACE_MOUNTED ? rules->march.mounted_km : rules->march.foot_km;
    return compute_half_leg_time(rules, metres, km_per_day, from_terrain) +
           compute_half_leg_time(rules, metres, km_per_day, to_terrain);
}

gint64 bn_leg_adjust_for_border(const BnRuleset *rules, gint64 time, bool has_road, bool has_river)
{
    if (has_road)
        return time * 100 / rules->march.road_percent;
    return time + (has_river ? (gint64)rules->march.river_days * BN_TIME_UNITS_PER_DAY : 0);
}

gint64 bn_travel_time_to_days(gint64 time)
{
    return MAX(1, (time + BN_TIME_UNITS_PER_DAY - 1) / BN_TIME_UNITS_PER_DAY);
}
