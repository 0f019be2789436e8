/* The commands that import a file or generate a world. Their input is a BnImport. */
#include "commands/import-specs.h"

#include "base/text.h"
#include "commands/registry.h"
#include "commands/spec-tables.h"
#include "exchange/summary.h"
#include "store/records/land.h"

#include <string.h>

static constexpr int MAX_PROPOSED_SEED = 999999;

gint64 bn_world_generate_seed(void)
{
    return g_random_int_range(1, MAX_PROPOSED_SEED + 1);
}

gint64 bn_world_get_max_realms(gint64 county_count)
{
    return MIN(BN_MAX_GENERATED_REALMS, county_count);
}

/* --- Loading the input from the arguments */

static void set_input(BnInvocation *invocation, BnImport *import)
{
    invocation->input = import;
    invocation->free_input = (GDestroyNotify)bn_import_free;
}

static void append_texts(GPtrArray *array, char **texts)
{
    for (; *texts; texts++)
        g_ptr_array_add(array, g_strdup(*texts));
}

/* Applies "sheet", "column" and "value" to `import`. */
static bool apply_mappings(const BnInvocation *invocation, BnImport *import, GError **error)
{
    g_auto(GStrv) sheets = bn_invocation_list_texts(invocation, "sheet");
    g_auto(GStrv) columns = bn_invocation_list_texts(invocation, "column");
    g_auto(GStrv) values = bn_invocation_list_texts(invocation, "value");
    g_autoptr(GError) cause = nullptr;

    if (*sheets && import->kind != BN_IMPORT_WORKBOOK)
        return bn_set_usage_error(error, _("--sheet: %s is not a workbook"), import->source);
    append_texts(import->workbook->sheet_names, sheets);

    for (char **column = columns; *column; column++)
        if (!strchr(*column, '='))
            return bn_set_usage_error(error, _("--column: “%s” is not of the form Heading=field"),
                                      *column);
    append_texts(import->table->column_choices, columns);
    append_texts(import->map->column_choices, columns);

    for (char **value = values; *value; value++)
        if (!bn_value_mapper_parse_choice(import->table->values, *value, &cause) ||
            !bn_map_options_parse_value(import->map, *value, &cause))
            return bn_set_usage_error(error, "--value: %s", cause->message);
    return true;
}

static bool load_file(BnInvocation *invocation, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    const BnCsvTable *table =
        HAS_ARGUMENT("as") ? bn_csv_table_find(GET_TEXT("as"), &cause) : nullptr;
    if (cause)
        return bn_set_usage_error(error, "--as: %s", cause->message);

    g_autoptr(BnImport) import = bn_import_open(GET_TEXT("file"), error);
    if (!import)
        return false;
    /* "as" forces a table import regardless of the detected type, except for a workbook, or a map
     * whose areas are imported as counties. */
    if (table && import->kind != BN_IMPORT_WORKBOOK &&
        !(import->kind == BN_IMPORT_MAP && table->kind == BN_COUNTY))
        import->kind = BN_IMPORT_TABLE;
    import->table->table = table;
    import->table->encoding = g_strdup(GET_TEXT("encoding"));
    import->table->add_missing = HAS_ARGUMENT("add-missing");
    import->table->is_headerless = HAS_ARGUMENT("no-header");
    if (HAS_ARGUMENT("match-by"))
        import->table->match_by = GET_NUMBER("match-by") ? BN_MATCH_BY_NAME : BN_MATCH_BY_ID;
    import->map->name_property = g_strdup(GET_TEXT("name-property"));
    import->map->layer = (BnMapLayer)GET_NUMBER("layer");
    import->map->coordinates = (BnCoordinates)GET_NUMBER("coordinates");
    if (!apply_mappings(invocation, import, error))
        return false;
    set_input(invocation, g_steal_pointer(&import));
    return true;
}

