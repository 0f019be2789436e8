#include "campaign/war/seasons.h"

#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "rules/logistics/travel.h"

const char *bn_campaign_get_season_label(BnCampaign *campaign)
{
    BnSeason season = bn_calendar_get_season(bn_campaign_get_calendar(campaign),
                                             bn_campaign_get_current_day(campaign));

    return bn_campaign_get_rules(campaign)->seasons.enabled ? _(bn_season_choices.labels[season])
                                                            : nullptr;
}

char *bn_campaign_format_today(BnCampaign *campaign)
{
    g_autofree char *date =
        bn_campaign_format_date(campaign, bn_campaign_get_current_day(campaign));
    const char *season = bn_campaign_get_season_label(campaign);

    return season ? g_strdup_printf("%s (%s)", date, season) : g_steal_pointer(&date);
}

/* ---- Speed ---- */

static int get_speed_percent(BnCampaign *campaign, gint64 day)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    const int percents[BN_N_SEASONS] = {
        rules->seasons.spring_percent, rules->seasons.summer_percent, rules->seasons.autumn_percent,
        rules->seasons.winter_percent};

    return percents[bn_calendar_get_season(bn_campaign_get_calendar(campaign), day)];
}

static gint64 get_next_month_start(BnCampaign *campaign, gint64 day)
{
    return bn_calendar_add_months(bn_campaign_get_calendar(campaign), day, 1, 1);
}

gint64 bn_season_compute_leg_end(BnCampaign *campaign, gint64 start_time, gint64 normal_time)
{
    if (!bn_campaign_get_rules(campaign)->seasons.enabled)
        return start_time + normal_time;

    gint64 today = bn_campaign_get_current_day(campaign);
    gint64 time = start_time;

    /* Beyond BN_MAX_MARCH_DAYS the speed is normal, which bounds the number of iterations. */
    while (time / BN_TIME_UNITS_PER_DAY < BN_MAX_MARCH_DAYS) {
        gint64 day = today + time / BN_TIME_UNITS_PER_DAY;
        gint64 month_end_time =
            (get_next_month_start(campaign, day) - today) * BN_TIME_UNITS_PER_DAY;
        int percent = get_speed_percent(campaign, day);
        gint64 covered_time = (month_end_time - time) * percent / 100;

        if (normal_time <= covered_time)
            return time + normal_time * 100 / percent;
        normal_time -= covered_time;
        time = month_end_time;
    }
    return time + normal_time;
}

gint64 bn_season_rescale_days(BnCampaign *campaign, gint64 start_day, gint64 days)
{
    if (!bn_campaign_get_rules(campaign)->seasons.enabled || days > BN_MAX_MARCH_DAYS)
        return days;

    gint64 normal_time = 0;
    for (gint64 day = start_day; day < start_day + days; day++)
        normal_time += BN_TIME_UNITS_PER_DAY * get_speed_percent(campaign, day) / 100;
    return bn_travel_time_to_days(bn_season_compute_leg_end(campaign, 0, normal_time));
}

void bn_season_append_speeds(GString *text, BnCampaign *campaign, gint64 arrival_day)
{
    bool is_listed[BN_N_SEASONS] = {};

    if (!bn_campaign_get_rules(campaign)->seasons.enabled)
        return;
    for (gint64 day = bn_campaign_get_current_day(campaign); day < arrival_day;
         day = get_next_month_start(campaign, day)) {
        BnSeason season = bn_calendar_get_season(bn_campaign_get_calendar(campaign), day);
        int percent = get_speed_percent(campaign, day);

        if (percent != 100 && !is_listed[season])
            g_string_append_printf(g_string_append_c(text, '\n'),
                                   _("%s: it moves at %d%% of its speed."),
                                   _(bn_season_choices.labels[season]), percent);
        is_listed[season] = true;
    }
}

/* ---- Winter disease ---- */

bool bn_army_is_exposed(BnCampaign *campaign, const BnArmy *army)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);

    return rules->seasons.enabled && rules->seasons.winter_disease && army->county &&
           !army->settlement && !bn_army_is_at_sea(bn_campaign_get_store(campaign), army);
}

static bool is_winter(const BnCalendar *calendar, gint64 day)
{
    return bn_calendar_get_season(calendar, day) == BN_WINTER;
}

/* Returns the first day of the winter that contains `day`, or `earliest_day` if that is later. */
static gint64 find_winter_start(const BnCalendar *calendar, gint64 day, gint64 earliest_day)
{
    gint64 start_day = bn_calendar_add_months(calendar, day, 0, 1);

    while (start_day > earliest_day && is_winter(calendar, start_day - 1))
        start_day = bn_calendar_add_months(calendar, start_day, -1, 1);
    return MAX(start_day, earliest_day);
}

gint64 bn_army_get_winter_roll_day(BnCampaign *campaign, const BnArmy *army, gint64 after)
{
    if (!army->exposed_since || !bn_army_is_exposed(campaign, army))
        return G_MAXINT64;

    const BnCalendar *calendar = bn_campaign_get_calendar(campaign);
    gint64 day = MAX(after, army->exposed_since);

    for (gint64 i = 0; i <= bn_calendar_count_months_in_year(calendar); i++) {
        if (is_winter(calendar, day)) {
            gint64 roll_day = bn_calendar_get_next_anniversary(
                calendar, find_winter_start(calendar, day, army->exposed_since), day);
            if (is_winter(calendar, roll_day - 1))
                return roll_day;
        }
        day = get_next_month_start(campaign, day);
    }
    return G_MAXINT64;
}

bool bn_army_needs_winter_roll(BnCampaign *campaign, const BnArmy *army)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnSiege *siege = bn_siege_find_by_besieger(store, army->id);

    return bn_army_count_men(store, army->id) > 0 &&
           !bn_find_first_linked(store, BN_CROWDING, "army", army->id) &&
           !(siege && siege->status == BN_SIEGE_ONGOING &&
             bn_campaign_get_rules(campaign)->siege.besiegers_roll);
}
