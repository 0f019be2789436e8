#include "exchange/tables/table.h"

#include "base/error.h"
#include "base/text.h"
#include "store/records/battle.h"
#include "store/records/land.h"
#include "store/records/own-values.h"
#include "store/records/war.h"

static const BnCsvTable importable_tables[] = {
    {BN_OWN_FIELD, BN_ROWS_NAMED, .leading_columns = "name", .parent_field = "record"},
    {BN_REALM, BN_ROWS_NAMED, .leading_columns = "name colour treasury counties levy"},
    {BN_COUNTY, BN_ROWS_NAMED, .leading_columns = "name realm neighbours", .parent_field = "realm"},
    {BN_SETTLEMENT, BN_ROWS_NAMED,
     .leading_columns = "name county realm type castle garrison ruined",
     .new_only_columns = "ruined", .parent_field = "county"},
    {BN_ARMY, BN_ROWS_ARMIES,
     .leading_columns =
         "name realm county kind men source wounded contingent owner hit-dice rating",
     .parent_field = "realm"},
    {BN_CHARACTER, BN_ROWS_NAMED, .leading_columns = "name realm rank class level army status",
     .new_only_columns = "status wound captor", .parent_field = "realm"},
    {BN_RELATION, BN_ROWS_PAIRS, .leading_columns = "realm other"},
    {BN_LINK, BN_ROWS_PAIRS, .leading_columns = "county other"},
    {BN_UNIT_TEMPLATE, BN_ROWS_NAMED, .leading_columns = "name"},
    {BN_RECURRING, BN_ROWS_NAMED, .leading_columns = "name", .parent_field = "realm"},
    {BN_REMINDER, BN_ROWS_NAMED, .leading_columns = "name"},
    {BN_UNIT_KIND_RECORD, BN_ROWS_NAMED, .leading_columns = "name"},
};

