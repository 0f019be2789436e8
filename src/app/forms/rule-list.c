#include "app/forms/rule-list.h"

#include "app/forms/change-subscription.h"
#include "app/forms/record-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"

struct _BnRuleList {
    GtkBox parent;
    BnSession *session;
    const BnRuleListConfig *config;
    GtkBox *groups;
    GtkListBox *last_group; /* nullptr while there are no rows */
};

G_DEFINE_FINAL_TYPE(BnRuleList, bn_rule_list, GTK_TYPE_BOX)

static BnId get_row_id(GtkWidget *widget)
{
    return *(const BnId *)g_object_get_data(
        G_OBJECT(gtk_widget_get_ancestor(widget, ADW_TYPE_ACTION_ROW)), "id");
}

static void on_add_clicked(BnRuleList *self)
{
    self->config->edit(self->session, 0);
}

static void on_row_activated(BnRuleList *self, GtkWidget *row)
{
    self->config->edit(self->session, get_row_id(row));
}

static void on_delete_clicked(BnRuleList *self, GtkWidget *button)
{
    bn_run_delete_command(self->session, self->config->kind, get_row_id(button));
}

void bn_rule_list_add_group(BnRuleList *self, const char *heading)
{
    self->last_group = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "margin-bottom", 6, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(self->last_group), "boxed-list");
    bn_accessible_set_name(self->last_group, heading ? heading : _(self->config->title));
    if (heading)
        gtk_box_append(self->groups, bn_label_new(heading, "heading"));
    gtk_box_append(self->groups, GTK_WIDGET(self->last_group));
}

AdwActionRow *bn_rule_list_add_row(BnRuleList *self, BnId id, const char *title,
                                   const char *subtitle)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    g_autofree char *delete_name = g_strdup_printf(_("Delete %s"), title);
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                     "subtitle-lines", 2, "activatable", true, nullptr);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", false,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", delete_name, nullptr);

    if (!self->last_group)
        bn_rule_list_add_group(self, nullptr);
    g_object_set_data_full(G_OBJECT(row), "id", g_memdup2(&id, sizeof id), g_free);
    g_signal_connect_swapped(row, "activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_delete_clicked), self);
    adw_action_row_add_suffix(row, bn_accessible_set_name(button, delete_name));
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_list_box_append(self->last_group, bn_accessible_set_name(row, title));
    return row;
}

static void refresh_list(gpointer data)
{
    BnRuleList *self = data;

    self->last_group = nullptr;
    bn_box_clear(self->groups);
    self->config->fill(self, self->session);
    if (self->last_group)
        return;

    GtkWidget *empty_label = bn_paragraph_new(_(self->config->empty_text), "dim-label");
    g_object_set(empty_label, "halign", GTK_ALIGN_CENTER, "justify", GTK_JUSTIFY_CENTER,
                 "max-width-chars", 50, "xalign", 0.5, "margin-top", 72, nullptr);
    gtk_box_append(self->groups, empty_label);
}

GtkWidget *bn_rule_list_new(BnSession *session, const BnRuleListConfig *config)
{
    BnRuleList *self = g_object_new(BN_TYPE_RULE_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 18, nullptr);
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *titles = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 4, "hexpand", true, nullptr);
    GtkWidget *add_button = g_object_new(GTK_TYPE_BUTTON, "label", _(config->add_label),
                                         "use-underline", true, "valign", GTK_ALIGN_START, nullptr);

    self->session = session;
    self->config = config;
    self->groups = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 9));
    gtk_box_append(GTK_BOX(titles), bn_label_new(_(config->title), "title-3"));
    gtk_box_append(GTK_BOX(titles), bn_paragraph_new(_(config->description), "dim-label"));
    gtk_box_append(GTK_BOX(header), titles);
    gtk_box_append(GTK_BOX(header), add_button);
    gtk_box_append(GTK_BOX(self), header);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->groups));
    g_signal_connect_swapped(add_button, "clicked", G_CALLBACK(on_add_clicked), self);
    bn_subscribe_to_changes(self, session, nullptr, refresh_list, self);
    return GTK_WIDGET(self);
}

static void bn_rule_list_class_init(BnRuleListClass *class)
{
}

static void bn_rule_list_init(BnRuleList *self)
{
}
