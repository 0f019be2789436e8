/* Generates the XSD of the campaign XML from the same kind tables as the XML itself. */
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/campaign-xml/name.h"
#include "exchange/campaign-xml/own-values.h"
#include "store/records/own-values.h"
#include "xml/writer.h"

static const char *const schema_documentation =
    "A whole Banneret campaign. Each element is a record, and a link holds the id of another. A "
    "field that is left out is empty, 0 or its default. A text is an attribute or, if it is long, "
    "an element. Bytes are base64, in as many "
    "elements as they need. Days are counted from the start of the calendar.";

static void open_named_element(BnXmlWriter *writer, const char *element, const char *name)
{
    bn_xml_open_element(writer, element);
    bn_xml_put_string(writer, "name", name);
}

static void write_facet(BnXmlWriter *writer, const char *facet, const char *value)
{
    bn_xml_open_element(writer, facet);
    bn_xml_put_string(writer, "value", value);
    bn_xml_close_element(writer);
}

static void close_elements(BnXmlWriter *writer, int count)
{
    while (count-- > 0)
        bn_xml_close_element(writer);
}

static void open_restriction(BnXmlWriter *writer, const char *name, const char *base)
{
    open_named_element(writer, "xs:simpleType", name);
    bn_xml_open_element(writer, "xs:restriction");
    bn_xml_put_string(writer, "base", base);
}

static void write_choices(BnXmlWriter *writer, const BnField *field)
{
    open_restriction(writer, nullptr, "xs:string");
    for (const BnChoice *choice = field->choices; choice->key; choice++)
        write_facet(writer, "xs:enumeration", choice->key);
    close_elements(writer, 2);
}

static const char *get_xsd_type(const BnField *field)
{
    switch (field->type) {
    case BN_FIELD_INTEGER:
        if (bn_field_is_money(field))
            return "xs:decimal";
        return field->min >= 0 ? "xs:unsignedLong" : "xs:long";
    case BN_FIELD_DAY:
        return "xs:long";
    case BN_FIELD_REAL:
        return "xs:double";
    case BN_FIELD_FLAG:
        return "xs:boolean";
    case BN_FIELD_CHOICE:
        return nullptr;
    case BN_FIELD_LINK:
        return "id";
    case BN_FIELD_COLOUR:
        return "colour";
    case BN_FIELD_BYTES:
        return "xs:base64Binary";
    default:
        return "xs:string";
    }
}

static void write_attribute(BnXmlWriter *writer, const BnField *field)
{
    open_named_element(writer, "xs:attribute", bn_xml_name_from_identifier(field->name).text);
    bn_xml_put_string(writer, "type", get_xsd_type(field));
    if (field->type == BN_FIELD_LINK && (field->flags & BN_FIELD_REQUIRED))
        bn_xml_put_string(writer, "use", "required");
    if (field->type == BN_FIELD_INTEGER)
        bn_xml_put_nonzero(writer, "default", field->initial);
    if (field->type == BN_FIELD_CHOICE)
        write_choices(writer, field);
    bn_xml_close_element(writer);
}

static void write_required_attribute(BnXmlWriter *writer, const char *name, const char *type)
{
    open_named_element(writer, "xs:attribute", name);
    bn_xml_put_string(writer, "type", type);
    bn_xml_put_string(writer, "use", "required");
    bn_xml_close_element(writer);
}

static void write_own_value_element(BnXmlWriter *writer)
{
    open_named_element(writer, "xs:element", BN_OWN_VALUE_ELEMENT);
    bn_xml_put_integer(writer, "minOccurs", 0);
    bn_xml_put_string(writer, "maxOccurs", "unbounded");
    bn_xml_open_element(writer, "xs:complexType");
    bn_xml_open_element(writer, "xs:simpleContent");
    bn_xml_open_element(writer, "xs:extension");
    bn_xml_put_string(writer, "base", "xs:string");
    write_required_attribute(writer, "field", "xs:string");
    close_elements(writer, 4);
}

static void write_kind(BnXmlWriter *writer, const BnKind *kind)
{
    const BnField *own_values_field = bn_kind_get_own_values_field(kind);

    open_named_element(writer, "xs:element", bn_xml_name_from_identifier(kind->name).text);
    bn_xml_open_element(writer, "xs:complexType");
    bn_xml_open_element(writer, "xs:sequence");
    for (const BnField *field = kind->fields; field->name; field++) {
        if (field == own_values_field)
            continue;
        if (field->type != BN_FIELD_BYTES &&
            (!bn_field_is_text(field) || field->type == BN_FIELD_COLOUR))
            continue;
        open_named_element(writer, "xs:element", bn_xml_name_from_identifier(field->name).text);
        bn_xml_put_string(writer, "type", get_xsd_type(field));
        bn_xml_put_integer(writer, "minOccurs", 0);
        bn_xml_put_string(writer, "maxOccurs",
                          field->type == BN_FIELD_BYTES ? "unbounded" : nullptr);
        bn_xml_close_element(writer);
    }
    if (own_values_field)
        write_own_value_element(writer);
    bn_xml_close_element(writer);

    write_required_attribute(writer, "id", "id");
    for (const BnField *field = kind->fields; field->name; field++)
        if (field->type != BN_FIELD_BYTES && field != own_values_field)
            write_attribute(writer, field);
    close_elements(writer, 2);
}

char *bn_campaign_xml_generate_schema(void)
{
    BnXmlWriter *writer = bn_xml_writer_new();

    bn_xml_open_element(writer, "xs:schema");
    bn_xml_put_string(writer, "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
    bn_xml_open_element(writer, "xs:annotation");
    bn_xml_open_element(writer, "xs:documentation");
    bn_xml_put_content(writer, schema_documentation);
    close_elements(writer, 2);

    open_restriction(writer, "id", "xs:long");
    write_facet(writer, "xs:minInclusive", "1");
    close_elements(writer, 2);
    open_restriction(writer, "colour", "xs:string");
    write_facet(writer, "xs:pattern", "#[0-9a-fA-F]{6}");
    close_elements(writer, 2);

    open_named_element(writer, "xs:element", "campaign");
    bn_xml_open_element(writer, "xs:complexType");
    bn_xml_open_element(writer, "xs:choice");
    bn_xml_put_string(writer, "maxOccurs", "unbounded");
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        write_kind(writer, *kind);
    bn_xml_close_element(writer);
    open_named_element(writer, "xs:attribute", "long-names");
    bn_xml_put_string(writer, "type", "xs:boolean");
    bn_xml_close_element(writer);
    write_required_attribute(writer, "version", "xs:positiveInteger");
    return bn_xml_writer_finish(writer);
}
