#include "campaign/core/clock.h"

#include "base/now.h"

gint64 bn_clock_get_time(BnCampaign *campaign, gint64 now)
{
    gint64 paused_at = bn_campaign_get_settings(campaign)->paused_at;
    return paused_at ? paused_at : now;
}

static BnDueDate compute_due_date(BnCommand *command, gint64 game_days, gint64 real_hours)
{
    const BnSettings *settings = bn_campaign_get_settings(command->campaign);
    BnDueDate due = {.day = settings->today + game_days};

    if (settings->clock == BN_CLOCK_FORUM)
        due.time =
            bn_clock_get_time(command->campaign, command->now) + real_hours * BN_SECONDS_PER_HOUR;
    return due;
}

BnDueDate bn_compute_wounded_due_date(BnCommand *command)
{
    const BnRuleset *rules = bn_campaign_get_rules(command->campaign);
    return compute_due_date(command, rules->recovery.wounded_days, rules->recovery.wounded_hours);
}

BnDueDate bn_compute_scattered_due_date(BnCommand *command)
{
    const BnRuleset *rules = bn_campaign_get_rules(command->campaign);
    gint64 year_length = bn_calendar_get_year_length(bn_campaign_get_calendar(command->campaign));

    return compute_due_date(command, year_length * rules->recovery.scattered_year_percent / 100,
                            rules->recovery.scattered_hours);
}

bool bn_due_date_is_reached(BnCampaign *campaign, BnDueDate due, gint64 now)
{
    return due.time ? due.time <= bn_clock_get_time(campaign, now)
                    : due.day <= bn_campaign_get_current_day(campaign);
}
