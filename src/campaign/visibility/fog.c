/* Makes a viewer's copy by the decisions of policy.h.
 *
 * Gaps and order in the GM's ids reveal secret records, so every kind that may have one is numbered
 * afresh in the copy: logs and the viewer's own records in the order of their making, and the
 * records of others in the order of their known values. */
#include "campaign/visibility/fog.h"

#include "campaign/fields/redaction.h"
#include "campaign/visibility/policy.h"
#include "store/bulk-load.h"
#include "store/query.h"
#include "store/records/battle.h"
#include "store/records/dispatch.h"
#include "store/records/land.h"
#include "store/records/modifier.h"
#include "store/records/own-field.h"
#include "store/records/own-values.h"
#include "store/records/past.h"
#include "store/records/standing.h"
#include "store/records/turn.h"
#include "xml/report.h"

typedef enum : int {
    IDS_PRESERVED, /* every record of the kind is public */
    IDS_SORTED,    /* see compare_items() */
    IDS_SEQUENTIAL /* a log, which is streamed */
} IdScheme;

/* Each kind is listed after the kinds that it references. An unlisted kind is not copied. */
static const struct {
    const BnKind *kind;
    IdScheme ids;
} copied_kinds[] = {
    {BN_SETTINGS, IDS_PRESERVED},
    {BN_HOUSE_RULES, IDS_PRESERVED},
    {BN_OWN_FIELD, IDS_SORTED},
    {BN_UNIT_KIND_RECORD, IDS_SORTED},
    {BN_MODIFIER, IDS_SORTED},
    {BN_RELATION, IDS_SORTED},
    {BN_REALM, IDS_PRESERVED},
    {BN_ATLAS, IDS_PRESERVED},
    {BN_COUNTY, IDS_PRESERVED},
    {BN_LINK, IDS_PRESERVED},
    {BN_SETTLEMENT, IDS_PRESERVED},
    {BN_SIEGE, IDS_PRESERVED},
    {BN_STORED_BATTLE, IDS_SORTED},
    {BN_ARMY, IDS_SORTED},
    {BN_CONTINGENT, IDS_SORTED},
    {BN_ABSENCE, IDS_SORTED},
    {BN_CHARACTER, IDS_SORTED},
    {BN_BESIEGER, IDS_SORTED},
    {BN_MARCH, IDS_SORTED},
    {BN_RAID, IDS_SORTED},
    {BN_WORK, IDS_SORTED},
    {BN_RECURRING, IDS_SORTED},
    {BN_STANDING_ORDERS, IDS_SORTED},
    {BN_LEADER_POSITION, IDS_SORTED},
    {BN_DICE_WORD, IDS_SORTED},
    {BN_LETTER, IDS_SORTED},
    {BN_TURN, IDS_PRESERVED},
    {BN_ORDER, IDS_SEQUENTIAL},
    {BN_ENTRY, IDS_SEQUENTIAL},
    {BN_EVENT_REPORT, IDS_SEQUENTIAL},
    {BN_SIGHTING, IDS_SORTED},
    {BN_BATTLE_DOCUMENTS, IDS_SEQUENTIAL},
    {BN_LOGGED_ROLL, IDS_SEQUENTIAL},
    {BN_LEDGER_LINE, IDS_SEQUENTIAL},
    {BN_MUSTER_LINE, IDS_SEQUENTIAL},
    {BN_RESOURCE_LINE, IDS_SEQUENTIAL},
    {BN_PAST_CHANGE, IDS_SEQUENTIAL},
};

typedef struct {
    BnStore *source, *target;
    const BnViewer *viewer;
    BnPolicy *policy;
    BnViewMarks *marks;
    GHashTable *placeholder_ids; /* maps the GM's army ID to a BnId that no army in the copy has */
    GStringChunk *own_values;    /* the redacted own values of the records being copied */
    BnId last_report_id;
    const BnViewMarks *previous_marks; /* if `target` holds another viewer's copy, its marks */
    /* State of the kind being copied */
    const BnKind *kind;
    BnValueMask withheld[BN_ACCESS_COUNT];
    BnId last_id;
    bool is_reused; /* see can_reuse_kind() */
} Copier;

