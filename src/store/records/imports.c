#include "store/records/imports.h"

#include "store/fields.h"

#define RECORD BnImportMapping
static const BnField import_mapping_fields[] = {
    TEXT(name, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    TEXT(text, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    TEXT(key, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(import_mapping, "import-mappings", nullptr, nullptr, 0);
#undef RECORD

const BnKind *const bn_import_kinds[] = {BN_IMPORT_MAPPING, nullptr};
