#include "app/dispatch/dispatch-widgets.h"

#include "app/dispatch/outbox.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/drop-down.h"
#include "app/widgets/summary.h"

typedef struct DispatchControl DispatchControl;

/* The state of a bar or a button. `widget` owns it. */
struct DispatchControl {
    BnSession *session;
    BnOutbox *outbox;
    GtkWidget *widget;
    void (*refresh)(DispatchControl *control);
    BnId realm_id;                       /* of a button */
    GtkWidget *copy_button, *map_button; /* this and the following are those of a bar */
    GtkWidget *copied_label, *next_label;
};

static void refresh_if_mapped(GtkWidget *widget)
{
    DispatchControl *control = g_object_get_data(G_OBJECT(widget), "control");

    if (gtk_widget_get_mapped(widget))
        control->refresh(control);
}

static DispatchControl *attach_control(GtkWidget *widget, BnSession *session,
                                       void (*refresh)(DispatchControl *))
{
    DispatchControl *control = g_new(DispatchControl, 1);

    *control =
        (DispatchControl){session, bn_session_get_outbox(session), widget, .refresh = refresh};
    g_object_set_data_full(G_OBJECT(widget), "control", control, g_free);
    g_signal_connect_object(control->outbox, "changed", G_CALLBACK(refresh_if_mapped), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(widget, "map", G_CALLBACK(refresh_if_mapped), nullptr);
    return control;
}

/* ---- The bar ---- */

static void refresh_bar(DispatchControl *bar)
{
    BnId next_id = 0, map_id = 0;
    bool has_next = bn_outbox_find_next_recipient(bar->outbox, &next_id);
    g_autofree char *copied_text = bn_outbox_describe_last_copy(bar->outbox);
    g_autofree char *next_text =
        g_strdup_printf(_("Next: %s"), bn_outbox_get_recipient_name(bar->outbox, next_id));

    gtk_widget_set_sensitive(bar->widget, bn_session_is_editable(bar->session));
    /* The gazette has no row on the Turn page from which to copy it again. */
    gtk_button_set_label(GTK_BUTTON(bar->copy_button),
                         has_next ? _("Copy Next Dispatch") : _("Copy Gazette Again"));
    gtk_widget_set_sensitive(bar->map_button, bn_outbox_find_map_recipient(bar->outbox, &map_id));
    gtk_widget_set_visible(bar->map_button, bn_session_has_map(bar->session));
    gtk_widget_set_visible(bar->copied_label, copied_text != nullptr);
    gtk_label_set_text(GTK_LABEL(bar->copied_label), copied_text ? copied_text : "");
    gtk_widget_set_tooltip_text(bar->copied_label, copied_text);
    gtk_label_set_text(GTK_LABEL(bar->next_label),
                       has_next ? next_text : _("Every dispatch is sent"));
}

static void on_format_selected(GtkDropDown *drop_down, GParamSpec *property, DispatchControl *bar)
{
    bn_outbox_set_format(bar->outbox, (BnDispatchFormat)gtk_drop_down_get_selected(drop_down));
}

static void copy_next_message(DispatchControl *bar)
{
    BnId realm_id = 0;
    bool has_next = bn_outbox_find_next_recipient(bar->outbox, &realm_id);

    bn_outbox_copy_message(bar->outbox, has_next ? realm_id : 0);
}

static void copy_map(DispatchControl *bar)
{
    BnId realm_id = 0;

    if (bn_outbox_find_map_recipient(bar->outbox, &realm_id))
        bn_outbox_copy_map(bar->outbox, realm_id);
}

static GtkWidget *append_centred(DispatchControl *bar, GtkWidget *child)
{
    gtk_widget_set_valign(child, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(bar->widget), child);
    return child;
}

static GtkWidget *append_button(DispatchControl *bar, const char *label, const char *tooltip,
                                void (*activate)(DispatchControl *))
{
    GtkWidget *button = append_centred(bar, gtk_button_new_with_label(label));

    gtk_widget_set_tooltip_text(button, tooltip);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(activate), bar);
    return button;
}