/* A copied record that has not been assigned its ID yet. */
typedef struct {
    void *record; /* its ID, and its links to its own kind, are still the GM's */
    BnAccess access;
    gint64 rank; /* orders records that are otherwise equal */
} Item;

static bool preserves_ids(const BnKind *kind)
{
    return kind == BN_REALM || kind == BN_COUNTY || kind == BN_SETTLEMENT || kind == BN_SIEGE ||
           kind == BN_IMAGE || kind == BN_TURN;
}

static BnId get_copy_id(const Copier *copier, const BnKind *kind, BnId gm_id)
{
    const BnRecordMark *mark = bn_view_marks_find(copier->marks, kind, gm_id);
    return mark ? mark->id : 0;
}

/* Returns a stable unused army ID for `gm_id`. In the ledger and the muster roll, an army ID of 0
 * would mean the treasury or a garrison. */
static BnId get_placeholder_id(Copier *copier, BnId gm_id)
{
    BnId *id = g_hash_table_lookup(copier->placeholder_ids, &gm_id);

    if (!id) {
        id = g_new(BnId, 1);
        *id = BN_VIEW_ID_BASE + 1 + (BnId)bn_store_count_records(copier->target, BN_ARMY) +
              g_hash_table_size(copier->placeholder_ids);
        g_hash_table_insert(copier->placeholder_ids, g_memdup2(&gm_id, sizeof gm_id), id);
    }
    return *id;
}

/* Translates a link to the army `gm_id`. If the army's forces are withheld, the link is hidden,
 * because only a scouting report may identify such an army. */
static BnId translate_army_link(Copier *copier, const void *record, BnId gm_id)
{
    const BnRecordMark *mark = bn_view_marks_find(copier->marks, BN_ARMY, gm_id);
    bool identifies_army =
        copier->kind == BN_SIGHTING && ((const BnSighting *)record)->outcome == BN_SIGHTING_REPORT;

    if (mark && (identifies_army || !(mark->withheld & BN_DETAIL_BIT(BN_DETAIL_FORCES))))
        return mark->id;
    return copier->kind == BN_LEDGER_LINE || copier->kind == BN_MUSTER_LINE
               ? get_placeholder_id(copier, gm_id)
               : 0;
}

static BnId translate_link(Copier *copier, const BnField *field, const void *record)
{
    BnId gm_id = bn_field_get_number(field, record);

    if (!gm_id || preserves_ids(field->target) || field->target == copier->kind)
        return gm_id;
    if (field->target == BN_ARMY)
        return translate_army_link(copier, record, gm_id);
    /* An event report gets its ID, and is thereby included, when the first known entry references
     * it. */
    if (field->target == BN_EVENT_REPORT && !get_copy_id(copier, BN_EVENT_REPORT, gm_id))
        bn_view_marks_add(
            copier->marks, BN_EVENT_REPORT,
            (BnRecordMark){gm_id, ++copier->last_report_id,
                           bn_policy_get_withheld(BN_EVENT_REPORT, BN_ACCESS_PUBLIC)});
    return get_copy_id(copier, field->target, gm_id);
}

/* Redacts the shallow copy `record` to the values known at level `access`. Returns the result of
 * bn_policy_substitute(), which the caller frees. */
