#include "exchange/tables/column-mapping.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/detect.h"
#include "exchange/tables/new-fields.h"
#include "exchange/tables/stored-mappings.h"
#include "store/records/war.h"

/* Returns the index of the column whose letters start `choice`, as in "B=name", or -1. */
static int find_column_by_letters(const char *choice)
{
    g_autofree char *choice_letters = g_strndup(choice, strcspn(choice, "="));

    for (guint i = 0; i < BN_MAX_TABLE_COLUMNS; i++) {
        g_autofree char *letters = bn_format_column_letters(i);
        if (bn_matches_keyword(choice_letters, letters))
            return (int)i;
    }
    return -1;
}

bool bn_columns_check_choices(const BnImportContext *context, const BnHeadings *headings,
                              bool is_strict, GError **error)
{
    const GPtrArray *choices = context->options->column_choices;

    for (guint i = 0; i < choices->len; i++) {
        const char *choice = choices->pdata[i];
        const char *separator = strrchr(choice, '=');
        if (!separator)
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("“%s” is not of the form “Heading=field”"), choice);
        if (!is_strict)
            continue;
        if ((headings ? bn_headings_find_choice(headings, choice)
                      : find_column_by_letters(choice)) < 0)
            return bn_set_error(error, BN_ERROR_INVALID, _("%s has no column “%.*s”"),
                                context->source, (int)(separator - choice), choice);
        if (!bn_cell_is_blank(separator + 1) &&
            bn_headings_find_column(context->command->campaign, context->table, separator + 1) < 0)
            return bn_set_error(error, BN_ERROR_INVALID, _("%s have no field “%s”"),
                                _(context->table->kind->plural_label), separator + 1);
    }
    return true;
}

static const char *find_first_value(const BnImportContext *context, guint index)
{
    for (guint i = 0; i < context->rows->len; i++) {
        const char *cell = bn_cell_row_get_cell(context->rows->pdata[i], (int)index);
        if (!bn_cell_is_blank(cell))
            return cell;
    }
    return "";
}

/* Returns true if a column choice or a stored mapping applies to the heading at `index`. */
static bool has_override(const BnImportContext *context, const BnHeadings *headings, int index)
{
    g_autofree char *scope = bn_headings_make_scope(context->table);

    for (guint i = 0; i < headings->column_choices->len; i++)
        if (bn_headings_find_choice(headings, headings->column_choices->pdata[i]) == index)
            return true;
    return bn_stored_mapping_find(context->command->store, scope, headings->row->cells[index]);
}

/* Updates `targets` so that an unmatched numeric column between two troop columns is a troop column
 * too, unless its heading indicates a percentage, a cost or a total, or has an override. */
static void infer_troop_columns(const BnImportContext *context, const BnHeadings *headings,
                                int *targets)
{
    int troops_column = bn_import_find_column(context, "men-of-this-kind");
    guint previous_index = headings->row->width;

    for (guint i = 0; troops_column >= 0 && i < headings->row->width; i++) {
        if (targets[i] != troops_column)
            continue;
        for (guint inner_index = previous_index + 1; inner_index < i; inner_index++)
            if (targets[inner_index] < 0 && headings->contents[inner_index] == BN_CONTENT_NUMBERS &&
                !strpbrk(headings->row->cells[inner_index], "%$") &&
                !strstr(headings->keys[inner_index], "cost") &&
                !strstr(headings->keys[inner_index], "total") &&
                !has_override(context, headings, (int)inner_index))
                targets[inner_index] = troops_column;
        previous_index = i;
    }
}

static BnMapping *add_mapping(const BnImportContext *context, const char *heading, int target)
{
    GPtrArray *mappings = context->options->mappings;
    BnMapping *mapping = g_new(BnMapping, 1);

    *mapping = (BnMapping){
        .heading = bn_cell_is_blank(heading) ? bn_format_column_letters(mappings->len)
                                             : bn_cell_truncate(heading),
        .example = bn_cell_truncate(find_first_value(context, mappings->len)),
        .target = target,
        .initial_target = target,
    };
    g_ptr_array_add(mappings, mapping);
    return mapping;
}

static void infer_mappings_from_headings(const BnImportContext *context, const BnHeadings *headings)
{
    guint width = headings->row->width;
    BnHeadingMatch match;

    bn_headings_match(headings, context->table, &match);
    infer_troop_columns(context, headings, match.targets);

    int name_index = bn_detect_name_column(headings, &match);
    if (name_index >= 0 && (match.known_count < 2 || context->table->style == BN_ROWS_PAIRS ||
                            bn_headings_find_target(match.targets, width, BN_COLUMN_NAME) >= 0 ||
                            has_override(context, headings, name_index)))
        name_index = -1;
    for (int i = 0; i < (int)width; i++)
        add_mapping(context, headings->row->cells[i],
                    i == name_index ? BN_COLUMN_NAME : match.targets[i])
            ->is_assumed_name = i == name_index;
}

