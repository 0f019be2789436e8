/* Matches rows to records. All rows are matched before any is written, so that a record added by
 * one row is never matched by a later row. */
#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/duplicate-names.h"
#include "exchange/tables/id-validation.h"

typedef struct {
    BnImportContext *context;
    int scope_column;
    GPtrArray *groups;
    GHashTable
        *groups_by_key; /* maps an id, a name, or a name and a scope value to its first group */
    BnRowGroup *last_group;
} Grouping;

static void free_group(gpointer data)
{
    BnRowGroup *group = data;
    g_ptr_array_unref(group->rows);
    g_free(group);
}

/* Returns true if rows `a` and `b` both have a value in `column`, and the values differ. */
static bool has_conflicting_cells(const BnImportContext *context, const BnCellRow *a,
                                  const BnCellRow *b, int column)
{
    g_autofree char *first = bn_import_fold_cell(context, a, column);
    g_autofree char *second = bn_import_fold_cell(context, b, column);
    return *first && *second && !g_str_equal(first, second);
}

static bool is_cell_blank(const BnImportContext *context, const BnCellRow *row, int column)
{
    return bn_cell_is_blank(bn_import_get_cell(context, row, column));
}

/* Returns true if `row` belongs to the previous army. An army's later rows may omit its id and its
 * name, as with merged cells. */
static bool continues_army(const Grouping *grouping, const BnCellRow *row)
{
    const BnImportContext *context = grouping->context;
    if (context->table->style != BN_ROWS_ARMIES || !grouping->last_group)
        return false;

    const BnCellRow *first = grouping->last_group->rows->pdata[0];
    /* A row with neither a name nor a unit kind is probably a total, not a contingent. */
    bool is_same_name = is_cell_blank(context, row, BN_COLUMN_NAME)
                            ? !is_cell_blank(context, row, bn_import_find_column(context, "kind"))
                            : !has_conflicting_cells(context, row, first, BN_COLUMN_NAME);
    return is_same_name && !has_conflicting_cells(context, row, first, grouping->scope_column);
}

/* Returns true if `row`, whose realm differs from that of the army's row `first`, is a contingent
 * lent to that army. */
static bool is_allied_contingent(const BnImportContext *context, const BnCellRow *row,
                                 const BnCellRow *first)
{
    g_autofree char *name = bn_cell_trim_spaces(bn_import_get_cell(context, row, BN_COLUMN_NAME));
    g_autoptr(GPtrArray) same_name_armies = nullptr;

    if (bn_import_has_column(context, bn_import_find_column(context, "men-of-this-kind")) ||
        bn_import_has_column(context, bn_import_find_column(context, "owner")) ||
        has_conflicting_cells(context, row, first, bn_import_find_column(context, "county")))
        return false;
    same_name_armies = bn_store_list_by_name(context->command->store, BN_ARMY, name);
    return same_name_armies->len <= 1;
}

/* Returns the key of the group that `row` belongs to. `id` is the id in the file, or 0. The caller
 * frees the key. */
static char *make_group_key(const Grouping *grouping, const BnCellRow *row, BnId id)
{
    const BnImportContext *context = grouping->context;
    if (id && context->trusts_ids)
        return g_strconcat("#", bn_format_plain(id).text, nullptr);

    g_autofree char *name = bn_import_fold_cell(context, row, BN_COLUMN_NAME);
    /* "Host." and "Host" probably differ by a typo. Grouping them causes the mismatch to be
     * reported. */
    if (context->table->style == BN_ROWS_ARMIES && g_str_has_suffix(name, "."))
        name[strlen(name) - 1] = '\0';
    g_autofree char *key = g_strconcat("=", bn_format_plain(id).text, "\n", name, nullptr);
    const BnRowGroup *first = g_hash_table_lookup(grouping->groups_by_key, key);
    if (!first ||
        !has_conflicting_cells(context, row, first->rows->pdata[0], grouping->scope_column) ||
        (context->table->style == BN_ROWS_ARMIES &&
         is_allied_contingent(context, row, first->rows->pdata[0])))
        return g_steal_pointer(&key);

    g_autofree char *scope = bn_import_fold_cell(context, row, grouping->scope_column);
    return g_strconcat(key, "\n", scope, nullptr);
}

static bool add_row(Grouping *grouping, const BnCellRow *row, GError **error)
{
    BnImportContext *context = grouping->context;
    BnId id = bn_import_parse_id(context, row);
    bool has_own_id = id && context->trusts_ids;
    const char *name = bn_import_get_cell(context, row, BN_COLUMN_NAME);

    if ((!id || (!has_own_id && bn_cell_is_blank(name))) && continues_army(grouping, row)) {
        g_ptr_array_add(grouping->last_group->rows, (gpointer)row);
        return true;
    }
    if (!has_own_id && bn_cell_is_blank(name)) {
        g_set_error_literal(error, BN_ERROR, BN_ERROR_INVALID, _("the name is missing"));
        return bn_import_prefix_error(context, row, BN_COLUMN_NAME, error);
    }

    g_autofree char *key = make_group_key(grouping, row, id);
    BnRowGroup *group = g_hash_table_lookup(grouping->groups_by_key, key);
    if (group && context->table->style != BN_ROWS_ARMIES) {
        guint first_number = ((const BnCellRow *)group->rows->pdata[0])->number;
        if (has_own_id || context->table->kind != BN_SETTLEMENT) {
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("row %u also refers to “%s”. If they are different records, give each "
                          "its own name or id"),
                        first_number, has_own_id ? key : name);
            return bn_import_prefix_error(context, row, -1, error);
        }
        bn_import_add_row_note(context, nullptr,
                               _("Rows %u and %u are treated as two settlements called “%s”"),
                               first_number, row->number, name);
        group = nullptr;
    }
    if (!group) {
        group = g_memdup2(&(BnRowGroup){.file_id = id, .rows = g_ptr_array_new()}, sizeof *group);
        g_ptr_array_add(grouping->groups, group);
        g_hash_table_insert(grouping->groups_by_key, g_steal_pointer(&key), group);
    }
    g_ptr_array_add(group->rows, (gpointer)row);
    grouping->last_group = group;
    return true;
}

