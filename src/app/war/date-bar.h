/* The header bar's current date and Advance button. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_date_bar_new(BnSession *session);