static const BnCsvTable export_only_tables[] = {
    {BN_SIEGE, BN_ROWS_EXPORT_ONLY, .leading_columns = "settlement status months months-needed"},
    {BN_MARCH, BN_ROWS_EXPORT_ONLY, .leading_columns = "army"},
    {BN_WORK, BN_ROWS_EXPORT_ONLY, .leading_columns = "settlement"},
    {BN_SIGHTING, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
    {BN_ABSENCE, BN_ROWS_EXPORT_ONLY, .leading_columns = "state"},
    {BN_STORED_BATTLE, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
    {BN_LEDGER_LINE, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
    {BN_MUSTER_LINE, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
    {BN_ENTRY, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
    {BN_LOGGED_ROLL, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
    {BN_RESOURCE_LINE, BN_ROWS_EXPORT_ONLY, .leading_columns = "date"},
};

const BnCsvTable *bn_get_csv_tables(void)
{
    static BnCsvTable *all_tables;

    if (g_once_init_enter(&all_tables)) {
        GArray *tables = g_array_new(true, true, sizeof(BnCsvTable));

        g_array_append_vals(tables, importable_tables, G_N_ELEMENTS(importable_tables));
        for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
            if ((*kind)->flags & BN_KIND_RULE_TABLE && *kind != BN_OWN_FIELD)
                g_array_append_vals(
                    tables, &(BnCsvTable){*kind, BN_ROWS_NAMED, .leading_columns = "name"}, 1);
        g_array_append_vals(tables, export_only_tables, G_N_ELEMENTS(export_only_tables));
        g_once_init_leave(&all_tables, (BnCsvTable *)g_array_free(tables, false));
    }
    return all_tables;
}

bool bn_table_is_optional(const BnCsvTable *table)
{
    return table->kind->flags & BN_KIND_RULE_TABLE || table->kind == BN_UNIT_KIND_RECORD ||
           table->kind == BN_RESOURCE_LINE;
}

bool bn_table_is_in_use(BnCampaign *campaign, const BnCsvTable *table)
{
    return !bn_table_is_optional(table) ||
           bn_store_count_records(bn_campaign_get_store(campaign), table->kind) > 0;
}

const BnCsvTable *bn_csv_table_from_kind(const BnKind *kind)
{
    if (kind == BN_CONTINGENT)
        kind = BN_ARMY;
    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++)
        if (table->kind == kind)
            return table;
    return nullptr;
}

const BnCsvTable *bn_csv_table_find(const char *table_name, GError **error)
{
    const BnCsvTable *found = bn_csv_table_from_kind(bn_kind_find(table_name));
    if (found)
        return found;

    g_autoptr(GString) names = g_string_new(nullptr);
    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++)
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", table->kind->plural);
    g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("“%s” is not a table. The tables are: %s"),
                table_name, names->str);
    return nullptr;
}

int bn_table_find_column_index(const GArray *columns, const char *name)
{
    for (guint i = 0; i < columns->len; i++)
        if (g_str_equal(g_array_index(columns, BnTableColumn, i).name, name))
            return (int)i;
    return -1;
}

/* Appends a column, unless `columns` already has one called `name`. */
static void add_column(GArray *columns, const char *name, const char *label, BnCellSource source,
                       const BnColumn *column)
{
    g_autofree char *hyphenated = g_strdelimit(g_strdup(name), "_", '-');
    bool is_own = column && column->field && column->field->own;
    BnTableColumn added = {is_own ? name : g_intern_string(hyphenated), label, source, column};

    if (bn_table_find_column_index(columns, added.name) < 0)
        g_array_append_val(columns, added);
}

static void add_contingent_columns(GArray *columns)
{
    add_column(columns, "wounded", N_("Wounded"), BN_CELL_WOUNDED, nullptr);
    for (const BnColumn *column = bn_kind_get_columns(BN_CONTINGENT); column->name; column++) {
        if (g_str_equal(column->name, "name"))
            add_column(columns, "contingent", N_("Contingent"), BN_CELL_CONTINGENT, column);
        else if (g_str_equal(column->name, "realm"))
            add_column(columns, "owner", N_("Contingent’s owner"), BN_CELL_CONTINGENT, column);
        else if (column->field && column->field->target != BN_ARMY)
            add_column(columns, column->name, column->label, BN_CELL_CONTINGENT, column);
    }
}

void bn_table_append_own_columns(GArray *columns, BnCampaign *campaign, const BnKind *kind)
{
    if (!campaign)
        return;
    for (const BnColumn *column = bn_campaign_get_columns(campaign, kind); column->name; column++)
        if (column->field && column->field->own)
            add_column(columns, column->name, column->label, BN_CELL_RECORD, column);
}

GArray *bn_table_list_columns(BnCampaign *campaign, const BnCsvTable *table)
{
    g_autoptr(GArray) remaining = g_array_new(false, false, sizeof(BnTableColumn));
    if (table->style == BN_ROWS_ARMIES)
        add_contingent_columns(remaining);
    for (const BnColumn *column = bn_kind_get_columns(table->kind); column->name; column++)
        add_column(remaining, column->name, column->label, BN_CELL_RECORD, column);

    GArray *columns = g_array_new(false, false, sizeof(BnTableColumn));
    g_auto(GStrv) leading_names = g_strsplit(table->leading_columns, " ", -1);
    add_column(columns, "id", N_("Id"), BN_CELL_ID, nullptr);
    for (char **name = leading_names; *name; name++) {
        int index = bn_table_find_column_index(remaining, *name);
        g_assert(index >= 0);
        g_array_append_val(columns, g_array_index(remaining, BnTableColumn, index));
        g_array_remove_index(remaining, (guint)index);
    }
    g_array_append_vals(columns, remaining->data, remaining->len);

    /* "men-per-unit" and "units" are last, so that the older columns keep their indexes. */
    int index = bn_table_find_column_index(columns, "men-per-unit");
    if (table->style == BN_ROWS_ARMIES) {
        BnTableColumn unit_size = g_array_index(columns, BnTableColumn, index);
        g_array_remove_index(columns, (guint)index);
        g_array_append_val(columns, unit_size);
        add_column(columns, "units", N_("Units"), BN_CELL_UNITS, nullptr);
    }
    bn_table_append_own_columns(columns, campaign, table->kind);
    return columns;
}

GArray *bn_table_list_import_columns(BnCampaign *campaign, const BnCsvTable *table)
{
    GArray *columns = bn_table_list_columns(nullptr, table);

    if (table->style == BN_ROWS_ARMIES) {
        /* Translators: for a column, such as “Archers”, that counts the men of one kind. */
        add_column(columns, "men-of-this-kind", N_("Men of this kind"), BN_CELL_TROOPS, nullptr);
        add_column(columns, "leader", N_("Leader"), BN_CELL_LEADER, nullptr);
    }
    if (bn_kind_get_own_values_field(table->kind))
        add_column(columns, "new-field", N_("Keep as a new field"), BN_CELL_NEW_FIELD, nullptr);
    bn_table_append_own_columns(columns, campaign, table->kind);
    return columns;
}

bool bn_table_column_is_imported(const BnCsvTable *table, const BnTableColumn *column)
{
    if (column->source != BN_CELL_RECORD && column->source != BN_CELL_CONTINGENT)
        return column->source != BN_CELL_WOUNDED;

    const BnField *field = bn_table_column_get_field(column);
    return (field && !(field->own && bn_own_field_is_computed(field->own))) ||
           (table->kind == BN_COUNTY && g_str_equal(column->name, "neighbours"));
}

const BnField *bn_table_column_get_field(const BnTableColumn *column)
{
    return column->column ? column->column->field : nullptr;
}
