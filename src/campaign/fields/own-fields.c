#include "campaign/fields/own-fields.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/lookup.h"
#include "campaign/fields/number-text.h"

GStrv bn_own_field_list_choices(const BnOwnField *field)
{
    g_auto(GStrv) parts = g_strsplit_set(field->choices ? field->choices : "", ",;\n", -1);
    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();

    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            g_strv_builder_add(choices, *part);
    return g_strv_builder_end(choices);
}

static char *parse_choice(const BnOwnField *field, const char *text, GError **error)
{
    g_auto(GStrv) choices = bn_own_field_list_choices(field);
    g_autofree char *key = bn_fold_text(text);

    for (char **choice = choices; *choice; choice++) {
        g_autofree char *choice_key = bn_fold_text(*choice);
        if (g_str_equal(key, choice_key))
            return g_strdup(*choice);
    }

    g_autofree char *list = g_strjoinv(", ", choices);
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("“%s” is not one of: %s"), text, list);
    return nullptr;
}

static char *parse_text(const char *text, GError **error)
{
    static const BnField text_field = {"text", .type = BN_FIELD_TEXT};
    return bn_field_check(&text_field, (const void *)&text, error) ? g_strdup(text) : nullptr;
}

char *bn_own_field_parse_value(const BnOwnField *field, const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, nullptr)) {
        g_set_error_literal(error, BN_ERROR, BN_ERROR_INVALID, _("it is not UTF-8 text"));
        return nullptr;
    }

    g_autofree char *input = g_strstrip(g_strdelimit(g_strdup(text), "\t\r\n", ' '));
    if (field->type == BN_OWN_NUMBER) {
        BN_OWN_NUMBER_VARIABLE(number);
        return !*input || bn_own_number_parse(input, number, error) ? bn_own_number_write(number)
                                                                    : nullptr;
    }
    if (field->type == BN_OWN_FLAG) {
        gboolean flag = false;
        return !*input || bn_parse_boolean(input, &flag, error) ? g_strdup(flag ? "true" : "false")
                                                                : nullptr;
    }
    /* The choices of a computed field are the results of its formula, unless it lists some. */
    if (field->type == BN_OWN_CHOICE && *input && *field->choices)
        return parse_choice(field, input, error);
    return parse_text(input, error);
}

bool bn_own_field_check_writable(const BnOwnField *field, GError **error)
{
    return !bn_own_field_is_computed(field) ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("“%s” is computed by its formula, so it cannot be set"), field->name);
}

/* Returns the record `id` if its `field` can be set, and otherwise nullptr. */
static const void *get_writable_record(BnCommand *command, const BnOwnField *field, BnId id,
                                       GError **error)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    const void *record = bn_store_get(command->store, kind, id);

    return (record || bn_set_not_found_error(kind, id, error)) &&
                   bn_own_field_check_writable(field, error)
               ? record
               : nullptr;
}

static bool prefix_value_error(BnCommand *command, const BnOwnField *field, BnId id, GError **error)
{
    g_prefix_error(error, "%s, %s: ",
                   bn_store_get_record_name(command->store, bn_own_field_get_kind(field), id),
                   field->name);
    return false;
}

static bool save_value(BnCommand *command, const BnOwnField *field, const void *record,
                       const char *canonical_text, const char *reason, GError **error)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    void *copy = bn_record_copy(kind, record);

    bn_own_value_set_text(field, copy, canonical_text);
    bn_accounting_save_record(command, kind, copy, reason);
    bn_record_free(kind, copy);
    return bn_store_check_status(command->store, error);
}

bool bn_own_field_set_value(BnCommand *command, const BnOwnField *field, BnId id, const char *text,
                            const char *reason, GError **error)
{
    const void *record = get_writable_record(command, field, id, error);
    if (!record)
        return false;

    g_autofree char *value = bn_own_field_parse_value(field, text, error);
    return value ? save_value(command, field, record, value, reason, error)
                 : prefix_value_error(command, field, id, error);
}

bool bn_own_field_add_amount(BnCommand *command, const BnOwnField *field, BnId id,
                             const mpq_t amount, const char *reason, GError **error)
{
    const void *record = get_writable_record(command, field, id, error);
    if (!record)
        return false;
    if (field->type != BN_OWN_NUMBER)
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a number field"), field->name);

    BN_OWN_NUMBER_VARIABLE(sum);
    bn_own_value_get_number(field, record, sum);
    mpq_add(sum, sum, amount);
    if (!bn_own_number_check(sum, error))
        return prefix_value_error(command, field, id, error);

    g_autofree char *value = bn_own_number_write(sum);
    return save_value(command, field, record, value, reason, error);
}

const BnUnitKindRecord *bn_unit_kind_record_find(BnStore *store, const char *key)
{
    g_autoptr(GPtrArray) records = bn_store_list_by_name(store, BN_UNIT_KIND_RECORD, key);
    return records->len ? records->pdata[0] : nullptr;
}

char *bn_own_value_format(const BnOwnField *field, const void *record)
{
    if (field->type == BN_OWN_FLAG)
        return g_strdup(bn_own_value_get_flag(field, record) ? _("Yes") : _("No"));
    if (field->type != BN_OWN_NUMBER)
        return bn_own_value_get_text(field, record);

    BN_OWN_NUMBER_VARIABLE(number);
    bn_own_value_get_number(field, record, number);
    return bn_own_number_format(number);
}
