/* Maps the values of an imported file ("Swamp") to keys ("marsh"). An import's options own the
 * mapper, so the GM's choices persist between previews:
 *
 *     bn_value_mapper_begin(mapper, command, error);
 *     key = bn_value_mapper_resolve_term(mapper, BN_VOCABULARY_COUNTY_TERRAINS, "Swamp");
 *     bn_value_mapper_finish(mapper, notes, error);
 *
 * An unknown value resolves to the GM's choice, else the mapping stored by an earlier import,
 * else a suggestion from data/imports/values.ini, else no key. */
#pragma once

#include "campaign/core/command.h"
#include "exchange/tables/value-domain.h"

typedef struct BnValueMapper BnValueMapper;

typedef enum : int {
    BN_VALUE_SUGGESTED,
    BN_VALUE_STORED,
    BN_VALUE_SELECTED,
    BN_VALUE_ADDED, /* added to the house rules */
} BnValueOrigin;

/* A value in the file that is neither a key nor a label of its domain. */
typedef struct {
    BnValueDomain domain;
    char *text;             /* its first spelling in the file */
    guint count;            /* number of occurrences */
    const char *suggestion; /* an interned key, or nullptr */
    const char *key;        /* the interned result, or nullptr if the word is ignored */
    BnValueOrigin origin;
} BnUnknownValue;

BnValueMapper *bn_value_mapper_new(void);
void bn_value_mapper_free(BnValueMapper *mapper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnValueMapper, bn_value_mapper_free)

/* --- The GM's choices. Call these functions between runs. */

/* Parses `assignment`, such as "Swamp=marsh", as a choice for every domain that has the key. An
 * empty key ignores the word. Fails if there is no "=". */
[[nodiscard]] bool bn_value_mapper_parse_choice(BnValueMapper *mapper, const char *assignment,
                                                GError **error);
/* Maps `value` to `key`, or ignores it if `key` is nullptr. */
void bn_value_mapper_choose_key(BnValueMapper *mapper, const BnUnknownValue *value,
                                const char *key);
/* Adds `value`, a term, to the house rules, with the numbers of its suggestion. */
void bn_value_mapper_choose_addition(BnValueMapper *mapper, const BnUnknownValue *value);

/* --- One run of an import */

/* Clears the unknown values and writes the chosen additions to the house rules. */
[[nodiscard]] bool bn_value_mapper_begin(BnValueMapper *mapper, BnCommand *command, GError **error);
/* Returns the interned key for `text`, and counts `text` if it is unknown. Returns nullptr if
 * `text` is blank or has no key: the caller then keeps the record's value or uses its default. */
const char *bn_value_mapper_resolve(BnValueMapper *mapper, BnValueDomain domain, const char *text);
const char *bn_value_mapper_resolve_term(BnValueMapper *mapper, BnVocabulary vocabulary,
                                         const char *text);
/* Stores the GM's choices in the campaign, and appends a message for each unknown value to `notes`
 * (char *). Fails if a parsed choice names a key that is not in its value's domain. */
[[nodiscard]] bool bn_value_mapper_finish(BnValueMapper *mapper, GPtrArray *notes, GError **error);

/* Returns the BnUnknownValue pointers of the last run, in order of first occurrence. */
const GPtrArray *bn_value_mapper_get_unknown_values(const BnValueMapper *mapper);
