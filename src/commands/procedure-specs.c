/* The commands for the dice roller, random tables and repeating reminders. Procedures, tables and
 * rows are also added, edited and deleted like any other record. */
#include "commands/procedure-specs.h"

#include "base/file.h"
#include "campaign/procedures/dice-roller.h"
#include "campaign/procedures/recurring-lines.h"
#include "campaign/procedures/reminders.h"
#include "commands/spec-tables.h"
#include "exchange/random-table-text.h"
#include "exchange/tables/csv.h"

/* --- Rolls */

static bool read_subject(BnStore *store, const BnInvocation *invocation, BnSubject *subject,
                         GError **error)
{
    *subject = (BnSubject){};
    for (BnSubjectType type = 0; type < BN_SUBJECT_CONTINGENT; type++) {
        const BnKind *kind = bn_subject_type_get_kind(type);
        if (!HAS_ARGUMENT(kind->name))
            continue;
        if (subject->kind)
            return bn_set_usage_error(error, _("--%s cannot be used with --%s"), kind->name,
                                      subject->kind->name);
        *subject = (BnSubject){kind, bn_store_get(store, kind, GET_NUMBER(kind->name))};
    }
    return true;
}

/* Returns the gint64 arguments of the repeated parameter `name`. */
static GArray *list_numbers(const BnInvocation *invocation, const char *name)
{
    GArray *numbers = g_array_new(false, false, sizeof(gint64));
    const BnArgument *argument;

    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, name, i)); i++)
        g_array_append_vals(numbers, &argument->number, 1);
    return numbers;
}

static bool roll_formula(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) typed_dice = list_numbers(invocation, "die");
    BnDiceRequest request = {GET_TEXT("formula"), .purpose = GET_TEXT("purpose"),
                             .visibility = (BnOwnVisibility)GET_NUMBER("visibility"),
                             .typed_dice = typed_dice};
    guint first_message = command->log_messages->len;

    if (!read_subject(command->store, invocation, &request.subject, error) ||
        !bn_dice_roller_roll_formula(command, &request, error))
        return false;
    g_string_append_printf(invocation->output, "%s\n",
                           (const char *)command->log_messages->pdata[first_message]);
    return true;
}

static bool roll_table(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) typed_results = list_numbers(invocation, "result");
    g_autoptr(GArray) rolls = bn_table_roll_array_new();
    BnSubject subject;

    if (!read_subject(command->store, invocation, &subject, error) ||
        !bn_dice_roller_roll_table(command,
                                   bn_random_table_get(command->store, invocation->subject),
                                   subject, typed_results, rolls, error))
        return false;
    for (guint i = 0; i < rolls->len; i++) {
        g_autofree char *line = bn_table_roll_describe(&g_array_index(rolls, BnTableRoll, i));
        g_string_append_printf(invocation->output, "%s\n", line);
    }
    return true;
}

GHashTable *bn_invocation_parse_table_results(const BnInvocation *invocation, GError **error)
{
    g_autoptr(GHashTable) results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const BnArgument *argument;

    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, "table-roll", i)); i++) {
        g_auto(GStrv) parts = g_strsplit(argument->text, "=", 2);
        gint64 result;
        if (g_strv_length(parts) < 2) {
            (void)bn_set_usage_error(error, _("--%s: “%s” is not of the form %s"), "table-roll",
                                     argument->text, _("EVENT=NUMBER"));
            return nullptr;
        }
        if (!bn_parse_integer(parts[1], -BN_MAX_TABLE_RESULT, BN_MAX_TABLE_RESULT, &result,
                              error)) {
            g_prefix_error(error, "--table-roll: ");
            return nullptr;
        }
        g_hash_table_insert(results, g_strdup(parts[0]), g_memdup2(&result, sizeof result));
    }
    return g_steal_pointer(&results);
}

/* --- Pasted tables */

/* Sets the input to the rows, as a string. */
static bool load_rows(BnInvocation *invocation, GError **error)
{
    const char *source = GET_TEXT("source");
    g_autoptr(GBytes) bytes = HAS_ARGUMENT("inline")
                                  ? g_bytes_new(source, strlen(source))
                                  : bn_file_read(source, BN_MAX_RANDOM_TABLE_BYTES, error);
    g_autoptr(GBytes) text =
        bytes ? bn_csv_decode_bytes(bytes, nullptr, HAS_ARGUMENT("inline") ? _("The rows") : source,
                                    error)
              : nullptr;
    if (!text)
        return false;

    invocation->input = g_bytes_get_size(text)
                            ? g_strndup(g_bytes_get_data(text, nullptr), g_bytes_get_size(text))
                            : g_strdup("");
    invocation->free_input = g_free;
    return true;
}

static bool paste_table(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) namesakes =
        bn_store_list_by_name(command->store, BN_RANDOM_TABLE, GET_TEXT("name"));
    const BnRandomTable *stored = bn_random_table_get(command->store, GET_NUMBER("replace"));
    BnRandomTable table =
        stored ? *stored : (BnRandomTable){.dice = "", .visibility = BN_OWN_VISIBILITY_OWNER};

    if (namesakes->len && !g_ptr_array_find(namesakes, stored, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("There is already a random table named “%s”."), GET_TEXT("name"));
    table.name = GET_TEXT("name");
    g_autofree char *dice =
        g_strstrip(g_strdup(HAS_ARGUMENT("dice") ? GET_TEXT("dice") : table.dice));
    table.dice = dice;
    if (HAS_ARGUMENT("record"))
        table.record = (BnSubjectType)GET_NUMBER("record");
    if (HAS_ARGUMENT("visibility"))
        table.visibility = (BnOwnVisibility)GET_NUMBER("visibility");
    if (!bn_invocation_load_input(invocation, error))
        return false;
    bn_command_set_label(command, stored ? _("Edit %s") : _("Add %s"), table.name);
    invocation->result = bn_random_table_read_text(command, &table, invocation->input, error);
    return invocation->result != 0;
}

