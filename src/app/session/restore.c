#include "app/session/restore.h"

#include "app/session/main-windows.h"
#include "app/widgets/background-task.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "base/error.h"
#include "base/text.h"
#include "campaign/file/open.h"
#include "campaign/file/recovery.h"
#include "store/backup.h"
#include "store/recovery.h"

#include <string.h>

/* Beyond this many backups, only the newest of each campaign is listed. */
constexpr int MAX_LISTED_BACKUPS = 200;
static constexpr guint MAX_REPORT_LINES = 12;

typedef struct {
    GtkWindow *parent; /* weak pointer */
    char *campaign_path;
    bool needs_recovery; /* true if the file is corrupt or missing */
    GPtrArray *backups;  /* elements are BnBackup * */
    GPtrArray *contents; /* a BnBackupContents * per backup; nullptr for one that is not listed */
} BackupList;

typedef struct {
    GtkWindow *parent; /* weak pointer */
    char *campaign_path;
    char *backup_path; /* nullptr to recover the last stored step */
    bool is_salvage;
    GPtrArray *report; /* from bn_campaign_recover() */
    char *suggested_name;
    char *new_path;
} RestoreTask;

static void restore_task_free(RestoreTask *task)
{
    g_clear_weak_pointer(&task->parent);
    g_clear_pointer(&task->report, g_ptr_array_unref);
    g_free(task->campaign_path);
    g_free(task->backup_path);
    g_free(task->suggested_name);
    g_free(task->new_path);
    g_free(task);
}

static bool run_restore(BnJob *job, gpointer data, GError **error)
{
    RestoreTask *task = data;
    BnRecoveryRequest request = {task->campaign_path, task->backup_path, task->is_salvage,
                                 task->new_path};

    task->report = bn_campaign_recover(&request, error);
    return task->report != nullptr;
}

/* Shows `campaign` and its recovery report: as a toast, or in a dialog if data is missing. */
static void show_recovered_campaign(const RestoreTask *task, BnCampaign *campaign)
{
    BnSession *session = bn_main_windows_show_campaign(task->parent, campaign);
    GPtrArray *report = task->report;

    if (report->len == 1) {
        bn_session_show_text_toast(session, report->pdata[0]);
        return;
    }
    if (report->len > MAX_REPORT_LINES) {
        g_ptr_array_set_size(report, MAX_REPORT_LINES);
        g_ptr_array_add(report, g_strdup("…"));
    }
    g_ptr_array_add(report, nullptr);

    g_autofree char *text = g_strjoinv("\n", (char **)report->pdata);
    bn_show_message(bn_session_get_window(session), _("Part of the Campaign Is Missing"), text);
}

static void on_restore_done(const GError *error, gpointer data)
{
    RestoreTask *task = data;
    g_autoptr(GError) open_error = nullptr;
    BnCampaign *campaign = error ? nullptr : bn_campaign_open(task->new_path, &open_error);

    if (campaign)
        show_recovered_campaign(task, campaign);
    else if (task->parent)
        bn_show_message(task->parent, _("The Campaign Could Not Be Restored"),
                        (error ? error : open_error)->message);
    restore_task_free(task);
}

static void on_destination_selected(const char *path, gpointer data)
{
    RestoreTask *task = data;

    task->new_path = g_strdup(path);
    if (path && task->parent)
        bn_background_task_start(task->parent, _("Restoring the Backup"), nullptr, run_restore,
                                 on_restore_done, task);
    else
        restore_task_free(task);
}

static void on_restore_clicked(GtkWidget *button)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(button));
    RestoreTask *task = g_object_steal_data(G_OBJECT(button), "restoration");
    BnFileRequest request = {.title = _("Restore as a New File"), .name = task->suggested_name};

    gtk_window_close(window);
    bn_select_file_to_save(task->parent, &request, on_destination_selected, task);
}

/* Creates a task that `button` owns and starts when clicked. The caller sets the task's source
 * path. */
