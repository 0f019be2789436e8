#include "xml/ruleset-xml.h"

#include "base/data.h"
#include "base/i18n.h"
#include "rules/ruleset-fields.h"

constexpr int VERSION = 1;

/* Reads `field` from `node` into `row`. An omitted field keeps its current value. */
static void read_field(BnXml *xml, const xmlNode *node, void *row, const BnRuleField *field)
{
    const char *text = bn_xml_get_string(node, field->name);
    g_autoptr(GError) error = nullptr;

    if (!text)
        return;
    if (bn_rule_is_text(field)) {
        if (!bn_rule_set_text(row, field, text, &error))
            bn_xml_set_error(xml, node, "%s", error->message);
    } else if (field->type == BN_RULE_FLAG) {
        *bn_rule_get_number_pointer(row, field) = bn_xml_get_boolean(xml, node, field->name, false);
    } else if (field->type == BN_RULE_CHOICE) {
        *bn_rule_get_number_pointer(row, field) =
            bn_xml_get_choice(xml, node, field->name, field->choices->keys, 0);
    } else {
        *bn_rule_get_number_pointer(row, field) =
            (int)bn_xml_get_integer(xml, node, field->name, field->min, field->max, 0);
    }
}

static void read_row(BnXml *xml, const xmlNode *node, const BnRuleTable *table, void *row)
{
    g_autoptr(GString) names = g_string_new(nullptr);

    for (const BnRuleField *field = table->fields; field->name; field++)
        g_string_append_printf(names, "%s%s", names->len ? " " : "", field->name);
    bn_xml_check_allowed_content(xml, node, names->str, "");

    for (const BnRuleField *field = table->fields; field->name; field++) {
        if (table->shape != BN_RULES_SINGLE &&
            (field->type == BN_RULE_NUMBER || field->type == BN_RULE_CHOICE))
            bn_xml_require_attributes(xml, node, field->name);
        read_field(xml, node, row, field);
    }
}

static void read_rows(BnXml *xml, const xmlNode *node, const BnRuleTable *table, BnRuleset *rules)
{
    bn_xml_check_allowed_content(xml, node, "", "row");
    while (bn_rule_count_rows(rules, table) > 0)
        bn_rule_remove_row(rules, table, bn_rule_count_rows(rules, table) - 1);

    for (xmlNode *row_node = bn_xml_find_first_child(node, "row"); row_node;
         row_node = bn_xml_find_next_sibling(row_node, "row")) {
        void *row = bn_rule_add_row(rules, table);
        if (!row) {
            bn_xml_set_error(xml, row_node, _("a table may have at most %d rows"), BN_MAX_ROWS);
            return;
        }
        read_row(xml, row_node, table, row);
    }
}

static void read_table(BnXml *xml, const xmlNode *node, const BnRuleTable *table, BnRuleset *rules)
{
    g_autoptr(GError) error = nullptr;
    int invalid_row;

    if (table->shape == BN_RULES_SINGLE)
        read_row(xml, node, table, rules);
    else
        read_rows(xml, node, table, rules);
    if (!bn_xml_is_ok(xml) || bn_rule_table_check(rules, table, &invalid_row, &error))
        return;

    for (int i = 0; i <= invalid_row; i++)
        node = i ? bn_xml_find_next_sibling(node, "row") : bn_xml_find_first_child(node, "row");
    bn_xml_set_error(xml, node, "%s", error->message);
}

static void read_tables(BnXml *xml, const xmlNode *element, BnRuleset *rules)
{
    gint64 version = bn_xml_get_integer(xml, element, "version", 1, G_MAXINT, VERSION);

    if (version > VERSION)
        bn_xml_set_error(xml, element, _("these rules are of version %d, from a newer Banneret"),
                         (int)version);
    bn_xml_check_allowed_content(xml, element, "version", nullptr);
    for (xmlNode *node = bn_xml_find_first_child(element, nullptr); node && bn_xml_is_ok(xml);
         node = bn_xml_find_next_sibling(node, nullptr)) {
        const BnRuleTable *table = bn_rule_table_find((const char *)node->name);
        if (!table)
            bn_xml_set_error(xml, node, _("the rules have no table <%s>"), node->name);
        else if (bn_xml_find_first_child(element, table->name) != node)
            bn_xml_set_error(xml, node, _("<%s> is given twice"), node->name);
        else
            read_table(xml, node, table, rules);
    }
}

