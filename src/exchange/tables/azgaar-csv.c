#include "exchange/tables/azgaar-csv.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"
#include "campaign/editing/edit.h"
#include "exchange/tables/settlement-types.h"
#include "exchange/tables/stored-mappings.h"
#include "store/records/world.h"

/* The scope of the stored mappings from a state's name to the total men in its Military row. */
static const char TOTALS_SCOPE[] = "azgaar-military-totals";

typedef struct {
    BnCommand *command;
    const BnHeadings *headings;
    const BnCellGrid *input;
    BnCellGrid *output;
    const char *source;
    GPtrArray *notes;
    GHashTable *name_counts; /* maps a regiment name to its number of rows */
    int cavalry_crew_size;
    guint skipped_count;
    guint replaced_count; /* number of armies from the Military export that regiments replaced */
    gint64 row_men;       /* total men in the last row that convert_units() read */
} Conversion;

/* Returns the cell of `row` in the column with the heading `key`, or "" if there is none. */
static const char *get_cell(const Conversion *conversion, const BnCellRow *row, const char *key)
{
    const char *cell = bn_cell_row_get_cell(row, bn_headings_find_key(conversion->headings, key));
    return cell ? cell : "";
}

/* Returns the state name in `row`, or "" for "Neutrals" (state 0), the land that no realm owns. */
static const char *get_state(const Conversion *conversion, const BnCellRow *row)
{
    const char *state = get_cell(conversion, row, "state");
    return g_str_equal(state, "Neutrals") ? "" : state;
}

static bool parse_count(const Conversion *conversion, const BnCellRow *row, int index,
                        gint64 *count, GError **error)
{
    const char *cell = bn_cell_row_get_cell(row, index);

    *count = 0;
    if (bn_cell_is_blank(cell) || bn_parse_integer(cell, 0, BN_MAX_ID, count, error))
        return true;
    g_prefix_error(error, _("%s, row %u, column “%s”: "), conversion->source, row->number,
                   conversion->headings->row->cells[index]);
    return false;
}

#define APPEND_ROW(conversion, row, error, ...)                                                    \
    bn_cell_grid_append_row(                                                                       \
        (conversion)->output, (row)->number, (const char *const[]){__VA_ARGS__},                   \
        G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})), (conversion)->source, error)

static bool convert_state(Conversion *conversion, const BnCellRow *row, GError **error)
{
    const char *id = get_cell(conversion, row, "id");

    return g_str_equal(id, "0") ||
           APPEND_ROW(conversion, row, error, id, get_cell(conversion, row, "state"),
                      get_cell(conversion, row, "color"));
}

static bool convert_province(Conversion *conversion, const BnCellRow *row, GError **error)
{
    return APPEND_ROW(conversion, row, error, get_cell(conversion, row, "id"),
                      get_cell(conversion, row, "province"), get_state(conversion, row));
}

/* Returns the burg flag `key` of `row`. The export writes a set flag as its name, such as "walls",
 * and an unset flag as an empty cell. */
static bool has_flag(const Conversion *conversion, const BnCellRow *row, const char *key)
{
    const char *cell = get_cell(conversion, row, key);
    gboolean flag;

    return bn_parse_boolean(cell, &flag, nullptr) ? flag : !bn_cell_is_blank(cell);
}

static bool convert_burg(Conversion *conversion, const BnCellRow *row, GError **error)
{
    gint64 population;
    if (!parse_count(conversion, row, bn_headings_find_key(conversion->headings, "population"),
                     &population, error))
        return false;

    BnBurgClass class = bn_azgaar_classify_burg(
        bn_campaign_get_rules(conversion->headings->campaign), has_flag(conversion, row, "capital"),
        has_flag(conversion, row, "citadel") + has_flag(conversion, row, "walls"),
        (double)population);
    BnFormattedNumber castle = bn_format_plain(class.castle);
    return APPEND_ROW(conversion, row, error, get_cell(conversion, row, "id"),
                      get_cell(conversion, row, "burg"), get_cell(conversion, row, "province"),
                      get_state(conversion, row), class.type, castle.text);
}

/* Returns Azgaar's default number of men per `unit`. The exports count guns and ships rather than
 * men, and omit the crew sizes. */
static int get_crew_size(const Conversion *conversion, const char *unit)
{
    if (g_str_equal(unit, "cavalry"))
        return conversion->cavalry_crew_size;
    return g_str_equal(unit, "fleet") ? 100 : g_str_equal(unit, "artillery") ? 8 : 1;
}

/* Appends a row for each unit of the army `name`. The units are the columns between the headings
 * `preceding_key` and "Total". */
