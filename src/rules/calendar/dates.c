/* Parses dates from user input. */
#include "rules/calendar/calendar-days.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/calendar/date-tokens.h"

constexpr int MAX_NUMBERS = 3;
constexpr int MAX_DATE_BYTES = 1000;
constexpr int MIN_ABBREVIATION_LENGTH = 3;

typedef struct {
    const BnCalendar *calendar;
    const BnPeriod *period; /* nullptr unless the text names a month or festival */
    int count;
    gint64 numbers[MAX_NUMBERS];
    gboolean is_year[MAX_NUMBERS]; /* true if the number is negative or has at least three digits */
} ParsedDate;

/* Removes the longest complete period name from `tokens` and sets `date->period`. The longest match
 * wins, so that "May Day" is not parsed as "May". */
static void extract_period_name(ParsedDate *date, GString *tokens)
{
    g_autofree char *longest_match = g_strdup("");
    for (guint i = 0; i < 2 * date->calendar->periods->len; i++) {
        const BnPeriod *period = &g_array_index(date->calendar->periods, BnPeriod, i / 2);
        g_autofree char *name =
            bn_date_normalize_tokens(i % 2 ? bn_period_get_label(period) : period->name);
        if (strlen(name) > strlen(longest_match) && strstr(tokens->str, name)) {
            g_free(longest_match);
            longest_match = g_steal_pointer(&name);
            date->period = period;
        }
    }
    if (date->period)
        g_string_replace(tokens, longest_match, " ", 1);
}

static bool parse_abbreviation(ParsedDate *date, const char *token, GError **error)
{
    const BnPeriod *found = nullptr;
    for (guint i = 0; i < date->calendar->periods->len; i++) {
        const BnPeriod *period = &g_array_index(date->calendar->periods, BnPeriod, i);
        g_autofree char *name = bn_date_normalize_tokens(bn_period_get_label(period));
        if (!g_str_has_prefix(name + 1, token))
            continue;
        if (found)
            return bn_set_error(error, BN_ERROR_INVALID, _("“%s” could be %s or %s."), token,
                                bn_period_get_label(found), bn_period_get_label(period));
        found = period;
    }
    if (!found || strlen(token) < MIN_ABBREVIATION_LENGTH)
        return bn_set_error(error, BN_ERROR_INVALID, _("The calendar has no month called “%s”."),
                            token);
    date->period = found;
    return true;
}

static bool parse_token(ParsedDate *date, const char *token, GError **error)
{
    static const char *const ordinal_suffixes[] = {"", "st", "nd", "rd", "th", nullptr};
    static const char *const ignored_tokens[] = {"", "of", "the", "ad", "ce", nullptr};
    char *end = nullptr;
    gint64 number = g_ascii_strtoll(token, &end, 10);

    if (g_strv_contains(ignored_tokens, token))
        return true;
    if (end == token && !date->period)
        return parse_abbreviation(date, token, error);
    if (end == token || !g_strv_contains(ordinal_suffixes, end) || date->count == MAX_NUMBERS)
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a valid part of a date."),
                            token);
    date->is_year[date->count] = number < 0 || end - token >= 3;
    date->numbers[date->count++] = number;
    return true;
}

static bool tokenize_date(ParsedDate *date, const char *text, GError **error)
{
    /* Strip the time of day, which spreadsheets append to dates. */
    g_auto(GStrv) parts = g_regex_split_simple("[ T]\\d\\d?:\\d\\d(?::\\d\\d)?Z?\\s*$", text, 0, 0);
    g_autofree char *folded = bn_date_normalize_tokens(parts[0] ? parts[0] : "");
    g_autofree char *era = bn_date_normalize_tokens(date->calendar->era ? date->calendar->era : "");
    g_autoptr(GString) tokens = g_string_new(folded);
    if (g_str_has_suffix(tokens->str, era))
        g_string_truncate(tokens, tokens->len - strlen(era) + 1);
    extract_period_name(date, tokens);

    g_auto(GStrv) token_list = g_strsplit(tokens->str, " ", -1);
    for (int i = 0; token_list[i]; i++)
        if (!parse_token(date, token_list[i], error))
            return false;
    return true;
}

