/* Tooltips that are set lazily, on "query-tooltip". GTK's tooltip setters query the display for the
 * pointer position several times per call. */
#pragma once

#include <gtk/gtk.h>

/* Sets the tooltip of `widget` to the plain `text`, or removes it if `text` is nullptr. The
 * widget's "tooltip-text" property takes precedence. */
void bn_set_tooltip(gpointer widget, const char *text);
