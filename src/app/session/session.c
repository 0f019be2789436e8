#include "app/session/session.h"

#include "app/session/restore.h"
#include "app/widgets/background-task.h"
#include "app/widgets/dialogs.h"
#include "base/now.h"
#include "campaign/file/open.h"
#include "store/records/land.h"

/* A commit by another process causes several file events; this delay waits for the last one. */
constexpr int DEBOUNCE_MS = 120;

enum : int {
    CHANGED,
    FILE_CHECKED,
    SELECTION_CHANGED,
    WILL_REVEAL,
    REVEAL,
    SHOW_PAGE,
    PAGE_CHANGED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _BnSession {
    GObject parent;
    BnCampaign *campaign;
    BnCampaign *view;
    GtkWindow *window;       /* weak pointer */
    AdwToastOverlay *toasts; /* weak pointer */
    AdwToast *toast; /* weak pointer; dismissed on any change, which invalidates its Undo button */
    const BnKind *selected_kind;
    BnId selected_id;
    GFileMonitor *monitor;
    guint refresh_source;
    GQueue command_queue; /* requests that have not started */
    bool busy;
    bool emitting_changed;
    bool storage_error_reported;
};

G_DEFINE_FINAL_TYPE(BnSession, bn_session, G_TYPE_OBJECT)

static void schedule_queued_commands(BnSession *self);

/* --- Change notification */

/* Takes ownership of `toast` (nullable), and replaces the current toast with it. */
static void replace_toast(BnSession *self, AdwToast *toast)
{
    if (self->toast && self->toasts)
        adw_toast_dismiss(self->toast);
    g_set_weak_pointer(&self->toast, toast);
    if (toast && self->toasts)
        adw_toast_overlay_add_toast(self->toasts, toast);
    else if (toast)
        g_object_unref(toast);
}

static void report_storage_error(BnSession *self)
{
    g_autoptr(GError) error = nullptr;
    bool ok = bn_campaign_check_status(self->campaign, &error);
    if (!ok && !self->storage_error_reported && self->window)
        bn_restore_show_error(self->window, _("The Campaign Could Not Be Read"),
                              bn_store_get_path(bn_session_get_source_store(self)), error);
    self->storage_error_reported = !ok;
}

/* Emits "changed". Handlers hold record pointers, so a command that one of them requests is queued
 * until the emission ends. */
static void emit_changed(BnSession *self, const BnChanges *changes)
{
    bool was_emitting = self->emitting_changed;
    self->emitting_changed = true;
    if (self->selected_kind &&
        !bn_store_get(bn_session_get_store(self), self->selected_kind, self->selected_id))
        bn_session_select_record(self, nullptr, 0);
    g_signal_emit(self, signals[CHANGED], 0, changes);
    self->emitting_changed = was_emitting;
    report_storage_error(self);
}

/* Emits "changed" for the store's pending changes. Returns true if there were any. */
static bool emit_pending_changes(BnSession *self)
{
    g_autoptr(BnChanges) changes = bn_store_take_changes(bn_session_get_source_store(self));
    if (!bn_changes_has_any(changes))
        return false;
    replace_toast(self, nullptr);
    emit_changed(self, changes);
    return true;
}

static void load_external_changes(gpointer data)
{
    BnSession *self = data;
    self->refresh_source = 0;
    if (self->busy)
        return;
    bn_store_refresh(bn_session_get_source_store(self));
    if (emit_pending_changes(self) && !self->storage_error_reported)
        bn_session_show_text_toast(self, _("The campaign was changed from outside this window"));
    report_storage_error(self);
    g_signal_emit(self, signals[FILE_CHECKED], 0);
    schedule_queued_commands(self);
}

void bn_session_schedule_file_check(BnSession *self)
{
    g_clear_handle_id(&self->refresh_source, g_source_remove);
    self->refresh_source = g_timeout_add_once(DEBOUNCE_MS, load_external_changes, self);
}

static void watch_file(BnSession *self)
{
    const char *path = bn_store_get_path(bn_session_get_source_store(self));
    if (!path)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, nullptr, nullptr);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed",
                                G_CALLBACK(bn_session_schedule_file_check), self,
                                G_CONNECT_SWAPPED);
}

/* --- View and selection */

GtkWindow *bn_session_get_window(BnSession *self)
{
    return self->window;
}