/* --- Recurring lines and reminders */

DEFINE_EXECUTE(convert_recurring_line,
               invocation->result = bn_recurring_convert_to_procedure(
                   command, bn_recurring_get(command->store, subject), error));

static bool mark_reminder_done(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_reminder_mark_done(command, bn_reminder_get(command->store, invocation->subject));
    return true;
}

/* --- Specs */

#define SUBJECT_PARAMETER(key, label, kind)                                                        \
    {BN_LINK_PARAMETER(key, label, kind), .help = N_("Roll for this record")}
#define SUBJECT_PARAMETERS                                                                         \
    SUBJECT_PARAMETER("realm", N_("Realm"), BN_REALM),                                             \
        SUBJECT_PARAMETER("county", N_("County"), BN_COUNTY),                                      \
        SUBJECT_PARAMETER("settlement", N_("Settlement"), BN_SETTLEMENT),                          \
        SUBJECT_PARAMETER("army", N_("Army"), BN_ARMY),                                            \
        SUBJECT_PARAMETER("character", N_("Character"), BN_CHARACTER)

static const BnParameter roll_parameters[] = {
    {BN_TEXT_PARAMETER("formula", N_("Dice")), N_("Dice or any formula, such as 2d6+1"),
     BN_PARAMETER_POSITIONAL, .placeholder = "FORMULA"},
    SUBJECT_PARAMETERS,
    {BN_INTEGER_PARAMETER("die", N_("Die"), 1, BN_FORMULA_MAX_SIDES),
     N_("Use this value for the next die instead of rolling it"), .flags = BN_PARAMETER_REPEATED},
    {BN_TEXT_PARAMETER("purpose", N_("Purpose")), .help = N_("What the roll is for")},
    {BN_CHOICE_PARAMETER("visibility", N_("Results known to"), bn_result_visibility_choices),
     .help = N_("Who learns the result; by default, only the GM")},
    {},
};

static const BnParameter roll_table_parameters[] = {
    SUBJECT_PARAMETERS,
    {BN_INTEGER_PARAMETER("result", N_("Result"), -BN_MAX_TABLE_RESULT, BN_MAX_TABLE_RESULT),
     N_("Use this number for the next table instead of rolling it"),
     .flags = BN_PARAMETER_REPEATED},
    {},
};

static const BnParameter paste_parameters[] = {
    {BN_TEXT_PARAMETER("name", N_("Name")), N_("The table’s name"), BN_PARAMETER_POSITIONAL,
     .placeholder = "NAME"},
    {BN_TEXT_PARAMETER("source", N_("Rows")), N_("A file of rows: a roll, then its result"),
     BN_PARAMETER_POSITIONAL, .placeholder = "FILE"},
    {BN_FLAG_PARAMETER("inline", N_("Inline")),
     .help = N_("The operand is the text itself, not a file name")},
    {BN_LINK_PARAMETER("replace", N_("Random table"), BN_RANDOM_TABLE),
     .help = N_("Replace the name and the rows of this table")},
    {BN_TEXT_PARAMETER("dice", N_("Dice")), .help = N_("The formula that selects a row")},
    {BN_CHOICE_PARAMETER("record", N_("Rolled for"), bn_subject_type_choices),
     .help = N_("The kind of record that the table is rolled for")},
    {BN_CHOICE_PARAMETER("visibility", N_("Results known to"), bn_result_visibility_choices),
     .help = N_("Who learns the results; by default, the record’s realm")},
    {},
};

#define EXAMPLE_TABLE "random-table Weather '1-6,Rain' --inline"

const BnCommandSpec bn_procedure_specs[] = {
    {"roll", N_("Roll Dice"), N_("Rolls dice, and logs them"), .parameters = roll_parameters,
     .execute = roll_formula, .output_replaces_log = true,
     .example = BN_EXAMPLE("roll 2d6+1 --purpose Weather")},
    {"random-table", N_("Add Random Table"), N_("Adds or replaces a random table"),
     .parameters = paste_parameters, .execute = paste_table, .load_input = load_rows,
     .example = BN_EXAMPLE(EXAMPLE_TABLE)},
    {"roll-table", N_("Roll a Table"), N_("Rolls a random table, and applies its effects"),
     N_("Roll %s"), BN_RANDOM_TABLE, roll_table_parameters, .execute = roll_table,
     .output_replaces_log = true,
     .example = BN_EXAMPLE(EXAMPLE_TABLE, "roll-table Weather --realm Wessex")},
    {"make-procedure", N_("Make a Procedure"),
     N_("Replaces a recurring line with the procedure that pays the same amounts"),
     N_("Make %s a Procedure"), BN_RECURRING, .execute = convert_recurring_line,
     .example = BN_EXAMPLE("add recurring --field name=Tax --field realm=Wessex --field amount=5",
                           "make-procedure Tax")},
    {"reminder-done", N_("Done"), N_("Deletes a reminder, or moves it on if it repeats"),
     N_("Mark %s as Done"), BN_REMINDER, .execute = mark_reminder_done,
     .example = BN_EXAMPLE("add reminder --field name=Harvest --field months=12",
                           "reminder-done Harvest")},
    {},
};
