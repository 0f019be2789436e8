/* Edits the reading of a stored order. */
#pragma once

#include "app/session/session.h"

/* Shows the form of the order's command or, if `order_id` has no reading, an entry for its text. */
void bn_show_order_dialog(BnSession *session, BnId order_id);
