/* The set of keys that a term or choice field accepts, and key suggestions for unknown values. */
#pragma once

#include "store/record.h"

typedef struct {
    const BnField *choice_field; /* a BN_FIELD_CHOICE field, or nullptr for `vocabulary` */
    BnVocabulary vocabulary;
} BnValueDomain;

/* `field` is a choice, term or terms field. */
BnValueDomain bn_value_domain_from_field(const BnField *field);
/* Returns the name of the rule table ("county-terrains") or of the choice field ("stance"). */
const char *bn_value_domain_get_name(BnValueDomain domain);
/* Returns the translated title of the rule table or the choice field. */
const char *bn_value_domain_get_title(BnValueDomain domain);
/* Returns a new array of BnChoice with translated labels. `rules` owns the strings. */
GArray *bn_value_domain_list_choices(BnValueDomain domain, const BnRuleset *rules);

/* These three return an interned key, or nullptr. */

/* Finds the key whose name or label is `text`. */
const char *bn_value_domain_find_key(BnValueDomain domain, const BnRuleset *rules,
                                     const char *text);
/* Finds the key of which the whole of `text` is a synonym, the singular or the plural. */
const char *bn_value_domain_find_synonym(BnValueDomain domain, const BnRuleset *rules,
                                         const char *text);
/* Like bn_value_domain_find_synonym(), but also matches the first word of a key and, in a
 * vocabulary, a synonym of one word of `text`. */
const char *bn_value_domain_suggest_key(BnValueDomain domain, const BnRuleset *rules,
                                        const char *text);

/* Appends a row labelled `label` to `vocabulary` in `rules`, with the numbers of the row
 * `template_key`, or of the first row if that is nullptr. Fails if the table is full or `label` is
 * too long. */
[[nodiscard]] bool bn_vocabulary_append_term(BnRuleset *rules, BnVocabulary vocabulary,
                                             const char *label, const char *template_key,
                                             GError **error);
