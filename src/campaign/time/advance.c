/* A discrete-event simulation that jumps from one day with a due event to the next. Each
 * time-dependent record kind has an EventSource, which computes its next day and runs the event.
 * The records are the only state between advances, so one long advance is equivalent to many short
 * ones. */
#include "campaign/time/advance.h"

#include "base/error.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/procedures/procedure.h"
#include "campaign/procedures/reminders.h"
#include "campaign/time/passing-armies.h"
#include "campaign/war/construction.h"
#include "campaign/war/crowding.h"
#include "campaign/war/march-progress.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/money.h"
#include "campaign/war/raids.h"
#include "campaign/war/recovery.h"
#include "campaign/war/seasons.h"
#include "campaign/war/siege-transitions.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-arrival.h"
#include "campaign/war/standing-meeting.h"
#include "campaign/war/validation.h"

#include <stdckdint.h>

constexpr gint64 NEVER = G_MAXINT64;
constexpr int NEXT_EVENT_YEARS = 100;

typedef struct {
    BnCommand *command;
    const BnAdvance *advance;
    BnAdvanceResult *result;
    GTree *schedule; /* a sorted set of ScheduledEvent */
    GHashTable
        *handled; /* records handled today: armies that rolled for crowding, and broken sieges */
    guint seen_message_count, seen_write_count; /* the numbers of the command's log messages and
                                                   writes already processed */
    bool needs_decision;      /* true once any event requires a decision by the GM */
    gint64 last_itemised_day; /* see BN_ITEMISED_YEARS */
    GHashTable *
        payment_sums; /* maps BnRecurring * to PaymentSum, for payments after `last_itemised_day` */
    GArray *encounters; /* today's Encounters */
    GError *error;      /* the failure of a procedure, which ends the advance */
} AdvanceState;

/* An army that has met an enemy, and the index of that event in BnAdvanceResult.events. */
typedef struct {
    BnId army;
    guint event_index;
} Encounter;

typedef struct {
    gint64 amount, count;
} PaymentSum;

typedef struct EventSource {
    const BnKind *kind;
    /* Returns the first day later than `after` on which `record` is due, or NEVER. */
    gint64 (*get_next_day)(const struct EventSource *source, BnCampaign *campaign,
                           const void *record, gint64 after);
    void (*run_event)(const struct EventSource *source, AdvanceState *state, const void *record);
} EventSource;

typedef struct {
    gint64 day;
    const EventSource *source;
    BnId id;
} ScheduledEvent;

static void add_event(AdvanceState *state, const char *text, bool needs_decision)
{
    BnAdvanceEvent event = {bn_command_get_current_day(state->command), g_strdup(text),
                            needs_decision};
    g_array_append_val(state->result->events, event);
    state->needs_decision |= needs_decision;
}

/* Adds the command's new log messages as events. If `needs_decision` is set, it applies to the last
 * of them. */
static void collect_log_messages(AdvanceState *state, bool needs_decision)
{
    const GPtrArray *messages = state->command->log_messages;
    for (; state->seen_message_count < messages->len; state->seen_message_count++)
        add_event(state, messages->pdata[state->seen_message_count],
                  needs_decision && state->seen_message_count + 1 == messages->len);
}

static void roll_disease(AdvanceState *state, BnForce force)
{
    BnDiseaseRoll disease_roll = {0};

    if (!bn_disease_perform_monthly_roll(state->command, &force, state->advance->choices,
                                         &disease_roll))
        return;
    g_array_append_val(state->result->rolls, disease_roll);
    if (!disease_roll.entry) {
        g_autofree char *text =
            g_strdup_printf(_("%s: a disease roll is pending."), disease_roll.title);
        add_event(state, text, true);
    }
}

static gint64 get_next_monthly_day(BnCampaign *campaign, gint64 since, gint64 after)
{
    return bn_calendar_get_next_anniversary(bn_campaign_get_calendar(campaign), since, after);
}

static gint64 get_recovery_day(const EventSource *source, BnCampaign *campaign, const void *record,
                               gint64 after)
{
    BnDueDate due;
    return bn_recovery_get_due(source->kind, record, &due) && !due.time ? MAX(due.day, after + 1)
                                                                        : NEVER;
}

static void run_recovery(const EventSource *source, AdvanceState *state, const void *record)
{
    bn_recover_record(state->command, source->kind, record);
}

static gint64 get_construction_day(const EventSource *source, BnCampaign *campaign,
                                   const void *record, gint64 after)
{
    const BnWork *work = record;
    return work->paused ? NEVER : MAX(work->end_day, after + 1);
}

