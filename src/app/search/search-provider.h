/* Searches by name for actions, pages and the records that are visible in a session. */
#pragma once

#include "app/session/feature.h"

/* A search result. Exactly one of `action`, `page` and `kind` is non-null. */
typedef struct {
    char *title;
    char *key;
    const BnAction *action;
    const BnPage *page;
    const BnKind *kind;
    BnId id;
    char *notes_key; /* non-null if the result matches on the record's notes */
} BnSearchResult;

typedef struct BnSearchProvider BnSearchProvider;

/* Creates a provider, indexing once the names of the actions, pages and in-memory records of
 * `session`. */
BnSearchProvider *bn_search_provider_new(BnSession *session);
void bn_search_provider_free(BnSearchProvider *provider);

/* Returns the BnSearchResult pointers that match `query_text`, best first; an empty query returns
 * all pages and available actions. If `extended` is true, also searches secondary records, notes
 * and the most recent rows of the on-disk tables, which is slower. The results are valid until the
 * next search. */
const GPtrArray *bn_search_provider_find_results(BnSearchProvider *provider, const char *query_text,
                                                 bool extended);
