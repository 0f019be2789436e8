/* The formula language, on records of its own. */
#include "base/error.h"
#include "rules/formula/completion.h"
#include "rules/formula/distribution.h"

#include <string.h>

typedef struct Record {
    gint64 level;
    const char *terrain;
    const struct Record *parent;
} Record;

static const Record children[] = {
    {1, "marsh", nullptr}, {2, "hills", nullptr}, {4, "hills", nullptr}};
static const Record subject = {3, "marsh", &children[2]};
static BnFormulaScope scope;
static const BnFormulaEnvironment environment = {.record = &scope};
constexpr BnFormulaOptions ANY_FORMULA = {BN_VALUE_ANY, true};

static bool get_value(const BnFormulaName *name, const void *data, const BnFormulaChoice *,
                      BnValue *value, GError **)
{
    const Record *record = data;

    if (name->type == BN_VALUE_LIST) {
        *value = bn_value_from_list(g_ptr_array_new());
        for (gsize i = 0; i < G_N_ELEMENTS(children); i++)
            g_ptr_array_add(value->list, (gpointer)&children[i]);
    } else {
        *value = name->type == BN_VALUE_NUMBER ? bn_value_from_integer(record->level)
                 : name->type == BN_VALUE_TEXT ? bn_value_from_text(record->terrain)
                                               : bn_value_from_record(record->parent);
    }
    return true;
}

static void create_scope(void)
{
    static const BnFormulaChoice terrains[] = {{"marsh", "Fen", "Fen"},
                                               {"hills", "Berge", nullptr}};
    static BnFormulaName names[] = {
        {"level", "Level", BN_VALUE_NUMBER, .get = get_value},
        {"Größe des Landes", "Size", BN_VALUE_NUMBER, .get = get_value},
        {"terrain", "Terrain", BN_VALUE_TEXT, .get = get_value},
        {"parent", "Parent", BN_VALUE_RECORD, .get = get_value, .target = &scope},
        {"children", "Children", BN_VALUE_LIST, .get = get_value, .target = &scope},
    };

    names[2].choices = g_array_append_vals(g_array_new(false, false, sizeof *terrains), terrains,
                                           G_N_ELEMENTS(terrains));
    scope.names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(scope.names, &names[i]);
}

static BnFormula *compile_formula(const char *text)
{
    g_autoptr(GError) error = nullptr;
    BnFormula *formula = bn_formula_compile(&environment, text, ANY_FORMULA, nullptr, &error);

    g_assert_no_error(error);
    return formula;
}

static int roll_highest(int sides, gpointer)
{
    return sides;
}

/* Returns the value of `text` with each die at its highest, or the message of its error. */
static char *evaluate_text(const char *text)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnFormula) formula =
        bn_formula_compile(&environment, text, ANY_FORMULA, nullptr, &error);
    BnValue value;

    if (formula && bn_formula_evaluate(formula, &subject, &(BnFormulaDice){.roll = roll_highest},
                                       &value, &error))
        return bn_value_format(value);
    return g_strdup(error->message);
}

