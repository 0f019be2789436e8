/* Presents the keyboard shortcuts window, built from the features' action and page tables. */
#pragma once

#include <gtk/gtk.h>

void bn_shortcuts_present(GtkWindow *parent);