BnCampaign *bn_session_get_campaign(BnSession *self)
{
    return self->view ? self->view : self->campaign;
}

BnStore *bn_session_get_store(BnSession *self)
{
    return bn_campaign_get_store(bn_session_get_campaign(self));
}

BnCampaign *bn_session_get_source_campaign(BnSession *self)
{
    return self->campaign;
}

BnStore *bn_session_get_source_store(BnSession *self)
{
    return bn_campaign_get_store(self->campaign);
}

void bn_session_set_view(BnSession *self, BnCampaign *view)
{
    g_autoptr(BnCampaign) old_view = self->view;
    g_autoptr(BnChanges) changes = bn_changes_new_full_reload();
    self->view = view;
    if (view && !old_view)
        replace_toast(self, nullptr);
    if (old_view || view)
        emit_changed(self, changes);
    schedule_queued_commands(self);
}

void bn_session_emit_view_changes(BnSession *self)
{
    g_autoptr(BnChanges) changes = bn_store_take_changes(bn_session_get_store(self));
    if (bn_changes_has_any(changes))
        emit_changed(self, changes);
    schedule_queued_commands(self);
}

bool bn_session_is_editable(BnSession *self)
{
    return self->view == nullptr;
}

bool bn_session_has_map(BnSession *self)
{
    return bn_atlas_get(bn_session_get_source_store(self), BN_SINGLETON_ID) != nullptr;
}

const BnKind *bn_session_get_selected_kind(BnSession *self)
{
    return self->selected_kind;
}

BnId bn_session_get_selected_id(BnSession *self)
{
    return self->selected_id;
}

void bn_session_select_record(BnSession *self, const BnKind *kind, BnId id)
{
    if (!kind || !id || !bn_store_get(bn_session_get_store(self), kind, id)) {
        kind = nullptr;
        id = 0;
    }
    if (kind == self->selected_kind && id == self->selected_id)
        return;
    self->selected_kind = kind;
    self->selected_id = id;
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

void bn_session_reveal_record(BnSession *self, const BnKind *kind, BnId id)
{
    bn_session_select_record(self, kind, id);
    if (!self->selected_kind)
        return;
    g_signal_emit(self, signals[WILL_REVEAL], 0, kind);
    g_signal_emit(self, signals[REVEAL], 0, kind, id);
}

void bn_session_show_page(BnSession *self, const char *name)
{
    g_signal_emit(self, signals[SHOW_PAGE], 0, name);
}

void bn_session_show_text_toast(BnSession *self, const char *text)
{
    replace_toast(self, bn_toast_new(text));
}

void bn_session_show_error(BnSession *self, const char *heading, const GError *error)
{
    if (self->window && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        bn_show_message(self->window, heading, error->message);
}

/* --- Commands, undo and redo */

/* The state of a request, preserved across confirmation dialogs. */
typedef struct {
    BnSession *session;
    BnCommandRequest request;
    char *label, *merge_key;
    BnJob *job; /* non-null for a background command */
    gint64 now;
    char *override;
    bool warnings_accepted;
    char *warnings; /* non-null if the last run stopped for confirmation */
} CommandContext;

static void start_command(CommandContext *context);

static void start_queued_commands(gpointer data)
{
    g_autoptr(BnSession) self = data;
    while (!self->busy && !self->emitting_changed && !g_queue_is_empty(&self->command_queue))
        start_command(g_queue_pop_head(&self->command_queue));
}

static void schedule_queued_commands(BnSession *self)
{
    if (!g_queue_is_empty(&self->command_queue))
        g_idle_add_once(start_queued_commands, g_object_ref(self));
}

static GtkWindow *get_parent_window(const CommandContext *context)
{
    return context->request.parent ? context->request.parent : context->session->window;
}

static void show_undo_toast(BnSession *self, const char *label)
{
    AdwToast *toast = bn_toast_new(label);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
    replace_toast(self, toast);
}

static void show_failure(const CommandContext *context, const GError *error)
{
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) || !get_parent_window(context))
        return;
    bool is_storage_error = g_error_matches(error, BN_ERROR, BN_ERROR_STORAGE) ||
                            g_error_matches(error, BN_ERROR, BN_ERROR_CORRUPT);
    if (is_storage_error)
        bn_restore_show_error(get_parent_window(context), _("The Change Could Not Be Stored"),
                              bn_store_get_path(bn_session_get_source_store(context->session)),
                              error);
    else
        bn_show_message(get_parent_window(context), _("Nothing Was Changed"), error->message);
}

