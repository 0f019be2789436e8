/* Creates the welcome page, with New, Open, recent files, the sample campaign and Quick Battle. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *bn_welcome_new(void);
