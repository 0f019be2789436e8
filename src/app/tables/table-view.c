#include "app/tables/table-view.h"

#include "app/exchange/exchange.h"
#include "app/session/feature.h"
#include "app/tables/batch.h"
#include "app/tables/table-model.h"
#include "app/tables/unit-columns.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/virtual-table.h"
#include "app/widgets/wrap-layout.h"
#include "base/text.h"

struct _BnTableView {
    GtkBox parent;
    BnSession *session;
    const BnTableInfo *info;
    GPtrArray *columns;          /* elements are const BnColumn * */
    const BnColumn *all_columns; /* the list from which `columns` were selected */
    const BnColumn *sort_by;
    bool descending;
    BnTableModel *model;
    GHashTable *selected_ids; /* set of the selected rows' ids, as BnId * */
    bool stale;
    bool syncing;
    bool scroll_pending; /* scroll to the selected row once it has been added */
    BnVirtualTable *table;
    GtkWidget *toolbar, *search, *create, *more, *stack, *empty, *empty_create, *no_match;
    GtkWidget *many, *many_count;
};

G_DEFINE_FINAL_TYPE(BnTableView, bn_table_view, GTK_TYPE_BOX)

static BnId get_row_id(BnTableView *self, guint row)
{
    const GArray *ids = bn_table_model_get_ids(self->model);
    return row < ids->len ? g_array_index(ids, BnId, row) : 0;
}

static char *get_cell_text(guint row, guint index, const char **colour, gpointer data)
{
    BnTableView *self = data;
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    BnStore *store = bn_campaign_get_store(campaign);
    const BnColumn *column = self->columns->pdata[index];
    const BnField *field = column->field;
    const void *record = bn_store_get(store, self->info->kind, get_row_id(self, row));
    if (!record ||
        (field && field->type == BN_FIELD_FLAG && bn_column_is_known(campaign, column, record) &&
         bn_column_get_approximation(campaign, column, record) == 0))
        return nullptr;
    if (field && field->target == BN_REALM)
        *colour = bn_record_get_colour(store, BN_REALM, bn_field_get_number(field, record));
    else if (self->info->kind == BN_REALM)
        *colour = ((const BnRealm *)record)->colour;
    return bn_column_format_value(campaign, column, record, BN_FORMAT_FOR_DISPLAY);
}

/* --- Selection. A single selected row is the session's selection; a multiple selection is local to
 * the table. */

static GArray *get_selected_ids(BnTableView *self)
{
    GArray *ids = g_array_new(false, false, sizeof(BnId));
    g_autoptr(GtkBitset) rows =
        gtk_selection_model_get_selection(bn_virtual_table_get_selection(self->table));
    GtkBitsetIter iter;
    guint row = 0;
    for (bool has_next = gtk_bitset_iter_init_first(&iter, rows, &row); has_next;
         has_next = gtk_bitset_iter_next(&iter, &row))
        g_array_append_vals(ids, &(BnId){get_row_id(self, row)}, 1);
    return ids;
}

static void add_selected_id(BnTableView *self, BnId id)
{
    g_hash_table_add(self->selected_ids, g_memdup2(&id, sizeof id));
}

static void update_actions(BnTableView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(GArray) ids = get_selected_ids(self);
    bool editable = bn_session_is_editable(self->session);
    gtk_widget_action_set_enabled(widget, "table.edit", editable && ids->len > 0);
    gtk_widget_action_set_enabled(widget, "table.delete", editable && ids->len > 0);
    gtk_widget_action_set_enabled(widget, "table.copy", ids->len > 0);
    gtk_widget_action_set_enabled(widget, "table.paste", editable);
    g_autofree char *count_text =
        g_strdup_printf(bn_plural("%s selected", "%s selected", (gint64)ids->len),
                        bn_format_grouped(ids->len).text);
    gtk_label_set_text(GTK_LABEL(self->many_count), count_text);
    gtk_widget_set_visible(self->many, ids->len > 1);
}

