#include "app/window.h"

#include "app/exchange/exchange.h"
#include "app/pages/pages.h"
#include "app/panel/panel.h"
#include "app/realm-list.h"
#include "app/session/actions.h"
#include "app/session/main-windows.h"
#include "app/session/preferences.h"
#include "app/session/restore.h"
#include "app/welcome/welcome.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/tooltip.h"
#include "campaign/file/open.h"

struct _BnWindow {
    AdwApplicationWindow parent;
    BnSession *session; /* nullptr on the welcome page */
    AdwToastOverlay *toasts;
    AdwViewStack *pages;
    GtkWidget *header, *switcher, *undo, *redo, *history, *menu;
    GtkWidget *content, *campaign_view, *campaign_name, *sidebar, *realms, *panel;
    GtkLabel *troops_heading;
    GtkWidget *header_slot, *sidebar_slot, *top_slot, *bottom_slot;
    GtkWidget *panel_holder;
    GtkWidget *last_focused_pane; /* the sidebar, page stack or panel that last had the focus */
};

G_DEFINE_FINAL_TYPE(BnWindow, bn_window, ADW_TYPE_APPLICATION_WINDOW)

/* --- Actions */

static BnWindow *get_window(BnSession *session)
{
    return BN_WINDOW(bn_session_get_window(session));
}

static bool can_undo(BnSession *session)
{
    g_autofree char *label = bn_store_get_undo_label(bn_session_get_store(session));
    return label != nullptr;
}

static bool can_redo(BnSession *session)
{
    g_autofree char *label = bn_store_get_redo_label(bn_session_get_store(session));
    return label != nullptr;
}

static void undo(BnSession *session)
{
    g_autofree char *label = bn_store_get_undo_label(bn_session_get_store(session));
    g_autofree char *message = g_strdup_printf(_("Undone: %s"), label);
    if (bn_session_undo(session))
        bn_session_show_text_toast(session, message);
}

static void redo(BnSession *session)
{
    g_autofree char *label = bn_store_get_redo_label(bn_session_get_store(session));
    g_autofree char *message = g_strdup_printf(_("Redone: %s"), label);
    if (bn_session_redo(session))
        bn_session_show_text_toast(session, message);
}

static void toggle_visibility(GtkWidget *widget)
{
    gtk_widget_set_visible(widget, !gtk_widget_get_visible(widget));
}

static void toggle_sidebar(BnSession *session)
{
    toggle_visibility(get_window(session)->sidebar);
}

static void toggle_panel(BnSession *session)
{
    toggle_visibility(get_window(session)->panel);
}

static void toggle_fullscreen(GtkWindow *window)
{
    (gtk_window_is_fullscreen(window) ? gtk_window_unfullscreen : gtk_window_fullscreen)(window);
}

/* Toggles the dark style. Uses the system colour scheme if it already has the requested style. */
static void toggle_dark_style(GtkWindow *window)
{
    AdwStyleManager *style_manager = adw_style_manager_get_default();
    bool dark = !adw_style_manager_get_dark(style_manager);
    adw_style_manager_set_color_scheme(style_manager, ADW_COLOR_SCHEME_DEFAULT);
    if (adw_style_manager_get_dark(style_manager) != dark)
        adw_style_manager_set_color_scheme(style_manager, dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                               : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

static void close_campaign(BnSession *session)
{
    GtkWindow *window = bn_session_get_window(session);
    if (!gtk_application_get_windows(gtk_window_get_application(window))->next)
        gtk_window_present(GTK_WINDOW(bn_window_new()));
    gtk_window_close(window);
}

static void quit_application(GtkWindow *window)
{
    g_autoptr(GListStore) windows = g_list_store_new(GTK_TYPE_WINDOW);
    for (GList *item = gtk_application_get_windows(gtk_window_get_application(window)); item;
         item = item->next)
        g_list_store_append(windows, item->data);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(windows)); i++) {
        g_autoptr(GtkWindow) open_window = g_list_model_get_item(G_LIST_MODEL(windows), i);
        gtk_window_close(open_window);
    }
}

