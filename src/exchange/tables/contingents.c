/* Replaces an army's contingents with those in its rows. A contingent that matches a row is updated
 * in place, so that importing an exported table changes nothing and the muster roll records only
 * the difference. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/army-units.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/import-context.h"

#include <math.h>
#include <string.h>

constexpr int MAX_CONTINGENTS = 1000; /* per army */

typedef struct {
    BnImportContext *context;
    BnId army;
    int kind_column, men_column, units_column, name_column, owner_column, realm_column,
        wide_column; /* indexes of table columns */
} ContingentImporter;

typedef struct {
    const BnCellRow *row;
    const char *kind;       /* unit kind key; nullptr if the cell is blank */
    const char *kind_alias; /* the file's term for the kind if the ruleset does not define it, else
                               nullptr */
    bool is_from_heading;   /* parsed from a column whose heading names the unit kind */
    gint64 men;             /* -1 if the cell is blank */
    double units;           /* unit count, used if `men` is blank; else -1 */
    BnId contingent;        /* the matching existing contingent, or 0 */
} ContingentRow;

static const char *get_known_cell(const ContingentImporter *importer, const ContingentRow *entry,
                                  int column)
{
    const char *text = bn_import_get_cell(importer->context, entry->row, column);
    return bn_cell_is_unknown(text) ? nullptr : text;
}

static bool parse_men(const char *text, gint64 *men, GError **error)
{
    *men = bn_cell_is_unknown(text) ? -1 : 0;
    return *men < 0 || bn_cell_is_dash(text) || bn_parse_integer(text, 0, BN_MAX_MEN, men, error);
}

/* Sets the unit kind of `entry` from `input_text`. An unresolved kind defaults to the ruleset's
 * first kind. A term that the ruleset does not define is kept as the alias, to name the contingent.
 */
static void resolve_unit_kind(const ContingentImporter *importer, const char *input_text,
                              ContingentRow *entry)
{
    const BnRuleset *rules = bn_campaign_get_rules(importer->context->command->campaign);
    const char *key = bn_value_mapper_resolve_term(importer->context->values,
                                                   BN_VOCABULARY_UNIT_KINDS, input_text);

    entry->kind =
        key ? key : g_intern_string(bn_vocabulary_get_key(rules, BN_VOCABULARY_UNIT_KINDS, 0));
    entry->kind_alias = bn_vocabulary_find_index(rules, BN_VOCABULARY_UNIT_KINDS, input_text) < 0
                            ? input_text
                            : nullptr;
}

/* Parses `text` into `units`: an integer, or a number with at most two decimal places. */
static bool parse_units(const char *text, double *units, GError **error)
{
    g_autofree char *decimal = g_strdelimit(bn_cell_trim_spaces(text), ",", '.');
    const char *point = strchr(decimal, '.');
    char *end;
    gint64 count;

    *units = g_ascii_strtod(decimal, &end);
    if (point && !*end && strlen(point) <= strlen(".25") && *units >= 0 && *units <= BN_MAX_MEN)
        return true;
    if (!parse_men(text, &count, error))
        return false;
    *units = (double)count;
    return true;
}

static bool parse_contingent_row(const ContingentImporter *importer, const BnCellRow *row,
                                 GArray *entries, GError **error)
{
    ContingentRow entry = {.row = row, .units = -1};
    const char *kind = get_known_cell(importer, &entry, importer->kind_column);
    const char *units = get_known_cell(importer, &entry, importer->units_column);

    if (kind && !bn_cell_is_dash(kind))
        resolve_unit_kind(importer, kind, &entry);
    if (!parse_men(get_known_cell(importer, &entry, importer->men_column), &entry.men, error))
        return bn_import_prefix_error(importer->context, row, importer->men_column, error);
    if (entry.men < 0 && units && !parse_units(units, &entry.units, error))
        return bn_import_prefix_error(importer->context, row, importer->units_column, error);
    g_array_append_val(entries, entry);
    return true;
}

static void resolve_kind_from_heading(const ContingentImporter *importer, const BnMapping *mapping,
                                      ContingentRow *entry)
{
    g_autofree char *kind_name = g_strndup(mapping->heading, strcspn(mapping->heading, "(["));

    resolve_unit_kind(importer, kind_name, entry);
    if (entry->kind_alias)
        entry->kind_alias = mapping->heading;
}

/* Checks that the men cell of `row`, if it has a value, equals `sum`, the total of the troop
 * columns. */
