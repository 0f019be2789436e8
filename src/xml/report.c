/* Reads and verifies reports; report-writer.c writes them. */
#include "xml/report.h"

#include "base/error.h"
#include "base/i18n.h"
#include "xml/battle-xml.h"
#include "xml/fingerprint.h"
#include "xml/ruleset-xml.h"

static const xmlNode *find_input(BnXml *xml, const xmlNode *report, const char *name)
{
    const xmlNode *node = bn_xml_find_first_child(report, name);

    if (!node)
        bn_xml_set_error(xml, report, _("the report lacks its <%s>"), name);
    return node;
}

BnResult *bn_report_read_element(BnXml *xml, const xmlNode *report, GError **error)
{
    if (!bn_xml_is_element(report, "battle-report"))
        bn_xml_set_error(xml, report, _("expected <%s>, but found <%s>"), "battle-report",
                         report->name);
    bn_xml_require_attributes(xml, report, "version");

    int version = (int)bn_xml_get_integer(xml, report, "version", 1, G_MAXINT, 1);
    if (version > BN_REPORT_VERSION)
        bn_xml_set_error(xml, report, _("this report is of version %d, from a newer Banneret"),
                         version);

    const xmlNode *rules_node = find_input(xml, report, "ruleset");
    const xmlNode *battle_node = find_input(xml, report, "battle");
    g_autoptr(BnRuleset) rules =
        bn_xml_is_ok(xml) ? bn_ruleset_read_element(xml, rules_node) : nullptr;
    if (rules)
        rules->legacy_arithmetic = version == BN_LEGACY_REPORT_VERSION;
    g_autoptr(BnBattle) battle =
        rules ? bn_battle_read_element(xml, battle_node, nullptr) : nullptr;
    if (!bn_xml_check_error(xml, error))
        return nullptr;

    g_autoptr(GError) local_error = nullptr;
    g_autoptr(BnResult) result = bn_battle_resolve(rules, battle, &local_error);
    if (!result)
        bn_xml_set_error(xml, battle_node, "%s", local_error->message);
    return bn_xml_check_error(xml, error) ? g_steal_pointer(&result) : nullptr;
}

BnResult *bn_report_read(const char *text, gssize length, const char *source, GError **error)
{
    g_autoptr(BnXml) xml = bn_xml_parse(text, length, source, nullptr, BN_REPORT_MAX_BYTES, error);
    return xml ? bn_report_read_element(xml, bn_xml_get_root(xml), error) : nullptr;
}

static BnXml *parse_stored_report(const char *text, GError **error)
{
    return bn_xml_parse(text, -1, _("A stored report"), "battle-report", BN_REPORT_MAX_BYTES,
                        error);
}

static char *add_correction(const char *text, const char *correction, const char *note,
                            GError **error)
{
    g_autoptr(BnXml) xml = parse_stored_report(text, error);
    if (!xml)
        return nullptr;

    xmlNode *root = bn_xml_get_root(xml);
    BnXmlWriter *writer = bn_xml_writer_new();
    bn_xml_open_element(writer, "battle-report");
    for (const xmlAttr *attribute = root->properties; attribute; attribute = attribute->next)
        bn_xml_put_string(writer, (const char *)attribute->name,
                          bn_xml_get_string(root, (const char *)attribute->name));
    bn_xml_put_string(writer, "correction", correction);
    bn_xml_put_string(writer, "correction-note", note);
    for (xmlNode *child = bn_xml_find_first_child(root, nullptr); child;
         child = bn_xml_find_next_sibling(child, nullptr))
        bn_xml_put_element(writer, child);
    return bn_xml_writer_finish(writer);
}

char *bn_report_add_correction(const char *text, BnCorrection correction, const char *note,
                               GError **error)
{
    static const char *const keys[] = {"amendment", "amended", "voided"};

    return add_correction(text, keys[correction], note, error);
}

char *bn_report_redact(const char *text, GError **error)
{
    g_autoptr(BnXml) xml = parse_stored_report(text, error);
    if (!xml)
        return nullptr;

    const xmlNode *root = bn_xml_get_root(xml);
    if (bn_xml_get_integer(xml, root, "version", 1, G_MAXINT, 1) != BN_LEGACY_REPORT_VERSION)
        return g_strdup(text);

    g_autoptr(BnResult) result = bn_report_read_element(xml, root, error);
    g_autofree char *redacted = result ? bn_report_write(result) : nullptr;
    if (!redacted || !bn_xml_get_string(root, "correction"))
        return g_steal_pointer(&redacted);
    return add_correction(redacted, bn_xml_get_string(root, "correction"),
                          bn_xml_get_string(root, "correction-note"), error);
}

/* Returns true for a correction attribute, which records a later event and so cannot be derived
 * from the battle. */