static const BnAction actions[] = {
    {"undo", N_("_Undo"), undo, .accel = "<Control>z", .is_applicable = can_undo},
    {"redo", N_("_Redo"), redo, .accel = "<Control><Shift>z", .is_applicable = can_redo},
    {"close-campaign", N_("_Close Campaign"), close_campaign, BN_MENU_FILE, "<Control>w",
     .read_only = true},
    {"toggle-sidebar", N_("Show or Hide the _Sidebar"), toggle_sidebar, BN_MENU_VIEW, "F9",
     .read_only = true},
    {"toggle-panel", N_("Show or Hide the Side _Panel"), toggle_panel, BN_MENU_VIEW, "<Shift>F9",
     .read_only = true},
    {"fullscreen", N_("_Fullscreen"), nullptr, BN_MENU_VIEW, "F11",
     .activate_without_session = toggle_fullscreen},
    {"toggle-dark", N_("Light or _Dark Style"), nullptr, BN_MENU_VIEW,
     .activate_without_session = toggle_dark_style},
    {"quit", N_("_Quit"), .accel = "<Control>q", .activate_without_session = quit_application},
    {0},
};

const BnFeature bn_window_feature = {.actions = actions};

/* --- Campaign display */

static void update_titles(BnWindow *self)
{
    BnStore *store = bn_session_get_source_store(self->session);
    const char *name = bn_campaign_get_settings(bn_session_get_campaign(self->session))->name;
    gtk_window_set_title(GTK_WINDOW(self), name);
    gtk_label_set_text(GTK_LABEL(self->campaign_name), name);

    bool editable = bn_session_is_editable(self->session);
    g_autofree char *undo_label = editable ? bn_store_get_undo_label(store) : nullptr;
    g_autofree char *redo_label = editable ? bn_store_get_redo_label(store) : nullptr;
    g_autofree char *undo_tooltip =
        undo_label ? g_strdup_printf(_("Undo: %s"), undo_label) : nullptr;
    g_autofree char *redo_tooltip =
        redo_label ? g_strdup_printf(_("Redo: %s"), redo_label) : nullptr;
    bn_set_tooltip(self->undo, undo_tooltip ? undo_tooltip : _("Undo"));
    bn_set_tooltip(self->redo, redo_tooltip ? redo_tooltip : _("Redo"));
}

static void update_panel_visibility(BnWindow *self)
{
    const BnPage *page = bn_pages_get_visible(self->pages);
    gtk_widget_set_visible(self->panel_holder, !page || !page->hides_side_panel);
}

static void add_persistent_widgets(BnWindow *self)
{
    GtkWidget *slots[] = {[BN_SLOT_HEADER] = self->header_slot,
                          [BN_SLOT_SIDEBAR] = self->sidebar_slot,
                          [BN_SLOT_TOP] = self->top_slot,
                          [BN_SLOT_BOTTOM] = self->bottom_slot};
    for (const BnFeature *const *feature = bn_get_features(); *feature; feature++)
        for (const BnPersistentWidget *descriptor = (*feature)->persistent_widgets;
             descriptor && descriptor->build; descriptor++)
            gtk_box_append(GTK_BOX(slots[descriptor->slot]), descriptor->build(self->session));
}

static void set_menu(BnWindow *self)
{
    g_autoptr(GMenuModel) menu = bn_main_menu_new(self->session != nullptr);
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->menu), menu);
}

/* NOLINTNEXTLINE(misc-no-recursion): a widget tree is shallow */
static void disable_ellipsis(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        gtk_label_set_ellipsize(GTK_LABEL(widget), PANGO_ELLIPSIZE_NONE);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        disable_ellipsis(child);
}