static bool check_men_total(const ContingentImporter *importer, const BnCellRow *row, gint64 sum,
                            GError **error)
{
    gint64 men;

    if (!parse_men(bn_import_get_cell(importer->context, row, importer->men_column), &men, error))
        return bn_import_prefix_error(importer->context, row, importer->men_column, error);
    if (men < 0 || men == sum)
        return true;
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                _("“%s” is not the sum of the columns of troops, %s. Leave out either this "
                  "column or those"),
                bn_import_get_cell(importer->context, row, importer->men_column),
                bn_format_grouped(sum).text);
    return bn_import_prefix_error(importer->context, row, importer->men_column, error);
}

/* Appends to `entries` one entry per troop column of `row`. If no troop column has a number, parses
 * `row` as a single contingent instead. */
static bool parse_wide_row(const ContingentImporter *importer, const BnCellRow *row,
                           GArray *entries, GError **error)
{
    const GPtrArray *mappings = importer->context->options->mappings;
    guint initial_count = entries->len;
    gint64 sum = 0;
    bool has_men = false;

    for (int column_index = 0; column_index < (int)mappings->len; column_index++) {
        const BnMapping *mapping = mappings->pdata[column_index];
        ContingentRow entry = {.row = row, .is_from_heading = true, .units = -1};
        if (mapping->target != importer->wide_column)
            continue;
        if (!parse_men(bn_cell_row_get_cell(row, column_index), &entry.men, error))
            return bn_import_prefix_error_at_index(importer->context, row, column_index, error);
        /* If the row has a total, a blank cell means 0. */
        if (entry.men < 0 && get_known_cell(importer, &entry, importer->men_column))
            continue;
        resolve_kind_from_heading(importer, mapping, &entry);
        g_array_append_val(entries, entry);
        sum += MAX(entry.men, 0);
        has_men |= entry.men >= 0;
    }
    if (has_men)
        return check_men_total(importer, row, sum, error);
    g_array_set_size(entries, initial_count);
    return parse_contingent_row(importer, row, entries, error);
}

static bool has_count(const ContingentRow *entry)
{
    return entry->men >= 0 || entry->units >= 0;
}

/* Returns the number of values that are equal in `entry` and `contingent`, or -1 if they cannot
 * match. */
static int compute_match_score(const ContingentImporter *importer, const ContingentRow *entry,
                               const BnContingent *contingent)
{
    BnRowEdit row_edit = {importer->context, BN_CONTINGENT, .id = contingent->id};
    int score = entry->men == contingent->men;

    if ((entry->kind && !g_str_equal(entry->kind, contingent->kind)) ||
        (entry->men <= 0 && entry->units <= 0 && !score))
        return -1;
    score += entry->kind_alias && bn_matches_keyword(entry->kind_alias, contingent->name);
    for (int column = 0; column < (int)row_edit.context->columns->len; column++) {
        const char *text = bn_import_get_cell(row_edit.context, entry->row, column);
        score += text &&
                 g_array_index(row_edit.context->columns, BnTableColumn, column).source ==
                     BN_CELL_CONTINGENT &&
                 bn_row_edit_has_value(&row_edit, column, text);
    }
    return score;
}

/* Assigns to each unmatched entry the highest-scoring contingent in `unmatched`, and removes it
 * from that array. If `requires_equal_men`, considers only contingents with the same number of men.
 */
static void match_contingents(const ContingentImporter *importer, GArray *entries,
                              GPtrArray *unmatched, bool requires_equal_men)
{
    for (guint i = 0; i < entries->len; i++) {
        ContingentRow *entry = &g_array_index(entries, ContingentRow, i);
        int best_score = -1;
        guint best_index = 0;

        for (guint k = 0; k < unmatched->len && !entry->contingent; k++) {
            const BnContingent *contingent = unmatched->pdata[k];
            int score = !requires_equal_men || contingent->men == entry->men
                            ? compute_match_score(importer, entry, contingent)
                            : -1;
            if (score > best_score) {
                best_score = score;
                best_index = k;
            }
        }
        if (best_score >= 0)
            entry->contingent = bn_record_get_id(g_ptr_array_remove_index(unmatched, best_index));
    }
}

/* If the table has no owner column and the row's realm differs from the army's, sets that realm as
 * the owner of `target`. */
