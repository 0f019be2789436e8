#include "xml/reader.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

struct BnXml {
    xmlDoc *doc;
    char *source;
    GError *error;

    /* Parser state */
    const char *root;
    int depth;
    BnXmlVisitFunc visit;
    gpointer data;
    bool is_aborted;
};

static void set_error_at_line(BnXml *xml, BnError code, long line, const char *message)
{
    if (xml->error)
        return;

    g_autofree char *valid = g_strchomp(g_utf8_make_valid(message, -1));
    g_set_error(&xml->error, BN_ERROR, code, _("%s, line %ld: %s"), xml->source, line, valid);
}

static void abort_parsing(xmlParserCtxt *parser, BnError code, const char *message)
{
    set_error_at_line(parser->_private, code, xmlSAX2GetLineNumber(parser), message);
    xmlStopParser(parser);
}

/* Entities can be declared only in a DTD, so rejecting the DTD rejects all entities. */
static void on_doctype(void *parser, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    abort_parsing(parser, BN_ERROR_INVALID,
                  _("a DOCTYPE, and the entities in it, are not accepted"));
}

static void on_start_element(void *context, const xmlChar *name, const xmlChar *prefix,
                             const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                             int n_attributes, int n_defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    BnXml *xml = parser->_private;

    if (++xml->depth > BN_XML_MAX_DEPTH) {
        g_autofree char *message =
            g_strdup_printf(_("elements are nested more than %d deep"), BN_XML_MAX_DEPTH);
        abort_parsing(parser, BN_ERROR_LIMIT, message);
        return;
    }
    xmlSAX2StartElementNs(parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                          n_defaulted, attributes);
    /* Store the line number separately, because libxml2 keeps only 16 bits of it. */
    if (parser->node)
        parser->node->_private = GINT_TO_POINTER(xmlSAX2GetLineNumber(parser));
    if (xml->depth == 1 && xml->root && !g_str_equal(name, xml->root)) {
        g_autofree char *message =
            g_strdup_printf(_("expected <%s>, but found <%s>"), xml->root, name);
        abort_parsing(parser, BN_ERROR_INVALID, message);
    }
}

static void on_end_element(void *context, const xmlChar *name, const xmlChar *prefix,
                           const xmlChar *uri)
{
    xmlParserCtxt *parser = context;
    BnXml *xml = parser->_private;
    const xmlNode *element = parser->node;

    xmlSAX2EndElementNs(parser, name, prefix, uri);
    if (--xml->depth != 1 || !xml->visit)
        return;

    xmlNode *root = parser->node;
    xml->is_aborted = !bn_xml_is_ok(xml) || !xml->visit(xml, element, xml->data);
    xmlFreeNodeList(root->children);
    root->children = root->last = nullptr;
    if (xml->is_aborted || !bn_xml_is_ok(xml))
        xmlStopParser(parser);
}

static void on_error(void *context, const xmlError *xml_error)
{
    xmlParserCtxt *parser = context;

    if (xml_error->level < XML_ERR_ERROR)
        return;
    g_autofree char *message =
        g_strdup_printf(_("this is not well-formed XML: %s"), xml_error->message);
    set_error_at_line(parser->_private, BN_ERROR_INVALID, xml_error->line, message);
}

static void parse_document(BnXml *xml, const char *text, int length)
{
    xmlInitParser();
    xmlParserCtxt *parser = xmlNewParserCtxt();

    parser->_private = xml;
    parser->sax->internalSubset = on_doctype;
    parser->sax->startElementNs = on_start_element;
    parser->sax->endElementNs = on_end_element;
    /* The handler's error parameter is const only since libxml2 2.12. */
    parser->sax->serror = (xmlStructuredErrorFunc)on_error;
    /* XML_PARSE_HUGE allows long text nodes, such as a map image; this module enforces its own size
     * and depth limits. */
    xml->doc =
        xmlCtxtReadMemory(parser, text, length, nullptr, nullptr,
                          XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_HUGE | XML_PARSE_COMPACT);
    xmlFreeParserCtxt(parser);
    if (!xml->is_aborted && (!xml->doc || !bn_xml_get_root(xml)))
        set_error_at_line(xml, BN_ERROR_INVALID, 1, _("there is no XML in it"));
}

constexpr int MAX_ATTRIBUTES = 256;

