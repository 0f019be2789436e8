#include "app/widgets/virtual-table.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/index-list-model.h"
#include "app/widgets/swatch.h"

/* GTK creates widgets for about 200 rows, regardless of how many are visible. */
constexpr int ROWS_WITH_WIDGETS = 210;
constexpr int ROWS_PER_BATCH = 40;

typedef struct {
    BnVirtualTable *table;
    guint index;
    int width_chars;
    BnColumnFlags flags;
} Column;

struct _BnVirtualTable {
    AdwBin parent;
    GtkColumnView *view;
    BnIndexListModel *rows;
    GtkSelectionModel *selection;
    GHashTable *cells;    /* maps GtkListItem * to Column * */
    BnCellFunc cell_func; /* nullptr after dispose */
    gpointer data;
    int sorted_column;
    GtkWidget *menu;
    guint target_row_count;
    guint grow_source;
    guint scroll_row, scroll_tick;
    int scroll_frames;
};

enum : int {
    SORT,
    ROW_ACTIVATED,
    ROW_MENU,
    GROWN,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(BnVirtualTable, bn_virtual_table, ADW_TYPE_BIN)

/* --- Cells */

static void fill_cell(GtkListItem *item, const Column *column)
{
    BnVirtualTable *self = column->table;
    guint row = gtk_list_item_get_position(item);
    if (!self->cell_func || row >= g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
        return;
    const char *colour = nullptr;
    g_autofree char *text = self->cell_func(row, column->index, &colour, self->data);
    GtkWidget *child = gtk_list_item_get_child(item);
    if (column->flags & BN_COLUMN_SWATCH) {
        bn_swatch_set_colour(BN_SWATCH(gtk_widget_get_first_child(child)), colour);
        child = gtk_widget_get_last_child(child);
    }
    const char *line = text ? g_strdelimit(text, "\n\r\t", ' ') : "";
    if (g_strcmp0(line, gtk_inscription_get_text(GTK_INSCRIPTION(child))) == 0)
        return;
    gtk_inscription_set_text(GTK_INSCRIPTION(child), line);
    bn_accessible_set_name(child, line);
}

static gboolean on_query_tooltip(GtkInscription *cell, int x, int y, gboolean keyboard_mode,
                                 GtkTooltip *tooltip)
{
    const char *text = gtk_inscription_get_text(cell);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(cell), text);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, nullptr);
    gtk_tooltip_set_text(tooltip, text);
    return width > gtk_widget_get_width(GTK_WIDGET(cell));
}

