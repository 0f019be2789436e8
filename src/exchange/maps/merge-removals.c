/* Handles the records that were deleted in Azgaar. A record that was changed or referenced in play
 * is retained. */
#include "exchange/maps/merge.h"

#include "campaign/core/accounting.h"
#include "campaign/visibility/columns.h"
#include "store/records/land.h"

/* Returns true if a field of `record` that imports do not set differs from its initial value. */
static bool has_play_values(const BnSnapshotEntry *base, const void *record)
{
    const BnKind *kind = base->tracked->kind;
    for (const BnField *field = kind->fields; field->name; field++) {
        bool is_imported = g_strv_contains(base->tracked->fields, field->name) ||
                           (field->flags & BN_FIELD_INTERNAL) ||
                           (kind == BN_SETTLEMENT && field->target == BN_COUNTY) ||
                           (kind == BN_CONTINGENT && field->target == BN_REALM) ||
                           kind == BN_SCENERY;
        if (!is_imported &&
            (bn_field_is_text(field) ? *bn_field_get_text(field, record) != '\0'
                                     : bn_field_get_number(field, record) != field->initial))
            return true;
    }
    return false;
}

static bool is_unchanged_since_import(const BnMerge *merge, const BnSnapshotEntry *base)
{
    const void *record = base ? bn_store_get(merge->store, base->tracked->kind, base->id) : nullptr;
    if (!record || merge->base->is_inferred || has_play_values(base, record))
        return false;
    if (base->tracked->kind != BN_COUNTY)
        return bn_merge_is_unmodified(merge, base);
    /* A county's coastal flag and label point change with its neighbours' outlines, so ignore them.
     */
    const BnCounty *county = record;
    return county->realm == bn_snapshot_get_link(base, "realm") &&
           g_str_equal(county->name, bn_snapshot_get_value(base, "name"));
}

/* Returns true if any record references that of `base`, except an army's own unchanged contingents.
 */
static bool is_referenced(const BnMerge *merge, const BnSnapshotEntry *base)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        for (const BnField *field = (*kind)->fields; field->name; field++) {
            if (field->target != base->tracked->kind || (field->flags & BN_FIELD_WEAK_REFERENCE))
                continue;
            BN_FOREACH (void, record,
                        bn_store_list_linked(merge->store, *kind, field->name, base->id))
                if (*kind != BN_CONTINGENT || field->target != BN_ARMY ||
                    !is_unchanged_since_import(
                        merge, bn_merge_find_base(merge, *kind, bn_record_get_id(record))))
                    return true;
        }
    }
    return false;
}

/* Deletes the removed records of `kind` that are unchanged and unreferenced. `retained_armies`
 * collects the armies that were deleted in Azgaar but are retained, with all their contingents. */
static void remove_records(BnMerge *merge, const BnKind *kind, GHashTable *retained_armies)
{
    g_autoptr(GPtrArray) removed = bn_merge_list_removed(merge, kind);
    for (guint i = 0; i < removed->len; i++) {
        const BnSnapshotEntry *base = removed->pdata[i];
        const void *record = bn_store_get(merge->store, kind, base->id);
        const BnArmy *army = record && kind == BN_CONTINGENT
                                 ? bn_army_get(merge->store, ((const BnContingent *)record)->army)
                                 : nullptr;
        if (!record || g_hash_table_contains(retained_armies, army))
            continue;
        if (is_unchanged_since_import(merge, base) && !is_referenced(merge, base)) {
            bn_accounting_delete_record(merge->command, kind, base->id, _("Imported"));
            continue;
        }
        if (kind == BN_ARMY)
            g_hash_table_add(retained_armies, (gpointer)record);
        /* With an inferred base, the record may have been added by the GM, so report no conflict.
         */
        if (merge->base->is_inferred)
            continue;
        g_autofree char *title = bn_record_format_title(merge->command->campaign, kind, base->id);
        g_autofree char *full_title =
            army ? g_strdup_printf("%s (%s)", army->name, title) : g_strdup(title);
        bn_merge_report_conflict(merge,
                                 _("%s was removed in Azgaar, but is kept because it is in use or "
                                   "was changed during play."),
                                 full_title);
    }
}

void bn_merge_removals(BnMerge *merge)
{
    const BnKind *const kinds[] = {BN_ARMY,    BN_CONTINGENT, BN_SETTLEMENT,
                                   BN_SCENERY, BN_COUNTY,     BN_REALM};
    g_autoptr(GHashTable) retained_armies = g_hash_table_new(nullptr, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        remove_records(merge, kinds[i], retained_armies);
}
