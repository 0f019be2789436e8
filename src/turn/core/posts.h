/* Reads players' posts into the open turn. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/turn.h"

/* Stores the `length` bytes of `text` as the post of `realm_id`, and replaces the orders of its
 * earlier post. An order that was already applied is kept, and is not repeated if the new post
 * repeats it. Marks the realm as a player's. */
[[nodiscard]] bool bn_post_store(BnCommand *command, BnId realm_id, const char *text, gsize length,
                                 GError **error);

/* Stores each post of the thread `text` that has a known author. A realm's later post replaces its
 * earlier one, unless it holds only prose or is an addendum. Returns a new array of the BnIds of
 * those realms, or nullptr if there is none or `text` is invalid. */
[[nodiscard]] GArray *bn_thread_store(BnCommand *command, const char *text, gsize length,
                                      GError **error);
/* Returns the parts of the valid thread `text` that have no known author, or "". Sets
 * `*post_count` (nullable) to the number of other parts. The caller frees the result. */
char *bn_thread_get_unattributed_text(BnCampaign *campaign, const char *text, guint *post_count);

/* Returns the realm for which the valid post `text` has the most understood orders, or 0 if no
 * single realm does. It considers the players' realms, or every realm if there are no players. */
BnId bn_post_guess_realm(BnCampaign *campaign, const char *text);
