/* Conditional modifiers. campaign/formula/modifiers.h validates and evaluates them. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_ACTIVITY_BATTLE,  /* added to a side's rating or a section's bonus */
    BN_ACTIVITY_MARCH,   /* a percentage that is added to the speed in a county */
    BN_ACTIVITY_DISEASE, /* added to a disease roll */
    BN_N_ACTIVITIES,
} BnActivity;

/* A modifier that applies whenever all its conditions hold. An empty condition always holds. */
typedef struct {
    BnId id;
    const char *name; /* the name of its term */
    BnActivity activity;
    const char *troops; /* a troop class that must be present; see campaign/formula/troops.h */
    const char *terrain;
    const char *against;   /* a troop class that the enemy must have; only for a battle */
    const char *condition; /* a formula */
    const char *formula;   /* its value */
    gboolean per_unit;     /* the value is multiplied by the units of `troops` */
    gboolean reveals;      /* the formulas may read values that the term's readers do not know */
} BnConditionalModifier;
BN_DECLARE_RECORD(BnConditionalModifier, modifier)
#define BN_MODIFIER (&bn_modifier_kind)

extern const BnKind *const bn_modifier_kinds[];
