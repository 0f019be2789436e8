#include "app/exchange/import-dialog.h"

#include "app/exchange/import-options.h"
#include "app/exchange/import-preview.h"
#include "app/map/map-page.h"
#include "app/map/tool.h"
#include "app/widgets/dialogs.h"
#include "base/now.h"
#include "campaign/geography/shapes.h"
#include "commands/import-specs.h"

constexpr int PROGRESS_INTERVAL_MS = 100;
/* The dialog's size when the import has no options pane. */
constexpr int NARROW_WIDTH = 560;
constexpr int NARROW_HEIGHT = 620;

#define BN_TYPE_IMPORT_DIALOG (bn_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnImportDialog, bn_import_dialog, BN, IMPORT_DIALOG, AdwWindow)

struct _BnImportDialog {
    AdwWindow parent;
    GtkButton *confirm;
    GtkWidget *options_pane;
    BnImportOptions *options;
    BnImportPreview *preview;

    BnSession *session;
    BnImport *import; /* reserved for the worker thread while `dry_run_cancellable` is set */
    BnInvocation *invocation; /* nullptr until the first confirmation; borrows `import` */
    char *path;
    gint64 now;
    bool is_dark;
    GCancellable *dry_run_cancellable;
    guint progress_source_id;
    bool is_closing;
    bool is_importing;
};

G_DEFINE_FINAL_TYPE(BnImportDialog, bn_import_dialog, ADW_TYPE_WINDOW)

static void start_dry_run(BnImportDialog *self);

static void set_import_enabled(BnImportDialog *self, bool enabled)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.confirm", enabled);
}

static void show_failure(BnImportDialog *self, const GError *error)
{
    const char *icon = "dialog-question-symbolic";

    switch (self->import->table->prompt) {
    case BN_PROMPT_TABLE:
        bn_import_preview_show_failure(
            self->preview, icon, _("Unknown Table Type"),
            _("The header does not identify the table. Choose it under “Rows are”."));
        break;
    case BN_PROMPT_ENCODING:
        bn_import_preview_show_failure(self->preview, icon, _("Unknown Encoding"), error->message);
        break;
    case BN_PROMPT_MATCH_BY: {
        /* Translators: the value says why a row is ambiguous. */
        g_autofree char *text =
            g_strdup_printf(_("%s. Choose under “Find records”."), error->message);
        bn_import_preview_show_failure(self->preview, icon, _("Ambiguous Records"), text);
        break;
    }
    case BN_PROMPT_COLUMN: {
        /* Translators: the value says which column is missing or given twice. */
        g_autofree char *text = g_strdup_printf(_("%s. Choose under “Columns”."), error->message);
        bn_import_preview_show_failure(self->preview, icon, _("Missing or Duplicate Columns"),
                                       text);
        break;
    }
    default:
        bn_import_preview_show_failure(
            self->preview, self->import->map->required_option ? icon : "dialog-warning-symbolic",
            _("This Cannot Be Imported"), error->message);
    }
}

static gboolean update_progress(gpointer data)
{
    BnImportDialog *self = data;

    bn_import_preview_show_progress(self->preview, bn_job_get_progress(&self->import->job));
    return G_SOURCE_CONTINUE;
}

static void run_dry_run_in_thread(GTask *task, gpointer source, gpointer data,
                                  GCancellable *cancellable)
{
    BnImportDialog *self = data;
    GError *error = nullptr;
    BnDryRun *dry_run =
        bn_dry_run_import(self->path, self->import, self->now, self->is_dark, &error);

    if (dry_run)
        g_task_return_pointer(task, dry_run, (GDestroyNotify)bn_dry_run_free);
    else
        g_task_return_error(task, error);
}

static void on_dry_run_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(BnImportDialog) self = data;
    g_autoptr(GCancellable) cancellable = g_steal_pointer(&self->dry_run_cancellable);
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnDryRun) dry_run = g_task_propagate_pointer(G_TASK(result), &error);

    g_clear_handle_id(&self->progress_source_id, g_source_remove);
    self->import->job.cancellable = nullptr;
    g_application_release(g_application_get_default());
    if (self->is_closing) {
        gtk_window_close(GTK_WINDOW(self));
    } else if (g_cancellable_is_cancelled(cancellable)) {
        start_dry_run(self);
    } else {
        if (dry_run)
            bn_import_preview_show_dry_run(self->preview, dry_run);
        else
            show_failure(self, error);
        set_import_enabled(self, dry_run && dry_run->has_changes);
        bn_import_options_update(self->options, self->import,
                                 bn_session_get_source_campaign(self->session));
    }
}

/* Starts a dry run on a worker thread. If one is already running, cancels it; on_dry_run_finished()
 * then starts the next. */