/* After BN_ERROR_STORAGE, refreshes the store and schedules a file check: the store retains the
 * error, and the file may have a new problem. */
static void recover_from_storage_error(BnSession *self, const GError *error)
{
    if (!g_error_matches(error, BN_ERROR, BN_ERROR_STORAGE))
        return;
    bn_store_refresh(bn_session_get_source_store(self));
    bn_session_schedule_file_check(self);
}

static void finish_command(CommandContext *context, const GError *error)
{
    g_autoptr(BnSession) self = context->session;
    BnCommandRequest *request = &context->request;
    recover_from_storage_error(self, error);
    if (emit_pending_changes(self) && !error && !request->quiet)
        show_undo_toast(self, context->label);
    bool handled = request->done && request->done(self, error, request->data);
    if (error && !handled)
        show_failure(context, error);
    if (request->free_data)
        request->free_data(request->data);
    g_clear_weak_pointer(&request->parent);
    g_free(context->label);
    g_free(context->merge_key);
    g_free(context->override);
    g_free(context->warnings);
    g_free(context);
    schedule_queued_commands(self);
}

static void cancel_command(CommandContext *context)
{
    g_autoptr(GError) error =
        g_error_new_literal(G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Cancelled."));
    finish_command(context, error);
}

static void on_confirmation_response(bool accepted, const char *note, gpointer data)
{
    CommandContext *context = data;
    if (!accepted) {
        cancel_command(context);
        return;
    }
    if (note)
        context->override = g_strdup(note);
    else
        context->warnings_accepted = true;
    g_clear_pointer(&context->warnings, g_free);
    start_command(context);
}

static void confirm_or_finish(CommandContext *context, const GError *error)
{
    BnConfirmation confirmation = {0};
    if (context->warnings)
        confirmation =
            (BnConfirmation){context->label, context->warnings, _("_Proceed"), true, nullptr};
    else if (g_error_matches(error, BN_ERROR, BN_ERROR_REFUSED) && !context->override)
        confirmation = (BnConfirmation){_("The Rules Forbid This"), error->message, _("_Override"),
                                        true, _("Reason for the override, shown in the chronicle")};

    if (!confirmation.heading)
        finish_command(context, error);
    else if (get_parent_window(context))
        bn_show_confirmation(get_parent_window(context), &confirmation, on_confirmation_response,
                             context);
    else
        cancel_command(context);
}

static char *join_paragraphs(const GPtrArray *lines)
{
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s%s", i ? "\n\n" : "", (const char *)lines->pdata[i]);
    return g_string_free(text, false);
}

/* Runs and commits the command. If it has warnings that the GM has not accepted, sets
 * `context->warnings` and returns true without committing. */
static bool execute_command(BnCampaign *campaign, CommandContext *context, GError **error)
{
    g_autoptr(BnCommand) command = bn_command_begin(campaign, context->label, context->now, error);
    if (!command)
        return false;
    command->override_note = context->override;
    if (context->merge_key)
        bn_command_set_merge_key(command, context->merge_key);
    if (!bn_invocation_execute(command, context->request.invocation, error))
        return false;
    bn_command_reconcile_writes(command);
    g_free(context->label);
    context->label = g_strdup(bn_command_get_label(command));
    if (command->warnings->len && !context->warnings_accepted) {
        context->warnings = join_paragraphs(command->warnings);
        return true;
    }
    return bn_job_report_progress(context->job, 1, error) && bn_command_commit(command, error);
}

static bool execute_on_worker(BnJob *job, gpointer data, GError **error)
{
    CommandContext *context = data;
    g_autoptr(BnCampaign) campaign =
        bn_campaign_open(bn_store_get_path(bn_session_get_source_store(context->session)), error);
    return campaign && execute_command(campaign, context, error);
}

static void on_worker_done(const GError *error, gpointer data)
{
    CommandContext *context = data;
    context->session->busy = false;
    bn_session_schedule_file_check(context->session);
    bn_store_refresh(bn_session_get_source_store(context->session));
    confirm_or_finish(context, error);
}

static void start_command(CommandContext *context)
{
    BnSession *self = context->session;
    g_autoptr(GError) error = nullptr;
    if (self->busy || self->emitting_changed) {
        g_queue_push_tail(&self->command_queue, context);
    } else if (!bn_session_is_editable(self)) {
        g_set_error_literal(&error, BN_ERROR, BN_ERROR_INVALID,
                            _("This view is read-only. Go back to the GM’s view of today to make "
                              "changes."));
        finish_command(context, error);
    } else if (context->job && bn_store_get_path(bn_session_get_source_store(self))) {
        self->busy = true;
        bn_background_task_start(get_parent_window(context), context->label, context->job,
                                 execute_on_worker, on_worker_done, context);
    } else {
        execute_command(self->campaign, context, &error);
        confirm_or_finish(context, error);
    }
}

void bn_session_run_background_command(BnSession *self, const BnCommandRequest *request, BnJob *job)
{
    CommandContext *context = g_new(CommandContext, 1);
    *context = (CommandContext){
        g_object_ref(self),
        *request,
        request->label ? g_strdup(request->label)
                       : bn_invocation_format_label(request->invocation, self->campaign),
        g_strdup(request->merge_key),
        job,
        .now = bn_get_unix_time()};
    context->request.parent = nullptr;
    g_set_weak_pointer(&context->request.parent, request->parent);
    start_command(context);
}

void bn_session_run_command(BnSession *self, const BnCommandRequest *request)
{
    bn_session_run_background_command(self, request, nullptr);
}

BnCommand *bn_session_begin_preview(BnSession *self, GError **error)
{
    if (self->busy) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                            _("Another operation is in progress."));
        return nullptr;
    }
    return bn_command_begin(self->campaign, "", bn_get_unix_time(), error);
}

