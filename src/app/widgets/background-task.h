/* Runs a long task on a worker thread. After a short delay, a modal dialog shows its progress and a
 * Cancel button. */
#pragma once

#include "base/job.h"

#include <gtk/gtk.h>

/* Runs on the worker thread. It must not access widgets or stores that belong to the main thread.
 */
typedef bool (*BnBackgroundTaskFunc)(BnJob *job, gpointer data, GError **error);
/* Called once on the main thread. `error` is nullptr on success, and G_IO_ERROR_CANCELLED if the
 * task stopped because the user cancelled it or the parent window closed. */
typedef void (*BnBackgroundTaskCallback)(const GError *error, gpointer data);

/* Calls `run` on a worker thread, then `callback`. `job` is nullable; if given, it must remain
 * valid until `callback` is called, and this function sets its cancellable. */
void bn_background_task_start(GtkWindow *parent, const char *title, BnJob *job,
                              BnBackgroundTaskFunc run, BnBackgroundTaskCallback callback,
                              gpointer data);
