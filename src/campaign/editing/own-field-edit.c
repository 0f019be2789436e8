#include "campaign/editing/own-field-edit.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/fields/own-fields.h"
#include "campaign/fields/resources.h"
#include "campaign/visibility/columns.h"

#include <string.h>

/* --- Validation */

/* Returns true if `name` is a field or a column of `kind` in any built-in table. */
static bool is_built_in_name(const BnKind *kind, const char *name)
{
    static const char *const army_columns[] = {"contingent", "owner", "units", "leader"};

    for (const BnColumn *column = bn_kind_get_columns(kind); column->name; column++)
        if (bn_matches_keyword(name, column->name))
            return true;
    for (gsize i = 0; kind == BN_ARMY && i < G_N_ELEMENTS(army_columns); i++)
        if (bn_matches_keyword(name, army_columns[i]))
            return true;
    return bn_matches_keyword(name, "id") || bn_matches_keyword(name, "new-field") ||
           bn_kind_find_field(kind, name) ||
           (kind == BN_ARMY && bn_kind_find_field(BN_CONTINGENT, name));
}

/* Returns true if a formula can refer to `name`, with underscores for its spaces and hyphens. */
static bool is_identifier(const char *name)
{
    for (const char *c = name; *c; c = g_utf8_next_char(c))
        if (!g_unichar_isalnum(g_utf8_get_char(c)) && !strchr(" _-", *c))
            return false;
    return g_unichar_isalpha(g_utf8_get_char(name));
}

static bool check_name(BnStore *store, const BnOwnField *field, GError **error)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    const BnOwnField *other = bn_own_field_find(store, kind, field->name);

    if (g_utf8_strlen(field->name, -1) > BN_MAX_OWN_FIELD_NAME_LENGTH)
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("The name of a field may have at most %d characters."),
                            BN_MAX_OWN_FIELD_NAME_LENGTH);
    if (!is_identifier(field->name))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” cannot name a field. A name starts with a letter, and has only "
                              "letters, digits, spaces and hyphens."),
                            field->name);
    return !((other && other->id != field->id) || is_built_in_name(kind, field->name)) ||
           bn_set_error(error, BN_ERROR_INVALID, _("%s already have a field “%s”."),
                        _(kind->plural_label), field->name);
}

static bool check_options(BnStore *store, const BnOwnField *field, GError **error)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    const BnOwnField *stored = bn_own_field_get(store, field->id);

    if (stored && stored->record != field->record)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” cannot move to another kind of record. Add a new field."),
                            stored->name);
    if (bn_own_field_list(store, kind)->len + !stored > BN_MAX_OWN_FIELDS_PER_KIND)
        return bn_set_error(error, BN_ERROR_LIMIT, _("%s may have at most %u own fields."),
                            _(kind->plural_label), BN_MAX_OWN_FIELDS_PER_KIND);
    if (kind == BN_UNIT_KIND_RECORD && field->visibility == BN_OWN_VISIBILITY_OWNER)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A unit kind belongs to no realm, so “%s” must be visible to the GM "
                              "or to everyone."),
                            field->name);
    return !field->resource ||
           (field->type == BN_OWN_NUMBER && !bn_own_field_is_computed(field) &&
            kind != BN_UNIT_KIND_RECORD) ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("“%s” cannot be a resource. A resource is a number without a formula, "
                          "and does not belong to a unit kind."),
                        field->name);
}

bool bn_own_field_check_definition(BnStore *store, const BnOwnField *field, GError **error)
{
    return check_options(store, field, error) && check_name(store, field, error);
}

/* Rewrites the choices of `field` as "a, b", without duplicates. */
static void normalize_choices(BnOwnField *field)
{
    g_auto(GStrv) choices = bn_own_field_list_choices(field);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GString) text = g_string_new(nullptr);

    for (char **choice = choices; *choice && field->type == BN_OWN_CHOICE; choice++)
        if (g_hash_table_add(seen, bn_fold_text(*choice)))
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", *choice);
    bn_field_set_text(bn_kind_find_field(BN_OWN_FIELD, "choices"), field, text->str);
}

/* --- Values */

/* Returns the choice of `new_choices` that replaces `value`: the one at its index in `old_choices`,
 * if the lists differ only there. Otherwise returns `value`. */