/* Returns true if a tag in `text` has more than MAX_ATTRIBUTES attributes. This must be checked
 * before parsing, because libxml2 compares all pairs of a tag's attributes before any callback. A
 * run of "=", as in a separator line in a comment, counts once. */
static bool exceeds_attribute_limit(const char *text, gsize size)
{
    int count = -1; /* -1 outside a tag */
    char quote = 0;

    for (const char *c = text; c < text + size && count <= MAX_ATTRIBUTES; c++) {
        if (*c == '<') {
            count = 0;
            quote = 0;
        } else if (quote) {
            if (*c == quote)
                quote = 0;
        } else if (*c == '>') {
            count = -1;
        } else if (count >= 0 && (*c == '"' || *c == '\'')) {
            quote = *c;
        } else if (count >= 0 && *c == '=' && c[-1] != '=') {
            count++;
        }
    }
    return count > MAX_ATTRIBUTES;
}

static bool load_document(BnXml *xml, const char *text, gssize length, const char *source,
                          gsize max_bytes, GError **error)
{
    gsize size = length < 0 ? strlen(text) : (gsize)length;

    xml->source = g_utf8_make_valid(source ? source : "XML", -1);
    if (size > MIN(max_bytes, G_MAXINT)) {
        g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
        return bn_set_error(error, BN_ERROR_LIMIT, _("%s is larger than the limit of %s"),
                            xml->source, limit);
    }
    if (exceeds_attribute_limit(text, size))
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("%s has an element with more than %d attributes"), xml->source,
                            MAX_ATTRIBUTES);
    parse_document(xml, size ? text : "", (int)size);
    return bn_xml_check_error(xml, error) && !xml->is_aborted;
}

BnXml *bn_xml_parse(const char *text, gssize length, const char *source, const char *root,
                    gsize max_bytes, GError **error)
{
    g_autoptr(BnXml) xml = g_new0(BnXml, 1);

    xml->root = root;
    return load_document(xml, text, length, source, max_bytes, error) ? g_steal_pointer(&xml)
                                                                      : nullptr;
}

bool bn_xml_parse_stream(const char *text, gssize length, const char *source, const char *root,
                         gsize max_bytes, BnXmlVisitFunc visit, gpointer data, GError **error)
{
    g_autoptr(BnXml) xml = g_new(BnXml, 1);

    *xml = (BnXml){.root = root, .visit = visit, .data = data};
    return load_document(xml, text, length, source, max_bytes, error);
}

void bn_xml_free(BnXml *xml)
{
    xmlFreeDoc(xml->doc);
    g_free(xml->source);
    g_clear_error(&xml->error);
    g_free(xml);
}

xmlNode *bn_xml_get_root(BnXml *xml)
{
    return xmlDocGetRootElement(xml->doc);
}

const char *bn_xml_get_source(const BnXml *xml)
{
    return xml->source;
}

bool bn_xml_is_ok(const BnXml *xml)
{
    return !xml->error;
}

bool bn_xml_check_error(BnXml *xml, GError **error)
{
    if (xml->error)
        g_propagate_error(error, g_error_copy(xml->error));
    return bn_xml_is_ok(xml);
}

int bn_xml_get_line(const xmlNode *node)
{
    return GPOINTER_TO_INT(node->_private);
}

void bn_xml_set_error(BnXml *xml, const xmlNode *node, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    set_error_at_line(xml, BN_ERROR_INVALID, bn_xml_get_line(node), message);
}

bool bn_xml_is_element(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && (!name || g_str_equal(node->name, name));
}

static xmlNode *find_element_from(xmlNode *node, const char *name)
{
    while (node && !bn_xml_is_element(node, name))
        node = node->next;
    return node;
}

xmlNode *bn_xml_find_first_child(const xmlNode *parent, const char *name)
{
    return parent ? find_element_from(parent->children, name) : nullptr;
}

xmlNode *bn_xml_find_next_sibling(const xmlNode *node, const char *name)
{
    return find_element_from(node->next, name);
}

xmlNode *bn_xml_get_following_element(const xmlNode *node, const xmlNode *subtree_root)
{
    xmlNode *next = bn_xml_find_first_child(node, nullptr);

    for (; !next && node != subtree_root; node = node->parent)
        next = bn_xml_find_next_sibling(node, nullptr);
    return next;
}

