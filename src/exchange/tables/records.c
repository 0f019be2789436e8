/* Applies rows to the realms, counties, settlements, armies or characters that they name. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/core/troops.h"
#include "exchange/tables/import-context.h"
#include "exchange/tables/settlement-types.h"
#include "store/records/own-field.h"

static const BnTableColumn *get_column(const BnImportContext *context, int column)
{
    return &g_array_index(context->columns, BnTableColumn, column);
}

/* Returns true if `field` links to the imported kind. It is applied after all rows, because its
 * target, such as an heir, may be in a later row. */
static bool is_deferred_field(const BnImportContext *context, const BnField *field)
{
    return field->target == context->table->kind;
}

static bool is_new_only(const BnImportContext *context, int column)
{
    if (!context->table->new_only_columns)
        return false;
    g_auto(GStrv) names = g_strsplit(context->table->new_only_columns, " ", -1);
    return g_strv_contains((const char *const *)names, get_column(context, column)->name);
}

static bool is_same_text(const char *a, const char *b)
{
    g_autofree char *first = bn_fold_text(a);
    g_autofree char *second = bn_fold_text(b);
    return g_str_equal(first, second);
}

/* Returns the first row of `group` that is not blank in `column`, or nullptr on error. An army's
 * other rows must have the same value, except for the realm, which may be an ally's. */
static const BnCellRow *find_row_with_value(const BnImportContext *context, const BnRowGroup *group,
                                            int column, GError **error)
{
    const BnCellRow *value_row = group->rows->pdata[0];
    bool may_differ = column == bn_import_find_column(context, "realm") &&
                      !bn_import_has_column(context, bn_import_find_column(context, "owner"));

    for (guint i = 1; i < group->rows->len; i++) {
        const BnCellRow *row = group->rows->pdata[i];
        const char *first = bn_import_get_cell(context, value_row, column);
        const char *text = bn_import_get_cell(context, row, column);
        if (bn_cell_is_blank(text))
            continue;
        if (bn_cell_is_blank(first)) {
            value_row = row;
        } else if (!may_differ && !is_same_text(first, text)) {
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("“%s” differs from “%s” in row %u, which refers to the same army. If "
                          "they are two armies, give each its own name or id"),
                        text, first, value_row->number);
            bn_import_prefix_error(context, row, column, error);
            return nullptr;
        }
    }
    return value_row;
}

static void report_ignored_value(BnRowEdit *target, const BnCellRow *row, int column)
{
    const BnTableColumn *table_column = get_column(target->context, column);
    const char *cell = bn_import_get_cell(target->context, row, column);
    g_autofree char *trimmed = bn_cell_trim_spaces(cell);
    g_autofree char *key = g_ascii_strdown(trimmed, -1);

    if (*key && !bn_row_edit_has_value(target, column, cell) &&
        !bn_row_edit_has_value(target, column, key))
        bn_import_add_row_note(
            target->context, table_column,
            _("The column “%s” applies only to new records, so “%s” in row %u is left out"),
            table_column->name, trimmed, row->number);
}

static void report_rename(BnRowEdit *target, const BnCellRow *row, const char *name)
{
    const char *old_name =
        bn_store_get_record_name(target->context->command->store, target->kind, target->id);

    if (!bn_cell_is_blank(name) && !is_same_text(old_name, name))
        bn_import_add_row_note(target->context, nullptr,
                               _("Row %u has the id of “%s”, which is renamed “%s”"), row->number,
                               old_name, name);
}

static bool apply_column(BnRowEdit *target, const BnRowGroup *group, int column, GError **error)
{
    BnImportContext *context = target->context;
    const BnCellRow *row = find_row_with_value(context, group, column, error);
    if (!row)
        return false;

    const char *text = bn_import_get_cell(context, row, column);
    if (!group->added && is_new_only(context, column)) {
        report_ignored_value(target, row, column);
        return true;
    }
    if (!group->added && column == bn_import_find_column(context, "name")) {
        /* A name that was only used to match the record does not rename it. */
        if (bn_cell_is_blank(text) || !context->trusts_ids ||
            bn_cell_is_blank(
                bn_import_get_cell(context, row, bn_import_find_column(context, "id"))))
            return true;
        report_rename(target, row, text);
    }
    return bn_row_edit_apply_cell(target, row, column, text, error);
}

/* Sets the type of a new settlement that has none to the highest type whose level its castle
 * reaches. */
