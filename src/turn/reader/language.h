/* The words of one language, from data/orders/CODE.ini. en.ini documents the groups. */
#pragma once

#include "turn/reader/grammar.h"
#include "turn/reader/tokens.h"

typedef struct {
    BnWordClasses classes;
    gint64 number; /* the value of a number word, or 0 */
} BnPhrase;

typedef struct {
    GKeyFile *file;
    /* Maps token keys, joined with spaces, to a BnPhrase. A mere prefix of a phrase has an empty
     * entry. */
    GHashTable *phrases;
    GStrv name_suffix_rules, adverb_suffixes;
} BnOrderLanguage;

/* Returns the language of the user interface, in which canonical text is written. */
const BnOrderLanguage *bn_order_language_get_default(void);
/* Returns the language that knows the most of the `count` `tokens`. The default wins a tie. */
const BnOrderLanguage *bn_order_language_detect(const BnToken *tokens, guint count);

/* Returns the longest phrase at the start of the `count` `tokens`, and sets `*length` to its number
 * of tokens. Returns nullptr if there is none. */
const BnPhrase *bn_order_language_match_phrase(const BnOrderLanguage *language,
                                               const BnToken *tokens, guint count, guint *length);
/* Returns the classes of the single token `key` in `language`, or in any language if that is
 * nullptr. */
BnWordClasses bn_order_language_get_classes(const BnOrderLanguage *language, const char *key);

/* Applies `rule`, such as "e>ing", to the end of `word`. Returns a new string, or nullptr if `word`
 * has another ending. */
char *bn_word_apply_suffix_rule(const char *word, const char *rule);
