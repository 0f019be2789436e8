/* Tests the text and column forms of amounts of money. */
#include "base/money.h"

constexpr gint64 MAX_AMOUNT = BN_MONEY(1000000000000000);

static void test_parse_accepts(void)
{
    static const struct {
        const char *text;
        gint64 amount;
    } cases[] = {
        {"12", 1200},
        {"12.5", 1250},
        {"12,5", 1250},
        {"12.50", 1250},
        {"0.05", 5},
        {".5", 50},
        {"-0.5", -50},
        {"−1.25", -125},
        {"+3.1", 310},
        {"1,500", 150000},
        {"1,500.25", 150025},
        {"1.500,25", 150025},
        {"1 500,5", 150050},
        {"12.5000", 1250},
        {"1.5E+03", 150000},
        {" 7.0 ", 700},
        {"999999999999999.99", MAX_AMOUNT - 1},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        gint64 amount = 0;
        g_assert_true(bn_money_parse(cases[i].text, -MAX_AMOUNT, MAX_AMOUNT, &amount, nullptr));
        g_assert_cmpint(amount, ==, cases[i].amount);
    }
}

static void test_parse_rejects(void)
{
    static const char *const cases[][2] = {
        {"0.125", "at most two decimals"},          {"1.2345", "at most two decimals"},
        {"1.2.5", "at most two decimals"},          {"1,500,5", "at most two decimals"},
        {"--1.5", "at most two decimals"},          {"", "at most two decimals"},
        {"\xff.5", "at most two decimals"},         {"1.500", "thousands separator"},
        {"1000000000000000.01", "is not between"},  {"9223372036854775807", "is not between"},
        {"99999999999999999999", "is not between"}, {"12.345", "at most two decimals"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        gint64 amount = 0;
        g_assert_false(bn_money_parse(cases[i][0], -MAX_AMOUNT, MAX_AMOUNT, &amount, &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static void assert_text(BnFormattedNumber actual, const char *expected)
{
    g_assert_cmpstr(actual.text, ==, expected);
}

static void test_format(void)
{
    assert_text(bn_money_format_grouped(150000), "1,500");
    assert_text(bn_money_format_grouped(-150005), "−1,500.05");
    assert_text(bn_money_format_signed(50), "+0.5");
    assert_text(bn_money_format_signed(0), "0");
    assert_text(bn_money_format_plain(-25), "-0.25");
}

static void test_round_trips(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int i = 0; i < 5000; i++) {
        gint64 amount = ((gint64)g_rand_int_range(random, -1000000000, 1000000000) * 99999989) >>
                        g_rand_int_range(random, 0, 56);
        gint64 from_plain = 0, from_grouped = 0;

        g_assert_true(bn_money_parse(bn_money_format_plain(amount).text, -MAX_AMOUNT, MAX_AMOUNT,
                                     &from_plain, nullptr));
        g_assert_true(bn_money_parse(bn_money_format_grouped(amount).text, -MAX_AMOUNT, MAX_AMOUNT,
                                     &from_grouped, nullptr));
        g_assert_cmpint(from_plain, ==, amount);
        g_assert_cmpint(from_grouped, ==, amount);
        g_assert_cmpint(bn_money_decode(bn_money_encode(amount)), ==, amount);
    }
    g_assert_cmpint(bn_money_encode(BN_MONEY(-1500)), ==, -1500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/money/parse-accepts", test_parse_accepts);
    g_test_add_func("/money/parse-rejects", test_parse_rejects);
    g_test_add_func("/money/format", test_format);
    g_test_add_func("/money/round-trips", test_round_trips);
    return g_test_run();
}
