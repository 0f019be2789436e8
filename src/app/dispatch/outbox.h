/* Copies dispatches to the clipboard, one message at a time, and marks them as sent. A session has
 * one outbox. It emits "changed" () after a copy, and after each change of the campaign. */
#pragma once

#include "app/session/session.h"
#include "turn/dispatch/sent.h"

#define BN_TYPE_OUTBOX (bn_outbox_get_type())
G_DECLARE_FINAL_TYPE(BnOutbox, bn_outbox, BN, OUTBOX, GObject)

/* Returns the outbox of `session`, which owns it. */
BnOutbox *bn_session_get_outbox(BnSession *session);

/* The format precedes BN_DISPATCH_HTML. */
BnDispatchFormat bn_outbox_get_format(BnOutbox *self);
void bn_outbox_set_format(BnOutbox *self, BnDispatchFormat format);

/* In the functions below, a realm id of 0 means the gazette. */

/* Sets `*realm_id` to the recipient of a partly copied dispatch, or else to the first one whose
 * dispatch is not sent. Returns false if there is none. */
bool bn_outbox_find_next_recipient(BnOutbox *self, BnId *realm_id);
/* Sets `*realm_id` to the recipient of the last copied message, or else to the next recipient. */
bool bn_outbox_find_map_recipient(BnOutbox *self, BnId *realm_id);
/* Returns the name of the recipient `realm_id`. */
const char *bn_outbox_get_recipient_name(BnOutbox *self, BnId realm_id);
/* Returns a new string that says what was last copied, or nullptr if nothing has been. */
char *bn_outbox_describe_last_copy(BnOutbox *self);

/* Copies the next message for `realm_id`. Copying the last one marks the dispatch as sent. */
void bn_outbox_copy_message(BnOutbox *self, BnId realm_id);
/* Draws the map of `realm_id` on a worker thread, and copies it as an image. */
void bn_outbox_copy_map(BnOutbox *self, BnId realm_id);
