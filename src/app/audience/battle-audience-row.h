/* The battle dialog's control for the audience of the battle. */
#pragma once

#include "app/session/session.h"
#include "campaign/battle/draft.h"

/* If `is_applied` is true, creates a button that opens the audience form. Otherwise creates a
 * drop-down that writes to `draft`, which must outlive it, and then calls `on_changed(owner)`. */
GtkWidget *bn_battle_audience_row_new(BnSession *session, BnDraft *draft, bool is_applied,
                                      GCallback on_changed, gpointer owner);
