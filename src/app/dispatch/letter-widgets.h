/* The form, the side-panel section and the setting for letters. */
#pragma once

#include "app/session/session.h"

/* Presents the form that sends a letter. The sender defaults to the selected realm. */
void bn_letter_form_present(BnSession *session);
/* Lists the letters from and to `realm_id` that are on their way or arrived today. Returns nullptr
 * if there are none. */
GtkWidget *bn_letter_section_new(BnSession *session, BnId realm_id);
/* Creates the group of the Settings window. */
GtkWidget *bn_letter_settings_new(BnSession *session, BnId settings_id);
