#pragma once

#include "app/session/session.h"

/* Schedules backups of the campaign while its window is open and when it closes. Returns a bar that
 * appears when the file has a problem. */
GtkWidget *bn_backup_scheduler_new(BnSession *session);
