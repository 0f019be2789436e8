#include "app/forms/field-control.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/drop-down.h"
#include "app/widgets/number-field.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/fields/own-fields.h"
#include "campaign/visibility/columns.h"

#include <locale.h>
#include <math.h>

/* Notes are committed after this delay without input, to limit the text lost in a crash. */
constexpr int AUTOSAVE_DELAY_MS = 1500;

typedef struct {
    GtkWidget *(*build)(BnFieldControl *self);
    void (*set_value)(BnFieldControl *self, const void *record);
    char *(*get_text)(BnFieldControl *self);
} ControlOps;

struct _BnFieldControl {
    GtkBox parent;
    BnSession *session;
    const BnField *field;
    const ControlOps *ops;
    GtkWidget *widget, *error_label;
    GStrv keys; /* keys of the available options */
    GStrv labels;
    bool updating;
    bool dirty;
    guint autosave_source;
};

enum : int {
    CHANGED,
    COMMITTED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(BnFieldControl, bn_field_control, GTK_TYPE_BOX)

static void on_input_changed(BnFieldControl *self)
{
    if (self->updating)
        return;
    self->dirty = true;
    bn_field_control_set_error(self, nullptr);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void on_value_selected(BnFieldControl *self)
{
    if (self->updating)
        return;
    on_input_changed(self);
    bn_field_control_commit(self);
}

static void commit_on_focus_leave(BnFieldControl *self, GtkWidget *widget)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(bn_field_control_commit), self);
    gtk_widget_add_controller(widget, focus);
}

/* --- Single-line text, numbers and dates */

static bool is_own_number(const BnField *field)
{
    return field->own && field->own->type == BN_OWN_NUMBER;
}

static GtkWidget *build_entry(BnFieldControl *self)
{
    bool is_number = self->field->type == BN_FIELD_INTEGER || is_own_number(self->field);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", true, "width-chars", 4,
                                    "max-width-chars", 4, "xalign", is_number ? 1.0 : 0.0, nullptr);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_input_changed), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(bn_field_control_commit), self);
    commit_on_focus_leave(self, entry);
    return entry;
}

static void set_entry_value(BnFieldControl *self, const void *record)
{
    /* The display style may round an own number, and an entry must hold the exact one. */
    g_autofree char *text = bn_field_format_value(
        bn_session_get_campaign(self->session), self->field, record,
        is_own_number(self->field) ? BN_FORMAT_FOR_FILE : BN_FORMAT_FOR_DISPLAY);
    if (is_own_number(self->field))
        g_strdelimit(text, ".", *localeconv()->decimal_point);
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->widget))))
        gtk_editable_set_text(GTK_EDITABLE(self->widget), text);
}

static char *get_entry_text(BnFieldControl *self)
{
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->widget)));
}

/* --- Computed fields, which are read-only */

static GtkWidget *build_computed_label(BnFieldControl *self)
{
    GtkWidget *label = bn_label_new("", "numeric");

    g_object_set(label, "xalign", 1.0, "max-width-chars", 4, "margin-end", 9, "margin-top", 6,
                 "margin-bottom", 6, "tooltip-text", self->field->own->formula, nullptr);
    return label;
}

static void set_computed_value(BnFieldControl *self, const void *record)
{
    g_autofree char *text = bn_own_value_format(self->field->own, record);
    gtk_label_set_text(GTK_LABEL(self->widget), text);
}

static char *get_computed_text(BnFieldControl *self)
{
    return g_strdup(gtk_label_get_text(GTK_LABEL(self->widget)));
}

/* --- Notes */

static GtkTextBuffer *get_text_buffer(BnFieldControl *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->widget));
}

static void on_autosave_timeout(gpointer data)
{
    BN_FIELD_CONTROL(data)->autosave_source = 0;
    bn_field_control_commit(data);
}

static void on_notes_changed(BnFieldControl *self)
{
    on_input_changed(self);
    g_clear_handle_id(&self->autosave_source, g_source_remove);
    if (self->dirty)
        self->autosave_source = g_timeout_add_once(AUTOSAVE_DELAY_MS, on_autosave_timeout, self);
}

static GtkWidget *build_notes(BnFieldControl *self)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", false, "top-margin", 8, "bottom-margin", 8,
                                   "left-margin", 10, "right-margin", 10, nullptr);
    gtk_widget_add_css_class(view, "notes");
    g_signal_connect_object(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "changed",
                            G_CALLBACK(on_notes_changed), self, G_CONNECT_SWAPPED);
    commit_on_focus_leave(self, view);
    return view;
}

static char *get_notes_text(BnFieldControl *self)
{
    char *text = nullptr;
    g_object_get(get_text_buffer(self), "text", &text, nullptr);
    return text;
}

static void set_notes_value(BnFieldControl *self, const void *record)
{
    g_autofree char *current_text = get_notes_text(self);
    if (!g_str_equal(current_text, bn_field_get_text(self->field, record)))
        gtk_text_buffer_set_text(get_text_buffer(self), bn_field_get_text(self->field, record), -1);
}

/* --- Flags */

