#include "campaign/war/validation.h"

#include "base/error.h"
#include "base/text.h"

bool bn_check_range(const char *label, gint64 value, gint64 min, gint64 max, GError **error)
{
    if (value >= min && value <= max)
        return true;
    return bn_set_error(error, BN_ERROR_INVALID, _("%s must be from %s to %s, not “%s”."), label,
                        bn_format_grouped(min).text, bn_format_grouped(max).text,
                        bn_format_plain(value).text);
}

bool bn_war_check_day(BnCampaign *campaign, gint64 day, GError **error)
{
    gint64 last_day = bn_calendar_get_last_day(bn_campaign_get_calendar(campaign));
    if (day <= MAX(last_day, bn_campaign_get_current_day(campaign)))
        return true;

    g_autofree char *date = bn_campaign_format_date(campaign, last_day);
    return bn_set_error(error, BN_ERROR_LIMIT,
                        _("That goes past %s, the last day of the calendar."), date);
}

bool bn_war_check_die(int die, int modifier, GError **error)
{
    return (!die || bn_check_range(_("A die"), die, 1, BN_D20, error)) &&
           bn_check_range(_("A modifier"), modifier, -BN_MAX_DIE_MODIFIER, BN_MAX_DIE_MODIFIER,
                          error);
}
