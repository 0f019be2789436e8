/* A layout for a widget that has exactly two children. */
#pragma once

#include <gtk/gtk.h>

/* Creates a layout that puts the children in one row, where the second takes the spare width. If
 * their natural widths do not fit, it puts each child in a row of its own. */
GtkLayoutManager *bn_wrap_layout_new(void);
