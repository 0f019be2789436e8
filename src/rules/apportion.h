/* Integer scaling and apportionment that preserve totals. No argument may be negative. */
#pragma once

#include <glib.h>

/* Returns `value` x `numerator` / `denominator`, rounded half up, without overflow in the product.
 */
gint64 bn_scale_by_ratio(gint64 value, gint64 numerator, gint64 denominator);

/* Apportions `total` into `shares` in proportion to `weights`, by largest remainder; the lower
 * index wins a tie. The shares add up to `total` (or are all 0 if the weights are), and none
 * exceeds its weight if `total` does not exceed the sum of the weights. */
void bn_apportion_total(gint64 total, const gint64 *weights, gsize n, gint64 *shares);
