#include "app/war/list-dialog.h"

#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/war/action-button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"

constexpr int PAGE_ROWS = 40;

struct _BnListDialog {
    AdwWindow parent;
    BnSession *session;
    BnListDialogConfig config;
    guint row_count, max_rows;
    const char *heading; /* the heading of the next row's group */
    GtkWidget *list;     /* the current group's list box; nullptr before its first row */
    AdwActionRow *row;   /* the last row; nullptr if it was beyond `max_rows` */
    const char *row_title;
    GtkWidget *add, *stack, *empty, *groups, *more;
};

G_DEFINE_FINAL_TYPE(BnListDialog, bn_list_dialog, ADW_TYPE_WINDOW)

void bn_list_dialog_add_heading(BnListDialog *self, const char *heading)
{
    self->heading = heading;
    self->list = nullptr;
}

static void start_group(BnListDialog *self)
{
    if (self->heading)
        gtk_box_append(GTK_BOX(self->groups), bn_label_new(self->heading, "heading"));
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, nullptr);
    gtk_widget_add_css_class(self->list, "boxed-list");
    gtk_box_append(GTK_BOX(self->groups), self->list);
}

void bn_list_dialog_add_row(BnListDialog *self, const char *title, const char *subtitle)
{
    self->row = nullptr;
    if (++self->row_count > self->max_rows)
        return;
    if (!self->list)
        start_group(self);
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    self->row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                             subtitle_markup, "focusable", false, nullptr);
    self->row_title = title;
    gtk_list_box_append(GTK_LIST_BOX(self->list), GTK_WIDGET(self->row));
}

GtkWidget *bn_list_dialog_add_button(BnListDialog *self, const char *label, BnIdAction action,
                                     BnId id)
{
    if (!self->row || !bn_session_is_editable(self->session))
        return nullptr;
    GtkWidget *button = bn_small_button_new(label, self->row_title, self->session, action, id);
    adw_action_row_add_suffix(self->row, button);
    return button;
}

static void rebuild_rows(gpointer data)
{
    BnListDialog *self = data;
    bn_box_clear(GTK_BOX(self->groups));
    bn_list_dialog_add_heading(self, nullptr);
    self->row_count = 0;
    self->config.fill(self, self->session, self->config.subject);
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), self->row_count ? "rows" : "empty");
    gtk_widget_set_visible(self->more, self->row_count > self->max_rows);
    gtk_widget_set_visible(self->add, self->config.add && bn_session_is_editable(self->session));
}

static void show_more_rows(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BN_LIST_DIALOG(widget)->max_rows += PAGE_ROWS;
    rebuild_rows(widget);
}

void bn_list_dialog_present(BnSession *session, const BnListDialogConfig *config)
{
    BnListDialog *self = g_object_new(BN_TYPE_LIST_DIALOG, "title", config->title, nullptr);
    g_autofree char *hint = g_markup_escape_text(config->empty_hint, -1);
    self->session = session;
    self->config = *config;
    g_object_set(self->empty, "title", config->empty_title, "description", hint, nullptr);
    if (config->add_label)
        gtk_button_set_label(GTK_BUTTON(self->add), config->add_label);
    if (config->add)
        bn_button_connect_action(self->add, session, config->add, 0);
    bn_subscribe_to_changes(self, session, nullptr, rebuild_rows, self);
    bn_dialog_attach(GTK_WINDOW(self), bn_get_topmost_window(session));
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_list_dialog_class_init(BnListDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "list.more", nullptr, show_more_rows);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/list-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, BnListDialog, add);
    gtk_widget_class_bind_template_child(widget_class, BnListDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, BnListDialog, empty);
    gtk_widget_class_bind_template_child(widget_class, BnListDialog, groups);
    gtk_widget_class_bind_template_child(widget_class, BnListDialog, more);
}

static void bn_list_dialog_init(BnListDialog *self)
{
    self->max_rows = PAGE_ROWS;
    gtk_widget_init_template(GTK_WIDGET(self));
}