static void attach_campaign(BnWindow *self, BnCampaign *campaign)
{
    self->session = bn_session_new(campaign, GTK_WINDOW(self), self->toasts);
    bn_actions_install(GTK_WINDOW(self), self->session);
    set_menu(self);
    add_persistent_widgets(self);
    bn_pages_install(self->pages, self->session);
    /* libadwaita 1.9 ellipsizes the titles of the wide tabs, so the squeezer would never change to
     * the narrow tabs. */
    disable_ellipsis(gtk_widget_get_first_child(self->switcher));
    adw_bin_set_child(ADW_BIN(self->realms), bn_realm_list_new(self->session));
    bn_realm_list_set_heading(adw_bin_get_child(ADW_BIN(self->realms)), self->troops_heading);
    adw_bin_set_child(ADW_BIN(self->panel), bn_panel_new(self->session));
    g_signal_connect_object(self->pages, "notify::visible-child",
                            G_CALLBACK(update_panel_visibility), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "changed", G_CALLBACK(update_titles), self,
                            G_CONNECT_SWAPPED);
    update_titles(self);

    gtk_widget_remove_css_class(self->header, "flat");
    gtk_widget_set_visible(self->history, true);
    gtk_widget_set_visible(self->switcher, true);
    gtk_widget_set_visible(self->campaign_view, true);
    adw_bin_set_child(ADW_BIN(self->content), nullptr);
    gtk_widget_set_visible(self->content, false);
}

static BnWindow *empty_window_new(void)
{
    return g_object_new(BN_TYPE_WINDOW, "application", g_application_get_default(), nullptr);
}

BnWindow *bn_window_new(void)
{
    BnWindow *self = empty_window_new();
    set_menu(self);
    adw_bin_set_child(ADW_BIN(self->content), bn_welcome_new());
    return self;
}

static void add_recent_path(gpointer path)
{
    bn_recent_add_path(path);
    g_free(path);
}

BnSession *bn_window_show_campaign(GtkWindow *preferred_window, BnCampaign *campaign)
{
    bool is_empty = BN_IS_WINDOW(preferred_window) && !BN_WINDOW(preferred_window)->session;
    BnWindow *self = is_empty ? BN_WINDOW(preferred_window) : empty_window_new();
    attach_campaign(self, campaign);
    gtk_window_present(GTK_WINDOW(self));
    const char *path = bn_store_get_path(bn_campaign_get_store(campaign));
    if (path)
        g_idle_add_once(add_recent_path, g_strdup(path));
    return self->session;
}

static GtkWindow *find_window_for_file(GFile *file)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    for (GList *item = gtk_application_get_windows(application); item; item = item->next) {
        BnSession *session = BN_IS_WINDOW(item->data) ? BN_WINDOW(item->data)->session : nullptr;
        if (session && g_strcmp0(g_file_peek_path(file),
                                 bn_store_get_path(bn_session_get_source_store(session))) == 0)
            return item->data;
    }
    return nullptr;
}

static gboolean open_after_layout(GtkWidget *window, GdkFrameClock *clock, gpointer file)
{
    if (gtk_widget_get_width(window) == 0)
        return G_SOURCE_CONTINUE;
    bn_window_open_file(GTK_WINDOW(window), file);
    return G_SOURCE_REMOVE;
}

void bn_window_open_file(GtkWindow *preferred_window, GFile *file)
{
    const char *path = g_file_peek_path(file);
    GtkWindow *existing_window = path ? find_window_for_file(file) : nullptr;
    if (existing_window) {
        gtk_window_present(existing_window);
        return;
    }
    g_autoptr(GError) error = nullptr;
    BnCampaign *campaign = path ? bn_campaign_open(path, &error) : nullptr;
    if (campaign) {
        bn_window_show_campaign(preferred_window, campaign);
        return;
    }
    if (!preferred_window) {
        preferred_window = GTK_WINDOW(bn_window_new());
        gtk_window_present(preferred_window);
    }
    /* Wait for layout: a message dialog's size depends on its parent's, and would otherwise change
     * visibly. */
    if (gtk_widget_get_width(GTK_WIDGET(preferred_window)) == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(preferred_window), open_after_layout,
                                     g_object_ref(file), g_object_unref);
    else if (path)
        bn_restore_show_error(preferred_window, _("The Campaign Could Not Be Opened"), path, error);
    else
        bn_show_message(preferred_window, _("The Campaign Could Not Be Opened"),
                        _("It is not on this computer. Copy it here first."));
}

/* Opens a dropped campaign file. Any other file is imported into the current campaign, if there is
 * one. */
static gboolean on_drop(BnWindow *self, const GValue *value)
{
    GFile *file = g_value_get_object(value);
    g_autofree char *name = g_file_get_basename(file);
    if (self->session && !g_str_has_suffix(name, BN_FILE_SUFFIX))
        bn_exchange_import_file(self->session, file);
    else
        bn_window_open_file(GTK_WINDOW(self), file);
    return true;
}

