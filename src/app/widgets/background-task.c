#include "app/widgets/background-task.h"

#include "app/widgets/dialogs.h"

/* A task that finishes within this delay shows no progress dialog. */
constexpr int DIALOG_DELAY_MS = 150;
constexpr int PROGRESS_INTERVAL_MS = 50;

typedef struct {
    GtkWindow *parent; /* weak pointer */
    char *title;
    BnJob default_job;
    BnJob *job;
    GCancellable *cancellable;
    BnBackgroundTaskFunc run;
    BnBackgroundTaskCallback callback;
    gpointer data;
    GtkBuilder *builder; /* the progress dialog's builder; nullptr until the dialog is shown */
    guint timeout_id;
} BackgroundTask;

static gboolean update_progress(gpointer data)
{
    BackgroundTask *background_task = data;
    GtkProgressBar *bar = GTK_PROGRESS_BAR(gtk_builder_get_object(background_task->builder, "bar"));
    double fraction = bn_job_get_progress(background_task->job);
    if (fraction > 0)
        gtk_progress_bar_set_fraction(bar, fraction);
    else
        gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

/* Cancels the task. The dialog stays open until the worker thread has stopped. */
static gboolean on_close_request(BackgroundTask *background_task)
{
    g_cancellable_cancel(background_task->cancellable);
    gtk_widget_set_sensitive(GTK_WIDGET(gtk_builder_get_object(background_task->builder, "cancel")),
                             false);
    return true;
}

static void show_progress_dialog(gpointer data)
{
    BackgroundTask *background_task = data;
    background_task->timeout_id = 0;
    if (!background_task->parent || g_cancellable_is_cancelled(background_task->cancellable))
        return;
    background_task->builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/widgets/work.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(background_task->builder, "window"));
    gtk_window_set_title(window, background_task->title);
    bn_dialog_attach(window, background_task->parent);
    gtk_window_set_destroy_with_parent(window, false);
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(on_close_request),
                             background_task);
    gtk_window_present(window);
    background_task->timeout_id =
        g_timeout_add(PROGRESS_INTERVAL_MS, update_progress, background_task);
}

static void run_task_in_thread(GTask *task, gpointer source, gpointer data,
                               GCancellable *cancellable)
{
    BackgroundTask *background_task = data;
    GError *error = nullptr;
    if (background_task->run(background_task->job, background_task->data, &error))
        g_task_return_boolean(task, true);
    else
        g_task_return_error(task, error);
}

static void on_task_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    BackgroundTask *background_task = data;
    g_autoptr(GError) error = nullptr;
    g_task_propagate_boolean(G_TASK(result), &error);
    g_clear_handle_id(&background_task->timeout_id, g_source_remove);
    if (background_task->builder)
        gtk_window_destroy(GTK_WINDOW(gtk_builder_get_object(background_task->builder, "window")));
    g_clear_object(&background_task->builder);
    g_clear_weak_pointer(&background_task->parent);
    background_task->job->cancellable = nullptr;
    background_task->callback(error, background_task->data);
    g_object_unref(background_task->cancellable);
    g_free(background_task->title);
    g_free(background_task);
    g_application_release(g_application_get_default());
}

void bn_background_task_start(GtkWindow *parent, const char *title, BnJob *job,
                              BnBackgroundTaskFunc run, BnBackgroundTaskCallback callback,
                              gpointer data)
{
    BackgroundTask *background_task = g_new(BackgroundTask, 1);
    *background_task = (BackgroundTask){.title = g_strdup(title),
                                        .job = job ? job : &background_task->default_job,
                                        .cancellable = g_cancellable_new(),
                                        .run = run,
                                        .callback = callback,
                                        .data = data};
    *background_task->job = (BnJob){background_task->cancellable, 0};
    g_set_weak_pointer(&background_task->parent, parent);
    if (parent)
        g_signal_connect_object(parent, "unrealize", G_CALLBACK(g_cancellable_cancel),
                                background_task->cancellable, G_CONNECT_SWAPPED);
    background_task->timeout_id =
        g_timeout_add_once(DIALOG_DELAY_MS, show_progress_dialog, background_task);

    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(nullptr, nullptr, on_task_finished, background_task);
    g_task_set_task_data(task, background_task, nullptr);
    g_task_run_in_thread(task, run_task_in_thread);
}
