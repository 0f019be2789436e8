/* Opens the report attached to a chronicle entry. */
#pragma once

#include "app/session/session.h"

/* Opens the report of the chronicle entry `entry`, if it has one, in the version for the entry's
 * audience. */
void bn_show_entry_report(BnSession *session, GtkWindow *parent, BnId entry, const char *title);
