/* The global search dialog, which finds records and actions. */
#include "app/forms/record-form.h"
#include "app/search/search-provider.h"
#include "app/session/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"
#include "app/widgets/virtual-table.h"
#include "store/records/war.h"

typedef struct {
    BnSession *session;
    BnSearchProvider *provider;
    const GPtrArray *results;
    GtkWindow *window;
    GtkEditable *entry;
    GtkWidget *empty_placeholder;
    BnVirtualTable *table;
} SearchDialog;

static char *format_shortcut(const BnAction *action)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    if (!action->accel || !gtk_accelerator_parse(action->accel, &key, &modifiers))
        return nullptr;
    return gtk_accelerator_get_label(key, modifiers);
}

static BnId get_contingent_army(BnStore *store, BnId contingent_id)
{
    const BnContingent *contingent = bn_contingent_get(store, contingent_id);
    return contingent ? contingent->army : 0;
}

static char *format_result_detail(BnSession *session, const BnSearchResult *result)
{
    BnStore *store = bn_session_get_store(session);
    if (result->page)
        return g_strdup(_("Page"));
    if (result->action && result->action->kind)
        return g_strdup(bn_store_get_record_name(store, result->action->kind,
                                                 bn_session_get_selected_id(session)));
    if (result->action)
        return format_shortcut(result->action);
    if (result->notes_key)
        return g_strjoin(" · ", _(result->kind->label), _("Notes"), nullptr);
    g_autofree char *context = result->kind == BN_CONTINGENT
                                   ? g_strdup(bn_store_get_record_name(
                                         store, BN_ARMY, get_contingent_army(store, result->id)))
                                   : bn_record_get_qualifier(store, result->kind, result->id);
    return g_strjoin(" · ", _(result->kind->label), *context ? context : nullptr, nullptr);
}

static char *get_cell_text(guint row, guint column, const char **colour, gpointer data)
{
    const SearchDialog *search = data;
    const BnSearchResult *result = search->results->pdata[row];
    if (column == 1)
        return format_result_detail(search->session, result);
    if (result->kind)
        *colour =
            bn_record_get_colour(bn_session_get_store(search->session), result->kind, result->id);
    return g_strdup(result->title);
}

static void show_matches(SearchDialog *search, bool extended)
{
    search->results = bn_search_provider_find_results(
        search->provider, gtk_editable_get_text(search->entry), extended);
    bn_virtual_table_set_row_count(search->table, search->results->len);
    gtk_widget_set_visible(search->empty_placeholder, search->results->len == 0);
    if (extended && bn_virtual_table_get_selected_row(search->table) != GTK_INVALID_LIST_POSITION)
        return;
    gtk_selection_model_select_item(bn_virtual_table_get_selection(search->table), 0, true);
    bn_virtual_table_scroll_to_row(search->table, 0);
}

static void on_entry_changed(SearchDialog *search)
{
    show_matches(search, false);
}

static void on_search_changed(SearchDialog *search)
{
    show_matches(search, true);
}

static void open_record(BnSession *session, const BnKind *kind, BnId id)
{
    if (kind == BN_CONTINGENT)
        bn_session_reveal_record(session, BN_ARMY,
                                 get_contingent_army(bn_session_get_store(session), id));
    else if (kind != BN_REMINDER && kind != BN_UNIT_TEMPLATE && kind != BN_RECURRING)
        bn_session_reveal_record(session, kind, id);
    else if (bn_store_get(bn_session_get_store(session), kind, id))
        bn_show_record_dialog(session, kind, id, _(kind->label), nullptr);
}

static void on_row_activated(const SearchDialog *search, guint row)
{
    BnSearchResult result = *(const BnSearchResult *)search->results->pdata[row];
    BnSession *session = search->session;
    /* Detach first: the action may close the parent while the key event still references this
     * window. */
    gtk_window_set_transient_for(search->window, nullptr);
    gtk_window_destroy(search->window);
    if (result.page)
        bn_session_show_page(session, result.page->name);
    else if (result.kind)
        open_record(session, result.kind, result.id);
    else
        g_action_group_activate_action(G_ACTION_GROUP(bn_session_get_window(session)),
                                       result.action->name, nullptr);
}

static void search_free(gpointer data)
{
    bn_search_provider_free(((SearchDialog *)data)->provider);
    g_free(data);
}

static void present_search_dialog(BnSession *session)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/search/search.ui");
    SearchDialog *search = g_new(SearchDialog, 1);
    *search = (SearchDialog){
        session,
        bn_search_provider_new(session),
        nullptr,
        GTK_WINDOW(gtk_builder_get_object(builder, "window")),
        GTK_EDITABLE(gtk_builder_get_object(builder, "entry")),
        GTK_WIDGET(gtk_builder_get_object(builder, "nothing")),
        bn_virtual_table_new(_("Matches"), GTK_SELECTION_SINGLE, get_cell_text, search)};
    g_object_set_data_full(G_OBJECT(search->window), "search", search, search_free);

    bn_virtual_table_add_column(search->table, nullptr, 20, BN_COLUMN_SWATCH | BN_COLUMN_EXPAND);
    bn_virtual_table_add_column(search->table, nullptr, 25, BN_COLUMN_DIM | BN_COLUMN_NUMERIC);
    bn_virtual_table_use_list_style(search->table);
    bn_virtual_table_connect_search_entry(search->table, GTK_SEARCH_ENTRY(search->entry));
    gtk_overlay_set_child(GTK_OVERLAY(gtk_builder_get_object(builder, "results")),
                          GTK_WIDGET(search->table));
    g_signal_connect_swapped(search->table, "row-activated", G_CALLBACK(on_row_activated), search);
    g_signal_connect_swapped(search->entry, "changed", G_CALLBACK(on_entry_changed), search);
    g_signal_connect_swapped(search->entry, "search-changed", G_CALLBACK(on_search_changed),
                             search);
    g_signal_connect_swapped(search->entry, "stop-search", G_CALLBACK(gtk_window_close),
                             search->window);
    on_entry_changed(search);
    bn_dialog_attach(search->window, bn_session_get_window(session));
    gtk_window_present(search->window);
    gtk_widget_grab_focus(GTK_WIDGET(search->entry));
}

static const BnAction actions[] = {
    {"search", N_("Search Everything"), present_search_dialog, .accel = "<Control>k",
     .read_only = true},
    {0},
};

const BnFeature bn_search_feature = {.actions = actions};
