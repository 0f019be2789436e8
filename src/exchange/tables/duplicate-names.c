#include "exchange/tables/duplicate-names.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/cells.h"
#include "store/records/own-field.h"

/* Comparing every row with every record is quadratic, so it is limited to this many records. */
static constexpr guint MAX_COMPARED_RECORDS = 16;

/* The rows and records that have the same name and parent, such as all Newtons in Kent. */
typedef struct {
    GPtrArray *groups;
    GPtrArray *records;
} Partition;

static void free_partition(gpointer data)
{
    Partition *partition = data;
    g_ptr_array_unref(partition->groups);
    g_ptr_array_unref(partition->records);
    g_free(partition);
}

static const BnCellRow *get_first_row(const BnRowGroup *group)
{
    return group->rows->pdata[0];
}

static const BnField *get_parent_field(const BnImportContext *context)
{
    return bn_kind_find_field(context->table->kind, context->table->parent_field);
}

/* Returns the case-folded name of the parent record that `group` specifies, or "". The caller frees
 * it. */
static char *fold_row_parent(const BnImportContext *context, const BnRowGroup *group)
{
    if (!context->table->parent_field)
        return g_strdup("");

    g_autofree char *parent =
        bn_import_fold_cell(context, get_first_row(group),
                            bn_import_find_column(context, context->table->parent_field));
    const BnField *field = get_parent_field(context);
    if (field->type == BN_FIELD_CHOICE) {
        int index = bn_field_find_choice(field, parent);
        return index < 0 ? g_steal_pointer(&parent) : g_strdup(field->choices[index].key);
    }

    const BnKind *kind = field->target;
    BnId id = *parent == '#' || g_ascii_isdigit(*parent)
                  ? bn_campaign_find_record(context->command->campaign, kind, parent, nullptr)
                  : 0;
    return id ? bn_fold_text(bn_store_get_record_name(context->command->store, kind, id))
              : g_steal_pointer(&parent);
}

static char *fold_record_parent(const BnImportContext *context, const void *record)
{
    if (!context->table->parent_field)
        return g_strdup("");

    const BnField *parent = get_parent_field(context);
    if (parent->type == BN_FIELD_CHOICE)
        return g_strdup(parent->choices[bn_field_get_number(parent, record)].key);
    return bn_fold_text(bn_store_get_record_name(context->command->store, parent->target,
                                                 bn_field_get_number(parent, record)));
}

/* Matches each row to a record whose values equal its cells, and removes both from the arrays. */
static void match_unchanged(BnImportContext *context, GPtrArray *groups, GPtrArray *records)
{
    for (guint i = 0; records->len <= MAX_COMPARED_RECORDS && i < groups->len && records->len;) {
        BnRowGroup *group = groups->pdata[i];
        for (guint k = 0; k < records->len && !group->id; k++)
            if (bn_import_count_equal_cells(context, get_first_row(group),
                                            bn_record_get_id(records->pdata[k])) > 0)
                group->id = bn_record_get_id(g_ptr_array_remove_index(records, k));
        if (group->id)
            g_ptr_array_remove_index(groups, i);
        else
            i++;
    }
}

/* Matches rows and records that differ only in their order and their cell values. Unmatched rows
 * stay in `groups`. */
static bool match_partition(BnImportContext *context, GPtrArray *groups, GPtrArray *records,
                            GError **error)
{
    if (groups->len > 1 && groups->len >= records->len)
        match_unchanged(context, groups, records);
    if (groups->len == 0 || records->len == 0)
        return true;

    const BnCellRow *row = get_first_row(groups->pdata[0]);
    g_autofree char *name = bn_cell_trim_spaces(bn_import_get_cell(context, row, BN_COLUMN_NAME));
    if (groups->len != records->len) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("several records or rows are called “%s”. Specify which in an “id” column"),
                    name);
        return bn_import_prefix_error(context, row, BN_COLUMN_NAME, error);
    }
    if (groups->len > 1)
        bn_import_add_row_note(context, nullptr,
                               _("The rows called “%s” are matched to those records in order"),
                               name);
    for (guint i = 0; i < groups->len; i++)
        ((BnRowGroup *)groups->pdata[i])->id = bn_record_get_id(records->pdata[i]);
    g_ptr_array_set_size(groups, 0);
    g_ptr_array_set_size(records, 0);
    return true;
}

