#include "base/money.h"

#include "base/error.h"
#include "base/i18n.h"

#include <langinfo.h>
#include <stdckdint.h>
#include <string.h>

const BnNumberFormat bn_integer_format = {bn_format_grouped, bn_format_plain, bn_parse_integer};
const BnNumberFormat bn_money_format = {bn_money_format_grouped, bn_money_format_plain,
                                        bn_money_parse};

/* Formats the whole units of `amount` with `format_integer`, and appends any decimals after
 * `decimal_point`. */
static BnFormattedNumber format_amount(gint64 amount, BnFormattedNumber (*format_integer)(gint64),
                                       const char *decimal_point)
{
    gint64 whole_units = amount / BN_MONEY_SCALE;
    int minor_units = (int)ABS(amount % BN_MONEY_SCALE);

    if (!minor_units)
        return format_integer(whole_units);

    /* An amount between -1 and 1 is formatted as ±1 to get its sign, and then gets the digit 0. */
    BnFormattedNumber number = format_integer(whole_units ? whole_units : amount / minor_units);
    gsize length = strlen(number.text);
    if (!whole_units)
        number.text[length - 1] = '0';
    g_snprintf(number.text + length, sizeof number.text - length,
               minor_units % 10 ? "%s%02d" : "%s%d", decimal_point,
               minor_units % 10 ? minor_units : minor_units / 10);
    return number;
}

BnFormattedNumber bn_money_format_grouped(gint64 amount)
{
    return format_amount(amount, bn_format_grouped, nl_langinfo(RADIXCHAR));
}

BnFormattedNumber bn_money_format_signed(gint64 amount)
{
    return format_amount(amount, bn_format_signed, nl_langinfo(RADIXCHAR));
}

BnFormattedNumber bn_money_format_plain(gint64 amount)
{
    return format_amount(amount, bn_format_plain, ".");
}

/* Parses `text`, which is valid UTF-8, as a number with one or two significant decimals. Three
 * digits after the separator never match, because they may be a thousands group. */
static bool parse_decimal(const char *text, gint64 *whole_units, gint64 *minor_units)
{
    static GRegex *pattern;
    g_autoptr(GMatchInfo) match = nullptr;

    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern, g_regex_new("^\\s*(?:\\+|([-−]))?((?:[0-9].*)?)([.,])"
                                                "(?![0-9]{3}\\s*$)([0-9]{1,2})0*\\s*$",
                                                0, 0, nullptr));
    if (!g_regex_match(pattern, text, 0, &match))
        return false;

    g_autofree char *minus = g_match_info_fetch(match, 1);
    g_autofree char *digits = g_match_info_fetch(match, 2);
    g_autofree char *separator = g_match_info_fetch(match, 3);
    g_autofree char *decimals = g_match_info_fetch(match, 4);
    g_autofree char *integer = g_strconcat(*digits ? digits : "0", separator, "0", nullptr);
    gint64 sign = *minus ? -1 : 1;

    if (!bn_parse_integer(integer, 0, G_MAXINT64, whole_units, nullptr))
        return false;
    *whole_units *= sign;
    *minor_units = sign * g_ascii_strtoll(decimals, nullptr, 10) * (decimals[1] ? 1 : 10);
    return true;
}

bool bn_money_parse(const char *text, gint64 min, gint64 max, gint64 *amount, GError **error)
{
    g_autofree char *valid_text = g_utf8_make_valid(text, -1);
    gint64 whole_units = 0, minor_units = 0, total;

    if (!bn_parse_integer(text, G_MININT64, G_MAXINT64, &whole_units, nullptr) &&
        !parse_decimal(valid_text, &whole_units, &minor_units)) {
        if (g_regex_match_simple("^\\W*[1-9][0-9]{0,2}\\.[0-9]{3}\\s*$", valid_text, 0, 0))
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("“%s” has three decimals or a thousands separator; write at most two "
                          "decimals, or leave out the separator"),
                        valid_text);
        else if (g_regex_match_simple("^\\W*[0-9]{19,}\\s*$", valid_text, 0, 0))
            /* bn_parse_integer() has the specific message for too many digits. */
            (void)bn_parse_integer(text, min / BN_MONEY_SCALE, max / BN_MONEY_SCALE, &total, error);
        else
            g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                        _("“%s” is not a number with at most two decimals"), valid_text);
        return false;
    }
    if (ckd_mul(&total, whole_units, BN_MONEY_SCALE) || ckd_add(&total, total, minor_units) ||
        total < min || total > max)
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not between %s and %s"), valid_text,
                            bn_money_format_grouped(min).text, bn_money_format_grouped(max).text);
    *amount = total;
    return true;
}

bool bn_money_check_range(const char *label, gint64 amount, gint64 min, gint64 max, GError **error)
{
    return (amount >= min && amount <= max) ||
           bn_set_error(error, BN_ERROR_INVALID, _("%s must be from %s to %s, not “%s”."), label,
                        bn_money_format_grouped(min).text, bn_money_format_grouped(max).text,
                        bn_money_format_plain(amount).text);
}

gint64 bn_money_encode(gint64 amount)
{
    if (amount % BN_MONEY_SCALE == 0)
        return amount / BN_MONEY_SCALE;
    return amount + (amount < 0 ? -BN_MONEY_FRACTION_OFFSET : BN_MONEY_FRACTION_OFFSET);
}

gint64 bn_money_decode(gint64 encoded)
{
    gint64 amount;

    if (encoded >= BN_MONEY_FRACTION_OFFSET)
        return encoded - BN_MONEY_FRACTION_OFFSET;
    if (encoded <= -BN_MONEY_FRACTION_OFFSET)
        return encoded + BN_MONEY_FRACTION_OFFSET;
    return ckd_mul(&amount, encoded, BN_MONEY_SCALE) ? G_MAXINT64 : amount;
}