static void on_rows_selected(BnTableView *self)
{
    if (self->syncing)
        return;
    g_autoptr(GArray) ids = get_selected_ids(self);
    g_hash_table_remove_all(self->selected_ids);
    for (guint i = 0; i < ids->len; i++)
        add_selected_id(self, g_array_index(ids, BnId, i));
    self->syncing = true;
    bn_session_select_record(self->session, self->info->kind,
                             ids->len == 1 ? g_array_index(ids, BnId, 0) : 0);
    self->syncing = false;
    update_actions(self);
}

static void apply_selection(BnTableView *self)
{
    const GArray *ids = bn_table_model_get_ids(self->model);
    g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, ids->len);
    for (guint row = 0; g_hash_table_size(self->selected_ids) && row < ids->len; row++)
        if (g_hash_table_contains(self->selected_ids, &g_array_index(ids, BnId, row)))
            gtk_bitset_add(rows, row);
    self->syncing = true;
    gtk_selection_model_set_selection(bn_virtual_table_get_selection(self->table), rows, all);
    self->syncing = false;
    update_actions(self);
}

static void sync_session_selection(BnTableView *self)
{
    if (self->syncing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_hash_table_remove_all(self->selected_ids);
    if (bn_session_get_selected_kind(self->session) == self->info->kind)
        add_selected_id(self, bn_session_get_selected_id(self->session));
    apply_selection(self);
    guint row = bn_virtual_table_get_selected_row(self->table);
    self->scroll_pending = row == GTK_INVALID_LIST_POSITION;
    bn_virtual_table_scroll_to_row(self->table, row);
}

static void on_rows_populated(BnTableView *self)
{
    apply_selection(self);
    if (self->scroll_pending)
        bn_virtual_table_scroll_to_row(self->table, bn_virtual_table_get_selected_row(self->table));
    self->scroll_pending = false;
}

/* --- Rows */

static void show_rows(BnTableView *self)
{
    guint row_count = bn_table_model_get_ids(self->model)->len;
    self->syncing = true;
    bn_virtual_table_set_row_count_incrementally(self->table, row_count);
    apply_selection(self);
    /* The empty state is for the GM only: it would wrongly tell a player that no such records
     * exist. */
    bool may_have_records =
        bn_store_count_records(bn_session_get_store(self->session), self->info->kind) > 0 ||
        !bn_session_is_editable(self->session);
    gtk_stack_set_visible_child(GTK_STACK(self->stack), row_count          ? GTK_WIDGET(self->table)
                                                        : may_have_records ? self->no_match
                                                                           : self->empty);
}

static void build_table(BnTableView *self);

static bool are_columns_outdated(BnTableView *self)
{
    return self->all_columns != bn_campaign_get_display_columns(
                                    bn_session_get_campaign(self->session), self->info->kind);
}

static void reload_rows(BnTableView *self)
{
    if (are_columns_outdated(self))
        build_table(self);
    self->stale = false;
    bn_table_model_load(self->model, bn_session_get_campaign(self->session), self->sort_by,
                        self->descending);
    show_rows(self);
}

static void on_session_changed(BnTableView *self, const BnChanges *changes)
{
    self->stale |= !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (self->stale)
        return;
    if (are_columns_outdated(self)) {
        reload_rows(self);
        return;
    }
    bn_table_model_update(self->model, bn_session_get_campaign(self->session), changes);
    show_rows(self);
}

static void on_map(BnTableView *self)
{
    if (self->stale)
        reload_rows(self);
    sync_session_selection(self);
}

static void on_sort(BnTableView *self, int column, gboolean descending)
{
    self->sort_by = self->columns->pdata[column];
    self->descending = descending;
    if (!self->stale)
        reload_rows(self);
}

static void on_search(BnTableView *self)
{
    bn_table_model_set_filter(self->model, bn_session_get_campaign(self->session),
                              gtk_editable_get_text(GTK_EDITABLE(self->search)));
    show_rows(self);
    self->scroll_pending = false;
    bn_virtual_table_scroll_to_row(self->table, 0);
}

static void clear_search(BnTableView *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

static void on_row_activated(BnTableView *self, guint row)
{
    bn_session_reveal_record(self->session, self->info->kind, get_row_id(self, row));
}

static void on_row_menu(BnTableView *self, double x, double y)
{
    g_autoptr(GMenuModel) record_menu = bn_selection_menu_new(self->session);
    g_autoptr(GMenu) menu = g_menu_new();
    if (bn_session_get_selected_kind(self->session) == self->info->kind)
        g_menu_append_section(menu, nullptr, record_menu);
    else
        g_menu_append_section(menu, nullptr,
                              gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(self->more)));
    bn_virtual_table_show_menu(self->table, G_MENU_MODEL(menu), x, y);
}

/* --- Actions */

static void activate_table_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnTableView *self = BN_TABLE_VIEW(widget);
    const BnKind *kind = self->info->kind;
    g_autoptr(GArray) ids = get_selected_ids(self);
    if (g_str_equal(action, "table.edit"))
        bn_records_edit(self->session, kind, ids);
    else if (g_str_equal(action, "table.delete"))
        bn_records_delete(self->session, kind, ids);
    else if (g_str_equal(action, "table.select-all"))
        gtk_selection_model_select_all(bn_virtual_table_get_selection(self->table));
    else if (g_str_equal(action, "table.find"))
        gtk_widget_grab_focus(self->search);
    else if (g_str_equal(action, "table.paste"))
        bn_exchange_paste_table(self->session, kind);
    else if (g_str_equal(action, "table.export"))
        bn_exchange_export_table(self->session, kind);
    else
        bn_exchange_copy_records(self->session, kind, ids);
}

