/* The battle dialog's commands, which modify the campaign. */
#include "app/battle/dialog.h"
#include "app/forms/form.h"
#include "app/widgets/dialogs.h"
#include "campaign/battle/persistence.h"
#include "commands/registry.h"

typedef struct {
    BnBattleDialog *dialog;
    BnBattleModel *model;
    BnInvocation *invocation; /* its input is the draft of `model` */
    GtkEditable *note;        /* the note entry of the Void form */
    bool quiet;
} CommandContext;

/* Returns a context with an invocation of the command `name` on the draft of `dialog`. */
static CommandContext *create_context(BnBattleDialog *dialog, const char *name)
{
    CommandContext *context = g_new0(CommandContext, 1);
    context->dialog = g_object_ref(dialog);
    context->model = g_object_ref(bn_battle_dialog_get_model(dialog));
    const BnCommandSpec *spec = bn_command_spec_find(name);
    context->invocation =
        bn_invocation_new(spec, spec->subject_kind ? context->model->draft->id : 0);
    context->invocation->input = context->model->draft;
    return context;
}

static void free_context(gpointer data)
{
    CommandContext *context = data;
    bn_invocation_free(context->invocation);
    g_object_unref(context->dialog);
    g_object_unref(context->model);
    g_free(context);
}

static const char *get_battle_title(const CommandContext *context)
{
    return bn_draft_get_title(context->model->draft);
}

/* Runs the invocation of `context`, and takes ownership of `context`. A nullptr `merge_key` gives
 * the command an undo step of its own. */
static void run_dialog_command(CommandContext *context, const char *merge_key,
                               bool (*callback)(BnSession *, const GError *, gpointer))
{
    bn_session_run_command(context->model->session,
                           &(BnCommandRequest){.invocation = context->invocation,
                                               .merge_key = merge_key,
                                               .data = context,
                                               .free_data = free_context,
                                               .done = callback,
                                               .parent = GTK_WINDOW(context->dialog),
                                               .quiet = context->quiet});
}

static bool on_done_close(BnSession *session, const GError *error, gpointer data)
{
    if (!error)
        gtk_window_destroy(GTK_WINDOW(((CommandContext *)data)->dialog));
    return false;
}

static bool on_done_show_battle(BnSession *session, const GError *error, gpointer data)
{
    const CommandContext *context = data;
    g_autoptr(GError) local_error = nullptr;
    if (!error && bn_battle_dialog_get_model(context->dialog)) {
        BnDraft *applied_draft = bn_draft_load(bn_session_get_source_campaign(session),
                                               context->invocation->result, &local_error);
        bn_battle_dialog_show_draft(context->dialog, applied_draft, local_error);
    }
    return false;
}

/* ---- Applying and amending ---- */

static void on_amendment_response(bool accepted, const char *note, gpointer data)
{
    CommandContext *context = data;
    if (!accepted) {
        free_context(context);
        return;
    }
    bn_invocation_set_text(context->invocation, "note", note);
    run_dialog_command(context, context->model->merge_key, on_done_show_battle);
}

void bn_battle_dialog_apply(BnBattleDialog *self)
{
    CommandContext *context = create_context(self, "draft apply");
    BnConfirmation question = {
        _("Amend This Battle"), _("The difference is recorded today, and both reports are kept."),
        _("_Amend"), false, _("Reason for the amendment, shown in the chronicle")};
    if (context->model->draft->amends)
        bn_show_confirmation(GTK_WINDOW(self), &question, on_amendment_response, context);
    else
        run_dialog_command(context, context->model->merge_key, on_done_show_battle);
}

void bn_battle_dialog_amend(BnBattleDialog *self)
{
    BnBattleModel *model = bn_battle_dialog_get_model(self);
    g_autoptr(GError) error = nullptr;
    BnDraft *draft =
        bn_draft_new_amendment(bn_battle_model_get_campaign(model), model->draft->id, &error);
    bn_battle_dialog_show_draft(self, draft, error);
}

/* ---- Voiding ---- */

/* Appends `lines`, starting at index `first`, as a bulleted list under `heading`. */
static void append_list(GString *text, const char *heading, const GPtrArray *lines, guint first)
{
    if (first < lines->len)
        g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "", heading);
    for (guint i = first; i < lines->len; i++)
        g_string_append_printf(text, "\n• %s", (const char *)lines->pdata[i]);
}

/* Returns a list of every change that voiding makes; the form's default preview would truncate it.
 */
