/* Due dates, measured in game days under the table clock and in real time under the forum clock.
 * Records store the two values as `due_day` and `due_time`. */
#pragma once

#include "campaign/core/command.h"

typedef struct {
    gint64 day;  /* used if `time` is 0 */
    gint64 time; /* Unix seconds; always 0 under the table clock */
} BnDueDate;

/* Returns `now`, or the time at which the forum clock was paused. */
gint64 bn_clock_get_time(BnCampaign *campaign, gint64 now);

/* These two return when men wounded now will return, and when an army scattered now will rally. */
BnDueDate bn_compute_wounded_due_date(BnCommand *command);
BnDueDate bn_compute_scattered_due_date(BnCommand *command);
bool bn_due_date_is_reached(BnCampaign *campaign, BnDueDate due, gint64 now);
