#include "cli/registry-adapter.h"

#include "cli/synopsis.h"
#include "commands/invocation-text.h"
#include "commands/registry.h"

#include <string.h>

/* A synopsis with more verbs than this shows "ORDER" instead. */
static constexpr guint MAX_LISTED_VERBS = 6;

/* The summaries of groups with several verbs. Any other group uses that of its first spec. */
static const struct {
    const char *group, *summary;
} group_summaries[] = {
    {"clock", N_("Selects the clock, or pauses the forum clock")},
    {"army", N_("Gives an order to an army")},
    {"siege", N_("Runs a siege")},
    {"castle", N_("Builds or ruins a castle")},
    {"county", N_("Changes who holds a county")},
    {"money", N_("Adds a line to a realm’s ledger")},
    {"captives", N_("Sets the fate of captive men, by their id in “list absences”")},
    {"draft", N_("Stores, applies or discards the draft of a battle")},
    {"character", N_("Sets a character’s fate")},
    {"land", N_("Draws, splits and merges counties on the map")},
    {"border", N_("Edits a border on the map")},
    {"paint", N_("Sets the owner or the terrain of counties")},
    {"neighbours", N_("Connects or disconnects two counties")},
    {"turn", N_("Shows, applies or closes the open turn")},
    {"order", N_("Settles, edits or ticks off an order, by its id in “turn list”")},
    {"create", N_("Creates an army or a settlement on the map")},
};

/* The target of a GOptionEntry: `is_set` for a flag, otherwise one text for each occurrence. */
typedef union {
    gboolean is_set;
    GStrv texts;
} OptionValue;

/* --- Running */

static bool read_option(BnInvocation *invocation, const GOptionEntry *entry, GError **error)
{
    const OptionValue *value = entry->arg_data;

    if (entry->arg_data == &bn_cli_dry_run)
        return true;
    if (entry->arg == G_OPTION_ARG_NONE)
        return !value->is_set ||
               bn_invocation_parse_option(invocation, entry->long_name, nullptr, error);
    for (char **text = value->texts; text && *text; text++)
        if (!bn_invocation_parse_option(invocation, entry->long_name, *text, error))
            return false;
    return true;
}

static bool execute_and_print(BnCommand *command, gpointer invocation, GError **error)
{
    if (!bn_invocation_execute(command, invocation, error))
        return false;
    /* Reconciliation can still reject the command, for example for an invalid formula. */
    bn_command_reconcile_writes(command);
    if (!bn_store_check_status(command->store, error))
        return false;
    fputs(((BnInvocation *)invocation)->output->str, stdout);
    return true;
}

static bool query_and_print(const BnCliInvocation *call, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!campaign || !bn_invocation_resolve(invocation, campaign, error) ||
        !invocation->spec->query(campaign, invocation, error))
        return false;
    fputs(invocation->output->str, stdout);
    return true;
}

static bool run_group(BnCliInvocation *call, GError **error)
{
    const BnCommandSpec *spec =
        bn_command_spec_find_in_group(call->command->name, call->operands[1], error);
    if (!spec)
        return false;

    g_autoptr(BnInvocation) invocation = bn_invocation_new(spec, 0);
    if (!bn_invocation_parse_operands(
            invocation, call->operands + (bn_command_spec_get_verb(spec) ? 2 : 1), error))
        return false;
    guint operand_count = invocation->arguments->len;
    for (const GOptionEntry *entry = call->command->options; entry->long_name; entry++)
        if (!read_option(invocation, entry, error))
            return false;
    call->quiet = spec->output_replaces_log;
    if (!bn_invocation_check(invocation, error))
        return false;
    if (spec->query && invocation->arguments->len == operand_count)
        return query_and_print(call, invocation, error);
    return bn_invocation_load_input(invocation, error) &&
           bn_cli_run_transaction(call, _(spec->label), execute_and_print, invocation, error);
}

/* --- Building the table */

/* Returns the help of the option `name` in `specs`, each distinct text after the verbs that it
 * applies to: "split, lend: …". The caller frees it. */
