#include "campaign/procedures/reminders.h"

#include "campaign/war/money.h"

gint64 bn_reminder_get_due_day(BnCampaign *campaign, const BnReminder *reminder)
{
    /* `next_date` is no repetition if the GM has since edited `date` or `months`. */
    return reminder->months && reminder->next_date > reminder->date
               ? bn_schedule_get_next_day(campaign, reminder->date, reminder->months,
                                          reminder->next_date - 1)
               : reminder->date;
}

gint64 bn_reminder_get_next_day(BnCampaign *campaign, const BnReminder *reminder, gint64 after)
{
    gint64 due_day = bn_reminder_get_due_day(campaign, reminder);

    if (due_day > after)
        return due_day;
    return reminder->months
               ? bn_schedule_get_next_day(campaign, reminder->date, reminder->months, after)
               : G_MAXINT64;
}

void bn_reminder_mark_done(BnCommand *command, const BnReminder *reminder)
{
    if (!reminder->months) {
        bn_store_delete(command->store, BN_REMINDER, reminder->id);
        return;
    }

    BnReminder updated = *reminder;
    updated.next_date =
        bn_reminder_get_next_day(command->campaign, reminder,
                                 MAX(bn_command_get_current_day(command),
                                     bn_reminder_get_due_day(command->campaign, reminder)));
    bn_reminder_put(command->store, &updated);
}
