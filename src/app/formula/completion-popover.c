#include "app/formula/completion-popover.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "rules/formula/completion.h"

struct _BnCompletionPopover {
    GtkPopover parent_instance;
    GtkEditable *entry;
    GtkListBox *list;
    GtkScrolledWindow *scroller;
    BnEnvironmentFunc get_environment;
    gpointer data;
    GArray *completions; /* BnFormulaCompletion; only their texts stay valid */
    BnFormulaSpan replaced;
    bool has_focus;
    bool has_key_press; /* the next change of the text comes from the keyboard */
    guint update_source;
};

G_DEFINE_FINAL_TYPE(BnCompletionPopover, bn_completion_popover, GTK_TYPE_POPOVER)

static void close_list(BnCompletionPopover *self)
{
    g_clear_handle_id(&self->update_source, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), false);
}

static void append_row(BnCompletionPopover *self, const BnFormulaCompletion *completion)
{
    GtkWidget *row = gtk_list_box_row_new();
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
    GtkWidget *text = gtk_label_new(completion->text);
    GtkWidget *label = bn_label_new(completion->label, "dim-label");

    gtk_widget_add_css_class(text, "monospace");
    gtk_widget_set_hexpand(label, true);
    gtk_label_set_xalign(GTK_LABEL(label), 1);
    gtk_box_append(GTK_BOX(box), text);
    gtk_box_append(GTK_BOX(box), label);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row), box);
    gtk_list_box_append(self->list, bn_accessible_set_name(row, completion->text));
}

/* Lists the completions at the cursor. Unless `is_requested`, the list opens only for a partial
 * word, or after a dot. */
static void update_list(BnCompletionPopover *self, bool is_requested)
{
    const char *text = gtk_editable_get_text(self->entry);
    int cursor =
        (int)(g_utf8_offset_to_pointer(text, gtk_editable_get_position(self->entry)) - text);
    BnFormulaEnvironment environment = self->get_environment(self->data);

    g_clear_pointer(&self->completions, g_array_unref);
    self->completions = bn_formula_list_completions(&environment, text, cursor, &self->replaced);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));

    g_autofree char *word =
        g_strndup(text + self->replaced.start, (gsize)(self->replaced.end - self->replaced.start));
    bool is_partial = *word || (cursor > 0 && text[cursor - 1] == '.');
    for (guint i = 0; i < self->completions->len; i++)
        is_partial &= !bn_matches_keyword(
            word, g_array_index(self->completions, BnFormulaCompletion, i).text);

    if (!self->completions->len || !(is_requested || is_partial)) {
        close_list(self);
        return;
    }
    for (guint i = 0; i < self->completions->len; i++)
        append_row(self, &g_array_index(self->completions, BnFormulaCompletion, i));

    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(GTK_WIDGET(self->entry), gtk_widget_get_parent(GTK_WIDGET(self)),
                                  &bounds))
        gtk_popover_set_pointing_to(
            GTK_POPOVER(self), &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                               (int)bounds.size.width, (int)bounds.size.height});
    gtk_widget_set_size_request(GTK_WIDGET(self), gtk_widget_get_width(GTK_WIDGET(self->entry)),
                                -1);
    gtk_popover_popup(GTK_POPOVER(self));
}

static gboolean update_on_idle(gpointer data)
{
    BnCompletionPopover *self = data;

    self->update_source = 0;
    update_list(self, false);
    return G_SOURCE_REMOVE;
}

/* The cursor moves only after "changed", so the list is updated later. */
static void on_text_changed(BnCompletionPopover *self)
{
    if (!self->has_focus || !self->has_key_press)
        close_list(self);
    else if (!self->update_source)
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH, update_on_idle, self, nullptr);
}

static void insert_completion(BnCompletionPopover *self, int index)
{
    g_autofree char *completion =
        g_strdup(g_array_index(self->completions, BnFormulaCompletion, index).text);
    const char *text = gtk_editable_get_text(self->entry);
    int position = (int)g_utf8_strlen(text, self->replaced.start);

    self->has_key_press = false;
    gtk_editable_delete_text(self->entry, position, (int)g_utf8_strlen(text, self->replaced.end));
    gtk_editable_insert_text(self->entry, completion, -1, &position);
    gtk_editable_set_position(self->entry, position);
}

static void on_row_activated(BnCompletionPopover *self, GtkListBoxRow *row)
{
    insert_completion(self, gtk_list_box_row_get_index(row));
}

static void select_row(BnCompletionPopover *self, int index)
{
    GtkListBoxRow *row =
        gtk_list_box_get_row_at_index(self->list, CLAMP(index, 0, (int)self->completions->len - 1));
    graphene_rect_t bounds;

    gtk_list_box_select_row(self->list, row);
    if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static gboolean on_key_pressed(BnCompletionPopover *self, guint key, guint, GdkModifierType state)
{
    self->has_key_press = true;
    if (key == GDK_KEY_space && state & GDK_CONTROL_MASK) {
        update_list(self, true);
        return true;
    }
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return false;

    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int index = row ? gtk_list_box_row_get_index(row) : -1;
    if (key == GDK_KEY_Down || key == GDK_KEY_Up)
        select_row(self, index + (key == GDK_KEY_Down ? 1 : -1));
    else if (key == GDK_KEY_Tab || (row && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)))
        insert_completion(self, MAX(index, 0));
    else if (key == GDK_KEY_Escape)
        close_list(self);
    else
        return false;
    return true;
}

static void on_icon_released(BnCompletionPopover *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        close_list(self);
        return;
    }
    if (!self->has_focus)
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
    update_list(self, true);
}

static void on_focus_changed(BnCompletionPopover *self, GParamSpec *,
                             GtkEventControllerFocus *focus)
{
    self->has_focus = gtk_event_controller_focus_contains_focus(focus);
    self->has_key_press = false;
    close_list(self);
}

static void bn_completion_popover_dispose(GObject *object)
{
    BnCompletionPopover *self = BN_COMPLETION_POPOVER(object);

    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_pointer(&self->completions, g_array_unref);
    G_OBJECT_CLASS(bn_completion_popover_parent_class)->dispose(object);
}

static void bn_completion_popover_class_init(BnCompletionPopoverClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bn_completion_popover_dispose;
}

static void bn_completion_popover_init(BnCompletionPopover *self)
{
    self->list = bn_accessible_set_name(gtk_list_box_new(), _("Completions"));
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "propagate-natural-height", true, "max-content-height", 200,
                                  "child", self->list, nullptr);
    g_object_set(self, "autohide", false, "has-arrow", false, "can-focus", false, "position",
                 GTK_POS_BOTTOM, "child", self->scroller, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(self), "formula-completions");
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
}

GtkWidget *bn_completion_popover_new(GtkEntry *entry, BnEnvironmentFunc get_environment,
                                     gpointer data)
{
    BnCompletionPopover *self = g_object_new(BN_TYPE_COMPLETION_POPOVER, nullptr);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->entry = GTK_EDITABLE(entry);
    self->get_environment = get_environment;
    self->data = data;
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(entry), keys);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
    gtk_entry_set_icon_from_icon_name(entry, GTK_ENTRY_ICON_SECONDARY, "pan-down-symbolic");
    gtk_entry_set_icon_tooltip_text(entry, GTK_ENTRY_ICON_SECONDARY,
                                    _("Insert a Name or Function (Ctrl+Space)"));
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "notify::contains-focus", G_CALLBACK(on_focus_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_text_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "notify::cursor-position", G_CALLBACK(on_text_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "icon-release", G_CALLBACK(on_icon_released), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