static RestoreTask *attach_restore_task(GtkWidget *button, GtkWindow *parent, const char *name,
                                        const char *qualifier)
{
    RestoreTask *task = g_new0(RestoreTask, 1);

    g_set_weak_pointer(&task->parent, parent);
    task->suggested_name = g_strdup_printf("%s (%s)" BN_FILE_SUFFIX, name, qualifier);
    g_object_set_data_full(G_OBJECT(button), "restoration", task,
                           (GDestroyNotify)restore_task_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_restore_clicked), nullptr);
    return task;
}

/* Untranslated descriptions by cause; nullptr if the cause needs none. */
static const char *const cause_descriptions[] = {
    [BN_BACKUP_BEFORE_UPGRADE] = N_("Created before the file was upgraded"),
    [BN_BACKUP_BEFORE_REPLACEMENT] = N_("Kept because the file was replaced, moved or deleted"),
    [BN_BACKUP_OTHER_BRANCH] =
        N_("Diverged history, with steps that were missing from another copy"),
    [BN_BACKUP_FAILED_CHECK] = N_("Created from a file that failed the integrity check"),
};

static char *describe_backup(const BnBackup *backup, const BnBackupContents *contents)
{
    g_autofree char *size = g_format_size(backup->size);
    GString *text = g_string_new(nullptr);

    g_string_printf(text, "%s · %s · %s\n", contents->name, contents->date, size);
    g_string_append_printf(text, _("Realms: %s · Counties: %s · Armies: %s · Battles: %s"),
                           bn_format_grouped(contents->realm_count).text,
                           bn_format_grouped(contents->county_count).text,
                           bn_format_grouped(contents->army_count).text,
                           bn_format_grouped(contents->battle_count).text);
    if (contents->last_step_label)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Last step: %s"),
                               contents->last_step_label);
    if (cause_descriptions[backup->cause])
        g_string_append_printf(text, "\n%s", _(cause_descriptions[backup->cause]));
    /* Include the id, because notices identify a backup by it. */
    g_string_append_printf(text, "\n%s", backup->id);
    return g_string_free(text, false);
}

static GtkWidget *build_row(GtkWindow *parent, const BnBackup *backup,
                            const BnBackupContents *contents)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(backup->time);
    /* Translators: when a backup was made; see g_date_time_format(). */
    g_autofree char *title = g_date_time_format(time, _("%A %-d %B %Y, %H:%M"));
    g_autofree char *timestamp = g_date_time_format(time, "%F %H.%M");
    g_autofree char *description = describe_backup(backup, contents);
    g_autofree char *subtitle = g_markup_escape_text(description, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, nullptr);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Restore…"), "valign", GTK_ALIGN_CENTER, nullptr);

    attach_restore_task(button, parent, contents->name, timestamp)->backup_path =
        g_strdup(backup->path);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   title, -1);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    return row;
}

/* Shows the row `row_id`, whose button `button_id` recovers the file at
 * `backup_list->campaign_path`. */
static void show_recovery_row(GtkBuilder *builder, const BackupList *backup_list,
                              const char *row_id, const char *button_id, bool is_salvage)
{
    g_autofree char *name = g_filename_display_basename(backup_list->campaign_path);

    if (g_str_has_suffix(name, BN_FILE_SUFFIX))
        *strrchr(name, '.') = '\0';

    RestoreTask *task = attach_restore_task(GTK_WIDGET(gtk_builder_get_object(builder, button_id)),
                                            backup_list->parent, name, _("recovered"));
    task->campaign_path = g_strdup(backup_list->campaign_path);
    task->is_salvage = is_salvage;
    gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, row_id)), true);
    gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "recovery")), true);
    gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "empty")), false);
}

