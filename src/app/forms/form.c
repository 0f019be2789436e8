#include "app/forms/form.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"
#include "base/error.h"

constexpr int MAX_PREVIEW_LINES = 8;

struct _BnForm {
    AdwWindow parent;
    BnSession *session;
    BnCommandRequest request;
    BnInvocation *invocation; /* nullable; borrowed from the request's data */
    char *label;
    BnFormSummaryFunc summary_func;
    BnFormCollectFunc collect_func;
    BnJob *job;
    GPtrArray *number_fields; /* elements are BnNumberField * */
    GtkWidget *list;          /* the list box to which new rows are appended */
    GtkWidget *first_control;
    bool running;
    bool updating;
    GtkWidget *heading, *confirm, *description, *groups, *summary;
};

G_DEFINE_FINAL_TYPE(BnForm, bn_form, ADW_TYPE_WINDOW)

/* --- Summary */

static void append_lines(GString *text, const GPtrArray *lines)
{
    for (guint i = 0; i < MIN(lines->len, MAX_PREVIEW_LINES); i++)
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", (const char *)lines->pdata[i]);
    if (lines->len > MAX_PREVIEW_LINES)
        g_string_append(text, "\n…");
}

static char *preview_command(BnForm *self, GError **error)
{
    g_autoptr(BnCommand) command = bn_session_begin_preview(self->session, error);
    if (!command || !bn_invocation_execute(command, self->invocation, error))
        return nullptr;
    bn_command_reconcile_writes(command);
    if (!bn_store_check_status(command->store, error))
        return nullptr;

    GString *text = g_string_new(nullptr);
    append_lines(text, command->log_messages);
    append_lines(text, command->warnings);
    return g_string_free(text, false);
}

char *bn_form_omit_summary(BnSession *session, gpointer data, GError **error)
{
    return nullptr;
}

static void show_summary(BnForm *self, const char *text, const GError *error)
{
    bool refused = g_error_matches(error, BN_ERROR, BN_ERROR_REFUSED);
    const char *message = error ? error->message : text;
    const char *css_classes[] = {"form-summary", nullptr, nullptr};
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
        css_classes[1] = refused ? "warning" : "error";
    gtk_label_set_text(GTK_LABEL(self->summary), message ? message : "");
    gtk_widget_set_visible(self->summary, message && *message);
    gtk_widget_set_css_classes(self->summary, css_classes);
}

static bool are_numbers_valid(BnForm *self)
{
    for (guint i = 0; i < self->number_fields->len; i++) {
        BnNumberField *field = self->number_fields->pdata[i];
        if (gtk_widget_get_visible(GTK_WIDGET(bn_form_get_control_row(field))) &&
            !bn_number_field_try_get_value(field, nullptr))
            return false;
    }
    return true;
}

static bool collect_input(BnForm *self, GError **error)
{
    return !self->collect_func || self->collect_func(self->request.data, error);
}

void bn_form_update_summary(BnForm *self)
{
    if (!self->request.data || self->running || self->updating)
        return;
    g_autoptr(GError) error = nullptr;
    g_autofree char *text = nullptr;
    self->updating = true;
    if (are_numbers_valid(self) && collect_input(self, &error))
        text = self->summary_func ? self->summary_func(self->session, self->request.data, &error)
                                  : preview_command(self, &error);
    self->updating = false;
    show_summary(self, text, error);
    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), "form.confirm",
        are_numbers_valid(self) && (!error || g_error_matches(error, BN_ERROR, BN_ERROR_REFUSED)));
}

/* --- Command execution */

static bool on_request_done(BnSession *session, const GError *error, gpointer data)
{
    BnForm *self = data;
    bool handled = self->request.done && self->request.done(session, error, self->request.data);
    self->running = false;
    if (!error)
        gtk_window_destroy(GTK_WINDOW(self));
    else if (!handled && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        show_summary(self, nullptr, error);
    return true;
}

static void confirm(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnForm *self = BN_FORM(widget);
    if (self->running)
        return;
    g_autoptr(GError) error = nullptr;
    if (!collect_input(self, &error)) {
        show_summary(self, nullptr, error);
        return;
    }
    if (!self->invocation) {
        on_request_done(self->session, nullptr, self);
        return;
    }
    self->running = true;
    BnCommandRequest request = {.invocation = self->invocation,
                                .label = self->label,
                                .data = g_object_ref(self),
                                .free_data = g_object_unref,
                                .done = on_request_done,
                                .parent = GTK_WINDOW(self),
                                .quiet = self->request.quiet};
    bn_session_run_background_command(self->session, &request, self->job);
}

void bn_form_set_collect_func(BnForm *self, BnFormCollectFunc collect_func)
{
    self->collect_func = collect_func;
}

void bn_form_set_invocation(BnForm *self, BnInvocation *invocation)
{
    self->invocation = invocation;
}

void bn_form_set_background_job(BnForm *self, BnJob *job)
{
    self->job = job;
}

void bn_form_present(BnForm *self, const BnCommandRequest *request, BnFormSummaryFunc summary_func)
{
    self->request = *request;
    self->label = g_strdup(request->label);
    self->summary_func = summary_func;
    bn_dialog_attach(GTK_WINDOW(self),
                     request->parent ? request->parent : bn_session_get_window(self->session));
    bn_form_update_summary(self);
    gtk_window_present(GTK_WINDOW(self));
    if (self->first_control)
        gtk_widget_child_focus(self->first_control, GTK_DIR_TAB_FORWARD);
}

/* --- Rows */

void bn_form_set_subject(BnForm *self, const char *name)
{
    adw_window_title_set_subtitle(ADW_WINDOW_TITLE(self->heading), name);
}

void bn_form_set_description(BnForm *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(self->description), text);
    gtk_widget_set_visible(self->description, true);
}

