/* Three sections have up to 64 million sums, too many to enumerate. The sums of two parts are
 * therefore stored in buckets with cumulative counts, so that counting the outcomes up to a limit
 * takes one bucket lookup per outcome of the third part. Percentiles are found by binary search on
 * that count. */
#include "rules/battle/loss-distribution.h"

#include <stdlib.h>

constexpr int MAX_BUCKETS = 32768;

typedef struct {
    gint32 preceding_count; /* total outcome count of all earlier buckets */
    gint32 end; /* end index in `pairs`; the range starts at the previous bucket's `end` */
} Bucket;

typedef struct {
    const BnLossDistribution *third;
    gint32 low; /* `low` and `high` are the minimum and maximum sum of the first two parts */
    gint32 high;
    int shift; /* the bucket width is 2^shift */
    int n_buckets;
    Bucket *buckets;  /* n_buckets + 1 elements; the last `preceding_count` is the total */
    BnOutcome *pairs; /* sums minus `low`, grouped by bucket; nullptr if the bucket width is 1 */
} PairSums;

static int compare_outcomes(const void *a, const void *b)
{
    return ((const BnOutcome *)a)->value - ((const BnOutcome *)b)->value;
}

static void merge_equal_outcomes(BnLossDistribution *distribution)
{
    int n = 1;

    qsort(distribution->outcomes, distribution->n, sizeof(BnOutcome), compare_outcomes);
    for (int i = 1; i < distribution->n; i++) {
        if (distribution->outcomes[i].value == distribution->outcomes[n - 1].value)
            distribution->outcomes[n - 1].count += distribution->outcomes[i].count;
        else
            distribution->outcomes[n++] = distribution->outcomes[i];
    }
    distribution->n = n;
}

static gint32 get_min_value(const BnLossDistribution *distribution)
{
    return distribution->outcomes[0].value;
}

static gint32 get_max_value(const BnLossDistribution *distribution)
{
    return distribution->outcomes[distribution->n - 1].value;
}

static double compute_mean(const BnLossDistribution *distribution)
{
    gint64 sum = 0;
    gint64 outcome_count = 0;

    for (int i = 0; i < distribution->n; i++) {
        sum += (gint64)distribution->outcomes[i].value * distribution->outcomes[i].count;
        outcome_count += distribution->outcomes[i].count;
    }
    return (double)sum / (double)outcome_count;
}

static void count_pairs(PairSums *sums, const BnLossDistribution *a, const BnLossDistribution *b)
{
    Bucket *restrict buckets = sums->buckets;
    int shift = sums->shift;
    Bucket cumulative = {0, 0};

    for (int i = 0; i < a->n; i++) {
        BnOutcome first = {a->outcomes[i].value - sums->low, a->outcomes[i].count};
        for (int k = 0; k < b->n; k++) {
            Bucket *bucket = &buckets[(first.value + b->outcomes[k].value) >> shift];
            bucket->preceding_count += first.count * b->outcomes[k].count;
            bucket->end++;
        }
    }
    /* Sets each `end` to the start index of its bucket; fill_buckets() advances it to the end. */
    for (int i = 0; i <= sums->n_buckets; i++) {
        Bucket bucket_totals = buckets[i];
        buckets[i] = cumulative;
        cumulative.preceding_count += bucket_totals.preceding_count;
        cumulative.end += bucket_totals.end;
    }
}

static void fill_buckets(PairSums *sums, const BnLossDistribution *a, const BnLossDistribution *b)
{
    Bucket *restrict buckets = sums->buckets;
    BnOutcome *restrict pairs = sums->pairs;
    int shift = sums->shift;

    for (int i = 0; i < a->n; i++) {
        BnOutcome first = {a->outcomes[i].value - sums->low, a->outcomes[i].count};
        for (int k = 0; k < b->n; k++) {
            gint32 value = first.value + b->outcomes[k].value;
            pairs[buckets[value >> shift].end++] =
                (BnOutcome){value, first.count * b->outcomes[k].count};
        }
    }
}

