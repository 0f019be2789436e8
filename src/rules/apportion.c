#include "rules/apportion.h"

#include <stdckdint.h>

#include <stdlib.h>

typedef struct {
    gint64 remainder;
    gsize index;
} Remainder;

gint64 bn_scale_by_ratio(gint64 value, gint64 numerator, gint64 denominator)
{
    gint64 product;

    if (!ckd_mul(&product, value, numerator))
        return product / denominator + (product % denominator >= (denominator + 1) / 2);
    return (gint64)(((__int128)value * numerator + denominator / 2) / denominator);
}

static int compare_remainders(const void *first, const void *second)
{
    const Remainder *a = first;
    const Remainder *b = second;

    if (a->remainder != b->remainder)
        return a->remainder > b->remainder ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

void bn_apportion_total(gint64 total, const gint64 *weights, gsize n, gint64 *shares)
{
    gint64 sum = 0;

    for (gsize i = 0; i < n; i++) {
        sum += weights[i];
        shares[i] = 0;
    }
    if (sum == 0 || total == 0)
        return;

    g_autofree Remainder *remainders = g_new(Remainder, n);
    gint64 unallocated = total;
    for (gsize i = 0; i < n; i++) {
        __int128 product = (__int128)total * weights[i];
        shares[i] = (gint64)(product / sum);
        remainders[i] = (Remainder){(gint64)(product % sum), i};
        unallocated -= shares[i];
    }
    qsort(remainders, n, sizeof *remainders, compare_remainders);
    for (gint64 i = 0; i < unallocated; i++)
        shares[remainders[i].index]++;
}
