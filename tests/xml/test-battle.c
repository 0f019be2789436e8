/* Tests battle files, reports, and the invariants of any battle. */
#include "base/error.h"
#include "support/battles.h"
#include "xml/battle-xml.h"
#include "xml/report.h"
#include "xml/ruleset-xml.h"

#define RULES bn_ruleset_get_default()

static void add_casualty_counts(BnCasualtyCounts *sum, const BnCasualtyCounts *counts)
{
    g_assert_true(counts->fit >= 0 && counts->wounded >= 0 && counts->dead >= 0 &&
                  counts->captured >= 0);
    g_assert_cmpint(counts->before, ==,
                    counts->fit + counts->wounded + counts->dead + counts->captured);
    *sum = (BnCasualtyCounts){sum->before + counts->before, sum->fit + counts->fit,
                              sum->wounded + counts->wounded, sum->dead + counts->dead,
                              sum->captured + counts->captured};
}

static void assert_totals_conserved(const BnResult *result)
{
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        const BnSideResult *side = &result->sides[role];
        BnCasualtyCounts contingents = {0};
        BnCasualtyCounts owners = {0};
        for (guint i = 0; i < side->contingents->len; i++)
            add_casualty_counts(&contingents,
                                &g_array_index(side->contingents, BnCasualtyCounts, i));
        for (guint i = 0; i < side->owners->len; i++)
            add_casualty_counts(&owners, &g_array_index(side->owners, BnOwnerResult, i).men);
        g_assert_cmpmem(&contingents, sizeof(BnCasualtyCounts), &side->men,
                        sizeof(BnCasualtyCounts));
        g_assert_cmpmem(&owners, sizeof(BnCasualtyCounts), &side->men, sizeof(BnCasualtyCounts));
        g_assert_cmpint(side->men.before, ==,
                        bn_side_count_men(RULES, &result->battle->sides[role]));
        g_assert_cmpint(side->strength, ==, side->lost + side->remaining);
    }
    g_assert_cmpint(result->baggage.seized, >=, 0);
    g_assert_cmpint(result->baggage.seized, <=,
                    result->winner == BN_NOBODY
                        ? 0
                        : result->battle->sides[bn_get_enemy_role(result->winner)].baggage);
}

static void assert_round_trip(const BnBattle *battle)
{
    g_autofree char *text = bn_battle_write(battle);
    g_autoptr(BnBattle) parsed = test_parse_battle(text);
    g_autoptr(BnBattle) copy = bn_battle_copy(parsed);
    g_autofree char *rewritten = bn_battle_write(copy);

    test_assert_schema_valid(text, "battle.xsd");
    g_assert_cmpstr(rewritten, ==, text);
}

static void assert_report_verifies(const BnResult *result)
{
    g_autofree char *report = bn_report_write(result);
    g_autoptr(GError) error = nullptr;

    test_assert_schema_valid(report, "battle-report.xsd");
    (void)bn_report_verify(report, -1, "report.xml", &error);
    g_assert_no_error(error);
    g_assert_null(strstr(report, "seed"));

    g_autoptr(BnResult) reopened = bn_report_read(report, -1, "report.xml", nullptr);
    g_autofree char *rewritten = bn_report_write(reopened);
    g_assert_cmpstr(rewritten, ==, report);
}

static BnResult *override_random_value(GRand *random, BnBattle *battle, const BnResult *result)
{
    const BnResultValue *result_value =
        result->values->pdata[g_rand_int_range(random, 0, (int)result->values->len)];
    int value = g_rand_int_range(random, 0, (int)result_value->max + 1);

    bn_battle_set_override(battle, result_value->key, value, "So it was written");
    BnResult *overridden = test_resolve_battle(nullptr, battle);
    for (guint i = 0; i < overridden->values->len; i++) {
        const BnResultValue *candidate = overridden->values->pdata[i];
        if (g_str_equal(candidate->key, result_value->key))
            g_assert_true(candidate->value == value && candidate->note &&
                          candidate->computed_value == result_value->computed_value);
    }
    return overridden;
}

