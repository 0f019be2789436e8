#include "campaign/history/series.h"

#include "campaign/history/timeline.h"
#include "campaign/visibility/view.h"
#include "store/query.h"

#include <stdckdint.h>

static BnQuery build_muster_query(const BnKind *kind, BnId id)
{
    BnQuery lines = {.kind = BN_MUSTER_LINE, .where = {{kind->name, .number = id}}};

    if (kind == BN_REALM)
        lines.where[1] = (BnFilter){"army", BN_IS_NOT, .number = 0};
    return lines;
}

static GArray *create_series(BnCampaign *campaign, gint64 first_value)
{
    BnDataPoint first = {bn_campaign_get_settings(campaign)->start_day, first_value};
    return g_array_append_val(g_array_new(false, false, sizeof(BnDataPoint)), first);
}

static void add_change(GArray *series, gint64 day, gint64 change)
{
    BnDataPoint *last = &g_array_index(series, BnDataPoint, series->len - 1);
    BnDataPoint next = {.day = day};

    /* Only the logs of a corrupt file have sums this large. */
    if (ckd_add(&next.value, last->value, change))
        next.value = change > 0 ? G_MAXINT64 : G_MININT64;
    if (day <= last->day)
        last->value = next.value;
    else if (change)
        g_array_append_val(series, next);
    /* Remove the last point if the day's changes cancel out. */
    if (series->len > 1 && next.value == g_array_index(series, BnDataPoint, series->len - 2).value)
        g_array_set_size(series, series->len - 1);
}

static GArray *build_log_series(BnCampaign *campaign, BnMeasure measure, BnId realm)
{
    BnQuery money_query = {.kind = BN_LEDGER_LINE,
                           .where = {{"realm", .number = realm}, {"army", .number = 0}}};
    BnQuery men_query = build_muster_query(BN_REALM, realm);
    g_autoptr(GArray) daily_sums =
        measure == BN_MEASURE_MEN
            ? bn_query_sum_by_group(bn_campaign_get_store(campaign), &men_query, "fit", "date")
            : bn_query_sum_by_group(bn_campaign_get_store(campaign), &money_query, "amount",
                                    "date");
    GArray *series = create_series(campaign, 0);

    for (guint i = 0; i < daily_sums->len; i++)
        add_change(series, g_array_index(daily_sums, BnGroupSum, i).group,
                   g_array_index(daily_sums, BnGroupSum, i).sum);
    return series;
}

typedef struct {
    gint64 day;
    BnId realm;
    int delta;
} LandChange;

typedef struct {
    BnMeasure measure;
    GArray *changes; /* LandChange, newest first */
} LandHistory;

static BnId get_controlling_realm(const BnCounty *county, BnMeasure measure)
{
    return measure == BN_MEASURE_HELD && county->occupier ? county->occupier : county->realm;
}

static void record_land_change(gint64 day, const void *county, int weight, gpointer data)
{
    const LandHistory *land = data;
    /* Negate `weight`, because the timeline is being rewound. */
    g_array_append_vals(land->changes,
                        &(LandChange){day, get_controlling_realm(county, land->measure), -weight},
                        1);
}

static GArray *build_land_series(BnCampaign *campaign, const LandHistory *land, BnId realm)
{
    const GArray *newest_first = land->changes;
    gint64 county_count = 0;

    BN_FOREACH (BnCounty, county, bn_store_list_all(bn_campaign_get_store(campaign), BN_COUNTY))
        county_count += get_controlling_realm(county, land->measure) == realm;
    for (guint i = 0; i < newest_first->len; i++)
        if (g_array_index(newest_first, LandChange, i).realm == realm)
            county_count -= g_array_index(newest_first, LandChange, i).delta;

    GArray *series = create_series(campaign, county_count);
    for (guint i = newest_first->len; i > 0; i--) {
        const LandChange *change = &g_array_index(newest_first, LandChange, i - 1);
        if (change->realm == realm)
            add_change(series, change->day, change->delta);
    }
    return series;
}

static bool is_land_measure(BnMeasure measure)
{
    return measure == BN_MEASURE_LAND || measure == BN_MEASURE_HELD;
}

bool bn_series_is_known(BnCampaign *campaign, BnMeasure measure, BnId realm)
{
    return is_land_measure(measure) ||
           bn_view_is_detail_known(campaign, BN_REALM, realm, BN_DETAIL_ACCOUNTS);
}

GPtrArray *bn_series_compute(BnCampaign *campaign, BnMeasure measure, const BnId *realms,
                             guint count)
{
    GPtrArray *result = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(LandChange));
    LandHistory land = {measure, changes};
    g_autoptr(BnTimeline) timeline =
        is_land_measure(measure) ? bn_timeline_new(campaign, BN_COUNTY, nullptr, nullptr) : nullptr;

    if (timeline)
        bn_timeline_rewind(timeline, record_land_change, &land);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(result, is_land_measure(measure)
                                    ? build_land_series(campaign, &land, realms[i])
                                    : build_log_series(campaign, measure, realms[i]));
    return result;
}

typedef struct {
    GArray *events;
    BnMusterLine *first; /* the first line of the last event */
    gint64 total;
} HistoryBuilder;

static bool is_same_event(const BnMusterLine *a, const BnMusterLine *b)
{
    return a->date == b->date && a->realm == b->realm && a->army == b->army &&
           a->battle == b->battle && (a->fit < 0) == (b->fit < 0) &&
           g_str_equal(a->reason, b->reason);
}

static bool accumulate_muster_line(const void *record, gpointer data)
{
    const BnMusterLine *line = record;
    HistoryBuilder *builder = data;

    if (!builder->first || !is_same_event(builder->first, line)) {
        bn_record_free(BN_MUSTER_LINE, builder->first);
        builder->first = bn_record_copy(BN_MUSTER_LINE, line);
        g_array_append_vals(builder->events, &(BnTroopHistoryEntry){.line = line->id}, 1);
    }

    BnTroopHistoryEntry *event =
        &g_array_index(builder->events, BnTroopHistoryEntry, builder->events->len - 1);
    builder->total += line->fit;
    event->total = builder->total;
    event->fit += line->fit;
    event->wounded += line->wounded;
    event->dead += line->dead;
    event->captive += line->captive;
    event->deserted += line->deserted;
    return true;
}

GArray *bn_compute_troop_history(BnCampaign *campaign, const BnKind *kind, BnId id)
{
    BnQuery query = build_muster_query(kind, id);
    HistoryBuilder builder = {.events = g_array_new(false, false, sizeof(BnTroopHistoryEntry))};

    bn_query_scan(bn_campaign_get_store(campaign), &query, accumulate_muster_line, &builder);
    bn_record_free(BN_MUSTER_LINE, builder.first);
    return builder.events;
}
