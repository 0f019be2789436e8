/* The manual window, which displays the pages of docs/. */

#include "app/manual/markdown.h"
#include "app/session/feature.h"
#include "app/widgets/dialogs.h"

#define CONTENTS_PAGE "README.md"

typedef struct {
    GtkScrolledWindow *scroller;
    GtkWidget *back_button;
    GPtrArray *history; /* addresses of the visited pages; the last is the current page */
} Manual;

static void manual_free(gpointer data)
{
    Manual *manual = data;

    g_ptr_array_unref(manual->history);
    g_free(manual);
}

/* Returns the text of the page at `address` (a page name with an optional "#anchor"), or nullptr if
 * there is no such page. */
static GBytes *load_page(const char *address)
{
    g_autofree char *path =
        g_strdup_printf(BN_MANUAL_RESOURCE_DIRECTORY "%.*s", (int)strcspn(address, "#"), address);
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
}

static gboolean scroll_to_heading_after_layout(GtkWidget *heading, GdkFrameClock *clock,
                                               gpointer adjustment)
{
    GtkAllocation allocation;

    gtk_widget_get_allocation(heading, &allocation);
    gtk_adjustment_set_value(adjustment, allocation.y);
    return allocation.height == 0;
}

static gboolean on_link_activated(GtkLabel *label, const char *address, Manual *manual);

static const char *get_current_address(const Manual *manual)
{
    return manual->history->pdata[manual->history->len - 1];
}

static void show_current_page(Manual *manual)
{
    g_autoptr(GBytes) text = load_page(get_current_address(manual));
    const char *anchor = strchr(get_current_address(manual), '#');
    GtkWidget *page =
        bn_markdown_new(g_bytes_get_data(text, nullptr), G_CALLBACK(on_link_activated), manual);
    GtkWidget *heading = anchor ? bn_markdown_find_heading(page, anchor + 1) : nullptr;
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(manual->scroller);

    /* Focus the scroller first. Otherwise the focus moves from the destroyed link to the new page's
     * first code example and selects its text. */
    gtk_widget_grab_focus(GTK_WIDGET(manual->scroller));
    gtk_scrolled_window_set_child(manual->scroller, page);
    gtk_adjustment_set_value(adjustment, 0);
    if (heading)
        gtk_widget_add_tick_callback(heading, scroll_to_heading_after_layout, adjustment, nullptr);
    gtk_widget_set_sensitive(manual->back_button, manual->history->len > 1);
}

static void navigate_to_page(Manual *manual, const char *address)
{
    g_ptr_array_add(manual->history, g_strdup(address));
    show_current_page(manual);
}

static void show_current_page_on_idle(gpointer data)
{
    g_autoptr(GtkWidget) scroller = data;

    if (gtk_widget_get_root(scroller))
        show_current_page(g_object_get_data(G_OBJECT(scroller), "manual"));
}

static gboolean on_link_activated(GtkLabel *label, const char *address, Manual *manual)
{
    int page_name_length = *address == '#' ? (int)strcspn(get_current_address(manual), "#") : 0;
    g_autofree char *target_address =
        g_strdup_printf("%.*s%s", page_name_length, get_current_address(manual), address);
    g_autoptr(GBytes) text = load_page(target_address);

    /* Defer to an idle callback: replacing the page destroys the label that is emitting this
     * signal. */
    if (text) {
        g_ptr_array_add(manual->history, g_steal_pointer(&target_address));
        g_idle_add_once(show_current_page_on_idle, g_object_ref(manual->scroller));
    }
    return !g_uri_peek_scheme(address);
}

static void on_back_clicked(Manual *manual)
{
    g_ptr_array_remove_index(manual->history, manual->history->len - 1);
    show_current_page(manual);
}

static gboolean on_back_shortcut(GtkWidget *window, GVariant *arguments, gpointer data)
{
    Manual *manual = data;

    if (manual->history->len > 1)
        on_back_clicked(manual);
    return true;
}

static void on_contents_clicked(Manual *manual)
{
    navigate_to_page(manual, CONTENTS_PAGE);
}

static void open_manual(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/manual/manual.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    Manual *manual = g_new0(Manual, 1);

    manual->scroller = GTK_SCROLLED_WINDOW(gtk_builder_get_object(builder, "scroller"));
    manual->back_button = GTK_WIDGET(gtk_builder_get_object(builder, "back"));
    manual->history = g_ptr_array_new_with_free_func(g_free);
    g_object_set_data_full(G_OBJECT(manual->scroller), "manual", manual, manual_free);
    g_signal_connect_swapped(manual->back_button, "clicked", G_CALLBACK(on_back_clicked), manual);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "contents"), "clicked",
                             G_CALLBACK(on_contents_clicked), manual);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Control>w"),
                         gtk_named_action_new("window.close")));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Left, GDK_ALT_MASK),
                         gtk_callback_action_new(on_back_shortcut, manual, nullptr)));
    gtk_widget_add_controller(GTK_WIDGET(window), shortcuts);
    bn_window_add_scroll_keys(window, manual->scroller);
    navigate_to_page(manual, CONTENTS_PAGE);
    gtk_window_present(window);
}

static const BnAction actions[] = {
    {"manual", N_("_Manual"), .menu_location = BN_MENU_HELP, .accel = "F1",
     .activate_without_session = open_manual},
    {0},
};

const BnFeature bn_manual_feature = {.actions = actions};
