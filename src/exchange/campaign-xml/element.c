#include "exchange/campaign-xml/element.h"

#include "exchange/campaign-xml/name.h"
#include "exchange/campaign-xml/own-values.h"
#include "store/records/own-values.h"

#include <string.h>

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

static bool matches_xml_name(const char *name, const xmlChar *xml_name)
{
    while (*name && *xml_name == (*name == '_' ? '-' : *name)) {
        name++;
        xml_name++;
    }
    return !*name && !*xml_name;
}

const BnKind *bn_element_get_kind(const xmlNode *element)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if (matches_xml_name((*kind)->name, element->name))
            return *kind;
    return nullptr;
}

static const BnField *find_field(const BnKind *kind, const xmlChar *name)
{
    for (const BnField *field = kind->fields; field->name; field++)
        if (matches_xml_name(field->name, name) && field != bn_kind_get_own_values_field(kind))
            return field;
    return nullptr;
}

static void read_attribute(BnXml *xml, const xmlNode *element, const char *name,
                           const BnField *field, void *record)
{
    const char *text = bn_xml_get_string(element, name);

    if (bn_field_is_text(field)) {
        bn_field_set_text(field, record, text);
    } else if (field->type == BN_FIELD_FLAG) {
        bn_field_set_number(field, record, bn_xml_get_boolean(xml, element, name, false));
    } else if (field->type == BN_FIELD_REAL) {
        char *end;
        bn_field_set_real(field, record, g_ascii_strtod(text, &end));
        if (end == text || *end)
            bn_xml_set_error(xml, element, _("%s=“%s” is not a number"), name, text);
    } else if (field->type == BN_FIELD_CHOICE) {
        bn_field_set_number(field, record, bn_field_find_choice(field, text));
        if (bn_field_get_number(field, record) < 0)
            bn_xml_set_error(xml, element, _("%s=“%s” is not one of its values"), name, text);
    } else {
        bn_field_set_number(field, record,
                            bn_xml_get_number(xml, element, name, bn_field_get_number_format(field),
                                              G_MININT64, G_MAXINT64, 0));
    }
}

static void read_attributes(BnXml *xml, const xmlNode *element, const BnKind *kind, void *record)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const BnField *field = attribute->ns ? nullptr : find_field(kind, attribute->name);

        if (field && field->type != BN_FIELD_BYTES)
            read_attribute(xml, element, name, field, record);
        else if (!g_str_equal(name, "id"))
            bn_xml_set_error(xml, element, _("<%s> has no attribute “%s”"), element->name, name);
    }
}

/* Reads a bytes field, concatenating the base64 content of all its child elements. */
static void read_bytes(BnXml *xml, const xmlNode *element, const BnField *field, void *record)
{
    BnXmlName name = bn_xml_name_from_identifier(field->name);
    GByteArray *buffer = g_byte_array_new();

    for (const xmlNode *part = bn_xml_find_first_child(element, name.text); part;
         part = bn_xml_find_next_sibling(part, name.text)) {
        g_autofree char *text = bn_xml_get_content(part);
        gsize size;
        if (text[strspn(text, BASE64_DIGITS "= \t\r\n")])
            bn_xml_set_error(xml, part, _("<%s> does not contain valid base64"), name.text);

        g_autofree guchar *data = g_base64_decode(text, &size);
        g_byte_array_append(buffer, data, (guint)size);
    }

    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(buffer);
    bn_field_set_bytes(field, record, bytes);
}

static void read_children(BnXml *xml, const xmlNode *element, const BnKind *kind, void *record)
{
    for (const xmlNode *child = element->children; child; child = child->next) {
        const BnField *field =
            child->type == XML_ELEMENT_NODE ? find_field(kind, child->name) : nullptr;

        if (bn_kind_get_own_values_field(kind) && child->type == XML_ELEMENT_NODE &&
            bn_xml_is_element(child, BN_OWN_VALUE_ELEMENT))
            continue;
        if (child->type == XML_TEXT_NODE && !xmlIsBlankNode(child)) {
            bn_xml_set_error(xml, element, _("<%s> contains text outside any field"),
                             element->name);
        } else if (field && bn_field_is_text(field) && !*bn_field_get_text(field, record)) {
            g_autofree char *text = bn_xml_get_content(child);
            bn_field_set_text(field, record, text);
        } else if (child->type == XML_ELEMENT_NODE && !(field && field->type == BN_FIELD_BYTES)) {
            bn_xml_set_error(xml, child, _("<%s> does not belong in this <%s>"), child->name,
                             element->name);
        }
        if (field)
            bn_xml_check_allowed_content(xml, child, "", "#text");
    }
}

void *bn_element_read_record(BnXml *xml, const xmlNode *element, const BnKind *kind)
{
    void *record = bn_record_new(kind);

    bn_xml_require_attributes(xml, element, "id");
    *(BnId *)record = bn_xml_get_integer(xml, element, "id", 1, BN_MAX_ID, 0);
    read_attributes(xml, element, kind, record);
    read_children(xml, element, kind, record);
    for (const BnField *field = kind->fields; field->name && bn_xml_is_ok(xml); field++) {
        g_autoptr(GError) local_error = nullptr;
        if (field->type == BN_FIELD_BYTES)
            read_bytes(xml, element, field, record);
        if (!bn_field_check(field, record, &local_error))
            bn_xml_set_error(xml, element, "%s", local_error->message);
    }
    if (bn_xml_is_ok(xml))
        return record;
    bn_record_free(kind, record);
    return nullptr;
}
