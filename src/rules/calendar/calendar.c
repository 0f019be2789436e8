/* The preset calendars, and the parser of calendar definitions. */
#include "rules/calendar/calendar-days.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/calendar/date-tokens.h"

constexpr int MAX_QUOTED_CHARACTERS = 60;
constexpr int MAX_PERIODS = 400;
constexpr int MAX_YEAR_LENGTH = 10000;

#define DEFAULT_CALENDAR_TEXT                                                                      \
    "Week: 7\n"                                                                                    \
    "First year: 878\n"                                                                            \
    "Month: January, 31\n"                                                                         \
    "Month: February, 28\n"                                                                        \
    "Month: March, 31\n"                                                                           \
    "Month: April, 30\n"                                                                           \
    "Month: May, 31\n"                                                                             \
    "Month: June, 30\n"                                                                            \
    "Month: July, 31\n"                                                                            \
    "Month: August, 31\n"                                                                          \
    "Month: September, 30\n"                                                                       \
    "Month: October, 31\n"                                                                         \
    "Month: November, 30\n"                                                                        \
    "Month: December, 31\n"

static const char default_definition[] = DEFAULT_CALENDAR_TEXT;
static const char gregorian_definition[] =
    DEFAULT_CALENDAR_TEXT "Leap years: Gregorian\nLeap length: February, 29\n";

static const char birthright_definition[] = "Week: 8\n"
                                            "First year: 551\n"
                                            "Festival: Day of Rebirth\n"
                                            "Month: Sarimiere, 32\n"
                                            "Month: Talienir, 32\n"
                                            "Month: Roelir, 32\n"
                                            "Festival: Night of Fire\n"
                                            "Month: Haelynir, 32\n"
                                            "Month: Anarire, 32\n"
                                            "Month: Deismir, 32\n"
                                            "Festival: Veneration of the Sleeping\n"
                                            "Month: Erntenir, 32\n"
                                            "Month: Sehnir, 32\n"
                                            "Month: Emmanir, 32\n"
                                            "Festival: Eve of the Dead\n"
                                            "Month: Keltier, 32\n"
                                            "Month: Faniele, 32\n"
                                            "Month: Pasiphiel, 32\n";

const BnCalendarPreset *bn_calendar_get_presets(void)
{
    static const BnCalendarPreset presets[] = {
        {"familiar", N_("January to December"), default_definition},
        {"birthright", N_("Birthright"), birthright_definition},
        {"gregorian", N_("January to December, with leap years"), gregorian_definition},
        {0},
    };
    return presets;
}

const char *bn_calendar_get_default_text(void)
{
    return default_definition;
}

static bool has_letters(const char *tokens)
{
    return tokens[strspn(tokens, " -0123456789")] != '\0';
}

/* Returns true if `longer` is `shorter` plus numbers. Such names are ambiguous: "Moon 2" could also
 * mean the month "Moon" of year 2. */
static bool differs_only_by_numbers(const char *longer, const char *shorter)
{
    g_autoptr(GString) rest = g_string_new(longer);
    return g_string_replace(rest, shorter, " ", 1) > 0 && !has_letters(rest->str);
}

static bool check_name(const BnCalendar *calendar, const char *name, GError **error)
{
    g_autofree char *tokens = bn_date_normalize_tokens(name);
    if (!has_letters(tokens))
        return bn_set_error(error, BN_ERROR_INVALID, _("It needs a name with letters in it."));
    for (guint i = 0; i < calendar->periods->len; i++) {
        g_autofree char *other =
            bn_date_normalize_tokens(g_array_index(calendar->periods, BnPeriod, i).name);
        if (g_str_equal(tokens, other))
            return bn_set_error(error, BN_ERROR_INVALID, _("That name is already used."));
        if (differs_only_by_numbers(tokens, other) || differs_only_by_numbers(other, tokens))
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("It differs from “%s” only by a number, which would be read as a "
                                  "date’s day or year."),
                                g_array_index(calendar->periods, BnPeriod, i).name);
    }
    return true;
}

static bool fail_year_limit(GError **error)
{
    return bn_set_error(error, BN_ERROR_LIMIT,
                        _("A year may have at most %d days, and %d months and festivals."),
                        MAX_YEAR_LENGTH, MAX_PERIODS);
}

