/* The calendar and clock settings. */
#pragma once

#include "app/session/session.h"

void bn_show_calendar_dialog(BnSession *session);
void bn_toggle_forum_clock(BnSession *session);
GtkWidget *bn_time_settings_new(BnSession *session, BnId settings);