static void run_construction(const EventSource *source, AdvanceState *state, const void *record)
{
    /* Fails only if the settlement has no construction, and `record` is one. */
    (void)bn_construction_finish(state->command, ((const BnWork *)record)->settlement, nullptr);
}

static gint64 get_county_recovery_day(const EventSource *source, BnCampaign *campaign,
                                      const void *record, gint64 after)
{
    const BnCounty *county = record;
    return county->ravaged_until ? MAX(county->ravaged_until, after + 1) : NEVER;
}

static void run_county_recovery(const EventSource *source, AdvanceState *state, const void *record)
{
    /* Fails only if the county is not ravaged, and `record` is. */
    (void)bn_county_recover(state->command, bn_record_get_id(record), nullptr);
}

static gint64 get_raid_day(const EventSource *source, BnCampaign *campaign, const void *record,
                           gint64 after)
{
    return MAX(((const BnRaid *)record)->end_day, after + 1);
}

static void run_raid(const EventSource *source, AdvanceState *state, const void *record)
{
    bn_raid_finish(state->command, record);
}

static gint64 get_march_day(const EventSource *source, BnCampaign *campaign, const void *record,
                            gint64 after)
{
    return bn_march_get_next_step_day(record, after);
}

static void run_march(const EventSource *source, AdvanceState *state, const void *record)
{
    Encounter encounter = {.army = ((const BnMarch *)record)->army};
    bool has_met_enemy = bn_march_advance_day(state->command, record);

    collect_log_messages(state, false);
    encounter.event_index = state->result->events->len - 1;
    if (has_met_enemy)
        g_array_append_val(state->encounters, encounter);
}

static gint64 get_crowding_day(const EventSource *source, BnCampaign *campaign, const void *record,
                               gint64 after)
{
    return get_next_monthly_day(campaign, ((const BnCrowding *)record)->since, after);
}

static void run_crowding_roll(const EventSource *source, AdvanceState *state, const void *record)
{
    BnStore *store = state->command->store;
    const BnArmy *army = bn_army_get(store, ((const BnCrowding *)record)->army);
    if (!army || g_hash_table_contains(state->handled, army))
        return;

    g_autoptr(GPtrArray) armies = bn_army_list_host(store, army);
    if (bn_armies_count_men(store, armies) <=
        bn_command_get_rules(state->command)->disease.large_army)
        return;
    for (guint i = 0; i < armies->len; i++)
        g_hash_table_add(state->handled, armies->pdata[i]);
    roll_disease(state,
                 (BnForce){BN_CAUSE_LARGE_ARMY, bn_armies_find_strongest(store, armies)->id, 0});
}

static gint64 get_at_sea_day(const EventSource *source, BnCampaign *campaign, const void *record,
                             gint64 after)
{
    const BnArmy *army = record;
    return army->afloat_since && bn_army_is_at_sea(bn_campaign_get_store(campaign), army)
               ? get_next_monthly_day(campaign, army->afloat_since, after)
               : NEVER;
}

static void run_at_sea_roll(const EventSource *source, AdvanceState *state, const void *record)
{
    roll_disease(state, (BnForce){BN_CAUSE_SHIPS, bn_record_get_id(record), 0});
}

static gint64 get_winter_day(const EventSource *source, BnCampaign *campaign, const void *record,
                             gint64 after)
{
    return bn_army_get_winter_roll_day(campaign, record, after);
}

static void run_winter_roll(const EventSource *source, AdvanceState *state, const void *record)
{
    if (bn_army_needs_winter_roll(state->command->campaign, record))
        roll_disease(state, (BnForce){BN_CAUSE_WINTER, bn_record_get_id(record), 0});
}

static gint64 get_siege_day(const EventSource *source, BnCampaign *campaign, const void *record,
                            gint64 after)
{
    const BnSiege *siege = record;
    if (siege->status != BN_SIEGE_ONGOING ||
        !bn_settlement_get(bn_campaign_get_store(campaign), siege->settlement))
        return NEVER;
    return get_next_monthly_day(campaign, siege->start_day, after);
}