static bool convert_units(Conversion *conversion, const BnCellRow *row, const char *name,
                          const char *preceding_key, GError **error)
{
    const BnHeadings *headings = conversion->headings;

    conversion->row_men = 0;
    for (int i = bn_headings_find_key(headings, preceding_key) + 1;
         i < bn_headings_find_key(headings, "total"); i++) {
        const char *unit = headings->row->cells[i];
        gint64 count;
        if (!parse_count(conversion, row, i, &count, error))
            return false;

        BnFormattedNumber men =
            bn_format_plain(count * get_crew_size(conversion, headings->keys[i]));
        conversion->row_men +=
            MIN(count, BN_MAX_MEN) * get_crew_size(conversion, headings->keys[i]);
        if (count > 0 &&
            !APPEND_ROW(conversion, row, error, name, get_state(conversion, row), unit, men.text))
            return false;
    }
    return true;
}

/* Deletes the army created from the Military export for the state in `row`, because the regiments
 * represent the same men. Fails if the army's number of men has changed since that import. */
static bool delete_total_army(Conversion *conversion, const BnCellRow *row, GError **error)
{
    BnStore *store = conversion->command->store;
    const char *state = get_state(conversion, row);
    const char *total = bn_stored_mapping_find(store, TOTALS_SCOPE, state);
    if (!total || !*total)
        return true;

    g_autofree char *name = g_strdup_printf(_("Army of %s"), state);
    BnId army = bn_campaign_find_record(conversion->command->campaign, BN_ARMY, name, nullptr);
    if (army && !g_str_equal(total, bn_format_plain(bn_army_count_men(store, army)).text))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("%s, row %u: these regiments are the men of “%s”, which came from the "
              "Military export and has changed since. Delete that army first"),
            conversion->source, row->number, name);
    bn_stored_mapping_put(store, TOTALS_SCOPE, state, "");
    conversion->replaced_count += army != 0;
    /* Deletes the contingents first, because bn_edit_delete_record() would warn that their men are
     * lost. */
    if (army)
        BN_FOREACH (BnContingent, contingent,
                    bn_store_list_linked(store, BN_CONTINGENT, "army", army))
            bn_accounting_delete_record(conversion->command, BN_CONTINGENT, contingent->id,
                                        _("Replaced by an imported table"));
    return !army || bn_edit_delete_record(conversion->command, BN_ARMY, army, error);
}

/* Converts a row of the Regiments export. A duplicate name gets the state as a suffix, as in the
 * import of a whole world. */
static bool convert_regiment(Conversion *conversion, const BnCellRow *row, GError **error)
{
    const char *name = get_cell(conversion, row, "name");

    if (!conversion->name_counts) {
        conversion->name_counts = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = 0; i < conversion->input->rows->len; i++) {
            char *key = (char *)get_cell(conversion, conversion->input->rows->pdata[i], "name");
            int count = GPOINTER_TO_INT(g_hash_table_lookup(conversion->name_counts, key));
            g_hash_table_insert(conversion->name_counts, key, GINT_TO_POINTER(count + 1));
        }
    }

    if (!delete_total_army(conversion, row, error))
        return false;

    g_autofree char *unique_name =
        GPOINTER_TO_INT(g_hash_table_lookup(conversion->name_counts, name)) > 1
            ? g_strdup_printf(C_("army of realm", "%s of %s"), name, get_state(conversion, row))
            : g_strdup(name);
    return convert_units(conversion, row, unique_name, "name", error);
}

/* Converts a row of the Military export. The row is the sum of a state's regiments, so it is
 * skipped if the realm has other armies. */
static bool convert_military(Conversion *conversion, const BnCellRow *row, GError **error)
{
    BnCampaign *campaign = conversion->headings->campaign;
    const char *state = get_state(conversion, row);
    BnId realm = bn_campaign_find_record(campaign, BN_REALM, state, nullptr);
    g_autofree char *name = g_strdup_printf(_("Army of %s"), state);
    BnStore *store = conversion->command->store;
    const char *total = bn_stored_mapping_find(store, TOTALS_SCOPE, state);
    bool has_total_army =
        total && *total && bn_campaign_find_record(campaign, BN_ARMY, name, nullptr);

    if (realm && bn_store_count_linked(store, BN_ARMY, "realm", realm) > has_total_army) {
        conversion->skipped_count++;
        return true;
    }
    if (!convert_units(conversion, row, name, "state", error))
        return false;
    if (conversion->row_men > 0)
        bn_stored_mapping_put(store, TOTALS_SCOPE, state,
                              bn_format_plain(conversion->row_men).text);
    return true;
}

