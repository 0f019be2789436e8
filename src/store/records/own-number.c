#include "store/records/own-number.h"

#include "base/error.h"
#include "base/text.h"
#include "store/record.h"

constexpr gsize MAX_MACHINE_DIGITS = 18; /* any number of this many digits fits a long */

/* Reads the `length` digits of `text` as an integer. Returns false if there is another character,
 * or none. */
static bool read_digits(const char *text, gsize length, mpz_t value)
{
    unsigned long small_value = 0;

    for (gsize i = 0; i < length; i++) {
        if (!g_ascii_isdigit(text[i]))
            return false;
        small_value = small_value * 10 + (text[i] - '0');
    }
    if (length <= MAX_MACHINE_DIGITS) {
        mpz_set_ui(value, small_value);
        return length > 0;
    }

    g_autofree char *digits = g_strndup(text, length);
    return mpz_set_str(value, digits, 10) == 0;
}

bool bn_own_number_read(const char *text, gsize length, mpq_t value)
{
    bool is_negative = length > 0 && *text == '-';
    const char *start = text + is_negative;
    const char *end = text + length;
    const char *separator = start;

    while (separator < end && g_ascii_isdigit(*separator))
        separator++;
    mpq_set_ui(value, 0, 1);
    if (!read_digits(start, separator - start, mpq_numref(value)))
        return false;
    if (separator < end) {
        gsize digit_count = end - separator - 1;
        BN_OWN_NUMBER_VARIABLE(suffix);

        if (!read_digits(separator + 1, digit_count, mpq_numref(suffix)))
            return false;
        if (*separator == '/' && mpq_sgn(suffix) != 0) {
            mpq_div(value, value, suffix);
        } else if (*separator == '.') {
            mpz_ui_pow_ui(mpq_denref(suffix), 10, digit_count);
            mpq_canonicalize(suffix);
            mpq_add(value, value, suffix);
        } else {
            return false;
        }
    }
    if (is_negative)
        mpq_neg(value, value);
    return true;
}

static char *format_rational(const mpq_t value)
{
    gsize size = mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10) + 3;
    return mpq_get_str(g_malloc(size), 10, value);
}

char *bn_own_number_write(const mpq_t value)
{
    if (mpz_cmp_ui(mpq_denref(value), 1) == 0)
        return format_rational(value);

    BN_OWN_NUMBER_VARIABLE(scaled);
    BN_OWN_NUMBER_VARIABLE(factor);
    mp_bitcnt_t twos = mpz_scan1(mpq_denref(value), 0);
    mpq_set_ui(factor, 5, 1);
    mp_bitcnt_t fives = mpz_remove(mpq_numref(scaled), mpq_denref(value), mpq_numref(factor));
    if (mpz_popcount(mpq_numref(scaled)) != 1)
        return format_rational(value);

    gsize decimal_count = MAX(twos, fives);
    mpz_ui_pow_ui(mpq_numref(factor), 10, decimal_count);
    mpq_abs(scaled, value);
    mpq_mul(scaled, scaled, factor);

    g_autofree char *digits = format_rational(scaled);
    GString *text = g_string_new(digits);
    while (text->len <= decimal_count)
        g_string_prepend_c(text, '0');
    g_string_insert_c(text, (gssize)(text->len - decimal_count), '.');
    if (mpq_sgn(value) < 0)
        g_string_prepend_c(text, '-');
    return g_string_free(text, false);
}

bool bn_own_number_check(const mpq_t value, GError **error)
{
    if (mpq_cmp_si(value, BN_OWN_NUMBER_MAX, 1) > 0 || mpq_cmp_si(value, -BN_OWN_NUMBER_MAX, 1) < 0)
        return bn_set_error(error, BN_ERROR_LIMIT, _("the number is beyond the limit of ±%s"),
                            bn_format_grouped(BN_OWN_NUMBER_MAX).text);
    return mpz_sizeinbase(mpq_denref(value), 10) <= BN_OWN_NUMBER_MAX_DENOMINATOR_DIGITS ||
           bn_set_error(error, BN_ERROR_LIMIT,
                        _("the exact number has more than %s decimal places; round it"),
                        bn_format_grouped(BN_OWN_NUMBER_MAX_DENOMINATOR_DIGITS).text);
}