static void test_random_battle_invariants(void)
{
    static const int sizes[] = {8, 900, 20000, BN_MAX_MEN};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);

    for (int i = 0; i < 320; i++) {
        g_autoptr(BnBattle) battle =
            test_create_random_battle(random, i % BN_N_SYSTEMS, sizes[i / 2 % 4]);
        assert_round_trip(battle);
        g_assert_true(bn_battle_roll_missing_dice(RULES, battle, i, "event", nullptr));

        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_autoptr(BnResult) overridden = override_random_value(random, battle, result);
        assert_totals_conserved(result);
        assert_totals_conserved(overridden);
        assert_report_verifies(i % 3 ? overridden : result);
        assert_round_trip(battle);
    }
}

static void test_altered_value_fails_verification(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);

    for (BnSystem system = 0; system < BN_N_SYSTEMS; system++) {
        g_autoptr(BnBattle) battle = test_create_random_battle(random, system, 9000);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_autofree char *report = bn_report_write(result);
        for (char *cursor = strstr(report, "<battle-report"); *cursor; cursor++) {
            if (!g_ascii_isdigit(*cursor) || cursor[1] != '"')
                continue;

            g_autoptr(GError) error = nullptr;
            *cursor ^= 1;
            g_assert_false(bn_report_verify(report, -1, "report.xml", &error));
            g_assert_true(g_str_has_prefix(error->message, "report.xml, line "));
            *cursor ^= 1;
        }
    }
}

static void test_bundle_and_house_rules(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(BnRuleset) house_rules = bn_ruleset_copy(RULES);
    g_autoptr(BnBattle) battle = test_create_random_battle(random, BN_SYSTEM_FLANKS, 9000);

    house_rules->flanks.loss_percent = 20;
    g_autoptr(BnResult) result = test_resolve_battle(house_rules, battle);
    g_autofree char *report = bn_report_write(result);
    g_autofree char *bundle =
        bn_report_create_bundle((const char *[]){report, report, nullptr}, nullptr);
    test_assert_schema_valid(bundle, "battle-report.xsd");
    g_assert_true(bn_report_verify(bundle, -1, "all.xml", nullptr));
    *g_strrstr(bundle, "ttacker\" name=\"Danes\" strength") = 'x';
    g_assert_false(bn_report_verify(bundle, -1, "all.xml", nullptr));

    g_autoptr(BnResult) reopened = bn_report_read(report, -1, "report.xml", nullptr);
    g_assert_cmpint(reopened->rules->flanks.loss_percent, ==, 20);
}

static void test_special_characters_round_trip(void)
{
    g_autoptr(BnBattle) battle = bn_battle_new(BN_SYSTEM_FLANKS);

    assert_round_trip(battle);
    battle->sides[BN_ATTACKER].name = g_strdup("<a b=\"c\">&amp;\t\n]]>\x01\xff\xef\xbf\xbe");
    bn_side_add_character(&battle->sides[BN_DEFENDER], "\x1b[0m");
    g_hash_table_insert(battle->metadata, g_strdup("event"), g_strdup("a\nb"));
    assert_round_trip(battle);

    g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
    assert_report_verifies(result);

    g_autofree char *text = bn_battle_write(battle);
    g_autoptr(BnBattle) parsed = test_parse_battle(text);
    g_assert_cmpstr(parsed->sides[BN_ATTACKER].name, ==, "<a b=\"c\">&amp;\t\n]]>���");
    g_assert_cmpstr(g_hash_table_lookup(parsed->metadata, "event"), ==, "a\nb");
}

static void assert_battle_error(const char *text, const char *expected)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnBattle) battle = bn_battle_read(text, -1, "b.xml", RULES, &error);

    if (battle && bn_battle_roll_missing_dice(RULES, battle, 1, "event", &error))
        g_assert_null(bn_battle_resolve(RULES, battle, &error));
    test_assert_contains(error->message, expected);
}

