#include "rules/formula/value.h"

static guint64 get_magnitude(gint64 number)
{
    return number < 0 ? -(guint64)number : (guint64)number;
}

BnRational bn_rational_reduce(gint64 numerator, gint64 denominator)
{
    guint64 divisor = (guint64)denominator;

    for (guint64 remainder = get_magnitude(numerator); remainder;) {
        guint64 next = divisor % remainder;
        divisor = remainder;
        remainder = next;
    }
    return (BnRational){numerator / (gint64)divisor, denominator / (gint64)divisor};
}

int bn_rational_compare(BnRational a, BnRational b)
{
    __int128 left = (__int128)a.numerator * b.denominator;
    __int128 right = (__int128)b.numerator * a.denominator;

    return (left > right) - (left < right);
}

bool bn_rational_scale(BnRational number, gint64 scale, gint64 *scaled)
{
    if (number.denominator == 1)
        return !__builtin_mul_overflow(number.numerator, scale, scaled);

    __int128 product = (__int128)number.numerator * scale;
    __int128 half = number.denominator / 2;
    return !__builtin_add_overflow((product + (product < 0 ? -half : half)) / number.denominator, 0,
                                   scaled);
}

BnFormattedNumber bn_rational_format(BnRational number)
{
    constexpr int MAX_DECIMALS = 18;
    BnFormattedNumber result;
    guint64 denominator = (guint64)number.denominator;
    unsigned __int128 remainder = get_magnitude(number.numerator) % denominator;
    int length = g_snprintf(result.text, sizeof result.text, "%s%" G_GUINT64_FORMAT "%s",
                            number.numerator < 0 ? "-" : "",
                            get_magnitude(number.numerator) / denominator, remainder ? "." : "");

    for (int i = 0; remainder && i < MAX_DECIMALS; i++) {
        remainder *= 10;
        result.text[length++] = (char)('0' + remainder / denominator);
        remainder %= denominator;
    }
    result.text[length] = '\0';
    if (remainder)
        g_snprintf(result.text, sizeof result.text, "%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT,
                   number.numerator, number.denominator);
    return result;
}

char *bn_value_format(BnValue value)
{
    if (value.type == BN_VALUE_FLAG)
        return g_strdup(bn_value_is_true(value) ? "true" : "false");
    return g_strdup(value.type == BN_VALUE_TEXT ? value.text
                                                : bn_rational_format(value.number).text);
}
