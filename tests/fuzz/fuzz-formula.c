/* Fuzzes the formula language: its parser, completions, evaluation and distributions. */
#include "campaign/formula/compile.h"
#include "fuzz/fuzz.h"
#include "rules/formula/completion.h"
#include "rules/formula/distribution.h"

#include <string.h>

static BnCampaign *campaign;

void fuzz_init_target(GPtrArray *seeds)
{
    campaign = fuzz_create_campaign();
    fuzz_add_seed(seeds, "=if(terrain = \"marsh\", -1, 0) * realm.units(\"mounted\") + 2d6");
    fuzz_add_seed(seeds, "sum(realm.counties, count(neighbours, not occupied) / 3, coastal)");
    fuzz_add_seed(seeds, "lookup(d20, 1, 'war', 6, realm & \" \" & season) <> [name]");
    fuzz_add_seed(seeds, "round(100 * 1.05^year / 7^99, 2) + mod((d3)d(4), 50%) − abs(.5)");
    fuzz_add_seed(seeds, "switch(season, \"winter\", average(armies, men), choose(d2; 1; d%))");
    fuzz_add_seed(seeds,
                  "AND(any(armies, all(contingents, mounted)), max(armies, d2) >= 1) or true");
}

static int roll_lowest(int, gpointer)
{
    return 1;
}

static bool has_outcome(const GArray *outcomes, const char *expected)
{
    for (guint i = 0; i < outcomes->len; i++) {
        g_autofree char *text = bn_value_format(g_array_index(outcomes, BnFormulaOutcome, i).value);
        if (g_str_equal(text, expected))
            return true;
    }
    return false;
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    const char *text = fuzz_get_text(input);
    BnFormulaEnvironment environment = bn_campaign_get_formula_environment(campaign, BN_COUNTY);
    BnFormulaSpan span;

    if (g_utf8_validate(text, -1, nullptr))
        g_array_unref(bn_formula_list_completions(&environment, text, (int)strlen(text), &span));

    g_autoptr(BnFormula) formula = bn_formula_compile(
        &environment, text, (BnFormulaOptions){.allows_dice = true}, &span, error);
    if (!FUZZ_TRY(formula)) {
        g_assert_true(span.start >= 0 && span.start <= span.end && span.end <= (int)strlen(text));
        return;
    }

    const BnCounty *county = bn_county_get(bn_campaign_get_store(campaign), 1);
    BnValue value;
    g_autofree char *terms =
        bn_formula_explain(formula, county, &(BnFormulaDice){.roll = roll_lowest}, &value, error);
    g_autofree char *value_text = FUZZ_TRY(terms) ? bn_value_format(value) : nullptr;
    g_autoptr(GArray) outcomes = bn_formula_compute_distribution(formula, county, error);
    if (FUZZ_TRY(outcomes) && value_text)
        g_assert_true(has_outcome(outcomes, value_text));
}
