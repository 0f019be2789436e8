#include "exchange/maps/merge.h"

#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/geography/shapes.h"
#include "campaign/visibility/columns.h"
#include "exchange/maps/matching.h"
#include "store/records/arms.h"
#include "store/records/war.h"

constexpr guint MAX_REPORTED_CONFLICTS = 200;

void bn_merge_report_conflict(BnMerge *merge, const char *format, ...)
{
    if (++merge->conflict_count > MAX_REPORTED_CONFLICTS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bn_map_add_note(merge->context, _("Conflict: %s"), text);
}

BnId bn_merge_map_id(const BnMerge *merge, const BnKind *kind, BnId world_id)
{
    const BnId *id = g_hash_table_lookup(
        merge->campaign_ids, bn_store_get(bn_campaign_get_store(merge->world), kind, world_id));
    return id ? *id : 0;
}

static char *format_record_key(const BnKind *kind, BnId id)
{
    return g_strconcat(kind->name, " ", bn_format_plain(id).text, nullptr);
}

const BnSnapshotEntry *bn_merge_find_base(const BnMerge *merge, const BnKind *kind, BnId id)
{
    g_autofree char *key = format_record_key(kind, id);
    return g_hash_table_lookup(merge->base_entries, key);
}

bool bn_merge_is_unmodified(const BnMerge *merge, const BnSnapshotEntry *entry)
{
    const void *record = bn_store_get(merge->store, entry->tracked->kind, entry->id);
    if (!record || merge->base->is_inferred)
        return false;
    g_auto(GStrv) values = bn_snapshot_encode_record(entry->tracked, record);
    return g_strv_equal((const char *const *)values, (const char *const *)entry->values);
}

GPtrArray *bn_merge_list_removed(const BnMerge *merge, const BnKind *kind)
{
    g_autoptr(GHashTable) matched = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < merge->incoming->entries->len; i++)
        g_hash_table_add(matched,
                         g_hash_table_lookup(merge->matches, merge->incoming->entries->pdata[i]));
    GPtrArray *removed = g_ptr_array_new();
    for (guint i = 0; i < merge->base->entries->len; i++) {
        BnSnapshotEntry *entry = merge->base->entries->pdata[i];
        if (entry->tracked->kind == kind && !g_hash_table_contains(matched, entry))
            g_ptr_array_add(removed, entry);
    }
    return removed;
}

static const void *get_world_record(const BnMerge *merge, const BnSnapshotEntry *entry)
{
    return bn_store_get(bn_campaign_get_store(merge->world), entry->tracked->kind, entry->id);
}

/* Returns a shallow copy of the world's record for `entry`, with ID 0 and its links translated to
 * campaign IDs. */
static void *translate_record(const BnMerge *merge, const BnSnapshotEntry *entry)
{
    const BnKind *kind = entry->tracked->kind;
    void *record = g_memdup2(get_world_record(merge, entry), kind->size);
    *(BnId *)record = 0;
    for (const BnField *field = kind->fields; field->name; field++)
        if (field->type == BN_FIELD_LINK)
            bn_field_set_number(
                field, record,
                bn_merge_map_id(merge, field->target, bn_field_get_number(field, record)));
    return record;
}

static bool is_dangling_link(const BnMerge *merge, const BnField *field, const void *record)
{
    return field->type == BN_FIELD_LINK && bn_field_get_number(field, record) &&
           !bn_store_get(merge->store, field->target, bn_field_get_number(field, record));
}

/* Sets the county of `settlement` to the county at its position, or otherwise to `fallback` if that
 * exists. */
static void locate_settlement(const BnMerge *merge, BnSettlement *settlement, BnId fallback)
{
    BnId county = bn_land_find_county_at(merge->store, (BnPoint){settlement->x, settlement->y});
    if (county || bn_county_get(merge->store, fallback))
        settlement->county = county ? county : fallback;
}

/* Sets the county of the new settlement `added`. If its county's owner holds it in Azgaar, assigns
 * it to that county's current owner. */
static void adapt_settlement(const BnMerge *merge, const BnSettlement *source, BnSettlement *added)
{
    const BnCounty *source_county =
        bn_county_get(bn_campaign_get_store(merge->world), source->county);
    locate_settlement(merge, added, added->county);
    const BnCounty *county = bn_county_get(merge->store, added->county);
    if (county && source_county && source_county->realm == source->realm)
        added->realm = county->realm;
}

