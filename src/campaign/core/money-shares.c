#include "campaign/core/money-shares.h"

#include "base/money.h"
#include "rules/apportion.h"

static void split_in_steps(gint64 total, gint64 step, const gint64 *weights, gsize count,
                           gint64 *shares)
{
    bn_apportion_total(total / step, weights, count, shares);
    for (gsize i = 0; i < count; i++)
        shares[i] *= step;
}

void bn_money_split_by_weight(gint64 total, const gint64 *weights, gsize count, gint64 *shares)
{
    split_in_steps(total, bn_money_get_rounding_step(total), weights, count, shares);
}

void bn_money_split_by_balance(gint64 total, const gint64 *balances, gsize count, gint64 *shares)
{
    g_autofree gint64 *weights = g_new0(gint64, count + 1);
    gint64 step = bn_money_get_rounding_step(total);

    for (gsize i = 0; i < count; i++)
        step = MIN(step, bn_money_get_rounding_step(balances[i]));
    for (gsize i = 0; i < count; i++)
        weights[i] = balances[i] / step;
    split_in_steps(total, step, weights, count, shares);
}
