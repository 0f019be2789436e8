/* Splits an amount of money by largest remainder. Whole amounts give whole shares. */
#pragma once

#include <glib.h>

/* Splits `total` into `count` `shares` in proportion to `weights`, such as head counts. */
void bn_money_split_by_weight(gint64 total, const gint64 *weights, gsize count, gint64 *shares);
/* Splits `total` in proportion to `balances`, which are amounts. No share exceeds its balance if
 * `total` does not exceed their sum. */
void bn_money_split_by_balance(gint64 total, const gint64 *balances, gsize count, gint64 *shares);
