/* Presents the New Campaign dialog. It always creates a new file, and never overwrites one with the
 * same name. */
#pragma once

#include <gtk/gtk.h>

void bn_new_campaign_present(GtkWindow *parent);
