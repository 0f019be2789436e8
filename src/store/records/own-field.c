#include "store/records/own-field.h"

#include "base/text.h"
#include "store/cache.h"
#include "store/fields.h"
#include "store/records/world.h"

const BnChoice bn_own_record_choices[] = {
    {"realm", N_("Realm")},
    {"county", N_("County")},
    {"settlement", N_("Settlement")},
    {"army", N_("Army")},
    {"character", N_("Character")},
    {"unit-kind", N_("Unit kind")},
    {0},
};

static const BnChoice types[] = {
    {"number", N_("Number")},
    {"text", N_("Text")},
    {"flag", N_("Yes or no")},
    {"choice", N_("Choice")},
    {0},
};

static const BnChoice visibilities[] = {
    {"gm", N_("The GM")}, {"owner", N_("Its realm")}, {"public", N_("Everyone")}, {0}};

#define RECORD BnOwnField
static const BnField own_field_fields[] = {
    CHOICE(record, N_("Record"), bn_own_record_choices),
    NAME,
    CHOICE(type, N_("Type"), types),
    TEXT(formula, N_("Formula"), .flags = BN_FIELD_SECRET),
    CHOICE(visibility, N_("Visibility"), visibilities),
    TEXT(choices, N_("Choices")),
    FLAG(resource, N_("Resource")),
    END_OF_FIELDS,
};
#undef RECORD
const BnKind bn_own_field_kind = {.name = "field",
                                  .plural = "fields",
                                  .label = N_("Field"),
                                  .plural_label = N_("Fields"),
                                  .size = sizeof(BnOwnField),
                                  .fields = own_field_fields,
                                  .flags = BN_KIND_RULE_TABLE};

#define RECORD BnResourceLine
static const BnField resource_line_fields[] = {
    DAY(date, N_("Date")),
    WEAK_LINK(field, N_("Resource"), BN_OWN_FIELD, BN_FIELD_INDEXED),
    WEAK_LINK(realm, N_("Realm"), BN_REALM, 0),
    WEAK_LINK(county, N_("County"), BN_COUNTY, 0),
    WEAK_LINK(settlement, N_("Settlement"), BN_SETTLEMENT, 0),
    WEAK_LINK(army, N_("Army"), BN_ARMY, 0),
    WEAK_LINK(character, N_("Character"), BN_CHARACTER, 0),
    TEXT(amount, N_("Amount"), .flags = BN_FIELD_REQUIRED),
    TEXT(reason, N_("Reason")),
    END_OF_FIELDS,
};
KIND(resource_line, "resource-ledger", N_("Resource ledger line"), N_("Resource ledger"),
     BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnUnitKindRecord
static const BnField unit_kind_record_fields[] = {
    NAME,
    TEXT(own_values, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
#undef RECORD
const BnKind bn_unit_kind_record_kind = {.name = "unit_kind",
                                         .plural = "unit-kinds",
                                         .label = N_("Unit kind"),
                                         .plural_label = N_("Unit kinds"),
                                         .size = sizeof(BnUnitKindRecord),
                                         .fields = unit_kind_record_fields};

const BnKind *const bn_own_field_kinds[] = {BN_OWN_FIELD, BN_UNIT_KIND_RECORD, BN_RESOURCE_LINE,
                                            nullptr};

const BnKind *bn_own_record_get_kind(BnOwnRecordType type)
{
    static const BnKind *const kinds[BN_N_OWN_RECORDS] = {
        BN_REALM, BN_COUNTY, BN_SETTLEMENT, BN_ARMY, BN_CHARACTER, BN_UNIT_KIND_RECORD};
    return kinds[type];
}

BnId bn_own_record_get_realm(const BnKind *kind, const void *record)
{
    if (kind == BN_REALM)
        return bn_record_get_id(record);
    for (const BnField *field = kind->fields; field->name; field++)
        if (field->target == BN_REALM)
            return bn_field_get_number(field, record);
    return 0;
}

/* Returns an array with the list of fields for each BnOwnRecordType. */
static void *build_field_lists(BnStore *store)
{
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    for (int type = 0; type < BN_N_OWN_RECORDS; type++)
        g_ptr_array_add(lists, g_ptr_array_new());
    BN_FOREACH (BnOwnField, field, bn_store_list_all(store, BN_OWN_FIELD))
        g_ptr_array_add(lists->pdata[field->record], (gpointer)field);
    return lists;
}

const GPtrArray *bn_own_field_list(BnStore *store, const BnKind *kind)
{
    static const BnCacheType cache_type = {
        {BN_OWN_FIELD}, build_field_lists, (GDestroyNotify)g_ptr_array_unref};
    static const GPtrArray no_fields = {};

    for (BnOwnRecordType type = 0; type < BN_N_OWN_RECORDS; type++)
        if (bn_own_record_get_kind(type) == kind)
            return ((GPtrArray *)bn_store_get_cached(store, &cache_type))->pdata[type];
    return &no_fields;
}

const BnOwnField *bn_own_field_find(BnStore *store, const BnKind *kind, const char *name)
{
    const GPtrArray *fields = bn_own_field_list(store, kind);

    for (guint i = 0; i < fields->len; i++)
        if (bn_matches_keyword(name, ((const BnOwnField *)fields->pdata[i])->name))
            return fields->pdata[i];
    return nullptr;
}