/* Matches the `groups` whose id is trusted, and returns the set of matched records. In a table
 * exported by Banneret, an id and a name that agree disambiguate duplicate names even if other ids
 * are wrong. */
static GHashTable *match_ids(BnImportContext *context, const GPtrArray *groups)
{
    BnStore *store = context->command->store;
    GHashTable *matched = g_hash_table_new(nullptr, nullptr);

    for (guint i = 0; i < groups->len; i++) {
        BnRowGroup *group = groups->pdata[i];
        const void *record = bn_store_get(store, context->table->kind, group->file_id);
        if (!record || g_hash_table_contains(matched, record) ||
            !(context->trusts_ids ||
              (context->is_export &&
               bn_row_edit_has_value(
                   &(BnRowEdit){context, context->table->kind, .id = group->file_id},
                   BN_COLUMN_NAME,
                   bn_import_get_cell(context, group->rows->pdata[0], BN_COLUMN_NAME)))))
            continue;
        group->id = group->file_id;
        g_hash_table_add(matched, (gpointer)record);
    }
    return matched;
}

/* Returns the unmatched `groups` as arrays, one for each name, in order of first occurrence. */
static GPtrArray *bucket_by_name(const BnImportContext *context, const GPtrArray *groups)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    GPtrArray *buckets = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < groups->len; i++) {
        BnRowGroup *group = groups->pdata[i];
        if (group->id)
            continue;

        g_autofree char *name = bn_import_fold_cell(context, group->rows->pdata[0], BN_COLUMN_NAME);
        GPtrArray *bucket = g_hash_table_lookup(by_name, name);
        if (!bucket) {
            bucket = g_ptr_array_new();
            g_ptr_array_add(buckets, bucket);
            g_hash_table_insert(by_name, g_steal_pointer(&name), bucket);
        }
        g_ptr_array_add(bucket, group);
    }
    return buckets;
}

static bool match_groups(BnImportContext *context, const GPtrArray *groups, GError **error)
{
    g_autoptr(GHashTable) matched = match_ids(context, groups);
    g_autoptr(GPtrArray) buckets = bucket_by_name(context, groups);

    for (guint i = 0; i < buckets->len; i++) {
        GPtrArray *bucket = buckets->pdata[i];
        const BnCellRow *row = ((const BnRowGroup *)bucket->pdata[0])->rows->pdata[0];
        g_autofree char *name =
            bn_cell_trim_spaces(bn_import_get_cell(context, row, BN_COLUMN_NAME));
        g_autoptr(GPtrArray) records = g_ptr_array_new();

        BN_FOREACH (void, record,
                    bn_store_list_by_name(context->command->store, context->table->kind, name))
            if (!g_hash_table_contains(matched, record))
                g_ptr_array_add(records, (gpointer)record);
        if (!bn_match_duplicate_names(context, bucket, records, error))
            return false;
    }
    return true;
}

/* Sorts new records with an id from the file first, so that their ids are not allocated to other
 * new records. */
static int compare_groups(gconstpointer a, gconstpointer b)
{
    const BnRowGroup *first = *(BnRowGroup *const *)a, *second = *(BnRowGroup *const *)b;
    return (first->file_id == 0) - (second->file_id == 0);
}

GPtrArray *bn_import_match_rows(BnImportContext *context, GError **error)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(free_group);
    g_autoptr(GHashTable) groups_by_key =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    const char *scope = context->table->parent_field;
    Grouping grouping = {context, scope ? bn_import_find_column(context, scope) : -1, groups,
                         groups_by_key, nullptr};

    if (!bn_import_classify_ids(context, error))
        return nullptr;
    for (guint i = 0; i < context->rows->len; i++)
        if (!add_row(&grouping, context->rows->pdata[i], error))
            return nullptr;
    if (!match_groups(context, groups, error))
        return nullptr;

    for (guint i = 0; i < groups->len; i++) {
        BnRowGroup *group = groups->pdata[i];
        group->added = group->id == 0;
        /* Clears `file_id` unless the record is new and that id is unused, so that no existing id
         * is reused. */
        if (!group->added ||
            bn_store_get(context->command->store, context->table->kind, group->file_id))
            group->file_id = 0;
    }
    g_ptr_array_sort(groups, compare_groups);
    return g_steal_pointer(&groups);
}
