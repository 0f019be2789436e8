#include "store/records/procedure.h"

#include "store/fields.h"
#include "store/records/world.h"

const BnChoice bn_subject_type_choices[] = {
    {"realm", N_("Realm")},
    {"county", N_("County")},
    {"settlement", N_("Settlement")},
    {"army", N_("Army")},
    {"character", N_("Character")},
    {"contingent", N_("Contingent")},
    {0},
};

const BnChoice bn_result_visibility_choices[] = {
    {"gm", N_("The GM")}, {"owner", N_("Its realm")}, {"public", N_("Everyone")}, {0}};

#define RECORD BnRandomTable
static const BnField random_table_fields[] = {
    NAME,
    CHOICE(record, N_("Record"), bn_subject_type_choices),
    TEXT(dice, N_("Dice")),
    CHOICE(visibility, N_("Results known to"), bn_result_visibility_choices,
           .initial = BN_OWN_VISIBILITY_OWNER),
    END_OF_FIELDS,
};
KIND(random_table, "random-tables", N_("Random table"), N_("Random tables"), BN_KIND_RULE_TABLE);
#undef RECORD

#define RECORD BnTableRow
static const BnField table_row_fields[] = {
    TEXT(name, N_("Roll"), .flags = BN_FIELD_REQUIRED),
    LINK(random_table, N_("Random table"), BN_RANDOM_TABLE,
         .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    TEXT(text, N_("Result")),
    LINK(next_table, N_("Then roll"), BN_RANDOM_TABLE),
    INTEGER(times, N_("Times"), 1, 20, .initial = 1),
    TEXT(target, N_("Add to")),
    TEXT(formula, N_("Formula")),
    END_OF_FIELDS,
};
KIND(table_row, "table-rows", N_("Table row"), N_("Table rows"), BN_KIND_RULE_TABLE);
#undef RECORD

#define RECORD BnProcedure
static const BnField procedure_fields[] = {
    NAME,
    CHOICE(record, N_("Record"), bn_subject_type_choices),
    INTEGER(months, N_("Months between runs"), 1, 1200, .initial = 1),
    TEXT(condition, N_("Condition")),
    TEXT(target, N_("Add to")),
    TEXT(formula, N_("Formula")),
    LINK(random_table, N_("Random table"), BN_RANDOM_TABLE, .flags = BN_FIELD_CASCADE_DELETE),
    DAY(since, N_("Since")),
    FLAG(paused, N_("Paused")),
    LINK(realm, N_("Only for realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE),
    END_OF_FIELDS,
};
KIND(procedure, "procedures", N_("Procedure"), N_("Procedures"), BN_KIND_RULE_TABLE);
#undef RECORD

const BnKind *const bn_procedure_kinds[] = {BN_RANDOM_TABLE, BN_TABLE_ROW, BN_PROCEDURE, nullptr};

const BnKind *bn_subject_type_get_kind(BnSubjectType type)
{
    static const BnKind *const kinds[BN_N_SUBJECT_TYPES] = {BN_REALM, BN_COUNTY,    BN_SETTLEMENT,
                                                            BN_ARMY,  BN_CHARACTER, BN_CONTINGENT};
    return kinds[type];
}
