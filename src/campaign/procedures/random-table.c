#include "campaign/procedures/random-table.h"

#include "base/error.h"
#include "campaign/core/lookup.h"

static void clear_compiled_row(gpointer row)
{
    bn_effect_free(((BnCompiledRow *)row)->effect);
}

static int compare_ranges(gconstpointer a, gconstpointer b)
{
    return bn_compare_ids(&((const BnCompiledRow *)a)->range.low,
                          &((const BnCompiledRow *)b)->range.low);
}

/* Returns the stored rows of the table `table_id` as sorted BnCompiledRows without effects. A row
 * with an invalid range, which only a file that was edited by hand has, gets an empty range. */
static GArray *load_rows(BnStore *store, BnId table_id)
{
    GArray *rows = g_array_new(false, false, sizeof(BnCompiledRow));

    g_array_set_clear_func(rows, clear_compiled_row);
    BN_FOREACH (BnTableRow, row,
                bn_store_list_linked(store, BN_TABLE_ROW, "random_table", table_id)) {
        BnCompiledRow compiled = {.row = row};
        if (!bn_roll_range_parse(row->name, &compiled.range, nullptr))
            compiled.range = (BnRollRange){G_MAXINT64, G_MININT64};
        g_array_append_val(rows, compiled);
    }
    g_array_sort(rows, compare_ranges);
    return rows;
}

GPtrArray *bn_random_table_list_rows(BnStore *store, BnId table_id)
{
    g_autoptr(GArray) rows = load_rows(store, table_id);
    GPtrArray *records = g_ptr_array_sized_new(rows->len);

    for (guint i = 0; i < rows->len; i++)
        g_ptr_array_add(records, (gpointer)g_array_index(rows, BnCompiledRow, i).row);
    return records;
}

bool bn_random_table_check_subject(const BnRandomTable *table, const BnKind *kind, GError **error)
{
    if (bn_subject_check_conversion(kind, bn_subject_type_get_kind(table->record), error))
        return true;
    g_prefix_error(error, "%s: ", table->name);
    return false;
}

static bool check_disjoint(const BnCompiledRow *a, const BnCompiledRow *b, GError **error)
{
    return a->range.high < b->range.low || b->range.high < a->range.low ||
           bn_set_error(error, BN_ERROR_INVALID, _("The rolls “%s” and “%s” overlap."),
                        a->row->name, b->row->name);
}

/* Sets the range of `compiled` and, with `has_subject`, its effect. */
static bool compile_row(BnCampaign *campaign, const BnRandomTable *table, BnCompiledRow *compiled,
                        bool has_subject, GError **error)
{
    const BnTableRow *row = compiled->row;
    const BnKind *kind = bn_subject_type_get_kind(table->record);
    const BnRandomTable *next_table =
        row->next_table == table->id
            ? nullptr
            : bn_random_table_get(bn_campaign_get_store(campaign), row->next_table);

    if (!bn_roll_range_parse(row->name, &compiled->range, error) ||
        (next_table && !bn_random_table_check_subject(next_table, kind, error)))
        return false;
    if (!has_subject || !bn_effect_is_defined(row->target, row->formula))
        return true;
    compiled->effect = bn_effect_compile(campaign, kind, row->target, row->formula, error);
    return compiled->effect != nullptr;
}

/* Returns a formula for which each result from the first to the last of `rows` is equally likely.
 * The caller frees it. */
static char *format_default_dice(const GArray *rows)
{
    if (!rows->len)
        return g_strdup("1d20");

    BnRollRange first = g_array_index(rows, BnCompiledRow, 0).range;
    BnRollRange last = g_array_index(rows, BnCompiledRow, rows->len - 1).range;
    gint64 low = first.low == G_MININT64 ? MIN(first.high, 1) : first.low;
    gint64 high = last.high == G_MAXINT64 ? last.low : last.high;
    return low == 1 ? g_strdup_printf("1d%d", (int)high)
                    : g_strdup_printf("1d%d%+d", (int)(high - low + 1), (int)(low - 1));
}

