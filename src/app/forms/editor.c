#include "app/forms/editor.h"

#include "app/forms/field-control.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/error.h"
#include "base/text.h"
#include "campaign/fields/descriptors.h"
#include "commands/record-fields.h"

struct _BnEditor {
    GtkBox parent;
    BnSession *session;
    const BnKind *kind;
    BnId id;
    GPtrArray *controls; /* elements are BnFieldControl * */
    GtkWidget *insertion_anchor;
    GtkWidget *own_box;           /* contains the controls of the own fields */
    const BnField *const *fields; /* those for which `own_box` was filled */
    char *row_title;              /* nullptr unless the editor is a row of a grid */
};

typedef struct {
    BnEditor *editor;
    BnFieldControl *control;
    BnId id;
    BnInvocation *invocation;
} Change;

G_DEFINE_FINAL_TYPE(BnEditor, bn_editor, GTK_TYPE_BOX)

static bool on_change_done(BnSession *session, const GError *error, gpointer data)
{
    const Change *change = data;
    BnEditor *self = change->editor;
    if (self->id != change->id || !gtk_widget_get_mapped(GTK_WIDGET(change->control)))
        return false;
    if (error && error->domain == BN_ERROR && error->code != BN_ERROR_STORAGE &&
        error->code != BN_ERROR_CORRUPT) {
        bn_field_control_set_error(change->control, error->message);
        return true;
    }
    /* After a storage error the input stays in the control, so that the user can copy it or retry.
     */
    if (!error || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        bn_editor_show_record(self, self->id);
    return false;
}

static void change_free(gpointer data)
{
    Change *change = data;
    g_object_unref(change->control);
    g_object_unref(change->editor);
    bn_invocation_free(change->invocation);
    g_free(change);
    g_application_release(g_application_get_default());
}

static gboolean dispatch_change(gpointer data)
{
    Change *change = data;
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(change->editor));
    bool is_mapped = root && gtk_widget_get_mapped(GTK_WIDGET(root));
    const BnField *field = bn_field_control_get_field(change->control);
    g_autofree char *merge_key = g_strjoin(" ", change->editor->kind->name,
                                           bn_format_plain(change->id).text, field->name, nullptr);
    bn_session_run_command(
        change->editor->session,
        &(BnCommandRequest){.invocation = change->invocation,
                            .merge_key = field->flags & BN_FIELD_MULTILINE ? merge_key : nullptr,
                            .data = change,
                            .free_data = change_free,
                            .done = on_change_done,
                            .parent = is_mapped ? GTK_WINDOW(root) : nullptr,
                            .quiet = true});
    return G_SOURCE_REMOVE;
}

/* Defers the command to an idle callback: "committed" can be emitted during a focus change, while
 * other widgets are still updating. */
static void on_committed(BnEditor *self, BnFieldControl *control)
{
    Change *change = g_new(Change, 1);
    *change = (Change){g_object_ref(self), g_object_ref(control), self->id,
                       bn_invocation_new_for_records("edit", self->kind, &self->id, 1)};
    g_autofree char *text = bn_field_control_dup_text(control);
    bn_invocation_append_assignment(change->invocation, "field",
                                    bn_field_control_get_field(control)->name, text);
    g_application_hold(g_application_get_default());
    g_idle_add_full(G_PRIORITY_HIGH, dispatch_change, change, nullptr);
}

/* Commits the uncommitted input of every control. */
static void commit_pending_edits(BnEditor *self)
{
    for (guint i = 0; i < self->controls->len; i++)
        bn_field_control_commit(self->controls->pdata[i]);
}

void bn_editor_insert_widget(BnEditor *self, GtkWidget *widget)
{
    gtk_box_insert_child_after(GTK_BOX(self), widget, self->insertion_anchor);
    self->insertion_anchor = widget;
}

/* Label width in characters. A wider label and its control would not fit in the side panel. */
constexpr int LABEL_CHARS = 6;

static GtkWidget *row_new(const BnField *field, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *label = bn_paragraph_new(bn_field_get_label(field), nullptr);
    g_object_set(label, "hexpand", true, "width-chars", LABEL_CHARS, "max-width-chars", LABEL_CHARS,
                 nullptr);
    g_object_set(control, "valign", GTK_ALIGN_CENTER, "hexpand", false, nullptr);
    gtk_widget_add_css_class(row, "field-row");
    gtk_widget_add_css_class(control, "field-value");
    if (field->type == BN_FIELD_FLAG && !(field->own && bn_own_field_is_computed(field->own)))
        gtk_widget_remove_css_class(control, "field-value");
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), control);
    return row;
}