/* Returns the ID of the new record, or 0 if it is not added. */
static void copy_arms(const BnMerge *merge, BnId world_realm, BnId realm)
{
    BN_FOREACH (
        BnArms, source,
        bn_store_list_linked(bn_campaign_get_store(merge->world), BN_ARMS, "realm", world_realm)) {
        BnArms arms = *source;
        arms.id = 0;
        arms.realm = realm;
        bn_arms_put(merge->store, &arms);
    }
}

static BnId add_record(BnMerge *merge, const BnSnapshotEntry *entry)
{
    const BnKind *kind = entry->tracked->kind;
    const char *name = bn_snapshot_get_value(entry, "name");
    g_autofree void *record = translate_record(merge, entry);
    if (kind == BN_ATLAS)
        return 0;
    if (kind == BN_ARMY && merge->base->is_inferred) {
        bn_merge_report_conflict(
            merge, _("%s is not added, because it may have been destroyed during play."), name);
        return 0;
    }
    if (kind == BN_CONTINGENT) {
        BnContingent *contingent = record;
        const BnArmy *army = bn_army_get(merge->store, contingent->army);
        if (!army || merge->base->is_inferred)
            return 0;
        contingent->realm = army->realm;
    } else if (kind == BN_SETTLEMENT) {
        adapt_settlement(merge, get_world_record(merge, entry), record);
    } else if (kind == BN_ARMY && ((BnArmy *)record)->afloat) {
        ((BnArmy *)record)->afloat_since = bn_campaign_get_current_day(merge->command->campaign);
    }
    for (const BnField *field = kind->fields; field->name; field++) {
        if (!is_dangling_link(merge, field, record))
            continue;
        if (kind == BN_ARMY) {
            bn_merge_report_conflict(
                merge, _("%s is not added, since its realm or county was deleted in play."), name);
            return 0;
        }
        bn_field_set_number(field, record, 0);
    }

    BnId id = bn_accounting_save_record(merge->command, kind, record, _("Imported"));
    if (id && kind == BN_REALM)
        copy_arms(merge, entry->id, id);
    return id;
}

/* Returns true if the game state (a ruin, siege, garrison or march) prevents a change to `field` of
 * `record`, although the field itself is unmodified. */
static bool is_locked_by_play(const BnMerge *merge, const BnKind *kind, const void *record,
                              const char *field)
{
    if (g_str_equal(field, "name"))
        return false;
    if (kind == BN_SETTLEMENT && !g_str_equal(field, "realm"))
        return ((const BnSettlement *)record)->ruined ||
               bn_store_count_linked(merge->store, BN_SIEGE, "settlement",
                                     bn_record_get_id(record));
    if (kind == BN_ARMY)
        return ((const BnArmy *)record)->settlement ||
               bn_store_count_linked(merge->store, BN_MARCH, "army", bn_record_get_id(record)) ||
               bn_store_count_linked(merge->store, BN_BESIEGER, "army", bn_record_get_id(record));
    return false;
}

static char *format_title(const BnMerge *merge, const BnKind *kind, const void *record)
{
    char *title = bn_record_format_title(merge->command->campaign, kind, bn_record_get_id(record));
    if (kind != BN_CONTINGENT)
        return title;
    g_autofree char *unit = title;
    return g_strdup_printf(
        "%s (%s)",
        bn_store_get_record_name(merge->store, BN_ARMY, ((const BnContingent *)record)->army),
        unit);
}

static void report_field_conflict(BnMerge *merge, const BnSnapshotEntry *entry,
                                  const BnField *field, const void *current)
{
    g_autofree char *title = format_title(merge, entry->tracked->kind, current);
    if (!field->label) {
        if (entry->tracked->kind == BN_ATLAS)
            bn_merge_report_conflict(merge, _("The map keeps its scale, which differs in Azgaar."));
        else if (g_str_equal(field->name, "x"))
            bn_merge_report_conflict(merge, _("%s keeps its position, which differs in Azgaar."),
                                     title);
        return;
    }
    g_autofree char *current_text =
        bn_field_format_value(merge->command->campaign, field, current, BN_FORMAT_FOR_DISPLAY);
    g_autofree char *imported_text = bn_field_format_value(
        merge->world, field, get_world_record(merge, entry), BN_FORMAT_FOR_DISPLAY);
    /* Translators: a record, one of its fields, and two values of that field. */
    bn_merge_report_conflict(merge, _("%s, %s: “%s” is kept, and Azgaar has “%s”."), title,
                             _(field->label), *current_text ? current_text : "—",
                             *imported_text ? imported_text : "—");
}

