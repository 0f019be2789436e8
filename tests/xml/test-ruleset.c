#include "base/error.h"
#include "rules/ruleset-fields.h"
#include "support/battles.h"
#include "xml/ruleset-xml.h"

static void test_default_rules_are_valid(void)
{
    g_autoptr(GError) error = nullptr;

    (void)bn_ruleset_check(bn_ruleset_get_default(), &error);
    g_assert_no_error(error);
    g_assert_cmpint(bn_ruleset_get_default()->levy.men_per_county, ==, 50);
}

static void change_field_value(void *row, const BnRuleField *field)
{
    if (bn_rule_is_text(field)) {
        g_assert_true(bn_rule_set_text(row, field, "<Þegn&>", nullptr));
        return;
    }

    int *value = bn_rule_get_number_pointer(row, field);
    *value += *value < field->max ? 1 : -1;
}

static void test_every_field_round_trips(void)
{
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++) {
        for (const BnRuleField *field = table->fields; field->name; field++) {
            if (field->type == BN_RULE_BOUND)
                continue;

            g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_ruleset_get_default());
            g_autoptr(GError) error = nullptr;
            change_field_value(bn_rule_get_row(rules, table, 0), field);
            g_autofree char *text = bn_ruleset_write(rules);
            g_autoptr(BnRuleset) parsed = bn_ruleset_read(text, -1, "rules.xml", &error);
            g_assert_no_error(error);
            test_assert_schema_valid(text, "ruleset.xsd");
            g_assert_true(bn_ruleset_equal(parsed, rules));
            g_assert_false(bn_ruleset_equal(parsed, bn_ruleset_get_default()));

            bn_rule_table_copy(parsed, bn_ruleset_get_default(), table);
            g_assert_true(bn_ruleset_equal(parsed, bn_ruleset_get_default()));
        }
    }
}

static void test_partial_file_uses_defaults(void)
{
    g_autoptr(BnRuleset) rules = bn_ruleset_read(
        "<ruleset><march foot-km='25'/><levy men-per-county='1,500'/></ruleset>", -1, "r", nullptr);

    g_assert_cmpint(rules->march.foot_km, ==, 25);
    g_assert_cmpint(rules->march.ship_km, ==, 80);
    g_assert_cmpint(rules->levy.men_per_county, ==, 1500);
}

static void test_invalid_ruleset_errors(void)
{
    static const char *const cases[][2] = {
        {"<baggage><row to='4' percent='1'/><row from='6' percent='2'/></baggage>",
         "line 2: Baggage Train: there is a gap: no row covers 5"},
        {"<baggage><row from='1' to='19' percent='1'/></baggage>", "no row covers 20"},
        {"<baggage><row from='2' percent='1'/></baggage>", "no row covers 1"},
        {"<baggage><row to='6' percent='1'/>\n<row from='6' percent='2'/></baggage>",
         "line 3: Baggage Train: rows 1 and 2 overlap at 6"},
        {"<baggage><row from='9' to='6' percent='1'/></baggage>", "reversed range"},
        {"<baggage><row percent='101'/></baggage>", "“101” is not between 0 and 100"},
        {"<baggage><row/></baggage>", "needs the attribute “percent”"},
        {"<ranks/>", "at least one row"},
        {"<skills><row key='a' rating='1'/><row key='A' rating='1'/></skills>", "both have"},
        {"<skills><row key='a b' rating='1'/></skills>", "“a b”"},
        {"<wounded min-percent='80'/>", "80%"},
        {"<levy men='3'/>", "no attribute “men”"},
        {"<levy/><levy/>", "twice"},
        {"<taxes/>", "no table <taxes>"},
        {"<levy>", "not well-formed"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("<ruleset>\n%s</ruleset>", cases[i][0]);
        g_autoptr(GError) error = nullptr;
        g_assert_null(bn_ruleset_read(text, -1, "house.xml", &error));
        g_assert_error(error, BN_ERROR, BN_ERROR_INVALID);
        g_assert_true(g_str_has_prefix(error->message, "house.xml, line "));
        test_assert_contains(error->message, cases[i][1]);
    }
}

static void test_vocabulary_lookup(void)
{
    const BnRuleset *rules = bn_ruleset_get_default();
    g_autoptr(GError) error = nullptr;

    g_assert_cmpstr(
        bn_vocabulary_parse(rules, BN_VOCABULARY_SETTLEMENT_TYPES, "Minor City", nullptr), ==,
        "minor-city");
    g_assert_null(bn_vocabulary_parse(rules, BN_VOCABULARY_RANKS, "duke", &error));
    g_assert_true(g_str_has_prefix(error->message, "unknown rank “duke”; the rules know king"));
    for (BnVocabulary v = 0; v < BN_N_VOCABULARIES; v++) {
        for (int i = 0; i < bn_vocabulary_get_count(rules, v); i++) {
            g_assert_cmpstr(bn_vocabulary_get_label(rules, v, i), !=,
                            bn_vocabulary_get_key(rules, v, i));
            g_assert_cmpint(
                bn_vocabulary_find_index(rules, v, bn_vocabulary_get_label(rules, v, i)), ==, i);
        }
    }
}

static void test_split_rows_and_derive_key(void)
{
    g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_ruleset_get_default());
    BnVocabularyEntry entry = {.label = " Þegn’s  Guard!"};

    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        for (int i = 0; i < BN_MAX_ROWS && table->shape == BN_RULES_BANDED; i++)
            bn_rule_split_row(rules, table);
    g_assert_cmpint(rules->baggage.n, ==, BN_MAX_ROWS);
    g_assert_true(bn_ruleset_check(rules, nullptr));
    for (int roll = -5; roll < 30; roll++)
        g_assert_cmpint(bn_bands_lookup_value(&rules->attrition, roll), ==,
                        bn_bands_lookup_value(&bn_ruleset_get_default()->attrition, roll));

    bn_vocabulary_entry_derive_key(&entry);
    g_assert_cmpstr(entry.key, ==, "þegn-s-guard");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/ruleset/shipped", test_default_rules_are_valid);
    g_test_add_func("/ruleset/every-field-survives", test_every_field_round_trips);
    g_test_add_func("/ruleset/partial-file", test_partial_file_uses_defaults);
    g_test_add_func("/ruleset/errors", test_invalid_ruleset_errors);
    g_test_add_func("/ruleset/vocabulary", test_vocabulary_lookup);
    g_test_add_func("/ruleset/adding-rows", test_split_rows_and_derive_key);
    return g_test_run();
}
