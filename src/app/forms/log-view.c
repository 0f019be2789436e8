#include "app/forms/log-view.h"

#include "app/forms/change-subscription.h"
#include "campaign/visibility/columns.h"

constexpr int PAGE_ROWS = 256;

typedef struct {
    const BnField *field;
    BnLogCellFunc cell_func;
} Column;

struct _BnLogView {
    AdwBin parent;
    BnSession *session;
    BnQuery query;
    GStringChunk *strings; /* owns the strings of `query` */
    GArray *columns;       /* elements are Column */
    GHashTable *pages;     /* maps a page index to a GArray of BnId */
    BnId selected_id;
    bool reloading;
    BnVirtualTable *table;
    GtkWidget *stack, *empty_page;
};

enum : int {
    SELECTED,
    ACTIVATED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(BnLogView, bn_log_view, ADW_TYPE_BIN)

static BnId get_row_id(BnLogView *self, guint row)
{
    if (row == GTK_INVALID_LIST_POSITION)
        return 0;
    guint page_index = row / PAGE_ROWS;
    GArray *page = g_hash_table_lookup(self->pages, GUINT_TO_POINTER(page_index));
    if (!page) {
        BnQuery query = self->query;
        query.offset = (gint64)page_index * PAGE_ROWS;
        query.limit = PAGE_ROWS;
        page = bn_query_fetch_ids(bn_session_get_store(self->session), &query);
        g_hash_table_insert(self->pages, GUINT_TO_POINTER(page_index), page);
    }
    return row % PAGE_ROWS < page->len ? g_array_index(page, BnId, row % PAGE_ROWS) : 0;
}

/* Returns the row of `id`, or GTK_INVALID_LIST_POSITION. Searches the cached pages before querying
 * all ids. */
static guint find_row_by_id(BnLogView *self, BnId id)
{
    GHashTableIter pages;
    gpointer page_index, value;
    g_hash_table_iter_init(&pages, self->pages);
    while (g_hash_table_iter_next(&pages, &page_index, &value)) {
        GArray *page = value;
        for (guint i = 0; i < page->len; i++)
            if (g_array_index(page, BnId, i) == id)
                return GPOINTER_TO_UINT(page_index) * PAGE_ROWS + i;
    }
    g_autoptr(GArray) ids = bn_query_fetch_ids(bn_session_get_store(self->session), &self->query);
    for (guint i = 0; i < ids->len; i++)
        if (g_array_index(ids, BnId, i) == id)
            return i;
    return GTK_INVALID_LIST_POSITION;
}

static char *get_cell_text(guint row, guint index, const char **colour, gpointer data)
{
    BnLogView *self = data;
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    BnStore *store = bn_campaign_get_store(campaign);
    const Column *column = &g_array_index(self->columns, Column, index);
    const void *record = bn_store_get(store, self->query.kind, get_row_id(self, row));
    if (!record)
        return nullptr;
    if (column->cell_func)
        return column->cell_func(campaign, record);
    if (column->field->target == BN_REALM) {
        const BnRealm *realm = bn_realm_get(store, bn_field_get_number(column->field, record));
        *colour = realm ? realm->colour : nullptr;
    }
    return bn_field_format_value(campaign, column->field, record, BN_FORMAT_FOR_DISPLAY);
}

static void on_selection_changed(BnLogView *self)
{
    if (self->reloading)
        return;
    BnId id = get_row_id(self, bn_virtual_table_get_selected_row(self->table));
    if (id == self->selected_id)
        return;
    self->selected_id = id;
    g_signal_emit(self, signals[SELECTED], 0, id);
}

static guint select_row_by_id(BnLogView *self, BnId id)
{
    guint row = id ? find_row_by_id(self, id) : GTK_INVALID_LIST_POSITION;
    bn_virtual_table_select_row(self->table, row);
    return row;
}

static void reload_rows(gpointer data)
{
    BnLogView *self = data;
    guint row_count = (guint)bn_query_count(bn_session_get_store(self->session), &self->query);
    g_hash_table_remove_all(self->pages);
    self->reloading = true;
    bn_virtual_table_set_row_count_incrementally(self->table, row_count);
    select_row_by_id(self, self->selected_id);
    self->reloading = false;
    on_selection_changed(self);
    gtk_stack_set_visible_child(GTK_STACK(self->stack),
                                row_count ? GTK_WIDGET(self->table) : self->empty_page);
}

static void on_row_activated(BnLogView *self, guint row)
{
    g_signal_emit(self, signals[ACTIVATED], 0, get_row_id(self, row));
}

static void on_sort(BnLogView *self, int index, gboolean descending)
{
    self->query.order_by = g_array_index(self->columns, Column, index).field->name;
    self->query.descending = descending;
    reload_rows(self);
}

static const char *copy_string(GStringChunk *strings, const char *text)
{
    return text ? g_string_chunk_insert(strings, text) : nullptr;
}

static void copy_query(BnLogView *self, const BnQuery *query)
{
    GStringChunk *strings = g_string_chunk_new(128);
    self->query = *query;
    self->query.limit = self->query.offset = 0;
    self->query.search = copy_string(strings, query->search);
    self->query.order_by = copy_string(strings, query->order_by);
    for (BnFilter *filter = self->query.where; filter < self->query.where + BN_MAX_FILTERS;
         filter++) {
        filter->field = copy_string(strings, filter->field);
        filter->text = copy_string(strings, filter->text);
        filter->or_field = copy_string(strings, filter->or_field);
    }
    g_clear_pointer(&self->strings, g_string_chunk_free);
    self->strings = strings;
}

BnLogView *bn_log_view_new(BnSession *session, const char *name, const BnQuery *query)
{
    BnLogView *self = g_object_new(BN_TYPE_LOG_VIEW, "vexpand", true, nullptr);
    self->session = g_object_ref(session);
    copy_query(self, query);
    self->table = bn_virtual_table_new(name, GTK_SELECTION_SINGLE, get_cell_text, self);
    self->empty_page = g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("Nothing Yet"), nullptr);
    gtk_widget_add_css_class(self->empty_page, "compact");
    self->stack = gtk_stack_new();
    gtk_stack_add_child(GTK_STACK(self->stack), GTK_WIDGET(self->table));
    gtk_stack_add_child(GTK_STACK(self->stack), self->empty_page);
    adw_bin_set_child(ADW_BIN(self), self->stack);

