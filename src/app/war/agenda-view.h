/* The agenda ("Due Now") in the sidebar. It creates widgets only for the first entries, and only
 * when their content changes. */
#pragma once

#include "app/session/session.h"

void bn_show_reminder_dialog(BnSession *session);
GtkWidget *bn_agenda_view_new(BnSession *session);
/* Formats `due_day` (game clock) or `due_time` (real clock) as the agenda does. The caller frees
 * the result. */
char *bn_format_due_time(BnSession *session, gint64 due_day, gint64 due_time);
