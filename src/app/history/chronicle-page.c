/* The Chronicle page: the filterable event log, the dice log and the charts. */

#include "app/forms/change-subscription.h"
#include "app/forms/log-view.h"
#include "app/forms/picker.h"
#include "app/history/history.h"
#include "app/widgets/accessibility.h"

constexpr int PANE_WIDTH = 300;

typedef struct {
    BnSession *session;
    GtkStack *stack;
    GtkEditable *search;
    BnPicker *realm, *county, *settlement;
    GtkDropDown *topic;
    BnLogView *events;
    GtkBox *pane;
} Page;

static void apply_filters(Page *page)
{
    BnId realm = bn_picker_get_id(page->realm);
    BnId county = bn_picker_get_id(page->county);
    BnId settlement = bn_picker_get_id(page->settlement);
    guint topic = gtk_drop_down_get_selected(page->topic);
    BnQuery query = {
        .kind = BN_ENTRY,
        .where = {{realm ? "realm" : nullptr, .number = realm, .or_field = "other_realm"},
                  {county ? "county" : nullptr, .number = county},
                  {settlement ? "settlement" : nullptr, .number = settlement},
                  {topic ? "topic" : nullptr, .number = (gint64)topic - 1}},
        .search = gtk_editable_get_text(page->search),
        .descending = true,
    };

    if (realm || county || settlement || topic || *query.search)
        bn_log_view_set_empty_state(page->events, "system-search-symbolic", _("Nothing Found"),
                                    _("Try other words, or fewer filters."));
    else
        bn_log_view_set_empty_state(
            page->events, "document-open-recent-symbolic", _("Nothing Has Happened Yet"),
            _("Battles, sieges, marches and your own notes are written here."));
    bn_log_view_set_query(page->events, &query);
}

static void refresh_entry_pane(gpointer data)
{
    Page *page = data;
    bn_entry_pane_populate(page->pane, page->session, bn_log_view_get_selected_id(page->events));
}

static void on_entry_activated(Page *page, gint64 entry)
{
    bn_entry_open_report(page->session, entry);
}

static void on_reveal(GObject *widget, const BnKind *kind, gint64 id)
{
    Page *page = g_object_get_data(widget, "page");
    if (kind != BN_ENTRY)
        return;

    gtk_stack_set_visible_child_name(page->stack, "events");
    gtk_editable_set_text(page->search, "");
    bn_picker_set_id(page->realm, 0);
    bn_picker_set_id(page->county, 0);
    bn_picker_set_id(page->settlement, 0);
    gtk_drop_down_set_selected(page->topic, 0);
    apply_filters(page);
    bn_log_view_select_record(page->events, id);
}

static BnPicker *add_picker(Page *page, GtkBox *filters, const BnKind *kind, const char *name,
                            const char *none_label)
{
    BnPicker *picker = bn_picker_new(page->session, kind, name);

    bn_picker_allow_none(picker, none_label);
    g_signal_connect_swapped(picker, "picked", G_CALLBACK(apply_filters), page);
    gtk_box_append(filters, GTK_WIDGET(picker));
    return picker;
}

static void add_filters(Page *page, GtkBox *filters)
{
    GtkStringList *topics = gtk_string_list_new((const char *[]){_("All kinds"), nullptr});

    for (const BnChoice *topic = bn_kind_find_field(BN_ENTRY, "topic")->choices; topic->key;
         topic++)
        gtk_string_list_append(topics, _(topic->label));
    page->realm = add_picker(page, filters, BN_REALM, _("Filter by realm"), _("All realms"));
    page->county = add_picker(page, filters, BN_COUNTY, _("Filter by county"), _("All counties"));
    page->settlement =
        add_picker(page, filters, BN_SETTLEMENT, _("Filter by settlement"), _("All settlements"));
    page->topic = bn_accessible_set_name(gtk_drop_down_new(G_LIST_MODEL(topics), nullptr),
                                         _("Filter by kind"));
    gtk_box_append(filters, GTK_WIDGET(page->topic));
    g_signal_connect_swapped(page->topic, "notify::selected", G_CALLBACK(apply_filters), page);
    g_signal_connect_swapped(page->search, "search-changed", G_CALLBACK(apply_filters), page);
}

static void add_event_log(Page *page, GtkBox *box)
{
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "width-request", PANE_WIDTH, "hexpand", false, nullptr);

    page->events = bn_log_view_new(page->session, _("Events"),
                                   &(BnQuery){.kind = BN_ENTRY, .descending = true});
    bn_log_view_add_field(page->events, "date", 16, BN_COLUMN_DIM);
    bn_log_view_add_field(page->events, "topic", 9, BN_COLUMN_DIM);
    bn_log_view_add_field(page->events, "text", 20, BN_COLUMN_EXPAND);
    gtk_widget_set_hexpand(GTK_WIDGET(page->events), true);
    gtk_box_append(box, GTK_WIDGET(page->events));

    page->pane =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(page->pane), "history-entry");
    gtk_widget_add_css_class(scroller, "side-panel");
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), GTK_WIDGET(page->pane));
    gtk_box_append(box, scroller);
    g_signal_connect_swapped(page->events, "selected", G_CALLBACK(refresh_entry_pane), page);
    g_signal_connect_swapped(page->events, "activated", G_CALLBACK(on_entry_activated), page);
    bn_subscribe_to_changes(page->pane, page->session, BN_KINDS(BN_ENTRY), refresh_entry_pane,
                            page);
}

static GtkWidget *build_roll_log(BnSession *session)
{
    BnLogView *rolls =
        bn_log_view_new(session, _("Dice"), &(BnQuery){.kind = BN_LOGGED_ROLL, .descending = true});

    bn_log_view_add_field(rolls, "date", 16, BN_COLUMN_DIM);
    bn_log_view_add_field(rolls, "purpose", 20, BN_COLUMN_EXPAND);
    bn_log_view_add_field(rolls, "battle", 22, BN_COLUMN_DIM);
    bn_log_view_add_field(rolls, "value", 6, BN_COLUMN_NUMERIC);
    bn_log_view_add_field(rolls, "origin", 10, 0);
    bn_log_view_set_empty_state(rolls, "view-list-symbolic", _("No Dice Yet"),
                                _("Every die is logged here as rolled, typed or rerolled."));
    return GTK_WIDGET(rolls);
}

GtkWidget *bn_chronicle_page_new(BnSession *session)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(BN_HISTORY_UI("chronicle"));
    GtkWidget *widget = adw_bin_new();
    Page *page = g_new0(Page, 1);

    page->session = session;
    page->stack = GTK_STACK(gtk_builder_get_object(builder, "parts"));
    page->search = GTK_EDITABLE(gtk_builder_get_object(builder, "search"));
    g_object_set_data_full(G_OBJECT(widget), "page", page, g_free);
    adw_bin_set_child(ADW_BIN(widget), GTK_WIDGET(gtk_builder_get_object(builder, "page")));
    add_filters(page, GTK_BOX(gtk_builder_get_object(builder, "filters")));
    add_event_log(page, GTK_BOX(gtk_builder_get_object(builder, "events")));
    adw_bin_set_child(ADW_BIN(gtk_builder_get_object(builder, "rolls")), build_roll_log(session));
    adw_bin_set_child(ADW_BIN(gtk_builder_get_object(builder, "charts")), bn_charts_new(session));
    g_signal_connect_object(session, "reveal", G_CALLBACK(on_reveal), widget, G_CONNECT_SWAPPED);
    apply_filters(page);
    return widget;
}
