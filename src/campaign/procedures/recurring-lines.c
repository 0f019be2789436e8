#include "campaign/procedures/recurring-lines.h"

#include "base/money.h"
#include "campaign/procedures/procedure.h"

/* Returns the formula of bn_recurring_compute_amount(). The caller frees it. */
static char *format_formula(const BnRecurring *line)
{
    BnFormattedNumber amount = bn_money_format_plain(line->amount);

    if (line->basis == BN_BASIS_FLAT)
        return g_strdup(amount.text);
    if (line->basis == BN_BASIS_COUNTY)
        return g_strdup_printf("%s * count(counties, not occupied%s)", amount.text,
                               line->amount < 0 ? "" : " and not ravaged");
    return g_strdup_printf(
        bn_money_get_rounding_step(line->amount) == BN_MONEY_SCALE ? "round(%s * %s / 100)"
                                                                   : "round(%s * %s) / 100",
        amount.text, line->basis == BN_BASIS_HUNDRED_MEN ? "men" : "men(\"hired\")");
}

BnId bn_recurring_convert_to_procedure(BnCommand *command, const BnRecurring *line, GError **error)
{
    g_autofree char *formula = format_formula(line);
    BnProcedure procedure = {.name = line->name,
                             .record = BN_SUBJECT_REALM,
                             .months = line->months,
                             .condition = "",
                             .target = "treasury",
                             .formula = formula,
                             .since = line->since,
                             .realm = line->realm};
    if (!bn_procedure_check(command->campaign, &procedure, error))
        return 0;

    BnId id = bn_procedure_put(command->store, &procedure);
    bn_store_delete(command->store, BN_RECURRING, line->id);
    return id;
}