static bool infer_settlement_type(BnRowEdit *target, const BnCellRow *row, GError **error)
{
    BnImportContext *context = target->context;
    const BnRuleset *rules = bn_campaign_get_rules(context->command->campaign);
    const char *castle = bn_import_get_cell(context, row, bn_import_find_column(context, "castle"));
    gint64 level;

    if (target->has_term || !castle || !bn_parse_integer(castle, 1, BN_MAX_CASTLE, &level, nullptr))
        return true;

    const char *implied = bn_settlement_type_from_castle(rules, level);
    if (!implied)
        return true;
    bn_import_add_row_note(
        context, BN_SETTLEMENT,
        _("Castles with no type, as in row %u, get the type that their level implies"),
        row->number);
    return bn_edit_set_from_text(target->edit, "type", implied, error);
}

static bool apply_group(BnImportContext *context, BnRowGroup *group, bool deferred, GError **error)
{
    g_auto(BnRowEdit) target = {context, context->table->kind, .id = group->id};

    if (!group->id && !bn_row_edit_ensure_edit(&target, error))
        return false;
    if (!group->id && group->file_id)
        bn_edit_request_id(target.edit, group->file_id);
    for (int column = 0; column < (int)context->columns->len; column++) {
        const BnField *field = bn_table_column_get_field(get_column(context, column));
        if (field && get_column(context, column)->source == BN_CELL_RECORD &&
            bn_table_column_is_imported(context->table, get_column(context, column)) &&
            bn_import_has_column(context, column) &&
            is_deferred_field(context, field) == deferred &&
            !apply_column(&target, group, column, error))
            return false;
    }
    if (!group->id && context->table->kind == BN_SETTLEMENT &&
        !infer_settlement_type(&target, group->rows->pdata[0], error))
        return false;
    if (!bn_row_edit_save(&target, group->rows->pdata[0], error))
        return false;
    group->id = target.id;
    return true;
}

static bool differs_from_computed(BnImportContext *context, const BnRowGroup *group, int column)
{
    const BnTableColumn *table_column = get_column(context, column);
    bool is_wounded_column = table_column->source == BN_CELL_WOUNDED;
    bool has_value = false;
    gint64 sum = 0;

    if (bn_table_column_get_field(table_column)) {
        const char *cell = bn_import_get_cell(context, group->rows->pdata[0], column);
        const BnRowEdit stored = {context, context->table->kind, .id = group->id};
        return !bn_cell_is_blank(cell) && !bn_row_edit_has_value(&stored, column, cell);
    }
    for (guint i = 0; i < (is_wounded_column ? group->rows->len : 1); i++) {
        const char *cell = bn_import_get_cell(context, group->rows->pdata[i], column);
        gint64 value;
        if (bn_cell_is_blank(cell) ||
            bn_import_has_neighbour_names(context, group->rows->pdata[i], column))
            continue;
        if (!bn_parse_integer(cell, -BN_MAX_ID, BN_MAX_ID, &value, nullptr))
            return true;
        sum += value;
        has_value = true;
    }
    return has_value &&
           sum != (is_wounded_column
                       ? bn_army_count_wounded(context->command->store, group->id)
                       : table_column->column->compute(context->command->campaign, group->id));
}

/* Adds a note for each computed column whose cell differs from the computed value. Exported tables
 * contain these columns, so equal values need no note. */
static void report_computed_columns(BnImportContext *context, const BnRowGroup *group)
{
    for (int column = 0; column < (int)context->columns->len; column++) {
        const BnTableColumn *table_column = get_column(context, column);
        const BnField *field = bn_table_column_get_field(table_column);
        if ((table_column->column || table_column->source == BN_CELL_WOUNDED) &&
            (!field || (field->own && bn_own_field_is_computed(field->own))) &&
            bn_import_has_column(context, column) &&
            !g_hash_table_contains(context->noted_topics, table_column) &&
            differs_from_computed(context, group, column))
            bn_import_add_row_note(
                context, table_column,
                _("The column “%s” is left out, since the campaign calculates it"),
                table_column->name);
    }
}

bool bn_import_apply_records(BnImportContext *context, GError **error)
{
    g_autoptr(GPtrArray) groups = bn_import_match_rows(context, error);
    if (!groups)
        return false;

    for (guint i = 0; i < groups->len; i++) {
        BnRowGroup *group = groups->pdata[i];
        if (!bn_job_report_progress(context->job, (double)i / groups->len, error) ||
            !apply_group(context, group, false, error))
            return false;
        if (context->table->style == BN_ROWS_ARMIES &&
            !(bn_import_apply_contingents(context, group, error) &&
              bn_import_apply_leaders(context, group, error)))
            return false;
    }
    for (guint i = 0; i < groups->len; i++) {
        if (!apply_group(context, groups->pdata[i], true, error) ||
            !bn_import_apply_neighbours(context, groups->pdata[i], error))
            return false;
        report_computed_columns(context, groups->pdata[i]);
    }
    return true;
}
