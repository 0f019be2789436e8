/* Finds records by their whole, shortened or misspelt names. */
#pragma once

#include "turn/reader/known-records.h"
#include "turn/reader/language.h"

typedef struct BnNameIndex BnNameIndex;

/* In ascending order of certainty. */
typedef enum : int {
    BN_NAME_MISSPELT,
    BN_NAME_SHORTENED, /* a word is a prefix, or a word of the name is missing */
    BN_NAME_DERIVED,   /* a word has another ending, such as "Kentish" */
    BN_NAME_EXACT,
} BnNameQuality;

typedef struct {
    GPtrArray *records; /* the BnKnownRecords that match equally well; nullptr if there is none */
    guint token_count;
    BnNameQuality quality;
} BnNameMatch;

BnNameIndex *bn_name_index_new(void);
void bn_name_index_free(BnNameIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnNameIndex, bn_name_index_free)

/* Indexes the words of the name of `record`, except articles and "of", and sets its `word_count`.
 */
void bn_name_index_add(BnNameIndex *index, BnKnownRecord *record);
/* Returns the longest name at the start of the `count` `tokens`. Its words may be in any order. The
 * caller unrefs `records`. */
BnNameMatch bn_name_index_match(BnNameIndex *index, const BnOrderLanguage *language,
                                const BnToken *tokens, guint count);
/* Returns a new array of the records whose whole name is `text`, or nullptr if there is none. */
GPtrArray *bn_name_index_find_exact(BnNameIndex *index, const char *text);