static bool load_world_plan(BnInvocation *invocation, GError **error)
{
    BnWorldOptions plan = {HAS_ARGUMENT("seed") ? GET_NUMBER("seed") : 1,
                           .counties = HAS_ARGUMENT("counties") ? GET_NUMBER("counties")
                                                                : BN_DEFAULT_COUNTY_COUNT};
    g_autoptr(GError) cause = nullptr;

    plan.realms = MIN(BN_DEFAULT_REALM_COUNT, plan.counties);
    if (HAS_ARGUMENT("realms") &&
        !bn_parse_integer(bn_format_plain(GET_NUMBER("realms")).text, 0,
                          bn_world_get_max_realms(plan.counties), &plan.realms, &cause))
        return bn_set_usage_error(error, "--realms: %s", cause->message);
    set_input(invocation, bn_import_new_generated(&plan));
    return true;
}

/* --- Execution */

static void append_option_advice(const BnImport *import, GError *error)
{
    const char *const advice[BN_N_PROMPTS] = {
        [BN_PROMPT_MATCH_BY] = _("Specify it with --match-by id|name."),
        [BN_PROMPT_COLUMN] = _("Specify it with --column \"Heading=field\"."),
        [BN_PROMPT_ENCODING] = _("Specify it with --encoding NAME."),
        [BN_PROMPT_TABLE] =
            _("Specify it with --as KIND. If the file has no header, add --no-header."),
        [BN_PROMPT_ADD_MISSING] = _("Import it first, or pass --add-missing."),
    };

    const char *const map_advice[] = {
        [BN_MAP_REQUIRES_LAYER] = _("Specify it with --layer counties|lakes|rivers|land."),
        [BN_MAP_REQUIRES_COORDINATES] = _("If they are Web Mercator, pass --coordinates mercator."),
    };

    if (map_advice[import->map->required_option]) {
        g_autofree char *message = error->message;
        error->message = g_strjoin(" ", message, map_advice[import->map->required_option], nullptr);
    } else if (advice[import->table->prompt]) {
        g_autofree char *message = error->message;
        error->message = g_strjoin(". ", message, advice[import->table->prompt], nullptr);
    }
}

/* Appends the counts of changed records to the output, and the import's notes to the warnings. */
static void report_import(BnCommand *command, BnInvocation *invocation)
{
    const BnImport *import = invocation->input;

    bn_command_reconcile_writes(command);
    g_autoptr(GPtrArray) summaries = bn_summarise_command(command);
    for (guint i = 0; i < summaries->len; i++) {
        const BnSummary *summary = summaries->pdata[i];
        g_autofree char *counts = bn_summary_format_counts(summary);
        g_string_append_printf(invocation->output, "%s: %s\n", _(summary->kind->plural_label),
                               counts);
    }
    if (bn_store_get_write_count(command->store) == 0)
        g_string_append_printf(invocation->output, "%s\n", _("Nothing is changed."));
    if (import->table->can_keep_columns)
        g_ptr_array_insert(
            command->warnings, 0,
            g_strdup(_("To keep a column that is left out, pass --column \"Heading=new-field\".")));
    for (guint i = 0; i < import->notes->len; i++)
        g_ptr_array_insert(command->warnings, (int)i, g_strdup(import->notes->pdata[i]));
}

static bool run_import(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bool succeeded = bn_import_run(command, invocation->input, error);

    /* A form that owns the input presents the result and the prompts itself. */
    if (!invocation->free_input)
        return succeeded;
    if (succeeded)
        report_import(command, invocation);
    else if (error)
        append_option_advice(invocation->input, *error);
    return succeeded;
}

BnInvocation *bn_invocation_new_for_import(BnImport *import)
{
    bool is_generated = import->kind == BN_IMPORT_GENERATED;
    BnInvocation *invocation =
        bn_invocation_new(bn_command_spec_find(is_generated ? "generate" : "import"), 0);

    if (is_generated) {
        bn_invocation_set_number(invocation, "seed", import->plan.seed);
        bn_invocation_set_number(invocation, "counties", import->plan.counties);
        bn_invocation_set_number(invocation, "realms", import->plan.realms);
    } else {
        bn_invocation_append_text(invocation, "file", import->source);
    }
    invocation->input = import;
    return invocation;
}

