/* Measures the evaluation of formulas on 10,000 counties, and the cost of an edit that computed
 * fields depend on. */
#include "campaign/fields/own-fields.h"
#include "campaign/formula/compile.h"
#include "campaign/formula/computed.h"
#include "support/fixture.h"

#include <stdio.h>
#include <time.h>

constexpr int REALM_COUNT = 100;
constexpr int COUNTY_COUNT = 10000;
constexpr int FORMULA_COUNT = 20;
constexpr int EDIT_COUNT = 200;

static double get_cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void set_level(BnCommand *command, BnId county, gint64 level)
{
    g_assert_true(
        bn_own_field_set_value(command, bn_own_field_find(command->store, BN_COUNTY, "level"),
                               county, bn_format_plain(level).text, "Benchmark", nullptr));
}

static bool create_world(BnCommand *command, gpointer, GError **)
{
    test_add_record(command, BN_OWN_FIELD, "record", "county", "name", "level", nullptr);
    for (int i = 0; i < REALM_COUNT; i++)
        test_add_record(command, BN_REALM, "name", bn_format_plain(i).text, nullptr);
    for (int i = 0; i < COUNTY_COUNT; i++) {
        BnFormattedNumber name = bn_format_plain(i);
        BnCounty county = {.name = name.text, .realm = i % REALM_COUNT + 1, .terrain = "plains"};
        set_level(command, bn_county_put(command->store, &county), i % 10);
    }
    return true;
}

static int roll_highest(int sides, gpointer)
{
    return sides;
}

static void measure_evaluation(BnCampaign *campaign, const char *text)
{
    g_autoptr(GPtrArray) counties = bn_store_list_all(bn_campaign_get_store(campaign), BN_COUNTY);
    g_autoptr(BnFormula) formula = bn_campaign_compile_formula(
        campaign, BN_COUNTY, text, (BnFormulaOptions){.allows_dice = true}, nullptr);
    double start = get_cpu_ms();
    BnValue value;

    for (int i = 0; i < FORMULA_COUNT * COUNTY_COUNT; i++)
        g_assert_true(bn_formula_evaluate(formula, counties->pdata[i % COUNTY_COUNT],
                                          &(BnFormulaDice){.roll = roll_highest}, &value, nullptr));
    printf("%d evaluations of %s: %.1f ms\n", FORMULA_COUNT * COUNTY_COUNT, text,
           get_cpu_ms() - start);
}

static void measure_edits(BnCampaign *campaign)
{
    BnCommand *command = test_begin_command(campaign);
    double start = get_cpu_ms();

    test_add_record(command, BN_OWN_FIELD, "record", "county", "name", "tax", "formula",
                    "level / 2", nullptr);
    test_add_record(command, BN_OWN_FIELD, "record", "realm", "name", "income", "formula",
                    "sum(counties, tax)", nullptr);
    test_commit_command(command);
    printf("defining two computed fields: %.1f ms\n", get_cpu_ms() - start);

    guint64 count = bn_computed_fields_get_evaluation_count(campaign);
    start = get_cpu_ms();
    for (int i = 1; i <= EDIT_COUNT; i++) {
        command = test_begin_command(campaign);
        set_level(command, i, 20);
        test_commit_command(command);
    }
    printf("one edit: %.2f ms, %.1f of %d values recomputed\n", (get_cpu_ms() - start) / EDIT_COUNT,
           (double)(bn_computed_fields_get_evaluation_count(campaign) - count) / EDIT_COUNT,
           COUNTY_COUNT + REALM_COUNT);
}

int main(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(create_world, nullptr);

    measure_evaluation(campaign, "1d6 + level");
    measure_evaluation(campaign, "if(not occupied and terrain = \"plains\", level * 70%, 0)");
    measure_edits(campaign);
    return 0;
}
