/* Buttons that call a function with a session and a record ID. */
#pragma once

#include "app/session/session.h"

typedef void (*BnIdAction)(BnSession *session, BnId id);

/* Makes a click on `button` call `action(session, id)`. Returns `button`. */
gpointer bn_button_connect_action(gpointer button, BnSession *session, BnIdAction action, BnId id);
/* Creates a small button that calls `action(session, id)`. `description` is its accessible
 * description, which distinguishes buttons with the same label. */
GtkWidget *bn_small_button_new(const char *label, const char *description, BnSession *session,
                               BnIdAction action, BnId id);
