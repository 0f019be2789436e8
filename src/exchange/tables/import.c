#include "exchange/tables/import.h"

#include "base/error.h"
#include "exchange/tables/army-names.h"
#include "exchange/tables/azgaar-csv.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/column-mapping.h"
#include "exchange/tables/data-rows.h"
#include "exchange/tables/detect.h"
#include "exchange/tables/header.h"
#include "exchange/tables/matrix.h"
#include "store/records/war.h"

static void free_mapping(gpointer data)
{
    BnMapping *mapping = data;
    g_free(mapping->heading);
    g_free(mapping->example);
    g_free(mapping);
}

BnTableOptions *bn_table_options_new(void)
{
    BnTableOptions *options = g_new0(BnTableOptions, 1);
    options->mappings = g_ptr_array_new_with_free_func(free_mapping);
    options->notes = g_ptr_array_new_with_free_func(g_free);
    options->column_choices = g_ptr_array_new_with_free_func(g_free);
    options->values = bn_value_mapper_new();
    return options;
}

void bn_table_options_free(BnTableOptions *options)
{
    if (!options)
        return;
    g_free(options->encoding);
    g_ptr_array_unref(options->mappings);
    g_ptr_array_unref(options->notes);
    g_ptr_array_unref(options->column_choices);
    g_clear_pointer(&options->columns, g_array_unref);
    bn_value_mapper_free(options->values);
    g_free(options);
}

static bool require_column(const BnImportContext *context, int column, GError **error)
{
    if (bn_import_has_column(context, column))
        return true;

    const char *name = g_array_index(context->columns, BnTableColumn, column).name;
    context->options->prompt = BN_PROMPT_COLUMN;
    for (guint i = 0; i < context->options->mappings->len; i++) {
        const BnMapping *mapping = context->options->mappings->pdata[i];
        if (mapping->target == BN_UNMAPPED && *mapping->example &&
            !bn_cell_starts_with_number(mapping->example))
            return bn_set_error(
                error, BN_ERROR_INVALID,
                _("%s has no column “%s”, unless it is one with an unknown heading, "
                  "such as “%s”"),
                context->source, name, mapping->heading);
    }
    return bn_set_error(error, BN_ERROR_INVALID, _("%s has no column “%s”"), context->source, name);
}

static bool import_pairs(BnImportContext *context, GError **error)
{
    return require_column(context, BN_COLUMN_NAME, error) &&
           require_column(context, BN_COLUMN_OTHER, error) &&
           (context->table->kind != BN_RELATION || context->implied_stance ||
            require_column(context, bn_import_find_column(context, "stance"), error)) &&
           bn_import_apply_pairs(context, error);
}

static bool import_records(BnImportContext *context, GError **error)
{
    g_autoptr(BnCellGrid) named_rows = nullptr;
    if (!bn_import_generate_army_names(context, &named_rows, error))
        return false;

    /* In automatic mode, the id column suffices as the key only if no unmapped text column could
     * contain the names. */
    bool is_keyed_by_id =
        bn_import_has_column(context, BN_COLUMN_ID) &&
        (context->match_by == BN_MATCH_BY_ID ||
         (context->match_by == BN_MATCH_AUTOMATIC && !bn_import_has_unmapped_text(context)));
    bn_import_remove_anonymous_armies(context);
    return (is_keyed_by_id || require_column(context, BN_COLUMN_NAME, error)) &&
           bn_import_apply_records(context, error);
}

/* Returns true if `headings` start with the id and the leading columns of `table` and mostly match
 * exactly, as in a Banneret export. */
static bool is_export_header(const BnHeadings *headings, const BnCsvTable *table,
                             const BnHeadingMatch *match)
{
    g_autofree char *columns = g_strconcat("id ", table->leading_columns, nullptr);
    g_auto(GStrv) names = g_strsplit(columns, " ", -1);
    g_autoptr(GArray) export_columns = bn_table_list_columns(nullptr, table);

    for (guint i = 0; names[i]; i++)
        if (i >= headings->row->width || !g_str_equal(headings->row->cells[i], names[i]))
            return false;
    return match->exact_count * 3 > (int)export_columns->len * 2;
}

