/* The terms whose sum is a side's rating or a section's bonus. */
#pragma once

#include "rules/battle/battle.h"

typedef enum : int {
    BN_TERM_UNITS,   /* key: the unit kind; `count` units of `unit_rating` */
    BN_TERM_MORALE,  /* count: the morale */
    BN_TERM_TERRAIN, /* key: the terrain */
    BN_TERM_POPULAR_SUPPORT,
    BN_TERM_HOME_GROUND,
    BN_TERM_CASTLE,       /* count: the castle level */
    BN_TERM_CLASS,        /* key: the class; name: the character; count: the level */
    BN_TERM_SKILL,        /* key: the skill; name: the character */
    BN_TERM_RANK,         /* key: the rank; name: the character */
    BN_TERM_ASSASSINATED, /* key: the rank; name: the character */
    BN_TERM_MODIFIER,     /* name: the reason */
} BnTermKind;

/* One addend of a rating or bonus. Its strings are borrowed from the battle and the ruleset. */
typedef struct {
    BnTermKind kind;
    const char *key;
    const char *name;
    gint64 count;
    int unit_rating;
    gint64 value;
} BnTerm;

/* What a sum of terms applies to. */
typedef struct {
    const BnRuleset *rules;
    const BnBattle *battle;
    BnRole role;
    BnSectionIndex section; /* BN_NO_SECTION for the whole side */
} BnTermScope;

/* Each bn_terms_add function appends BnTerms to `terms` (nullable), and returns their sum. */
static inline gint64 bn_terms_add(GArray *terms, BnTerm term)
{
    if (terms)
        g_array_append_val(terms, term);
    return term.value;
}
gint64 bn_terms_add_castle(GArray *terms, const BnBattleSide *side, gint64 per_level);
/* Adds the GM's modifiers that apply to `scope`. Every system calls this last for each of its sums,
 * so a term that is added here reaches the resolution, the odds, the report and the window. */
gint64 bn_terms_add_modifiers(GArray *terms, const BnTermScope *scope);

/* Returns the translated label of `term` without its value, such as "Foot, 5 × 1" or "Alfred,
 * King". The caller frees it. */
char *bn_term_format_label(const BnRuleset *rules, const BnTerm *term);
