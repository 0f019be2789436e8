/* A scrolling table of single-line text cells. It stores no data and requests only the visible
 * cells by row index, so its cost is independent of the row count.
 *
 * Signals: "sort" (int column, gboolean descending), when a heading is clicked;
 * "row-activated" (guint row);
 * "row-menu" (double x, double y), after a right click has selected the row. */
#pragma once

#include <adwaita.h>

#define BN_TYPE_VIRTUAL_TABLE (bn_virtual_table_get_type())
G_DECLARE_FINAL_TYPE(BnVirtualTable, bn_virtual_table, BN, VIRTUAL_TABLE, AdwBin)

/* Returns the cell's newly allocated text, or nullptr. For a column with a swatch, it may set
 * `colour` to "#rrggbb". */
typedef char *(*BnCellFunc)(guint row, guint column, const char **colour, gpointer data);

typedef enum : unsigned {
    BN_COLUMN_NUMERIC = 1 << 0,
    BN_COLUMN_EXPAND = 1 << 1,
    BN_COLUMN_SORTABLE = 1 << 2,
    BN_COLUMN_SWATCH = 1 << 3,
    BN_COLUMN_DIM = 1 << 4,
} BnColumnFlags;

/* Creates a table with the accessible name `name`. */
BnVirtualTable *bn_virtual_table_new(const char *name, GtkSelectionMode mode, BnCellFunc cell_func,
                                     gpointer data);
/* Appends a column whose minimum width is `width_chars` characters. */
void bn_virtual_table_add_column(BnVirtualTable *self, const char *title, int width_chars,
                                 BnColumnFlags flags);
/* Hides the headings and row separators, and makes a single click activate a row. */
void bn_virtual_table_use_list_style(BnVirtualTable *self);
/* Marks `column` as the sort column, and emits "sort". */
void bn_virtual_table_sort_by_column(BnVirtualTable *self, guint column, bool descending);

/* Sets the row count and requests the cell texts again. The selected row indexes are preserved. */
void bn_virtual_table_set_row_count(BnVirtualTable *self, guint row_count);
/* Like bn_virtual_table_set_row_count(), but adds new off-screen rows in batches from an idle
 * callback, so that the first frame is not delayed. Before selecting such a row, wait for the
 * signal "grown" () or call bn_virtual_table_ensure_row(). */
void bn_virtual_table_set_row_count_incrementally(BnVirtualTable *self, guint row_count);
void bn_virtual_table_ensure_row(BnVirtualTable *self, guint row);
GtkSelectionModel *bn_virtual_table_get_selection(BnVirtualTable *self);
/* Returns the first selected row, or GTK_INVALID_LIST_POSITION if there is none. */
guint bn_virtual_table_get_selected_row(BnVirtualTable *self);
/* Selects only `row`, or clears the selection if `row` is GTK_INVALID_LIST_POSITION. */
void bn_virtual_table_select_row(BnVirtualTable *self, guint row);
void bn_virtual_table_scroll_to_row(BnVirtualTable *self, guint row);
/* Makes Up and Down in `entry` move the table's selection, and Enter activate the selected row. */
void bn_virtual_table_connect_search_entry(BnVirtualTable *self, GtkSearchEntry *entry);
/* Pops up `menu` at (`x`, `y`). Call it from a "row-menu" handler. */
void bn_virtual_table_show_menu(BnVirtualTable *self, GMenuModel *menu, double x, double y);