static bool compute_day_number(const BnCalendar *calendar, gint64 year, const BnPeriod *period,
                               gint64 number, gint64 *day, GError **error)
{
    if (year < -BN_CALENDAR_MAX_YEAR || year > BN_CALENDAR_MAX_YEAR)
        return bn_set_error(error, BN_ERROR_INVALID, _("A year may have at most five digits."));
    bool is_leap = bn_calendar_is_leap_year(calendar, year);
    if (period->length[is_leap] == 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("The year %s has no %s."),
                            bn_format_plain(year).text, bn_period_get_label(period));
    if (number < 1 || number > period->length[is_leap])
        return bn_set_error(error, BN_ERROR_INVALID, _("The days of %s run from 1 to %s."),
                            bn_period_get_label(period),
                            bn_format_plain(period->length[is_leap]).text);
    *day = bn_calendar_get_year_start(calendar, year) + period->first_day[is_leap] + number - 1;
    return true;
}

static bool resolve_named_date(const ParsedDate *date, gint64 *day, GError **error)
{
    const gint64 *numbers = date->numbers;
    if (date->count == 2) {
        int year_index =
            date->is_year[0] && !date->is_year[1] &&
                    numbers[0] > MAX(date->period->length[false], date->period->length[true])
                ? 0
                : 1;
        return compute_day_number(date->calendar, numbers[year_index], date->period,
                                  numbers[1 - year_index], day, error);
    }
    if (date->count == 1 && (bn_period_is_single_day(date->period) || date->is_year[0]))
        return compute_day_number(date->calendar, numbers[0], date->period, 1, day, error);
    return bn_set_error(error, BN_ERROR_INVALID, _("It needs one day, one month and one year."));
}

static bool resolve_numeric_date(const ParsedDate *date, bool has_dots, gint64 *day, GError **error)
{
    const BnCalendar *calendar = date->calendar;
    const gint64 *numbers = date->numbers;
    gint64 months = calendar->months->len;
    if (date->count == 1)
        return compute_day_number(calendar, numbers[0], &(BnPeriod){.length = {1, 1}}, 1, day,
                                  error);
    if (date->count != MAX_NUMBERS)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("It needs one day, one month and one year."));
    if (!date->is_year[0] && !date->is_year[2])
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Any of its numbers could be the year; write the month’s name."));

    bool year_first = date->is_year[0];
    if (!year_first && !has_dots && numbers[0] != numbers[1] &&
        MAX(numbers[0], numbers[1]) <= months)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The day or the month could come first; write the month’s name."));
    bool month_first = !year_first && !has_dots && numbers[1] > months;
    gint64 month = numbers[month_first ? 0 : 1];
    if (month < 1 || month > months)
        return bn_set_error(error, BN_ERROR_INVALID, _("The calendar has no month %s."),
                            bn_format_plain(month).text);
    return compute_day_number(calendar, numbers[year_first ? 0 : 2],
                              bn_calendar_get_month(calendar, month - 1),
                              numbers[year_first ? 2 : month_first], day, error);
}

bool bn_calendar_parse(const BnCalendar *calendar, const char *text, gint64 *day, GError **error)
{
    if (strlen(text) > MAX_DATE_BYTES || !g_utf8_validate(text, -1, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A date must be a short line of UTF-8 text."));

    ParsedDate date = {.calendar = calendar};
    if (tokenize_date(&date, text, error) &&
        (date.period ? resolve_named_date(&date, day, error)
                     : resolve_numeric_date(&date, strchr(text, '.') != nullptr, day, error)))
        return true;
    g_prefix_error(error, _("“%s” is not a date. "), text);
    return false;
}
