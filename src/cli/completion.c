#include "cli/completion.h"

#include "commands/registry.h"
#include "exchange/tables/table.h"

#include <string.h>

/* Prints `candidate` if it starts with `prefix`. If `prefix` is "--name=value", compares only the
 * value, and prints "--name=" before `candidate`. */
static void print_candidate(const char *candidate, const char *prefix)
{
    const char *separator = g_str_has_prefix(prefix, "--") ? strchr(prefix, '=') : nullptr;
    const char *value = separator ? separator + 1 : prefix;

    if (g_str_has_prefix(candidate, value))
        printf("%.*s%s\n", (int)(value - prefix), prefix, candidate);
}

/* Prints the lower-case alternatives of a `placeholder` such as "id|name". */
static void print_alternatives(const char *placeholder, const char *prefix)
{
    g_auto(GStrv) alternatives = g_strsplit(placeholder, "|", -1);
    for (char **alternative = alternatives; *alternative; alternative++)
        if (g_ascii_islower(**alternative))
            print_candidate(*alternative, prefix);
}

static void print_table_names(const char *prefix)
{
    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        g_autofree char *name = g_strdelimit(g_strdup(table->kind->plural), "_", '-');
        print_candidate(name, prefix);
    }
}

/* Returns the option of `command` that `word` names, if it takes a value; otherwise nullptr. */
static const GOptionEntry *find_value_option(const BnCliCommand *command, const char *word)
{
    static const GOptionEntry override = {"override", .arg_description = "NOTE"};

    for (const GOptionEntry *entry = command->options; entry && entry->long_name; entry++)
        if (g_str_has_prefix(word, "--") && g_str_equal(word + 2, entry->long_name))
            return entry->arg == G_OPTION_ARG_NONE ? nullptr : entry;
    return g_str_equal(word, "--override") ? &override : nullptr;
}

static void print_option_values(const GOptionEntry *option, const char *prefix)
{
    if (g_str_equal(option->long_name, "as"))
        print_table_names(prefix);
    else if (g_str_equal(option->long_name, "format"))
        print_alternatives("xml|text|markdown|bbcode|html", prefix);
    else
        print_alternatives(option->arg_description, prefix);
}

/* If `verb` (nullable) selects a spec, prints only the options of that spec. */
static void print_options(const BnCliCommand *command, const char *verb, const char *prefix)
{
    const BnCommandSpec *spec = command->specs && verb
                                    ? bn_command_spec_find_in_group(command->name, verb, nullptr)
                                    : nullptr;

    for (const GOptionEntry *entry = command->options; entry && entry->long_name; entry++) {
        g_autofree char *option = g_strconcat("--", entry->long_name, nullptr);
        if (!spec || entry->arg_data == &bn_cli_dry_run ||
            bn_command_spec_find_parameter(spec, entry->long_name))
            print_candidate(option, prefix);
    }
    print_candidate("--override", prefix);
    print_candidate("--help", prefix);
}

static void print_operand_values(const BnCliCommand *command, guint index, const char *prefix)
{
    g_auto(GStrv) placeholders = g_strsplit(command->operands, " ", -1);

    if (index == 1 && command->specs && bn_command_spec_get_verb(command->specs[0])) {
        for (const BnCommandSpec *const *spec = command->specs; *spec; spec++)
            print_candidate(bn_command_spec_get_verb(*spec), prefix);
    } else if (index == 1 && g_str_equal(command->name, "list")) {
        print_table_names(prefix);
    } else if (index < g_strv_length(placeholders)) {
        print_alternatives(placeholders[index], prefix);
    }
}

void bn_cli_print_completions(const BnCliCommand *command, char **words)
{
    const GOptionEntry *pending_option = nullptr;
    const char *verb = nullptr;
    guint operand_count = 0;

    for (; words[1]; words++) {
        if (pending_option) {
            /* bash splits "--name=value" into three words. */
            pending_option = g_str_equal(*words, "=") ? pending_option : nullptr;
        } else if (**words == '-') {
            pending_option = find_value_option(command, *words);
        } else if (operand_count++ == 1) {
            verb = *words;
        }
    }
    /* zsh and fish pass "--name=value" as one word. */
    if (!pending_option && strchr(*words, '=')) {
        g_autofree char *option = g_strndup(*words, strcspn(*words, "="));
        pending_option = find_value_option(command, option);
    }
    if (pending_option)
        print_option_values(pending_option, *words);
    else if (**words == '-')
        print_options(command, verb, *words);
    else
        print_operand_values(command, operand_count, *words);
}
