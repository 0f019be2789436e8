/* Merges relations. A pair of realms with no relation record is neutral, in all three versions. */
#include "exchange/maps/merge.h"

#include "campaign/core/relations.h"

static BnStance get_entry_stance(const BnSnapshotEntry *entry)
{
    return entry ? (BnStance)bn_snapshot_get_link(entry, "stance") : BN_STANCE_NEUTRAL;
}

/* Merges the stance of one pair of realms. `pair` is the incoming or the base entry. */
static void merge_relation(BnMerge *merge, const BnSnapshotEntry *pair, BnStance base,
                           BnStance imported)
{
    BnStore *store = merge->store;
    BnId realm = bn_snapshot_get_link(pair, "realm");
    BnId other = bn_snapshot_get_link(pair, "other");
    if (imported == base || !bn_realm_get(store, realm) || !bn_realm_get(store, other))
        return;
    const BnRelation *record = bn_relation_find_effective(store, realm, other);
    BnStance current = record ? bn_get_stance(store, realm, other) : BN_STANCE_NEUTRAL;
    if (current == imported)
        return;
    bool is_applicable =
        current == base && !(record && record->secret) && !merge->base->is_inferred;
    if (is_applicable && imported == BN_STANCE_NEUTRAL) {
        bn_store_delete(store, BN_RELATION, record->id);
    } else if (!is_applicable ||
               !bn_relation_set_stance(merge->command, realm, other, imported, nullptr)) {
        const BnChoice *stances = bn_kind_find_field(BN_RELATION, "stance")->choices;
        /* Translators: two realms, and two stances of the first toward the second. */
        bn_merge_report_conflict(merge, _("%s and %s: “%s” is kept, and Azgaar has “%s”."),
                                 bn_store_get_record_name(store, BN_REALM, realm),
                                 bn_store_get_record_name(store, BN_REALM, other),
                                 _(stances[current].label), _(stances[imported].label));
    }
}

bool bn_merge_relations(BnMerge *merge, GError **error)
{
    g_autoptr(GPtrArray) removed = bn_merge_list_removed(merge, BN_RELATION);
    for (guint i = 0; i < removed->len; i++)
        merge_relation(merge, removed->pdata[i], get_entry_stance(removed->pdata[i]),
                       BN_STANCE_NEUTRAL);
    for (guint i = 0; i < merge->incoming->entries->len; i++) {
        const BnSnapshotEntry *entry = merge->incoming->entries->pdata[i];
        if (entry->tracked->kind == BN_RELATION)
            merge_relation(merge, entry,
                           get_entry_stance(g_hash_table_lookup(merge->matches, entry)),
                           get_entry_stance(entry));
    }
    return bn_store_check_status(merge->store, error);
}