static GtkWidget *build_flag(BnFieldControl *self)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, nullptr);
    g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_value_selected), self);
    return toggle;
}

static void set_flag_value(BnFieldControl *self, const void *record)
{
    gtk_switch_set_active(GTK_SWITCH(self->widget),
                          self->field->own ? bn_own_value_get_flag(self->field->own, record)
                                           : bn_field_get_number(self->field, record) != 0);
}

static char *get_flag_text(BnFieldControl *self)
{
    return g_strdup(gtk_switch_get_active(GTK_SWITCH(self->widget)) ? "true" : "false");
}

/* --- Links */

static GtkWidget *build_link(BnFieldControl *self)
{
    BnPicker *picker =
        bn_picker_new(self->session, self->field->target, bn_field_get_label(self->field));
    if (!(self->field->flags & BN_FIELD_REQUIRED))
        bn_picker_allow_none(picker, _("None"));
    g_signal_connect_swapped(picker, "picked", G_CALLBACK(on_value_selected), self);
    return GTK_WIDGET(picker);
}

static void set_link_value(BnFieldControl *self, const void *record)
{
    bn_picker_set_id(BN_PICKER(self->widget), bn_field_get_number(self->field, record));
}

static char *get_link_text(BnFieldControl *self)
{
    BnId id = bn_picker_get_id(BN_PICKER(self->widget));
    return id ? g_strconcat("#", bn_format_plain(id).text, nullptr) : g_strdup("");
}

/* --- Colours */

static GtkWidget *build_colour_button(BnFieldControl *self)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_COLOR_BUTTON, "modal", true, "use-alpha", false, nullptr);
    g_signal_connect_swapped(button, "color-set", G_CALLBACK(on_value_selected), self);
    return button;
}

static void set_colour_value(BnFieldControl *self, const void *record)
{
    GdkRGBA colour;
    if (gdk_rgba_parse(&colour, bn_field_get_text(self->field, record)))
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->widget), &colour);
}

static char *get_colour_text(BnFieldControl *self)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->widget), &colour);
    return g_strdup_printf("#%02lx%02lx%02lx", lroundf(colour.red * 255),
                           lroundf(colour.green * 255), lroundf(colour.blue * 255));
}

/* --- Single and multiple choice */

/* Reloads the option keys and labels. Returns true if the labels changed, as they can after the
 * house rules are edited. */
static bool reload_options(BnFieldControl *self)
{
    g_autoptr(GArray) options =
        bn_field_list_options(bn_session_get_campaign(self->session), self->field);
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    if (self->field->type == BN_FIELD_TERM && !(self->field->flags & BN_FIELD_REQUIRED))
        g_array_prepend_vals(options, &(BnChoice){"", _("None")}, 1);
    for (guint i = 0; i < options->len; i++) {
        g_strv_builder_add(keys, g_array_index(options, BnChoice, i).key);
        g_strv_builder_add(labels, g_array_index(options, BnChoice, i).label);
    }
    g_auto(GStrv) previous_labels = self->labels;
    g_strfreev(self->keys);
    self->keys = g_strv_builder_end(keys);
    self->labels = g_strv_builder_end(labels);
    return !previous_labels ||
           !g_strv_equal((const char **)previous_labels, (const char **)self->labels);
}

static GtkWidget *build_choice(BnFieldControl *self)
{
    reload_options(self);
    GtkWidget *choice =
        bn_narrow_drop_down_new(bn_field_get_label(self->field), (const char **)self->labels);

    gtk_widget_set_hexpand(choice, false);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(on_value_selected), self);
    return choice;
}

static void set_choice_value(BnFieldControl *self, const void *record)
{
    GtkDropDown *choice = GTK_DROP_DOWN(self->widget);
    if (reload_options(self)) {
        g_autoptr(GtkStringList) model = gtk_string_list_new((const char **)self->labels);
        gtk_drop_down_set_model(choice, G_LIST_MODEL(model));
    }
    g_autofree char *key = bn_field_format_value(bn_session_get_campaign(self->session),
                                                 self->field, record, BN_FORMAT_FOR_FILE);
    for (guint i = 0; self->keys[i]; i++)
        if (g_str_equal(key, self->keys[i]))
            gtk_drop_down_set_selected(choice, i);
}

static char *get_choice_text(BnFieldControl *self)
{
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->widget));
    return g_strdup(index < g_strv_length(self->keys) ? self->keys[index] : "");
}

static void populate_check_list(BnFieldControl *self, GtkWidget *box)
{
    bn_box_clear(GTK_BOX(box));
    for (char **label = self->labels; *label; label++) {
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "child", bn_label_new(*label, nullptr), nullptr);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_value_selected), self);
        gtk_box_append(GTK_BOX(box), bn_accessible_set_name(check, *label));
    }
}

static GtkWidget *build_check_list(BnFieldControl *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    reload_options(self);
    populate_check_list(self, box);
    return box;
}

static void set_check_list_value(BnFieldControl *self, const void *record)
{
    if (reload_options(self))
        populate_check_list(self, self->widget);
    g_auto(GStrv) selected_keys = g_strsplit(bn_field_get_text(self->field, record), " ", -1);
    char **key = self->keys;
    for (GtkWidget *check = gtk_widget_get_first_child(self->widget); check && *key;
         check = gtk_widget_get_next_sibling(check), key++)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    g_strv_contains((const char **)selected_keys, *key));
}

