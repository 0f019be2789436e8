/* The side panel's section for an army's standing orders, and the actions that set them. */
#include "app/forms/command-dispatch.h"
#include "app/session/feature.h"
#include "app/standing/order-forms.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "campaign/war/standing-text.h"

#define ORDER_FORM(name)                                                                           \
    .kind = BN_ARMY, .command = (name), .activate_command = bn_show_standing_order_dialog

/* Starts with one action for each BnStandingPart from BN_STANDING_FOLLOW, in that order. */
static const BnAction actions[] = {
    {"standing-follow", N_("March Together…"), ORDER_FORM("standing follow")},
    {"standing-arrival", N_("On Arrival…"), ORDER_FORM("standing arrival")},
    {"standing-meeting", N_("On Meeting an Enemy…"), ORDER_FORM("standing meeting")},
    {"standing-note", N_("Note for Meetings…"), ORDER_FORM("standing note")},
    {"standing-deploy", N_("Standing Deployment…"), .kind = BN_ARMY, .command = "standing deploy",
     .activate_command = bn_show_deployment_dialog},
    {"county-scout", N_("Scout This County…"), .menu_location = BN_MENU_PANEL_MORE,
     .kind = BN_COUNTY, .command = "county scout",
     .activate_command = bn_show_county_scouting_dialog},
    {},
};

/* Returns the detailed name of the action that edits `part`. The caller frees it. */
static char *format_action_name(BnStandingPart part)
{
    return g_strconcat("win.", actions[part - BN_STANDING_FOLLOW].name, nullptr);
}

static GtkWidget *create_add_button(void)
{
    g_autoptr(GMenu) menu = g_menu_new();

    for (BnStandingPart part = BN_STANDING_FOLLOW; part <= BN_STANDING_DEPLOYMENT; part++) {
        g_autofree char *action_name = format_action_name(part);
        g_menu_append(menu, _(actions[part - BN_STANDING_FOLLOW].label), action_name);
    }

    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "menu-model", menu,
                     "has-frame", false, "tooltip-text", _("Add a Standing Order"), nullptr);
    gtk_widget_add_css_class(gtk_widget_get_first_child(button), "summary-button");
    return bn_accessible_set_name(button, _("Add a Standing Order"));
}

static void on_remove_clicked(GtkWidget *button, BnSession *session)
{
    BnInvocation *invocation = bn_invocation_new_for_selection(session, "standing clear");

    bn_invocation_set_number(invocation, "only",
                             GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "part")));
    bn_run_invocation(session, invocation);
}

/* Returns a row with `text`, which opens the form of `part`, and a button that removes `part`. */
static GtkWidget *create_order_row(BnSession *session, BnStandingPart part, const char *text)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    g_autofree char *action_name = format_action_name(part);
    GtkWidget *edit_button =
        g_object_new(GTK_TYPE_BUTTON, "child", bn_paragraph_new(text, nullptr), "has-frame", false,
                     "hexpand", true, "action-name", action_name, nullptr);
    g_autofree char *remove_name = g_strdup_printf(_("Cancel the order: %s"), text);
    GtkWidget *remove_button = bn_icon_button_new("window-close-symbolic", remove_name);

    gtk_widget_add_css_class(edit_button, "summary-record");
    gtk_widget_add_css_class(remove_button, "summary-button");
    g_object_set_data(G_OBJECT(remove_button), "part", GINT_TO_POINTER(part));
    g_signal_connect(remove_button, "clicked", G_CALLBACK(on_remove_clicked), session);
    gtk_box_append(GTK_BOX(row), bn_accessible_set_name(edit_button, text));
    gtk_box_append(GTK_BOX(row), remove_button);
    return row;
}

static GtkWidget *create_section(BnSession *session, BnId army_id)
{
    bool is_editable = bn_session_is_editable(session);
    BnStore *store = bn_session_get_store(session);
    g_auto(GStrv) sentences = bn_standing_orders_describe(store, army_id);
    if (!is_editable && !*sentences)
        return nullptr;

    GtkWidget *section = bn_summary_new(is_editable ? nullptr : _("Standing orders"));
    if (!is_editable) {
        for (char **sentence = sentences; *sentence; sentence++)
            bn_summary_add_text(section, *sentence);
        return section;
    }

    GtkWidget *heading_row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *heading = bn_label_new(_("Standing orders"), "section-heading");
    gtk_widget_set_hexpand(heading, true);
    gtk_box_append(GTK_BOX(heading_row), heading);
    gtk_box_append(GTK_BOX(heading_row), create_add_button());
    gtk_box_append(GTK_BOX(section), heading_row);
    for (BnStandingPart part = BN_STANDING_FOLLOW; part <= BN_STANDING_DEPLOYMENT; part++) {
        g_autofree char *text = bn_standing_orders_format_part(store, army_id, part);
        if (text)
            gtk_box_append(GTK_BOX(section), create_order_row(session, part, text));
    }
    return section;
}

static const BnSection sections[] = {
    {create_section, BN_ARMY, 15},
    {},
};

const BnFeature bn_standing_feature = {.actions = actions, .sections = sections};
