#include "app/pages/pages.h"

#include "app/tables/tables.h"

static int compare_pages(gconstpointer a, gconstpointer b)
{
    return (*(const BnPage *const *)a)->order - (*(const BnPage *const *)b)->order;
}

const GPtrArray *bn_get_pages(void)
{
    static GPtrArray *pages;
    if (pages)
        return pages;
    pages = g_ptr_array_new();
    for (const BnFeature *const *feature = bn_get_features(); *feature; feature++)
        for (const BnPage *page = (*feature)->pages; page && page->name; page++)
            g_ptr_array_add(pages, (gpointer)page);
    g_ptr_array_sort(pages, compare_pages);
    return pages;
}

const BnPage *bn_pages_get_visible(AdwViewStack *stack)
{
    GtkWidget *container = adw_view_stack_get_visible_child(stack);
    return container ? g_object_get_data(G_OBJECT(container), "page") : nullptr;
}

static void build_visible_page(BnSession *session, GParamSpec *property, AdwViewStack *stack)
{
    GtkWidget *container = adw_view_stack_get_visible_child(stack);
    if (!container || gtk_widget_in_destruction(GTK_WIDGET(stack)))
        return;
    const BnPage *page = bn_pages_get_visible(stack);
    if (!adw_bin_get_child(ADW_BIN(container)))
        adw_bin_set_child(ADW_BIN(container), page->build(session));
    g_signal_emit_by_name(session, "page-changed", page->name);
}

static void show_page(AdwViewStack *stack, const char *name)
{
    if (name && adw_view_stack_get_child_by_name(stack, name))
        adw_view_stack_set_visible_child_name(stack, name);
}

/* Switches to the page for `kind`. World records use the map page or, if the campaign has no map,
 * their table's page. */
static void show_page_for_kind(AdwViewStack *stack, const BnKind *kind, BnSession *session)
{
    const char *table_page = bn_table_get_page_name(kind);
    if (table_page) {
        show_page(stack, bn_session_has_map(session) ? "map" : table_page);
        return;
    }
    for (guint i = 0; i < bn_get_pages()->len; i++) {
        const BnPage *page = bn_get_pages()->pdata[i];
        if (page->record_kind == kind)
            show_page(stack, page->name);
    }
}

static void forget_stack(BnSession *session)
{
    g_object_set_data(G_OBJECT(session), "page-stack", nullptr);
}

void bn_pages_set_badge_number(BnSession *session, const char *name, guint number)
{
    AdwViewStack *stack = g_object_get_data(G_OBJECT(session), "page-stack");
    GtkWidget *container = stack ? adw_view_stack_get_child_by_name(stack, name) : nullptr;
    if (container)
        adw_view_stack_page_set_badge_number(adw_view_stack_get_page(stack, container), number);
}

static gboolean on_page_shortcut(GtkWidget *stack, GVariant *arguments, gpointer page)
{
    show_page(ADW_VIEW_STACK(stack), ((const BnPage *)page)->name);
    return true;
}

void bn_pages_install(AdwViewStack *stack, BnSession *session)
{
    GtkShortcutController *shortcut_controller =
        GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(shortcut_controller, GTK_SHORTCUT_SCOPE_GLOBAL);
    for (guint i = 0; i < bn_get_pages()->len; i++) {
        BnPage *page = bn_get_pages()->pdata[i];
        GtkWidget *container = adw_bin_new();
        g_object_set_data(G_OBJECT(container), "page", page);
        adw_view_stack_add_titled_with_icon(stack, container, page->name, _(page->title),
                                            page->icon);
        gtk_shortcut_controller_add_shortcut(
            shortcut_controller,
            gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_1 + i, GDK_ALT_MASK),
                             gtk_callback_action_new(on_page_shortcut, page, nullptr)));
    }
    gtk_widget_add_controller(GTK_WIDGET(stack), GTK_EVENT_CONTROLLER(shortcut_controller));

    g_signal_connect_object(stack, "notify::visible-child", G_CALLBACK(build_visible_page), session,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "show-page", G_CALLBACK(show_page), stack, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "will-reveal", G_CALLBACK(show_page_for_kind), stack,
                            G_CONNECT_SWAPPED);
    g_object_set_data(G_OBJECT(session), "page-stack", stack);
    g_signal_connect_object(stack, "destroy", G_CALLBACK(forget_stack), session, G_CONNECT_SWAPPED);
    build_visible_page(session, nullptr, stack);
}