static char *format_option_help(const BnCommandSpec *const *specs, const char *name)
{
    GString *text = g_string_new(nullptr);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);

    for (const BnCommandSpec *const *spec = specs; *spec; spec++) {
        const BnParameter *parameter = bn_command_spec_find_parameter(*spec, name);
        if (!parameter || !g_hash_table_add(listed, (gpointer)parameter->help))
            continue;
        const char *separator = text->len ? ". " : "";
        for (const BnCommandSpec *const *other = spec; specs[1] && *other; other++) {
            const BnParameter *match = bn_command_spec_find_parameter(*other, name);
            if (match && g_str_equal(match->help, parameter->help)) {
                g_string_append_printf(text, "%s%s", separator, bn_command_spec_get_verb(*other));
                separator = ", ";
            }
        }
        g_string_append_printf(text, "%s%s", specs[1] ? ": " : "", _(parameter->help));
    }
    return g_string_free(text, false);
}

static GOptionEntry *build_options(const BnCommandSpec *const *specs)
{
    GArray *entries = g_array_new(true, true, sizeof(GOptionEntry));
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    for (const BnCommandSpec *const *spec = specs; *spec; spec++)
        BN_FOREACH_PARAMETER (parameter, *spec) {
            const char *name = parameter->field.name;
            if (parameter->flags & BN_PARAMETER_POSITIONAL ||
                !g_hash_table_add(names, (gpointer)name))
                continue;
            bool is_flag = parameter->field.type == BN_FIELD_FLAG;
            GOptionEntry entry = {.long_name = name,
                                  .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING_ARRAY,
                                  .arg_data = g_new0(OptionValue, 1),
                                  .description = format_option_help(specs, name),
                                  .arg_description =
                                      is_flag ? nullptr : bn_cli_format_placeholder(parameter)};
            g_array_append_val(entries, entry);
        }
    g_array_append_vals(entries, &(GOptionEntry)BN_CLI_DRY_RUN_OPTION, 1);
    return (GOptionEntry *)g_array_free(entries, false);
}

/* All specs of a group have the same operands after the verb. */
static char *format_operands(const GPtrArray *specs)
{
    GString *text = g_string_new("CAMPAIGN");

    if (specs->len > MAX_LISTED_VERBS)
        g_string_append(text, " ORDER");
    else if (bn_command_spec_get_verb(specs->pdata[0]))
        for (guint i = 0; i < specs->len; i++)
            g_string_append_printf(text, "%c%s", i ? '|' : ' ',
                                   bn_command_spec_get_verb(specs->pdata[i]));
    bn_cli_append_operands(text, specs->pdata[0]);
    return g_string_free(text, false);
}

/* Takes ownership of `group`. */
static BnCliCommand build_command(char *group)
{
    GPtrArray *specs = g_ptr_array_new_null_terminated(1, nullptr, true);
    for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++)
        if (bn_command_spec_is_in_group(*spec, group))
            g_ptr_array_add(specs, (gpointer)*spec);

    BnCliCommand command = {.name = group, .operands = format_operands(specs), .run = run_group};
    command.specs = (const BnCommandSpec *const *)g_ptr_array_free(specs, false);
    command.options = build_options(command.specs);
    command.summary = command.specs[0]->summary;
    for (gsize i = 0; i < G_N_ELEMENTS(group_summaries); i++)
        if (g_str_equal(group_summaries[i].group, group))
            command.summary = group_summaries[i].summary;
    return command;
}

const BnCliCommand *bn_cli_get_registry_commands(void)
{
    static GArray *commands;

    if (!commands) {
        g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
        commands = g_array_new(true, true, sizeof(BnCliCommand));
        for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++) {
            g_autofree char *group = g_strndup((*spec)->name, strcspn((*spec)->name, " "));
            if (g_hash_table_contains(groups, group))
                continue;
            g_hash_table_add(groups, group);
            BnCliCommand command = build_command(g_steal_pointer(&group));
            g_array_append_val(commands, command);
        }
    }
    return (const BnCliCommand *)commands->data;
}
