/* The structure of a calendar's years, and the day numbers that follow from it. */
#pragma once

#include "rules/calendar/calendar.h"
#include "rules/calendar/period.h"

constexpr int BN_CALENDAR_MAX_YEAR = 99999;

typedef struct {
    guint month_index;
    BnSeason season;
} BnSeasonStart;

struct BnCalendar {
    GArray *periods;       /* BnPeriod, in chronological order */
    GArray *months;        /* guint: indexes in `periods` of the months */
    GArray *seasons;       /* BnSeasonStart, in chronological order; may be empty */
    gint64 year_length[2]; /* days in a common year and in a leap year */
    gint64 week_length, first_year;
    gint64 leap_interval; /* in years; 0 if there are no leap years */
    gint64 leap_origin;   /* the leap year from which `leap_interval` is counted */
    bool skips_centuries; /* every 100th year is a common year, except every 400th */
    char *era;            /* nullable */
};

const BnPeriod *bn_calendar_get_month(const BnCalendar *calendar, guint index);
bool bn_calendar_is_leap_year(const BnCalendar *calendar, gint64 year);
/* Returns the day number of the first day of `year`. */
gint64 bn_calendar_get_year_start(const BnCalendar *calendar, gint64 year);
