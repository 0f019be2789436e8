#include "campaign/history/own-series.h"

#include "base/money.h"
#include "campaign/history/timeline.h"
#include "store/query.h"
#include "store/records/own-values.h"

#include <math.h>
#include <string.h>

constexpr double MAX_POINT_VALUE = 4e18;

/* The series of one realm, which is built backward from today. */
typedef struct {
    BnId realm;
    mpq_t sum;      /* at the position reached so far */
    GArray *points; /* BnDataPoint, newest first */
} RealmSeries;

typedef struct {
    const BnOwnField *field;
    RealmSeries *series;
    guint count;
} Builder;

bool bn_own_series_is_available(BnCampaign *campaign, const BnOwnField *field)
{
    if (bn_campaign_is_fogged(campaign))
        return field->resource && field->record == BN_OWN_RECORD_REALM;
    return field->type == BN_OWN_NUMBER && field->record != BN_OWN_RECORD_UNIT_KIND;
}

bool bn_own_series_is_known(BnCampaign *campaign, BnId realm)
{
    return !bn_campaign_is_fogged(campaign) || bn_campaign_get_viewer(campaign) == realm;
}

static RealmSeries *find_series(const Builder *builder, BnId realm)
{
    for (guint i = 0; i < builder->count; i++)
        if (builder->series[i].realm == realm)
            return &builder->series[i];
    return nullptr;
}

/* Records the current sum as the value at the end of `day`, unless that day has a point. */
static void add_point(RealmSeries *series, gint64 day)
{
    GArray *points = series->points;
    double value = round(mpq_get_d(series->sum) * BN_MONEY_SCALE);

    if (points->len == 0 || g_array_index(points, BnDataPoint, points->len - 1).day > day)
        g_array_append_vals(
            points, &(BnDataPoint){day, (gint64)CLAMP(value, -MAX_POINT_VALUE, MAX_POINT_VALUE)},
            1);
}

/* Adds `weight` times the value of `record` to the sum of its realm. If `day` is not nullptr, first
 * records that sum for `*day`. */
static void add_record(const Builder *builder, const void *record, int weight, const gint64 *day)
{
    RealmSeries *series = find_series(
        builder, bn_own_record_get_realm(bn_own_field_get_kind(builder->field), record));
    if (!series)
        return;

    BN_OWN_NUMBER_VARIABLE(value);
    if (day)
        add_point(series, *day);
    bn_own_value_get_number(builder->field, record, value);
    (weight > 0 ? mpq_add : mpq_sub)(series->sum, series->sum, value);
}

static void revert_change(gint64 day, const void *record, int weight, gpointer builder)
{
    add_record(builder, record, weight, &day);
}

static bool revert_ledger_line(const void *record, gpointer builder)
{
    const BnResourceLine *line = record;
    RealmSeries *series = find_series(builder, line->realm);
    BN_OWN_NUMBER_VARIABLE(amount);

    if (series && bn_own_number_read(line->amount, strlen(line->amount), amount)) {
        add_point(series, line->date);
        mpq_sub(series->sum, series->sum, amount);
    }
    return true;
}

static void revert_history(BnCampaign *campaign, Builder *builder)
{
    if (bn_campaign_is_fogged(campaign)) {
        BnQuery lines = {BN_RESOURCE_LINE, .where = {{"field", .number = builder->field->id}},
                         .descending = true};
        bn_query_scan(bn_campaign_get_store(campaign), &lines, revert_ledger_line, builder);
        return;
    }

    g_autoptr(BnTimeline) timeline =
        bn_timeline_new(campaign, bn_own_field_get_kind(builder->field), nullptr, nullptr);
    if (timeline)
        bn_timeline_rewind(timeline, revert_change, builder);
}

/* Returns the points of `series` oldest first, without those that repeat a value. Clears `series`.
 */
static GArray *finish_series(RealmSeries *series, gint64 start_day)
{
    GArray *result = g_array_new(false, false, sizeof(BnDataPoint));

    add_point(series, start_day);
    for (guint i = series->points->len; i > 0; i--) {
        BnDataPoint point = g_array_index(series->points, BnDataPoint, i - 1);
        if (!result->len ||
            g_array_index(result, BnDataPoint, result->len - 1).value != point.value)
            g_array_append_val(result, point);
    }
    g_array_unref(series->points);
    mpq_clear(series->sum);
    return result;
}

GPtrArray *bn_own_series_compute(BnCampaign *campaign, const BnOwnField *field, const BnId *realms,
                                 guint count)
{
    GPtrArray *result = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree RealmSeries *series = g_new(RealmSeries, count);
    Builder builder = {field, series, count};

    for (guint i = 0; i < count; i++) {
        series[i].realm = realms[i];
        series[i].points = g_array_new(false, false, sizeof(BnDataPoint));
        mpq_init(series[i].sum);
    }
    BN_FOREACH (void, record,
                bn_store_list_all(bn_campaign_get_store(campaign), bn_own_field_get_kind(field)))
        add_record(&builder, record, 1, nullptr);
    revert_history(campaign, &builder);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(result,
                        finish_series(&series[i], bn_campaign_get_settings(campaign)->start_day));
    return result;
}
