/* Groups the tokens of a sentence into terms: vocabulary phrases, names and numbers. */
#pragma once

#include "turn/reader/name-index.h"

typedef enum : int {
    BN_TERM_PHRASE,
    BN_TERM_NAME,
    BN_TERM_UNKNOWN_NAME, /* capitalised words that name nothing known to the realm */
    BN_TERM_NUMBER,
    BN_TERM_QUOTATION,
    BN_TERM_UNKNOWN_WORD,
} BnTermType;

typedef struct {
    BnTermType type;
    gsize start, end;        /* half-open byte range */
    BnWordClasses classes;   /* of a phrase, or of the unit of a number */
    gint64 hundredths;       /* of a number */
    GPtrArray *records;      /* the BnKnownRecords of a name; otherwise nullptr */
    BnNameQuality quality;   /* of a name */
    const char *quoted_text; /* of a quotation or a quoted name; otherwise nullptr */
    bool is_capitalised;
} BnTerm;

/* The classes that prevent a sentence from being an unconditional order. */
#define BN_HAZARD_CLASSES                                                                          \
    (BN_CLASS(NEGATION) | BN_CLASS(CONDITION) | BN_CLASS(QUESTION) | BN_CLASS(REPORT) |            \
     BN_CLASS(DOUBT) | BN_CLASS(RETRACTION))

/* Returns a new array of the BnTerms of the `count` `tokens`, which must outlive it. */
GArray *bn_terms_parse(BnNameIndex *index, const BnOrderLanguage *language, const BnToken *tokens,
                       guint count);

/* Returns the union of the classes of the phrases among the `count` `terms`. */
BnWordClasses bn_terms_get_classes(const BnTerm *terms, guint count);
/* Returns the index of the first phrase with one of `classes`, or `count`. */
guint bn_terms_find_class(const BnTerm *terms, guint count, BnWordClasses classes);
/* Returns true if `term` is a phrase with one of `classes`. */
bool bn_term_has_class(const BnTerm *term, BnWordClasses classes);
/* Returns true if `term` is an unknown word, or a lower-case word that merely resembles a name. */
bool bn_term_is_ordinary_word(const BnTerm *term);
/* Returns true if `term` is a known or unknown name, and no ordinary word. */
bool bn_term_is_name(const BnTerm *term);
/* Returns true if `term` names a county or a settlement. */
bool bn_term_is_place(const BnTerm *term);
