/* A small shield-shaped widget in a realm's colour. It has the presentation role, so the caller
 * must display the realm's name next to it. */
#pragma once

#include <gtk/gtk.h>

#define BN_TYPE_SWATCH (bn_swatch_get_type())
G_DECLARE_FINAL_TYPE(BnSwatch, bn_swatch, BN, SWATCH, GtkWidget)

/* Creates a swatch. `colour` is "#rrggbb"; nullptr or "" draws nothing. Set a size request to
 * enlarge the swatch. */
GtkWidget *bn_swatch_new(const char *colour);
void bn_swatch_set_colour(BnSwatch *self, const char *colour);
