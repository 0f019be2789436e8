#include "campaign/history/timeline.h"

#include "campaign/core/delta-log.h"
#include "store/query.h"
#include "store/records/own-field.h"
#include "store/records/past.h"

#include <string.h>

/* A record that has at least one change, in its state at the timeline's position. */
typedef struct {
    BnId id;
    const BnKind *kind;
    void *record;
    bool exists;
    bool is_stale; /* the view's copy is out of date */
} TrackedRecord;

typedef struct {
    const BnField *field;
    union {
        gint64 number;
        double real;
        char *text;
    };
} FieldValue;

/* A change stores the state that its record is not currently in, so applying it in either direction
 * is a swap. */
typedef struct {
    gint64 day;
    TrackedRecord *tracked;
    guint first_value, end_value;
    bool exists;
} Change;

struct BnTimeline {
    GHashTable *tracked_records;
    GArray *changes; /* oldest first */
    GArray *values;
    guint position; /* the number of changes currently applied */
    GPtrArray *stale;
};

static guint hash_tracked_record(gconstpointer tracked)
{
    return g_int64_hash(tracked) ^ g_direct_hash(((const TrackedRecord *)tracked)->kind);
}

static gboolean are_tracked_records_equal(gconstpointer a, gconstpointer b)
{
    return g_int64_equal(a, b) &&
           ((const TrackedRecord *)a)->kind == ((const TrackedRecord *)b)->kind;
}

static void free_tracked_record(gpointer data)
{
    TrackedRecord *tracked = data;

    bn_record_free(tracked->kind, tracked->record);
    g_free(tracked);
}

static void clear_value(gpointer data)
{
    FieldValue *value = data;

    if (bn_field_is_text(value->field))
        g_free(value->text);
}

typedef struct {
    BnTimeline *timeline;
    BnStore *store;
    const BnKind *kind_filter;
    BnJob *job;
    double read_count, total_count;
    GError *error;
} Reader;

static TrackedRecord *intern_tracked_record(Reader *reader, const BnKind *kind, BnId id)
{
    TrackedRecord *tracked = g_hash_table_lookup(reader->timeline->tracked_records,
                                                 &(TrackedRecord){.id = id, .kind = kind});
    if (tracked)
        return tracked;

    const void *current = bn_store_get(reader->store, kind, id);
    tracked = g_new0(TrackedRecord, 1);
    *tracked =
        (TrackedRecord){id, kind, current ? bn_record_copy(kind, current) : bn_record_new(kind),
                        current != nullptr, false};
    *(BnId *)tracked->record = id;
    g_hash_table_add(reader->timeline->tracked_records, tracked);
    return tracked;
}

static void read_value(GArray *values, const BnKind *kind, char *token)
{
    const char *name = strsep(&token, "=");
    FieldValue value = {.field = token ? bn_kind_find_field(kind, name) : nullptr};

    if (!value.field || value.field->type == BN_FIELD_BYTES)
        return;
    if (bn_field_is_text(value.field))
        value.text = g_uri_unescape_string(token, nullptr);
    else if (value.field->type == BN_FIELD_REAL)
        value.real = g_ascii_strtod(token, nullptr);
    else if (value.field->type == BN_FIELD_CHOICE)
        value.number = bn_field_find_choice(value.field, token);
    else if (bn_field_is_money(value.field))
        (void)bn_money_parse(token, G_MININT64, G_MAXINT64, &value.number, nullptr);
    else
        value.number = g_ascii_strtoll(token, nullptr, 10);
    g_array_append_val(values, value);
}

static const BnKind *find_requested_kind(const Reader *reader, const char *name)
{
    for (const BnKind *const *kind = bn_delta_log_kinds; *kind; kind++)
        if ((!reader->kind_filter || *kind == reader->kind_filter) &&
            g_str_equal(name, (*kind)->name))
            return *kind;
    return nullptr;
}

static void read_line(Reader *reader, gint64 day, char *line)
{
    GArray *values = reader->timeline->values;
    const BnKind *kind = find_requested_kind(reader, strsep(&line, "\t"));
    BnId id = kind && line ? g_ascii_strtoll(strsep(&line, "\t"), nullptr, 10) : 0;
    if (id <= 0 || !line)
        return;

    Change change = {day, intern_tracked_record(reader, kind, id), values->len, 0,
                     !g_str_equal(line, "new")};
    while (line)
        read_value(values, kind, strsep(&line, "\t"));
    change.end_value = values->len;
    g_array_append_val(reader->timeline->changes, change);
}

static bool read_row(const void *record, gpointer data)
{
    const BnPastChange *row = record;
    Reader *reader = data;
    g_autofree char *text = g_strdup(row->replaced);

    for (char *remaining = text; remaining;)
        read_line(reader, row->date, strsep(&remaining, "\n"));
    return bn_job_report_progress(reader->job, ++reader->read_count / reader->total_count,
                                  &reader->error);
}