static GMenuModel *menu_new(void)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) row_section = g_menu_new();
    g_autoptr(GMenu) exchange_section = g_menu_new();
    g_menu_append(row_section, _("Select _All"), "table.select-all");
    g_menu_append(row_section, _("_Edit Selected…"), "table.edit");
    g_menu_append(row_section, _("_Delete Selected"), "table.delete");
    g_menu_append(exchange_section, _("_Copy for a Spreadsheet"), "table.copy");
    g_menu_append(exchange_section, _("_Paste from a Spreadsheet…"), "table.paste");
    g_menu_append(exchange_section, _("E_xport as CSV…"), "table.export");
    g_menu_append_section(menu, nullptr, G_MENU_MODEL(row_section));
    g_menu_append_section(menu, nullptr, G_MENU_MODEL(exchange_section));
    return G_MENU_MODEL(menu);
}

/* --- Widget */

static void add_column(BnTableView *self, const BnColumn *column)
{
    const BnField *field = column->field;
    BnColumnFlags flags = BN_COLUMN_SORTABLE;
    int width_chars = 11;
    if (self->columns->len == 0) {
        flags |= BN_COLUMN_EXPAND | (self->info->kind == BN_REALM ? BN_COLUMN_SWATCH : 0);
        width_chars = 17;
    } else if (!field || bn_column_is_numeric(column)) {
        flags |= BN_COLUMN_NUMERIC;
        width_chars = field && !field->own && field->max <= 1000 ? 3 : 7;
        if (self->info->kind == BN_ARMY && g_str_equal(column->name, "men"))
            width_chars = 12; /* a player's view shows an estimated range in this column */
        else if (field && bn_field_is_money(field))
            width_chars = 11; /* fits 999,999.99 with a sign */
    } else if (field->target == BN_REALM) {
        flags |= BN_COLUMN_SWATCH;
    } else if (field->target) {
        width_chars = 15;
    } else if (field->type == BN_FIELD_FLAG) {
        width_chars = 3;
    }
    g_ptr_array_add(self->columns, (gpointer)column);
    bn_virtual_table_add_column(self->table, bn_column_get_label(column), width_chars, flags);
}

static bool is_own_column(const BnColumn *column)
{
    return column->field && column->field->own;
}

/* The own fields follow the leading columns, where they are in view without scrolling. */
static void add_columns(BnTableView *self)
{
    constexpr int LEADING_COLUMN_COUNT = 2;

    for (const BnColumn *column = self->all_columns; column->name; column++) {
        if (is_own_column(column) || (column->field && (column->field->flags & BN_FIELD_MULTILINE ||
                                                        column->field->type == BN_FIELD_COLOUR)))
            continue;
        add_column(self, column);
        if (self->columns->len != LEADING_COLUMN_COUNT)
            continue;
        for (const BnColumn *own_column = self->all_columns; own_column->name; own_column++)
            if (is_own_column(own_column))
                add_column(self, own_column);
    }
}