static void start_dry_run(BnImportDialog *self)
{
    set_import_enabled(self, false);
    if (self->dry_run_cancellable) {
        g_cancellable_cancel(self->dry_run_cancellable);
        return;
    }
    if (!bn_import_options_apply(self->options, self->import)) {
        bn_import_preview_show_progress(self->preview, 0);
        return;
    }

    self->dry_run_cancellable = g_cancellable_new();
    self->import->job = (BnJob){self->dry_run_cancellable, 0};
    self->now = bn_get_unix_time();
    self->is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    self->progress_source_id = g_timeout_add(PROGRESS_INTERVAL_MS, update_progress, self);
    g_application_hold(g_application_get_default());

    g_autoptr(GTask) task = g_task_new(nullptr, nullptr, on_dry_run_finished, g_object_ref(self));
    g_task_set_task_data(task, self, nullptr);
    g_task_run_in_thread(task, run_dry_run_in_thread);
}

/* Keeps the dialog open until the worker thread has released the campaign's write lock. */
static gboolean on_close_request(GtkWindow *window)
{
    BnImportDialog *self = BN_IMPORT_DIALOG(window);

    self->is_closing = !self->is_importing;
    g_cancellable_cancel(self->dry_run_cancellable);
    return self->dry_run_cancellable || self->is_importing ||
           GTK_WINDOW_CLASS(bn_import_dialog_parent_class)->close_request(window);
}

static void on_unrealize(BnImportDialog *self)
{
    self->is_closing = true;
    g_clear_handle_id(&self->progress_source_id, g_source_remove);
    g_cancellable_cancel(self->dry_run_cancellable);
}

static void set_importing(BnImportDialog *self, bool importing)
{
    self->is_importing = importing;
    set_import_enabled(self, !importing);
    gtk_widget_set_sensitive(self->options_pane, !importing);
}

static bool on_imported(BnSession *session, const GError *error, gpointer data)
{
    BnImportDialog *self = data;
    if (self->is_closing)
        return false;

    set_importing(self, false);
    if (error)
        return false;
    if (self->import->kind != BN_IMPORT_TABLE && self->import->kind != BN_IMPORT_RULES)
        bn_session_show_page(session, "map");
    /* After importing an image into a campaign with no counties, activate the tool that creates
     * them. */
    if (self->import->kind == BN_IMPORT_IMAGE && !bn_land_has_shapes(bn_session_get_store(session)))
        bn_map_page_activate_tool(bn_map_page_show(session), &bn_seat_tool);
    gtk_window_close(GTK_WINDOW(self));
    return true;
}

static void on_confirm(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnImportDialog *self = BN_IMPORT_DIALOG(widget);
    g_clear_pointer(&self->invocation, bn_invocation_free);
    self->invocation = bn_invocation_new_for_import(self->import);
    const BnCommandRequest request = {
        .label = gtk_window_get_title(GTK_WINDOW(self)),
        .invocation = self->invocation,
        .data = g_object_ref(self),
        .free_data = g_object_unref,
        .done = on_imported,
        .parent = GTK_WINDOW(self),
    };

    set_importing(self, true);
    bn_session_run_background_command(self->session, &request, &self->import->job);
}

void bn_import_dialog_present(BnSession *session, BnImport *import)
{
    bool generated = import->kind == BN_IMPORT_GENERATED;
    g_autofree char *title = generated        ? g_strdup(_("Generate a World"))
                             : import->pasted ? g_strdup(_("Paste from a Spreadsheet"))
                                              : g_strdup_printf(_("Import “%s”"), import->source);
    BnImportDialog *self = g_object_new(BN_TYPE_IMPORT_DIALOG, "title", title, nullptr);

    self->session = g_object_ref(session);
    self->import = import;
    self->path = g_strdup(bn_store_get_path(bn_session_get_source_store(session)));
    if (generated)
        gtk_button_set_label(self->confirm, _("_Generate"));
    if (!bn_import_options_set_up(self->options, import)) {
        gtk_widget_set_visible(self->options_pane, false);
        gtk_window_set_default_size(GTK_WINDOW(self), NARROW_WIDTH, NARROW_HEIGHT);
    }
    g_signal_connect_object(self->options, "changed", G_CALLBACK(start_dry_run), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "unrealize", G_CALLBACK(on_unrealize), nullptr);

    bn_dialog_attach(GTK_WINDOW(self), bn_session_get_window(session));
    gtk_window_present(GTK_WINDOW(self));
    start_dry_run(self);
}

static void bn_import_dialog_finalize(GObject *object)
{
    BnImportDialog *self = BN_IMPORT_DIALOG(object);

    g_clear_pointer(&self->invocation, bn_invocation_free);
    bn_import_free(self->import);
    g_clear_object(&self->session);
    g_free(self->path);
    G_OBJECT_CLASS(bn_import_dialog_parent_class)->finalize(object);
}

static void bn_import_dialog_class_init(BnImportDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = bn_import_dialog_finalize;
    GTK_WINDOW_CLASS(class)->close_request = on_close_request;
    g_type_ensure(BN_TYPE_IMPORT_OPTIONS);
    g_type_ensure(BN_TYPE_IMPORT_PREVIEW);
    gtk_widget_class_install_action(widget, "import.confirm", nullptr, on_confirm);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/exchange/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget, BnImportDialog, confirm);
    gtk_widget_class_bind_template_child(widget, BnImportDialog, options_pane);
    gtk_widget_class_bind_template_child(widget, BnImportDialog, options);
    gtk_widget_class_bind_template_child(widget, BnImportDialog, preview);
}

static void bn_import_dialog_init(BnImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
