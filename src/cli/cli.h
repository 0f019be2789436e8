/* The command framework of banneret-cli. Each command file exports a table, which main.c lists. The
 * framework parses the options, counts the operands, and converts an error into a message and an
 * exit status: 2 for G_OPTION_ERROR, otherwise 1. All input and output is UTF-8. */
#pragma once

#include "commands/invocation.h"

#include <stdio.h>

typedef struct BnCliCommand BnCliCommand;

typedef struct {
    const BnCliCommand *command;
    char **operands;           /* one for each word of the command's `operands` */
    const char *override_note; /* the argument of --override, or nullptr */
    bool quiet; /* if set, bn_cli_run_transaction() does not print the new chronicle entries */
    bool skips_battle_reports; /* if set, bn_cli_open_campaign() builds a view faster; see BnViewer
                                */
    const BnKind *listed_kind; /* optional: see BnViewer */
} BnCliInvocation;

struct BnCliCommand {
    const char *name;            /* nullptr terminates a table */
    const char *operands;        /* such as "CAMPAIGN FILE" */
    const char *summary;         /* untranslated */
    const GOptionEntry *options; /* may be nullptr; the descriptions are untranslated */
    bool (*run)(BnCliInvocation *call, GError **error);
    const BnCommandSpec *const *specs; /* nullptr-terminated; nullptr if not from the registry */
};

extern const BnCliCommand bn_cli_battle_commands[];
extern const BnCliCommand bn_cli_campaign_commands[];
extern const BnCliCommand bn_cli_exchange_commands[];
extern const BnCliCommand bn_cli_players_commands[];

/* The --dry-run option, for a command that uses bn_cli_run_transaction(). If it is set, nothing is
 * committed. */
extern gboolean bn_cli_dry_run;
#define BN_CLI_DRY_RUN_OPTION                                                                      \
    {"dry-run",                                                                                    \
     0,                                                                                            \
     0,                                                                                            \
     G_OPTION_ARG_NONE,                                                                            \
     &bn_cli_dry_run,                                                                              \
     N_("Show what would happen, and change nothing"),                                             \
     nullptr}

/* Parses `text`, the argument of `option`, into `value`. An invalid or out-of-range number is a
 * usage error. If `text` is nullptr, leaves `value` unchanged. */
[[nodiscard]] bool bn_cli_parse_integer(const char *option, const char *text, gint64 min,
                                        gint64 max, gint64 *value, GError **error);

/* Replaces `*error` with a usage error whose message is prefixed with `option`, and returns false.
 */
[[nodiscard]] bool bn_cli_prefix_option_error(const char *option, GError **error);

/* Flushes stdout, and fails if any output could not be written. Commands write their results to
 * stdout with stdio, and the framework calls this last. */
[[nodiscard]] bool bn_cli_flush_output(GError **error);
/* Writes `text` to stderr as one line, prefixed with the program name. */
void bn_cli_print_warning(const char *text);

/* Sets `*realm_id` to the realm that `viewer` names, or to 0 for "public". */
[[nodiscard]] bool bn_cli_find_viewer(BnCampaign *campaign, const char *viewer, BnId *realm_id,
                                      GError **error);

/* Opens the campaign that the first operand names, and warns if it is an older copy. If `viewer` (a
 * realm or "public") is not nullptr, returns that viewer's fog-of-war view. */
[[nodiscard]] BnCampaign *bn_cli_open_campaign(const BnCliInvocation *call, const char *viewer,
                                               GError **error);
#define BN_CLI_VIEWER_OPTION(viewer)                                                               \
    {"for",      0,                                                                                \
     0,          G_OPTION_ARG_STRING,                                                              \
     (viewer),   N_("Only what this realm, or “public”, may know"),                                \
     N_("REALM")}

/* Creates a backup of `store` if one is due; call it before a change. Corruption that it detects
 * makes the change fail; any other failure only prints a warning. */
void bn_cli_create_backup_if_due(BnStore *store);

/* Opens the campaign that the first operand names, and runs `func` as one command with the GM's
 * override note. Prints its chronicle entries to stdout and its warnings to stderr. Commits only
 * after all output, including that of `func`, is written, so a failure changes nothing. */
[[nodiscard]] bool bn_cli_run_transaction(BnCliInvocation *call, const char *label,
                                          BnCommandFunc func, gpointer data, GError **error);
