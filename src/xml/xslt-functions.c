#include "xml/xslt-functions.h"

#include "base/text.h"
#include "xml/battle-names.h"
#include "xml/escape.h"
#include "xml/report-strings.h"
#include "xml/report.h"
#include "xml/ruleset-xml.h"

#include <libxml/xpathInternals.h>
#include <libxslt/extensions.h>

#define NAMESPACE BAD_CAST "urn:banneret:report"

typedef struct {
    BnXml *xml;
    const xmlNode *report; /* the most recently queried <battle-report> */
    BnResult *result; /* its resolved battle, used only for labels; nullptr if it cannot be read */
} LabelContext;

static gint64 to_integer(const char *text)
{
    return g_ascii_strtoll(text ? text : "", nullptr, 10);
}

static char *xslt_translate_string(char **arguments)
{
    return bn_report_translate_string((const char *const *)arguments);
}

static char *xslt_format_count(char **arguments)
{
    return bn_report_format_count(arguments[0], to_integer(arguments[1]));
}

static char *xslt_format_number(char **arguments)
{
    gint64 amount;

    if (strchr(arguments[0], '.') &&
        bn_money_parse(arguments[0], -BN_MAX_LOOT, BN_MAX_LOOT, &amount, nullptr))
        return g_strdup(bn_money_format_grouped(amount).text);
    return g_strdup(bn_format_grouped(to_integer(arguments[0])).text);
}

static char *xslt_format_signed(char **arguments)
{
    return g_strdup(bn_format_signed(to_integer(arguments[0])).text);
}

/* Formats a number as " + 2" or " − 3", to follow another number; "" for 0. */
static char *xslt_format_addend(char **arguments)
{
    gint64 value = MAX(to_integer(arguments[0]), -G_MAXINT64);

    if (value == 0)
        return g_strdup("");
    return g_strconcat(value > 0 ? " + " : " − ", bn_format_grouped(ABS(value)).text, nullptr);
}

static char *xslt_find_first_nonempty(char **arguments)
{
    while (arguments[1] && bn_matches_keyword(*arguments, ""))
        arguments++;
    return g_strdup(*arguments);
}

static char *xslt_escape_markdown(char **arguments)
{
    return bn_escape_markdown(arguments[0]);
}

static char *xslt_escape_bbcode(char **arguments)
{
    return bn_escape_bbcode(arguments[0]);
}

static const struct {
    const char *name;
    char *(*call)(char **arguments);
} string_functions[] = {
    {"say", xslt_translate_string},     {"count", xslt_format_count},
    {"number", xslt_format_number},     {"signed", xslt_format_signed},
    {"plus", xslt_format_addend},       {"first", xslt_find_first_nonempty},
    {"markdown", xslt_escape_markdown}, {"bbcode", xslt_escape_bbcode},
};

static void return_text(xmlXPathParserContext *parser, char *text)
{
    valuePush(parser, xmlXPathNewString(BAD_CAST(text ? text : "")));
    g_free(text);
}

static void call_with_strings(xmlXPathParserContext *parser, int argument_count)
{
    if (argument_count < 1) {
        xmlXPathSetArityError(parser);
        return;
    }

    g_auto(GStrv) arguments = g_new0(char *, argument_count + 1);
    while (argument_count-- > 0) {
        xmlChar *argument = xmlXPathPopString(parser);
        arguments[argument_count] = g_strdup(argument ? (const char *)argument : "");
        xmlFree(argument);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(string_functions); i++)
        if (g_str_equal(parser->context->function, string_functions[i].name))
            return_text(parser, string_functions[i].call(arguments));
}

static const BnResult *get_enclosing_result(LabelContext *label_context, const xmlNode *node)
{
    while (node && !bn_xml_is_element(node, "battle-report"))
        node = node->parent;
    if (node != label_context->report) {
        bn_result_free(label_context->result);
        label_context->report = node;
        label_context->result =
            node ? bn_report_read_element(label_context->xml, node, nullptr) : nullptr;
    }
    return label_context->result;
}

static char *format_modifier_label(const BnRuleset *rules, const xmlNode *node)
{
    BnTerm modifier = {
        BN_TERM_MODIFIER,
        bn_xml_get_string(node, "key") ? bn_xml_get_string(node, "key") : "",
        bn_xml_get_string(node, "name"),
        to_integer(bn_xml_get_string(node, "count")),
        .unit_rating = (int)to_integer(bn_xml_get_string(node, "each")),
    };

    for (BnTermKind kind = 0; bn_term_keys[kind]; kind++)
        if (g_strcmp0(bn_term_keys[kind], bn_xml_get_string(node, "kind")) == 0)
            modifier.kind = kind;
    return bn_term_format_label(rules, &modifier);
}

static const char *get_die_label(const BnResult *result, const char *name)
{
    for (guint i = 0; result && i < result->dice->len; i++) {
        const BnDieSlot *slot = result->dice->pdata[i];
        if (g_strcmp0(slot->slot, name) == 0)
            return slot->label;
    }
    return name;
}

static const char *get_result_value_label(const BnResult *result, const char *key)
{
    for (guint i = 0; result && i < result->values->len; i++) {
        const BnResultValue *result_value = result->values->pdata[i];
        if (g_strcmp0(result_value->key, key) == 0)
            return result_value->label;
    }
    return key;
}

/* Returns the label that the battle dialog uses for the item that `node` describes. */
static char *format_element_label(const BnResult *result, const xmlNode *node)
{
    const BnRuleset *rules = result ? result->rules : bn_ruleset_get_default();
    const char *kind = bn_xml_get_string(node, "kind");

    if (bn_xml_is_element(node, "term"))
        return format_modifier_label(rules, node);
    if (bn_xml_is_element(node, "die"))
        return g_strdup(get_die_label(result, bn_xml_get_string(node, "slot")));
    if (bn_xml_is_element(node, "override"))
        return g_strdup(get_result_value_label(result, bn_xml_get_string(node, "figure")));
    if (bn_xml_is_element(node, "baggage"))
        return g_strdup(bn_ruleset_get_currency(rules));
    return g_strdup(kind ? bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_UNIT_KINDS, kind)
                         : bn_vocabulary_get_label(rules, BN_VOCABULARY_UNIT_KINDS, 0));
}

static void call_label_function(xmlXPathParserContext *parser, int argument_count)
{
    if (argument_count != 1) {
        xmlXPathSetArityError(parser);
        return;
    }

    LabelContext *label_context = xsltXPathGetTransformContext(parser)->_private;
    xmlNodeSet *nodes = xmlXPathPopNodeSet(parser);
    const xmlNode *node = xmlXPathNodeSetItem(nodes, 0);
    return_text(parser, node && bn_xml_is_element(node, nullptr)
                            ? format_element_label(get_enclosing_result(label_context, node), node)
                            : nullptr);
    xmlXPathFreeNodeSet(nodes);
}

void bn_xslt_functions_attach(xsltTransformContext *context, BnXml *report)
{
    context->_private = g_memdup2(&(LabelContext){.xml = report}, sizeof(LabelContext));
    for (gsize i = 0; i < G_N_ELEMENTS(string_functions); i++)
        xsltRegisterExtFunction(context, BAD_CAST string_functions[i].name, NAMESPACE,
                                call_with_strings);
    xsltRegisterExtFunction(context, BAD_CAST "label", NAMESPACE, call_label_function);
}

void bn_xslt_functions_detach(xsltTransformContext *context)
{
    bn_result_free(((LabelContext *)context->_private)->result);
    g_clear_pointer(&context->_private, g_free);
}
