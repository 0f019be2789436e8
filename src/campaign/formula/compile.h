/* Compiles formulas on the records of a campaign. Compile once, then call bn_formula_evaluate() on
 * each record:
 *
 *     g_autoptr(BnFormula) tax = bn_campaign_compile_formula(campaign, BN_COUNTY, "1d6 + level",
 *         (BnFormulaOptions){BN_VALUE_NUMBER, .allows_dice = true}, error);
 *     ... bn_formula_evaluate(tax, county, &dice, &value, error)
 *
 * A formula reads the current values of records, so it stays valid across writes, but must not
 * outlive its campaign. Compile it again after the rules or the definition of a field change. */
#pragma once

#include "campaign/formula/schema.h"

/* Adds all names to the empty `schema`. `own_fields` are the BnOwnFields that it is to have. */
void bn_schema_populate(BnSchema *schema, BnCampaign *campaign, const GPtrArray *own_fields);
/* Returns the current schema of `campaign`, which is valid until the next write. */
BnSchema *bn_campaign_get_schema(BnCampaign *campaign);

/* Returns the names that a formula on `subject` can use. `subject` is a BnKind, a result of
 * bn_activity_get_subject(), or nullptr for a formula without a record. The result is valid until
 * the next write to `campaign`. */
BnFormulaEnvironment bn_campaign_get_formula_environment(BnCampaign *campaign, const void *subject);

/* Calls bn_formula_compile() with the environment of `subject`. */
[[nodiscard]] BnFormula *bn_campaign_compile_formula(BnCampaign *campaign, const void *subject,
                                                     const char *text, BnFormulaOptions options,
                                                     GError **error);
