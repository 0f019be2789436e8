#include "app/backups/backup-scheduler.h"

#include "base/error.h"
#include "base/now.h"
#include "campaign/file/open.h"
#include "store/backup.h"

/* The first backup is delayed so that the map is displayed first. */
constexpr int INITIAL_DELAY_SECONDS = 3;
constexpr int BACKUP_INTERVAL_SECONDS = 60;

typedef struct {
    BnSession *session; /* nullptr after the window has closed */
    GtkWidget *bar;
    GtkLabel *message;
    guint timeout_source;
    char *write_error; /* why changes cannot be stored, or nullptr */
    bool backup_has_failed;
} BackupScheduler;

typedef struct {
    char *path;
    bool is_final;
} BackupTaskData;

static BackupScheduler *get_scheduler(gpointer bar)
{
    return g_object_get_data(bar, "keeper");
}

static void scheduler_free(gpointer scheduler)
{
    g_free(((BackupScheduler *)scheduler)->write_error);
    g_free(scheduler);
}

static void show_message(BackupScheduler *scheduler, const char *message)
{
    gtk_label_set_text(scheduler->message, message);
    gtk_widget_set_visible(scheduler->bar, true);
}

static char *describe_write_error(BnStore *store)
{
    g_autoptr(GError) error = nullptr;

    if (bn_store_is_file_missing(store))
        return g_strdup(
            _("The campaign’s file has been moved, renamed or deleted, so changes cannot be "
              "stored. Open it from its new location, or save a copy of what you see."));
    if (!bn_store_check_status(store, &error))
        return g_strdup(error->message);
    if (bn_store_is_writable(store, &error))
        return nullptr;
    return g_strdup_printf(_("%s. Save a copy to continue playing."), error->message);
}

static void update_file_status(GtkWidget *bar)
{
    BackupScheduler *scheduler = get_scheduler(bar);
    if (!scheduler->session)
        return;

    BnStore *store = bn_session_get_source_store(scheduler->session);
    g_autofree char *notice = bn_store_take_notice(store);
    g_autofree char *previous_error = scheduler->write_error;

    scheduler->write_error = describe_write_error(store);
    if (bn_store_is_file_missing(store))
        bn_store_back_up_missing_file(store);
    if (scheduler->write_error && g_strcmp0(scheduler->write_error, previous_error) != 0)
        show_message(scheduler, scheduler->write_error);
    else if (notice)
        show_message(scheduler, notice);
    else if (previous_error && !scheduler->write_error)
        gtk_widget_set_visible(bar, false);
}

/* Shows the store's pending notice, which a commit sets if it could not be backed up. */
static void show_notice(GtkWidget *bar)
{
    BackupScheduler *scheduler = get_scheduler(bar);
    g_autofree char *notice =
        scheduler->session ? bn_store_take_notice(bn_session_get_source_store(scheduler->session))
                           : nullptr;

    if (notice)
        show_message(scheduler, notice);
}

static void task_data_free(gpointer task_data)
{
    g_free(((BackupTaskData *)task_data)->path);
    g_free(task_data);
}

/* Opens the file as a campaign, which also validates its rules and calendar; the store alone does
 * not. */
static void run_backup_on_worker(GTask *task, gpointer bar, gpointer data,
                                 GCancellable *cancellable)
{
    const BackupTaskData *task_data = data;
    GError *error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(task_data->path, &error);

    if (campaign && (task_data->is_final ? bn_backup_create_if_changed : bn_backup_create_if_due)(
                        bn_campaign_get_store(campaign), bn_get_unix_time(), &error))
        g_task_return_boolean(task, true);
    else
        g_task_return_error(task, error);
}

static void on_backup_timeout(gpointer data);

static void on_backup_done(GObject *bar, GAsyncResult *result, gpointer application)
{
    BackupScheduler *scheduler = get_scheduler(bar);
    g_autoptr(GError) error = nullptr;

    g_application_release(application);
    if (!scheduler->session)
        return;

    BnStore *store = bn_session_get_source_store(scheduler->session);
    if (!g_task_propagate_boolean(G_TASK(result), &error) && !scheduler->backup_has_failed &&
        !bn_store_is_file_missing(store)) {
        g_autofree char *message =
            g_error_matches(error, BN_ERROR, BN_ERROR_INVALID)
                ? g_strdup(error->message)
                : g_strdup_printf(_("No backup could be made. %s"), error->message);
        show_message(scheduler, message);
    }
    scheduler->backup_has_failed = error != nullptr;
    bn_store_handle_corruption(store, error);
    /* Poll the file, because the monitor does not report a moved directory or changes on a network
     * drive. */
    if (!error || bn_store_is_file_missing(store))
        bn_session_schedule_file_check(scheduler->session);
    scheduler->timeout_source =
        g_timeout_add_once(BACKUP_INTERVAL_SECONDS * 1000, on_backup_timeout, scheduler);
}

/* Starts a backup on a worker thread, and holds the application so that it cannot exit before the
 * backup ends. */
static void start_backup(BackupScheduler *scheduler, bool is_final)
{
    GApplication *application = g_application_get_default();
    g_autoptr(GTask) task = g_task_new(scheduler->bar, nullptr, on_backup_done, application);
    BackupTaskData task_data = {
        g_strdup(bn_store_get_path(bn_session_get_source_store(scheduler->session))), is_final};

    g_application_hold(application);
    g_task_set_task_data(task, g_memdup2(&task_data, sizeof task_data), task_data_free);
    g_task_run_in_thread(task, run_backup_on_worker);
}

static void on_backup_timeout(gpointer data)
{
    BackupScheduler *scheduler = data;

    scheduler->timeout_source = 0;
    start_backup(scheduler, false);
}

static void stop_scheduler(GtkWidget *bar)
{
    BackupScheduler *scheduler = get_scheduler(bar);

    g_clear_handle_id(&scheduler->timeout_source, g_source_remove);
    if (scheduler->session)
        start_backup(scheduler, true);
    scheduler->session = nullptr;
}

GtkWidget *bn_backup_scheduler_new(BnSession *session)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/backups/file-bar.ui");
    GtkWidget *bar = GTK_WIDGET(gtk_builder_get_object(builder, "bar"));
    GtkWidget *container = adw_bin_new();
    BackupScheduler *scheduler = g_new0(BackupScheduler, 1);

    scheduler->session = session;
    scheduler->bar = bar;
    scheduler->message = GTK_LABEL(gtk_builder_get_object(builder, "message"));
    scheduler->timeout_source =
        g_timeout_add_once(INITIAL_DELAY_SECONDS * 1000, on_backup_timeout, scheduler);
    g_object_set_data_full(G_OBJECT(bar), "keeper", scheduler, scheduler_free);
    g_signal_connect_object(session, "file-checked", G_CALLBACK(update_file_status), bar,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(show_notice), bar, G_CONNECT_SWAPPED);
    g_signal_connect_object(bn_session_get_window(session), "unrealize", G_CALLBACK(stop_scheduler),
                            bar, G_CONNECT_SWAPPED);
    g_signal_connect(bar, "response", G_CALLBACK(gtk_widget_hide), nullptr);
    update_file_status(bar);
    adw_bin_set_child(ADW_BIN(container), bar);
    return container;
}
