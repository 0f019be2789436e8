/* The commands that advance time, and that change the clock and the calendar. */
#include "commands/time-specs.h"

#include "base/text.h"
#include "campaign/procedures/table-roller.h"
#include "campaign/time/clock-commands.h"
#include "campaign/war/recovery.h"
#include "commands/agenda-text.h"
#include "commands/procedure-specs.h"
#include "commands/record-fields.h"
#include "commands/spec-tables.h"
#include "exchange/calendar-input.h"

static void get_advance_limits(BnCampaign *campaign, const BnInvocation *invocation, gint64 *min,
                               gint64 *max)
{
    /* About two years each, because the form simulates the whole advance on every keystroke. */
    static const gint64 max_count_by_unit[] = {800, 110, 24, 8, 1};
    *min = 1;
    *max = max_count_by_unit[bn_invocation_get_time_unit(invocation)];
}

/* The first five are indexed by BnTimeUnit. bn_advance_time() applies the limit that depends on the
 * calendar. */
static const BnParameter advance_parameters[] = {
    [BN_BY_DAYS] = {BN_INTEGER_PARAMETER("days", N_("Days"), 0, BN_MAX_DAY),
                    N_("Advance this many days"), .flags = BN_PARAMETER_ONE_OF,
                    .get_limits = get_advance_limits},
    [BN_BY_WEEKS] = {BN_INTEGER_PARAMETER("weeks", N_("Weeks"), 0, BN_MAX_DAY),
                     N_("Advance this many weeks"), .flags = BN_PARAMETER_ONE_OF,
                     .get_limits = get_advance_limits},
    [BN_BY_MONTHS] = {BN_INTEGER_PARAMETER("months", N_("Months"), 0, BN_MAX_DAY),
                      N_("Advance this many months"), .flags = BN_PARAMETER_ONE_OF,
                      .get_limits = get_advance_limits},
    [BN_BY_SEASONS] = {BN_INTEGER_PARAMETER("seasons", N_("Seasons"), 0, BN_MAX_DAY),
                       N_("Advance this many seasons"), .flags = BN_PARAMETER_ONE_OF,
                       .get_limits = get_advance_limits},
    [BN_TO_NEXT_EVENT] = {BN_FLAG_PARAMETER("next", N_("Next event")),
                          N_("Go to the next day on which something happens"),
                          .flags = BN_PARAMETER_ONE_OF},
    {BN_FLAG_PARAMETER("stop", N_("Stop where a decision is needed")),
     .help = N_("Stop on the first day that needs a decision")},
    {BN_TEXT_PARAMETER("roll", N_("Roll")),
     N_("For a disease roll: waive, postpone, or DIE,WOUNDED-DIE,MODIFIER, where a die of 0 is "
        "rolled"),
     BN_PARAMETER_REPEATED, .placeholder = N_("EVENT=CHOICE")},
    {BN_TEXT_PARAMETER("table-roll", N_("Roll")),
     N_("For a roll on a random table: the number to use instead of rolling"),
     BN_PARAMETER_REPEATED, .placeholder = N_("EVENT=NUMBER")},
    {BN_FLAG_PARAMETER("list-rolls", N_("Rolls")),
     .help = N_("Also print the event name of each disease roll and table roll")},
    {},
};

const BnParameter *bn_time_unit_get_parameter(BnTimeUnit unit)
{
    return &advance_parameters[unit];
}

BnTimeUnit bn_invocation_get_time_unit(const BnInvocation *invocation)
{
    BnTimeUnit unit = BN_BY_DAYS;
    while (unit < BN_TO_NEXT_EVENT && !HAS_ARGUMENT(advance_parameters[unit].field.name))
        unit++;
    return unit;
}

static void get_advance_defaults(BnCampaign *campaign, BnCommandTarget target,
                                 BnInvocation *invocation)
{
    bn_invocation_set_number(invocation, "months", 1);
    bn_invocation_set_number(invocation, "stop", true);
}

void bn_invocation_append_roll(BnInvocation *invocation, const char *event,
                               const BnRollOptions *options)
{
    g_autofree char *dice =
        g_strdup_printf("%d,%d,%d", options->die, options->wounded_die, options->modifier);
    const char *choice = options->deferred ? "postpone" : dice;
    bn_invocation_append_assignment(invocation, "roll", event, options->waived ? "waive" : choice);
}

/* Parses the "roll" argument `text` into `choices`, as described at BnAdvance. */
static bool parse_roll(const char *text, GHashTable *choices, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    const char *choice = parts[0] && parts[1] ? parts[1] : "";
    BnRollOptions options = {.waived = bn_matches_keyword(choice, "waive"),
                             .deferred = bn_matches_keyword(choice, "postpone")};
    int *members[] = {&options.die, &options.wounded_die, &options.modifier};
    g_auto(GStrv) numbers = g_strsplit(choice, ",", G_N_ELEMENTS(members));

    if (!*choice)
        return bn_set_usage_error(error, _("--%s: “%s” is not of the form %s"), "roll", text,
                                  _("EVENT=CHOICE"));
    for (guint i = 0; !options.waived && !options.deferred && numbers[i]; i++) {
        gint64 value;
        if (!bn_parse_integer(numbers[i], -BN_MAX_DIE_MODIFIER, BN_MAX_DIE_MODIFIER, &value,
                              error)) {
            g_prefix_error(error, "--roll: ");
            return false;
        }
        *members[i] = (int)value;
    }
    g_hash_table_insert(choices, g_strdup(parts[0]), g_memdup2(&options, sizeof options));
    return true;
}

