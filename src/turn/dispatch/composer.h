/* Builds the documents of several viewers of one campaign, which share one viewer's copy and one
 * base map. The campaign must not change while the composer exists. */
#pragma once

#include "turn/dispatch/document.h"

typedef struct BnComposer BnComposer;

/* If `draws_maps` is false, the documents have no scene. */
BnComposer *bn_composer_new(BnCampaign *campaign, bool draws_maps);
void bn_composer_free(BnComposer *composer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnComposer, bn_composer_free)

/* Returns the dispatch of `realm_id`, or the gazette if it is 0, with the records in `range`. The
 * composer owns the document until the next call. Returns nullptr on error. */
[[nodiscard]] const BnDocument *bn_composer_build_document(BnComposer *composer, BnId realm_id,
                                                           const BnNewsRange *range,
                                                           GError **error);