static void test_values(void)
{
    static const char *const cases[][2] = {
        {"70% * 90", "63"},
        {"0.1 + 0.2 = 0.3", "true"},
        {"=1 + 2 * 3", "7"},
        {"1/3", "1/3"},
        {"-25/2", "-12.5"},
        {"7 − 2 × 3 ÷ 4", "5.5"},
        {"10 - 3 - 2", "5"},
        {"-2^2", "-4"},
        {"(-2)^2", "4"},
        {"2^3^2", "512"},
        {"2^-2", "0.25"},
        {".5", "0.5"},
        {"+level", "3"},
        {"round(100 * 1.05^40)", "704"},
        {"10^30 / 10^29", "10"},
        {"10^30 > 10^29", "true"},
        {"9223372036854775807 + 1 - 2", "9223372036854775806"},
        {"round(2.5)", "3"},
        {"round(-2.5)", "-3"},
        {"round(2/3, 2)", "0.67"},
        {"round(1250, -2)", "1300"},
        {"roundup(-2.1)", "-3"},
        {"rounddown(-2.9)", "-2"},
        {"floor(-2.1)", "-3"},
        {"ceiling(2.1)", "3"},
        {"floor(17, 5)", "15"},
        {"INT(2.9)", "2"},
        {"mod(-1, 3)", "2"},
        {"mod(5.5, 2)", "1.5"},
        {"abs(-1.5)", "1.5"},
        {"clamp(9, 1, 5)", "5"},
        {"min(3; 1; 2)", "1"},
        {"max(3, 1, 2)", "3"},
        {"average(1, 2)", "1.5"},
        {"if(level > 2, 1, 1/0)", "1"},
        {"if(level < 2, 5)", "0"},
        {"false and 1/0", "false"},
        {"level >= 3 and not level = 4 or false", "true"},
        {"AND(1, OR(0, 1), NOT(0))", "true"},
        {"(level <> 3) + 1", "1"},
        {"terrain = \"Fen\"", "true"},
        {"terrain != hills", "true"},
        {"terrain = “MARSH”", "true"},
        {"'a''b' & level", "a'b3"},
        {"\"Æ\" = \"æ\"", "true"},
        {"contains(terrain, \"ARS\")", "true"},
        {"[Größe des Landes] + größe_des_landes", "6"},
        {"parent.level", "4"},
        {"parent.parent.level", "0"},
        {"not parent.parent", "true"},
        {"children", "3"},
        {"sum(children, level)", "7"},
        {"sum(children, children)", "9"},
        {"sum(children, level, terrain = \"hills\")", "6"},
        {"count(children, level > 1)", "2"},
        {"count(children, children)", "3"},
        {"sum(children, level * count(children))", "21"},
        {"max(children, -level)", "-1"},
        {"min(children, level, false)", "0"},
        {"average(children, level)", "7/3"},
        {"any(children, level = 2)", "true"},
        {"all(children, level > 1)", "false"},
        {"lookup(level, -1, 10, 3, 20, 5, 30)", "20"},
        {"lookup(-9, 1, \"low\", 3, \"high\")", "low"},
        {"choose(level, 5, 6, 7)", "7"},
        {"switch(terrain, \"hills\", 1, \"fen\", 2)", "2"},
        {"switch(level, 1, 5, 9)", "9"},
        {"2d6 + level", "15"},
        {"D20", "20"},
        {"d%", "100"},
        {"(level)d4", "12"},
        {"1d(level + 1)", "4"},
        {"-d6", "-6"},
        {"0d6", "0"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *actual = evaluate_text(cases[i][0]);
        g_test_message("%s", cases[i][0]);
        g_assert_cmpstr(actual, ==, cases[i][1]);
    }
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"", "1: The formula ends where it needs a value"},
        {"größe_des_landes + levle", "20: The name “levle” is unknown"},
        {"tax rate", "1: The name “tax” is unknown. Put a name with spaces in square brackets"},
        {"sqrt(4)", "1: The function “sqrt” is unknown"},
        {"1 + 6 / (level - 3)", "5: The formula divides by zero"},
        {"mod(1, 0)", "1: The formula divides by zero"},
        {"0^-1", "1: The formula divides by zero"},
        {"(1 + 2", "7: The formula ends where it needs a closing parenthesis"},
        {"1 2", "3: The formula has “2” where it needs an operator"},
        {"0,5", "2: A comma only separates"},
        {"1 < level < 5", "11: Join two comparisons"},
        {"terrain + 1", "1: A number is needed here, and terrain is not one"},
        {"terrain = \"swamp\"", "11: “swamp” is not one of the choices: marsh, hills"},
        {"terrain = \"Berge\"", "11: “Berge” is not one of the choices"},
        {"\"open", "1: The text has no closing quotation mark"},
        {"children.level", "1: “children” is a list"},
        {"level.x", "1: “level” is not a link"},
        {"count(level)", "1: Write this function as count(list)"},
        {"ceil()", "1: Write this function as ceiling(number)"},
        {"lookup(1, 5, 1, 2, 2)", "17: The thresholds must be in ascending order"},
        {"choose(level, 1, 2)", "1: The list has no result for “3”"},
        {"sum(children, 1, d2 = 1)", "18: Dice cannot be used here"},
        {"1001d6", "1: The number of dice"},
        {"1d0", "1: The number of sides"},
        {"2^0.5", "1: An exponent"},
        {"10^19", "1: The number has too many digits"},
        {"9^9^9", "1: The number has too many digits"},
        {"99999999999999999999", "1: The number has more than 18 digits"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *actual = evaluate_text(cases[i][0]);
        g_autofree char *expected = g_strconcat("At character ", cases[i][1], nullptr);
        if (!g_str_has_prefix(actual, expected))
            g_assert_cmpstr(actual, ==, expected);
    }
}

static void assert_nested_result(const char *prefix, const char *suffix, int depth,
                                 const char *expected)
{
    g_autoptr(GString) text = g_string_new("1");

    for (int i = 0; i < depth; i++)
        g_string_append(g_string_prepend(text, prefix), suffix);

    g_autofree char *actual = evaluate_text(text->str);
    if (!strstr(actual, expected))
        g_assert_cmpstr(actual, ==, expected);
}

static void test_limits(void)
{
    assert_nested_result("(1+", ")", 30, "31");
    assert_nested_result("(", ")", BN_FORMULA_MAX_NESTING, "nested more than 64");
    assert_nested_result("-", "", 1000, "nested more than 64");
    assert_nested_result("1+", "", 1999, "2000");
    assert_nested_result("1+", "", 2000, "characters");
    assert_nested_result("sum(children,", ")", 60, "steps");
}