static void run_siege_month(const EventSource *source, AdvanceState *state, const void *record)
{
    const BnSiege *siege = record;
    BnStore *store = state->command->store;
    const BnBesieger *first = bn_find_first_linked(store, BN_BESIEGER, "siege", siege->id);

    roll_disease(state, (BnForce){BN_CAUSE_BESIEGED, 0, siege->settlement});
    /* Besiegers that are part of a large army already have a crowding roll. */
    if (bn_command_get_rules(state->command)->siege.besiegers_roll && first &&
        !bn_find_first_linked(store, BN_CROWDING, "army", first->army))
        roll_disease(state, (BnForce){BN_CAUSE_BESIEGING, 0, siege->settlement});
    collect_log_messages(state, false);
    bn_siege_reconcile(state->command, siege->settlement);
    if (siege->status == BN_SIEGE_FALLEN)
        add_event(state, state->command->log_messages->pdata[state->seen_message_count++], true);
}

static gint64 get_payment_day(const EventSource *source, BnCampaign *campaign, const void *record,
                              gint64 after)
{
    return bn_recurring_get_next_day(campaign, record, after);
}

static void add_to_payment_sum(AdvanceState *state, const BnRecurring *line)
{
    PaymentSum *sum = g_hash_table_lookup(state->payment_sums, line);
    if (!sum) {
        sum = g_new0(PaymentSum, 1);
        g_hash_table_insert(state->payment_sums, (gpointer)line, sum);
    }

    gint64 amount = bn_recurring_compute_amount(state->command->store, line);

    /* The sum saturates, and bn_accounting_adjust_treasury() then rejects it. */
    if (ckd_add(&sum->amount, sum->amount, amount) || sum->amount == G_MININT64)
        sum->amount = amount < 0 ? -G_MAXINT64 : G_MAXINT64;
    sum->count++;
}

static void apply_payment_sums(AdvanceState *state)
{
    BN_FOREACH (BnRecurring, line, bn_store_list_all(state->command->store, BN_RECURRING)) {
        const PaymentSum *sum = g_hash_table_lookup(state->payment_sums, line);
        if (!sum || !sum->amount)
            continue;

        g_autofree char *reason =
            g_strdup_printf(bn_plural("%s (%s payment)", "%s (%s payments)", sum->count),
                            line->name, bn_format_grouped(sum->count).text);
        bn_recurring_post_payment(state->command, line->realm, sum->amount, reason);
    }
    collect_log_messages(state, false);
}

/* Returns true if the payments of recurring lines on `day` are postponed to their sums. */
static bool is_payment_summed(const AdvanceState *state, gint64 day)
{
    return day > state->last_itemised_day &&
           !bn_store_count_records(state->command->store, BN_PROCEDURE);
}

static void run_payment(const EventSource *source, AdvanceState *state, const void *record)
{
    const BnRecurring *line = record;

    if (is_payment_summed(state, bn_command_get_current_day(state->command)))
        add_to_payment_sum(state, line);
    else
        bn_recurring_post_payment(state->command, line->realm,
                                  bn_recurring_compute_amount(state->command->store, line),
                                  line->name);
}

static gint64 get_procedure_day(const EventSource *source, BnCampaign *campaign, const void *record,
                                gint64 after)
{
    return bn_procedure_get_next_day(campaign, record, after);
}

static void run_procedure(const EventSource *source, AdvanceState *state, const void *record)
{
    BnTableRollOptions options = {state->advance->table_results, state->result->table_rolls};

    /* The procedure reads the consequences of the day's earlier events, such as computed fields. */
    bn_command_reconcile_writes(state->command);
    if (bn_store_check_status(state->command->store, &state->error))
        (void)bn_procedure_run(state->command, record, options, &state->error);
}

static gint64 get_reminder_day(const EventSource *source, BnCampaign *campaign, const void *record,
                               gint64 after)
{
    return bn_reminder_get_next_day(campaign, record, after);
}

static void run_reminder(const EventSource *source, AdvanceState *state, const void *record)
{
    g_autofree char *text = g_strdup_printf(_("Reminder: %s"), ((const BnReminder *)record)->name);
    add_event(state, text, true);
}

/* Listed in the order in which events run within a day. */
static const EventSource event_sources[] = {
    {BN_ABSENCE, get_recovery_day, run_recovery},
    {BN_ARMY, get_recovery_day, run_recovery},
    {BN_CHARACTER, get_recovery_day, run_recovery},
    {BN_WORK, get_construction_day, run_construction},
    {BN_COUNTY, get_county_recovery_day, run_county_recovery},
    {BN_RAID, get_raid_day, run_raid},
    {BN_MARCH, get_march_day, run_march},
    {BN_CROWDING, get_crowding_day, run_crowding_roll},
    {BN_ARMY, get_at_sea_day, run_at_sea_roll},
    {BN_ARMY, get_winter_day, run_winter_roll},
    {BN_SIEGE, get_siege_day, run_siege_month},
    {BN_RECURRING, get_payment_day, run_payment},
    {BN_PROCEDURE, get_procedure_day, run_procedure},
    {BN_REMINDER, get_reminder_day, run_reminder},
};