static bool add_period(BnCalendar *calendar, const char *name, gint64 length, gint64 leap_length,
                       bool is_festival, GError **error)
{
    if (calendar->periods->len == MAX_PERIODS ||
        calendar->year_length[false] + length > MAX_YEAR_LENGTH)
        return fail_year_limit(error);
    if (!check_name(calendar, name, error))
        return false;
    if (!is_festival)
        g_array_append_val(calendar->months, calendar->periods->len);
    BnPeriod period = {.name = g_strdup(name),
                       .first_day = {calendar->year_length[false]},
                       .length = {length, leap_length},
                       .is_festival = is_festival};
    g_array_append_val(calendar->periods, period);
    calendar->year_length[false] += length;
    return true;
}

/* Splits `value`, such as "May, 31", into the returned name and `length`. The caller frees the
 * name. */
static char *split_length(const char *value, gint64 min_length, gint64 *length, GError **error)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^(.*?)[\\s,;]+(\\d+)(?:\\s*days?)?$", value, G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 3) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("It needs a name and a number of days, as in “Month: May, 31”."));
        return nullptr;
    }
    return bn_parse_integer(parts[2], min_length, MAX_YEAR_LENGTH, length, error)
               ? g_strdup(parts[1])
               : nullptr;
}

static bool read_period(BnCalendar *calendar, const char *value, bool is_festival, GError **error)
{
    gint64 length = 0;
    g_autofree char *name = split_length(value, 1, &length, error);
    return name && add_period(calendar, name, length, length, is_festival, error);
}

static bool read_leap_festival(BnCalendar *calendar, const char *value, GError **error)
{
    gint64 length = 1;
    bool has_length =
        g_regex_match_simple("[,;]\\s*\\d+$|\\d\\s*days?$", value, G_REGEX_CASELESS, 0);
    g_autofree char *name = has_length ? split_length(value, 1, &length, error) : g_strdup(value);
    return name && add_period(calendar, name, 0, length, true, error);
}

static bool read_leap_length(BnCalendar *calendar, const char *value, GError **error)
{
    gint64 length = 0;
    g_autofree char *name = split_length(value, 0, &length, error);
    if (!name)
        return false;

    g_autofree char *tokens = bn_date_normalize_tokens(name);
    for (guint i = 0; i < calendar->periods->len; i++) {
        BnPeriod *period = &g_array_index(calendar->periods, BnPeriod, i);
        g_autofree char *period_tokens = bn_date_normalize_tokens(period->name);
        if (!g_str_equal(tokens, period_tokens))
            continue;
        period->length[true] = length;
        return length > 0 || (period->is_festival && period->length[false] > 0) ||
               bn_set_error(error, BN_ERROR_INVALID, _("It needs at least one day."));
    }
    return bn_set_error(error, BN_ERROR_INVALID, _("No month or festival above it is called “%s”."),
                        name);
}

static bool read_leap_rule(BnCalendar *calendar, const char *value, GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:gregorian|(?:every\\s+)?(\\d+)(?:\\s*years?)?)(?:[\\s,]+from\\s+(-?\\d+))?()$", value,
        G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 3)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Leap years are “every 4”, “every 4 from 1372” or “Gregorian”."));

    calendar->skips_centuries = !*parts[1];
    return bn_parse_integer(*parts[1] ? parts[1] : "4", 1, BN_CALENDAR_MAX_YEAR,
                            &calendar->leap_interval, error) &&
           bn_parse_integer(*parts[2] ? parts[2] : "0", -BN_CALENDAR_MAX_YEAR, BN_CALENDAR_MAX_YEAR,
                            &calendar->leap_origin, error);
}

/* Computes the period offsets and the length of a leap year. Call it after all lines are parsed. */
static bool compute_leap_year(BnCalendar *calendar, GError **error)
{
    bool has_leap_days = false;

    for (guint i = 0; i < calendar->periods->len; i++) {
        BnPeriod *period = &g_array_index(calendar->periods, BnPeriod, i);
        period->first_day[true] = calendar->year_length[true];
        calendar->year_length[true] += period->length[true];
        has_leap_days |= period->length[true] != period->length[false];
    }
    if (has_leap_days && calendar->leap_interval == 0)
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("A calendar with leap days needs a line such as “Leap years: every 4”."));
    return calendar->year_length[true] <= MAX_YEAR_LENGTH || fail_year_limit(error);
}

