#include "exchange/tables/matrix.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/value-domain.h"
#include "store/records/land.h"
#include "store/records/world.h"

static bool is_data_row(const BnCellRow *row)
{
    return !bn_cell_row_is_comment(row) && !bn_cell_row_is_decoration(row);
}

/* Returns the index of the column with the row labels: that of the first non-blank cell of the
 * first data row. */
static guint find_label_column(const BnCellGrid *sheet, guint header_index)
{
    for (guint i = header_index + 1; i < sheet->rows->len; i++) {
        const BnCellRow *row = sheet->rows->pdata[i];
        for (guint column = 0; is_data_row(row) && column < row->width; column++)
            if (!bn_cell_is_blank(row->cells[column]))
                return column;
    }
    return 0;
}

bool bn_matrix_has_header_at(const BnCellGrid *sheet, guint header_index)
{
    const BnCellRow *header = sheet->rows->pdata[header_index];
    guint label_column = find_label_column(sheet, header_index);
    guint row_limit = MIN(sheet->rows->len, header_index + 1 + BN_MAX_TABLE_COLUMNS);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);

    for (guint i = label_column + 1; i < header->width; i++)
        if (!bn_cell_is_blank(header->cells[i]))
            g_hash_table_add(names, bn_fold_text(header->cells[i]));

    guint name_count = g_hash_table_size(names), shared_count = 0;
    for (guint i = header_index + 1; name_count > 1 && i < row_limit; i++) {
        const char *label = bn_cell_row_get_cell(sheet->rows->pdata[i], (int)label_column);
        g_autofree char *folded = bn_fold_text(label ? label : "");
        shared_count += g_hash_table_remove(names, folded);
    }
    return shared_count > 1 && shared_count * 2 > name_count;
}

typedef struct {
    const BnCellRow *row;
    const char *row_name, *column_name, *value;
} MatrixCell;

/* Returns the cells (MatrixCell) that have a value, excluding the diagonal. */
static GArray *list_cells(const BnCellGrid *sheet, guint header_index)
{
    const BnCellRow *header = sheet->rows->pdata[header_index];
    int label_column = (int)find_label_column(sheet, header_index);
    GArray *cells = g_array_new(false, false, sizeof(MatrixCell));

    for (guint i = header_index + 1; i < sheet->rows->len && cells->len <= BN_MAX_TABLE_ROWS; i++) {
        const BnCellRow *row = sheet->rows->pdata[i];
        for (int column = label_column + 1; is_data_row(row) && column < (int)row->width;
             column++) {
            const char *heading = bn_cell_row_get_cell(header, column);
            MatrixCell cell = {row, row->cells[label_column], heading ? heading : "",
                               row->cells[column]};
            if (!bn_cell_is_unknown(cell.value) && !bn_cell_is_dash(cell.value) &&
                !bn_matches_keyword(cell.row_name, cell.column_name))
                g_array_append_val(cells, cell);
        }
    }
    return cells;
}

/* Parses `value`, a cell of an adjacency matrix. Sets `*crossing` to the pair's `by-sea` value, or
 * to nullptr if the counties are not adjacent. Returns false if `value` is invalid. */
static bool parse_adjacency_cell(const char *value, const char **crossing)
{
    gboolean is_adjacent = true;

    *crossing = bn_matches_keyword(value, "sea")    ? "true"
                : bn_matches_keyword(value, "land") ? "false"
                                                    : "";
    if (!**crossing && !bn_matches_keyword(value, "✓") &&
        !bn_parse_boolean(value, &is_adjacent, nullptr))
        return false;
    if (!is_adjacent)
        *crossing = nullptr;
    return true;
}

const BnCsvTable *bn_matrix_detect_table(BnCampaign *campaign, const BnCellGrid *sheet,
                                         guint header_index)
{
    BnValueDomain stances = bn_value_domain_from_field(bn_kind_find_field(BN_RELATION, "stance"));
    g_autoptr(GArray) cells = list_cells(sheet, header_index);
    bool is_adjacency = cells->len > 0;

    for (guint i = 0; i < cells->len; i++) {
        const MatrixCell *cell = &g_array_index(cells, MatrixCell, i);
        const char *crossing;
        if (parse_adjacency_cell(cell->value, &crossing))
            is_adjacency &= bn_campaign_find_record(campaign, BN_COUNTY, cell->row_name, nullptr) ||
                            !bn_campaign_find_record(campaign, BN_REALM, cell->row_name, nullptr);
        else if (bn_value_domain_find_synonym(stances, bn_campaign_get_rules(campaign),
                                              cell->value))
            return bn_csv_table_from_kind(BN_RELATION);
        else
            is_adjacency = false;
    }
    return is_adjacency ? bn_csv_table_from_kind(BN_LINK) : nullptr;
}

BnCellGrid *bn_matrix_convert(const BnCellGrid *sheet, guint header_index, const BnCsvTable *table,
                              const char *source, GError **error)
{
    bool is_adjacency = table->kind == BN_LINK;
    const char *const header[] = {is_adjacency ? "county" : "realm", "other",
                                  is_adjacency ? "by-sea" : "stance"};
    const BnCellRow *header_row = sheet->rows->pdata[header_index];
    g_autoptr(GArray) cells = list_cells(sheet, header_index);
    g_autoptr(BnCellGrid) pairs = bn_cell_grid_new();

    if (!bn_cell_grid_append_row(pairs, header_row->number, header, G_N_ELEMENTS(header), source,
                                 error))
        return nullptr;
    for (guint i = 0; i < cells->len; i++) {
        const MatrixCell *cell = &g_array_index(cells, MatrixCell, i);
        const char *pair[] = {cell->row_name, cell->column_name, cell->value};
        if (is_adjacency && !parse_adjacency_cell(cell->value, &pair[2])) {
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("%s, row %u, column “%s”: “%s” is not a mark such as x, 1, 0 or sea"),
                        source, cell->row->number, cell->column_name, cell->value);
            return nullptr;
        }
        if (pair[2] && !bn_cell_grid_append_row(pairs, cell->row->number, pair, G_N_ELEMENTS(pair),
                                                source, error))
            return nullptr;
    }
    return g_steal_pointer(&pairs);
}
