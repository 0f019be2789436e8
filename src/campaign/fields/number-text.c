#include "campaign/fields/number-text.h"

#include "base/error.h"
#include "base/text.h"
#include "store/record.h"

#include <locale.h>
#include <string.h>

constexpr gsize MAX_INPUT_BYTES = (gsize)4 * BN_OWN_NUMBER_MAX_DENOMINATOR_DIGITS;
constexpr unsigned long DISPLAY_SCALE = 10000;

/* Parses `text`, which has no sign, as an integer part with optional thousands separators, a
 * decimal point or comma, and digits. */
static bool parse_decimal(const char *text, mpq_t value)
{
    g_autofree char *integer_text = g_strdup(text);
    char *point = integer_text + strlen(text);
    gint64 integer = 0;

    while (point > integer_text && g_ascii_isdigit(point[-1]))
        point--;
    if (point == integer_text)
        return false;
    point--;
    if (!strchr(".,", *point) || strchr(integer_text, *point) != point)
        return false;

    bool is_comma = *point == ',';
    *point = '\0';
    if (is_comma)
        g_strdelimit(integer_text, ".", ' ');
    if (*integer_text && !bn_parse_integer(integer_text, 0, G_MAXINT64, &integer, nullptr))
        return false;

    g_autofree char *canonical =
        g_strconcat(bn_format_plain(integer).text, ".", point + 1, nullptr);
    return bn_own_number_read(canonical, strlen(canonical), value);
}

/* Parses `text`, which has no sign, in scientific notation with a negative exponent, as
 * spreadsheets write small numbers. */
static bool parse_scientific(const char *text, mpq_t value)
{
    gsize mantissa_length = strcspn(text, "eE");
    gint64 exponent = 0;
    BN_OWN_NUMBER_VARIABLE(divisor);

    if (!text[mantissa_length] || !bn_own_number_read(text, mantissa_length, value) ||
        !g_ascii_string_to_signed(text + mantissa_length + 1, 10,
                                  -BN_OWN_NUMBER_MAX_DENOMINATOR_DIGITS, 0, &exponent, nullptr))
        return false;
    mpz_ui_pow_ui(mpq_numref(divisor), 10, -exponent);
    mpq_div(value, value, divisor);
    return true;
}

static bool parse_unchecked(const char *text, mpq_t value)
{
    gint64 integer = 0;
    bool has_decimal_comma = g_str_equal(localeconv()->decimal_point, ",");
    const char *magnitude = text;

    if (bn_own_number_read(text, strlen(text), value))
        return true;
    if (!(has_decimal_comma && strchr(text, ',')) &&
        !g_regex_match_simple("^[-+−]?0,", text, 0, 0) &&
        bn_parse_integer(text, G_MININT64, G_MAXINT64, &integer, nullptr)) {
        mpq_set_si(value, integer, 1);
        return true;
    }
    if (*text == '+' || *text == '-' || g_str_has_prefix(text, "−"))
        magnitude = g_utf8_next_char(text);
    if (!g_ascii_isdigit(*magnitude) && *magnitude != '.' && *magnitude != ',')
        return false;
    if (!parse_scientific(magnitude, value) && !parse_decimal(magnitude, value))
        return false;
    if (magnitude != text && *text != '+')
        mpq_neg(value, value);
    return true;
}

/* Returns true if the point in `text` can be a decimal point or a thousands separator. */
static bool has_ambiguous_point(const char *text)
{
    const char *point = strchr(text, '.');

    return point && strlen(point) == strlen(".000") &&
           g_regex_match_simple("^[-+−]?[1-9][0-9]{0,2}\\.[0-9]{3}$", text, 0, 0);
}

char *bn_disambiguate_decimal(const char *text)
{
    return g_strconcat(text, has_ambiguous_point(text) ? "0" : "", nullptr);
}

bool bn_own_number_parse(const char *text, mpq_t value, GError **error)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    bool is_percentage = g_str_has_suffix(stripped, "%");
    g_autofree char *number = g_strchomp(g_strndup(stripped, strlen(stripped) - is_percentage));

    if (g_str_equal(localeconv()->thousands_sep, ".") && has_ambiguous_point(number))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("“%s” is ambiguous; write it without a point, or with a decimal comma"), stripped);
    if (strlen(stripped) <= MAX_INPUT_BYTES && parse_unchecked(number, value)) {
        mpz_mul_ui(mpq_denref(value), mpq_denref(value), is_percentage ? 100 : 1);
        mpq_canonicalize(value);
        return bn_own_number_check(value, error);
    }

    g_autofree char *excerpt = bn_truncate_text(stripped, 40);
    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a number"), excerpt);
}

static char *format_number(const mpq_t value, const char *positive_sign)
{
    BN_OWN_NUMBER_VARIABLE(scaled);
    BN_OWN_NUMBER_VARIABLE(operand);

    mpq_abs(scaled, value);
    mpq_set_ui(operand, DISPLAY_SCALE, 1);
    mpq_mul(scaled, scaled, operand);

    bool is_exact = mpz_cmp_ui(mpq_denref(scaled), 1) == 0;
    mpq_set_ui(operand, 1, 2);
    mpq_add(scaled, scaled, operand);

    mpz_ptr rounded = mpq_numref(operand);
    mpz_fdiv_q(rounded, mpq_numref(scaled), mpq_denref(scaled));

    unsigned long decimals = mpz_fdiv_q_ui(rounded, rounded, DISPLAY_SCALE);
    GString *text = g_string_new(is_exact ? "" : "≈");
    g_string_append(text, mpq_sgn(value) < 0 ? "−" : mpq_sgn(value) > 0 ? positive_sign : "");
    g_string_append(text, bn_format_grouped(mpz_get_si(rounded)).text);
    if (decimals) {
        g_string_append_printf(text, "%s%04lu", localeconv()->decimal_point, decimals);
        while (text->str[text->len - 1] == '0')
            g_string_truncate(text, text->len - 1);
    }
    return g_string_free(text, false);
}

char *bn_own_number_format(const mpq_t value)
{
    return format_number(value, "");
}

char *bn_own_number_format_signed(const mpq_t value)
{
    return format_number(value, "+");
}