static bool set_allied_owner(const ContingentImporter *importer, const ContingentRow *entry,
                             BnRowEdit *target, GError **error)
{
    BnImportContext *context = importer->context;
    if (bn_import_has_column(context, importer->owner_column) ||
        !get_known_cell(importer, entry, importer->realm_column))
        return true;

    BnId realm = bn_import_resolve_link(context, entry->row, importer->realm_column, error);
    const BnArmy *army = bn_army_get(context->command->store, importer->army);
    if (!realm || realm == army->realm)
        return realm != 0;

    bn_import_add_row_note(
        context, nullptr, _("The men in row %u are treated as lent by %s to “%s”"),
        entry->row->number, bn_store_get_record_name(context->command->store, BN_REALM, realm),
        army->name);
    if (!bn_row_edit_ensure_edit(target, error))
        return false;
    bn_edit_set_number(target->edit, "realm", realm);
    return true;
}

static const char *get_field_text(const ContingentImporter *importer, const ContingentRow *entry,
                                  int column)
{
    const char *cell_text = get_known_cell(importer, entry, column);

    if (column == importer->name_column && !cell_text && entry->kind_alias &&
        (!entry->contingent ||
         (entry->is_from_heading && !*bn_store_get_record_name(importer->context->command->store,
                                                               BN_CONTINGENT, entry->contingent))))
        return entry->kind_alias;
    return column == importer->owner_column
               ? cell_text
               : bn_import_get_cell(importer->context, entry->row, column);
}

/* Returns the number in the cell of `entry` in the column `name`, or `fallback` if it has no valid
 * one. */
static gint64 get_number_or_default(const ContingentImporter *importer, const ContingentRow *entry,
                                    const char *name, gint64 fallback)
{
    const char *text =
        get_known_cell(importer, entry, bn_import_find_column(importer->context, name));
    gint64 number;

    return text && bn_parse_integer(text, 0, BN_MAX_MEN, &number, nullptr) ? number : fallback;
}

/* Converts entry->units to a number of men, using the men per unit if set and the hit dice
 * otherwise. */
static gint64 convert_units_to_men(const ContingentImporter *importer, const ContingentRow *entry)
{
    BnCommand *command = importer->context->command;
    const BnContingent *stored = bn_contingent_get(command->store, entry->contingent);
    gint64 unit_size =
        get_number_or_default(importer, entry, "men-per-unit", stored ? stored->men_per_unit : 0);
    gint64 hit_dice =
        get_number_or_default(importer, entry, "hit-dice", stored ? stored->hit_dice : 1);
    double men = unit_size
                     ? entry->units * (double)unit_size
                     : entry->units *
                           bn_campaign_get_rules(command->campaign)->ratings.hit_dice_per_unit /
                           (double)MAX(hit_dice, 1);

    return (gint64)MIN(MAX(round(men), entry->units > 0), BN_MAX_MEN + 1.0);
}

static bool apply_contingent_row(const ContingentImporter *importer, ContingentRow *entry,
                                 GError **error)
{
    BnImportContext *context = importer->context;
    g_auto(BnRowEdit) target = {context, BN_CONTINGENT, .id = entry->contingent};

    if (!entry->contingent) {
        if (!bn_row_edit_ensure_edit(&target, error))
            return false;
        bn_edit_set_number(target.edit, "army", importer->army);
        if (entry->kind && !bn_edit_set_from_text(target.edit, "kind", entry->kind, error))
            return false;
    }
    if (entry->units >= 0)
        entry->men = convert_units_to_men(importer, entry);

    BnFormattedNumber men = bn_format_plain(entry->men);
    for (int column = 0; column < (int)context->columns->len; column++) {
        if (g_array_index(context->columns, BnTableColumn, column).source != BN_CELL_CONTINGENT ||
            column == importer->kind_column)
            continue;
        const char *text =
            column == importer->men_column ? men.text : get_field_text(importer, entry, column);
        if (!bn_row_edit_apply_cell(&target, entry->row, column, text, error))
            return false;
    }
    if (entry->men == 0 && !entry->contingent)
        return true;
    return set_allied_owner(importer, entry, &target, error) &&
           bn_row_edit_save(&target, entry->row, error);
}

/* Returns true if an entry without a count may refer to `contingent`, which is then left unchanged.
 */
