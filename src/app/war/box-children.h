/* Removes a range of children from a GtkBox. */
#pragma once

#include <gtk/gtk.h>

/* Removes the child `first` (nullable) and all following children from `box`. */
void bn_box_remove_from(GtkWidget *box, GtkWidget *first);
