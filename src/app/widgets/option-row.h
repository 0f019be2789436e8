/* A row of an options list, whose text comes from a user's file. */
#pragma once

#include <adwaita.h>

/* Adds a row with `title`, `subtitle` (which may be "") and `control`. Neither text is markup. */
void bn_option_row_add(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                       GtkWidget *control);
