#include "exchange/tables/stored-mappings.h"

#include "base/text.h"
#include "store/records/imports.h"

static const BnImportMapping *find_record(BnStore *store, const char *scope, const char *text)
{
    BN_FOREACH (BnImportMapping, mapping, bn_store_list_by_name(store, BN_IMPORT_MAPPING, scope))
        if (bn_matches_keyword(text, mapping->text))
            return mapping;
    return nullptr;
}

const char *bn_stored_mapping_find(BnStore *store, const char *scope, const char *text)
{
    const BnImportMapping *mapping = find_record(store, scope, text);
    return mapping ? mapping->key : nullptr;
}

void bn_stored_mapping_put(BnStore *store, const char *scope, const char *text, const char *key)
{
    const BnImportMapping *stored = find_record(store, scope, text);

    if (!stored || !g_str_equal(stored->key, key))
        bn_import_mapping_put(store, &(BnImportMapping){stored ? stored->id : 0, scope, text, key});
}
