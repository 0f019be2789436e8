/* The controls that copy dispatches, for the Turn page. They refresh themselves. */
#pragma once

#include "app/session/session.h"

/* Creates a row with the format, and the buttons that copy the next unsent dispatch and its map. */
GtkWidget *bn_dispatch_bar_new(BnSession *session);
/* Creates a button that shows whether the dispatch of `realm_id` (0 for the gazette) has been sent,
 * and copies it. */
GtkWidget *bn_dispatch_button_new(BnSession *session, BnId realm_id);
