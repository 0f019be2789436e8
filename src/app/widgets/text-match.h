/* Text matching and collation for the search entries. */
#pragma once

#include <glib.h>

/* Returns `text` in lower case, with Latin letters transliterated to ASCII: "Æthelred" becomes
 * "aethelred". The caller frees it. */
char *bn_search_key_from_text(const char *text);
/* Splits `query_text` at spaces and returns the search key of each term. Free the result with
 * g_strfreev(). */
char **bn_search_split_terms(const char *query_text);
/* Returns true if `key` contains each of `terms` as a substring. */
bool bn_search_key_matches(const char *key, char **terms);
/* Compares the keys `a` and `b` in natural order: "county 9" sorts before "county 10". */
int bn_search_key_compare(const char *a, const char *b);
