#include "exchange/tables/id-validation.h"

#include "base/error.h"
#include "base/text.h"

/* The number of equal cells that identify a row with a record, regardless of its name. */
static constexpr int CONFIRMING_CELL_COUNT = 3;

typedef struct {
    guint confirmed_count; /* number of rows that match the record with their id */
    guint renaming_count;  /* number of rows with an existing id and a different name */
    const BnCellRow *first_renaming;
    bool changes_army_realm; /* a renaming row also changes an army's realm, as in a player's export
                              */
    bool has_renumbered_row; /* a row matches a record that has a different id */
    bool has_foreign_row; /* a row has an invalid id, or the name of a record with a different id */
} Evidence;

static bool parse_id(const BnImportContext *context, const BnCellRow *row, BnId *id, GError **error)
{
    g_autofree char *text = bn_cell_trim_spaces(bn_import_get_cell(context, row, BN_COLUMN_ID));

    *id = 0;
    return !*text || bn_parse_integer(text + (*text == '#'), 1, BN_MAX_ID / 2, id, error);
}

BnId bn_import_parse_id(const BnImportContext *context, const BnCellRow *row)
{
    BnId id;
    return parse_id(context, row, &id, nullptr) ? id : 0;
}

/* Returns true if exactly one record has the name in `row`, and it equals `row` in at least
 * CONFIRMING_CELL_COUNT cells. */
static bool matches_record_by_name(BnImportContext *context, const BnCellRow *row)
{
    g_autofree char *name = bn_cell_trim_spaces(bn_import_get_cell(context, row, BN_COLUMN_NAME));
    g_autoptr(GPtrArray) same_name_records =
        bn_store_list_by_name(context->command->store, context->table->kind, name);

    return same_name_records->len == 1 &&
           bn_import_count_equal_cells(context, row,
                                       bn_record_get_id(same_name_records->pdata[0])) >=
               CONFIRMING_CELL_COUNT;
}

static bool changes_realm(BnImportContext *context, const BnCellRow *row, BnId id)
{
    int column = bn_import_find_column(context, "realm");
    const char *cell = bn_import_get_cell(context, row, column);

    return !bn_cell_is_blank(cell) &&
           !bn_row_edit_has_value(&(BnRowEdit){context, context->table->kind, .id = id}, column,
                                  cell);
}

static bool confirms_record(BnImportContext *context, const BnCellRow *row, const void *record)
{
    BnId id = bn_record_get_id(record);
    g_autofree char *name = bn_import_fold_cell(context, row, BN_COLUMN_NAME);
    g_autofree char *stored =
        bn_fold_text(bn_store_get_record_name(context->command->store, context->table->kind, id));

    return g_str_equal(name, stored) || *bn_import_get_cell(context, row, BN_COLUMN_ID) == '#' ||
           (bn_import_count_equal_cells(context, row, id) >= CONFIRMING_CELL_COUNT &&
            !matches_record_by_name(context, row));
}

/* Counts in `evidence` the rows that match the record with their id, and appends the other rows
 * with an id to `remaining`. Returns the set of matched records. */
static GHashTable *confirm_rows(BnImportContext *context, Evidence *evidence, GPtrArray *remaining)
{
    GHashTable *confirmed = g_hash_table_new(nullptr, nullptr);
    BnId previous_id = 0;

    for (guint i = 0; i < context->rows->len; i++) {
        const BnCellRow *row = context->rows->pdata[i];
        BnId id;
        if (!parse_id(context, row, &id, nullptr)) {
            evidence->has_foreign_row = true;
            continue;
        }
        if (!id || id == previous_id ||
            bn_cell_is_blank(bn_import_get_cell(context, row, BN_COLUMN_NAME)))
            continue;
        previous_id = id;

        const void *record = bn_store_get(context->command->store, context->table->kind, id);
        if (record && confirms_record(context, row, record))
            evidence->confirmed_count += g_hash_table_add(confirmed, (gpointer)record);
        else
            g_ptr_array_add(remaining, (gpointer)row);
    }
    return confirmed;
}

static Evidence collect_evidence(BnImportContext *context)
{
    BnStore *store = context->command->store;
    Evidence evidence = {};
    g_autoptr(GPtrArray) remaining = g_ptr_array_new();
    g_autoptr(GHashTable) confirmed = confirm_rows(context, &evidence, remaining);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < remaining->len; i++) {
        const BnCellRow *row = remaining->pdata[i];
        const char *cell = bn_import_get_cell(context, row, BN_COLUMN_NAME);
        BnId id = bn_import_parse_id(context, row);
        if (bn_store_get(store, context->table->kind, id)) {
            if (evidence.renaming_count++ == 0)
                evidence.first_renaming = row;
            evidence.changes_army_realm |=
                context->table->style == BN_ROWS_ARMIES && changes_realm(context, row, id);
        }
        if (!g_hash_table_add(seen, (gpointer)cell))
            continue;
        evidence.has_renumbered_row |= matches_record_by_name(context, row);

        g_autofree char *name = bn_cell_trim_spaces(cell);
        BN_FOREACH (void, same_name_record,
                    bn_store_list_by_name(store, context->table->kind, name))
            evidence.has_foreign_row |= !g_hash_table_contains(confirmed, same_name_record);
    }
    return evidence;
}

static bool set_ambiguous_id_error(BnImportContext *context, const BnCellRow *row, GError **error)
{
    BnId id = bn_import_parse_id(context, row);
    g_autofree char *name = bn_cell_trim_spaces(bn_import_get_cell(context, row, BN_COLUMN_NAME));

    context->options->prompt = BN_PROMPT_MATCH_BY;
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                _("“%s” has the id %s, which in this campaign is “%s”. Matching by id renames that "
                  "record, and matching by name leaves it as it is"),
                name, bn_format_plain(id).text,
                bn_store_get_record_name(context->command->store, context->table->kind, id));
    return bn_import_prefix_error(context, row, -1, error);
}

static bool check_ids(const BnImportContext *context, GError **error)
{
    for (guint i = 0; i < context->rows->len; i++)
        if (!parse_id(context, context->rows->pdata[i], &(BnId){0}, error))
            return bn_import_prefix_error(context, context->rows->pdata[i], BN_COLUMN_ID, error);
    return true;
}

bool bn_import_classify_ids(BnImportContext *context, GError **error)
{
    context->trusts_ids = false;
    if (!bn_import_has_column(context, BN_COLUMN_ID) || context->match_by == BN_MATCH_BY_NAME ||
        (context->has_foreign_ids && context->match_by == BN_MATCH_AUTOMATIC))
        return true;
    if (context->match_by == BN_MATCH_BY_ID || !bn_import_has_column(context, BN_COLUMN_NAME)) {
        context->trusts_ids = true;
        return check_ids(context, error);
    }

    Evidence evidence = collect_evidence(context);
    if (evidence.has_foreign_row &&
        (evidence.has_renumbered_row || !context->is_export || !evidence.first_renaming)) {
        if (evidence.first_renaming)
            bn_import_add_row_note(
                context, &context->trusts_ids,
                _("The table’s ids are not this campaign’s, so rows are matched by name"));
        return true;
    }
    /* A table exported by Banneret has ids, but they may belong to another campaign. */
    context->trusts_ids =
        !evidence.has_foreign_row && !evidence.changes_army_realm &&
        (evidence.renaming_count == 0 || evidence.confirmed_count > evidence.renaming_count ||
         (context->is_export && (evidence.confirmed_count > 0 || evidence.renaming_count == 1)));
    return context->trusts_ids || set_ambiguous_id_error(context, evidence.first_renaming, error);
}
