/* Dates are day numbers, which a calendar formats and parses. Day 0 is the first day of year 0.
 *
 * A calendar definition is text with one line per month and festival, in the order of the year:
 *
 *     Week: 8
 *     First year: 551
 *     Era: MR
 *     Festival: Day of Rebirth
 *     Season: spring
 *     Month: Sarimiere, 32
 *     Festival period: Lampnights, 5
 *     Leap years: every 4 from 552
 *     Leap length: Sarimiere, 33
 *     Leap festival: Shieldmeet
 *
 * Only the months are required. Empty lines and lines that start with # are ignored.
 * This is the stored format: exchange/calendar-input.h converts the GM's input to it. */
#pragma once

#include "rules/ruleset.h"

constexpr int BN_CALENDAR_MAX_BYTES = 100000;

typedef struct BnCalendar BnCalendar;

typedef enum : int {
    BN_SPRING,
    BN_SUMMER,
    BN_AUTUMN,
    BN_WINTER,
    BN_N_SEASONS,
} BnSeason;

extern const BnChoices bn_season_choices;

typedef struct {
    const char *key;   /* nullptr terminates the array */
    const char *label; /* untranslated */
    const char *text;
} BnCalendarPreset;

const BnCalendarPreset *bn_calendar_get_presets(void);
const char *bn_calendar_get_default_text(void);

/* Parses the calendar definition `text`. Returns nullptr on failure; for an invalid line, the
 * message of `error` has its number and an excerpt. */
[[nodiscard]] BnCalendar *bn_calendar_read(const char *text, GError **error);
void bn_calendar_free(BnCalendar *calendar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCalendar, bn_calendar_free)

/* Returns the first day of the calendar's first year. */
gint64 bn_calendar_get_default_start(const BnCalendar *calendar);
/* Returns the last day of BN_CALENDAR_MAX_YEAR, the latest date that bn_calendar_parse() accepts.
 */
gint64 bn_calendar_get_last_day(const BnCalendar *calendar);
/* Returns the year that contains `day`. */
gint64 bn_calendar_get_year(const BnCalendar *calendar, gint64 day);
/* Returns the number of days in a common year. */
gint64 bn_calendar_get_year_length(const BnCalendar *calendar);
gint64 bn_calendar_get_leap_year_length(const BnCalendar *calendar);
gint64 bn_calendar_get_week_length(const BnCalendar *calendar);
gint64 bn_calendar_count_months_in_year(const BnCalendar *calendar);
/* Returns a quarter of the number of months in a year, rounded down, and at least 1. */
gint64 bn_calendar_count_months_in_season(const BnCalendar *calendar);

/* Formats `day` in the user's language, such as "12 May 878" or "Eve of the Dead 551 MR". The
 * caller frees the result. */
char *bn_calendar_format(const BnCalendar *calendar, gint64 day);
/* Like bn_calendar_format(), but independent of the locale, for use in files. */
char *bn_calendar_format_plain(const BnCalendar *calendar, gint64 day);
/* Parses `text` into `day`. Accepts the output of both formatters, and "May 12th, 878", "12 Sept
 * 878", "878-05-12", "25/12/878", "May 878" and "878". The message of `error` quotes `text`; the
 * caller adds the input location. */
[[nodiscard]] bool bn_calendar_parse(const BnCalendar *calendar, const char *text, gint64 *day,
                                     GError **error);

/* Returns the 1-based day of the month. A festival day belongs to the preceding month, so the
 * result can exceed that month's length. */
gint64 bn_calendar_get_day_of_month(const BnCalendar *calendar, gint64 day);
/* Returns the 1-based number within its year of the month that contains `day`. */
gint64 bn_calendar_get_month_number(const BnCalendar *calendar, gint64 day);
/* Returns the untranslated name of the month that contains `day`. */
const char *bn_calendar_get_month_name(const BnCalendar *calendar, gint64 day);
/* Returns the season of the month that contains `day`. A "Season:" line applies to the months after
 * it, and wraps around the end of the year. Without such lines, the year is four equal parts that
 * start with spring; if its first of twelve months is January, spring starts in March. */
BnSeason bn_calendar_get_season(const BnCalendar *calendar, gint64 day);
/* Adds `months`, which may be negative, to `day`, and returns day `day_of_month` of the resulting
 * month, or its last day if the month is shorter. A `day_of_month` of 0 keeps that of `day`. */
gint64 bn_calendar_add_months(const BnCalendar *calendar, gint64 day, gint64 months,
                              gint64 day_of_month);
/* Returns the number of monthly anniversaries of `from` in the interval (`from`, `to`]. */
gint64 bn_calendar_count_whole_months(const BnCalendar *calendar, gint64 from, gint64 to);
/* Returns the first monthly anniversary of `from` that is later than both `from` and `after`. */
gint64 bn_calendar_get_next_anniversary(const BnCalendar *calendar, gint64 from, gint64 after);
