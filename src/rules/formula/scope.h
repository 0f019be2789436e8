/* The names that a formula may use. The caller describes its records with scopes, and the compiler
 * resolves each name to a getter, so that evaluation looks up no text. */
#pragma once

#include "rules/formula/value.h"

typedef struct BnFormulaName BnFormulaName;

/* The names of one kind of record. */
typedef struct {
    GPtrArray *names; /* BnFormulaName; the first match wins */
} BnFormulaScope;

/* One of the texts that a name can have as its value or take as its argument. */
typedef struct {
    const char *key;
    const char *label; /* translated, so a formula cannot use it */
    const char *alias; /* nullable: a synonym of `key` in every locale */
} BnFormulaChoice;

/* Sets `value` to that of `name` in `record`. `argument` is an element of `name->arguments`, or
 * nullptr if the formula gives none. `record` is nullptr only for a global name. */
typedef bool (*BnFormulaGetter)(const BnFormulaName *name, const void *record,
                                const BnFormulaChoice *argument, BnValue *value, GError **error);

struct BnFormulaName {
    const char *name;  /* matched by bn_matches_keyword() */
    const char *label; /* translated; describes the name in the list of completions */
    BnValueType type;
    BnFormulaGetter get;
    const BnFormulaScope *target; /* of a record, or of the elements of a list */
    /* BnFormulaChoice; nullable. A text literal that is compared with the name must be one. */
    GArray *choices;
    /* BnFormulaChoice; nullable. The name accepts one as a text literal: units("mounted"). */
    GArray *arguments;
    bool requires_argument;
};

/* Everything that a formula can read. */
typedef struct {
    const BnFormulaScope *record;  /* of the record that it is evaluated on; nullable */
    const BnFormulaScope *globals; /* nullable */
    /* Nullable. A GRcBox that owns the scopes. A compiled formula keeps a reference to it, and
     * passes `clear_owner` to g_rc_box_release_full(). */
    gpointer owner;
    GDestroyNotify clear_owner;
} BnFormulaEnvironment;

/* Returns the name in `scope` (nullable) that matches `text`, or nullptr. */
BnFormulaName *bn_formula_scope_find_name(const BnFormulaScope *scope, const char *text);
/* Returns the element of `choices` whose key or alias matches `text`, or nullptr. */
const BnFormulaChoice *bn_formula_find_choice(const GArray *choices, const char *text);
/* Returns `name` as it is written in a formula: "level", "hit_dice" or "[Regency points]". The
 * caller frees the result. */
char *bn_formula_quote_name(const char *name);
/* Returns `text` as a text literal. The caller frees the result. */
char *bn_formula_quote_text(const char *text);