static PairSums sum_pairs(const BnLossDistribution *a, const BnLossDistribution *b,
                          const BnLossDistribution *third)
{
    PairSums sums = {third, get_min_value(a) + get_min_value(b),
                     .high = get_max_value(a) + get_max_value(b)};

    while ((sums.high - sums.low) >> sums.shift >= MAX_BUCKETS)
        sums.shift++;
    sums.n_buckets = ((sums.high - sums.low) >> sums.shift) + 1;
    sums.buckets = g_new0(Bucket, sums.n_buckets + 1);
    count_pairs(&sums, a, b);
    if (sums.shift > 0) {
        sums.pairs = g_new(BnOutcome, (gsize)a->n * b->n);
        fill_buckets(&sums, a, b);
    }
    return sums;
}

static gint32 count_pairs_up_to(const PairSums *sums, gint64 limit)
{
    if (limit < sums->low)
        return 0;
    if (limit >= sums->high)
        return sums->buckets[sums->n_buckets].preceding_count;

    gint32 value = (gint32)limit - sums->low;
    int index = value >> sums->shift;
    if (!sums->pairs)
        return sums->buckets[index + 1].preceding_count;

    gint32 outcome_count = sums->buckets[index].preceding_count;
    for (int i = index ? sums->buckets[index - 1].end : 0; i < sums->buckets[index].end; i++)
        outcome_count += sums->pairs[i].value <= value ? sums->pairs[i].count : 0;
    return outcome_count;
}

static gint64 count_outcomes_up_to(const PairSums *sums, gint64 limit)
{
    gint64 outcome_count = 0;

    for (int i = 0; i < sums->third->n; i++) {
        const BnOutcome *outcome = &sums->third->outcomes[i];
        outcome_count += (gint64)outcome->count * count_pairs_up_to(sums, limit - outcome->value);
    }
    return outcome_count;
}

/* Returns the `percent`th percentile of the total loss. `cumulative` holds the outcome count up to
 * the end of each bin, which limits the binary search to one bin. */
static gint64 find_percentile(const PairSums *sums, const BnLosses *losses,
                              const gint64 *cumulative, int percent)
{
    gint64 threshold = cumulative[losses->n_bins - 1] * percent;
    int bin = 0;

    while (cumulative[bin] * 100 < threshold)
        bin++;

    gint64 low = losses->min + bin * losses->bin_width;
    gint64 high = low + losses->bin_width - 1;
    while (low < high) {
        gint64 middle = (low + high) / 2;
        if (count_outcomes_up_to(sums, middle) * 100 >= threshold)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void bn_loss_distribution_sum_parts(BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS],
                                    BnLosses *losses)
{
    int largest_index = 0;

    for (int i = 0; i < BN_LOSS_DISTRIBUTION_PARTS; i++) {
        merge_equal_outcomes(&parts[i]);
        losses->mean += compute_mean(&parts[i]);
        losses->min += get_min_value(&parts[i]);
        losses->max += get_max_value(&parts[i]);
        largest_index = parts[i].n > parts[largest_index].n ? i : largest_index;
    }

    PairSums sums =
        sum_pairs(&parts[(largest_index + 1) % BN_LOSS_DISTRIBUTION_PARTS],
                  &parts[(largest_index + 2) % BN_LOSS_DISTRIBUTION_PARTS], &parts[largest_index]);
    double total = (double)count_outcomes_up_to(&sums, losses->max);
    gint64 cumulative[BN_LOSS_BINS] = {0};

    losses->bin_width = (losses->max - losses->min) / BN_LOSS_BINS + 1;
    losses->n_bins = (int)((losses->max - losses->min) / losses->bin_width) + 1;
    for (int i = 0; i < losses->n_bins; i++) {
        cumulative[i] = count_outcomes_up_to(&sums, losses->min + (i + 1) * losses->bin_width - 1);
        losses->bins[i] = (double)(cumulative[i] - (i ? cumulative[i - 1] : 0)) / total;
    }
    losses->p5 = find_percentile(&sums, losses, cumulative, 5);
    losses->p50 = find_percentile(&sums, losses, cumulative, 50);
    losses->p95 = find_percentile(&sums, losses, cumulative, 95);
    g_free(sums.buckets);
    g_free(sums.pairs);
}
