#include "base/error.h"
#include "base/text.h"

#include <string.h>

static void assert_formatted_as(BnFormattedNumber number, const char *expected)
{
    g_assert_cmpstr(number.text, ==, expected);
}

static void test_format_inserts_thousands_separators(void)
{
    assert_formatted_as(bn_format_grouped(0), "0");
    assert_formatted_as(bn_format_grouped(999), "999");
    assert_formatted_as(bn_format_grouped(1688), "1,688");
    assert_formatted_as(bn_format_grouped(-100000000), "−100,000,000");
    assert_formatted_as(bn_format_signed(3), "+3");
    assert_formatted_as(bn_format_plain(-1688), "-1688");
}

static void test_parse_integer_accepts_input_formats(void)
{
    const char *inputs[] = {"1500",  " 1500 ", "+1500",   "1,500",    "1 500",
                            "1'500", "1500.0", "1500,00", "1.500,00", "1\u202f500"};
    gint64 value = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_assert_true(bn_parse_integer(inputs[i], 0, 9999, &value, nullptr));
        g_assert_cmpint(value, ==, 1500);
    }
    for (const char *const *text = (const char *const[]){"1.5E+03", "1,500e+3", nullptr}; *text;
         text++) {
        g_assert_true(bn_parse_integer(*text, 0, 9999, &value, nullptr));
        g_assert_cmpint(value, ==, 1500);
    }
    g_assert_true(bn_parse_integer("-3E+00", -5, 5, &value, nullptr));
    g_assert_cmpint(value, ==, -3);
    g_assert_true(bn_parse_integer("−2", -5, 5, &value, nullptr));
    g_assert_cmpint(value, ==, -2);
}

static void test_parse_integer_error_quotes_input(void)
{
    const char *inputs[] = {"many",  "1.500", "1,5",      "15,00,0", "-1",   "10000",
                            "0,500", "1e3",   "1.25E+01", "1E+99",   "1E-02"};

    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autoptr(GError) error = nullptr;
        gint64 value = 0;
        g_assert_false(bn_parse_integer(inputs[i], 0, 9999, &value, &error));
        g_assert_error(error, BN_ERROR, BN_ERROR_INVALID);
        g_assert_nonnull(strstr(error->message, inputs[i]));
    }
}

static void test_keyword_matching_is_normalized(void)
{
    g_autofree char *key = bn_fold_text("  \u00c6THEL   Stan’s ");

    g_assert_cmpstr(key, ==, "\u00e6thel stan's");
    g_assert_true(bn_matches_keyword(" Minor City", "minor-city"));
    g_assert_false(bn_matches_keyword("minor", "minor-city"));
}

static void test_parse_integer_rejects_incomplete_group(void)
{
    const char *invalid_inputs[] = {"1,000,00", "1,500,0", "1.000.00"};
    gint64 value = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(invalid_inputs); i++)
        g_assert_false(bn_parse_integer(invalid_inputs[i], 0, G_MAXINT64, &value, nullptr));
    g_assert_true(bn_parse_integer("1,000.00", 0, G_MAXINT64, &value, nullptr));
    g_assert_cmpint(value, ==, 1000);
}

static void test_truncate_text(void)
{
    g_autofree char *truncated = bn_truncate_text("Æthel\nred", 7);
    g_autofree char *unchanged = bn_truncate_text("Æthel", 5);

    g_assert_cmpstr(truncated, ==, "Æthel r…");
    g_assert_cmpstr(unchanged, ==, "Æthel");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/text/grouped", test_format_inserts_thousands_separators);
    g_test_add_func("/text/typed", test_parse_integer_accepts_input_formats);
    g_test_add_func("/text/bad", test_parse_integer_error_quotes_input);
    g_test_add_func("/text/words", test_keyword_matching_is_normalized);
    g_test_add_func("/text/dropped-digit", test_parse_integer_rejects_incomplete_group);
    g_test_add_func("/text/shorten", test_truncate_text);
    return g_test_run();
}
