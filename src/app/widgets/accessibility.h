/* Accessible names for screen readers. */
#pragma once

#include <gtk/gtk.h>

/* Sets the accessible name of `widget` and, for a drop-down or colour button, of its focusable
 * inner button. Returns `widget`. */
gpointer bn_accessible_set_name(gpointer widget, const char *name);
/* Sets `name` as the accessible name and tooltip of `button`. The tooltip is disabled while the
 * menu is open. */
void bn_menu_button_set_name(gpointer button, const char *name);
/* Creates a flat icon button with `name` as its accessible name and its tooltip. */
GtkWidget *bn_icon_button_new(const char *icon, const char *name);

/* Installs a "map" emission hook that corrects accessible names. GTK before 4.12 duplicates the
 * name of a button with a mnemonic ("_Import Import") and leaves some libadwaita buttons unnamed;
 * later versions name a drop-down by its value, and some leave menu items unnamed. */
void bn_accessible_names_init(void);
