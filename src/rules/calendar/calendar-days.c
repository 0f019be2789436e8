/* Arithmetic on day numbers in a calendar, and their formatting. */
#include "rules/calendar/calendar-days.h"

#include "base/i18n.h"
#include "base/text.h"

static gint64 floor_divide(gint64 value, gint64 divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Returns the number of leap years before `year`, plus a constant: only differences are meaningful.
 */
static gint64 count_leap_years(const BnCalendar *calendar, gint64 year)
{
    if (calendar->leap_interval == 0)
        return 0;

    gint64 elapsed = year - 1 - calendar->leap_origin;
    gint64 count = floor_divide(elapsed, calendar->leap_interval);
    return calendar->skips_centuries
               ? count - floor_divide(elapsed, 100) + floor_divide(elapsed, 400)
               : count;
}

bool bn_calendar_is_leap_year(const BnCalendar *calendar, gint64 year)
{
    return count_leap_years(calendar, year + 1) > count_leap_years(calendar, year);
}

gint64 bn_calendar_get_year_start(const BnCalendar *calendar, gint64 year)
{
    gint64 leap_count = count_leap_years(calendar, year) - count_leap_years(calendar, 0);
    return (year - leap_count) * calendar->year_length[false] +
           leap_count * calendar->year_length[true];
}

gint64 bn_calendar_get_year(const BnCalendar *calendar, gint64 day)
{
    /* Skip whole leap cycles, then binary-search for the year within the cycle. */
    gint64 cycle_years = calendar->skips_centuries ? 400 : MAX(calendar->leap_interval, 1);
    gint64 low = floor_divide(day, bn_calendar_get_year_start(calendar, cycle_years)) * cycle_years;

    for (gint64 high = low + cycle_years; high - low > 1;) {
        gint64 middle = low + (high - low) / 2;
        if (bn_calendar_get_year_start(calendar, middle) <= day)
            low = middle;
        else
            high = middle;
    }
    return low;
}

gint64 bn_calendar_get_last_day(const BnCalendar *calendar)
{
    return bn_calendar_get_year_start(calendar, BN_CALENDAR_MAX_YEAR + 1) - 1;
}

gint64 bn_calendar_get_leap_year_length(const BnCalendar *calendar)
{
    return calendar->year_length[true];
}

gint64 bn_calendar_get_default_start(const BnCalendar *calendar)
{
    return bn_calendar_get_year_start(calendar, calendar->first_year);
}

gint64 bn_calendar_get_year_length(const BnCalendar *calendar)
{
    return calendar->year_length[false];
}

gint64 bn_calendar_get_week_length(const BnCalendar *calendar)
{
    return calendar->week_length;
}

gint64 bn_calendar_count_months_in_year(const BnCalendar *calendar)
{
    return calendar->months->len;
}

gint64 bn_calendar_count_months_in_season(const BnCalendar *calendar)
{
    return MAX(1, calendar->months->len / 4);
}

const BnPeriod *bn_calendar_get_month(const BnCalendar *calendar, guint index)
{
    return &g_array_index(calendar->periods, BnPeriod,
                          g_array_index(calendar->months, guint, index));
}

/* Returns the first day of `month`, a 0-based index that counts from the first month of year 0. */
static gint64 get_month_start(const BnCalendar *calendar, gint64 month)
{
    gint64 year = floor_divide(month, calendar->months->len);
    guint index = (guint)(month - year * calendar->months->len);
    return bn_calendar_get_year_start(calendar, year) +
           bn_calendar_get_month(calendar, index)
               ->first_day[bn_calendar_is_leap_year(calendar, year)];
}

static gint64 get_month_index(const BnCalendar *calendar, gint64 day)
{
    gint64 month = (bn_calendar_get_year(calendar, day) + 1) * calendar->months->len - 1;
    while (get_month_start(calendar, month) > day)
        month--;
    return month;
}

gint64 bn_calendar_get_day_of_month(const BnCalendar *calendar, gint64 day)
{
    return day - get_month_start(calendar, get_month_index(calendar, day)) + 1;
}

gint64 bn_calendar_get_month_number(const BnCalendar *calendar, gint64 day)
{
    gint64 month = get_month_index(calendar, day);
    return month - floor_divide(month, calendar->months->len) * calendar->months->len + 1;
}

const char *bn_calendar_get_month_name(const BnCalendar *calendar, gint64 day)
{
    return bn_calendar_get_month(calendar, bn_calendar_get_month_number(calendar, day) - 1)->name;
}

const BnChoices bn_season_choices = {
    (const char *const[]){"spring", "summer", "autumn", "winter", nullptr},
    (const char *const[]){N_("Spring"), N_("Summer"), N_("Autumn"), N_("Winter")}};

BnSeason bn_calendar_get_season(const BnCalendar *calendar, gint64 day)
{
    constexpr guint MARCH_INDEX = 2;
    guint index = (guint)bn_calendar_get_month_number(calendar, day) - 1;
    guint month_count = calendar->months->len;
    const GArray *seasons = calendar->seasons;

    for (guint i = seasons->len; i-- > 0;)
        if (g_array_index(seasons, BnSeasonStart, i).month_index <= index)
            return g_array_index(seasons, BnSeasonStart, i).season;
    if (seasons->len)
        return g_array_index(seasons, BnSeasonStart, seasons->len - 1).season;
    if (month_count == 12 &&
        bn_matches_keyword(bn_calendar_get_month(calendar, 0)->name, "January"))
        index = (index + month_count - MARCH_INDEX) % month_count;
    return (BnSeason)(index * BN_N_SEASONS / month_count);
}

gint64 bn_calendar_add_months(const BnCalendar *calendar, gint64 day, gint64 months,
                              gint64 day_of_month)
{
    gint64 month = get_month_index(calendar, day) + months;
    gint64 number = day_of_month > 0 ? day_of_month : bn_calendar_get_day_of_month(calendar, day);
    return MIN(get_month_start(calendar, month) + number, get_month_start(calendar, month + 1)) - 1;
}

gint64 bn_calendar_count_whole_months(const BnCalendar *calendar, gint64 from, gint64 to)
{
    if (to <= from)
        return 0;
    gint64 months = get_month_index(calendar, to) - get_month_index(calendar, from);
    return months - (bn_calendar_add_months(calendar, from, months, 0) > to);
}

gint64 bn_calendar_get_next_anniversary(const BnCalendar *calendar, gint64 from, gint64 after)
{
    return bn_calendar_add_months(calendar, from,
                                  bn_calendar_count_whole_months(calendar, from, after) + 1, 0);
}

static char *format_date(const BnCalendar *calendar, gint64 day, bool translated)
{
    gint64 year = bn_calendar_get_year(calendar, day);
    gint64 day_index = day - bn_calendar_get_year_start(calendar, year);
    bool is_leap = bn_calendar_is_leap_year(calendar, year);
    const BnPeriod *period = &g_array_index(calendar->periods, BnPeriod, 0);
    while (day_index >= period->first_day[is_leap] + period->length[is_leap])
        period++;

    GString *text = g_string_new(nullptr);
    if (!bn_period_is_single_day(period))
        /* Translators: a day of the month, and the space before the month’s name. */
        g_string_printf(text, translated ? C_("day of month", "%s ") : "%s ",
                        bn_format_plain(day_index - period->first_day[is_leap] + 1).text);
    g_string_append_printf(text, "%s %s", translated ? bn_period_get_label(period) : period->name,
                           bn_format_plain(year).text);
    if (calendar->era)
        g_string_append_printf(text, " %s", calendar->era);
    return g_string_free(text, false);
}

char *bn_calendar_format(const BnCalendar *calendar, gint64 day)
{
    return format_date(calendar, day, true);
}

char *bn_calendar_format_plain(const BnCalendar *calendar, gint64 day)
{
    return format_date(calendar, day, false);
}