static void on_setup(const Column *column, GtkListItem *item)
{
    GtkWidget *child = gtk_inscription_new(nullptr);
    GtkInscription *text = GTK_INSCRIPTION(child);
    gtk_inscription_set_min_chars(text, column->width_chars);
    gtk_inscription_set_text_overflow(text, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
    gtk_widget_set_valign(child, GTK_ALIGN_CENTER);
    gtk_widget_set_has_tooltip(child, true);
    g_signal_connect(child, "query-tooltip", G_CALLBACK(on_query_tooltip), nullptr);
    if (column->flags & BN_COLUMN_NUMERIC) {
        gtk_inscription_set_xalign(text, 1);
        gtk_widget_add_css_class(child, "numeric");
    }
    if (column->flags & BN_COLUMN_DIM)
        gtk_widget_add_css_class(child, "dim-label");
    if (column->flags & BN_COLUMN_SWATCH) {
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
        gtk_widget_set_hexpand(child, true);
        gtk_box_append(GTK_BOX(box), bn_swatch_new(nullptr));
        gtk_box_append(GTK_BOX(box), child);
        child = box;
    }
    gtk_list_item_set_child(item, child);
}

static void on_bind(Column *column, GtkListItem *item)
{
    g_hash_table_insert(column->table->cells, item, column);
    fill_cell(item, column);
}

static void on_unbind(const Column *column, GtkListItem *item)
{
    g_hash_table_remove(column->table->cells, item);
}

/* --- Sorting. GTK 4.8 does not expose the sort column, so each column's sorter records its index
 * when the view's sorter is called for a dummy comparison. */

static int record_sorted_column(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    column->table->sorted_column = (int)column->index;
    return -1;
}

static void on_sorter_changed(BnVirtualTable *self)
{
    self->sorted_column = -1;
    GtkOrdering order =
        gtk_sorter_compare(gtk_column_view_get_sorter(self->view), self, self->rows);
    if (self->cell_func && self->sorted_column >= 0)
        g_signal_emit(self, signals[SORT], 0, self->sorted_column, order == GTK_ORDERING_LARGER);
}

void bn_virtual_table_sort_by_column(BnVirtualTable *self, guint column, bool descending)
{
    g_autoptr(GtkColumnViewColumn) sorted =
        g_list_model_get_item(gtk_column_view_get_columns(self->view), column);
    gtk_column_view_sort_by_column(self->view, sorted,
                                   descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

/* Aligns the heading of the last column to the end, to match its numeric cells. */
static void align_last_heading(BnVirtualTable *self)
{
    GtkWidget *header = gtk_widget_get_first_child(GTK_WIDGET(self->view));
    GtkWidget *heading = gtk_widget_get_first_child(gtk_widget_get_last_child(header));
    if (!GTK_IS_BOX(heading))
        return;
    gtk_widget_set_halign(heading, GTK_ALIGN_END);
    /* Move the sort arrow before the label. */
    gtk_box_reorder_child_after(GTK_BOX(heading), gtk_widget_get_last_child(heading), nullptr);
}

void bn_virtual_table_add_column(BnVirtualTable *self, const char *title, int width_chars,
                                 BnColumnFlags flags)
{
    guint index = g_list_model_get_n_items(gtk_column_view_get_columns(self->view));
    Column *column = g_memdup2(&(Column){self, index, width_chars, flags}, sizeof(Column));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data_full(G_OBJECT(factory), "column", column, g_free);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), column);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), column);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), column);

    g_autoptr(GtkColumnViewColumn) view_column = gtk_column_view_column_new(title, factory);
    gtk_column_view_column_set_expand(view_column, (flags & BN_COLUMN_EXPAND) != 0);
    gtk_column_view_column_set_resizable(view_column, true);
    if (flags & BN_COLUMN_SORTABLE) {
        g_autoptr(GtkSorter) sorter =
            GTK_SORTER(gtk_custom_sorter_new(record_sorted_column, column, nullptr));
        gtk_column_view_column_set_sorter(view_column, sorter);
    }
    gtk_column_view_append_column(self->view, view_column);
    if (flags & BN_COLUMN_NUMERIC)
        align_last_heading(self);
}

/* --- Rows */

void bn_virtual_table_set_row_count(BnVirtualTable *self, guint row_count)
{
    g_clear_handle_id(&self->grow_source, g_source_remove);
    bn_index_list_model_set_size(self->rows, row_count);
    GHashTableIter cells;
    gpointer item, column;
    g_hash_table_iter_init(&cells, self->cells);
    while (g_hash_table_iter_next(&cells, &item, &column))
        fill_cell(item, column);
}

static guint get_next_row_count(BnVirtualTable *self)
{
    guint row_count = g_list_model_get_n_items(G_LIST_MODEL(self->rows)) + ROWS_PER_BATCH;
    return row_count >= ROWS_WITH_WIDGETS ? self->target_row_count
                                          : MIN(row_count, self->target_row_count);
}

static gboolean add_row_batch(gpointer data)
{
    BnVirtualTable *self = data;
    guint row_count = get_next_row_count(self);
    if (row_count == self->target_row_count)
        self->grow_source = 0;
    bn_index_list_model_set_size(self->rows, row_count);
    if (self->grow_source)
        return G_SOURCE_CONTINUE;
    g_signal_emit(self, signals[GROWN], 0);
    return G_SOURCE_REMOVE;
}

void bn_virtual_table_set_row_count_incrementally(BnVirtualTable *self, guint row_count)
{
    self->target_row_count = row_count;
    guint initial_count = get_next_row_count(self);
    bn_virtual_table_set_row_count(self, initial_count);
    if (initial_count < row_count)
        self->grow_source = g_idle_add(add_row_batch, self);
}