static char *summarize_void(BnSession *session, gpointer data, GError **error)
{
    const CommandContext *context = data;
    g_autoptr(BnInvocation) invocation =
        bn_invocation_new(context->invocation->spec, context->invocation->subject);
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);

    bn_invocation_set_text(invocation, "note", "…");
    if (!command || !bn_invocation_execute(command, invocation, error))
        return nullptr;

    GString *text = g_string_new(nullptr);
    append_list(text, _("Warnings:"), command->warnings, 0);
    /* Skip the first entry, which is the GM's note. */
    append_list(text, _("What will change:"), command->log_messages, 1);
    return g_string_free(text, false);
}

static bool collect_void_note(gpointer data, GError **error)
{
    const CommandContext *context = data;
    const char *note = gtk_editable_get_text(context->note);

    /* A blank note is rejected with a message that suits the form, unlike a missing option. */
    bn_invocation_set_text(context->invocation, "note", *note ? note : " ");
    return true;
}

void bn_battle_dialog_void(BnBattleDialog *self)
{
    CommandContext *context = create_context(self, "void");
    BnForm *form = bn_form_new(context->model->session, _("Void This Battle"), _("_Void"));

    bn_form_set_subject(form, get_battle_title(context));
    context->note = bn_form_add_text(form, _("Reason, shown in the chronicle"), nullptr);
    bn_form_set_invocation(form, context->invocation);
    bn_form_set_collect_func(form, collect_void_note);
    bn_form_present(form,
                    &(BnCommandRequest){.data = context,
                                        .free_data = free_context,
                                        .done = on_done_show_battle,
                                        .parent = GTK_WINDOW(self)},
                    summarize_void);
}

/* ---- Drafts ---- */

/* Records the result of an autosave. An error is shown in the dialog's message bar, because an
 * alert would interrupt every keystroke. */
static bool on_autosave_done(BnSession *session, const GError *error, gpointer data)
{
    const CommandContext *context = data;
    BnBattleModel *model = context->model;
    g_clear_pointer(&model->save_error_message, g_free);
    if (error) {
        model->save_error_message =
            g_strdup_printf(_("This draft could not be stored: %s"), error->message);
    } else if (context->invocation->result) {
        model->draft->id = context->invocation->result;
        model->is_saved = true;
    }
    bn_battle_dialog_update(context->dialog);
    return true;
}

void bn_battle_dialog_save_draft(BnBattleDialog *self)
{
    CommandContext *context = create_context(self, "draft save");
    context->quiet = true;
    run_dialog_command(context, context->model->merge_key, on_autosave_done);
}

static void on_close_anyway_response(bool accepted, const char *note, gpointer data)
{
    g_autoptr(GtkWindow) dialog = data;
    if (accepted)
        gtk_window_destroy(dialog);
}

/* Closes the dialog after a successful save. After a failed save, offers to close anyway, so that
 * an unwritable file does not prevent closing. */
static bool on_save_and_close_done(BnSession *session, const GError *error, gpointer data)
{
    const CommandContext *context = data;
    GtkWindow *dialog = GTK_WINDOW(context->dialog);
    g_autofree char *message =
        g_strdup_printf(_("%s is kept as a draft"), get_battle_title(context));
    if (!error && context->quiet)
        bn_session_show_text_toast(session, message);
    if (!error || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return on_done_close(session, error, data);
    BnConfirmation question = {_("The Draft Could Not Be Saved"), error->message,
                               _("Close _Anyway"), true, nullptr};
    bn_show_confirmation(dialog, &question, on_close_anyway_response, g_object_ref(dialog));
    return true;
}

void bn_battle_dialog_save_and_close(BnBattleDialog *self)
{
    CommandContext *context = create_context(self, "draft save");
    /* Edits that cancel out leave no undo step, so an Undo button would revert an earlier step. */
    context->quiet = context->model->is_saved;
    run_dialog_command(context, context->model->merge_key, on_save_and_close_done);
}

void bn_battle_dialog_discard_draft(BnBattleDialog *self)
{
    CommandContext *context = create_context(self, "draft discard");
    if (context->model->draft->id) {
        run_dialog_command(context, nullptr, on_done_close);
        return;
    }
    free_context(context);
    gtk_window_destroy(GTK_WINDOW(self));
}

void bn_battle_dialog_start_siege(BnBattleDialog *self)
{
    CommandContext *context = create_context(self, "draft besiege");
    run_dialog_command(context, context->model->merge_key, on_done_close);
}