static char *redact_record(Copier *copier, BnAccess access, void *record)
{
    const BnKind *kind = copier->kind;
    g_autofree char *own_values =
        bn_kind_get_own_values_field(kind)
            ? bn_own_values_redact(copier->source, copier->target, kind, record,
                                   bn_policy_is_owner(copier->policy, kind, record))
            : nullptr;
    char *substitute = bn_policy_substitute(copier->policy, kind, access, record);

    for (const BnField *field = kind->fields; field->name; field++) {
        bool is_withheld = copier->withheld[access] & BN_FIELD_BIT(kind, field);

        if (is_withheld && (bn_field_is_text(field) || field->type == BN_FIELD_BYTES))
            G_STRUCT_MEMBER(const void *, record, field->offset) = nullptr;
        else if (is_withheld && field->type == BN_FIELD_REAL)
            bn_field_set_real(field, record, 0);
        else if (is_withheld)
            bn_field_set_number(field, record, 0);
        else if (field->type == BN_FIELD_LINK)
            bn_field_set_number(field, record, translate_link(copier, field, record));
    }
    if (own_values)
        G_STRUCT_MEMBER(const char *, record, bn_kind_get_own_values_field(kind)->offset) =
            g_string_chunk_insert(copier->own_values, own_values);
    return substitute;
}

static void add_mark(Copier *copier, BnId gm_id, BnId id, BnAccess access)
{
    bn_view_marks_add(copier->marks, copier->kind,
                      (BnRecordMark){gm_id, id, copier->withheld[access]});
}

/* Returns true for the large kinds that are updated, and not copied again, for the next viewer.
 * Every viewer sees all of their records, and their links keep the GM's IDs. */
static bool can_reuse_kind(const Copier *copier)
{
    const BnKind *kind = copier->kind;

    if (!copier->previous_marks || (kind != BN_COUNTY && kind != BN_LINK && kind != BN_SETTLEMENT))
        return false;

    const GPtrArray *fields = bn_own_field_list(copier->source, kind);
    for (guint i = 0; i < fields->len; i++)
        if (((const BnOwnField *)fields->pdata[i])->visibility == BN_OWN_VISIBILITY_OWNER)
            return false;
    return true;
}

/* Returns a new array of the records of the current kind that the target lacks or holds in another
 * form. */
static GPtrArray *list_records_to_copy(const Copier *copier)
{
    if (!copier->is_reused)
        return bn_store_list_all(copier->source, copier->kind);

    /* A settlement has the access level of its realm, which has a mark unless that is public. */
    GPtrArray *records = g_ptr_array_new();
    BN_FOREACH (BnRealm, realm, bn_store_list_all(copier->source, BN_REALM))
        if (copier->kind == BN_SETTLEMENT &&
            (bn_view_marks_find(copier->previous_marks, BN_REALM, realm->id) ||
             bn_view_marks_find(copier->marks, BN_REALM, realm->id)))
            g_ptr_array_extend_and_steal(
                records, bn_store_list_linked(copier->source, BN_SETTLEMENT, "realm", realm->id));
    return records;
}

static void copy_with_ids_preserved(Copier *copier)
{
    BN_FOREACH (void, original, list_records_to_copy(copier)) {
        BnAccess access = bn_policy_get_access(copier->policy, copier->kind, original);
        if (access == BN_ACCESS_NONE)
            continue;

        g_autofree void *record = g_memdup2(original, copier->kind->size);
        g_autofree char *substitute = redact_record(copier, access, record);
        bn_store_load_record(copier->target, copier->kind, record);
        if (access != BN_ACCESS_PUBLIC)
            add_mark(copier, bn_record_get_id(record), bn_record_get_id(record), access);
    }
}

static int compare_numbers(gint64 left, gint64 right)
{
    return (left > right) - (left < right);
}

static int compare_values(const BnKind *kind, const void *left, const void *right)
{
    int order = 0;

    for (const BnField *field = kind->fields; field->name && !order; field++) {
        if (bn_field_is_text(field))
            order = g_strcmp0(bn_field_get_text(field, left), bn_field_get_text(field, right));
        else if (field->type != BN_FIELD_REAL && field->type != BN_FIELD_BYTES &&
                 field->target != kind)
            order = compare_numbers(bn_field_get_number(field, left),
                                    bn_field_get_number(field, right));
    }
    return order;
}

/* Sorts the viewer's own records first. The GM's ID is compared only for records whose creation
 * order the viewer knows, or that the viewer cannot distinguish. */