/* Imports the rows under `headings`, which is nullptr if there is no header. */
static bool import_rows(BnImportContext *context, const BnCellGrid *sheet,
                        const BnHeadings *headings, GError **error)
{
    BnTableOptions *options = context->options;
    g_autoptr(GArray) columns =
        bn_table_list_import_columns(context->command->campaign, options->table);
    g_autoptr(GArray) source_indexes = g_array_new(false, false, sizeof(int));
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    g_autoptr(GHashTable) note_keys = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) column_indexes = g_hash_table_new(g_str_hash, g_str_equal);
    BnHeadingMatch match = {};

    for (guint i = 0; i < columns->len; i++)
        g_hash_table_insert(column_indexes, (gpointer)g_array_index(columns, BnTableColumn, i).name,
                            GUINT_TO_POINTER(i + 1));
    if (headings)
        bn_headings_match(headings, options->table, &match);
    g_clear_pointer(&options->columns, g_array_unref);
    options->columns = g_array_copy(columns);
    context->table = options->table;
    context->columns = columns;
    context->column_indexes = column_indexes;
    context->file_indexes = source_indexes;
    context->rows = rows;
    context->noted_topics = note_keys;
    context->is_export = headings && is_export_header(headings, options->table, &match);
    if (match.implied_stance)
        context->implied_stance = match.implied_stance;

    if (!bn_columns_check_choices(context, headings, sheet->separator != 0, error) ||
        !bn_import_collect_rows(context, sheet, headings ? headings->row : nullptr, error) ||
        !bn_columns_assign_mappings(context, headings, error) ||
        !bn_import_check_row_widths(context, error))
        return false;
    if (!(options->table->style == BN_ROWS_PAIRS ? import_pairs : import_records)(context, error))
        return false;
    bn_columns_save_mappings(context, headings);
    return true;
}

static const BnCsvTable *detect_table(const BnCellGrid *sheet, guint header_index,
                                      const BnHeadings *headings, const BnCsvTable *hint)
{
    if (bn_matrix_has_header_at(sheet, header_index)) {
        const BnCsvTable *table = bn_matrix_detect_table(headings->campaign, sheet, header_index);
        if (table || (hint && hint->style == BN_ROWS_PAIRS))
            return table ? table : hint;
    }

    const BnCsvTable *table = bn_azgaar_csv_detect_table(headings);
    return table ? table : bn_detect_table(headings, hint);
}

static bool check_table(BnTableOptions *options, const char *source, GError **error)
{
    if (!options->table) {
        options->prompt = BN_PROMPT_TABLE;
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s: the header does not show what kind of record the rows are"),
                            source);
    }
    if (options->table->kind == BN_SIEGE)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s: the table “sieges” cannot be imported. Start each siege on the "
                              "Sieges page, and say there how many months it has lasted"),
                            source);
    if (options->table->style == BN_ROWS_EXPORT_ONLY)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s: the table “%s” is a game log, and cannot be imported"), source,
                            options->table->kind->plural);
    return true;
}

/* Imports `sheet`, first converting a matrix or an Azgaar export to a copy with the table's own
 * columns. */
