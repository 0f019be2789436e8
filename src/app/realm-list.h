/* Creates the sidebar's list of realms, which shows the total men in each realm's contingents. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_realm_list_new(BnSession *session);
/* Makes `list` keep the text of `heading`, which must outlive it, at "Men" or "Units". */
void bn_realm_list_set_heading(GtkWidget *list, GtkLabel *heading);