static char *get_check_list_text(BnFieldControl *self)
{
    GString *text = g_string_new(nullptr);
    char **key = self->keys;
    for (GtkWidget *check = gtk_widget_get_first_child(self->widget); check && *key;
         check = gtk_widget_get_next_sibling(check), key++)
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            g_string_append_printf(text, "%s%s", text->len ? " " : "", *key);
    return g_string_free(text, false);
}

/* --- Widget */

static const ControlOps *get_control_ops(const BnField *field)
{
    static const ControlOps entry_ops = {build_entry, set_entry_value, get_entry_text};
    static const ControlOps notes_ops = {build_notes, set_notes_value, get_notes_text};
    static const ControlOps computed_ops = {build_computed_label, set_computed_value,
                                            get_computed_text};
    static const ControlOps ops_by_type[] = {
        [BN_FIELD_FLAG] = {build_flag, set_flag_value, get_flag_text},
        [BN_FIELD_CHOICE] = {build_choice, set_choice_value, get_choice_text},
        [BN_FIELD_LINK] = {build_link, set_link_value, get_link_text},
        [BN_FIELD_COLOUR] = {build_colour_button, set_colour_value, get_colour_text},
        [BN_FIELD_TERM] = {build_choice, set_choice_value, get_choice_text},
        [BN_FIELD_TERMS] = {build_check_list, set_check_list_value, get_check_list_text},
    };
    if (field->own && bn_own_field_is_computed(field->own))
        return &computed_ops;
    if (field->type < G_N_ELEMENTS(ops_by_type) && ops_by_type[field->type].build)
        return &ops_by_type[field->type];
    return field->flags & BN_FIELD_MULTILINE ? &notes_ops : &entry_ops;
}

BnFieldControl *bn_field_control_new(BnSession *session, const BnField *field)
{
    BnFieldControl *self = g_object_new(BN_TYPE_FIELD_CONTROL, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 3, nullptr);
    self->session = g_object_ref(session);
    self->field = field;
    self->ops = get_control_ops(field);
    self->widget = self->ops->build(self);
    if (!GTK_IS_LABEL(self->widget))
        bn_accessible_set_name(self->widget, bn_field_get_label(field));
    self->error_label = bn_error_label_new();
    gtk_box_append(GTK_BOX(self), self->widget);
    gtk_box_append(GTK_BOX(self), self->error_label);
    return self;
}

const BnField *bn_field_control_get_field(BnFieldControl *self)
{
    return self->field;
}

GtkWidget *bn_field_control_get_widget(BnFieldControl *self)
{
    return self->widget;
}

void bn_field_control_load_value(BnFieldControl *self, const void *record)
{
    self->updating = true;
    self->ops->set_value(self, record);
    self->updating = self->dirty = false;
    bn_field_control_set_error(self, nullptr);
}

char *bn_field_control_dup_text(BnFieldControl *self)
{
    return self->ops->get_text(self);
}

bool bn_field_control_is_dirty(BnFieldControl *self)
{
    return self->dirty;
}

void bn_field_control_commit(BnFieldControl *self)
{
    if (!self->dirty)
        return;
    self->dirty = false;
    g_signal_emit(self, signals[COMMITTED], 0);
}

void bn_field_control_set_error(BnFieldControl *self, const char *message)
{
    if (!gtk_widget_get_first_child(GTK_WIDGET(self)) ||
        (!message && !gtk_widget_get_visible(self->error_label)))
        return;
    /* Strip the field label from `message`, because the row already shows it. */
    g_autofree char *label_prefix = g_strconcat(bn_field_get_label(self->field), ": ", nullptr);
    if (message && g_str_has_prefix(message, label_prefix))
        message += strlen(label_prefix);
    bn_error_label_set_message(self->error_label, self->widget, message);
}

static void bn_field_control_dispose(GObject *object)
{
    BnFieldControl *self = BN_FIELD_CONTROL(object);
    self->updating = true;
    self->dirty = false;
    g_clear_handle_id(&self->autosave_source, g_source_remove);
    G_OBJECT_CLASS(bn_field_control_parent_class)->dispose(object);
}

static void bn_field_control_finalize(GObject *object)
{
    BnFieldControl *self = BN_FIELD_CONTROL(object);
    g_strfreev(self->keys);
    g_strfreev(self->labels);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_field_control_parent_class)->finalize(object);
}

static void bn_field_control_class_init(BnFieldControlClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bn_field_control_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_field_control_finalize;
    signals[CHANGED] = g_signal_new("changed", BN_TYPE_FIELD_CONTROL, G_SIGNAL_RUN_LAST, 0, nullptr,
                                    nullptr, nullptr, G_TYPE_NONE, 0);
    signals[COMMITTED] = g_signal_new("committed", BN_TYPE_FIELD_CONTROL, G_SIGNAL_RUN_LAST, 0,
                                      nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void bn_field_control_init(BnFieldControl *self)
{
}
