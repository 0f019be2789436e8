#include "rules/battle/weights.h"

#include <gmp.h>
#include <stdlib.h>

/* A pool or a contingent in a largest-remainder apportionment. */
typedef struct {
    mpq_t remainder; /* the weight, until split_weight() subtracts the integer part */
    gint64 *units;   /* the output; in an array, so that address order is input order */
    int pool_index;
} Quota;

static void init_quota(Quota *quota, gint64 *units, int pool_index)
{
    mpq_init(quota->remainder);
    quota->units = units;
    quota->pool_index = pool_index;
}

static void compute_weight(mpq_t weight, const BnRuleset *rules,
                           const BnBattleContingent *contingent)
{
    static_assert(sizeof(long) >= sizeof(gint64));

    if (contingent->units)
        mpq_set_si(weight, contingent->units, 1);
    else if (contingent->men_per_unit)
        mpq_set_si(weight, contingent->men, contingent->men_per_unit);
    else
        mpq_set_si(weight, contingent->men * MAX(contingent->hit_dice, 1),
                   rules->ratings.hit_dice_per_unit);
    mpq_canonicalize(weight);
}

/* Moves the integer part of the weight of `quota` to its `units`, and returns that part. */
static gint64 split_weight(Quota *quota)
{
    mpz_t quotient;

    mpz_init(quotient);
    mpz_fdiv_qr(quotient, mpq_numref(quota->remainder), mpq_numref(quota->remainder),
                mpq_denref(quota->remainder));
    *quota->units = mpz_get_si(quotient);
    mpz_clear(quotient);
    return *quota->units;
}

/* Orders by descending remainder, then by descending weight, then by input order. */
static int compare_quotas(const void *first, const void *second)
{
    const Quota *a = first;
    const Quota *b = second;
    int order = mpq_cmp(b->remainder, a->remainder);

    if (order)
        return order;
    if (*a->units != *b->units)
        return *a->units > *b->units ? -1 : 1;
    return (a->units > b->units) - (a->units < b->units);
}

/* Distributes totals[i] units among the `quotas` whose pool_index is i. Overwrites `totals`, and
 * calls mpq_clear() on each remainder. */
static void distribute_units(Quota *quotas, gsize quota_count, gint64 *totals)
{
    for (gsize i = 0; i < quota_count; i++)
        totals[quotas[i].pool_index] -= split_weight(&quotas[i]);
    qsort(quotas, quota_count, sizeof *quotas, compare_quotas);
    for (gsize i = 0; i < quota_count; i++) {
        if (totals[quotas[i].pool_index] > 0) {
            totals[quotas[i].pool_index]--;
            ++*quotas[i].units;
        }
        mpq_clear(quotas[i].remainder);
    }
}

static gint64 round_total_weight(const Quota *quotas, gsize quota_count)
{
    gint64 units;
    Quota total;

    init_quota(&total, &units, 0);
    mpq_set_ui(total.remainder, 1, 2);
    for (gsize i = 0; i < quota_count; i++)
        mpq_add(total.remainder, total.remainder, quotas[i].remainder);
    split_weight(&total);
    mpq_clear(total.remainder);
    return units;
}

void bn_apportion_units(const BnRuleset *rules, const BnBattleContingent *const *contingents,
                        gint64 min_units, GArray *pools, GArray *counts)
{
    if (pools->len == 0)
        return;

    g_autofree Quota *pool_quotas = g_new(Quota, pools->len);
    g_autofree Quota *contingent_quotas = g_new(Quota, counts->len);
    g_autofree gint64 *pool_totals = g_new(gint64, pools->len);
    gsize quota_count = 0;

    for (guint i = 0; i < pools->len; i++)
        init_quota(&pool_quotas[i], &g_array_index(pools, BnPool, i).units, 0);
    for (guint i = 0; i < counts->len; i++) {
        BnContingentUnits *count = &g_array_index(counts, BnContingentUnits, i);
        if (count->pool_index < 0)
            continue;
        Quota *quota = &contingent_quotas[quota_count++];
        mpq_ptr pool_weight = pool_quotas[count->pool_index].remainder;
        init_quota(quota, &count->units, count->pool_index);
        compute_weight(quota->remainder, rules, contingents[i]);
        mpq_add(pool_weight, pool_weight, quota->remainder);
    }

    gint64 total = round_total_weight(pool_quotas, pools->len);
    total = MAX(total, min_units);
    distribute_units(pool_quotas, pools->len, &total);
    for (guint i = 0; i < pools->len; i++)
        pool_totals[i] = g_array_index(pools, BnPool, i).units;
    distribute_units(contingent_quotas, quota_count, pool_totals);
}
