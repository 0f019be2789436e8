#include "app/widgets/dialogs.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"

constexpr int TOAST_SECONDS = 4;

typedef struct {
    BnConfirmationCallback callback; /* nullptr after it has been called */
    gpointer data;
    GtkEditable *note_entry;
} PendingConfirmation;

/* libadwaita 1.9 computes the minimum height of `dialog` with the large heading font, but its
 * height for a given width with the small font if the heading is long. GTK warns if the second is
 * less than the first. */
static void request_minimum_height(GtkWidget *dialog)
{
    int height = 0;
    gtk_widget_measure(dialog, GTK_ORIENTATION_VERTICAL, -1, &height, nullptr, nullptr, nullptr);
    gtk_widget_set_size_request(dialog, -1, height);
}

static AdwMessageDialog *message_dialog_new(GtkWindow *parent, const char *heading,
                                            const char *body)
{
    /* The dialog centres its body text, so a multi-line `body` goes in a separate label. */
    bool is_multiline = body && strchr(body, '\n');
    GtkWidget *dialog = adw_message_dialog_new(parent, heading, is_multiline ? nullptr : body);
    GtkWidget *extra_child = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    if (is_multiline) {
        GtkWidget *label = bn_paragraph_new(body, nullptr);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 48);
        gtk_box_append(GTK_BOX(extra_child),
                       g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                                    GTK_POLICY_NEVER, "propagate-natural-height", true,
                                    "propagate-natural-width", true, "max-content-height", 400,
                                    "focusable", false, nullptr));
    }
    gtk_widget_set_visible(extra_child, is_multiline);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), extra_child);
    gtk_accessible_update_property(GTK_ACCESSIBLE(dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   body ? body : "", -1);
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), true);
    if (!gtk_check_version(4, 10, 0))
        g_signal_connect(dialog, "realize", G_CALLBACK(request_minimum_height), nullptr);
    return ADW_MESSAGE_DIALOG(dialog);
}

void bn_show_message(GtkWindow *parent, const char *heading, const char *body)
{
    AdwMessageDialog *dialog = message_dialog_new(parent, heading, body);
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static char *get_note_text(GtkEditable *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static void invoke_callback(PendingConfirmation *pending, const char *response)
{
    BnConfirmationCallback callback = pending->callback;
    if (!callback)
        return;
    pending->callback = nullptr;
    bool accepted = g_str_equal(response, "accept");
    g_autofree char *note =
        accepted && pending->note_entry ? get_note_text(pending->note_entry) : nullptr;
    callback(accepted, note, pending->data);
}

/* Detaches `dialog` first: the callback may close the parent, which libadwaita 1.2 accesses while
 * it destroys the dialog. */
static void on_response(GtkWindow *dialog, const char *response, PendingConfirmation *pending)
{
    gtk_window_set_transient_for(dialog, nullptr);
    invoke_callback(pending, response);
}

static void pending_confirmation_free(gpointer data)
{
    invoke_callback(data, "cancel");
    g_free(data);
}

static void on_note_changed(GtkEditable *entry, AdwMessageDialog *dialog)
{
    g_autofree char *note = get_note_text(entry);
    adw_message_dialog_set_response_enabled(dialog, "accept", *note != '\0');
}

static GtkEditable *add_note_entry(AdwMessageDialog *dialog, const char *name)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "activates-default", true, nullptr);
    GtkWidget *extra_child = adw_message_dialog_get_extra_child(dialog);
    gtk_box_append(GTK_BOX(extra_child), bn_accessible_set_name(entry, name));
    gtk_widget_set_visible(extra_child, true);
    adw_message_dialog_set_response_enabled(dialog, "accept", false);
    g_signal_connect(entry, "changed", G_CALLBACK(on_note_changed), dialog);
    return GTK_EDITABLE(entry);
}

void bn_show_confirmation(GtkWindow *parent, const BnConfirmation *confirmation,
                          BnConfirmationCallback callback, gpointer data)
{
    AdwMessageDialog *dialog =
        message_dialog_new(parent, confirmation->heading, confirmation->body);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "accept",
                                     confirmation->accept_label, nullptr);
    adw_message_dialog_set_response_appearance(dialog, "accept",
                                               confirmation->destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                                         : ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_close_response(dialog, "cancel");
    adw_message_dialog_set_default_response(
        dialog, confirmation->destructive && !confirmation->note_label ? "cancel" : "accept");

    PendingConfirmation *pending = g_new(PendingConfirmation, 1);
    *pending = (PendingConfirmation){
        callback, data,
        confirmation->note_label ? add_note_entry(dialog, confirmation->note_label) : nullptr};
    g_object_set_data_full(G_OBJECT(dialog), "asking", pending, pending_confirmation_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), pending);
    gtk_window_present(GTK_WINDOW(dialog));
    if (pending->note_entry)
        gtk_widget_grab_focus(GTK_WIDGET(pending->note_entry));
}

AdwToast *bn_toast_new(const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, TOAST_SECONDS);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    return toast;
}

/* NOLINTNEXTLINE(misc-no-recursion): a widget tree is shallow */
static AdwToastOverlay *find_overlay(GtkWidget *widget)
{
    if (ADW_IS_TOAST_OVERLAY(widget))
        return ADW_TOAST_OVERLAY(widget);
    AdwToastOverlay *found = nullptr;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = gtk_widget_get_mapped(child) ? find_overlay(child) : nullptr;
    return found;
}

void bn_show_toast(GtkWindow *window, const char *text)
{
    for (; window; window = gtk_window_get_transient_for(window)) {
        AdwToastOverlay *overlay = find_overlay(GTK_WIDGET(window));
        if (overlay) {
            adw_toast_overlay_add_toast(overlay, bn_toast_new(text));
            return;
        }
    }
}

void bn_dialog_attach(GtkWindow *dialog, GtkWindow *parent)
{
    gtk_window_set_transient_for(dialog, parent);
    gtk_window_set_modal(dialog, true);
    gtk_window_set_destroy_with_parent(dialog, true);
    GtkEventController *shortcut_controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(shortcut_controller),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), shortcut_controller);
}

static gboolean on_scroll_key(GtkScrolledWindow *scroller, guint key)
{
    static const struct {
        guint key;
        GtkScrollType scroll;
    } keys[] = {
        {GDK_KEY_Up, GTK_SCROLL_STEP_BACKWARD},
        {GDK_KEY_Down, GTK_SCROLL_STEP_FORWARD},
        {GDK_KEY_Page_Up, GTK_SCROLL_PAGE_BACKWARD},
        {GDK_KEY_Page_Down, GTK_SCROLL_PAGE_FORWARD},
        {GDK_KEY_Home, GTK_SCROLL_START},
        {GDK_KEY_End, GTK_SCROLL_END},
    };
    gboolean scrolled = false;
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].key == key)
            g_signal_emit_by_name(scroller, "scroll-child", keys[i].scroll, false, &scrolled);
    return scrolled;
}

void bn_window_add_scroll_keys(GtkWindow *window, GtkScrolledWindow *scroller)
{
    GtkEventController *key_controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(key_controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(key_controller, "key-pressed", G_CALLBACK(on_scroll_key), scroller,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(window), key_controller);
}

static gboolean show_popover(gpointer menu)
{
    if (gtk_widget_get_root(menu))
        gtk_popover_popup(menu);
    return G_SOURCE_REMOVE;
}

/* GTK 4.8 adds section separators in an idle callback, and closes a visible menu if they enlarge
 * it. */
void bn_menu_popup(GtkPopover *menu)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE + 1, show_popover, g_object_ref(menu), g_object_unref);
}