    g_signal_connect_swapped(self->table, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(self->table, "sort", G_CALLBACK(on_sort), self);
    g_signal_connect_object(bn_virtual_table_get_selection(self->table), "selection-changed",
                            G_CALLBACK(on_selection_changed), self, G_CONNECT_SWAPPED);
    bn_subscribe_to_changes(
        self, session,
        BN_KINDS(query->kind, BN_SETTINGS, BN_REALM, BN_COUNTY, BN_SETTLEMENT, BN_ARMY),
        reload_rows, self);
    return self;
}

void bn_log_view_set_query(BnLogView *self, const BnQuery *query)
{
    copy_query(self, query);
    reload_rows(self);
    bn_virtual_table_scroll_to_row(self->table, 0);
}

void bn_log_view_add_field(BnLogView *self, const char *field, int width_chars, BnColumnFlags flags)
{
    Column column = {bn_kind_find_field(self->query.kind, field), nullptr};
    g_array_append_val(self->columns, column);
    if (column.field->type == BN_FIELD_INTEGER)
        flags |= BN_COLUMN_NUMERIC;
    if (column.field->target == BN_REALM)
        flags |= BN_COLUMN_SWATCH;
    bn_virtual_table_add_column(self->table, _(column.field->label), width_chars, flags);
}

void bn_log_view_add_column(BnLogView *self, const char *title, BnLogCellFunc cell_func,
                            int width_chars, BnColumnFlags flags)
{
    Column column = {nullptr, cell_func};
    g_array_append_val(self->columns, column);
    bn_virtual_table_add_column(self->table, title, width_chars, flags & ~BN_COLUMN_SORTABLE);
}

void bn_log_view_set_empty_state(BnLogView *self, const char *icon, const char *title,
                                 const char *description)
{
    g_autofree char *markup = description ? g_markup_escape_text(description, -1) : nullptr;
    g_object_set(self->empty_page, "icon-name", icon, "title", title, "description", markup,
                 nullptr);
}

BnId bn_log_view_get_selected_id(BnLogView *self)
{
    return self->selected_id;
}

void bn_log_view_select_record(BnLogView *self, BnId id)
{
    reload_rows(self);
    bn_virtual_table_scroll_to_row(self->table, select_row_by_id(self, id));
}

static void bn_log_view_finalize(GObject *object)
{
    BnLogView *self = BN_LOG_VIEW(object);
    g_clear_pointer(&self->strings, g_string_chunk_free);
    g_array_unref(self->columns);
    g_hash_table_unref(self->pages);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_log_view_parent_class)->finalize(object);
}

static void bn_log_view_class_init(BnLogViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_log_view_finalize;
    signals[SELECTED] = g_signal_new("selected", BN_TYPE_LOG_VIEW, G_SIGNAL_RUN_LAST, 0, nullptr,
                                     nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_INT64);
    signals[ACTIVATED] = g_signal_new("activated", BN_TYPE_LOG_VIEW, G_SIGNAL_RUN_LAST, 0, nullptr,
                                      nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void bn_log_view_init(BnLogView *self)
{
    self->columns = g_array_new(false, false, sizeof(Column));
    self->pages = g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)g_array_unref);
}
