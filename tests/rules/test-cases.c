/* Tests the battles in battles.xml, whose expected results were computed independently with exact
 * fractions. */
#include "base/error.h"
#include "rules/systems/ratings/data.h"
#include "support/battles.h"
#include "xml/battle-xml.h"
#include "xml/report.h"
#include "xml/ruleset-xml.h"

#include <locale.h>

static void check_integer_attribute(BnXml *xml, const xmlNode *node, const char *name,
                                    gint64 actual)
{
    gint64 expected = bn_xml_get_integer(xml, node, name, G_MININT64, G_MAXINT64, actual);

    if (expected != actual)
        g_test_fail_printf("line %d: %s is %" G_GINT64_FORMAT, bn_xml_get_line(node), name, actual);
}

static void check_case(BnXml *xml, const xmlNode *node)
{
    const BnRuleset *rules = bn_ruleset_get_default();
    g_autoptr(BnBattle) battle =
        bn_battle_read_element(xml, bn_xml_find_first_child(node, "battle"), rules);
    g_autoptr(GError) error = nullptr;

    (void)bn_xml_check_error(xml, &error);
    g_assert_no_error(error);
    if (g_str_equal(bn_xml_get_string(node, "winner"), "refused")) {
        g_assert_null(bn_battle_resolve(rules, battle, &error));
        g_assert_error(error, BN_ERROR, BN_ERROR_REFUSED);
        return;
    }

    g_autoptr(BnResult) result = test_resolve_battle(rules, battle);
    g_assert_cmpstr(bn_role_choices.keys[result->winner], ==, bn_xml_get_string(node, "winner"));
    check_integer_attribute(xml, node, "attacker-lost", result->sides[BN_ATTACKER].lost);
    check_integer_attribute(xml, node, "defender-lost", result->sides[BN_DEFENDER].lost);
    check_integer_attribute(xml, node, "attacker-rating",
                            bn_result_get_ratings(result)->sides[BN_ATTACKER].rating);
    check_integer_attribute(xml, node, "defender-rating",
                            bn_result_get_ratings(result)->sides[BN_DEFENDER].rating);

    g_autofree char *report = bn_report_write(result);
    test_assert_schema_valid(report, "battle-report.xsd");
    (void)bn_report_verify(report, -1, "report.xml", &error);
    g_assert_no_error(error);
}

static void test_reference_battles(void)
{
    g_autofree char *text = nullptr;
    int count = 0;

    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "rules", "battles.xml", nullptr),
                            &text, nullptr, nullptr));
    g_autoptr(BnXml) xml =
        bn_xml_parse(text, -1, "battles.xml", "cases", BN_XML_MAX_BYTES, nullptr);
    for (xmlNode *node = bn_xml_find_first_child(bn_xml_get_root(xml), "case"); node;
         node = bn_xml_find_next_sibling(node, "case"), count++)
        check_case(xml, node);
    g_assert_cmpint(count, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    /* Uses the environment's locale, so that the cases can also run with a decimal comma. */
    setlocale(LC_ALL, "");
    g_test_add_func("/cases/all", test_reference_battles);
    return g_test_run();
}