/* Operands of more than 32 bits take the path through GMP, which must agree with the other. */
static void test_large_arithmetic(void)
{
    static const char *const functions[] = {"floor", "ceiling", "mod", "min", "max", "sum"};

    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int i = 0; i < 600; i++) {
        const char *function = functions[i % G_N_ELEMENTS(functions)];
        g_autofree char *a = g_strdup_printf("%d/%d", g_rand_int_range(random, -50, 50),
                                             g_rand_int_range(random, 1, 9));
        g_autofree char *b = g_strdup_printf("%d/%d", 2 * g_rand_int_range(random, -9, 9) + 1,
                                             g_rand_int_range(random, 1, 9));
        g_autofree char *text = g_strdup_printf("%s(%s, %s) * 10^25 = %s(%s * 10^25, %s * 10^25) "
                                                "and round(%s) * 10^25 = round(%s * 10^25, -25)",
                                                function, a, b, function, a, b, a, a);
        g_autofree char *actual = evaluate_text(text);

        if (!g_str_equal(actual, "true"))
            g_assert_cmpstr(text, ==, actual);
    }
}

static char *format_distribution(const char *text)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnFormula) formula = compile_formula(text);
    g_autoptr(GArray) outcomes = bn_formula_compute_distribution(formula, &subject, &error);
    GString *result = g_string_new(error ? error->message : "");

    for (guint i = 0; outcomes && i < outcomes->len; i++) {
        const BnFormulaOutcome *outcome = &g_array_index(outcomes, BnFormulaOutcome, i);
        g_autofree char *value = bn_value_format(outcome->value);
        g_string_append_printf(result, "%s%s:%s", i ? " " : "", value, outcome->fraction);
    }
    return g_string_free(result, false);
}

static void test_distributions(void)
{
    static const char *const cases[][2] = {
        {"level", "3:1"},
        {"2d3 + level", "5:1/9 6:2/9 7:1/3 8:2/9 9:1/9"},
        {"d2 - d2", "-1:1/4 0:1/2 1:1/4"},
        {"max(d3, d3)", "1:1/9 2:1/3 3:5/9"},
        {"3d6 >= 17", "false:53/54 true:1/54"},
        {"(d2)d2", "1:1/4 2:3/8 3:1/4 4:1/8"},
        {"if(d4 = 1, d2 / 2, 1)", "0.5:1/8 1:7/8"},
        {"lookup(d20, 1, \"war\", 6, \"calm\")", "calm:3/4 war:1/4"},
        {"count(children, d2 = 1)", "0:1/8 1:3/8 2:3/8 3:1/8"},
        {"min(children, d2)", "1:7/8 2:1/8"},
        {"1 / (d2 - 1)", "At character 1: The formula divides by zero."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *actual = format_distribution(cases[i][0]);
        g_assert_cmpstr(actual, ==, cases[i][1]);
    }

    g_autofree char *large = format_distribution("30d6");
    g_assert_true(g_str_has_prefix(large, "30:1/221073919720733357899776 "));
    g_autofree char *too_large = format_distribution("1000d1000");
    g_assert_nonnull(strstr(too_large, "possible results"));
}

static void test_explanation(void)
{
    g_autoptr(BnFormula) formula =
        compile_formula("(2d6 + parent.level) * if(parent, sum(children, level), d4)");
    BnValue value;
    g_autofree char *text = bn_formula_explain(
        formula, &subject, &(BnFormulaDice){.roll = roll_highest}, &value, nullptr);

    g_assert_cmpstr(
        text, ==,
        "(2d6 (12) + parent.level (4)) * if(parent (true), sum(children, level) (7), d4)");
    g_assert_cmpint(value.number.numerator, ==, 112);
}

/* In each case, "|" is the cursor, and the expected text has the first completion inserted. */
static void test_completions(void)
{
    static const char *const cases[][2] = {
        {"1 + LE|", "1 + level"},
        {"le|v + 1", "level + 1"},
        {"parent.|", "parent.level"},
        {"[grö|", "[Größe des Landes]"},
        {"sum(children, te|)", "sum(children, terrain)"},
        {"terrain = \"h|", "terrain = \"hills\""},
        {"terrain = fe|", "terrain = \"marsh\""},
        {"cla|", "clamp("},
        {"level le|", "level le"},
        {"\"le|", "\"le"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int cursor = (int)strcspn(cases[i][0], "|");
        g_autoptr(GString) text = g_string_erase(g_string_new(cases[i][0]), cursor, 1);
        BnFormulaSpan span;
        g_autoptr(GArray) completions =
            bn_formula_list_completions(&environment, text->str, cursor, &span);

        if (completions->len)
            g_string_insert(g_string_erase(text, span.start, span.end - span.start), span.start,
                            g_array_index(completions, BnFormulaCompletion, 0).text);
        g_assert_cmpstr(text->str, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    create_scope();
    g_test_add_func("/formula/values", test_values);
    g_test_add_func("/formula/errors", test_errors);
    g_test_add_func("/formula/limits", test_limits);
    g_test_add_func("/formula/large-arithmetic", test_large_arithmetic);
    g_test_add_func("/formula/distributions", test_distributions);
    g_test_add_func("/formula/explanation", test_explanation);
    g_test_add_func("/formula/completions", test_completions);
    return g_test_run();
}