static bool is_listed(const char *list, const xmlChar *name)
{
    gsize length = strlen((const char *)name);

    for (const char *match = list; (match = strstr(match, (const char *)name)); match++)
        if ((match == list || match[-1] == ' ') && (match[length] == ' ' || !match[length]))
            return true;
    return false;
}

static void check_child_allowed(BnXml *xml, const xmlNode *node, const xmlNode *child,
                                const char *children)
{
    if (child->type == XML_ELEMENT_NODE && !is_listed(children, child->name)) {
        bn_xml_set_error(xml, child, _("<%s> does not belong in <%s>"), child->name, node->name);
    } else if (child->type == XML_TEXT_NODE && !xmlIsBlankNode(child) &&
               !strstr(children, "#text")) {
        g_autofree char *text = g_strstrip(g_strdup((const char *)child->content));
        bn_xml_set_error(xml, node, _("the text “%.60s” does not belong in <%s>"), text,
                         node->name);
    }
}

void bn_xml_check_allowed_content(BnXml *xml, const xmlNode *node, const char *attributes,
                                  const char *children)
{
    /* Ignore namespaced attributes, such as a schema location, which belong to another vocabulary.
     */
    for (const xmlAttr *attribute = node->properties; attribute && attributes;
         attribute = attribute->next)
        if (!attribute->ns && !is_listed(attributes, attribute->name))
            bn_xml_set_error(xml, node, _("<%s> has no attribute “%s”; it takes: %s"), node->name,
                             attribute->name, *attributes ? attributes : _("none"));
    for (const xmlNode *child = node->children; child && children; child = child->next)
        check_child_allowed(xml, node, child, children);
}

void bn_xml_require_attributes(BnXml *xml, const xmlNode *node, const char *attributes)
{
    g_auto(GStrv) names = g_strsplit(attributes, " ", -1);

    for (char **name = names; *name; name++)
        if (!bn_xml_get_string(node, *name))
            bn_xml_set_error(xml, node, _("<%s> needs the attribute “%s”"), node->name, *name);
}

const char *bn_xml_get_string(const xmlNode *node, const char *name)
{
    /* With no entities, an attribute's value is at most one text node. */
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->ns && g_str_equal(attribute->name, name))
            return attribute->children ? (const char *)attribute->children->content : "";
    return nullptr;
}

gint64 bn_xml_get_integer(BnXml *xml, const xmlNode *node, const char *name, gint64 min, gint64 max,
                          gint64 fallback)
{
    return bn_xml_get_number(xml, node, name, &bn_integer_format, min, max, fallback);
}

gint64 bn_xml_get_number(BnXml *xml, const xmlNode *node, const char *name,
                         const BnNumberFormat *format, gint64 min, gint64 max, gint64 fallback)
{
    const char *text = bn_xml_get_string(node, name);
    g_autoptr(GError) error = nullptr;
    gint64 value;

    if (!text)
        return fallback;
    if (format->parse(text, min, max, &value, &error))
        return value;
    bn_xml_set_error(xml, node, _("“%s” of <%s>: %s"), name, node->name, error->message);
    return fallback;
}

int bn_xml_get_choice(BnXml *xml, const xmlNode *node, const char *name, const char *const *keys,
                      int fallback)
{
    const char *text = bn_xml_get_string(node, name);

    if (!text)
        return fallback;
    for (int i = 0; keys[i]; i++)
        if (bn_matches_keyword(text, keys[i]))
            return i;

    g_autofree char *list = g_strjoinv(", ", (char **)keys);
    bn_xml_set_error(xml, node, _("“%s” of <%s>: “%s” is not one of %s"), name, node->name, text,
                     list);
    return fallback;
}

bool bn_xml_get_boolean(BnXml *xml, const xmlNode *node, const char *name, bool fallback)
{
    static const char *const keys[] = {"false", "true", "no", "yes", "0", "1", nullptr};

    return bn_xml_get_choice(xml, node, name, keys, !!fallback) % 2;
}

char *bn_xml_get_content(const xmlNode *node)
{
    xmlChar *content = xmlNodeGetContent(node);
    char *text = g_strdup(content ? (const char *)content : "");

    xmlFree(content);
    return text;
}

char *bn_xml_dup_string(const xmlNode *node, const char *name)
{
    return g_strdup(bn_xml_get_string(node, name));
}
