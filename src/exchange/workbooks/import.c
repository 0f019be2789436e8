#include "exchange/workbooks/import.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/header.h"
#include "exchange/workbooks/ods.h"
#include "exchange/workbooks/xlsx.h"

#include <stdint.h>

static void free_sheet_import(void *data)
{
    BnSheetImport *sheet = data;

    bn_table_options_free(sheet->options);
    g_free(sheet);
}

BnWorkbookOptions *bn_workbook_options_new(void)
{
    BnWorkbookOptions *options = g_new0(BnWorkbookOptions, 1);

    options->sheet_names = g_ptr_array_new_with_free_func(g_free);
    options->sheets = g_ptr_array_new_with_free_func(free_sheet_import);
    return options;
}

void bn_workbook_options_free(BnWorkbookOptions *options)
{
    g_ptr_array_unref(options->sheet_names);
    g_ptr_array_unref(options->sheets);
    g_clear_pointer(&options->worksheets, g_ptr_array_unref);
    g_free(options);
}

GPtrArray *bn_workbook_read(GBytes *bytes, BnJob *job, GError **error)
{
    g_autoptr(BnArchive) archive = bn_archive_open(bytes, job, error);
    if (!archive)
        return nullptr;

    g_autoptr(BnWorkbookBuilder) builder = bn_workbook_builder_new();
    bool succeeded =
        bn_xlsx_detect(archive) ? bn_xlsx_read(archive, builder, error)
        : bn_ods_detect(archive)
            ? bn_ods_read(archive, builder, error)
            : bn_set_error(
                  error, BN_ERROR_INVALID,
                  _("It is a zip archive, but no .xlsx or .ods workbook. Unpack it first"));
    return succeeded ? bn_workbook_builder_ref_sheets(builder) : nullptr;
}

[[nodiscard]] static bool load_sheets(BnWorkbookOptions *options, GBytes *bytes, BnJob *job,
                                      GError **error)
{
    options->worksheets = bn_workbook_read(bytes, job, error);
    for (guint i = 0; options->worksheets && i < options->worksheets->len; i++) {
        BnSheetImport sheet = {.worksheet = options->worksheets->pdata[i],
                               .options = bn_table_options_new()};
        g_ptr_array_add(options->sheets, g_memdup2(&sheet, sizeof sheet));
    }
    return options->worksheets != nullptr;
}

/* --- Selecting sheets */

typedef enum : int {
    SKIP_NONE,
    SKIP_EXCLUDED,
    SKIP_HIDDEN,
    SKIP_EMPTY,
    SKIP_READ_ONLY,
    SKIP_UNRECOGNIZED,
    SKIP_REASON_COUNT,
} SkipReason;

static void append_quoted_name(GString *list, const char *name)
{
    if (list->len > 0)
        g_string_append(list, ", ");
    g_string_append_printf(list, _("“%s”"), name);
}

static char *list_sheet_names(const GPtrArray *sheets)
{
    GString *list = g_string_new(nullptr);

    for (guint i = 0; i < sheets->len; i++)
        append_quoted_name(list, ((const BnSheetImport *)sheets->pdata[i])->worksheet->name);
    return g_string_free(list, false);
}

/* An exact match of `name` takes precedence over one in another letter case. */
static BnSheetImport *find_sheet(const GPtrArray *sheets, const char *name)
{
    g_autofree char *folded_name = bn_fold_text(name);
    BnSheetImport *found = nullptr;

    for (guint i = 0; i < sheets->len; i++) {
        BnSheetImport *sheet = sheets->pdata[i];
        g_autofree char *folded = bn_fold_text(sheet->worksheet->name);
        if (g_str_equal(sheet->worksheet->name, name) ||
            (!found && g_str_equal(folded, folded_name)))
            found = sheet;
    }
    return found;
}

[[nodiscard]] static bool apply_sheet_names(BnWorkbookOptions *options, GError **error)
{
    for (guint i = 0; options->sheet_names->len > 0 && i < options->sheets->len; i++)
        ((BnSheetImport *)options->sheets->pdata[i])->choice = BN_SHEET_EXCLUDED;
    for (guint i = 0; i < options->sheet_names->len; i++) {
        const char *name = options->sheet_names->pdata[i];
        BnSheetImport *sheet = find_sheet(options->sheets, name);
        if (!sheet) {
            g_autofree char *names = list_sheet_names(options->sheets);
            return bn_set_error(error, BN_ERROR_NOT_FOUND,
                                _("There is no sheet “%s”. The sheets are: %s"), name, names);
        }
        sheet->choice = BN_SHEET_INCLUDED;
    }
    return true;
}

