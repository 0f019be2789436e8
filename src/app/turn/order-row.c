#include "app/turn/order-row.h"

#include "app/forms/command-dispatch.h"
#include "app/turn/order-form.h"
#include "app/war/action-button.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "commands/registry.h"
#include "turn/core/review.h"

constexpr int MAX_WORDS_LENGTH = 1000;
constexpr int MAX_DESCRIPTION_LENGTH = 100;

typedef struct {
    const char *icon, *css_class, *label;
} Appearance;

static Appearance get_appearance(const BnOrder *order)
{
    static const Appearance by_status[] = {
        [BN_ORDER_OK] = {"go-next-symbolic", "accent", N_("Understood")},
        [BN_ORDER_DOUBTFUL] = {"dialog-question-symbolic", "warning", N_("Doubtful")},
        [BN_ORDER_REFUSED] = {"action-unavailable-symbolic", "error", N_("Refused")},
        [BN_ORDER_PROSE] = {"format-justify-left-symbolic", "dim-label", N_("Prose")},
    };
    static const Appearance by_outcome[] = {
        [BN_OUTCOME_APPLIED] = {"object-select-symbolic", "success", N_("Carried out")},
        [BN_OUTCOME_FAILED] = {"dialog-warning-symbolic", "error", N_("Failed")},
        [BN_OUTCOME_DISMISSED] = {"object-select-symbolic", "dim-label", N_("Ticked off")},
    };
    return order->outcome == BN_OUTCOME_PENDING ? by_status[order->status]
                                                : by_outcome[order->outcome];
}

GtkWidget *bn_order_icon_new(const BnOrder *order)
{
    Appearance appearance = get_appearance(order);
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", appearance.icon, "valign",
                                   GTK_ALIGN_START, "tooltip-text", _(appearance.label), nullptr);

    gtk_widget_add_css_class(icon, appearance.css_class);
    return bn_accessible_set_name(icon, _(appearance.label));
}

/* --- Actions */

static void dismiss_order(BnSession *session, BnId order_id)
{
    bn_run_named_command(session, "order tick", order_id);
}

static void restore_order(BnSession *session, BnId order_id)
{
    bn_run_named_command(session, "order restore", order_id);
}

static void apply_order(BnSession *session, BnId order_id)
{
    bn_run_named_command(session, "order apply", order_id);
}

typedef struct {
    BnSession *session;
    BnId order;
    guint number;
} Reading;

static void accept_reading(const Reading *reading)
{
    BnInvocation *invocation =
        bn_invocation_new(bn_command_spec_find("order settle"), reading->order);

    bn_invocation_set_number(invocation, "reading", reading->number);
    bn_run_invocation(reading->session, invocation);
}

/* --- Parts */

/* Appends a wrapping label whose natural width does not widen the list. */
static GtkWidget *append_text(GtkWidget *box, const char *text, const char *css_class)
{
    GtkWidget *label = bn_paragraph_new(text, css_class);

    g_object_set(label, "max-width-chars", 1, "hexpand", true, "yalign", 0.0, nullptr);
    if (box)
        gtk_box_append(GTK_BOX(box), label);
    return label;
}

static void append_readings(GtkWidget *box, BnSession *session, const BnOrder *order)
{
    g_auto(GStrv) texts = bn_order_list_readings(order);

    for (guint i = 0; texts[i]; i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "child", append_text(nullptr, texts[i], nullptr),
                         "tooltip-text", _("Accept this reading"), nullptr);
        Reading *reading = g_memdup2(&(Reading){session, order->id, i + 1}, sizeof(Reading));

        gtk_widget_add_css_class(button, "order-reading");
        g_object_set_data_full(G_OBJECT(button), "reading", reading, g_free);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(accept_reading), reading);
        gtk_box_append(GTK_BOX(box), bn_accessible_set_name(button, texts[i]));
    }
}

