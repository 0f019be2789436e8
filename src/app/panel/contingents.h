/* Creates the side panel's list of the contingents of `army`, with buttons to add, edit and remove
 * them. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_contingents_new(BnSession *session, BnId army);
/* Returns the same list for the garrison of `settlement`. */
GtkWidget *bn_garrison_contingents_new(BnSession *session, const BnSettlement *settlement);
