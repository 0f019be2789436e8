#include "app/session/actions.h"

#include "base/text.h"
#include "commands/registry.h"

const GPtrArray *bn_get_actions(void)
{
    static GPtrArray *actions;
    if (actions)
        return actions;
    actions = g_ptr_array_new();
    for (const BnFeature *const *feature = bn_get_features(); *feature; feature++) {
        for (const BnAction *action = (*feature)->actions; action && action->name; action++)
            g_ptr_array_add(actions, (gpointer)action);
        if ((*feature)->append_actions)
            (*feature)->append_actions(actions);
    }
    return actions;
}

char *bn_action_format_detailed_name(const BnAction *action)
{
    return g_strconcat("win.", action->name, nullptr);
}

char *bn_action_format_title(const BnAction *action)
{
    GString *title = g_string_new(_(action->label));
    g_string_replace(title, "_", "", 1);
    return g_string_free(title, false);
}

static bool is_available_for_selection(const BnAction *action, BnSession *session)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnCommandTarget target = {bn_session_get_selected_kind(session),
                              bn_session_get_selected_id(session)};
    if (action->kind && action->is_available &&
        !bn_store_get(bn_campaign_get_store(campaign), target.kind, target.id))
        return false;
    return (!action->is_available || action->is_available(campaign, target)) &&
           (!action->command ||
            bn_command_spec_is_available(bn_command_spec_find(action->command), campaign, target));
}

bool bn_action_is_enabled(const BnAction *action, BnSession *session)
{
    if (action->activate_without_session)
        return true;
    return session && (action->read_only || bn_session_is_editable(session)) &&
           (!action->kind || action->kind == bn_session_get_selected_kind(session)) &&
           (!action->is_applicable || action->is_applicable(session)) &&
           is_available_for_selection(action, session);
}

/* --- Window actions */

typedef struct {
    const BnAction *action;
    GtkWindow *window;
    BnSession *session;
} Binding;

static void on_activate(const Binding *binding)
{
    if (binding->action->activate_without_session)
        binding->action->activate_without_session(binding->window);
    else if (!bn_action_is_enabled(binding->action, binding->session))
        return;
    else if (binding->action->activate_command)
        binding->action->activate_command(binding->session, binding->action->command);
    else
        binding->action->activate(binding->session);
}

static void update_enabled(GSimpleAction *simple_action)
{
    const Binding *binding = g_object_get_data(G_OBJECT(simple_action), "binding");
    g_simple_action_set_enabled(simple_action,
                                bn_action_is_enabled(binding->action, binding->session));
}

static void install_action(const Binding *source, GtkShortcutController *shortcut_controller)
{
    g_autoptr(GSimpleAction) simple_action = g_simple_action_new(source->action->name, nullptr);
    Binding *binding = g_memdup2(source, sizeof(Binding));
    g_object_set_data_full(G_OBJECT(simple_action), "binding", binding, g_free);
    g_signal_connect_swapped(simple_action, "activate", G_CALLBACK(on_activate), binding);
    if (binding->session) {
        g_signal_connect_object(binding->session, "changed", G_CALLBACK(update_enabled),
                                simple_action, G_CONNECT_SWAPPED);
        g_signal_connect_object(binding->session, "selection-changed", G_CALLBACK(update_enabled),
                                simple_action, G_CONNECT_SWAPPED);
        update_enabled(simple_action);
    }
    g_action_map_add_action(G_ACTION_MAP(binding->window), G_ACTION(simple_action));

    if (!binding->action->accel)
        return;
    g_autofree char *name = bn_action_format_detailed_name(binding->action);
    gtk_shortcut_controller_add_shortcut(
        shortcut_controller,
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(binding->action->accel),
                         gtk_named_action_new(name)));
}

void bn_actions_install(GtkWindow *window, BnSession *session)
{
    /* Application accelerators are not used: they would intercept Delete and Ctrl+Z in text fields.
     */
    GtkEventController *shortcut_controller = gtk_shortcut_controller_new();
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        const BnAction *action = bn_get_actions()->pdata[i];
        if ((action->activate_without_session != nullptr) == (session == nullptr))
            install_action(&(Binding){action, window, session},
                           GTK_SHORTCUT_CONTROLLER(shortcut_controller));
    }
    gtk_widget_add_controller(GTK_WIDGET(window), shortcut_controller);
    for (const BnFeature *const *feature = bn_get_features(); session && *feature; feature++)
        if ((*feature)->install)
            (*feature)->install(G_ACTION_MAP(window), session);
}

