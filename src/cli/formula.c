#include "cli/formula.h"

#include "campaign/formula/compile.h"
#include "rules/formula/distribution.h"

#include <csv.h>
#include <string.h>

static char *record_names[BN_N_OWN_RECORDS];
static gboolean shows_odds, shows_terms;

void bn_cli_escape_leading_minus(GStrv arguments)
{
    for (; *arguments; arguments++) {
        char *argument = *arguments;

        if (argument[0] == '-' && argument[1] != '-' && !g_str_equal(argument, "-h")) {
            *arguments = g_strconcat("−", argument + 1, nullptr);
            g_free(argument);
        }
    }
}

/* Sets `kind` and `name` from the option that selects a record, if there is one. */
static bool parse_record_option(const BnKind **kind, const char **name, GError **error)
{
    for (BnOwnRecordType type = 0; type < BN_N_OWN_RECORDS; type++) {
        if (!record_names[type])
            continue;
        if (*kind)
            return bn_set_usage_error(error, _("--%s and --%s cannot be used together."),
                                      (*kind)->name, bn_own_record_get_kind(type)->name);
        *kind = bn_own_record_get_kind(type);
        *name = record_names[type];
    }
    return true;
}

static bool print_distribution(BnFormula *formula, const void *record, GError **error)
{
    g_autoptr(GArray) outcomes = bn_formula_compute_distribution(formula, record, error);
    if (!outcomes)
        return false;

    puts("value,probability");
    for (guint i = 0; i < outcomes->len; i++) {
        const BnFormulaOutcome *outcome = &g_array_index(outcomes, BnFormulaOutcome, i);
        g_autofree char *text = bn_value_format(outcome->value);

        if (outcome->value.type == BN_VALUE_TEXT)
            csv_fwrite(stdout, text, strlen(text));
        else
            fputs(text, stdout);
        printf(",%s\n", outcome->fraction);
    }
    return true;
}

/* These dice are not the campaign's, so they reveal none of its future rolls. */
static int roll_random_die(int sides, gpointer)
{
    return g_random_int_range(1, sides + 1);
}

static bool print_value(BnFormula *formula, const void *record, GError **error)
{
    BnValue value;
    g_autofree char *terms = bn_formula_explain(
        formula, record, &(BnFormulaDice){.roll = roll_random_die}, &value, error);
    if (!terms)
        return false;

    g_autofree char *text = bn_value_format(value);
    if (shows_terms)
        printf("%s = ", terms);
    puts(text);
    return true;
}

static bool run_formula(BnCliInvocation *call, GError **error)
{
    const BnKind *kind = nullptr;
    const char *name = nullptr;
    if (!parse_record_option(&kind, &name, error))
        return false;

    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    BnId id = campaign && kind ? bn_campaign_find_record(campaign, kind, name, error) : 0;
    if (!campaign || (kind && !id))
        return false;

    const void *record = bn_store_get(bn_campaign_get_store(campaign), kind, id);
    g_autoptr(BnFormula) formula = bn_campaign_compile_formula(
        campaign, kind, call->operands[1], (BnFormulaOptions){.allows_dice = true}, error);
    return formula && (shows_odds ? print_distribution : print_value)(formula, record, error);
}

#define RECORD_OPTION(name, type, help)                                                            \
    {name, 0, 0, G_OPTION_ARG_STRING, &record_names[type], help, N_("NAME")}

static const GOptionEntry formula_options[] = {
    RECORD_OPTION("realm", BN_OWN_RECORD_REALM, N_("Use the fields of this realm")),
    RECORD_OPTION("county", BN_OWN_RECORD_COUNTY, N_("Use the fields of this county")),
    RECORD_OPTION("settlement", BN_OWN_RECORD_SETTLEMENT, N_("Use the fields of this settlement")),
    RECORD_OPTION("army", BN_OWN_RECORD_ARMY, N_("Use the fields of this army")),
    RECORD_OPTION("character", BN_OWN_RECORD_CHARACTER, N_("Use the fields of this character")),
    {"odds", 0, 0, G_OPTION_ARG_NONE, &shows_odds,
     N_("Print each possible value with its exact probability"), nullptr},
    {"explain", 0, 0, G_OPTION_ARG_NONE, &shows_terms,
     N_("Also print the value of each name and roll"), nullptr},
    {0},
};

const BnCliCommand bn_cli_formula_commands[] = {
    {"formula", "CAMPAIGN TEXT", N_("Prints the value of a formula, and changes nothing"),
     formula_options, .run = run_formula},
    {0},
};