static bool apply_history_step(BnSession *self, bool (*step_func)(BnStore *, GError **),
                               const char *error_heading)
{
    g_autoptr(GError) error = nullptr;
    if (self->busy || self->emitting_changed || !bn_session_is_editable(self))
        return false;
    if (!step_func(bn_session_get_source_store(self), &error))
        bn_session_show_error(self, error_heading, error);
    recover_from_storage_error(self, error);
    emit_pending_changes(self);
    schedule_queued_commands(self);
    return error == nullptr;
}

bool bn_session_undo(BnSession *self)
{
    return apply_history_step(self, bn_store_undo, _("Could Not Undo"));
}

bool bn_session_redo(BnSession *self)
{
    return apply_history_step(self, bn_store_redo, _("Could Not Redo"));
}

/* --- GObject implementation */

BnSession *bn_session_new(BnCampaign *campaign, GtkWindow *window, AdwToastOverlay *toasts)
{
    BnSession *self = g_object_new(BN_TYPE_SESSION, nullptr);
    self->campaign = campaign;
    g_set_weak_pointer(&self->window, window);
    g_set_weak_pointer(&self->toasts, toasts);
    bn_changes_free(bn_store_take_changes(bn_session_get_source_store(self)));
    watch_file(self);
    return self;
}

static void bn_session_finalize(GObject *object)
{
    BnSession *self = BN_SESSION(object);
    g_clear_handle_id(&self->refresh_source, g_source_remove);
    g_clear_object(&self->monitor);
    g_clear_weak_pointer(&self->window);
    g_clear_weak_pointer(&self->toasts);
    g_clear_weak_pointer(&self->toast);
    g_clear_pointer(&self->view, bn_campaign_free);
    g_clear_pointer(&self->campaign, bn_campaign_free);
    G_OBJECT_CLASS(bn_session_parent_class)->finalize(object);
}

static void bn_session_class_init(BnSessionClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_session_finalize;
    signals[CHANGED] = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                    nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[FILE_CHECKED] = g_signal_new("file-checked", type, G_SIGNAL_RUN_LAST, 0, nullptr,
                                         nullptr, nullptr, G_TYPE_NONE, 0);
    signals[SELECTION_CHANGED] = g_signal_new("selection-changed", type, G_SIGNAL_RUN_LAST, 0,
                                              nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
    signals[WILL_REVEAL] = g_signal_new("will-reveal", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                        nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[REVEAL] = g_signal_new("reveal", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                   G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT64);
    signals[PAGE_CHANGED] = g_signal_new("page-changed", type, G_SIGNAL_RUN_LAST, 0, nullptr,
                                         nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[SHOW_PAGE] = g_signal_new("show-page", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                      nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void bn_session_init(BnSession *self)
{
}
