#include "store/records/modifier.h"

#include "store/fields.h"

static const BnChoice activities[] = {
    {"battle", N_("Battles")}, {"march", N_("Marches")}, {"disease", N_("Disease rolls")}, {0}};

#define RECORD BnConditionalModifier
static const BnField modifier_fields[] = {
    NAME,
    CHOICE(activity, N_("Applies to"), activities),
    TEXT(troops, N_("Troops")),
    /* Not a TERM: an import leaves an unknown term empty, which here means every terrain. */
    TEXT(terrain, N_("Terrain")),
    TEXT(against, N_("Against")),
    TEXT(condition, N_("Condition")),
    TEXT(formula, N_("Formula"), .flags = BN_FIELD_REQUIRED),
    FLAG(per_unit, N_("For each unit")),
    FLAG(reveals, N_("May reveal secrets")),
    END_OF_FIELDS,
};
KIND(modifier, "modifiers", N_("Modifier"), N_("Modifiers"), BN_KIND_RULE_TABLE);
#undef RECORD

const BnKind *const bn_modifier_kinds[] = {BN_MODIFIER, nullptr};