/* Creates the table with the current columns, sorted by the first. Replaces an existing table. */
static void build_table(BnTableView *self)
{
    self->stale = true;
    if (self->table) {
        g_signal_handlers_disconnect_by_data(bn_virtual_table_get_selection(self->table), self);
        gtk_stack_remove(GTK_STACK(self->stack), GTK_WIDGET(self->table));
    }
    g_ptr_array_set_size(self->columns, 0);
    self->all_columns =
        bn_campaign_get_display_columns(bn_session_get_campaign(self->session), self->info->kind);
    self->table = bn_virtual_table_new(_(self->info->kind->plural_label), GTK_SELECTION_MULTIPLE,
                                       get_cell_text, self);
    add_columns(self);
    gtk_stack_add_child(GTK_STACK(self->stack), GTK_WIDGET(self->table));
    g_signal_connect_swapped(self->table, "grown", G_CALLBACK(on_rows_populated), self);
    g_signal_connect_swapped(self->table, "sort", G_CALLBACK(on_sort), self);
    g_signal_connect_swapped(self->table, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(self->table, "row-menu", G_CALLBACK(on_row_menu), self);
    g_signal_connect_object(bn_virtual_table_get_selection(self->table), "selection-changed",
                            G_CALLBACK(on_rows_selected), self, G_CONNECT_SWAPPED);
    bn_virtual_table_connect_search_entry(self->table, GTK_SEARCH_ENTRY(self->search));
    bn_virtual_table_sort_by_column(self->table, 0, false);
}

static void set_child_labels(BnTableView *self)
{
    const BnTableInfo *info = self->info;
    g_autofree char *action = g_strconcat("win.", info->create, nullptr);
    g_autofree char *hint = g_markup_escape_text(_(info->empty_description), -1);
    g_autoptr(GMenuModel) menu = menu_new();
    g_object_set(self->create, "label", _(info->create_label), "action-name", action, nullptr);
    g_object_set(self->empty_create, "label", _(info->create_label), "action-name", action,
                 nullptr);
    g_object_set(self->empty, "icon-name", info->icon, "title", _(info->empty_title), "description",
                 hint, nullptr);
    g_object_set(self->search, "placeholder-text", _(info->search_label), nullptr);
    bn_accessible_set_name(self->search, _(info->search_label));
    bn_menu_button_set_name(self->more, _("Table Menu"));
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->more), menu);
}

GtkWidget *bn_table_view_new(BnSession *session, const BnTableInfo *info, GtkWidget *tabs)
{
    BnTableView *self = g_object_new(BN_TYPE_TABLE_VIEW, nullptr);
    self->session = g_object_ref(session);
    self->info = info;
    self->model = bn_table_model_new(info->kind);
    self->stale = true;
    gtk_box_prepend(GTK_BOX(self->toolbar), tabs);
    gtk_widget_set_layout_manager(GTK_WIDGET(self->toolbar), bn_wrap_layout_new());
    set_child_labels(self);
    build_table(self);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "selection-changed", G_CALLBACK(sync_session_selection), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), nullptr);
    return GTK_WIDGET(self);
}

static void bn_table_view_finalize(GObject *object)
{
    BnTableView *self = BN_TABLE_VIEW(object);
    bn_table_model_free(self->model);
    g_ptr_array_unref(self->columns);
    g_hash_table_unref(self->selected_ids);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_table_view_parent_class)->finalize(object);
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, BnTableView, member)

static void bn_table_view_class_init(BnTableViewClass *class)
{
    static const char *const actions[] = {"table.edit",  "table.delete", "table.select-all",
                                          "table.find",  "table.copy",   "table.paste",
                                          "table.export"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_table_view_finalize;
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], nullptr, activate_table_action);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/tables/table-view.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, clear_search);
    BIND(toolbar);
    BIND(search);
    BIND(create);
    BIND(more);
    BIND(stack);
    BIND(empty);
    BIND(empty_create);
    BIND(no_match);
    BIND(many);
    BIND(many_count);
}

static void bn_table_view_init(BnTableView *self)
{
    self->columns = g_ptr_array_new();
    self->selected_ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
    gtk_widget_init_template(GTK_WIDGET(self));
}
