/* A drop-down that ellipsizes long labels instead of growing wider. */
#pragma once

#include <gtk/gtk.h>

/* Creates a drop-down with the accessible name `name`. `labels` is nullptr-terminated. */
GtkWidget *bn_narrow_drop_down_new(const char *name, const char *const *labels);
/* Makes `drop_down`, from bn_narrow_drop_down_new(), at least as wide as its selected label. */
void bn_drop_down_disable_ellipsis(GtkDropDown *drop_down);
