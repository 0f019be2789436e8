/* A named part of a calendar year. */
#pragma once

#include <glib.h>

/* A month or a festival. Its arrays are indexed by whether the year is a leap year. */
typedef struct {
    char *name;
    gint64 first_day[2]; /* index of the period's first day within the year */
    gint64 length[2];    /* in days; 0 if that kind of year omits the period */
    bool is_festival;
} BnPeriod;

/* Returns true if `period` is a one-day festival, whose dates are written without a day of the
 * month. */
bool bn_period_is_single_day(const BnPeriod *period);
/* Returns the name of `period`, translated if it is one of January to December. */
const char *bn_period_get_label(const BnPeriod *period);
