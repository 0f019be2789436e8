/* Renders a Markdown page of the manual as widgets. */
#pragma once

#include <gtk/gtk.h>

#define BN_MANUAL_RESOURCE_DIRECTORY "/org/banneret/Banneret/docs/"

/* Returns a widget that renders the Markdown `text`. Connects `on_link`, with `data`, to each
 * label's "activate-link" signal. */
GtkWidget *bn_markdown_new(const char *text, GCallback on_link, gpointer data);
/* Returns the heading in `page` that matches `anchor` (without the '#'), or nullptr. */
GtkWidget *bn_markdown_find_heading(GtkWidget *page, const char *anchor);
