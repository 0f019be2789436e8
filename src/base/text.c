#include "base/text.h"

#include "base/error.h"
#include "base/i18n.h"

#include <langinfo.h>
#include <string.h>

#define MINUS_SIGN "−"

static const char *get_thousands_separator(void)
{
    const char *separator = nl_langinfo(THOUSEP);
    return *separator && g_utf8_validate(separator, -1, nullptr) ? separator : ",";
}

static BnFormattedNumber format_with_sign(const char *sign, gint64 value)
{
    BnFormattedNumber plain = bn_format_plain(value);
    const char *digits = plain.text + (value < 0);
    BnFormattedNumber number;

    g_strlcpy(number.text, sign, sizeof number.text);
    for (gsize remaining = strlen(digits); remaining > 0; remaining--) {
        const char digit[] = {*digits++, '\0'};
        g_strlcat(number.text, digit, sizeof number.text);
        if (remaining > 1 && remaining % 3 == 1)
            g_strlcat(number.text, get_thousands_separator(), sizeof number.text);
    }
    return number;
}

BnFormattedNumber bn_format_grouped(gint64 value)
{
    return format_with_sign(value < 0 ? MINUS_SIGN : "", value);
}

BnFormattedNumber bn_format_signed(gint64 value)
{
    return value > 0 ? format_with_sign("+", value) : bn_format_grouped(value);
}

BnFormattedNumber bn_format_plain(gint64 value)
{
    BnFormattedNumber number;
    g_snprintf(number.text, sizeof number.text, "%" G_GINT64_FORMAT, value);
    return number;
}

/* Returns a regex that matches an optional sign, then plain digits or three-digit groups with one
 * separator character, then an optional ".0" or ".00" with a different separator. */
static const GRegex *get_integer_pattern(void)
{
    static GRegex *pattern;

    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern,
                          g_regex_new("^\\s*(?:\\+|([-" MINUS_SIGN "]))?"
                                      "([0-9]+|[1-9][0-9]{0,2}([,.'’\\s])[0-9]{3}(?:\\3[0-9]{3})*)"
                                      "((?!\\3)[.,]00?)?\\s*$",
                                      0, 0, nullptr));
    return pattern;
}

/* Converts `text` in a spreadsheet's scientific format, such as "3.0E+03", to digits in `plain`.
 * Returns false unless it has that format and is an integer. */
static bool parse_scientific(const char *text, GString *plain)
{
    static GRegex *pattern;
    g_autoptr(GMatchInfo) match = nullptr;

    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern,
                          g_regex_new("^\\s*(-?[0-9])(?:[.,]([0-9]*?)0*)?[eE]\\+([0-9]{1,2})\\s*$",
                                      0, 0, nullptr));
    if (!g_utf8_validate(text, -1, nullptr) || !g_regex_match(pattern, text, 0, &match))
        return false;

    g_autofree char *leading_digit = g_match_info_fetch(match, 1);
    g_autofree char *fraction = g_match_info_fetch(match, 2);
    g_autofree char *exponent = g_match_info_fetch(match, 3);
    gint64 zero_count = g_ascii_strtoll(exponent, nullptr, 10) - (gint64)strlen(fraction);
    g_string_printf(plain, "%s%s", leading_digit, fraction);
    for (gint64 i = 0; i < zero_count; i++)
        g_string_append_c(plain, '0');
    return zero_count >= 0;
}

static bool parse_grouped(const char *text, GString *plain, GError **error)
{
    g_autoptr(GMatchInfo) match = nullptr;

    if (!g_utf8_validate(text, -1, nullptr) ||
        !g_regex_match(get_integer_pattern(), text, 0, &match)) {
        g_autofree char *valid_text = g_utf8_make_valid(text, -1);
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a whole number"), valid_text);
    }

    g_autofree char *minus = g_match_info_fetch(match, 1);
    g_autofree char *digits = g_match_info_fetch(match, 2);
    g_autofree char *decimals = g_match_info_fetch(match, 4);
    const char *point = strchr(digits, '.');
    if (point && point == strrchr(digits, '.') && !(decimals && *decimals) &&
        *get_thousands_separator() != '.')
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("“%s” could be a decimal or a number with a thousands separator; write it "
              "without the point"),
            text);

    g_string_assign(plain, *minus ? "-" : "");
    for (const char *c = digits; *c; c++)
        if (g_ascii_isdigit(*c))
            g_string_append_c(plain, *c);
    return true;
}

bool bn_parse_integer(const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
    if (g_ascii_string_to_signed(text, 10, min, max, value, nullptr))
        return true;

    g_autoptr(GString) plain = g_string_new(nullptr);
    if (!parse_scientific(text, plain) && !parse_grouped(text, plain, error))
        return false;
    if (!g_ascii_string_to_signed(plain->str, 10, min, max, value, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not between %s and %s"), text,
                            bn_format_grouped(min).text, bn_format_grouped(max).text);
    return true;
}

bool bn_parse_boolean(const char *text, gboolean *value, GError **error)
{
    const char *keywords[2][7] = {
        {"false", "no", "n", "f", "0", _("No"), _("False")},
        {"true", "yes", "y", "x", "1", _("Yes"), _("True")},
    };

    for (*value = false; *value <= true; ++*value)
        for (gsize i = 0; i < G_N_ELEMENTS(keywords[0]); i++)
            if (bn_matches_keyword(text, keywords[*value][i]))
                return true;

    g_autofree char *valid_text = g_utf8_make_valid(text, -1);
    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is neither true nor false"), valid_text);
}

static const char *skip_separators(const char *text)
{
    while (*text == '-' || *text == '_' || g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

bool bn_matches_keyword(const char *text, const char *keyword)
{
    if (!g_utf8_validate(text, -1, nullptr))
        return false;
    for (;; text = g_utf8_next_char(text), keyword = g_utf8_next_char(keyword)) {
        text = skip_separators(text);
        keyword = skip_separators(keyword);
        if (g_unichar_tolower(g_utf8_get_char(text)) != g_unichar_tolower(g_utf8_get_char(keyword)))
            return false;
        if (!*text)
            return true;
    }
}

/* Returns the ASCII equivalent of the typographic apostrophe or dash at the start of `text`, or 0.
 */
static char get_ascii_equivalent(const char *text)
{
    if (g_str_has_prefix(text, "’") || g_str_has_prefix(text, "‘"))
        return '\'';
    return g_str_has_prefix(text, "–") ? '-' : '\0';
}

static char *fold_unicode(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);

    return g_utf8_normalize(lower, -1, G_NORMALIZE_ALL_COMPOSE);
}

char *bn_fold_text(const char *text)
{
    bool is_ascii = g_str_is_ascii(text);
    char *key = is_ascii ? g_ascii_strdown(text, -1) : fold_unicode(text);
    char *end = key;

    for (const char *c = key; *c; c++) {
        char replacement = is_ascii ? 0 : get_ascii_equivalent(c);

        if (replacement) {
            *end++ = replacement;
            c += strlen("’") - 1;
        } else if (!g_ascii_isspace(*c))
            *end++ = *c;
        else if (end > key && end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    return g_strchomp(key);
}

char *bn_truncate_text(const char *text, int max_length)
{
    g_autofree char *prefix = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), max_length));
    return g_strdelimit(g_strconcat(prefix, text[strlen(prefix)] ? "…" : "", nullptr), "\r\n\t",
                        ' ');
}