static bool read_season(BnCalendar *calendar, const char *value, GError **error)
{
    for (BnSeason season = 0; season < BN_N_SEASONS; season++)
        if (bn_matches_keyword(value, bn_season_choices.keys[season])) {
            g_array_append_vals(calendar->seasons, &(BnSeasonStart){calendar->months->len, season},
                                1);
            return true;
        }
    return bn_set_error(error, BN_ERROR_INVALID,
                        _("A season is “spring”, “summer”, “autumn” or “winter”."));
}

static bool read_line(BnCalendar *calendar, const char *line, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(line, ":", 2);
    const char *key = parts[1] ? g_strstrip(parts[0]) : "";
    const char *value = parts[1] ? g_strstrip(parts[1]) : "";

    if (bn_matches_keyword(key, "month"))
        return read_period(calendar, value, false, error);
    if (bn_matches_keyword(key, "festival"))
        return add_period(calendar, value, 1, 1, true, error);
    if (bn_matches_keyword(key, "festival-period"))
        return read_period(calendar, value, true, error);
    if (bn_matches_keyword(key, "leap-festival"))
        return read_leap_festival(calendar, value, error);
    if (bn_matches_keyword(key, "leap-length"))
        return read_leap_length(calendar, value, error);
    if (bn_matches_keyword(key, "leap-years") || bn_matches_keyword(key, "leap-year"))
        return read_leap_rule(calendar, value, error);
    if (bn_matches_keyword(key, "season"))
        return read_season(calendar, value, error);
    if (bn_matches_keyword(key, "week"))
        return bn_parse_integer(value, 1, MAX_YEAR_LENGTH, &calendar->week_length, error);
    if (bn_matches_keyword(key, "first-year"))
        return bn_parse_integer(value, -BN_CALENDAR_MAX_YEAR, BN_CALENDAR_MAX_YEAR,
                                &calendar->first_year, error);
    if (!bn_matches_keyword(key, "era"))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("A line starts with “Month:”, “Festival:”, “Season:”, “Week:”, “First year:”, "
              "“Era:”, “Leap years:”, “Leap length:” or “Leap festival:”."));
    g_free(calendar->era);
    calendar->era = *value ? g_strdup(value) : nullptr;
    return true;
}

static bool read_lines(BnCalendar *calendar, const char *text, GError **error)
{
    if (strlen(text) > BN_CALENDAR_MAX_BYTES)
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("A calendar’s text may have at most %s bytes."),
                            bn_format_grouped(BN_CALENDAR_MAX_BYTES).text);
    if (!g_utf8_validate(text, -1, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("The calendar is not UTF-8 text."));

    const char *byte_order_mark = "\xef\xbb\xbf";
    g_auto(GStrv) lines = g_regex_split_simple(
        "\\R", g_str_has_prefix(text, byte_order_mark) ? text + strlen(byte_order_mark) : text, 0,
        0);
    for (int i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        if (*line && *line != '#' && !read_line(calendar, line, error)) {
            g_autofree char *excerpt = bn_truncate_text(line, MAX_QUOTED_CHARACTERS);
            g_prefix_error(error, _("Line %d of the calendar, “%s”: "), i + 1, excerpt);
            return false;
        }
    }
    if (calendar->months->len == 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A calendar needs at least one month, as in “Month: May, 31”."));
    return compute_leap_year(calendar, error);
}

static void clear_period(gpointer period)
{
    g_free(((BnPeriod *)period)->name);
}

BnCalendar *bn_calendar_read(const char *text, GError **error)
{
    g_autoptr(BnCalendar) calendar = g_new0(BnCalendar, 1);
    calendar->periods = g_array_new(false, false, sizeof(BnPeriod));
    g_array_set_clear_func(calendar->periods, clear_period);
    calendar->months = g_array_new(false, false, sizeof(guint));
    calendar->seasons = g_array_new(false, false, sizeof(BnSeasonStart));
    calendar->week_length = 7;
    calendar->first_year = 1;
    return read_lines(calendar, text, error) ? g_steal_pointer(&calendar) : nullptr;
}

void bn_calendar_free(BnCalendar *calendar)
{
    if (!calendar)
        return;
    g_array_unref(calendar->periods);
    g_array_unref(calendar->months);
    g_array_unref(calendar->seasons);
    g_free(calendar->era);
    g_free(calendar);
}