static int compare_scheduled_events(gconstpointer a, gconstpointer b, gpointer unused)
{
    const ScheduledEvent *first = a;
    const ScheduledEvent *second = b;

    if (first->day != second->day)
        return first->day < second->day ? -1 : 1;
    if (first->source != second->source)
        return first->source < second->source ? -1 : 1;
    return (first->id > second->id) - (first->id < second->id);
}

static void schedule_event_after(AdvanceState *state, const EventSource *source, const void *record,
                                 gint64 day)
{
    if (!record)
        return;
    ScheduledEvent scheduled = {source->get_next_day(source, state->command->campaign, record, day),
                                source, bn_record_get_id(record)};
    if (scheduled.day <= state->result->requested_day)
        g_tree_insert(state->schedule, g_memdup2(&scheduled, sizeof scheduled), nullptr);
}

static void schedule_event(AdvanceState *state, const EventSource *source, const void *record)
{
    schedule_event_after(state, source, record, bn_command_get_current_day(state->command));
}

/* If `write` broke a siege, adds an event that requires a decision, because the besiegers are now
 * idle. */
static void report_broken_siege(AdvanceState *state, BnWrite write)
{
    BnStore *store = state->command->store;
    const BnSiege *siege = write.kind == BN_SIEGE ? bn_siege_get(store, write.id) : nullptr;
    if (!siege || siege->status != BN_SIEGE_BROKEN ||
        !g_hash_table_add(state->handled, (gpointer)siege))
        return;

    g_autofree char *text = g_strdup_printf(
        _("Too few units are left to besiege %s. A new siege would start from the beginning."),
        bn_store_get_record_name(store, BN_SETTLEMENT, siege->settlement));
    add_event(state, text, true);
}

/* Executes the orders for meetings, and marks each of today's encounters that they leave to the GM.
 */
static void run_meeting_orders(AdvanceState *state)
{
    BnStore *store = state->command->store;
    bool has_withdrawal = bn_run_meeting_orders(state->command);

    for (guint i = 0; i < state->encounters->len; i++) {
        const Encounter *encounter = &g_array_index(state->encounters, Encounter, i);
        if (has_withdrawal && !bn_meeting_find_pending(store, bn_army_get(store, encounter->army)))
            continue;
        g_array_index(state->result->events, BnAdvanceEvent, encounter->event_index)
            .needs_decision = state->needs_decision = true;
    }
    g_array_set_size(state->encounters, 0);

    /* A withdrawal may leave allies in the meeting, or lead into another one. */
    collect_log_messages(state, has_withdrawal && bn_has_pending_meeting_today(state->command));
}

static void run_arrival_orders(AdvanceState *state)
{
    bool needs_decision;

    while (bn_run_next_arrival_order(state->command, &needs_decision))
        collect_log_messages(state, needs_decision);
}

static void end_day(AdvanceState *state)
{
    BnStore *store = state->command->store;

    bn_command_reconcile_writes(state->command);
    collect_log_messages(state, false);
    run_meeting_orders(state);
    run_arrival_orders(state);
    bn_report_passing_armies(state->command, state->seen_write_count);
    for (; state->seen_write_count < bn_store_get_write_count(store); state->seen_write_count++) {
        BnWrite write = bn_store_get_write(store, state->seen_write_count);
        report_broken_siege(state, write);
        for (guint i = 0; i < G_N_ELEMENTS(event_sources); i++)
            if (event_sources[i].kind == write.kind)
                schedule_event(state, &event_sources[i], bn_store_get(store, write.kind, write.id));
    }
    g_hash_table_remove_all(state->handled);
}

static void set_today(BnCommand *command, gint64 day, gint64 month_day)
{
    BnSettings settings = *bn_campaign_get_settings(command->campaign);
    settings.today = day;
    settings.month_day = month_day;
    bn_settings_put(command->store, &settings);
}

static const ScheduledEvent *peek_next_event(AdvanceState *state)
{
    GTreeNode *node = g_tree_node_first(state->schedule);
    return node ? g_tree_node_key(node) : nullptr;
}