bool bn_import_execute(BnCommand *command, gpointer import, GError **error)
{
    g_autoptr(BnInvocation) invocation = bn_invocation_new_for_import(import);
    return bn_invocation_execute(command, invocation, error);
}

static bool has_no_shapes(BnCampaign *campaign, BnCommandTarget target)
{
    return bn_store_count_records(bn_campaign_get_store(campaign), BN_SHAPE) == 0;
}

static const BnChoice match_keys[] = {{"id", N_("Id")}, {"name", N_("Name")}, {}};

static const BnParameter import_parameters[] = {
    {BN_TEXT_PARAMETER("file", N_("File")), N_("The file to read"), BN_PARAMETER_POSITIONAL,
     .placeholder = "FILE"},
    {BN_TEXT_PARAMETER("as", N_("Rows are")),
     N_("The table that a CSV file or a sheet contains, if its header is ambiguous"),
     .placeholder = N_("KIND")},
    {BN_TEXT_PARAMETER("encoding", N_("Encoding")), N_("A CSV file’s encoding, if it is not UTF-8"),
     .placeholder = N_("NAME")},
    {BN_FLAG_PARAMETER("add-missing", N_("Add missing records")),
     .help = N_("Add the realms and counties that a table names and the campaign lacks")},
    {BN_FLAG_PARAMETER("no-header", N_("No header")),
     .help = N_("A CSV file’s first row is data; --column then takes letters, as in B=name")},
    {BN_TEXT_PARAMETER("sheet", N_("Sheet")), N_("Only this sheet of a workbook; may be repeated"),
     BN_PARAMETER_REPEATED, .placeholder = N_("NAME")},
    {BN_TEXT_PARAMETER("column", N_("Columns")),
     N_("The field that a column contains; may be repeated"), BN_PARAMETER_REPEATED,
     .placeholder = N_("HEADING=FIELD")},
    {BN_TEXT_PARAMETER("value", N_("Value")),
     N_("The key that an unknown value maps to; may be repeated"), BN_PARAMETER_REPEATED,
     .placeholder = N_("VALUE=KEY")},
    {BN_CHOICE_PARAMETER("match-by", N_("Find records"), match_keys),
     .help = N_("How rows are matched to records")},
    {BN_TEXT_PARAMETER("name-property", N_("Name")),
     N_("The property of a GeoJSON file that contains the names"), .placeholder = N_("NAME")},
    {BN_CHOICE_PARAMETER("layer", N_("Layer"), bn_map_layers),
     N_("The type of a GeoJSON file’s shapes"), .placeholder = "counties|lakes|rivers|land"},
    {BN_CHOICE_PARAMETER("coordinates", N_("Coordinates"), bn_map_coordinates),
     N_("The coordinate system of a GeoJSON file"), .placeholder = "degrees|mercator|y-up|y-down"},
    {},
};

static const BnParameter generate_parameters[] = {
    {BN_INTEGER_PARAMETER("seed", N_("Seed"), G_MININT64, G_MAXINT64),
     .help = N_("The same seed gives the same world")},
    {BN_INTEGER_PARAMETER("counties", N_("Counties"), 1, BN_MAX_GENERATED_COUNTIES),
     .help = N_("The number of counties")},
    {BN_INTEGER_PARAMETER("realms", N_("Realms"), 0, BN_MAX_GENERATED_REALMS),
     .help = N_("The number of realms")},
    {},
};

const BnCommandSpec bn_import_specs[] = {
    {"import", N_("Import"), N_("Reads a map, a campaign’s XML, a CSV table or a workbook"),
     .parameters = import_parameters, .execute = run_import, .output_replaces_log = true,
     .load_input = load_file,
     .example = BN_EXAMPLE("import realms.csv --as realms --match-by name")},
    {"generate", N_("Generate a world"), N_("Generates a world for a campaign that has no map"),
     .parameters = generate_parameters, .is_available = has_no_shapes, .execute = run_import,
     .output_replaces_log = true, .load_input = load_world_plan,
     .example = BN_EXAMPLE("generate --seed 7 --counties 12 --realms 2")},
    {},
};
