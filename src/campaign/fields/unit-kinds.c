#include "campaign/fields/unit-kinds.h"

#include "campaign/fields/own-fields.h"

void bn_unit_kind_records_update(BnStore *store, const BnRuleset *rules)
{
    int kind_count = bn_own_field_list(store, BN_UNIT_KIND_RECORD)->len
                         ? bn_vocabulary_get_count(rules, BN_VOCABULARY_UNIT_KINDS)
                         : 0;
    g_autoptr(GHashTable) used_records = g_hash_table_new(nullptr, nullptr);

    for (int i = 0; i < kind_count; i++) {
        const char *key = bn_vocabulary_get_key(rules, BN_VOCABULARY_UNIT_KINDS, i);

        if (!bn_unit_kind_record_find(store, key))
            bn_unit_kind_record_put(store, &(BnUnitKindRecord){.name = key});
        g_hash_table_add(used_records, (gpointer)bn_unit_kind_record_find(store, key));
    }
    BN_FOREACH (BnUnitKindRecord, record, bn_store_list_all(store, BN_UNIT_KIND_RECORD))
        if (!g_hash_table_contains(used_records, record))
            bn_store_delete(store, BN_UNIT_KIND_RECORD, record->id);
}