static bool has_unknown_count(const GArray *entries, const BnContingent *contingent)
{
    bool has_blank_heading = false, has_counted_line = false;

    for (guint i = 0; i < entries->len; i++) {
        const ContingentRow *entry = &g_array_index(entries, ContingentRow, i);
        if (entry->kind && !g_str_equal(entry->kind, contingent->kind))
            continue;
        if (!has_count(entry) &&
            (!entry->is_from_heading ||
             (entry->kind_alias && bn_matches_keyword(entry->kind_alias, contingent->name))))
            return true;
        has_blank_heading |= !has_count(entry);
        has_counted_line |= has_count(entry);
    }
    return has_blank_heading && !has_counted_line;
}

/* Adds a note if the rows give both men and units and the units differ from the computed count. The
 * exported `units` column is computed, so it is ignored if `men` has a value. */
static void note_ignored_units(const ContingentImporter *importer, const GArray *entries)
{
    BnImportContext *context = importer->context;
    gint64 difference = 0;

    for (guint i = 0; i < entries->len; i++) {
        const ContingentRow *entry = &g_array_index(entries, ContingentRow, i);
        if (entry->units >= 0 || !get_known_cell(importer, entry, importer->units_column))
            return;
        difference += get_number_or_default(importer, entry, "units", 0);
    }

    g_autoptr(GArray) units = bn_army_count_units(context->command->campaign, importer->army);
    for (guint i = 0; i < units->len; i++)
        difference -= g_array_index(units, gint64, i);
    if (difference != 0)
        bn_import_add_row_note(
            context, &g_array_index(context->columns, BnTableColumn, importer->units_column),
            _("Row %u gives both men and units, so its units are left out. Clear the "
              "men cell to set the units"),
            g_array_index(entries, ContingentRow, 0).row->number);
}

static bool replace_contingents(const ContingentImporter *importer, GArray *entries, GError **error)
{
    BnCommand *command = importer->context->command;
    g_autoptr(GPtrArray) unmatched =
        bn_store_list_linked(command->store, BN_CONTINGENT, "army", importer->army);
    match_contingents(importer, entries, unmatched, true);
    match_contingents(importer, entries, unmatched, false);
    for (guint i = 0; i < unmatched->len; i++)
        if (!has_unknown_count(entries, unmatched->pdata[i]))
            bn_accounting_delete_record(command, BN_CONTINGENT,
                                        bn_record_get_id(unmatched->pdata[i]),
                                        _("Replaced by an imported table"));
    for (guint i = 0; i < entries->len; i++) {
        ContingentRow *entry = &g_array_index(entries, ContingentRow, i);
        if (has_count(entry) && !apply_contingent_row(importer, entry, error))
            return false;
    }
    note_ignored_units(importer, entries);
    return true;
}

bool bn_import_apply_contingents(BnImportContext *context, const BnRowGroup *army, GError **error)
{
    const ContingentImporter importer = {
        .context = context,
        .army = army->id,
        .kind_column = bn_import_find_column(context, "kind"),
        .men_column = bn_import_find_column(context, "men"),
        .units_column = bn_import_find_column(context, "units"),
        .name_column = bn_import_find_column(context, "contingent"),
        .owner_column = bn_import_find_column(context, "owner"),
        .realm_column = bn_import_find_column(context, "realm"),
        .wide_column = bn_import_find_column(context, "men-of-this-kind"),
    };
    if (!bn_import_has_column(context, importer.men_column) &&
        !bn_import_has_column(context, importer.wide_column) &&
        !bn_import_has_column(context, importer.units_column)) {
        bn_import_add_row_note(
            context, BN_CONTINGENT,
            _("No column gives the number of men, so no army’s troops are changed"));
        return true;
    }

    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(ContingentRow));
    for (guint i = 0; i < army->rows->len; i++) {
        if (!parse_wide_row(&importer, army->rows->pdata[i], entries, error))
            return false;
        if (entries->len > MAX_CONTINGENTS) {
            g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("an army may have at most %s rows"),
                        bn_format_grouped(MAX_CONTINGENTS).text);
            return bn_import_prefix_error(context, army->rows->pdata[i], -1, error);
        }
    }

    bool has_any_count = false;
    for (guint i = 0; i < entries->len; i++) {
        const ContingentRow *entry = &g_array_index(entries, ContingentRow, i);
        has_any_count |= has_count(entry);
        if (!has_count(entry) && entry->kind && !entry->is_from_heading)
            bn_import_add_row_note(context, nullptr,
                                   _("Row %u gives no number of men, so it changes none"),
                                   entry->row->number);
    }
    /* Blank counts leave the contingents unchanged; only an explicit 0 removes them. */
    return !has_any_count || replace_contingents(&importer, entries, error);
}