/* Maps the columns of a table without a header by the column choices. The first column is the name
 * column unless a choice overrides that. */
static void infer_mappings_without_headings(const BnImportContext *context)
{
    guint width = 0;

    for (guint i = 0; i < context->rows->len; i++)
        width = MAX(width, ((const BnCellRow *)context->rows->pdata[i])->width);

    const GPtrArray *choices = context->options->column_choices;
    int targets[BN_MAX_TABLE_COLUMNS];
    for (guint i = 0; i < width; i++)
        targets[i] = i == 0 ? BN_COLUMN_NAME : BN_UNMAPPED;
    bool has_first_column_choice = false;
    for (guint i = 0; i < choices->len; i++) {
        int index = find_column_by_letters(choices->pdata[i]);
        if (index < 0)
            continue;
        targets[index] = bn_headings_find_column(context->command->campaign, context->table,
                                                 strrchr(choices->pdata[i], '=') + 1);
        has_first_column_choice |= index == 0;
        if (targets[index] == BN_COLUMN_NAME && !has_first_column_choice)
            targets[0] = BN_UNMAPPED;
    }
    for (guint i = 0; i < width; i++)
        add_mapping(context, nullptr, targets[i]);
}

static bool is_mapped(const BnImportContext *context, const BnMapping *mapping)
{
    return mapping->target >= 0 && (guint)mapping->target < context->columns->len;
}

static bool is_new_field(const BnImportContext *context, const BnMapping *mapping)
{
    return is_mapped(context, mapping) &&
           g_array_index(context->columns, BnTableColumn, mapping->target).source ==
               BN_CELL_NEW_FIELD;
}

bool bn_columns_assign_mappings(BnImportContext *context, const BnHeadings *headings,
                                GError **error)
{
    const GPtrArray *mappings = context->options->mappings;
    bool has_omitted_column = false;

    if (mappings->len == 0 && headings)
        infer_mappings_from_headings(context, headings);
    else if (mappings->len == 0)
        infer_mappings_without_headings(context);

    for (guint i = 0; i < context->columns->len; i++)
        g_array_append_vals(context->file_indexes, &(int){-1}, 1);
    for (guint i = 0; i < mappings->len; i++) {
        const BnMapping *mapping = mappings->pdata[i];
        if (!is_mapped(context, mapping)) {
            if (*mapping->example)
                bn_import_add_row_note(context, mapping,
                                       _("The column “%s”, with values such as “%s”, is left out"),
                                       mapping->heading, mapping->example);
            has_omitted_column |= *mapping->example != '\0';
            continue;
        }
        if (mapping->is_assumed_name && mapping->target == BN_COLUMN_NAME)
            bn_import_add_row_note(context, mapping, _("The column “%s” is used for the names"),
                                   mapping->heading);

        int target = is_new_field(context, mapping)
                         ? bn_import_add_own_field(context, mapping->heading, (int)i, error)
                         : mapping->target;
        if (target < 0)
            return false;

        int *index = &g_array_index(context->file_indexes, int, target);
        if (*index >= 0 && target != bn_import_find_column(context, "men-of-this-kind")) {
            context->options->prompt = BN_PROMPT_COLUMN;
            return bn_set_error(
                error, BN_ERROR_INVALID,
                _("%s: the columns “%s” and “%s” both map to “%s”. Leave one out"), context->source,
                ((const BnMapping *)mappings->pdata[*index])->heading, mapping->heading,
                g_array_index(context->columns, BnTableColumn, target).name);
        }
        *index = (int)i;
    }
    context->options->can_keep_columns =
        has_omitted_column && bn_import_find_column(context, "new-field") >= 0;
    return true;
}

void bn_columns_save_mappings(const BnImportContext *context, const BnHeadings *headings)
{
    const GPtrArray *mappings = context->options->mappings;
    g_autofree char *scope = bn_headings_make_scope(context->table);

    for (guint i = 0; headings && i < MIN(mappings->len, headings->row->width); i++) {
        const BnMapping *mapping = mappings->pdata[i];
        if (!*headings->keys[i] || is_new_field(context, mapping) ||
            (mapping->target == mapping->initial_target &&
             !has_override(context, headings, (int)i)))
            continue;
        bn_stored_mapping_put(
            context->command->store, scope, headings->row->cells[i],
            is_mapped(context, mapping)
                ? g_array_index(context->columns, BnTableColumn, mapping->target).name
                : "");
    }
}