static int compare_items(gconstpointer left_item, gconstpointer right_item, gpointer kind)
{
    const Item *left = left_item, *right = right_item;
    int order = (right->access == BN_ACCESS_OWNER) - (left->access == BN_ACCESS_OWNER);

    if (!order && left->access != BN_ACCESS_OWNER && kind != BN_STORED_BATTLE)
        order = compare_values(kind, left->record, right->record);
    if (!order)
        order = compare_numbers(left->rank, right->rank);
    return order ? order
                 : compare_numbers(bn_record_get_id(left->record), bn_record_get_id(right->record));
}

static gint64 get_rank(const Copier *copier, BnAccess access, const void *original)
{
    if (copier->kind == BN_STORED_BATTLE)
        return ((const BnStoredBattle *)original)->sequence;
    if (copier->kind != BN_ARMY || access == BN_ACCESS_OWNER)
        return 0;

    const BnSighting *sighting = bn_policy_get_sighting(copier->policy, bn_record_get_id(original));
    return sighting ? sighting->id : 0;
}

static void copy_with_ids_sorted(Copier *copier)
{
    const BnKind *kind = copier->kind;
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(Item));
    g_autoptr(GPtrArray) allocations = g_ptr_array_new_with_free_func(g_free);

    BN_FOREACH (void, original, bn_store_list_all(copier->source, kind)) {
        BnAccess access = bn_policy_get_access(copier->policy, kind, original);
        if (access == BN_ACCESS_NONE)
            continue;

        Item item = {g_memdup2(original, kind->size), access, get_rank(copier, access, original)};
        g_ptr_array_add(allocations, item.record);
        g_ptr_array_add(allocations, redact_record(copier, access, item.record));
        g_array_append_val(items, item);
    }
    g_array_sort_with_data(items, compare_items, (gpointer)kind);
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        add_mark(copier, bn_record_get_id(item->record), BN_VIEW_ID_BASE + i + 1, item->access);
    }
    for (guint i = 0; i < items->len; i++) {
        void *record = g_array_index(items, Item, i).record;

        for (const BnField *field = kind->fields; field->name; field++)
            if (field->target == kind)
                bn_field_set_number(field, record,
                                    get_copy_id(copier, kind, bn_field_get_number(field, record)));
        *(BnId *)record = BN_VIEW_ID_BASE + i + 1;
        bn_store_load_record(copier->target, kind, record);
    }
}

static bool copy_log_record(const void *original, gpointer data)
{
    Copier *copier = data;
    const BnKind *kind = copier->kind;
    BnId gm_id = bn_record_get_id(original);
    BnAccess access = bn_policy_get_access(copier->policy, kind, original);
    if (access == BN_ACCESS_NONE || (kind == BN_EVENT_REPORT && !get_copy_id(copier, kind, gm_id)))
        return true;

    g_autofree void *record = g_memdup2(original, kind->size);
    g_autofree char *substitute = redact_record(copier, access, record);
    if (kind == BN_PAST_CHANGE && !*substitute)
        return true;

    g_autofree char *report = nullptr;
    if (kind == BN_BATTLE_DOCUMENTS) {
        BnBattleDocuments *documents = record;
        /* A report that cannot be parsed cannot be redacted, so it is omitted. */
        documents->report = report = bn_report_redact(documents->report, nullptr);
        if (!report)
            return true;
        documents->id = documents->battle;
    } else {
        *(BnId *)record =
            kind == BN_EVENT_REPORT ? get_copy_id(copier, kind, gm_id) : ++copier->last_id;
    }
    /* Only these entries need a mark: a summarized entry has withheld values, and sightings
     * reference scouting entries. */
    if (kind == BN_ENTRY && (copier->viewer->only_kind || access == BN_ACCESS_PUBLIC ||
                             ((const BnEntry *)record)->topic == BN_TOPIC_SCOUTING))
        add_mark(copier, gm_id, bn_record_get_id(record), access);
    bn_store_load_record(copier->target, kind, record);
    return true;
}