static void test_invalid_side_errors(void)
{
    static const char *const cases[][2] = {
        {"<section at='centre' men='9' die='21'/>",
         "line 3: “die” of <section>: “21” is not between 1 and 20"},
        {"<section at='centre' men='-5'/>",
         "line 3: “men” of <section>: “-5” is not between 0 and"},
        {"<section at='centre' men='100000001'/>", "“100000001” is not between"},
        {"<section at='centre' men='many'/>", "“many” is not a whole number"},
        {"<section at='middle' men='5'/>", "“middle” is not one of left, centre, right"},
        {"<section at='centre' men='5' dice='3'/>", "line 3: <section> has no attribute “dice”"},
        {"<section at='centre'/>", "needs the attribute “men”"},
        {"<section at='centre' men='5'/><section at='centre' men='5'/>", "already"},
        {"<character rank='duke'/>", "line 3: unknown rank “duke”"},
        {"<character skills='strategy magic'/>", "unknown skill “magic”"},
        {"<hero/>", "line 3: <hero> does not belong in <side>"},
        {"500 men", "the text “500 men”"},
        {"<section at='left' men='21'/><section at='centre' men='10'/>",
         "line 2: A: the centre has 10 of the line’s 31 men, and needs at least a third, which is "
         "11"},
        {"<section at='centre' men='10'/><contingent men='11'/>",
         "hold 10 men, but the side has 11"},
        {"</side><override figure='luck' value='1' note='x'/><side>", "b.xml, line 3"},
        {"<section", "not well-formed"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("<battle system='flanks'>\n<side role='attacker' name='A'>\n"
                            "%s</side><side role='defender'/></battle>",
                            cases[i][0]);
        assert_battle_error(text, cases[i][1]);
    }
}

static void test_invalid_document_errors(void)
{
    static const char sides[] =
        "<side role='attacker'><unit count='3'/></side><side role='defender'/>";
    static const char *const overrides[][2] = {
        {"figure='luck' value='1' note='x'", "“luck” is not a value"},
        {"figure='winner' value='attacker' note=' '", "needs a note"},
        {"figure='attacker.lost' value='4' note='x'", "the override, 4, is not between 0 and 3"},
    };
    g_autoptr(GString) nested_xml = g_string_new("<battle>");

    for (gsize i = 0; i < G_N_ELEMENTS(overrides); i++) {
        g_autofree char *text = g_strdup_printf(
            "<battle system='ratings'>%s<override %s/></battle>", sides, overrides[i][0]);
        assert_battle_error(text, overrides[i][1]);
    }
    for (int i = 0; i < BN_XML_MAX_DEPTH; i++)
        g_string_append(nested_xml, "<a>");
    assert_battle_error(nested_xml->str, "nested");
    assert_battle_error("", "b.xml, line 1");
    assert_battle_error("<ruleset/>", "expected <battle>, but found <ruleset>");
    assert_battle_error("<battle system='flanks'><side role='attacker'/></battle>",
                        "role=“defender”");
    assert_battle_error("<!DOCTYPE battle [<!ENTITY a 'b'>]><battle name='&a;'/>", "DOCTYPE");
}

static bool count_until_stop(BnXml *xml, const xmlNode *element, gpointer count)
{
    ++*(int *)count;
    return !bn_xml_is_element(element, "stop");
}

static void test_xml_streaming(void)
{
    g_autoptr(GError) error = nullptr;
    int count = 0;

    g_assert_true(bn_xml_parse_stream("<r> <a><b/></a> x <a/> </r>", -1, "s", "r", 99,
                                      count_until_stop, &count, nullptr));
    g_assert_cmpint(count, ==, 2);
    g_assert_false(bn_xml_parse_stream("<r><stop/><a/></r>", -1, "s", "r", 99, count_until_stop,
                                       &count, &error));
    g_assert_no_error(error);
    g_assert_cmpint(count, ==, 3);
    g_assert_false(
        bn_xml_parse_stream("<r><a/></r>", -1, "s", "r", 5, count_until_stop, &count, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_LIMIT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/battle/properties", test_random_battle_invariants);
    g_test_add_func("/battle/any-altered-figure-fails", test_altered_value_fails_verification);
    g_test_add_func("/battle/bundle-and-house-rules", test_bundle_and_house_rules);
    g_test_add_func("/battle/odd-names-and-drafts", test_special_characters_round_trip);
    g_test_add_func("/battle/errors", test_invalid_side_errors);
    g_test_add_func("/battle/bad-documents", test_invalid_document_errors);
    g_test_add_func("/battle/stream", test_xml_streaming);
    return g_test_run();
}
