/* The commands battle, odds and verify, which need no campaign, and report, which does. */
#include "base/file.h"
#include "base/text.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/dice-verification.h"
#include "campaign/visibility/reports.h"
#include "cli/cli.h"
#include "commands/invocation.h"
#include "rules/battle/odds.h"
#include "xml/battle-xml.h"
#include "xml/fingerprint.h"
#include "xml/render.h"
#include "xml/report.h"
#include "xml/ruleset-xml.h"

static char *format_name, *seed_text, *rules_path;
static char *viewer;
static char **key_texts;
static BnReportFormat format = BN_REPORT_XML;

#define FORMAT_OPTION                                                                              \
    {"format",                                                                                     \
     0,                                                                                            \
     0,                                                                                            \
     G_OPTION_ARG_STRING,                                                                          \
     &format_name,                                                                                 \
     N_("xml (the default), text, markdown, bbcode or html"),                                      \
     "F"}
#define RULES_OPTION                                                                               \
    {"rules", 0, 0, G_OPTION_ARG_FILENAME, &rules_path, N_("A file of house rules"), N_("FILE")}

static const GOptionEntry battle_options[] = {
    {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
     N_("The seed for dice that the file does not specify"), "N"},
    FORMAT_OPTION,
    RULES_OPTION,
    {0},
};

static const GOptionEntry odds_options[] = {RULES_OPTION, {0}};

static const GOptionEntry verify_options[] = {
    {"key", 0, 0, G_OPTION_ARG_STRING_ARRAY, &key_texts,
     N_("The revealed key of a turn, to prove the dice; may be repeated"), N_("KEY")},
    {},
};

static const GOptionEntry report_options[] = {
    FORMAT_OPTION,
    BN_CLI_VIEWER_OPTION(&viewer),
    {0},
};

static bool parse_format_option(GError **error)
{
    return !format_name || bn_report_format_parse(format_name, &format, error) ||
           bn_cli_prefix_option_error("--format", error);
}

static bool print_report(const char *xml, GError **error)
{
    g_autofree char *text = xml ? bn_report_render(xml, format, error) : nullptr;

    if (text)
        printf("%s%s", text, g_str_has_suffix(text, "\n") ? "" : "\n");
    return text != nullptr;
}

static BnRuleset *read_rules(GError **error)
{
    if (!rules_path)
        return bn_ruleset_copy(bn_ruleset_get_default());

    g_autoptr(GBytes) bytes = bn_file_read(rules_path, BN_XML_MAX_BYTES, error);
    return bytes ? bn_ruleset_read(g_bytes_get_data(bytes, nullptr),
                                   (gssize)g_bytes_get_size(bytes), rules_path, error)
                 : nullptr;
}

static BnBattle *read_battle(const BnCliInvocation *call, const BnRuleset *rules, GError **error)
{
    const char *path = call->operands[0];
    g_autoptr(GBytes) bytes = bn_file_read(path, BN_XML_MAX_BYTES, error);
    BnBattle *battle = bytes ? bn_battle_read(g_bytes_get_data(bytes, nullptr),
                                              (gssize)g_bytes_get_size(bytes), path, rules, error)
                             : nullptr;

    if (battle && call->override_note) {
        g_free(battle->refusal_note);
        battle->refusal_note = g_strdup(call->override_note);
    }
    return battle;
}

static bool run_battle(BnCliInvocation *call, GError **error)
{
    gint64 seed = bn_campaign_generate_seed();
    if (!parse_format_option(error) ||
        !bn_cli_parse_integer("--seed", seed_text, G_MININT64, G_MAXINT64, &seed, error))
        return false;

    g_autoptr(BnRuleset) rules = read_rules(error);
    g_autoptr(BnBattle) battle = rules ? read_battle(call, rules, error) : nullptr;
    if (!battle || !bn_battle_roll_missing_dice(rules, battle, (guint64)seed, "battle", error))
        return false;

    g_autoptr(BnResult) result = bn_battle_resolve(rules, battle, error);
    g_autofree char *xml = result ? bn_report_write(result) : nullptr;
    return print_report(xml, error);
}