static const char *find_renamed_choice(GStrv old_choices, GStrv new_choices, const char *value)
{
    const char *replacement = value;
    guint difference_count = 0;

    if (g_strv_length(old_choices) != g_strv_length(new_choices))
        return value;
    for (guint i = 0; old_choices[i]; i++) {
        difference_count += !g_str_equal(old_choices[i], new_choices[i]);
        if (g_str_equal(old_choices[i], value))
            replacement = new_choices[i];
    }
    return difference_count == 1 ? replacement : value;
}

static void store_value(BnStore *store, const BnOwnField *field, const void *record,
                        const char *value)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    void *updated = bn_record_copy(kind, record);

    bn_own_value_set_text(field, updated, value);
    bn_store_put(store, kind, updated);
    bn_record_free(kind, updated);
}

/* Converts the values of `stored` to the type and choices of `field`. */
static bool convert_values(BnStore *store, const BnOwnField *stored, const BnOwnField *field,
                           GError **error)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    g_auto(GStrv) old_choices = bn_own_field_list_choices(stored);
    g_auto(GStrv) new_choices = bn_own_field_list_choices(field);

    BN_FOREACH (void, record, bn_store_list_all(store, kind)) {
        if (bn_own_value_is_default(stored, record))
            continue;

        g_autofree char *text = bn_own_value_get_text(stored, record);
        const char *input = stored->type == BN_OWN_FLAG && field->type == BN_OWN_NUMBER
                                ? "1"
                                : find_renamed_choice(old_choices, new_choices, text);
        g_autofree char *value =
            bn_own_field_parse_value(field, bn_own_field_is_computed(field) ? "" : input, error);
        if (!value) {
            g_prefix_error(error, _("The value of %s does not fit: "),
                           bn_store_get_record_name(store, kind, bn_record_get_id(record)));
            return false;
        }
        store_value(store, field, record, value);
    }
    return true;
}

static void update_ledger(BnCommand *command, const BnOwnField *stored, const BnOwnField *field)
{
    if (field->resource && !stored->resource)
        bn_resource_balance_ledger(command->store, field, bn_command_get_current_day(command),
                                   _("Opening balance"));
    else if (!field->resource && stored->resource &&
             bn_resource_delete_ledger(command->store, stored))
        bn_command_add_warning(command, _("The ledger of “%s” is deleted."), stored->name);
}

static guint count_values(BnStore *store, const BnOwnField *field)
{
    guint value_count = 0;

    BN_FOREACH (void, record, bn_store_list_all(store, bn_own_field_get_kind(field)))
        value_count += !bn_own_value_is_default(field, record);
    return value_count;
}

/* Warns that the values that the GM entered for `field` are lost. */
static void warn_of_lost_values(BnCommand *command, const BnOwnField *field)
{
    gint64 value_count = bn_own_field_is_computed(field) ? 0 : count_values(command->store, field);

    if (value_count)
        bn_command_add_warning(command,
                               bn_plural("%s record loses its value of “%s”.",
                                         "%s records lose their values of “%s”.", value_count),
                               bn_format_grouped(value_count).text, field->name);
}

bool bn_own_field_complete_edit(BnEditedRecord *edit, GError **error)
{
    BnCommand *command = edit->command;
    BnOwnField *field = edit->record;
    const BnOwnField *stored = edit->stored;

    /* bn_edit_save() reports a missing name. */
    if (!*field->name)
        return true;
    normalize_choices(field);
    if (!bn_own_field_check_definition(command->store, field, error))
        return false;
    if (!stored)
        return true;
    if (bn_own_field_is_computed(field))
        warn_of_lost_values(command, stored);
    if ((field->type != stored->type || !g_str_equal(field->choices, stored->choices)) &&
        !convert_values(command->store, stored, field, error))
        return false;
    update_ledger(command, stored, field);
    return true;
}

bool bn_own_field_prepare_deletion(BnCommand *command, const BnOwnField *field, GError **error)
{
    warn_of_lost_values(command, field);
    bn_resource_delete_ledger(command->store, field);
    BN_FOREACH (void, record, bn_store_list_all(command->store, bn_own_field_get_kind(field)))
        if (!bn_own_value_is_default(field, record))
            store_value(command->store, field, record, "");
    return bn_store_check_status(command->store, error);
}