static void run_day(AdvanceState *state, gint64 day)
{
    BnCommand *command = state->command;

    set_today(command, day, 0);
    for (const ScheduledEvent *first = peek_next_event(state); first && first->day == day;
         first = peek_next_event(state)) {
        ScheduledEvent scheduled = *first;
        const EventSource *source = scheduled.source;
        const void *record = bn_store_get(command->store, source->kind, scheduled.id);

        g_tree_remove(state->schedule, &scheduled);
        /* The record may have changed since the event was scheduled. */
        if (!record || source->get_next_day(source, command->campaign, record, day - 1) != day)
            continue;
        source->run_event(source, state, record);
        if (state->error)
            return;
        collect_log_messages(state, false);
        schedule_event(state, source, bn_store_get(command->store, source->kind, scheduled.id));
    }
    end_day(state);
}

/* Adds a payment to its sum and reschedules it, without writing to the store or changing the date.
 */
static void run_summed_payment(AdvanceState *state, ScheduledEvent scheduled)
{
    const BnRecurring *line = bn_recurring_get(state->command->store, scheduled.id);

    g_tree_remove(state->schedule, &scheduled);
    if (line)
        add_to_payment_sum(state, line);
    schedule_event_after(state, scheduled.source, line, scheduled.day);
}

typedef enum : int {
    RUN_COMPLETE,
    RUN_STOPPED, /* at a decision, or at the next event */
    RUN_TOO_LONG,
} RunOutcome;

static RunOutcome run_days(AdvanceState *state)
{
    BnStore *store = state->command->store;

    for (guint i = 0; i < G_N_ELEMENTS(event_sources); i++)
        BN_FOREACH (void, record, bn_store_list_all(store, event_sources[i].kind))
            schedule_event(state, &event_sources[i], record);
    state->seen_write_count = bn_store_get_write_count(store);

    guint initial_event_count = state->result->events->len;
    guint early_write_count = state->seen_write_count;
    for (const ScheduledEvent *first = peek_next_event(state);
         first && !state->error && bn_store_check_status(store, nullptr);
         first = peek_next_event(state)) {
        bool is_late = first->day > state->last_itemised_day;
        if (first->source->kind == BN_RECURRING && is_payment_summed(state, first->day)) {
            run_summed_payment(state, *first);
            continue;
        }
        run_day(state, first->day);
        if (!is_late)
            early_write_count = state->seen_write_count;
        if (state->seen_write_count - early_write_count > BN_MAX_LATE_WRITES)
            return RUN_TOO_LONG;
        if ((state->advance->stop_for_decisions && state->needs_decision) ||
            (state->advance->unit == BN_TO_NEXT_EVENT &&
             state->result->events->len > initial_event_count))
            return RUN_STOPPED;
    }
    return RUN_COMPLETE;
}

/* Sets `day` to the requested day, and `month_day` to the intended day of the month if a short
 * month truncates it. */
static bool compute_target_day(BnCommand *command, const BnAdvance *advance, gint64 *day,
                               gint64 *month_day, GError **error)
{
    const BnCalendar *calendar = bn_campaign_get_calendar(command->campaign);
    const BnSettings *settings = bn_campaign_get_settings(command->campaign);
    gint64 year_length = bn_calendar_get_year_length(calendar);
    bool by_months = advance->unit == BN_BY_MONTHS || advance->unit == BN_BY_SEASONS;
    gint64 unit_length = advance->unit == BN_BY_WEEKS ? bn_calendar_get_week_length(calendar)
                         : advance->unit == BN_BY_SEASONS
                             ? bn_calendar_count_months_in_season(calendar)
                             : 1;
    gint64 max_length = BN_MAX_ADVANCE_YEARS *
                        (by_months ? bn_calendar_count_months_in_year(calendar) : year_length);

    if (advance->unit == BN_TO_NEXT_EVENT) {
        *day = MIN(settings->today + NEXT_EVENT_YEARS * year_length,
                   MAX(settings->today, bn_calendar_get_last_day(calendar)));
        return true;
    }
    if (!bn_check_range(_("The time to advance"), advance->count, 0, max_length / unit_length,
                        error))
        return false;
    if (!by_months) {
        *day = settings->today + advance->count * unit_length;
        *month_day = advance->count ? 0 : settings->month_day;
        return true;
    }

    gint64 intended_day_of_month = settings->month_day
                                       ? settings->month_day
                                       : bn_calendar_get_day_of_month(calendar, settings->today);
    *day = MAX(settings->today,
               bn_calendar_add_months(calendar, settings->today, advance->count * unit_length,
                                      intended_day_of_month));
    *month_day = bn_calendar_get_day_of_month(calendar, *day) == intended_day_of_month
                     ? 0
                     : intended_day_of_month;
    return true;
}

