#include "exchange/tables/army-names.h"

#include "base/text.h"
#include "exchange/tables/cells.h"

static bool has_column(const BnImportContext *context, const char *name)
{
    return bn_import_has_column(context, bn_import_find_column(context, name));
}

static bool needs_names(const BnImportContext *context)
{
    if (context->table->style != BN_ROWS_ARMIES || has_column(context, "name") ||
        !has_column(context, "realm") || context->options->mappings->len >= BN_MAX_TABLE_COLUMNS)
        return false;
    if (has_column(context, "men-of-this-kind"))
        return true;
    return (has_column(context, "men") || has_column(context, "units")) &&
           !has_column(context, "id") && !bn_import_has_unmapped_text(context);
}

static char *get_trimmed_cell(const BnImportContext *context, const BnCellRow *row,
                              const char *name)
{
    return bn_cell_trim_spaces(
        bn_import_get_cell(context, row, bn_import_find_column(context, name)));
}

/* Returns the set of case-folded names of the realms whose rows refer to more than one county. */
static GHashTable *find_dispersed_realms(const BnImportContext *context)
{
    g_autoptr(GHashTable) counties = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GHashTable *dispersed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);

    for (guint i = 0; i < context->rows->len; i++) {
        const BnCellRow *row = context->rows->pdata[i];
        g_autofree char *realm =
            bn_import_fold_cell(context, row, bn_import_find_column(context, "realm"));
        g_autofree char *county =
            bn_import_fold_cell(context, row, bn_import_find_column(context, "county"));
        const char *first_county = g_hash_table_lookup(counties, realm);
        if (*county && !first_county)
            g_hash_table_insert(counties, g_steal_pointer(&realm), g_steal_pointer(&county));
        else if (*county && !g_str_equal(county, first_county))
            g_hash_table_add(dispersed, g_steal_pointer(&realm));
    }
    return dispersed;
}

static char *generate_army_name(const BnImportContext *context, const BnCellRow *row,
                                GHashTable *dispersed)
{
    g_autofree char *realm = get_trimmed_cell(context, row, "realm");
    g_autofree char *county = get_trimmed_cell(context, row, "county");
    g_autofree char *folded = bn_fold_text(realm);

    if (!*realm)
        return nullptr;
    if (*county && g_hash_table_contains(dispersed, folded))
        /* Translators: a realm and a county, as in "Army of Wessex in Kent". */
        return g_strdup_printf(_("Army of %s in %s"), realm, county);
    return g_strdup_printf(_("Army of %s"), realm);
}

bool bn_import_generate_army_names(BnImportContext *context, BnCellGrid **storage, GError **error)
{
    if (!needs_names(context))
        return true;

    g_autoptr(GHashTable) dispersed = find_dispersed_realms(context);
    guint name_index = context->options->mappings->len;
    *storage = bn_cell_grid_new();
    for (guint i = 0; i < context->rows->len; i++) {
        const BnCellRow *row = context->rows->pdata[i];
        g_autofree char *name = generate_army_name(context, row, dispersed);
        const char *cells[BN_MAX_TABLE_COLUMNS];
        for (guint k = 0; k < name_index; k++)
            cells[k] = bn_cell_row_get_cell(row, (int)k);
        cells[name_index] = name;
        if (!bn_cell_grid_append_row(*storage, row->number, cells, name_index + 1, context->source,
                                     error))
            return false;
    }
    g_ptr_array_set_size(context->rows, 0);
    g_ptr_array_extend(context->rows, (*storage)->rows, nullptr, nullptr);
    g_array_index(context->file_indexes, int, BN_COLUMN_NAME) = (int)name_index;
    g_array_index(context->file_indexes, int, BN_COLUMN_ID) = -1;
    bn_import_add_row_note(context, storage,
                           _("No column names the armies, so each is named after its realm"));
    return true;
}
