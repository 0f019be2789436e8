#include "exchange/presets/preset-tables.h"

#include "base/error.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"
#include "campaign/visibility/columns.h"
#include "store/records/modifier.h"
#include "store/records/procedure.h"
#include "store/records/war.h"

/* The element for one own value of a unit kind. */
constexpr char VALUE_ELEMENT[] = "unit-kind-value";

/* Returns the BnKinds that a preset holds. A kind links only to earlier ones. */
static GPtrArray *list_kinds(void)
{
    const BnKind *const first_kinds[] = {BN_OWN_FIELD, BN_UNIT_TEMPLATE, nullptr};
    const BnKind *const *groups[] = {first_kinds, bn_modifier_kinds, bn_procedure_kinds};
    GPtrArray *kinds = g_ptr_array_new();

    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
        for (const BnKind *const *kind = groups[i]; *kind; kind++)
            if (!((*kind)->flags & BN_KIND_ON_DISK))
                g_ptr_array_add(kinds, (gpointer)*kind);
    return kinds;
}

/* Returns the XML name for the C `identifier`. The caller frees it. */
static char *format_xml_name(const char *identifier)
{
    return g_strdelimit(g_strdup(identifier), "_", '-');
}

/* Dates are omitted, because they belong to one campaign. */
static bool is_preset_field(const BnField *field)
{
    return !(field->flags & BN_FIELD_INTERNAL) && field->type != BN_FIELD_DAY;
}

/* --- Writing */

static bool is_default_value(const BnField *field, const void *record)
{
    if (bn_field_is_text(field))
        return !*bn_field_get_text(field, record);
    return field->type != BN_FIELD_CHOICE && bn_field_get_number(field, record) == field->initial;
}

static void write_record(BnXmlWriter *writer, BnCampaign *campaign, const BnKind *kind,
                         const void *record)
{
    g_autofree char *element = format_xml_name(kind->name);

    bn_xml_open_element(writer, element);
    for (const BnField *field = kind->fields; field->name; field++) {
        if (!is_preset_field(field) || is_default_value(field, record))
            continue;
        g_autofree char *name = format_xml_name(field->name);
        g_autofree char *text = bn_field_format_value(campaign, field, record, BN_FORMAT_FOR_FILE);
        bn_xml_put_string(writer, name, text);
    }
    bn_xml_close_element(writer);
}

static void write_unit_kind_values(BnXmlWriter *writer, BnStore *store)
{
    const GPtrArray *fields = bn_own_field_list(store, BN_UNIT_KIND_RECORD);

    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        BN_FOREACH (BnUnitKindRecord, record, bn_store_list_all(store, BN_UNIT_KIND_RECORD)) {
            g_autofree char *value = bn_own_value_get_text(field, record);
            if (bn_own_field_is_computed(field) || bn_own_value_is_default(field, record))
                continue;
            bn_xml_open_element(writer, VALUE_ELEMENT);
            bn_xml_put_string(writer, "kind", record->name);
            bn_xml_put_string(writer, "field", field->name);
            bn_xml_put_string(writer, "value", value);
            bn_xml_close_element(writer);
        }
    }
}

void bn_preset_write_tables(BnXmlWriter *writer, BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);

    BN_FOREACH (BnKind, kind, list_kinds())
        BN_FOREACH (void, record, bn_store_list_all(store, kind))
            write_record(writer, campaign, kind, record);
    write_unit_kind_values(writer, store);
}

/* --- Reading */

static bool set_attribute(BnEdit *edit, const BnKind *kind, const xmlNode *element,
                          const char *name, GError **error)
{
    const BnField *field = bn_kind_find_field(kind, name);

    if (!field || !is_preset_field(field))
        return bn_set_error(error, BN_ERROR_INVALID, _("<%s> has no attribute “%s”"), element->name,
                            name);
    /* A computed field may use a later field, so set_formula() sets its formula afterwards. */
    return (kind == BN_OWN_FIELD && g_str_equal(name, "formula")) ||
           bn_edit_set_from_text(edit, field->name, bn_xml_get_string(element, name), error);
}

