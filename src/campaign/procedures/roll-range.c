#include "campaign/procedures/roll-range.h"

#include "base/error.h"
#include "base/i18n.h"

#define NUMBER "([-−]?[0-9]{1,6})"

/* The capture groups of the pattern in get_range_regex(). */
enum : int {
    GROUP_AT_MOST_PREFIX = 1,
    GROUP_AT_LEAST_PREFIX,
    GROUP_FIRST_NUMBER,
    GROUP_SECOND_NUMBER,
    GROUP_AT_LEAST_SUFFIX,
    GROUP_AT_MOST_SUFFIX,
};

static const GRegex *get_range_regex(void)
{
    static GRegex *regex;

    if (g_once_init_enter(&regex))
        g_once_init_leave(
            &regex,
            g_regex_new(
                "^\\s*(?:(<=|≤)|(>=|≥))?\\s*" NUMBER "\\s*(?:"
                "(?:[-−–—…]|\\.\\.+|to|bis)\\s*" NUMBER
                "|(\\+|(?:or|and) (?:more|higher|above|up)|oder (?:mehr|höher))"
                "|((?:or|and) (?:less|lower|below)|oder (?:weniger|niedriger))|[.):])?\\s*$",
                G_REGEX_CASELESS | G_REGEX_OPTIMIZE, G_REGEX_MATCH_DEFAULT, nullptr));
    return regex;
}

static bool has_group(const GMatchInfo *match, int group)
{
    int start = -1;
    return g_match_info_fetch_pos(match, group, &start, nullptr) && start >= 0;
}

/* Percentile dice show 100 as "00". */
static gint64 read_number(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);

    if (g_str_equal(text, "00"))
        return 100;
    return g_str_has_prefix(text, "−") ? -g_ascii_strtoll(text + strlen("−"), nullptr, 10)
                                       : g_ascii_strtoll(text, nullptr, 10);
}

bool bn_roll_range_parse(const char *text, BnRollRange *range, GError **error)
{
    g_autoptr(GMatchInfo) match = nullptr;

    if (!g_regex_match(get_range_regex(), text, G_REGEX_MATCH_DEFAULT, &match))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” is not a roll such as 7, 1-3 or 19+. If a spreadsheet has "
                              "turned a range into a date, format its column as text."),
                            text);
    range->low = read_number(match, GROUP_FIRST_NUMBER);
    range->high = has_group(match, GROUP_SECOND_NUMBER) ? read_number(match, GROUP_SECOND_NUMBER)
                                                        : range->low;
    if (range->low > range->high)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The range “%s” must start with its lower number."), text);
    if (has_group(match, GROUP_AT_MOST_PREFIX) || has_group(match, GROUP_AT_MOST_SUFFIX))
        range->low = G_MININT64;
    else if (has_group(match, GROUP_AT_LEAST_PREFIX) || has_group(match, GROUP_AT_LEAST_SUFFIX))
        range->high = G_MAXINT64;
    return true;
}
