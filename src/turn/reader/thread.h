/* Splits a pasted forum or chat thread into the posts of its realms. */
#pragma once

#include "campaign/core/campaign.h"

typedef struct {
    BnId realm;       /* 0 for text that precedes the first heading, or whose author is unknown */
    gsize start, end; /* the half-open byte range of the post, without its heading */
    bool is_addendum; /* it opens like "EDIT: pay…" or "Also march…" */
} BnThreadPost;

/* Returns a new array of the non-blank BnThreadPosts of the valid UTF-8 `text`, in text order. A
 * post starts after a heading line that names a realm, its player or one of its characters as the
 * author, such as "== Wessex ==", "Orders of Wessex" or "Alfred wrote:". A realm may have several
 * posts.
 *
 * A player can write such a line too. So a heading is doubtful if its style differs from that of
 * the first heading, or if it is a bare name within a paragraph. Its post has the `realm` 0, and
 * includes the heading. */
GArray *bn_thread_split_posts(BnCampaign *campaign, const char *text);