typedef struct {
    const BnKind *kind;
    const char *first_keys;    /* space-separated keys of the leading headings, in order */
    const char *required_keys; /* keys of further required headings, in any order */
    const char *columns;       /* column names of the output */
    bool (*convert_row)(Conversion *conversion, const BnCellRow *row, GError **error);
} ExportFormat;

static const ExportFormat formats[] = {
    {BN_REALM, "id state", "color capital culture type", "id name colour", convert_state},
    {BN_COUNTY, "id province", "form state color capital", "id name realm", convert_province},
    {BN_SETTLEMENT, "id burg", "state population capital citadel walls",
     "id name county realm type castle", convert_burg},
    {BN_ARMY, "state id", "name total", "name realm kind men", convert_regiment},
    {BN_ARMY, "id state", "total waralert", "name realm kind men", convert_military},
    {BN_ARMY, "id state", "artillery fleet total", "name realm kind men", convert_military},
};

static bool has_format(const BnHeadings *headings, const ExportFormat *format)
{
    g_auto(GStrv) first_keys = g_strsplit(format->first_keys, " ", -1);
    g_auto(GStrv) required_keys = g_strsplit(format->required_keys, " ", -1);

    for (int i = 0; first_keys[i]; i++)
        if (bn_headings_find_key(headings, first_keys[i]) != i)
            return false;
    for (char **key = required_keys; *key; key++)
        if (bn_headings_find_key(headings, *key) < 0)
            return false;
    return true;
}

static const ExportFormat *find_format(const BnHeadings *headings)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (has_format(headings, &formats[i]))
            return &formats[i];
    return nullptr;
}

const BnCsvTable *bn_azgaar_csv_detect_table(const BnHeadings *headings)
{
    const ExportFormat *format = find_format(headings);
    return format ? bn_csv_table_from_kind(format->kind) : nullptr;
}

static void add_notes(const Conversion *conversion, const ExportFormat *format)
{
    g_ptr_array_add(conversion->notes,
                    g_strdup(_("This is an export of Azgaar’s Fantasy Map Generator. Its columns "
                               "that a campaign has no field for are left out")));
    if (format->kind == BN_ARMY && conversion->output->rows->len > 1)
        g_ptr_array_add(conversion->notes,
                        g_strdup_printf(_("The file has no crews, so Azgaar’s defaults are used: "
                                          "%d for cavalry, %d for artillery and %d for a ship"),
                                        conversion->cavalry_crew_size,
                                        get_crew_size(conversion, "artillery"),
                                        get_crew_size(conversion, "fleet")));
    if (conversion->replaced_count > 0)
        g_ptr_array_add(conversion->notes,
                        g_strdup_printf(_("The regiments replace the armies that came from the "
                                          "Military export (%s), since they are the same men"),
                                        bn_format_grouped(conversion->replaced_count).text));
    if (conversion->skipped_count > 0)
        g_ptr_array_add(conversion->notes,
                        g_strdup_printf(_("The totals of realms that have armies already are left "
                                          "out (%s). Import the Regiments export to update those"),
                                        bn_format_grouped(conversion->skipped_count).text));
}

BnCellGrid *bn_azgaar_csv_convert(BnCommand *command, const BnCellGrid *sheet,
                                  const BnHeadings *headings, const char *source, GPtrArray *notes,
                                  GError **error)
{
    const ExportFormat *format = find_format(headings);
    g_auto(GStrv) columns = g_strsplit(format->columns, " ", -1);
    g_autoptr(BnCellGrid) output = bn_cell_grid_new();
    /* The versions that export "Power" count a rider as one man, and older ones as two. */
    Conversion conversion = {command,
                             headings,
                             sheet,
                             output,
                             source,
                             notes,
                             .cavalry_crew_size =
                                 bn_headings_find_key(headings, "power") < 0 ? 2 : 1};
    bool is_converted =
        bn_cell_grid_append_row(output, headings->row->number, (const char *const *)columns,
                                g_strv_length(columns), source, error);

    for (guint i = 0; is_converted && i < sheet->rows->len; i++) {
        const BnCellRow *row = sheet->rows->pdata[i];
        if (bn_cell_row_is_data(row, headings->row))
            is_converted = format->convert_row(&conversion, row, error);
    }
    g_clear_pointer(&conversion.name_counts, g_hash_table_unref);
    if (!is_converted)
        return nullptr;
    add_notes(&conversion, format);
    return g_steal_pointer(&output);
}