void bn_virtual_table_ensure_row(BnVirtualTable *self, guint row)
{
    if (self->grow_source && row >= g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
        bn_virtual_table_set_row_count(self, self->target_row_count);
}

GtkSelectionModel *bn_virtual_table_get_selection(BnVirtualTable *self)
{
    return self->selection;
}

guint bn_virtual_table_get_selected_row(BnVirtualTable *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    return gtk_bitset_get_minimum(selected);
}

void bn_virtual_table_select_row(BnVirtualTable *self, guint row)
{
    if (row != GTK_INVALID_LIST_POSITION) {
        bn_virtual_table_ensure_row(self, row);
        gtk_selection_model_select_item(self->selection, row, true);
    } else if (GTK_IS_SINGLE_SELECTION(self->selection)) {
        /* In GTK 4.8, GtkSingleSelection ignores gtk_selection_model_unselect_all(). */
        gtk_single_selection_set_selected(GTK_SINGLE_SELECTION(self->selection), row);
    } else {
        gtk_selection_model_unselect_all(self->selection);
    }
}

/* Tick callback that delays scrolling by one frame, because row positions are unknown before
 * layout. */
static gboolean scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    BnVirtualTable *self = BN_VIRTUAL_TABLE(widget);
    GtkWidget *list = gtk_widget_get_last_child(GTK_WIDGET(self->view));
    if (self->scroll_frames-- > 0)
        return G_SOURCE_CONTINUE;
    if (self->scroll_row < g_list_model_get_n_items(G_LIST_MODEL(self->rows)))
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", self->scroll_row);
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
}

void bn_virtual_table_scroll_to_row(BnVirtualTable *self, guint row)
{
    self->scroll_row = row;
    if (self->scroll_tick || row == GTK_INVALID_LIST_POSITION)
        return;
    self->scroll_frames = 1;
    self->scroll_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_after_layout, nullptr, nullptr);
}

static void on_activate(BnVirtualTable *self, guint row)
{
    g_signal_emit(self, signals[ROW_ACTIVATED], 0, row);
}

static void on_entry_activate(BnVirtualTable *self)
{
    guint row = bn_virtual_table_get_selected_row(self);
    if (g_list_model_get_n_items(G_LIST_MODEL(self->rows)) > 0)
        on_activate(self, row == GTK_INVALID_LIST_POSITION ? 0 : row);
}

static gboolean on_entry_key_pressed(BnVirtualTable *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return false;
    guint row = bn_virtual_table_get_selected_row(self);
    row = row == GTK_INVALID_LIST_POSITION ? 0 : key == GDK_KEY_Down ? row + 1 : MAX(row, 1) - 1;
    if (row < g_list_model_get_n_items(G_LIST_MODEL(self->rows))) {
        gtk_selection_model_select_item(self->selection, row, true);
        bn_virtual_table_scroll_to_row(self, row);
    }
    return true;
}

void bn_virtual_table_connect_search_entry(BnVirtualTable *self, GtkSearchEntry *entry)
{
    GtkEventController *key_controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(key_controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(key_controller, "key-pressed", G_CALLBACK(on_entry_key_pressed), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(entry), key_controller);
    g_signal_connect_object(entry, "activate", G_CALLBACK(on_entry_activate), self,
                            G_CONNECT_SWAPPED);
}

/* --- Widget */

static guint find_row_at(BnVirtualTable *self, double x, double y)
{
    GtkWidget *hit = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GHashTableIter cells;
    gpointer item;
    g_hash_table_iter_init(&cells, self->cells);
    while (hit && g_hash_table_iter_next(&cells, &item, nullptr)) {
        GtkWidget *row =
            gtk_widget_get_parent(gtk_widget_get_parent(gtk_list_item_get_child(item)));
        if (row && (hit == row || gtk_widget_is_ancestor(hit, row)))
            return gtk_list_item_get_position(item);
    }
    return GTK_INVALID_LIST_POSITION;
}

/* Activates the clicked row. GTK's single-click-activate mode is not used, because it also selects
 * rows on hover, which would overwrite a persistent selection. */
static void on_released(BnVirtualTable *self, int press_count, double x, double y)
{
    guint row = find_row_at(self, x, y);
    if (press_count == 1 && row != GTK_INVALID_LIST_POSITION)
        on_activate(self, row);
}

static void on_right_click(BnVirtualTable *self, int press_count, double x, double y)
{
    guint row = find_row_at(self, x, y);
    if (row == GTK_INVALID_LIST_POSITION)
        return;
    if (!gtk_selection_model_is_selected(self->selection, row))
        gtk_selection_model_select_item(self->selection, row, true);
    g_signal_emit(self, signals[ROW_MENU], 0, x, y);
}

static void add_click_gesture(BnVirtualTable *self, guint button, const char *signal,
                              GCallback handler)
{
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", button,
                                             "propagation-phase", GTK_PHASE_CAPTURE, nullptr);
    g_signal_connect_swapped(click, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
}

void bn_virtual_table_show_menu(BnVirtualTable *self, GMenuModel *menu, double x, double y)
{
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    self->menu = gtk_popover_menu_new_from_model(menu);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    g_object_set(self->menu, "has-arrow", false, "halign", GTK_ALIGN_START, "pointing-to",
                 &(GdkRectangle){(int)x, (int)y, 1, 1}, nullptr);
    bn_menu_popup(GTK_POPOVER(self->menu));
}

void bn_virtual_table_use_list_style(BnVirtualTable *self)
{
    gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(self->view)), false);
    gtk_widget_remove_css_class(GTK_WIDGET(self->view), "data-table");
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "plain-list");
    gtk_column_view_set_show_row_separators(self->view, false);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(adw_bin_get_child(ADW_BIN(self))),
                                   GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
    add_click_gesture(self, GDK_BUTTON_PRIMARY, "released", G_CALLBACK(on_released));
}

