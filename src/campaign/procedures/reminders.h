/* The dates of reminders. A reminder that repeats comes due on each anniversary of its `date`. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Returns the earliest day of `reminder` that is not done. It may be in the past. */
gint64 bn_reminder_get_due_day(BnCampaign *campaign, const BnReminder *reminder);
/* Returns the first day later than `after` on which `reminder` comes due, or G_MAXINT64. */
gint64 bn_reminder_get_next_day(BnCampaign *campaign, const BnReminder *reminder, gint64 after);
/* Deletes `reminder` or, if it repeats, moves it to its first later repetition after today. */
void bn_reminder_mark_done(BnCommand *command, const BnReminder *reminder);