/* Returns the reason to skip `sheet` that is independent of its table, or SKIP_NONE. */
static SkipReason get_skip_reason(const BnSheetImport *sheet)
{
    if (sheet->choice != BN_SHEET_AUTOMATIC)
        return sheet->choice == BN_SHEET_INCLUDED ? SKIP_NONE : SKIP_EXCLUDED;
    if (sheet->worksheet->hidden)
        return SKIP_HIDDEN;
    return sheet->worksheet->grid->rows->len == 0 && !sheet->worksheet->too_large ? SKIP_EMPTY
                                                                                  : SKIP_NONE;
}

static void add_skip_notes(GString *const names[SKIP_REASON_COUNT], GPtrArray *notes)
{
    const char *const labels[SKIP_REASON_COUNT] = {
        [SKIP_EXCLUDED] = _("Sheets left out because they were not chosen"),
        [SKIP_HIDDEN] = _("Sheets left out because they are hidden"),
        [SKIP_EMPTY] = _("Sheets left out because they are empty"),
        [SKIP_READ_ONLY] = _("Sheets left out because they are game logs"),
        [SKIP_UNRECOGNIZED] = _("Sheets left out because no header shows what their rows are"),
    };

    for (int reason = SKIP_NONE + 1; reason < SKIP_REASON_COUNT; reason++)
        if (names[reason]->len > 0)
            g_ptr_array_add(notes, g_strdup_printf("%s: %s", labels[reason], names[reason]->str));
}

/* Sets each sheet's `selected` and table, and appends the selected sheets to `selection`. */
[[nodiscard]] static bool select_sheets(BnCampaign *campaign, const GPtrArray *sheets,
                                        BnTableOptions *shared, GPtrArray *selection,
                                        GError **error)
{
    guint candidate_count = 0;
    bool has_exclusions = false;
    for (guint i = 0; i < sheets->len; i++) {
        SkipReason reason = get_skip_reason(sheets->pdata[i]);
        candidate_count += reason == SKIP_NONE;
        has_exclusions |= reason == SKIP_EXCLUDED;
    }
    if (shared->table && candidate_count > 1)
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("--as applies to one sheet, but there are %u. --sheet NAME chooses one"),
            candidate_count);

    GString *skipped_names[SKIP_REASON_COUNT];
    for (int reason = 0; reason < SKIP_REASON_COUNT; reason++)
        skipped_names[reason] = g_string_new(nullptr);
    for (guint i = 0; i < sheets->len; i++) {
        BnSheetImport *sheet = sheets->pdata[i];
        const BnWorksheet *worksheet = sheet->worksheet;
        const BnCsvTable **table = &sheet->options->table;
        SkipReason reason = get_skip_reason(sheet);

        if (reason == SKIP_NONE && !*table)
            *table = shared->table
                         ? shared->table
                         : bn_table_detect(campaign, worksheet->grid, worksheet->name, shared);
        /* For a sole candidate, the table importer's own question or error is more useful. */
        if (reason == SKIP_NONE && sheet->choice == BN_SHEET_AUTOMATIC &&
            (candidate_count > 1 || has_exclusions))
            reason = !*table                                  ? SKIP_UNRECOGNIZED
                     : (*table)->style == BN_ROWS_EXPORT_ONLY ? SKIP_READ_ONLY
                                                              : SKIP_NONE;
        sheet->selected = reason == SKIP_NONE;
        if (sheet->selected)
            g_ptr_array_add(selection, sheet);
        append_quoted_name(skipped_names[reason], worksheet->name);
    }
    add_skip_notes(skipped_names, shared->notes);
    for (int reason = 0; reason < SKIP_REASON_COUNT; reason++)
        g_string_free(skipped_names[reason], true);
    return true;
}

[[nodiscard]] static bool check_selection(const GPtrArray *selection, GPtrArray *notes,
                                          GError **error)
{
    if (selection->len > 0)
        return true;

    g_autoptr(GString) message = g_string_new(_("No sheet can be imported"));
    for (guint i = 0; i < notes->len; i++)
        g_string_append_printf(message, ". %s", (const char *)notes->pdata[i]);
    return bn_set_error(error, BN_ERROR_INVALID, "%s", message->str);
}

/* bn_get_csv_tables() is in dependency order. A sheet with no table sorts first, to fail early. */
static int compare_dependency_order(const void *first, const void *second)
{
    uintptr_t first_table = (uintptr_t)(*(BnSheetImport *const *)first)->options->table;
    uintptr_t second_table = (uintptr_t)(*(BnSheetImport *const *)second)->options->table;

    return (first_table > second_table) - (first_table < second_table);
}

/* --- Importing one sheet */

/* Returns true if the cell `invalid` is below the header and in a column that the import of `sheet`
 * reads. */
