/* Imports the columns that are not fields of the row's record but refer to other records: an army's
 * leader and a county's neighbours. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/geography/links.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/import-context.h"

static bool is_empty_value(const char *cell)
{
    return bn_cell_is_unknown(cell) || bn_cell_is_dash(cell);
}

static bool assign_leader(BnImportContext *context, BnId army, const char *name, GError **error)
{
    BnCommand *command = context->command;
    g_autoptr(GError) local_error = nullptr;
    BnId id = bn_campaign_find_record(command->campaign, BN_CHARACTER, name, &local_error);

    if (!id && !g_error_matches(local_error, BN_ERROR, BN_ERROR_NOT_FOUND)) {
        g_propagate_error(error, g_steal_pointer(&local_error));
        return false;
    }
    if (id && bn_character_get(command->store, id)->army == army)
        return true;

    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_CHARACTER, id, error);
    if (!edit || (!id && !bn_edit_set_from_text(edit, "name", name, error)))
        return false;
    if (!id) {
        bn_edit_set_number(edit, "realm", bn_army_get(command->store, army)->realm);
        bn_import_add_row_note(context, BN_CHARACTER,
                               _("New leaders, such as “%s”, have no rank or class yet"), name);
    }
    bn_edit_set_number(edit, "army", army);
    return bn_edit_save(edit, error) != 0;
}

bool bn_import_apply_leaders(BnImportContext *context, const BnRowGroup *army, GError **error)
{
    int column = bn_import_find_column(context, "leader");

    for (guint i = 0; i < army->rows->len; i++) {
        const BnCellRow *row = army->rows->pdata[i];
        g_autofree char *name = bn_cell_trim_spaces(bn_import_get_cell(context, row, column));
        if (!is_empty_value(name) && !assign_leader(context, army->id, name, error))
            return bn_import_prefix_error(context, row, column, error);
    }
    return true;
}

bool bn_import_has_neighbour_names(const BnImportContext *context, const BnCellRow *row, int column)
{
    if (context->table->kind != BN_COUNTY || column != bn_import_find_column(context, "neighbours"))
        return false;

    const char *cell = bn_import_get_cell(context, row, column);
    gint64 count;
    return !is_empty_value(cell) &&
           !bn_parse_integer(cell, G_MININT64, G_MAXINT64, &count, nullptr);
}

bool bn_import_apply_neighbours(BnImportContext *context, const BnRowGroup *county, GError **error)
{
    BnCommand *command = context->command;
    const BnCellRow *row = county->rows->pdata[0];
    int column = bn_import_find_column(context, "neighbours");
    if (!bn_import_has_neighbour_names(context, row, column))
        return true;

    /* A county name may contain a comma, so the cell is not split if it matches a county as a
     * whole. */
    const char *cell = bn_import_get_cell(context, row, column);
    bool is_single_name = bn_campaign_find_record(command->campaign, BN_COUNTY, cell, nullptr) != 0;
    g_auto(GStrv) parts = g_strsplit_set(cell, ",;|\r\n", is_single_name ? 1 : -1);
    for (char **part = parts; *part; part++) {
        g_autofree char *name = bn_cell_trim_spaces(*part);
        if (!*name)
            continue;
        BnId other = bn_import_resolve_record(context, BN_COUNTY, name, error);
        if (!other || !(bn_link_find_between(command->store, county->id, other) ||
                        bn_link_set_crossing(command, county->id, other, BN_CROSSING_LAND, error)))
            return bn_import_prefix_error(context, row, column, error);
    }
    return true;
}
