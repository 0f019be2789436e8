#include "app/help/shortcuts.h"

#include "app/pages/pages.h"
#include "app/session/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"

/* A shortcut that a single widget handles, so no feature's action table lists it. */
typedef struct {
    const char *title;
    const char *keys;
} Shortcut;

static const Shortcut table_shortcuts[] = {
    {N_("Search the table"), "<Control>f"},         {N_("Select all"), "<Control>a"},
    {N_("Edit the selected rows"), "<Control>e"},   {N_("Copy for a spreadsheet"), "<Control>c"},
    {N_("Paste from a spreadsheet"), "<Control>v"}, {0},
};

static const Shortcut map_shortcuts[] = {
    {N_("Move the cursor"), "Left Right"},
    {N_("Pan"), "<Shift>Left <Shift>Right"},
    {N_("Zoom"), "plus minus"},
    {N_("Show the whole map"), "Home"},
    {N_("Click at the cursor"), "Return"},
    {N_("Next army"), "Page_Down"},
    {N_("Open the menu"), "Menu"},
    {0},
};

static GtkWidget *add_group(GtkBox *column, const char *title)
{
    GtkWidget *group = bn_summary_new(title);
    gtk_box_set_spacing(GTK_BOX(group), 4);
    gtk_box_append(column, group);
    return group;
}

static void add_shortcut(GtkWidget *group, const char *title, const char *keys)
{
    gtk_box_append(GTK_BOX(bn_summary_add_line(group, title, nullptr)),
                   gtk_shortcut_label_new(keys));
}

static bool is_selection_action(const BnAction *action)
{
    return action->kind || action->menu_location == BN_MENU_PANEL_MORE;
}

static bool is_general_action(const BnAction *action)
{
    return action->activate_without_session || action->menu_location == BN_MENU_FILE ||
           action->menu_location == BN_MENU_VIEW;
}

static bool is_campaign_action(const BnAction *action)
{
    return !is_selection_action(action) && !is_general_action(action);
}

static void add_action_shortcuts(GtkBox *column, const char *heading,
                                 bool (*predicate)(const BnAction *))
{
    GtkWidget *group = add_group(column, heading);
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        const BnAction *action = bn_get_actions()->pdata[i];
        g_autofree char *title = bn_action_format_title(action);
        if (action->accel && predicate(action))
            add_shortcut(group, title, action->accel);
    }
}

static void add_page_shortcuts(GtkBox *column)
{
    GtkWidget *group = add_group(column, _("Pages"));
    for (guint i = 0; i < bn_get_pages()->len; i++) {
        g_autofree char *keys = gtk_accelerator_name(GDK_KEY_1 + i, GDK_ALT_MASK);
        add_shortcut(group, _(((const BnPage *)bn_get_pages()->pdata[i])->title), keys);
    }
}

static void add_shortcut_list(GtkBox *column, const char *heading, const Shortcut *list)
{
    GtkWidget *group = add_group(column, heading);
    for (; list->title; list++)
        add_shortcut(group, _(list->title), list->keys);
}

void bn_shortcuts_present(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/help/shortcuts.ui");
    GtkBox *first_column = GTK_BOX(gtk_builder_get_object(builder, "first"));
    GtkBox *second_column = GTK_BOX(gtk_builder_get_object(builder, "second"));
    add_action_shortcuts(first_column, _("The Campaign"), is_campaign_action);
    add_action_shortcuts(first_column, _("The Selection"), is_selection_action);
    add_action_shortcuts(first_column, _("General"), is_general_action);
    add_shortcut_list(second_column, _("The Map"), map_shortcuts);
    add_shortcut_list(second_column, _("Tables"), table_shortcuts);
    add_page_shortcuts(second_column);

    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    bn_dialog_attach(window, parent);
    bn_window_add_scroll_keys(window,
                              GTK_SCROLLED_WINDOW(gtk_builder_get_object(builder, "scroller")));
    gtk_window_present(window);
}