BnTimeline *bn_timeline_new(BnCampaign *campaign, const BnKind *kind_filter, BnJob *job,
                            GError **error)
{
    g_autoptr(BnTimeline) timeline = g_new0(BnTimeline, 1);
    BnStore *store = bn_campaign_get_store(campaign);
    Reader reader = {timeline, store, kind_filter, job,
                     .total_count = bn_store_count_records(store, BN_PAST_CHANGE)};

    timeline->tracked_records = g_hash_table_new_full(
        hash_tracked_record, are_tracked_records_equal, free_tracked_record, nullptr);
    timeline->changes = g_array_new(false, false, sizeof(Change));
    timeline->values = g_array_new(false, false, sizeof(FieldValue));
    timeline->stale = g_ptr_array_new();
    g_array_set_clear_func(timeline->values, clear_value);
    bn_query_scan(store, &(BnQuery){.kind = BN_PAST_CHANGE}, read_row, &reader);
    timeline->position = timeline->changes->len;
    if (reader.error) {
        g_propagate_error(error, reader.error);
        return nullptr;
    }
    return bn_store_check_status(store, error) ? g_steal_pointer(&timeline) : nullptr;
}

void bn_timeline_free(BnTimeline *timeline)
{
    if (!timeline)
        return;
    g_hash_table_unref(timeline->tracked_records);
    g_array_unref(timeline->changes);
    g_array_unref(timeline->values);
    g_ptr_array_unref(timeline->stale);
    g_free(timeline);
}

static void swap_value(FieldValue *value, void *record)
{
    FieldValue old_value = *value;

    if (bn_field_is_text(old_value.field)) {
        value->text = g_strdup(bn_field_get_text(old_value.field, record));
        bn_field_set_text(old_value.field, record, old_value.text);
        g_free(old_value.text);
    } else if (old_value.field->type == BN_FIELD_REAL) {
        value->real = bn_field_get_real(old_value.field, record);
        bn_field_set_real(old_value.field, record, old_value.real);
    } else {
        value->number = bn_field_get_number(old_value.field, record);
        bn_field_set_number(old_value.field, record, old_value.number);
    }
}

static Change *get_change(BnTimeline *timeline, guint index)
{
    return &g_array_index(timeline->changes, Change, index);
}

static void swap_change(BnTimeline *timeline, Change *change)
{
    TrackedRecord *tracked = change->tracked;
    bool existed = tracked->exists;

    tracked->exists = change->exists;
    change->exists = existed;
    for (guint i = change->first_value; i < change->end_value; i++)
        swap_value(&g_array_index(timeline->values, FieldValue, i), tracked->record);
    if (!tracked->is_stale)
        g_ptr_array_add(timeline->stale, tracked);
    tracked->is_stale = true;
}

void bn_timeline_rewind(BnTimeline *timeline, BnTimelineChangeFunc callback, gpointer data)
{
    while (timeline->position > 0) {
        Change *change = get_change(timeline, --timeline->position);

        if (change->tracked->exists)
            callback(change->day, change->tracked->record, -1, data);
        swap_change(timeline, change);
        if (change->tracked->exists)
            callback(change->day, change->tracked->record, +1, data);
    }
}

bool bn_timeline_seek(BnTimeline *timeline, BnCampaign *view, gint64 day, GError **error)
{
    BnStore *store = bn_campaign_get_store(view);
    if (!bn_store_begin(store, error))
        return false;

    while (timeline->position > 0 && get_change(timeline, timeline->position - 1)->day > day)
        swap_change(timeline, get_change(timeline, --timeline->position));
    while (timeline->position < timeline->changes->len &&
           get_change(timeline, timeline->position)->day <= day)
        swap_change(timeline, get_change(timeline, timeline->position++));
    for (guint i = 0; i < timeline->stale->len; i++) {
        TrackedRecord *tracked = timeline->stale->pdata[i];

        if (tracked->exists)
            bn_store_put(store, tracked->kind, tracked->record);
        else
            bn_store_delete(store, tracked->kind, tracked->id);
        tracked->is_stale = false;
    }
    g_ptr_array_set_size(timeline->stale, 0);

    BnSettings settings = *bn_campaign_get_settings(view);
    settings.today = day;
    bn_settings_put(store, &settings);
    return bn_store_commit(store, nullptr, nullptr, error);
}

static void copy_records(BnStore *from, BnStore *to, const BnKind *kind)
{
    BN_FOREACH (void, record, bn_store_list_all(from, kind))
        bn_store_put(to, kind, record);
}

BnCampaign *bn_timeline_view_new(BnCampaign *campaign, GError **error)
{
    g_autoptr(BnStore) copy = bn_store_new();
    BnStore *store = bn_campaign_get_store(campaign);

    if (!bn_store_begin(copy, error))
        return nullptr;
    copy_records(store, copy, BN_SETTINGS);
    copy_records(store, copy, BN_HOUSE_RULES);
    copy_records(store, copy, BN_OWN_FIELD);
    copy_records(store, copy, BN_UNIT_KIND_RECORD);
    for (const BnKind *const *kind = bn_delta_log_kinds; *kind; kind++)
        copy_records(store, copy, *kind);
    if (!bn_store_check_status(store, error) || !bn_store_commit(copy, nullptr, nullptr, error))
        return nullptr;
    return bn_campaign_new_from_store(g_steal_pointer(&copy), bn_campaign_get_hooks(campaign),
                                      error);
}
