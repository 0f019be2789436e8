#include "app/tables/table-model.h"

#include "app/widgets/text-match.h"

/* With more changed records than this, a full sort is faster than reinserting each row. */
constexpr int MAX_INCREMENTAL_UPDATES = 100;

typedef struct {
    BnId id;
    double sort_number; /* the sort column's value, if it is numeric */
    char *sort_key;     /* the sort column's search key, if it is text */
    char *name;
    char *search_text; /* the text of all its columns; nullptr until first searched */
} Row;

struct BnTableModel {
    const BnKind *kind;
    const BnColumn *sort_by;
    bool descending;
    GStrv search_terms;
    GPtrArray *rows;
    GArray *ids;
};

static void row_free(gpointer data)
{
    Row *row = data;
    g_free(row->sort_key);
    g_free(row->name);
    g_free(row->search_text);
    g_free(row);
}

static Row *row_new(const BnTableModel *model, BnCampaign *campaign, const void *record)
{
    Row *row = g_new0(Row, 1);
    row->id = bn_record_get_id(record);
    row->name = bn_search_key_from_text(
        bn_store_get_record_name(bn_campaign_get_store(campaign), model->kind, row->id));
    if (bn_column_is_numeric(model->sort_by)) {
        row->sort_number = bn_column_get_approximation(campaign, model->sort_by, record);
    } else {
        g_autofree char *text =
            bn_column_format_value(campaign, model->sort_by, record, BN_FORMAT_FOR_DISPLAY);
        row->sort_key = bn_search_key_from_text(text);
    }
    return row;
}

static int compare_rows(gconstpointer first, gconstpointer second, gpointer data)
{
    const BnTableModel *model = data;
    const Row *a = *(const Row *const *)first;
    const Row *b = *(const Row *const *)second;
    int order = a->sort_key ? bn_search_key_compare(a->sort_key, b->sort_key)
                            : (a->sort_number > b->sort_number) - (a->sort_number < b->sort_number);
    if (order)
        return model->descending ? -order : order;
    order = bn_search_key_compare(a->name, b->name);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

static char *build_search_text(const BnTableModel *model, BnCampaign *campaign, BnId id)
{
    const void *record = bn_store_get(bn_campaign_get_store(campaign), model->kind, id);
    g_autoptr(GString) search_text = g_string_new(nullptr);
    for (const BnColumn *column = bn_campaign_get_columns(campaign, model->kind);
         record && column->name; column++) {
        if (bn_column_is_numeric(column) || column->field->type == BN_FIELD_COLOUR)
            continue;
        if (column->field->type == BN_FIELD_FLAG) {
            g_string_append(search_text, bn_column_get_approximation(campaign, column, record) != 0
                                             ? bn_column_get_label(column)
                                             : "");
        } else {
            g_autofree char *text =
                bn_column_format_value(campaign, column, record, BN_FORMAT_FOR_DISPLAY);
            g_string_append(search_text, text);
        }
        g_string_append_c(search_text, ' ');
    }
    return bn_search_key_from_text(search_text->str);
}

static void apply_filter(BnTableModel *model, BnCampaign *campaign)
{
    bool match_all = !model->search_terms || !*model->search_terms;
    g_array_set_size(model->ids, 0);
    for (guint i = 0; i < model->rows->len; i++) {
        Row *row = model->rows->pdata[i];
        if (!match_all && !row->search_text)
            row->search_text = build_search_text(model, campaign, row->id);
        if (match_all || bn_search_key_matches(row->search_text, model->search_terms))
            g_array_append_val(model->ids, row->id);
    }
}

void bn_table_model_load(BnTableModel *model, BnCampaign *campaign, const BnColumn *sort_by,
                         bool descending)
{
    model->sort_by = sort_by;
    model->descending = descending;
    g_ptr_array_set_size(model->rows, 0);
    BN_FOREACH (void, record, bn_store_list_all(bn_campaign_get_store(campaign), model->kind))
        g_ptr_array_add(model->rows, row_new(model, campaign, record));
    g_ptr_array_sort_with_data(model->rows, compare_rows, model);
    apply_filter(model, campaign);
}

void bn_table_model_set_filter(BnTableModel *model, BnCampaign *campaign, const char *query_text)
{
    g_strfreev(model->search_terms);
    model->search_terms = bn_search_split_terms(query_text);
    apply_filter(model, campaign);
}

static void reinsert_row(BnTableModel *model, BnCampaign *campaign, BnId id)
{
    for (guint i = 0; i < model->rows->len; i++) {
        if (((Row *)model->rows->pdata[i])->id == id) {
            g_ptr_array_remove_index(model->rows, i);
            break;
        }
    }
    const void *record = bn_store_get(bn_campaign_get_store(campaign), model->kind, id);
    if (!record)
        return;
    Row *row = row_new(model, campaign, record);
    guint low = 0;
    for (guint high = model->rows->len; low < high;) {
        guint middle = (low + high) / 2;
        if (compare_rows(&model->rows->pdata[middle], &row, model) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    g_ptr_array_insert(model->rows, (int)low, row);
}

/* Returns true if `changes` may alter the value of `column` in a record that was not itself
 * modified. */
static bool is_indirectly_affected(const BnColumn *column, const BnChanges *changes)
{
    return !column->field || bn_changes_has_kind(changes, BN_HOUSE_RULES) ||
           (column->field->target && bn_changes_has_kind(changes, column->field->target));
}

void bn_table_model_update(BnTableModel *model, BnCampaign *campaign, const BnChanges *changes)
{
    g_autoptr(GArray) changed_ids = bn_changes_list_ids(changes, model->kind);
    if (changed_ids->len > MAX_INCREMENTAL_UPDATES || bn_changes_is_full_reload(changes) ||
        is_indirectly_affected(model->sort_by, changes)) {
        bn_table_model_load(model, campaign, model->sort_by, model->descending);
        return;
    }
    for (guint i = 0; i < changed_ids->len; i++)
        reinsert_row(model, campaign, g_array_index(changed_ids, BnId, i));

    bool stale = false;
    for (const BnColumn *column = bn_kind_get_columns(model->kind); column->name; column++)
        stale |= column->field && is_indirectly_affected(column, changes);
    for (guint i = 0; stale && i < model->rows->len; i++)
        g_clear_pointer(&((Row *)model->rows->pdata[i])->search_text, g_free);
    apply_filter(model, campaign);
}

const GArray *bn_table_model_get_ids(const BnTableModel *model)
{
    return model->ids;
}

BnTableModel *bn_table_model_new(const BnKind *kind)
{
    BnTableModel *model = g_new0(BnTableModel, 1);
    model->kind = kind;
    model->sort_by = bn_kind_get_columns(kind);
    model->rows = g_ptr_array_new_with_free_func(row_free);
    model->ids = g_array_new(false, false, sizeof(BnId));
    return model;
}

void bn_table_model_free(BnTableModel *model)
{
    g_strfreev(model->search_terms);
    g_ptr_array_unref(model->rows);
    g_array_unref(model->ids);
    g_free(model);
}