/* Copies `field` from `source` to `target`, which owns its text and bytes. */
static void copy_field(const BnField *field, void *target, const void *source)
{
    if (bn_field_is_text(field))
        bn_field_set_text(field, target, bn_field_get_text(field, source));
    else if (field->type == BN_FIELD_BYTES)
        bn_field_set_bytes(field, target, bn_field_get_bytes(field, source));
    else if (field->type == BN_FIELD_REAL)
        bn_field_set_real(field, target, bn_field_get_real(field, source));
    else
        bn_field_set_number(field, target, bn_field_get_number(field, source));
}

/* Copies into `merged` the fields of `imported` that changed only in Azgaar. */
static void merge_fields(BnMerge *merge, const BnSnapshotEntry *entry, const BnSnapshotEntry *base,
                         const void *imported, void *merged)
{
    const BnTrackedKind *tracked = entry->tracked;
    const BnKind *kind = tracked->kind;
    const void *current = bn_store_get(merge->store, kind, base->id);
    g_auto(GStrv) values = bn_snapshot_encode_record(tracked, current);
    for (guint i = tracked->parent_count; tracked->fields[i]; i++) {
        const BnField *field = bn_kind_find_field(kind, tracked->fields[i]);
        /* A county's label point is derived from its shape. */
        if ((kind == BN_COUNTY && field->type == BN_FIELD_REAL) ||
            g_str_equal(entry->values[i], base->values[i]) ||
            g_str_equal(entry->values[i], values[i]))
            continue;
        bool is_modified = !g_str_equal(values[i], base->values[i]) ||
                           (merge->base->is_inferred && !g_str_equal(field->name, "projection"));
        if (is_modified || is_dangling_link(merge, field, imported) ||
            is_locked_by_play(merge, kind, current, field->name))
            report_field_conflict(merge, entry, field, current);
        else
            copy_field(field, merged, imported);
    }
}

/* Transfers the old owner's manually added settlements to the county's new owner. The export
 * specifies the owners of imported settlements. */
static void transfer_county(BnMerge *merge, const BnCounty *current, BnCounty *merged)
{
    if (merged->occupier == merged->realm)
        merged->occupier = 0;
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(merge->store, BN_SETTLEMENT, "county", current->id)) {
        BnSettlement transferred = *settlement;
        transferred.realm = merged->realm;
        if (settlement->realm == current->realm &&
            !bn_merge_find_base(merge, BN_SETTLEMENT, settlement->id))
            bn_accounting_save_record(merge->command, BN_SETTLEMENT, &transferred,
                                      _("The county changed hands"));
    }
}

/* Updates the records that depend on the differences between `current` and `merged`, and stores
 * `merged`. */
static void store_record(BnMerge *merge, const BnKind *kind, const void *current,
                         const void *imported, void *merged)
{
    if (kind == BN_COUNTY && ((BnCounty *)merged)->realm != ((const BnCounty *)current)->realm) {
        transfer_county(merge, current, merged);
    } else if (kind == BN_SETTLEMENT) {
        BnSettlement *settlement = merged;
        const BnSettlement *before = current;
        if (settlement->x != before->x || settlement->y != before->y)
            locate_settlement(merge, settlement, ((const BnSettlement *)imported)->county);
        BN_FOREACH (BnArmy, army,
                    bn_store_list_linked(merge->store, BN_ARMY, "settlement", before->id)) {
            BnArmy garrison = *army;
            garrison.county = settlement->county;
            bn_army_put(merge->store, &garrison);
        }
    } else if (kind == BN_ARMY && ((BnArmy *)merged)->afloat > ((const BnArmy *)current)->afloat) {
        ((BnArmy *)merged)->afloat_since = bn_campaign_get_current_day(merge->command->campaign);
    }
    bn_accounting_save_record(merge->command, kind, merged, _("Imported"));
}