static Partition *get_partition(GHashTable *by_parent, GPtrArray *partitions, char *parent)
{
    Partition *partition = g_hash_table_lookup(by_parent, parent);

    if (!partition) {
        partition =
            g_memdup2(&(Partition){g_ptr_array_new(), g_ptr_array_new()}, sizeof *partition);
        g_ptr_array_add(partitions, partition);
    }
    g_hash_table_insert(by_parent, parent, partition);
    return partition;
}

/* Matches rows to records with the same parent. Unmatched elements stay in `groups` and `records`.
 */
static bool match_by_parent(BnImportContext *context, GPtrArray *groups, GPtrArray *records,
                            GError **error)
{
    g_autoptr(GHashTable) by_parent =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GPtrArray) partitions = g_ptr_array_new_with_free_func(free_partition);
    const Partition *without_parent = get_partition(by_parent, partitions, g_strdup(""));

    for (guint i = 0; i < groups->len; i++)
        g_ptr_array_add(
            get_partition(by_parent, partitions, fold_row_parent(context, groups->pdata[i]))
                ->groups,
            groups->pdata[i]);
    for (guint i = 0; i < records->len; i++)
        g_ptr_array_add(
            get_partition(by_parent, partitions, fold_record_parent(context, records->pdata[i]))
                ->records,
            records->pdata[i]);
    g_ptr_array_set_size(groups, 0);
    g_ptr_array_set_size(records, 0);

    for (guint i = 0; i < partitions->len; i++) {
        Partition *partition = partitions->pdata[i];
        if (partition != without_parent &&
            !match_partition(context, partition->groups, partition->records, error))
            return false;
        g_ptr_array_extend(groups, partition->groups, nullptr, nullptr);
        g_ptr_array_extend(records, partition->records, nullptr, nullptr);
    }
    return true;
}

static bool has_parent(const BnImportContext *context, const void *record)
{
    return bn_field_get_number(get_parent_field(context), record) != 0;
}

/* Removes from `groups` the rows whose parent differs from that of all `records`. They describe new
 * records: a settlement does not move, and several realms may have a "1st Army". */
static bool remove_rows_of_other_parents(BnImportContext *context, GPtrArray *groups,
                                         const GPtrArray *records, GError **error)
{
    for (guint i = 0; i < records->len; i++)
        if (!has_parent(context, records->pdata[i]))
            return true;

    guint retained_count = 0;
    for (guint i = 0; i < groups->len; i++) {
        g_autofree char *parent = fold_row_parent(context, groups->pdata[i]);
        if (!*parent || bn_cell_is_dash(parent) || bn_cell_is_unknown(parent)) {
            groups->pdata[retained_count++] = groups->pdata[i];
            continue;
        }

        const BnCellRow *row = get_first_row(groups->pdata[i]);
        const BnField *field = get_parent_field(context);
        const char *name = bn_import_get_cell(context, row, BN_COLUMN_NAME);
        const char *stored_parent = bn_store_get_record_name(
            context->command->store, field->target, bn_field_get_number(field, records->pdata[0]));
        if (context->table->kind == BN_ARMY && context->match_by == BN_MATCH_AUTOMATIC) {
            context->options->prompt = BN_PROMPT_MATCH_BY;
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("“%s” is an army of %s. Matching by name gives that army to this row’s "
                          "realm, and matching by id adds another army"),
                        name, stored_parent);
            return bn_import_prefix_error(context, row, -1, error);
        }
        bn_import_add_row_note(context, nullptr,
                               _("Row %u adds a second “%s”; the one of %s is unchanged"),
                               row->number, name, stored_parent);
    }
    g_ptr_array_set_size(groups, (int)retained_count);
    return true;
}

bool bn_match_duplicate_names(BnImportContext *context, GPtrArray *groups, GPtrArray *records,
                              GError **error)
{
    const BnKind *kind = context->table->kind;

    /* A county's row may specify a new owner, so the owner in a single row does not identify the
     * county. */
    if (records->len > 0 && (kind != BN_COUNTY || groups->len > 1) &&
        !match_by_parent(context, groups, records, error))
        return false;
    /* Fields of different kinds of record may have the same name. */
    if (kind == BN_OWN_FIELD &&
        bn_import_has_column(context, bn_import_find_column(context, "record")))
        return true;
    if (records->len > 0 && (kind == BN_SETTLEMENT || kind == BN_ARMY) &&
        (context->match_by != BN_MATCH_BY_NAME || records->len > 1) &&
        !remove_rows_of_other_parents(context, groups, records, error))
        return false;
    return match_partition(context, groups, records, error);
}