const BnRuleset *bn_ruleset_get_default(void)
{
    static BnRuleset rules;
    static gsize loaded;

    if (g_once_init_enter(&loaded)) {
        g_autoptr(GBytes) bytes = bn_data_load("rulesets/default.xml");
        g_autoptr(GError) error = nullptr;
        g_autoptr(BnXml) xml = bn_xml_parse(g_bytes_get_data(bytes, nullptr), -1, "default.xml",
                                            "ruleset", BN_XML_MAX_BYTES, &error);
        if (xml)
            read_tables(xml, bn_xml_get_root(xml), &rules);
        if (!xml || !bn_xml_check_error(xml, &error))
            g_error("%s", error->message);
        g_once_init_leave(&loaded, 1);
    }
    return &rules;
}

BnRuleset *bn_ruleset_read_element(BnXml *xml, const xmlNode *element)
{
    g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_ruleset_get_default());

    read_tables(xml, element, rules);
    return bn_xml_is_ok(xml) ? g_steal_pointer(&rules) : nullptr;
}

BnRuleset *bn_ruleset_read(const char *text, gssize length, const char *source, GError **error)
{
    g_autoptr(BnXml) xml = bn_xml_parse(text, length, source, "ruleset", BN_XML_MAX_BYTES, error);
    if (!xml)
        return nullptr;

    g_autoptr(BnRuleset) rules = bn_ruleset_read_element(xml, bn_xml_get_root(xml));
    return bn_xml_check_error(xml, error) ? g_steal_pointer(&rules) : nullptr;
}

/* Writes `field` of `row`. Unless `write_defaults` is set, omits a false, empty or open-ended
 * value. Single-row tables set it, because an omitted field would be read as the built-in value. */
static void write_field(BnXmlWriter *writer, const void *row, const BnRuleField *field,
                        bool write_defaults)
{
    if (bn_rule_is_text(field)) {
        if (write_defaults || *bn_rule_get_text(row, field))
            bn_xml_put_string(writer, field->name, bn_rule_get_text(row, field));
        return;
    }

    int value = *bn_rule_get_number_pointer(row, field);
    if (field->type == BN_RULE_FLAG)
        (write_defaults ? bn_xml_put_boolean : bn_xml_put_flag)(writer, field->name, value);
    else if (field->type == BN_RULE_CHOICE)
        bn_xml_put_string(writer, field->name, field->choices->keys[value]);
    else if (field->type == BN_RULE_NUMBER || value != field->open)
        bn_xml_put_integer(writer, field->name, value);
}

static void write_table(BnXmlWriter *writer, const BnRuleset *rules, const BnRuleTable *table)
{
    bool is_single = table->shape == BN_RULES_SINGLE;

    bn_xml_open_element(writer, table->name);
    for (int i = 0; i < bn_rule_count_rows(rules, table); i++) {
        if (!is_single)
            bn_xml_open_element(writer, "row");
        for (const BnRuleField *field = table->fields; field->name; field++)
            write_field(writer, bn_rule_get_row(rules, table, i), field, is_single);
        if (!is_single)
            bn_xml_close_element(writer);
    }
    bn_xml_close_element(writer);
}

static void write_tables(BnXmlWriter *writer, const BnRuleset *rules, bool include_all)
{
    bn_xml_open_element(writer, "ruleset");
    bn_xml_put_integer(writer, "version", VERSION);
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (include_all || bn_rule_table_is_for_battles(table))
            write_table(writer, rules, table);
    bn_xml_close_element(writer);
}

void bn_ruleset_write_for_battle(BnXmlWriter *writer, const BnRuleset *rules)
{
    write_tables(writer, rules, false);
}

char *bn_ruleset_write(const BnRuleset *rules)
{
    BnXmlWriter *writer = bn_xml_writer_new();

    write_tables(writer, rules, true);
    return bn_xml_writer_finish(writer);
}