static bool is_cell_read(const BnSheetImport *sheet, const GArray *columns, guint header_number,
                         const BnInvalidCell *invalid)
{
    const GPtrArray *mappings = sheet->options->mappings;
    if (invalid->row_number <= header_number || invalid->column_index >= mappings->len)
        return false;

    int target = ((const BnMapping *)mappings->pdata[invalid->column_index])->target;
    return target >= 0 && (guint)target < columns->len &&
           bn_table_column_is_imported(sheet->options->table,
                                       &g_array_index(columns, BnTableColumn, target));
}

[[nodiscard]] static bool check_invalid_cells(BnCampaign *campaign, const BnSheetImport *sheet,
                                              const char *location, GError **error)
{
    const BnWorksheet *worksheet = sheet->worksheet;
    if (worksheet->invalid_cells->len == 0 || !sheet->options->table)
        return true;

    g_autoptr(GArray) columns = bn_table_list_import_columns(campaign, sheet->options->table);
    const BnCellRow *header = worksheet->grid->rows->pdata[bn_header_find_row(worksheet->grid)];
    for (guint i = 0; i < worksheet->invalid_cells->len; i++) {
        const BnInvalidCell *cell = &g_array_index(worksheet->invalid_cells, BnInvalidCell, i);
        if (!is_cell_read(sheet, columns, sheet->options->is_headerless ? 0 : header->number, cell))
            continue;

        g_autofree char *letters = bn_format_column_letters(cell->column_index);
        g_autofree char *cause =
            cell->type == BN_VALUE_ERROR
                ? g_strdup_printf(_("It contains the error “%s”. Correct or clear the cell"),
                                  cell->text)
            : cell->type == BN_VALUE_MERGED_NUMBER
                ? g_strdup_printf(_("“%s” is merged over several rows, and could be their total. "
                                    "Give each row its own number"),
                                  cell->text)
                : g_strdup(_("Its formula has no stored result. Open the workbook in a "
                             "spreadsheet program, and save it again"));
        return bn_set_error(error, BN_ERROR_INVALID, _("%s, cell %s%u: %s"), location, letters,
                            cell->row_number, cause);
    }
    return true;
}

[[nodiscard]] static bool import_sheet(BnCommand *command, BnSheetImport *sheet, const char *source,
                                       BnTableOptions *shared, BnJob *job, GError **error)
{
    const BnWorksheet *worksheet = sheet->worksheet;
    BnTableOptions *options = sheet->options;
    g_autofree char *location = g_strdup_printf(_("%s, sheet “%s”"), source, worksheet->name);
    if (worksheet->too_large)
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("%s has more than the %s rows or %d columns that a table may have"),
                            location, bn_format_grouped(BN_MAX_TABLE_ROWS).text,
                            BN_MAX_TABLE_COLUMNS);

    options->add_missing = shared->add_missing;
    if (shared->match_by != BN_MATCH_AUTOMATIC)
        options->match_by = shared->match_by;
    options->shared_values = shared->values;
    g_ptr_array_unref(options->column_choices);
    options->column_choices = g_ptr_array_ref(shared->column_choices);

    g_autoptr(GError) cause = nullptr;
    bool imported = bn_table_import_sheet(command, worksheet->grid, location, worksheet->name,
                                          options, job, &cause);
    /* An invalid cell is empty in the grid, so it may have caused the import to fail. */
    if (!g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
        !check_invalid_cells(command->campaign, sheet, location, error))
        return false;
    shared->can_keep_columns |= options->can_keep_columns;
    if (!imported) {
        shared->prompt = options->prompt;
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    for (guint i = 0; i < options->notes->len; i++)
        g_ptr_array_add(shared->notes, g_strdup_printf(_("Sheet “%s”: %s"), worksheet->name,
                                                       (const char *)options->notes->pdata[i]));
    return true;
}

bool bn_workbook_import(BnCommand *command, GBytes *bytes, const char *source,
                        BnWorkbookOptions *options, BnTableOptions *shared, BnJob *job,
                        GError **error)
{
    g_autoptr(GPtrArray) selection = g_ptr_array_new();

    shared->prompt = BN_PROMPT_NONE;
    g_ptr_array_set_size(shared->notes, 0);
    if (!(options->worksheets || load_sheets(options, bytes, job, error)) ||
        !apply_sheet_names(options, error) ||
        !select_sheets(command->campaign, options->sheets, shared, selection, error) ||
        !check_selection(selection, shared->notes, error)) {
        g_prefix_error(error, "%s: ", source);
        return false;
    }
    if (!bn_value_mapper_begin(shared->values, command, error))
        return false;

    g_ptr_array_sort(selection, compare_dependency_order);
    for (guint i = 0; i < selection->len; i++)
        if (!import_sheet(command, selection->pdata[i], source, shared, job, error))
            return false;
    return bn_value_mapper_finish(shared->values, shared->notes, error);
}
