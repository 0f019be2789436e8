#include "store/spent-id.h"

#include "store/fields.h"

#define RECORD BnSpentId
static const BnField spent_id_fields[] = {
    INTERNAL(name, BN_FIELD_TEXT),
    INTEGER(last, nullptr, 0, BN_MAX_ID, .flags = BN_FIELD_INTERNAL),
    END_OF_FIELDS,
};
KIND(spent_id, "spent-ids", nullptr, nullptr, 0);
#undef RECORD