/* Returns the id of the new record for `element`, or 0 on error. */
static BnId add_record(BnCommand *command, const BnKind *kind, const xmlNode *element,
                       GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(command, kind, 0, error);

    for (const xmlAttr *attribute = element->properties; edit && attribute;
         attribute = attribute->next)
        if (!set_attribute(edit, kind, element, (const char *)attribute->name, error))
            return 0;
    return edit ? bn_edit_save(edit, error) : 0;
}

static void set_formula(BnCommand *command, BnXml *xml, const xmlNode *element, BnId field)
{
    const char *formula = bn_xml_get_string(element, "formula");
    g_autoptr(GError) error = nullptr;

    if (formula && !bn_edit_update_field(command, BN_OWN_FIELD, field, "formula", formula, &error))
        bn_xml_set_error(xml, element, "%s", error->message);
}

static void read_records(BnCommand *command, BnXml *xml, const xmlNode *tables, const BnKind *kind)
{
    g_autofree char *name = format_xml_name(kind->name);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(BnId));

    for (xmlNode *element = bn_xml_find_first_child(tables, name); element && bn_xml_is_ok(xml);
         element = bn_xml_find_next_sibling(element, name)) {
        g_autoptr(GError) error = nullptr;
        BnId id = add_record(command, kind, element, &error);

        bn_xml_check_allowed_content(xml, element, nullptr, "");
        if (!id)
            bn_xml_set_error(xml, element, "%s", error->message);
        g_ptr_array_add(elements, element);
        g_array_append_val(ids, id);
    }
    for (guint i = 0; kind == BN_OWN_FIELD && i < ids->len && bn_xml_is_ok(xml); i++)
        set_formula(command, xml, elements->pdata[i], g_array_index(ids, BnId, i));
}

static void read_unit_kind_value(BnCommand *command, BnXml *xml, const xmlNode *element)
{
    bn_xml_check_allowed_content(xml, element, "kind field value", "");
    bn_xml_require_attributes(xml, element, "kind field value");
    if (!bn_xml_is_ok(xml))
        return;

    g_autoptr(GError) error = nullptr;
    const char *field_name = bn_xml_get_string(element, "field");
    const BnOwnField *field = bn_own_field_find(command->store, BN_UNIT_KIND_RECORD, field_name);
    const char *key = bn_vocabulary_parse(bn_command_get_rules(command), BN_VOCABULARY_UNIT_KINDS,
                                          bn_xml_get_string(element, "kind"), &error);
    const BnUnitKindRecord *record = key ? bn_unit_kind_record_find(command->store, key) : nullptr;
    const char *text = bn_xml_get_string(element, "value");
    g_autofree char *value =
        field && field->type == BN_OWN_NUMBER ? bn_disambiguate_decimal(text) : g_strdup(text);

    if (key && (!field || !record))
        bn_xml_set_error(xml, element, _("unit kinds have no field “%s”"), field_name);
    else if (!key || !bn_own_field_set_value(command, field, record->id, value, "", &error))
        bn_xml_set_error(xml, element, "%s", error->message);
}

void bn_preset_read_tables(BnCommand *command, BnXml *xml, const xmlNode *tables)
{
    g_autoptr(GString) allowed_elements = g_string_new(VALUE_ELEMENT);

    BN_FOREACH (BnKind, kind, list_kinds())
        g_string_append_printf(allowed_elements, " %s", kind->name);
    bn_xml_check_allowed_content(xml, tables, "", g_strdelimit(allowed_elements->str, "_", '-'));
    BN_FOREACH (BnKind, kind, list_kinds())
        read_records(command, xml, tables, kind);
    for (const xmlNode *element = bn_xml_find_first_child(tables, VALUE_ELEMENT);
         element && bn_xml_is_ok(xml); element = bn_xml_find_next_sibling(element, VALUE_ELEMENT))
        read_unit_kind_value(command, xml, element);
}