static GtkWidget *add_control(BnEditor *self, const BnField *field)
{
    BnFieldControl *control = bn_field_control_new(self->session, field);

    g_ptr_array_add(self->controls, control);
    g_signal_connect_swapped(control, "committed", G_CALLBACK(on_committed), self);
    return GTK_WIDGET(control);
}

static GtkWidget *configure_cell(BnEditor *self, const BnField *field, GtkWidget *control)
{
    g_autofree char *name = g_strdup_printf("%s, %s", self->row_title, field->name);

    g_object_set(control, "width-request", BN_EDITOR_CELL_WIDTH, "valign", GTK_ALIGN_CENTER,
                 nullptr);
    if (!bn_own_field_is_computed(field->own))
        bn_accessible_set_name(bn_field_control_get_widget(BN_FIELD_CONTROL(control)), name);
    return control;
}

/* Rebuilds the controls of the own fields if their definitions have changed. */
static void update_own_controls(BnEditor *self)
{
    const BnField *const *fields =
        bn_store_get_fields(bn_session_get_store(self->session), self->kind);
    if (fields == self->fields)
        return;

    self->fields = fields;
    for (guint i = self->controls->len; i > 0; i--)
        if (bn_field_control_get_field(self->controls->pdata[i - 1])->own)
            g_signal_handlers_disconnect_by_data(g_ptr_array_remove_index(self->controls, i - 1),
                                                 self);
    bn_box_clear(GTK_BOX(self->own_box));
    for (const BnField *const *field = fields; *field; field++) {
        if (!(*field)->own)
            continue;

        GtkWidget *control = add_control(self, *field);
        gtk_box_append(GTK_BOX(self->own_box), self->row_title
                                                   ? configure_cell(self, *field, control)
                                                   : row_new(*field, control));
    }
    gtk_widget_set_visible(self->own_box, gtk_widget_get_first_child(self->own_box) != nullptr);
}

void bn_editor_show_record(BnEditor *self, BnId id)
{
    if (id != self->id)
        commit_pending_edits(self);
    update_own_controls(self);
    self->id = id;
    const void *record = bn_store_get(bn_session_get_store(self->session), self->kind, id);
    for (guint i = 0; record && i < self->controls->len; i++)
        if (!bn_field_control_is_dirty(self->controls->pdata[i]))
            bn_field_control_load_value(self->controls->pdata[i], record);
}

static BnEditor *editor_new(BnSession *session, const BnKind *kind)
{
    BnEditor *self = g_object_new(BN_TYPE_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "spacing", 16, nullptr);

    self->session = g_object_ref(session);
    self->kind = kind;
    g_signal_connect(self, "unmap", G_CALLBACK(commit_pending_edits), nullptr);
    return self;
}

static GtkWidget *insert_card(BnEditor *self)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_widget_add_css_class(card, "card");
    bn_editor_insert_widget(self, card);
    return card;
}

BnEditor *bn_editor_new(BnSession *session, const BnKind *kind)
{
    BnEditor *self = editor_new(session, kind);
    GtkWidget *rows = insert_card(self);

    self->own_box = insert_card(self);
    for (const BnField *field = kind->fields; field->name; field++) {
        if (!bn_field_is_editable(kind, field, nullptr))
            continue;

        GtkWidget *control = add_control(self, field);
        if (field->flags & BN_FIELD_MULTILINE) {
            GtkWidget *notes_section = bn_summary_new(_(field->label));
            gtk_box_append(GTK_BOX(notes_section), control);
            gtk_box_append(GTK_BOX(self), notes_section);
        } else {
            gtk_box_append(GTK_BOX(rows), row_new(field, control));
        }
    }
    update_own_controls(self);
    return self;
}

BnEditor *bn_editor_new_row(BnSession *session, const BnKind *kind, const char *title)
{
    BnEditor *self = editor_new(session, kind);

    self->row_title = g_strdup(title);
    self->own_box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, BN_EDITOR_CELL_SPACING);
    bn_editor_insert_widget(self, self->own_box);
    return self;
}

static void bn_editor_finalize(GObject *object)
{
    BnEditor *self = BN_EDITOR(object);
    g_ptr_array_unref(self->controls);
    g_free(self->row_title);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_editor_parent_class)->finalize(object);
}

static void bn_editor_class_init(BnEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_editor_finalize;
}

static void bn_editor_init(BnEditor *self)
{
    self->controls = g_ptr_array_new();
}