void bn_form_add_group(BnForm *self, const char *heading)
{
    if (heading)
        gtk_box_append(GTK_BOX(self->groups), bn_label_new(heading, "heading"));
    self->list = nullptr;
}

void bn_form_add_control(BnForm *self, const char *label, GtkWidget *control)
{
    if (!self->first_control)
        self->first_control = control;
    if (!label) {
        gtk_box_append(GTK_BOX(self->groups), control);
        self->list = nullptr;
        return;
    }
    if (!self->list) {
        self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, nullptr);
        gtk_widget_add_css_class(self->list, "boxed-list");
        gtk_box_append(GTK_BOX(self->groups), self->list);
    }
    g_autofree char *markup = g_markup_escape_text(label, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, "focusable", false, nullptr);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
    gtk_list_box_append(GTK_LIST_BOX(self->list), row);
}

AdwActionRow *bn_form_get_control_row(gpointer control)
{
    return ADW_ACTION_ROW(gtk_widget_get_ancestor(control, ADW_TYPE_ACTION_ROW));
}

/* Adds `control` and updates the summary on `signal`, after the caller's own handlers, which may
 * change other rows. */
static gpointer add_connected_control(BnForm *self, const char *label, gpointer control,
                                      const char *signal)
{
    bn_form_add_control(self, label, control);
    g_signal_connect_object(control, signal, G_CALLBACK(bn_form_update_summary), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return control;
}

BnNumberField *bn_form_add_number(BnForm *self, const char *label, gint64 min, gint64 max,
                                  gint64 value)
{
    BnNumberField *field = bn_number_field_new(label, min, max);
    bn_number_field_set_value(field, value);
    g_ptr_array_add(self->number_fields, field);
    return add_connected_control(self, label, field, "changed");
}

BnPicker *bn_form_add_picker(BnForm *self, const char *label, const BnKind *kind, BnId id)
{
    BnPicker *picker = bn_picker_new(self->session, kind, label);
    bn_picker_set_id(picker, id);
    return add_connected_control(self, label, picker, "picked");
}

GtkEditable *bn_form_add_text(BnForm *self, const char *label, const char *text)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "activates-default",
                                    true, "width-chars", 20, nullptr);
    return add_connected_control(self, label, bn_accessible_set_name(entry, label), "changed");
}

GtkDropDown *bn_form_add_choice(BnForm *self, const char *label, const char *const *options,
                                guint selected)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(options);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), selected);
    return add_connected_control(self, label, bn_accessible_set_name(choice, label),
                                 "notify::selected");
}

GtkSwitch *bn_form_add_switch(BnForm *self, const char *label, bool active)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "active", active, nullptr);
    add_connected_control(self, label, toggle, "notify::active");
    adw_action_row_set_activatable_widget(bn_form_get_control_row(toggle), toggle);
    return GTK_SWITCH(toggle);
}

/* --- Window */

BnForm *bn_form_new(BnSession *session, const char *title, const char *confirm_label)
{
    BnForm *self = g_object_new(BN_TYPE_FORM, "title", title, nullptr);
    self->session = g_object_ref(session);
    gtk_button_set_label(GTK_BUTTON(self->confirm), confirm_label);
    return self;
}

static gboolean bn_form_close_request(GtkWindow *window)
{
    return BN_FORM(window)->running;
}

static void bn_form_dispose(GObject *object)
{
    BN_FORM(object)->updating = true;
    G_OBJECT_CLASS(bn_form_parent_class)->dispose(object);
}

static void bn_form_finalize(GObject *object)
{
    BnForm *self = BN_FORM(object);
    if (self->request.free_data)
        self->request.free_data(self->request.data);
    g_free(self->label);
    g_ptr_array_unref(self->number_fields);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_form_parent_class)->finalize(object);
}

static void bn_form_class_init(BnFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_form_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_form_finalize;
    GTK_WINDOW_CLASS(class)->close_request = bn_form_close_request;
    gtk_widget_class_install_action(widget_class, "form.confirm", nullptr, confirm);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/widgets/form.ui");
    gtk_widget_class_bind_template_child(widget_class, BnForm, heading);
    gtk_widget_class_bind_template_child(widget_class, BnForm, confirm);
    gtk_widget_class_bind_template_child(widget_class, BnForm, description);
    gtk_widget_class_bind_template_child(widget_class, BnForm, groups);
    gtk_widget_class_bind_template_child(widget_class, BnForm, summary);
}

static void bn_form_init(BnForm *self)
{
    self->number_fields = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
