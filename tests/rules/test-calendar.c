#include "base/error.h"
#include "rules/calendar/calendar.h"

static BnCalendar *load_preset(int index)
{
    return bn_calendar_read(bn_calendar_get_presets()[index].text, nullptr);
}

static gint64 parse_day(const BnCalendar *calendar, const char *text)
{
    g_autoptr(GError) error = nullptr;
    gint64 day = 0;
    (void)bn_calendar_parse(calendar, text, &day, &error);
    g_assert_no_error(error);
    return day;
}

static void assert_date(const BnCalendar *calendar, gint64 day, const char *expected)
{
    g_autofree char *text = bn_calendar_format(calendar, day);
    g_assert_cmpstr(text, ==, expected);
}

static void test_presets(void)
{
    g_autoptr(BnCalendar) default_calendar = load_preset(0);
    g_autoptr(BnCalendar) birthright = load_preset(1);
    g_assert_cmpint(bn_calendar_get_year_length(default_calendar), ==, 365);
    g_assert_cmpint(bn_calendar_get_year_length(birthright), ==, 388);
    g_assert_cmpint(bn_calendar_get_week_length(birthright), ==, 8);
    assert_date(default_calendar, bn_calendar_get_default_start(default_calendar), "1 January 878");
    assert_date(birthright, bn_calendar_get_default_start(birthright), "Day of Rebirth 551");
}

static void test_format_parse_round_trip(void)
{
    const char *texts[] = {
        bn_calendar_get_presets()[0].text,
        bn_calendar_get_presets()[1].text,
        "\xef\xbb\xbf# Mine\r\nERA: of the King\r\n\r\nmonth: May 120 days\r\nFestival: May Day\r\n"
        "Month: Moon 2, 20\r\nMonth: Ærra Gēola; 9\r\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(BnCalendar) calendar = bn_calendar_read(texts[i], nullptr);
        for (gint64 day = -400; day < 400000; day += day < 800 ? 1 : 997) {
            g_autofree char *text = bn_calendar_format(calendar, day);
            g_assert_cmpint(parse_day(calendar, text), ==, day);
        }
    }
}

static void test_parse_date_formats(void)
{
    g_autoptr(BnCalendar) calendar = load_preset(0);
    const char *equivalent_dates[] = {"may 25th, 878",      "25th of MAY 878 AD", "0878-05-25",
                                      "878/5/25",           "25/05/878",          "5/25/878",
                                      "25.5.878",           "25-May-878",         "878 May 25",
                                      "878-05-25T00:00:00", " 25. May 878 "};
    for (guint i = 0; i < G_N_ELEMENTS(equivalent_dates); i++)
        assert_date(calendar, parse_day(calendar, equivalent_dates[i]), "25 May 878");
    assert_date(calendar, parse_day(calendar, "3 Sept. 1066"), "3 September 1066");
    assert_date(calendar, parse_day(calendar, "May 878"), "1 May 878");
    assert_date(calendar, parse_day(calendar, "1066"), "1 January 1066");

    const char *invalid_cases[][2] = {
        {"05/06/878", "could come first"},
        {"1/2/3", "could be the year"},
        {"29 February 880", "1 to 28"},
        {"12 Smarch 878", "“smarch”"},
        {"12 May", "one year"},
        {"", "one year"},
        {"878-13-01", "no month 13"},
        {"1 Ju 878", "June or July"},
        {"1 May 99999999999999999999", "five digits"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(invalid_cases); i++) {
        g_autoptr(GError) error = nullptr;
        gint64 day = 0;
        g_assert_false(bn_calendar_parse(calendar, invalid_cases[i][0], &day, &error));
        g_assert_nonnull(strstr(error->message, invalid_cases[i][1]));
    }
}

static void test_add_months(void)
{
    g_autoptr(BnCalendar) calendar = load_preset(0);
    gint64 start = parse_day(calendar, "31 January 878");
    gint64 february = bn_calendar_add_months(calendar, start, 1, 0);
    assert_date(calendar, february, "28 February 878");
    assert_date(calendar, bn_calendar_add_months(calendar, february, 1, 31), "31 March 878");
    assert_date(calendar, bn_calendar_add_months(calendar, start, -2, 0), "30 November 877");
    g_assert_cmpint(bn_calendar_count_whole_months(calendar, start, february - 1), ==, 0);
    g_assert_cmpint(bn_calendar_count_whole_months(calendar, start, february), ==, 1);
    assert_date(calendar, bn_calendar_get_next_anniversary(calendar, start, february),
                "31 March 878");
}

static void test_festival_belongs_to_preceding_month(void)
{
    g_autoptr(BnCalendar) calendar = load_preset(1);
    gint64 start = bn_calendar_get_default_start(calendar);
    assert_date(calendar, bn_calendar_add_months(calendar, start, 1, 0), "32 Sarimiere 551");
    assert_date(calendar, bn_calendar_add_months(calendar, start, 3, 0), "Night of Fire 551");
    g_assert_cmpint(bn_calendar_add_months(calendar, start, 12, 0), ==, start + 388);
}

static void test_invalid_calendars(void)
{
    const char *invalid_cases[][2] = {
        {"Week: 7", "at least one month"},
        {"Month: May", "Line 1"},
        {"Month: May, 31\nMonth: MAY, 30", "already used"},
        {"Month: Moon, 30\nMonth: Moon 2, 30", "only by a number"},
        {"Month: May, 0", "“Month: May, 0”"},
        {"Month: 7, 30", "letters"},
        {"\nMoon: May, 31", "Line 2"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(invalid_cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(bn_calendar_read(invalid_cases[i][0], &error));
        g_assert_nonnull(strstr(error->message, invalid_cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/calendar/presets", test_presets);
    g_test_add_func("/calendar/reads-what-it-writes", test_format_parse_round_trip);
    g_test_add_func("/calendar/typed-dates", test_parse_date_formats);
    g_test_add_func("/calendar/a-month-on", test_add_months);
    g_test_add_func("/calendar/festivals", test_festival_belongs_to_preceding_month);
    g_test_add_func("/calendar/bad", test_invalid_calendars);
    return g_test_run();
}
