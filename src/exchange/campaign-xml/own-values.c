#include "exchange/campaign-xml/own-values.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/editing/own-field-edit.h"
#include "campaign/fields/own-fields.h"

#include <string.h>

constexpr int MAX_EXCERPT_LENGTH = 40;

typedef struct {
    const BnKind *kind;
    BnId id;
    char *field_name, *text;
    int line;
} PendingValue;

void bn_own_values_write_xml(BnXmlWriter *writer, BnStore *store, const BnKind *kind,
                             const void *record)
{
    const GPtrArray *fields = bn_own_field_list(store, kind);

    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        if (bn_own_value_is_default(field, record))
            continue;

        g_autofree char *text = bn_own_value_get_text(field, record);
        bn_xml_open_element(writer, BN_OWN_VALUE_ELEMENT);
        bn_xml_put_string(writer, "field", field->name);
        bn_xml_put_content(writer, text);
        bn_xml_close_element(writer);
    }
}

static void clear_pending_value(gpointer data)
{
    PendingValue *value = data;

    g_free(value->field_name);
    g_free(value->text);
}

BnPendingOwnValues *bn_pending_own_values_new(void)
{
    GArray *pending = g_array_new(false, false, sizeof(PendingValue));

    g_array_set_clear_func(pending, clear_pending_value);
    return pending;
}

void bn_pending_own_values_read(BnPendingOwnValues *pending, BnXml *xml, const xmlNode *element,
                                const BnKind *kind, BnId id)
{
    for (const xmlNode *child = bn_xml_find_first_child(element, BN_OWN_VALUE_ELEMENT); child;
         child = bn_xml_find_next_sibling(child, BN_OWN_VALUE_ELEMENT)) {
        bn_xml_check_allowed_content(xml, child, "field", "#text");
        bn_xml_require_attributes(xml, child, "field");
        g_array_append_vals(pending,
                            &(PendingValue){kind, id, bn_xml_dup_string(child, "field"),
                                            bn_xml_get_content(child), bn_xml_get_line(child)},
                            1);
    }
}

/* Sets `value` in `record`, a copy. A number is canonical, so the locale must not affect it. */
static bool apply_value(BnStore *store, const PendingValue *value, void *record, GError **error)
{
    const BnOwnField *field = bn_own_field_find(store, value->kind, value->field_name);
    if (!field)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s have no field “%s”"),
                            _(value->kind->plural_label), value->field_name);

    if (field->type == BN_OWN_NUMBER) {
        BN_OWN_NUMBER_VARIABLE(number);
        if (!bn_own_number_read(value->text, strlen(value->text), number)) {
            g_autofree char *excerpt = bn_truncate_text(value->text, MAX_EXCERPT_LENGTH);
            return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a number"), excerpt);
        }
        bn_own_value_set_number(field, record, number);
        return bn_own_number_check(number, error);
    }

    g_autofree char *text = bn_own_field_parse_value(field, value->text, error);
    bn_own_value_set_text(field, record, text);
    return text != nullptr;
}

/* Stores the values of one record, which start at `*index` in `pending`, and advances `*index`. */
static bool store_record_values(const BnPendingOwnValues *pending, guint *index, BnStore *store,
                                const char *source, GError **error)
{
    const PendingValue *first = &g_array_index(pending, PendingValue, *index);
    void *record = bn_record_copy(first->kind, bn_store_get(store, first->kind, first->id));
    bool is_valid = true;

    for (; is_valid && *index < pending->len; ++*index) {
        const PendingValue *value = &g_array_index(pending, PendingValue, *index);
        if (value->kind != first->kind || value->id != first->id)
            break;
        is_valid = apply_value(store, value, record, error);
        if (!is_valid)
            g_prefix_error(error, _("%s, line %d: "), source, value->line);
    }
    bn_store_put(store, first->kind, record);
    bn_record_free(first->kind, record);
    return is_valid;
}

bool bn_pending_own_values_store(const BnPendingOwnValues *pending, BnStore *store,
                                 const char *source, GError **error)
{
    /* After a storage error, the record of a pending value may be missing. */
    if (!bn_store_check_status(store, error))
        return false;
    BN_FOREACH (BnOwnField, field, bn_store_list_all(store, BN_OWN_FIELD)) {
        if (!bn_own_field_check_definition(store, field, error)) {
            g_prefix_error(error, "%s: ", source);
            return false;
        }
    }
    for (guint index = 0; index < pending->len;)
        if (!store_record_values(pending, &index, store, source, error))
            return false;
    return true;
}
