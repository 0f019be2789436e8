/* Changes the clock and the calendar, and updates the stored due times and dates that depend on
 * them. */
#pragma once

#include "campaign/core/command.h"

/* Sets the clock mode. With the table clock, pending recoveries use their game day; with the forum
 * clock, only new ones use real time. */
void bn_time_set_clock(BnCommand *command, BnClock clock);
/* Pauses the forum clock, or resumes it and postpones every deadline by the duration of the pause.
 */
[[nodiscard]] bool bn_time_set_paused(BnCommand *command, bool paused, GError **error);

/* Adds `days` to every stored date except those in the settings. */
void bn_time_shift_dates(BnStore *store, gint64 days);
/* Replaces the calendar with the one defined by `text`. `today` is the current date in the new
 * calendar, as input text; nullptr or "" keeps the date if the new calendar has it, and otherwise
 * selects its first day. Every stored date keeps its offset from today. */
[[nodiscard]] bool bn_time_set_calendar(BnCommand *command, const char *text, const char *today,
                                        GError **error);
