#include "campaign/editing/edit.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/lookup.h"
#include "campaign/editing/edit-kinds.h"
#include "campaign/editing/field-parser.h"
#include "campaign/fields/unit-kinds.h"
#include "campaign/visibility/columns.h"
#include "campaign/visibility/view.h"
#include "store/records/own-field.h"
#include "xml/ruleset-xml.h"

struct BnEdit {
    BnEditedRecord state;
};

BnEdit *bn_edit_begin(BnCommand *command, const BnKind *kind, BnId id, GError **error)
{
    const void *stored = bn_store_get(command->store, kind, id);

    if (id && !stored) {
        bn_set_not_found_error(kind, id, error);
        return nullptr;
    }

    BnEdit edit = {
        {command, kind, stored ? bn_record_copy(kind, stored) : bn_record_new(kind), stored, 0}};
    return g_memdup2(&edit, sizeof edit);
}

void bn_edit_free(BnEdit *edit)
{
    if (edit)
        bn_record_free(edit->state.kind, edit->state.record);
    g_free(edit);
}

static bool is_clearable(const BnField *field)
{
    if (field->own)
        return true;
    if (field->type == BN_FIELD_COLOUR ||
        (field->type == BN_FIELD_TERM && field->flags & BN_FIELD_REQUIRED))
        return false;
    return bn_field_is_text(field) || field->type == BN_FIELD_LINK;
}

static bool prefix_field_error(const BnField *field, GError **error)
{
    g_prefix_error(error, "%s: ", bn_field_get_label(field));
    return false;
}

bool bn_edit_set_from_text(BnEdit *edit, const char *field_name, const char *text, GError **error)
{
    const BnField *field =
        bn_store_find_field(edit->state.command->store, edit->state.kind, field_name);
    if (!field)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s have no field “%s”"),
                            _(edit->state.kind->plural_label), field_name);

    g_autofree char *input_text = g_strdup(text ? text : "");
    if (!g_utf8_validate(input_text, -1, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("it is not UTF-8 text")) ||
               prefix_field_error(field, error);
    if (!(field->flags & BN_FIELD_MULTILINE))
        g_strstrip(g_strdelimit(input_text, "\t\r\n", ' '));
    if (!*input_text && !is_clearable(field))
        return true;
    if (!bn_field_parse(edit->state.command->campaign, field, edit->state.record, input_text,
                        error))
        return prefix_field_error(field, error);
    if (*input_text && !field->own)
        edit->state.set_fields |= BN_FIELD_BIT(edit->state.kind, field);
    return true;
}

void bn_edit_set_number(BnEdit *edit, const char *field_name, gint64 value)
{
    const BnField *field = bn_kind_find_field(edit->state.kind, field_name);

    bn_field_set_number(field, edit->state.record, value);
    edit->state.set_fields |= BN_FIELD_BIT(edit->state.kind, field);
}

void bn_edit_set_real(BnEdit *edit, const char *field_name, double value)
{
    const BnField *field = bn_kind_find_field(edit->state.kind, field_name);

    bn_field_set_real(field, edit->state.record, value);
    edit->state.set_fields |= BN_FIELD_BIT(edit->state.kind, field);
}

void bn_edit_request_id(BnEdit *edit, BnId id)
{
    if (!edit->state.stored && id > 0 && id <= BN_MAX_ID / 2 &&
        !bn_store_get(edit->state.command->store, edit->state.kind, id))
        *(BnId *)edit->state.record = id;
}

static bool check_field(const BnEdit *edit, const BnField *field, GError **error)
{
    if (!bn_field_check(field, edit->state.record, error))
        return false;
    /* An unchanged name is not checked, because a format 1 name may exceed the length limit. */
    if (g_str_equal(field->name, "name") && field->label &&
        !(edit->state.stored && g_str_equal(bn_field_get_text(field, edit->state.stored),
                                            bn_field_get_text(field, edit->state.record))) &&
        !bn_name_check_length(bn_field_get_text(field, edit->state.record), _(field->label), error))
        return false;
    if (field->type != BN_FIELD_LINK || field->flags & BN_FIELD_WEAK_REFERENCE)
        return true;

    BnId id = bn_field_get_number(field, edit->state.record);
    return !id || bn_store_get(edit->state.command->store, field->target, id) ||
           bn_set_not_found_error(field->target, id, error) || prefix_field_error(field, error);
}

BnId bn_edit_save(BnEdit *edit, GError **error)
{
    const BnRuleset *rules = bn_campaign_get_rules(edit->state.command->campaign);

    for (const BnField *field = edit->state.kind->fields; field->name; field++)
        if (field->type == BN_FIELD_TERM && field->flags & BN_FIELD_REQUIRED &&
            !*bn_field_get_text(field, edit->state.record))
            bn_field_set_text(field, edit->state.record,
                              bn_vocabulary_get_key(rules, field->vocabulary, 0));
    if (!bn_edit_derive_fields(&edit->state, error))
        return 0;
    for (const BnField *field = edit->state.kind->fields; field->name; field++)
        if (!check_field(edit, field, error))
            return 0;

    BnId id = bn_accounting_save_record(edit->state.command, edit->state.kind, edit->state.record,
                                        edit->state.stored ? _("Changed by the GM")
                                                           : _("Entered by the GM"));
    if (edit->state.kind == BN_OWN_FIELD)
        bn_unit_kind_records_update(edit->state.command->store, rules);
    return bn_store_check_status(edit->state.command->store, error) ? id : 0;
}

bool bn_edit_update_field(BnCommand *command, const BnKind *kind, BnId id, const char *field,
                          const char *text, GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(command, kind, id, error);
    return edit && bn_edit_set_from_text(edit, field, text, error) && bn_edit_save(edit, error);
}

bool bn_edit_check_terms(BnCampaign *campaign, const BnRuleset *rules, const BnKind *kind,
                         GError **error)
{
    for (const BnField *field = kind->fields; field->name; field++) {
        if (field->type != BN_FIELD_TERM && field->type != BN_FIELD_TERMS)
            continue;
        BN_FOREACH (void, record, bn_store_list_all(bn_campaign_get_store(campaign), kind)) {
            g_auto(GStrv) keys = g_strsplit(bn_field_get_text(field, record), " ", -1);

            for (char **key = keys; *key; key++) {
                int index = bn_vocabulary_find_index(rules, field->vocabulary, *key);
                if (index >= 0 &&
                    g_str_equal(*key, bn_vocabulary_get_key(rules, field->vocabulary, index)))
                    continue;

                g_autofree char *title =
                    bn_record_format_title(campaign, kind, bn_record_get_id(record));
                return bn_set_error(error, BN_ERROR_INVALID,
                                    _("The rules have no “%s”, which %s uses (%s)"), *key, title,
                                    field->label ? _(field->label) : field->name);
            }
        }
    }
    return true;
}

bool bn_edit_replace_rules(BnCommand *command, const BnRuleset *rules, GError **error)
{
    g_autofree char *xml = bn_ruleset_write(rules);
    g_autoptr(BnRuleset) validated_rules = bn_ruleset_read(xml, -1, _("The house rules"), error);

    if (!validated_rules)
        return false;
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if (!bn_edit_check_terms(command->campaign, validated_rules, *kind, error))
            return false;
    bn_house_rules_put(command->store, &(BnHouseRules){BN_SINGLETON_ID, xml});
    bn_unit_kind_records_update(command->store, validated_rules);
    return true;
}