static bool is_correction_attribute(const xmlAttr *attribute)
{
    return bn_xml_is_element(attribute->parent, "battle-report") &&
           (xmlStrEqual(attribute->name, BAD_CAST "correction") ||
            xmlStrEqual(attribute->name, BAD_CAST "correction-note"));
}

static void compare_attributes(BnXml *xml, const xmlNode *actual, const xmlNode *expected)
{
    for (const xmlAttr *attribute = expected->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const char *value = bn_xml_get_string(actual, name);
        if (!value)
            bn_xml_require_attributes(xml, actual, name);
        else if (!g_str_equal(name, "fingerprint") &&
                 !g_str_equal(value, bn_xml_get_string(expected, name)))
            bn_xml_set_error(
                xml, actual,
                _("“%s” of <%s> is “%s”, but the report’s own forces, rules and dice give “%s”"),
                name, actual->name, value, bn_xml_get_string(expected, name));
    }
    for (const xmlAttr *attribute = actual->properties; attribute; attribute = attribute->next)
        if (!attribute->ns && !is_correction_attribute(attribute) &&
            !bn_xml_get_string(expected, (const char *)attribute->name))
            bn_xml_set_error(
                xml, actual,
                _("“%s” of <%s> does not follow from the report’s own forces, rules and dice"),
                attribute->name, actual->name);
}

/* Returns the element after `node` in `report`, skipping the contents of <battle> and <ruleset>. */
static const xmlNode *get_next_result_element(const xmlNode *node, const xmlNode *report)
{
    if (node->parent == report &&
        (bn_xml_is_element(node, "battle") || bn_xml_is_element(node, "ruleset")))
        return bn_xml_find_next_sibling(node, nullptr);
    return bn_xml_get_following_element(node, report);
}

static void compare_reports(BnXml *xml, const xmlNode *report, const xmlNode *expected_report)
{
    const xmlNode *actual = report;
    const xmlNode *expected = expected_report;

    while (actual && expected && bn_xml_is_ok(xml)) {
        if (!xmlStrEqual(actual->name, expected->name) ||
            (actual != report && !xmlStrEqual(actual->parent->name, expected->parent->name)))
            bn_xml_set_error(xml, actual, _("expected <%s>, but found <%s>"), expected->name,
                             actual->name);
        else
            compare_attributes(xml, actual, expected);
        actual = get_next_result_element(actual, report);
        expected = get_next_result_element(expected, expected_report);
    }
    if (actual)
        bn_xml_set_error(xml, actual, _("<%s> does not belong in <%s>"), actual->name,
                         actual->parent->name);
    else if (expected)
        bn_xml_set_error(xml, report, _("the report lacks its <%s>"), expected->name);
}

static bool verify_report(BnXml *xml, const xmlNode *report, GError **error)
{
    g_autoptr(BnResult) result = bn_report_read_element(xml, report, error);
    if (!result)
        return false;

    g_autofree char *text = bn_report_write_verbatim(result);
    g_autoptr(BnXml) expected = bn_xml_parse(text, -1, nullptr, nullptr, G_MAXINT, error);
    if (!expected)
        return false;
    compare_reports(xml, report, bn_xml_get_root(expected));

    g_autofree char *digest = bn_compute_report_fingerprint(report);
    if (g_strcmp0(digest, bn_xml_get_string(report, "fingerprint")) != 0)
        bn_xml_set_error(
            xml, report,
            _("the forces, dice or rules have been altered since the report was written: "
              "their fingerprint is now “%s”"),
            digest);
    return bn_xml_check_error(xml, error);
}

bool bn_report_verify(const char *text, gssize length, const char *source, GError **error)
{
    g_autoptr(BnXml) xml = bn_xml_parse(text, length, source, nullptr, BN_REPORT_MAX_BYTES, error);
    if (!xml)
        return false;

    const xmlNode *root = bn_xml_get_root(xml);
    if (!bn_xml_is_element(root, "battle-reports"))
        return verify_report(xml, root, error);
    for (const xmlNode *child = bn_xml_find_first_child(root, nullptr); child;
         child = bn_xml_find_next_sibling(child, nullptr))
        if (!verify_report(xml, child, error))
            return false;
    return true;
}

char *bn_report_create_bundle(const char *const *reports, GError **error)
{
    BnXmlWriter *writer = bn_xml_writer_new();
    bool is_valid = true;

    bn_xml_open_element(writer, "battle-reports");
    for (; is_valid && *reports; reports++) {
        g_autoptr(BnXml) xml = parse_stored_report(*reports, error);
        is_valid = xml != nullptr;
        if (is_valid)
            bn_xml_put_element(writer, bn_xml_get_root(xml));
    }

    g_autofree char *text = bn_xml_writer_finish(writer);
    return is_valid ? g_steal_pointer(&text) : nullptr;
}
