#include "rules/calendar/period.h"

#include "base/i18n.h"

bool bn_period_is_single_day(const BnPeriod *period)
{
    return period->is_festival && MAX(period->length[false], period->length[true]) == 1;
}

static const char *const gregorian_month_names[] = {
    NC_("month", "January"),
    NC_("month", "February"),
    NC_("month", "March"),
    NC_("month", "April"),
    NC_("month", "May"),
    NC_("month", "June"),
    NC_("month", "July"),
    NC_("month", "August"),
    NC_("month", "September"),
    NC_("month", "October"),
    NC_("month", "November"),
    NC_("month", "December"),
    nullptr,
};

const char *bn_period_get_label(const BnPeriod *period)
{
    if (!g_strv_contains(gregorian_month_names, period->name))
        return period->name;
    /* Month names have their own gettext context, because "March" is also an army order. */
    return g_dpgettext2(GETTEXT_PACKAGE, "month", period->name);
}