BnAdvanceResult *bn_invocation_advance_time(BnCommand *command, const BnInvocation *invocation,
                                            GError **error)
{
    g_autoptr(GHashTable) choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) table_results = bn_invocation_parse_table_results(invocation, error);
    if (!table_results)
        return nullptr;

    BnTimeUnit unit = bn_invocation_get_time_unit(invocation);
    BnAdvance request = {
        unit, unit == BN_TO_NEXT_EVENT ? 0 : GET_NUMBER(advance_parameters[unit].field.name),
        HAS_ARGUMENT("stop"), choices, table_results};
    const BnArgument *roll;

    for (guint i = 0; (roll = bn_invocation_get_argument(invocation, "roll", i)); i++)
        if (!parse_roll(roll->text, choices, error))
            return nullptr;
    return bn_advance_time(command, &request, error);
}

static bool advance_time(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnAdvanceResult) result = bn_invocation_advance_time(command, invocation, error);
    if (!result)
        return false;
    for (guint i = 0; i < result->events->len; i++) {
        const BnAdvanceEvent *event = &g_array_index(result->events, BnAdvanceEvent, i);
        g_autofree char *date = bn_campaign_format_date(command->campaign, event->day);
        g_string_append_printf(invocation->output, "%s: %s\n", date, event->text);
    }
    for (guint i = 0; HAS_ARGUMENT("list-rolls") && i < result->rolls->len; i++) {
        const BnDiseaseRoll *roll = &g_array_index(result->rolls, BnDiseaseRoll, i);
        g_string_append_printf(invocation->output, "%s: %s\n", roll->event, roll->title);
    }
    for (guint i = 0; HAS_ARGUMENT("list-rolls") && i < result->table_rolls->len; i++) {
        const BnTableRoll *roll = &g_array_index(result->table_rolls, BnTableRoll, i);
        g_string_append_printf(invocation->output, "%s: %s\n", roll->event, roll->title);
    }
    bn_command_reconcile_writes(command);
    bn_append_agenda(invocation->output, command->campaign, command->now, false);
    bn_append_current_date(invocation->output, command->campaign);
    /* The output already includes the events that the warnings describe. */
    g_ptr_array_set_size(command->warnings, 0);
    return true;
}

static bool use_table_clock(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_time_set_clock(command, BN_CLOCK_TABLE);
    return true;
}

static bool use_forum_clock(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_time_set_clock(command, BN_CLOCK_FORUM);
    return true;
}

static bool recover_due_records(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_recover_due_records(command);
    return true;
}

DEFINE_EXECUTE(pause_clock, bn_time_set_paused(command, true, error));
DEFINE_EXECUTE(resume_clock, bn_time_set_paused(command, false, error));

/* Returns the text of the calendar preset named `source`, or else of the file at `source`. The
 * caller frees it. */
static char *load_calendar_text(const char *source, GError **error)
{
    for (const BnCalendarPreset *preset = bn_calendar_get_presets(); preset->key; preset++)
        if (bn_matches_keyword(source, preset->key))
            return g_strdup(preset->text);
    return bn_calendar_convert_file(source, error);
}

static bool change_calendar(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autofree char *text = HAS_ARGUMENT("inline")
                                ? bn_calendar_convert_input(GET_TEXT("source"), error)
                                : load_calendar_text(GET_TEXT("source"), error);
    if (!text || !bn_time_set_calendar(command, text, GET_TEXT("today"), error))
        return false;
    bn_append_current_date(invocation->output, command->campaign);
    return true;
}

static const BnParameter calendar_parameters[] = {
    {BN_TEXT_PARAMETER("source", N_("Calendar")), N_("A built-in calendar or a calendar file"),
     BN_PARAMETER_POSITIONAL, .placeholder = "familiar|birthright|FILE"},
    {BN_TEXT_PARAMETER("today", N_("Today")), N_("Today’s date in the new calendar"),
     .placeholder = N_("DATE")},
    {BN_FLAG_PARAMETER("inline", N_("Inline")),
     .help = N_("The operand is the text itself, not a file name")},
    {},
};

const BnCommandSpec bn_time_specs[] = {
    {"advance", N_("Advance Time"),
     N_("Advances time, prints the events, and leaves decisions pending"),
     .parameters = advance_parameters, .get_defaults = get_advance_defaults,
     .execute = advance_time, .output_replaces_log = true,
     .example = BN_EXAMPLE("advance --weeks 2")},
    {"clock table", N_("Change the Clock"), N_("Selects the table clock"),
     .execute = use_table_clock, .example = BN_EXAMPLE("clock forum", "clock table")},
    {"clock forum", N_("Change the Clock"), N_("Selects the forum clock"),
     .execute = use_forum_clock, .example = BN_EXAMPLE("clock forum")},
    {"clock pause", N_("Pause the Forum Clock"), N_("Pauses the forum clock"),
     .is_available = bn_target_uses_forum_clock, .execute = pause_clock,
     .example = BN_EXAMPLE("clock forum", "clock pause")},
    {"clock resume", N_("Resume the Forum Clock"), N_("Resumes the forum clock"),
     .is_available = bn_target_uses_forum_clock, .execute = resume_clock,
     .example = BN_EXAMPLE("clock forum", "clock pause", "clock resume")},
    {"clock recover", N_("Bring Back Those Who Are Due"), N_("Applies the recoveries that are due"),
     .is_available = bn_target_uses_forum_clock, .execute = recover_due_records,
     .example = BN_EXAMPLE("clock forum", "disease --army Fyrd --die 1 --wounded-die 20",
                           "clock recover")},
    {"calendar", N_("Change the Calendar"), N_("Changes the calendar"),
     .parameters = calendar_parameters, .execute = change_calendar,
     .example = BN_EXAMPLE("calendar birthright --today '1 Sarimiere 551'")},
    {},
};
