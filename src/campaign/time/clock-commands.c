#include "campaign/time/clock-commands.h"

#include "base/error.h"
#include "campaign/war/recovery.h"
#include "campaign/war/siege-transitions.h"
#include "store/records/war.h"

/* Adds `seconds` to each nonzero `due_time`, or sets it to 0 if `clear_times` is true. */
static void shift_due_times(BnStore *store, gint64 seconds, bool clear_times)
{
    for (const BnKind *const *kind = bn_recovering_kinds; *kind; kind++) {
        const BnField *field = bn_kind_find_field(*kind, "due_time");

        BN_FOREACH (void, record, bn_store_list_all(store, *kind)) {
            gint64 time = bn_field_get_number(field, record);
            if (!time)
                continue;
            g_autofree void *updated = g_memdup2(record, (*kind)->size);
            bn_field_set_number(field, updated, clear_times ? 0 : time + seconds);
            bn_store_put(store, *kind, updated);
        }
    }
}

static void add_public_time_entry(BnCommand *command, const char *text)
{
    bn_command_add_chronicle_entry(
        command, &(BnEntry){.topic = BN_TOPIC_TIME, .audience = BN_AUDIENCE_PUBLIC}, "%s", text);
}

void bn_time_set_clock(BnCommand *command, BnClock clock)
{
    BnSettings settings = *bn_campaign_get_settings(command->campaign);
    if (settings.clock == clock)
        return;

    settings.clock = clock;
    settings.paused_at = 0;
    bn_settings_put(command->store, &settings);
    if (clock == BN_CLOCK_TABLE)
        shift_due_times(command->store, 0, true);
    add_public_time_entry(command,
                          clock == BN_CLOCK_TABLE
                              ? _("Wounded men and scattered armies now recover in game time.")
                              : _("Wounded men and scattered armies now recover in real time."));
}

bool bn_time_set_paused(BnCommand *command, bool paused, GError **error)
{
    BnSettings settings = *bn_campaign_get_settings(command->campaign);

    if (settings.clock != BN_CLOCK_FORUM)
        return bn_set_error(error, BN_ERROR_INVALID, _("Only the forum clock can be paused."));
    if (!settings.paused_at == !paused)
        return bn_set_error(error, BN_ERROR_INVALID, "%s",
                            paused ? _("The forum clock is already paused.")
                                   : _("The forum clock is already running."));
    if (!paused)
        shift_due_times(command->store, MAX(0, command->now - settings.paused_at), false);
    settings.paused_at = paused ? MAX(1, command->now) : 0;
    bn_settings_put(command->store, &settings);
    add_public_time_entry(command, paused ? _("The forum clock is paused.")
                                          : _("The forum clock is resumed."));
    return true;
}

/* Adds `days` to each date field in the records of `kind`. An internal field with the value 0 is
 * unset and is skipped. */
static void shift_dates_of_kind(BnStore *store, const BnKind *kind, gint64 days)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (const BnField *field = kind->fields; field->name; field++)
        if (field->type == BN_FIELD_DAY)
            g_ptr_array_add(fields, (gpointer)field);
    if (!fields->len)
        return;

    BN_FOREACH (void, record, bn_store_list_all(store, kind)) {
        g_autofree void *updated = g_memdup2(record, kind->size);
        for (guint i = 0; i < fields->len; i++) {
            const BnField *field = fields->pdata[i];
            gint64 day = bn_field_get_number(field, record);
            if (day || field->label)
                bn_field_set_number(field, updated, day + days);
        }
        bn_store_put(store, kind, updated);
    }
}

void bn_time_shift_dates(BnStore *store, gint64 days)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind && days; kind++)
        if (*kind != BN_SETTINGS)
            shift_dates_of_kind(store, *kind, days);
}

bool bn_time_set_calendar(BnCommand *command, const char *text, const char *today, GError **error)
{
    g_autoptr(BnCalendar) calendar = bn_calendar_read(text, error);
    if (!calendar)
        return false;

    gint64 old_day = bn_command_get_current_day(command);
    gint64 new_day = bn_calendar_get_default_start(calendar);
    g_autofree char *date =
        bn_calendar_format_plain(bn_campaign_get_calendar(command->campaign), old_day);
    /* `new_day` keeps its default if `calendar` has no such `date`. */
    if (!today || !*today)
        (void)bn_calendar_parse(calendar, date, &new_day, nullptr);
    else if (!bn_calendar_parse(calendar, today, &new_day, error))
        return false;

    BnSettings settings = *bn_campaign_get_settings(command->campaign);
    settings.start_day += new_day - old_day;
    settings.today = new_day;
    settings.calendar = text;
    settings.month_day = 0;
    bn_settings_put(command->store, &settings);
    bn_time_shift_dates(command->store, new_day - old_day);
    /* With different month lengths, the number of months that a siege has lasted may change. */
    BN_FOREACH (BnSiege, siege, bn_store_list_all(command->store, BN_SIEGE))
        bn_siege_reconcile(command, siege->settlement);
    return true;
}