/* Prints `key`, `suffix` and `value`, with a decimal point regardless of the locale. */
static void print_real(const char *key, const char *suffix, const char *pattern, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    printf("%s%s %s\n", key, suffix, g_ascii_formatd(text, sizeof text, pattern, value));
}

static bool run_odds(BnCliInvocation *call, GError **error)
{
    g_autoptr(BnRuleset) rules = read_rules(error);
    g_autoptr(BnBattle) battle = rules ? read_battle(call, rules, error) : nullptr;
    const char *const outcomes[] = {"attacker", "defender", "draw"};
    BnLosses losses[BN_N_SIDES];
    BnOdds odds;

    if (!battle || !bn_battle_compute_odds(rules, battle, &odds, error) ||
        !bn_battle_compute_losses(rules, battle, losses, error))
        return false;

    for (int role = 0; role <= BN_NOBODY; role++)
        print_real(outcomes[role], "", "%.9f", odds.chance[role]);
    for (int role = 0; role < BN_N_SIDES; role++) {
        print_real(outcomes[role], "-loss-mean", "%.6f", losses[role].mean);
        printf("%s-loss-p5 %s\n", outcomes[role], bn_format_plain(losses[role].p5).text);
        printf("%s-loss-p50 %s\n", outcomes[role], bn_format_plain(losses[role].p50).text);
        printf("%s-loss-p95 %s\n", outcomes[role], bn_format_plain(losses[role].p95).text);
    }
    return true;
}

static bool parse_keys(GArray *keys, GError **error)
{
    for (char **text = key_texts; text && *text; text++) {
        g_autoptr(GError) cause = nullptr;
        BnTurnKey key;
        if (!bn_turn_key_parse(*text, &key, &cause))
            return bn_set_usage_error(error, "--key: %s", cause->message);
        g_array_append_val(keys, key);
    }
    return true;
}

static bool run_verify(BnCliInvocation *call, GError **error)
{
    const char *path = call->operands[0];
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(BnTurnKey));
    g_autoptr(GBytes) bytes =
        parse_keys(keys, error) ? bn_file_read(path, BN_REPORT_MAX_BYTES, error) : nullptr;
    if (!bytes)
        return false;

    const char *text = g_bytes_get_data(bytes, nullptr);
    gssize length = (gssize)g_bytes_get_size(bytes);
    g_autoptr(GString) findings = g_string_new(nullptr);
    if (!bn_report_verify(text, length, path, error) ||
        !bn_report_verify_dice(text, length, path, keys, findings, error))
        return false;
    puts(_("Every value matches the report’s forces, rules and dice."));
    fputs(findings->str, stdout);
    return true;
}

static char *load_report(BnCampaign *campaign, const char *key, GError **error)
{
    BnId id;

    if (viewer)
        return bn_cli_find_viewer(campaign, viewer, &id, error)
                   ? bn_fog_load_battle_report(campaign, id, key, error)
                   : nullptr;
    id = bn_campaign_find_record(campaign, BN_STORED_BATTLE, key, error);
    return id ? bn_battle_load_report(campaign, id, error) : nullptr;
}

static bool run_report(BnCliInvocation *call, GError **error)
{
    g_autoptr(BnCampaign) campaign =
        parse_format_option(error) ? bn_cli_open_campaign(call, nullptr, error) : nullptr;
    g_autofree char *xml = campaign ? load_report(campaign, call->operands[1], error) : nullptr;

    return print_report(xml, error);
}

const BnCliCommand bn_cli_battle_commands[] = {
    {"battle", "FILE", N_("Resolves a battle file with no campaign, and prints the report"),
     battle_options, .run = run_battle},
    {"odds", "FILE", N_("Prints a battle file’s exact odds and likely losses"), odds_options,
     .run = run_odds},
    {"verify", "REPORT", N_("Recalculates a report, and fails if a value differs"), verify_options,
     .run = run_verify},
    {"report", "CAMPAIGN BATTLE-ID", N_("Prints the report of a past battle"), report_options,
     .run = run_report},
    {0},
};