/* Returns the last day on which payments are recorded individually. A payment is an event, so an
 * advance to the next event never sums payments. */
static gint64 get_last_itemised_day(BnCommand *command, const BnAdvance *advance)
{
    const BnCalendar *calendar = bn_campaign_get_calendar(command->campaign);

    if (advance->unit == BN_TO_NEXT_EVENT)
        return NEVER;
    return bn_calendar_add_months(calendar, bn_command_get_current_day(command),
                                  BN_ITEMISED_YEARS * bn_calendar_count_months_in_year(calendar),
                                  0);
}

static bool check_choices(GHashTable *choices, GError **error)
{
    g_autoptr(GList) values = choices ? g_hash_table_get_values(choices) : nullptr;

    for (const GList *choice = values; choice; choice = choice->next)
        if (!bn_roll_options_check(choice->data, error))
            return false;
    return true;
}

static void clear_event(gpointer event)
{
    g_free(((BnAdvanceEvent *)event)->text);
}

static BnAdvanceResult *create_result(gint64 today)
{
    BnAdvanceResult *result = g_new0(BnAdvanceResult, 1);

    result->from_day = today;
    result->events = g_array_new(false, false, sizeof(BnAdvanceEvent));
    result->rolls = g_array_new(false, false, sizeof(BnDiseaseRoll));
    result->table_rolls = bn_table_roll_array_new();
    g_array_set_clear_func(result->events, clear_event);
    g_array_set_clear_func(result->rolls, (GDestroyNotify)bn_disease_roll_clear);
    return result;
}

BnAdvanceResult *bn_advance_time(BnCommand *command, const BnAdvance *advance, GError **error)
{
    g_autoptr(BnAdvanceResult) result = create_result(bn_command_get_current_day(command));
    g_autoptr(GTree) schedule = g_tree_new_full(compare_scheduled_events, nullptr, g_free, nullptr);
    g_autoptr(GHashTable) handled = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) payment_sums = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    g_autoptr(GArray) encounters = g_array_new(false, false, sizeof(Encounter));
    AdvanceState state = {command,
                          advance,
                          result,
                          schedule,
                          handled,
                          .seen_message_count = command->log_messages->len,
                          .last_itemised_day = get_last_itemised_day(command, advance),
                          .payment_sums = payment_sums,
                          .encounters = encounters};
    gint64 month_day = 0;

    if (!check_choices(advance->choices, error) ||
        !compute_target_day(command, advance, &result->requested_day, &month_day, error) ||
        !bn_war_check_day(command->campaign, result->requested_day, error))
        return nullptr;
    bn_recover_due_records(command);
    bn_command_reconcile_writes(command);
    collect_log_messages(&state, false);
    /* These orders were blocked by a meeting that the GM has since resolved. */
    run_arrival_orders(&state);

    RunOutcome outcome =
        advance->stop_for_decisions && state.needs_decision ? RUN_STOPPED : run_days(&state);
    bool stopped = outcome == RUN_STOPPED;
    if (state.error) {
        g_propagate_error(error, state.error);
        return nullptr;
    }
    if (outcome == RUN_TOO_LONG) {
        g_autofree char *reached_date =
            bn_campaign_format_date(command->campaign, bn_command_get_current_day(command));
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT,
                    _("Too much happens in that time for one step. Advance to a day before %s "
                      "first."),
                    reached_date);
        return nullptr;
    }
    if (advance->unit == BN_TO_NEXT_EVENT && !stopped) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("No future event is scheduled."));
        return nullptr;
    }
    if (advance->unit == BN_TO_NEXT_EVENT)
        result->requested_day = bn_command_get_current_day(command);
    result->to_day = stopped ? bn_command_get_current_day(command) : result->requested_day;
    if (result->to_day == result->requested_day)
        set_today(command, result->to_day, month_day);
    apply_payment_sums(&state);

    g_autofree char *date = bn_campaign_format_date(command->campaign, result->to_day);
    bn_command_set_label(command, _("Advance to %s"), date);
    return bn_store_check_status(command->store, error) ? g_steal_pointer(&result) : nullptr;
}

void bn_advance_result_free(BnAdvanceResult *result)
{
    if (!result)
        return;
    g_array_unref(result->events);
    g_array_unref(result->rolls);
    g_array_unref(result->table_rolls);
    g_free(result);
}