static void update_record(BnMerge *merge, const BnSnapshotEntry *entry, const BnSnapshotEntry *base)
{
    const BnKind *kind = entry->tracked->kind;
    if (g_strv_equal((const char *const *)entry->values, (const char *const *)base->values))
        return;
    const void *current = bn_store_get(merge->store, kind, base->id);
    if (!current) {
        if (base->id && kind != BN_CONTINGENT)
            bn_merge_report_conflict(
                merge, _("%s changed in Azgaar, but stays deleted from the campaign."),
                bn_snapshot_get_value(entry, "name"));
        return;
    }
    g_autofree void *imported = translate_record(merge, entry);
    void *merged = bn_record_copy(kind, current);
    merge_fields(merge, entry, base, imported, merged);
    if (!bn_record_equal(kind, current, merged))
        store_record(merge, kind, current, imported, merged);
    bn_record_free(kind, merged);
}

/* Replaces the links in the incoming entries of `tracked` with campaign IDs, and matches those
 * entries to the base. */
static void match_kind(BnMerge *merge, const BnTrackedKind *tracked)
{
    for (guint i = 0; i < merge->incoming->entries->len; i++) {
        BnSnapshotEntry *entry = merge->incoming->entries->pdata[i];
        if (entry->tracked != tracked)
            continue;
        g_autofree void *record = translate_record(merge, entry);
        g_strfreev(entry->values);
        entry->values = bn_snapshot_encode_record(tracked, record);
    }
    bn_match_entries(tracked, merge->base, merge->incoming, bn_campaign_get_store(merge->world),
                     merge->matches);
}

static bool merge_records(BnMerge *merge, const BnTrackedKind *tracked, GError **error)
{
    for (guint i = 0; i < merge->incoming->entries->len; i++) {
        const BnSnapshotEntry *entry = merge->incoming->entries->pdata[i];
        if (entry->tracked != tracked)
            continue;
        const BnSnapshotEntry *base = g_hash_table_lookup(merge->matches, entry);
        if (base)
            update_record(merge, entry, base);
        BnId id = base ? base->id : add_record(merge, entry);
        g_hash_table_insert(merge->campaign_ids, (gpointer)get_world_record(merge, entry),
                            g_memdup2(&id, sizeof id));
    }
    return bn_store_check_status(merge->store, error);
}

static bool merge_kinds(BnMerge *merge, GError **error)
{
    for (const BnTrackedKind *tracked = bn_tracked_kinds; tracked->kind; tracked++) {
        match_kind(merge, tracked);
        bool is_merged = tracked->kind == BN_SHAPE      ? bn_merge_shapes(merge, error)
                         : tracked->kind == BN_RELATION ? bn_merge_relations(merge, error)
                                                        : merge_records(merge, tracked, error);
        if (!is_merged || !bn_job_report_progress(merge->context->job, 0.95, error))
            return false;
    }
    bn_merge_removals(merge);
    for (guint i = 0; i < merge->incoming->entries->len; i++) {
        BnSnapshotEntry *entry = merge->incoming->entries->pdata[i];
        const BnKind *kind = entry->tracked->kind;
        entry->id = bn_merge_map_id(merge, kind == BN_SHAPE ? BN_COUNTY : kind, entry->id);
    }
    return bn_store_check_status(merge->store, error);
}

bool bn_merge_world(const BnMapImportContext *context, const BnSnapshot *base, BnCampaign *world,
                    BnSnapshot *incoming, GError **error)
{
    g_autoptr(GHashTable) matches = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) campaign_ids = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    g_autoptr(GHashTable) base_entries =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < base->entries->len; i++) {
        BnSnapshotEntry *entry = base->entries->pdata[i];
        g_hash_table_insert(base_entries, format_record_key(entry->tracked->kind, entry->id),
                            entry);
    }
    BnMerge merge = {context,
                     context->command,
                     context->command->store,
                     world,
                     base,
                     incoming,
                     matches,
                     base_entries,
                     campaign_ids,
                     0};
    if (!merge_kinds(&merge, error))
        return false;
    if (merge.conflict_count > MAX_REPORTED_CONFLICTS) {
        guint unreported_count = merge.conflict_count - MAX_REPORTED_CONFLICTS;
        bn_map_add_note(context,
                        bn_plural("The campaign’s value is kept in %s more conflict.",
                                  "The campaign’s values are kept in %s more conflicts.",
                                  unreported_count),
                        bn_format_grouped(unreported_count).text);
    }
    return true;
}
