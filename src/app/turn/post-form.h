/* Enters a post, from the clipboard or by typing. */
#pragma once

#include "app/session/session.h"

/* Receives the text of a pasted thread that has no known author, which may be empty. */
typedef void (*BnUnattributedTextFunc)(GtkWidget *widget, const char *text);

/* Reads the clipboard as the post of `realm_id`. If that is 0, reads it as a thread and then calls
 * `on_unattributed` (nullable), or asks for the realm if it names no author. */
void bn_paste_post(GtkWidget *widget, BnSession *session, BnId realm_id,
                   BnUnattributedTextFunc on_unattributed);

/* Shows a form for a post with the initial `text`. `realm_id` may be 0. */
void bn_show_post_dialog(BnSession *session, BnId realm_id, const char *text);
/* Shows that form with the posts of `realm_id` in `turn_id`, the latest first. */
void bn_show_stored_posts_dialog(BnSession *session, BnId turn_id, BnId realm_id);