BnCompiledTable *bn_random_table_compile(BnCampaign *campaign, const BnRandomTable *table,
                                         bool has_subject, GError **error)
{
    g_autoptr(BnCompiledTable) compiled = g_new0(BnCompiledTable, 1);

    compiled->rows = load_rows(bn_campaign_get_store(campaign), table->id);
    for (guint i = 0; i < compiled->rows->len; i++) {
        BnCompiledRow *row = &g_array_index(compiled->rows, BnCompiledRow, i);
        if (!compile_row(campaign, table, row, has_subject, error)) {
            g_prefix_error(error, _("Roll %s: "), row->row->name);
            return nullptr;
        }
        if (i && !check_disjoint(row - 1, row, error))
            return nullptr;
    }

    g_autofree char *default_dice = format_default_dice(compiled->rows);
    compiled->dice = bn_campaign_compile_formula(
        campaign, has_subject ? bn_subject_type_get_kind(table->record) : nullptr,
        *table->dice ? table->dice : default_dice,
        (BnFormulaOptions){BN_VALUE_NUMBER, .allows_dice = true}, error);
    if (compiled->dice)
        return g_steal_pointer(&compiled);
    g_prefix_error(error, "%s: ", _("Dice"));
    return nullptr;
}

void bn_compiled_table_free(BnCompiledTable *table)
{
    if (!table)
        return;
    g_clear_pointer(&table->dice, bn_formula_free);
    g_array_unref(table->rows);
    g_free(table);
}

const BnCompiledRow *bn_compiled_table_find_row(const BnCompiledTable *table, gint64 result)
{
    for (guint i = 0; i < table->rows->len; i++) {
        const BnCompiledRow *row = &g_array_index(table->rows, BnCompiledRow, i);
        if (row->range.low <= result && result <= row->range.high)
            return row;
    }
    return nullptr;
}

/* Fails if a stored procedure, or a row of another table, can no longer roll `table`. */
static bool check_references(BnStore *store, const BnRandomTable *table, GError **error)
{
    BN_FOREACH (BnProcedure, procedure,
                bn_store_list_linked(store, BN_PROCEDURE, "random_table", table->id))
        if (!bn_random_table_check_subject(table, bn_subject_type_get_kind(procedure->record),
                                           error)) {
            g_prefix_error(error, "%s: ", procedure->name);
            return false;
        }
    BN_FOREACH (BnTableRow, row,
                bn_store_list_linked(store, BN_TABLE_ROW, "next_table", table->id)) {
        const BnRandomTable *parent = bn_random_table_get(store, row->random_table);
        if (parent && parent->id != table->id &&
            !bn_random_table_check_subject(table, bn_subject_type_get_kind(parent->record),
                                           error)) {
            g_prefix_error(error, "%s: ", parent->name);
            return false;
        }
    }
    return true;
}

bool bn_random_table_check(BnCampaign *campaign, const BnRandomTable *table, GError **error)
{
    g_autoptr(BnCompiledTable) compiled = bn_random_table_compile(campaign, table, true, error);
    return compiled &&
           (!table->id || check_references(bn_campaign_get_store(campaign), table, error));
}

bool bn_table_row_check(BnCampaign *campaign, const BnTableRow *row, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnRandomTable *table =
        bn_require_record(store, BN_RANDOM_TABLE, row->random_table, error);
    BnCompiledRow compiled = {.row = row};

    if (!table || !compile_row(campaign, table, &compiled, true, error))
        return false;
    g_clear_pointer(&compiled.effect, bn_effect_free);

    g_autoptr(GArray) stored_rows = load_rows(store, table->id);
    guint row_count = 1;
    for (guint i = 0; i < stored_rows->len; i++) {
        const BnCompiledRow *other = &g_array_index(stored_rows, BnCompiledRow, i);
        if (other->row->id == row->id)
            continue;
        if (!check_disjoint(other, &compiled, error))
            return false;
        row_count++;
    }
    return row_count <= BN_MAX_RANDOM_TABLE_ROWS ||
           bn_set_error(error, BN_ERROR_LIMIT, _("A random table can have at most %s rows."),
                        bn_format_grouped(BN_MAX_RANDOM_TABLE_ROWS).text);
}