static GtkWidget *create_reading_column(BnSession *session, const BnOrder *order, bool is_editable)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    bool is_pending = order->outcome == BN_OUTCOME_PENDING;
    bool is_rejected =
        order->outcome == BN_OUTCOME_FAILED || (is_pending && order->status == BN_ORDER_REFUSED);

    if (is_editable && is_pending && order->status == BN_ORDER_DOUBTFUL)
        append_readings(column, session, order);
    else if (*order->text)
        append_text(column, order->text, "order-text");
    if (*order->message)
        gtk_widget_add_css_class(append_text(column, order->message, "order-message"),
                                 is_rejected ? "error" : "dim-label");
    if (*order->gm_message) {
        g_autofree char *details =
            is_rejected ? g_strdup_printf(_("Only you see this: %s"), order->gm_message)
                        : g_strdup(order->gm_message);
        gtk_widget_add_css_class(append_text(column, details, "order-message"), "dim-label");
    }
    if (is_editable && is_rejected && *order->invocation) {
        GtkWidget *button = bn_small_button_new(_("Carry Out Anyway"), order->text, session,
                                                apply_order, order->id);
        gtk_widget_set_halign(button, GTK_ALIGN_START);
        gtk_box_append(GTK_BOX(column), button);
    }
    return column;
}

static GtkWidget *create_actions(BnSession *session, const BnOrder *order, bool is_editable)
{
    bool is_dismissed = order->outcome == BN_OUTCOME_DISMISSED;
    g_autofree char *description = bn_truncate_text(order->words, MAX_DESCRIPTION_LENGTH);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_START, nullptr);
    GtkWidget *buttons[] = {
        bn_button_connect_action(bn_icon_button_new("document-edit-symbolic", _("Edit Order")),
                                 session, bn_show_order_dialog, order->id),
        bn_button_connect_action(
            is_dismissed ? bn_icon_button_new("edit-undo-symbolic", _("Restore Order"))
                         : bn_icon_button_new("checkbox-checked-symbolic", _("Tick Off")),
            session, is_dismissed ? restore_order : dismiss_order, order->id),
    };

    gtk_widget_add_css_class(box, "order-actions");
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(buttons[i]),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
        gtk_widget_set_visible(buttons[i], is_editable && order->outcome != BN_OUTCOME_APPLIED);
        gtk_box_append(GTK_BOX(box), buttons[i]);
    }
    gtk_widget_set_size_request(box, 52, -1);
    return box;
}

bool bn_order_row_grab_focus(GtkWidget *row)
{
    GtkWidget *columns = gtk_widget_get_next_sibling(gtk_widget_get_first_child(row));
    GtkWidget *reading = gtk_widget_get_first_child(gtk_widget_get_last_child(columns));

    return GTK_IS_BUTTON(reading) ? gtk_widget_grab_focus(reading)
                                  : gtk_widget_child_focus(row, GTK_DIR_TAB_FORWARD);
}

static void on_enter(GtkWidget *row)
{
    gtk_widget_activate_action(row, "turn.highlight", "x",
                               *(BnId *)g_object_get_data(G_OBJECT(row), "order"));
}

static void on_leave(GtkWidget *row)
{
    gtk_widget_activate_action(row, "turn.highlight", "x", (BnId)0);
}

static void add_highlight_controller(GtkWidget *row, GtkEventController *controller)
{
    g_signal_connect_swapped(controller, "enter", G_CALLBACK(on_enter), row);
    g_signal_connect_swapped(controller, "leave", G_CALLBACK(on_leave), row);
    gtk_widget_add_controller(row, controller);
}

GtkWidget *bn_order_row_new(BnSession *session, const BnOrder *order, bool is_editable)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 12, nullptr);
    g_autofree char *words = bn_truncate_text(order->words, MAX_WORDS_LENGTH);

    gtk_widget_add_css_class(row, "order-row");
    if (order->outcome == BN_OUTCOME_DISMISSED)
        gtk_widget_add_css_class(row, "dismissed");
    else if (order->status == BN_ORDER_DOUBTFUL)
        gtk_widget_add_css_class(row, "doubtful");
    gtk_widget_add_css_class(columns, "order-columns");
    append_text(columns, words, "order-words");
    if (order->status != BN_ORDER_PROSE || *order->message)
        gtk_box_append(GTK_BOX(columns), create_reading_column(session, order, is_editable));
    gtk_box_append(GTK_BOX(row), bn_order_icon_new(order));
    gtk_box_append(GTK_BOX(row), columns);
    gtk_box_append(GTK_BOX(row), create_actions(session, order, is_editable));

    g_object_set_data_full(G_OBJECT(row), "order", g_memdup2(&order->id, sizeof(BnId)), g_free);
    add_highlight_controller(row, gtk_event_controller_motion_new());
    add_highlight_controller(row, gtk_event_controller_focus_new());
    return row;
}