static void present_restore_dialog(const BackupList *backup_list)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/backups/restore.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    if (backup_list->needs_recovery && backup_list->backups->len)
        show_recovery_row(builder, backup_list, "latest_row", "latest_button", false);
    if (backup_list->needs_recovery && g_file_test(backup_list->campaign_path, G_FILE_TEST_EXISTS))
        show_recovery_row(builder, backup_list, "salvage_row", "salvage_button", true);
    gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "list")),
                           backup_list->backups->len > 0);
    for (guint i = 0; i < backup_list->contents->len; i++) {
        if (!backup_list->contents->pdata[i])
            continue;
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "list")),
                                  build_row(backup_list->parent, backup_list->backups->pdata[i],
                                            backup_list->contents->pdata[i]));
        gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "empty")), false);
    }
    bn_dialog_attach(window, backup_list->parent);
    gtk_window_present(window);
}

static bool read_backups(BnJob *job, gpointer data, GError **error)
{
    BackupList *backup_list = data;
    g_autoptr(GHashTable) directories =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);

    bn_recovery_update_snapshots(backup_list->campaign_path);
    backup_list->backups = bn_backup_list(backup_list->campaign_path);
    for (guint i = 0; i < backup_list->backups->len; i++) {
        const BnBackup *backup = backup_list->backups->pdata[i];
        bool is_newest_of_campaign =
            g_hash_table_add(directories, g_path_get_dirname(backup->path));

        if (!bn_job_report_progress(job, (double)i / backup_list->backups->len, error))
            return false;
        g_ptr_array_add(backup_list->contents, i < MAX_LISTED_BACKUPS || is_newest_of_campaign
                                                   ? bn_backup_read_contents(backup->path, nullptr)
                                                   : nullptr);
    }
    return true;
}

static void backup_list_free(BackupList *backup_list)
{
    g_clear_weak_pointer(&backup_list->parent);
    g_clear_pointer(&backup_list->backups, g_ptr_array_unref);
    g_ptr_array_unref(backup_list->contents);
    g_free(backup_list->campaign_path);
    g_free(backup_list);
}

static void on_backups_read(const GError *error, gpointer data)
{
    BackupList *backup_list = data;

    if (!error && backup_list->parent)
        present_restore_dialog(backup_list);
    backup_list_free(backup_list);
}

static void on_confirmation_response(bool accepted, const char *note, gpointer data)
{
    BackupList *backup_list = data;

    if (accepted && backup_list->parent)
        bn_background_task_start(backup_list->parent, _("Reading the Backups"), nullptr,
                                 read_backups, on_backups_read, backup_list);
    else
        backup_list_free(backup_list);
}

static BackupList *backup_list_new(GtkWindow *parent, const char *campaign_path,
                                   bool needs_recovery)
{
    BackupList *backup_list = g_new0(BackupList, 1);

    g_set_weak_pointer(&backup_list->parent, parent);
    backup_list->campaign_path = g_strdup(campaign_path);
    backup_list->needs_recovery = needs_recovery;
    backup_list->contents = g_ptr_array_new_with_free_func((GDestroyNotify)bn_backup_contents_free);
    return backup_list;
}

void bn_restore_show_dialog(GtkWindow *parent, const char *campaign_path, bool needs_recovery)
{
    on_confirmation_response(true, nullptr, backup_list_new(parent, campaign_path, needs_recovery));
}

void bn_restore_show_error(GtkWindow *parent, const char *heading, const char *campaign_path,
                           const GError *error)
{
    bool is_corrupt = campaign_path && g_error_matches(error, BN_ERROR, BN_ERROR_CORRUPT);
    bool is_missing = campaign_path && g_error_matches(error, BN_ERROR, BN_ERROR_NOT_FOUND);
    g_autoptr(GPtrArray) backups =
        is_corrupt || is_missing ? bn_backup_list(campaign_path) : nullptr;
    bool has_backups = backups && backups->len;
    BnConfirmation confirmation = {.heading = heading,
                                   .body = error->message,
                                   .accept_label =
                                       has_backups ? _("_Restore a Backup…") : _("_Recover…")};

    if (has_backups || is_corrupt)
        bn_show_confirmation(parent, &confirmation, on_confirmation_response,
                             backup_list_new(parent, campaign_path, true));
    else
        bn_show_message(parent, heading, error->message);
}