static void append_format_choice(DispatchControl *bar)
{
    const char *labels[BN_DISPATCH_HTML + 1] = {};

    for (int i = 0; i < BN_DISPATCH_HTML; i++)
        labels[i] = _(bn_dispatch_formats[i].label);

    GtkWidget *drop_down =
        append_centred(bar, bn_narrow_drop_down_new(_("Dispatch format"), labels));
    bn_drop_down_disable_ellipsis(GTK_DROP_DOWN(drop_down));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), bn_outbox_get_format(bar->outbox));
    g_signal_connect(drop_down, "notify::selected", G_CALLBACK(on_format_selected), bar);
}

static void append_action_button(DispatchControl *bar, const char *icon, const char *name,
                                 const char *action)
{
    gtk_actionable_set_action_name(
        GTK_ACTIONABLE(append_centred(bar, bn_icon_button_new(icon, name))), action);
}

GtkWidget *bn_dispatch_bar_new(BnSession *session)
{
    DispatchControl *bar =
        attach_control(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), session, refresh_bar);

    append_format_choice(bar);
    bar->copy_button =
        append_button(bar, _("Copy Next Dispatch"),
                      _("Copy the next unsent dispatch, and mark it as sent"), copy_next_message);
    bar->map_button =
        append_button(bar, _("Copy Map"),
                      _("Copy the map of the realm whose dispatch you last copied"), copy_map);

    GtkWidget *status = append_centred(bar, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_hexpand(status, true);
    gtk_widget_set_margin_start(status, 6);
    bar->copied_label = bn_label_new("", "caption-heading");
    bar->next_label = bn_label_new("", "caption");
    gtk_box_append(GTK_BOX(status), bar->copied_label);
    gtk_box_append(GTK_BOX(status), bar->next_label);
    append_action_button(bar, "mail-unread-symbolic", _("Send a Letter"), "win.send-letter");
    append_action_button(bar, "document-save-symbolic", _("Export Packets"), "win.export-packets");
    return bar->widget;
}

/* ---- A realm's button ---- */

static void refresh_button(DispatchControl *button)
{
    const char *const labels[] = {[BN_DISPATCH_UNSENT] = C_("dispatch", "Unsent"),
                                  [BN_DISPATCH_OUTDATED] = C_("dispatch", "Outdated"),
                                  [BN_DISPATCH_SENT] = C_("dispatch", "Sent")};
    BnDispatchState state =
        bn_dispatch_get_state(bn_session_get_source_campaign(button->session), button->realm_id);
    AdwButtonContent *content =
        ADW_BUTTON_CONTENT(gtk_button_get_child(GTK_BUTTON(button->widget)));
    g_autofree char *name = g_strdup_printf(
        /* Translators: a realm, and “Unsent”, “Outdated” or “Sent”. */
        _("Copy Dispatch: %s (%s)"), bn_outbox_get_recipient_name(button->outbox, button->realm_id),
        labels[state]);

    adw_button_content_set_label(content, labels[state]);
    adw_button_content_set_icon_name(content, state == BN_DISPATCH_SENT ? "object-select-symbolic"
                                                                        : "edit-copy-symbolic");
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button->widget),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_widget_set_tooltip_text(bn_accessible_set_name(button->widget, name), name);
    gtk_widget_set_sensitive(button->widget, bn_session_is_editable(button->session));
}

static void copy_realm_message(DispatchControl *button)
{
    bn_outbox_copy_message(button->outbox, button->realm_id);
}

GtkWidget *bn_dispatch_button_new(BnSession *session, BnId realm_id)
{
    GtkWidget *widget = g_object_new(GTK_TYPE_BUTTON, "child", adw_button_content_new(), "valign",
                                     GTK_ALIGN_CENTER, nullptr);
    DispatchControl *button = attach_control(widget, session, refresh_button);

    button->realm_id = realm_id;
    gtk_widget_add_css_class(widget, "flat");
    g_signal_connect_swapped(widget, "clicked", G_CALLBACK(copy_realm_message), button);
    return widget;
}
