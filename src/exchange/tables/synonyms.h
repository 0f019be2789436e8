/* The synonyms in data/imports for headings, tables and values. */
#pragma once

#include <glib.h>

typedef struct {
    const char *key; /* nullptr terminates a list */
    GStrv words;
} BnSynonyms;

/* These return the entries of `group` in file order, or an empty list. The entries are never freed.
 */
const BnSynonyms *bn_synonyms_get_values(const char *group);
const BnSynonyms *bn_synonyms_get_headings(const char *group);

/* Returns true if `text` and `word` are equal as keywords, ignoring a plural "s" on either. */
bool bn_synonyms_match_word(const char *text, const char *word);
/* Returns true if bn_synonyms_match_word() matches `text` to the key or to one of the words of
 * `entry`. */
bool bn_synonyms_match_entry(const char *text, const BnSynonyms *entry);