/* Returns true if the table of `listed_kind` reads records of `kind`. */
static bool is_read_by_table(const BnKind *listed_kind, const BnKind *kind)
{
    if (kind == BN_LINK)
        return listed_kind == BN_LINK || listed_kind == BN_COUNTY;
    for (const BnField *field = listed_kind->fields; field->name; field++)
        if (field->target == kind && !(field->flags & BN_FIELD_INTERNAL))
            return true;
    if (kind == BN_SETTLEMENT || kind == BN_SIEGE || kind == BN_BESIEGER || kind == BN_WORK ||
        kind == BN_MARCH || kind == BN_CHARACTER)
        return kind == listed_kind || listed_kind == BN_ARMY;
    if (kind == BN_ARMY &&
        (listed_kind == BN_REALM || listed_kind == BN_COUNTY || listed_kind == BN_LINK))
        return false;
    /* The ledger assigns the first placeholder IDs, which the muster roll shares. */
    return kind == listed_kind || !(kind->flags & BN_KIND_ON_DISK) ||
           (kind == BN_LEDGER_LINE && listed_kind == BN_MUSTER_LINE);
}

static bool is_requested(const BnViewer *viewer, const BnKind *kind)
{
    if (viewer->listed_kind && !is_read_by_table(viewer->listed_kind, kind))
        return false;
    if (viewer->only_kind && kind->flags & BN_KIND_ON_DISK)
        return kind == viewer->only_kind;
    if (kind == BN_BATTLE_DOCUMENTS && viewer->skips_battle_reports)
        return false;
    return !viewer->skips_logs || !(kind->flags & BN_KIND_ON_DISK) ||
           (viewer->includes_recent_logs && (kind == BN_ENTRY || kind == BN_LEDGER_LINE ||
                                             kind == BN_ORDER || kind == BN_RESOURCE_LINE));
}

/* Returns the query for the records of `kind` that can be part of the view. */
static BnQuery build_query(const BnViewer *viewer, const BnKind *kind)
{
    BnQuery query = {.kind = kind};

    if (viewer->skips_logs && (kind == BN_ENTRY || kind == BN_LEDGER_LINE)) {
        BnId last_id = kind == BN_ENTRY ? viewer->last_entry : viewer->last_ledger_line;

        query.where[0] = (BnFilter){"date", BN_AT_LEAST, .number = viewer->since_day};
        query.where[1] = (BnFilter){"id", BN_AT_LEAST, .number = last_id + 1};
    }
    if (kind == BN_ORDER)
        query.where[0] = (BnFilter){"id", BN_AT_LEAST, .number = viewer->last_order + 1};
    if (viewer->skips_logs && kind == BN_RESOURCE_LINE) {
        /* A dispatch omits the many lines of counties and settlements. */
        query.where[0] = (BnFilter){"county", .number = 0};
        query.where[1] = (BnFilter){"settlement", .number = 0};
    }
    if (kind == BN_LEDGER_LINE || kind == BN_ORDER || kind == BN_RESOURCE_LINE)
        query.where[2] = (BnFilter){"realm", .number = viewer->realm};
    return query;
}

static gint64 count_requested_log_rows(BnStore *store, const BnViewer *viewer)
{
    gint64 row_count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(copied_kinds); i++) {
        BnQuery query = build_query(viewer, copied_kinds[i].kind);

        if (query.kind->flags & BN_KIND_ON_DISK && is_requested(viewer, query.kind))
            row_count += bn_query_count(store, &query);
    }
    return row_count;
}

static void copy_log(Copier *copier)
{
    BnQuery query = build_query(copier->viewer, copier->kind);

    bn_query_scan(copier->source, &query, copy_log_record, copier);
}