/* --- Widget */

static void clear_hidden_focus(gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    GtkWidget *focus = gtk_window_get_focus(window);
    /* A removed widget keeps the focus for one frame, and has no GtkNative. */
    GtkNative *surface = focus ? gtk_widget_get_native(focus) : nullptr;
    if (surface && !gtk_widget_get_mapped(GTK_WIDGET(surface)) &&
        gtk_widget_get_mapped(GTK_WIDGET(window)))
        gtk_window_set_focus(window, nullptr);
}

/* Records the focused pane, and schedules clear_hidden_focus(): a closed submenu leaves the focus
 * in its hidden popover, where shortcuts do not work. */
static void on_focus_moved(BnWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *panes[] = {self->sidebar, GTK_WIDGET(self->pages), self->panel};
    if (!focus)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(panes); i++)
        if (gtk_widget_is_ancestor(focus, panes[i]))
            self->last_focused_pane = panes[i];
    g_idle_add_once(clear_hidden_focus, g_object_ref(self));
}

/* Keeps the focus in the last focused pane when a command removes the focused button. GTK would
 * move it to the window's first control, Undo, so that the next Enter would undo the command. */
static gboolean bn_window_focus(GtkWidget *widget, GtkDirectionType direction)
{
    BnWindow *self = BN_WINDOW(widget);
    GtkWidget *previous_focus = gtk_window_get_focus(GTK_WINDOW(self));
    bool focus_lost = !previous_focus || !gtk_widget_get_mapped(previous_focus);
    bool moved = GTK_WIDGET_CLASS(bn_window_parent_class)->focus(widget, direction);
    if (focus_lost && self->last_focused_pane &&
        gtk_window_get_focus(GTK_WINDOW(self)) == self->undo)
        gtk_widget_child_focus(self->last_focused_pane, direction);
    return moved;
}

/* Clears the focus first, so that a focused field commits its input. */
static gboolean bn_window_close_request(GtkWindow *window)
{
    gtk_window_set_focus(window, nullptr);
    return GTK_WINDOW_CLASS(bn_window_parent_class)->close_request(window);
}

static void bn_window_finalize(GObject *object)
{
    g_clear_object(&BN_WINDOW(object)->session);
    G_OBJECT_CLASS(bn_window_parent_class)->finalize(object);
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, BnWindow, member)

static void bn_window_class_init(BnWindowClass *class)
{
    static const BnMainWindowHooks hooks = {bn_window_show_campaign, bn_window_open_file};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    bn_main_windows_register_hooks(&hooks);
    G_OBJECT_CLASS(class)->finalize = bn_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = bn_window_close_request;
    widget_class->focus = bn_window_focus;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/banneret/Banneret/window.ui");
    BIND(toasts);
    BIND(pages);
    BIND(header);
    BIND(switcher);
    BIND(undo);
    BIND(redo);
    BIND(history);
    BIND(menu);
    BIND(content);
    BIND(campaign_view);
    BIND(campaign_name);
    BIND(sidebar);
    BIND(realms);
    BIND(troops_heading);
    BIND(panel);
    BIND(panel_holder);
    BIND(header_slot);
    BIND(sidebar_slot);
    BIND(top_slot);
    BIND(bottom_slot);
}

static void bn_window_init(BnWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Size each tab to its own title, so that one long translation does not widen the window. */
    for (GtkWidget *tabs = gtk_widget_get_first_child(self->switcher); tabs;
         tabs = gtk_widget_get_next_sibling(tabs))
        gtk_box_layout_set_homogeneous(GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(tabs)), false);
    bn_menu_button_set_name(self->menu, _("Main Menu"));
    bn_actions_install(GTK_WINDOW(self), nullptr);
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(on_focus_moved), nullptr);
    GtkDropTarget *drop_target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop_target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop_target));
    bn_preferences_bind("window-width", self, "default-width");
    bn_preferences_bind("window-height", self, "default-height");
    bn_preferences_bind("window-maximized", self, "maximized");
    bn_preferences_bind("show-sidebar", self->sidebar, "visible");
    bn_preferences_bind("show-panel", self->panel, "visible");
}
