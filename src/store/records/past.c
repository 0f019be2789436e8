#include "store/records/past.h"

#include "store/fields.h"

#define RECORD BnPastChange
static const BnField past_change_fields[] = {
    DAY(date, N_("Date")),
    TEXT(replaced, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(past_change, "past-changes", nullptr, nullptr, BN_KIND_ON_DISK);
#undef RECORD

const BnKind *const bn_past_kinds[] = {BN_PAST_CHANGE, nullptr};