/* --- Menus */

/* A longer section would extend off the screen, and is omitted; the side panel lists all actions.
 */
constexpr int MAX_CONTEXT_ITEMS = 6;

static void add_to_menu(const BnAction *action, GMenu *menu)
{
    g_autofree char *name = bn_action_format_detailed_name(action);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(action->label), name);
    if (action->accel)
        g_menu_item_set_attribute(item, "accel", "s", action->accel);
    g_menu_append_item(menu, item);
}

static GMenuModel *location_menu_new(BnSession *session, BnMenuLocation location)
{
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        const BnAction *action = bn_get_actions()->pdata[i];
        if (action->menu_location == location && bn_action_is_enabled(action, session))
            add_to_menu(action, menu);
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *bn_selection_menu_new(BnSession *session)
{
    GMenu *menu = g_menu_new();
    for (BnMenuLocation location = BN_MENU_PANEL_BUTTON; location <= BN_MENU_PANEL_MORE;
         location++) {
        g_autoptr(GMenuModel) section = location_menu_new(session, location);
        if (g_menu_model_get_n_items(section) <= MAX_CONTEXT_ITEMS)
            g_menu_append_section(menu, nullptr, section);
    }
    return G_MENU_MODEL(menu);
}

/* Appends a custom slot for a separator, named by `index`. GTK adds section separators only after
 * measuring the menu, and GTK 4.8 may then close the menu because it is too small. */
static void add_separator_slot(GMenu *menu, guint index)
{
    g_autoptr(GMenuItem) slot = g_menu_item_new(nullptr, nullptr);
    g_menu_item_set_attribute(slot, "custom", "s", bn_format_plain(index).text);
    g_menu_append_item(menu, slot);
}

void bn_more_menu_populate(GtkMenuButton *button, BnSession *session)
{
    g_autoptr(GMenu) menu = g_menu_new();
    const BnAction *previous = nullptr;
    bool new_group = false;
    guint separator_count = 0;
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        const BnAction *action = bn_get_actions()->pdata[i];
        new_group |= action->starts_group && action->kind == bn_session_get_selected_kind(session);
        if (action->menu_location != BN_MENU_PANEL_MORE || !bn_action_is_enabled(action, session))
            continue;
        /* Actions that apply to any record kind form a separate group. */
        if (previous && (new_group || action->kind != previous->kind))
            add_separator_slot(menu, separator_count++);
        add_to_menu(action, menu);
        previous = action;
        new_group = false;
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    for (guint i = 0; i < separator_count; i++)
        gtk_popover_menu_add_child(GTK_POPOVER_MENU(gtk_menu_button_get_popover(button)),
                                   gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                                   bn_format_plain(i).text);
}

static void append_location_items(GMenu *menu, BnMenuLocation location, const char *submenu_label,
                                  bool has_campaign)
{
    g_autoptr(GMenu) items = g_menu_new();
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        const BnAction *action = bn_get_actions()->pdata[i];
        if (action->menu_location == location && (has_campaign || action->activate_without_session))
            add_to_menu(action, items);
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(items)) > 0)
        (submenu_label ? g_menu_append_submenu : g_menu_append_section)(menu, submenu_label,
                                                                        G_MENU_MODEL(items));
}

GMenuModel *bn_main_menu_new(bool has_campaign)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) submenus = g_menu_new();
    append_location_items(menu, BN_MENU_FILE, nullptr, has_campaign);
    append_location_items(menu, BN_MENU_CAMPAIGN, nullptr, has_campaign);
    append_location_items(submenus, BN_MENU_IMPORT_EXPORT, _("_Import and Export"), has_campaign);
    append_location_items(submenus, BN_MENU_VIEW, _("_View"), has_campaign);
    append_location_items(submenus, BN_MENU_TOOLS, _("_Tools"), has_campaign);
    g_menu_append_section(menu, nullptr, G_MENU_MODEL(submenus));
    append_location_items(menu, BN_MENU_HELP, nullptr, has_campaign);
    return G_MENU_MODEL(menu);
}
