#include "cli/cli.h"
#include "cli/completion.h"
#include "cli/formula.h"
#include "cli/reference.h"
#include "cli/registry-adapter.h"
#include "cli/synopsis.h"
#include "config.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static constexpr int EXIT_BAD_INPUT = 1;
static constexpr int EXIT_BAD_USAGE = 2;

/* Returns the command at `index` in the order of --help, or nullptr after the last. */
static const BnCliCommand *get_command(guint index)
{
    const BnCliCommand *const tables[] = {bn_cli_campaign_commands, bn_cli_exchange_commands,
                                          bn_cli_battle_commands,   bn_cli_get_registry_commands(),
                                          bn_cli_players_commands,  bn_cli_formula_commands};

    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const BnCliCommand *command = tables[i]; command->name; command++)
            if (index-- == 0)
                return command;
    return nullptr;
}

static const BnCliCommand *find_command(const char *name)
{
    const BnCliCommand *command;
    for (guint i = 0; (command = get_command(i)); i++)
        if (g_str_equal(command->name, name))
            return command;
    return nullptr;
}

static void print_commands(FILE *out)
{
    fprintf(out, "%s\n\n", _("Usage: banneret-cli COMMAND [OPTION…]"));
    const BnCliCommand *command;
    for (guint i = 0; (command = get_command(i)); i++)
        fprintf(out, "  %s %s\n      %s\n", command->name, command->operands, _(command->summary));
    fprintf(out, "\n%s\n", _("“banneret-cli COMMAND --help” lists a command’s options."));
}

/* Prints the syntax and the summary of each verb of `command`. */
static void print_verbs(const BnCliCommand *command)
{
    for (const BnCommandSpec *const *spec = command->specs; spec && *spec; spec++)
        if (bn_command_spec_get_verb(*spec)) {
            g_autofree char *synopsis = bn_cli_format_synopsis(*spec);
            printf("  %s\n      %s\n", synopsis, _((*spec)->summary));
        }
}

static void print_examples(const BnCliCommand *command)
{
    if (!command->specs)
        return;
    printf("%s%s\n", bn_command_spec_get_verb(command->specs[0]) ? "\n" : "", _("Examples:"));
    for (const BnCommandSpec *const *spec = command->specs; *spec; spec++) {
        g_autofree char *example = bn_cli_format_example(*spec);
        printf("  %s\n", example);
    }
}

/* Prints the candidates for the last of `words`, which start with the command's name. */
static void print_completions(char **words)
{
    const BnCliCommand *command = words[0] && words[1] ? find_command(words[0]) : nullptr;

    if (command)
        bn_cli_print_completions(command, words + 1);
    for (guint i = 0; words[0] && !words[1] && (command = get_command(i)); i++)
        if (g_str_has_prefix(command->name, words[0]))
            puts(command->name);
}

static bool check_operands(const BnCliCommand *command, char **operands, GError **error)
{
    g_auto(GStrv) operand_names = g_strsplit(command->operands, " ", -1);
    guint expected_count = g_strv_length(operand_names);
    guint actual_count = operands ? g_strv_length(operands) : 0;

    if (actual_count < expected_count)
        return bn_set_usage_error(error, _("%s is missing. Usage: banneret-cli %s %s"),
                                  operand_names[actual_count], command->name, command->operands);
    if (actual_count > expected_count)
        return bn_set_usage_error(error, _("Unexpected argument “%s”. Usage: banneret-cli %s %s"),
                                  operands[expected_count], command->name, command->operands);
    return true;
}

static bool run_command(const BnCliCommand *command, char **arguments, GError **error)
{
    g_auto(GStrv) argument_copy = g_strdupv(arguments);
    g_auto(GStrv) operands = nullptr;
    g_autofree char *override_note = nullptr;
    gboolean show_help = false;
    const GOptionEntry common_options[] = {
        {"override", 0, 0, G_OPTION_ARG_STRING, &override_note,
         N_("Proceed even if the rules forbid it, and record the reason"), N_("NOTE")},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &show_help, N_("Show this help"), nullptr},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, nullptr, nullptr},
        {0},
    };
    g_autofree char *usage = g_strjoin(" ", command->name, command->operands, nullptr);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);

    /* GLib's own --help would exit before a failed write could be noticed. */
    g_option_context_set_help_enabled(context, false);
    g_option_context_set_summary(context, _(command->summary));
    if (command->options)
        g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common_options, GETTEXT_PACKAGE);
    if (command == bn_cli_formula_commands)
        bn_cli_escape_leading_minus(argument_copy);
    if (!g_option_context_parse_strv(context, &argument_copy, error))
        return bn_cli_prefix_option_error(command->name, error);

    if (show_help) {
        g_autofree char *text = g_option_context_get_help(context, true, nullptr);
        fputs(text, stdout);
        print_verbs(command);
        print_examples(command);
        return true;
    }
    if (override_note && !*g_strstrip(override_note))
        return bn_set_usage_error(error, _("--override needs a note with the reason"));
    return check_operands(command, operands, error) &&
           command->run(&(BnCliInvocation){.command = command,
                                           .operands = operands,
                                           .override_note = override_note},
                        error);
}

static bool dispatch_command(char **arguments, GError **error)
{
    const char *name = arguments[0];

    if (g_str_equal(name, "--version")) {
        puts("banneret-cli " BN_VERSION);
        return true;
    }
    if (g_str_equal(name, "--complete")) {
        print_completions(arguments + 1);
        return true;
    }
    if (g_str_equal(name, "--reference")) {
        bn_cli_print_reference();
        return true;
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h") || g_str_equal(name, "help")) {
        print_commands(stdout);
        return true;
    }

    const BnCliCommand *command = find_command(name);
    if (!command)
        return bn_set_usage_error(
            error, _("“%s” is not a command. “banneret-cli --help” lists them"), name);
    return run_command(command, arguments, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = nullptr;

    bn_i18n_init();
    /* Names are UTF-8 in every locale, also in the C locale that scripts run in. */
    setlocale(LC_CTYPE, "C.UTF-8");
    g_set_prgname("banneret-cli");
    /* With these signals ignored, a closed pipe or an exceeded file size limit makes a write fail,
     * as a full disk does. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (argc < 2) {
        print_commands(stderr);
        return EXIT_BAD_USAGE;
    }
    if (dispatch_command(argv + 1, &error) && bn_cli_flush_output(&error))
        return 0;

    bn_cli_print_warning(error->message);
    if (g_error_matches(error, BN_ERROR, BN_ERROR_REFUSED))
        bn_cli_print_warning(_("Use --override NOTE to proceed anyway."));
    return error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