static GtkSelectionModel *selection_new(GListModel *rows, GtkSelectionMode mode)
{
    if (mode == GTK_SELECTION_MULTIPLE)
        return GTK_SELECTION_MODEL(gtk_multi_selection_new(g_object_ref(rows)));
    if (mode == GTK_SELECTION_NONE)
        return GTK_SELECTION_MODEL(gtk_no_selection_new(g_object_ref(rows)));
    return g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", false, "can-unselect", true,
                        "model", rows, nullptr);
}

BnVirtualTable *bn_virtual_table_new(const char *name, GtkSelectionMode mode, BnCellFunc cell_func,
                                     gpointer data)
{
    BnVirtualTable *self = g_object_new(BN_TYPE_VIRTUAL_TABLE, "vexpand", true, nullptr);
    self->cell_func = cell_func;
    self->data = data;
    self->selection = selection_new(G_LIST_MODEL(self->rows), mode);
    self->view = g_object_new(GTK_TYPE_COLUMN_VIEW, "model", self->selection, "reorderable", false,
                              "show-row-separators", true, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "data-table");
    bn_accessible_set_name(self->view, name);
    bn_accessible_set_name(gtk_widget_get_last_child(GTK_WIDGET(self->view)), name);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
    g_signal_connect_swapped(gtk_column_view_get_sorter(self->view), "changed",
                             G_CALLBACK(on_sorter_changed), self);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, nullptr));
    return self;
}

/* Makes Tab leave the table instead of visiting each row. The arrow keys move between rows. */
static gboolean bn_virtual_table_focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (is_tab && gtk_widget_get_focus_child(widget) == adw_bin_get_child(ADW_BIN(widget)))
        return false;
    return GTK_WIDGET_CLASS(bn_virtual_table_parent_class)->focus(widget, direction);
}

static void bn_virtual_table_dispose(GObject *object)
{
    BN_VIRTUAL_TABLE(object)->cell_func = nullptr;
    g_clear_handle_id(&BN_VIRTUAL_TABLE(object)->grow_source, g_source_remove);
    g_clear_pointer(&BN_VIRTUAL_TABLE(object)->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(bn_virtual_table_parent_class)->dispose(object);
}

static void bn_virtual_table_finalize(GObject *object)
{
    BnVirtualTable *self = BN_VIRTUAL_TABLE(object);
    g_clear_object(&self->selection);
    g_clear_object(&self->rows);
    g_hash_table_unref(self->cells);
    G_OBJECT_CLASS(bn_virtual_table_parent_class)->finalize(object);
}

static void bn_virtual_table_class_init(BnVirtualTableClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    GTK_WIDGET_CLASS(class)->focus = bn_virtual_table_focus;
    G_OBJECT_CLASS(class)->dispose = bn_virtual_table_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_virtual_table_finalize;
    signals[SORT] = g_signal_new("sort", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);
    signals[GROWN] = g_signal_new("grown", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                  G_TYPE_NONE, 0);
    signals[ROW_MENU] = g_signal_new("row-menu", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                     nullptr, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    signals[ROW_ACTIVATED] = g_signal_new("row-activated", type, G_SIGNAL_RUN_LAST, 0, nullptr,
                                          nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void bn_virtual_table_init(BnVirtualTable *self)
{
    self->rows = g_object_new(BN_TYPE_INDEX_LIST_MODEL, nullptr);
    self->cells = g_hash_table_new(nullptr, nullptr);
    add_click_gesture(self, GDK_BUTTON_SECONDARY, "pressed", G_CALLBACK(on_right_click));
}
