#include "exchange/tables/new-fields.h"

#include "base/text.h"
#include "campaign/editing/own-field-edit.h"
#include "campaign/fields/own-fields.h"
#include "exchange/tables/cells.h"

#include <string.h>

/* Returns `heading` as a field's name: "Tax (GB)" becomes "Tax GB". The caller frees it. */
static char *make_field_name(const char *heading)
{
    GString *name = g_string_new(nullptr);
    int character_count = 0;

    for (const char *c = heading; *c && character_count < BN_MAX_OWN_FIELD_NAME_LENGTH;
         c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        bool is_allowed = g_unichar_isalnum(character) || character == '_' || character == '-';

        if (is_allowed || (name->len && name->str[name->len - 1] != ' ')) {
            g_string_append_unichar(name, is_allowed ? character : ' ');
            character_count++;
        }
    }
    return g_strstrip(g_string_free(name, false));
}

static bool do_cells_fit(const BnImportContext *context, int file_index, BnOwnFieldType type)
{
    const BnOwnField field = {.type = type, .choices = ""};
    bool has_value = false;

    for (guint i = 0; i < context->rows->len; i++) {
        const char *cell = bn_cell_row_get_cell(context->rows->pdata[i], file_index);
        if (bn_cell_is_unknown(cell) || bn_cell_is_dash(cell))
            continue;

        g_autofree char *text = bn_cell_trim_spaces(cell);
        g_autofree char *number = bn_cell_normalize_number(text);
        g_autofree char *value = bn_own_field_parse_value(&field, number ? number : text, nullptr);
        /* A code such as "007" would lose its zeros as a number. */
        if (!value || (text[0] == '0' && g_ascii_isdigit(text[1])))
            return false;
        has_value = true;
    }
    return has_value;
}

static BnOwnFieldType infer_type(const BnImportContext *context, int file_index)
{
    if (do_cells_fit(context, file_index, BN_OWN_NUMBER))
        return BN_OWN_NUMBER;
    return do_cells_fit(context, file_index, BN_OWN_FLAG) ? BN_OWN_FLAG : BN_OWN_TEXT;
}

static bool create_field(BnImportContext *context, const char *name, int file_index, GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(context->command, BN_OWN_FIELD, 0, error);

    bn_edit_set_number(edit, "type", infer_type(context, file_index));
    return bn_edit_set_from_text(edit, "record", context->table->kind->name, error) &&
           bn_edit_set_from_text(edit, "name", name, error) && bn_edit_save(edit, error);
}

int bn_import_add_own_field(BnImportContext *context, const char *heading, int file_index,
                            GError **error)
{
    BnStore *store = context->command->store;
    const BnKind *kind = context->table->kind;
    g_autofree char *name = make_field_name(heading);

    if (!bn_own_field_find(store, kind, name)) {
        if (!create_field(context, name, file_index, error)) {
            g_prefix_error(error, _("%s, column “%s”: "), context->source, heading);
            return -1;
        }
        bn_import_add_row_note(context, nullptr, _("The new field “%s” is visible only to the GM"),
                               name);
    }

    guint old_count = context->columns->len;
    bn_table_append_own_columns(context->columns, context->command->campaign, kind);
    for (guint i = old_count; i < context->columns->len; i++)
        g_array_append_vals(context->file_indexes, &(int){-1}, 1);
    return bn_table_find_column_index(context->columns, bn_own_field_find(store, kind, name)->name);
}