static bool copy_kinds(Copier *copier, BnJob *job, GError **error)
{
    constexpr gsize kind_count = G_N_ELEMENTS(copied_kinds);

    for (gsize i = 0; i < kind_count; i++) {
        const BnKind *kind = copied_kinds[i].kind;
        bool is_log = copied_kinds[i].ids == IDS_SEQUENTIAL;

        bn_view_marks_add_kind(
            copier->marks, kind,
            bn_policy_get_withheld(kind, is_log ? BN_ACCESS_OWNER : BN_ACCESS_PUBLIC),
            copied_kinds[i].ids == IDS_PRESERVED);
    }
    for (gsize i = 0; i < kind_count; i++) {
        if (!bn_job_report_progress(job, (double)i / kind_count, error))
            return false;
        copier->kind = copied_kinds[i].kind;
        copier->last_id = BN_VIEW_ID_BASE;
        copier->is_reused = can_reuse_kind(copier);
        for (BnAccess access = BN_ACCESS_PUBLIC; access < BN_ACCESS_COUNT; access++)
            copier->withheld[access] = bn_policy_get_withheld(copier->kind, access);

        if (copier->previous_marks && !copier->is_reused)
            bn_store_unload_kind(copier->target, copier->kind);
        if (!is_requested(copier->viewer, copier->kind))
            continue;
        if (copied_kinds[i].ids == IDS_PRESERVED)
            copy_with_ids_preserved(copier);
        else if (copied_kinds[i].ids == IDS_SORTED)
            copy_with_ids_sorted(copier);
        else
            copy_log(copier);
        if (copier->kind == BN_RELATION)
            bn_policy_load_relations(copier->policy, copier->target);
    }
    return bn_store_check_status(copier->source, error);
}

/* Copies what `viewer` may know from `source` to `target`. Returns the marks of the copy, or
 * nullptr with `error` set. */
static BnViewMarks *copy_store(BnStore *source, BnStore *target, const BnViewMarks *previous_marks,
                               const BnViewer *viewer, BnJob *job, GError **error)
{
    g_autoptr(BnViewMarks) marks = bn_view_marks_new();
    g_autoptr(GHashTable) placeholder_ids =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    g_autoptr(GStringChunk) own_values = g_string_chunk_new(BUFSIZ);

    bn_store_begin_sized_read(source, count_requested_log_rows(source, viewer));
    g_autoptr(BnPolicy) policy = bn_policy_new(source, viewer->realm);
    Copier copier = {source,
                     target,
                     viewer,
                     policy,
                     marks,
                     .placeholder_ids = placeholder_ids,
                     .own_values = own_values,
                     .last_report_id = BN_VIEW_ID_BASE,
                     .previous_marks = previous_marks};
    bool is_copied = copy_kinds(&copier, job, error);
    bn_store_end_read(source);
    return is_copied && bn_store_finish_bulk_load(target, error) ? g_steal_pointer(&marks)
                                                                 : nullptr;
}

BnCampaign *bn_fog_create_view(BnCampaign *campaign, const BnViewer *viewer, BnJob *job,
                               GError **error)
{
    g_autoptr(BnStore) target = bn_store_new_for_bulk_load();
    g_autoptr(BnViewMarks) marks =
        copy_store(bn_campaign_get_store(campaign), target, nullptr, viewer, job, error);
    if (!marks)
        return nullptr;

    BnCampaign *view = bn_campaign_new_from_store(g_steal_pointer(&target),
                                                  bn_campaign_get_hooks(campaign), error);
    if (view) {
        bn_campaign_set_viewer(view, viewer->realm);
        bn_view_set_marks(view, g_steal_pointer(&marks));
    }
    return view;
}

bool bn_fog_switch_viewer(BnCampaign *view, BnCampaign *campaign, const BnViewer *viewer,
                          GError **error)
{
    BnViewMarks *marks = copy_store(bn_campaign_get_store(campaign), bn_campaign_get_store(view),
                                    bn_view_get_marks(view), viewer, nullptr, error);
    if (!marks)
        return false;
    bn_campaign_set_viewer(view, viewer->realm);
    bn_view_set_marks(view, marks);
    return true;
}