static bool convert_and_import_rows(BnImportContext *context, const BnCellGrid *sheet,
                                    guint header_index, const BnHeadings *headings, GError **error)
{
    BnTableOptions *options = context->options;
    g_autoptr(BnCellGrid) converted = nullptr;

    context->is_matrix =
        options->table->style == BN_ROWS_PAIRS && bn_matrix_has_header_at(sheet, header_index);
    if (context->is_matrix) {
        converted = bn_matrix_convert(sheet, header_index, options->table, context->source, error);
    } else if (bn_azgaar_csv_detect_table(headings) == options->table) {
        converted = bn_azgaar_csv_convert(context->command, sheet, headings, context->source,
                                          options->notes, error);
        context->has_foreign_ids = true;
    } else {
        return import_rows(context, sheet, headings, error);
    }
    if (!converted)
        return false;

    g_autoptr(BnHeadings) converted_headings =
        bn_headings_new(converted, 0, headings->campaign, options->column_choices);
    return import_rows(context, converted, converted_headings, error);
}

static bool import_sheet(BnImportContext *context, const BnCellGrid *sheet, const char *sheet_name,
                         GError **error)
{
    BnTableOptions *options = context->options;
    if (sheet->rows->len == 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is empty"), context->source);

    guint header_index = bn_header_find_row(sheet);
    g_autoptr(BnHeadings) headings =
        options->is_headerless ? nullptr
                               : bn_headings_new(sheet, header_index, context->command->campaign,
                                                 options->column_choices);
    if (!options->table && headings)
        options->table = detect_table(sheet, header_index, headings,
                                      options->table_hint ? options->table_hint
                                                          : bn_detect_file_table(sheet_name));
    if (!options->table)
        options->table = options->table_hint;
    if (!check_table(options, context->source, error))
        return false;
    return headings ? convert_and_import_rows(context, sheet, header_index, headings, error)
                    : import_rows(context, sheet, nullptr, error);
}

const BnCsvTable *bn_table_detect(BnCampaign *campaign, const BnCellGrid *sheet,
                                  const char *sheet_name, const BnTableOptions *options)
{
    if (sheet->rows->len == 0)
        return nullptr;

    guint header_index = bn_header_find_row(sheet);
    g_autoptr(BnHeadings) headings =
        bn_headings_new(sheet, header_index, campaign, options ? options->column_choices : nullptr);
    return detect_table(sheet, header_index, headings, bn_detect_file_table(sheet_name));
}

bool bn_table_import_sheet(BnCommand *command, const BnCellGrid *sheet, const char *source,
                           const char *sheet_name, BnTableOptions *options, BnJob *job,
                           GError **error)
{
    BnImportContext context = {
        .command = command,
        .source = source,
        .options = options,
        .job = job,
        .values = options->shared_values ? options->shared_values : options->values,
        .match_by = options->match_by,
        .implied_stance = bn_detect_file_keyword(sheet_name, "stance-file-names"),
    };

    options->prompt = BN_PROMPT_NONE;
    g_ptr_array_set_size(options->notes, 0);
    if (options->shared_values)
        return import_sheet(&context, sheet, sheet_name, error);
    return bn_value_mapper_begin(options->values, command, error) &&
           import_sheet(&context, sheet, sheet_name, error) &&
           bn_value_mapper_finish(options->values, options->notes, error);
}

bool bn_table_import(BnCommand *command, GBytes *bytes, const char *source, BnTableOptions *options,
                     BnJob *job, GError **error)
{
    g_autoptr(BnTableOptions) defaults = options ? nullptr : bn_table_options_new();

    options = options ? options : defaults;
    options->prompt = BN_PROMPT_NONE;
    if (g_bytes_get_size(bytes) > BN_MAX_TABLE_BYTES)
        return bn_set_error(error, BN_ERROR_LIMIT, _("%s exceeds the table limit of %d MiB"),
                            source, (int)(BN_MAX_TABLE_BYTES >> 20));

    g_autoptr(GBytes) text = bn_csv_decode_bytes(bytes, options->encoding, source, error);
    if (!text) {
        options->prompt = BN_PROMPT_ENCODING;
        return false;
    }

    g_autoptr(BnCellGrid) sheet =
        bn_csv_parse_text(text, bn_header_find_separator(text), source, error);
    return sheet && bn_table_import_sheet(command, sheet, source, source, options, job, error);
}
