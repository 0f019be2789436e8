/* Tests leap years and multi-day festivals, from the calendar's input text to day numbers. */
#include "base/error.h"
#include "exchange/calendar-input.h"
#include "rules/calendar/calendar.h"

#include <string.h>

static BnCalendar *read_input(const char *input, GError **error)
{
    g_autofree char *stored_text = bn_calendar_convert_input(input, error);
    return stored_text ? bn_calendar_read(stored_text, error) : nullptr;
}

static gint64 parse_date(const BnCalendar *calendar, const char *text)
{
    g_autoptr(GError) error = nullptr;
    gint64 day = 0;

    (void)bn_calendar_parse(calendar, text, &day, &error);
    g_assert_no_error(error);
    return day;
}

static void test_gregorian_matches_gdate(void)
{
    g_autoptr(BnCalendar) calendar = bn_calendar_read(bn_calendar_get_presets()[2].text, nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    gint64 offset = parse_date(calendar, "0001-01-01") - 1;

    for (int i = 0; i < 3000; i++) {
        GDate date = {};
        g_date_set_julian(&date, (guint32)g_rand_int_range(random, 1, 900000));
        g_autofree char *text = g_strdup_printf("%04d-%02d-%02d", g_date_get_year(&date),
                                                g_date_get_month(&date), g_date_get_day(&date));
        gint64 day = offset + g_date_get_julian(&date);
        g_assert_cmpint(parse_date(calendar, text), ==, day);
        g_assert_cmpint(bn_calendar_get_year(calendar, day), ==, g_date_get_year(&date));

        guint month_count = (guint)g_rand_int_range(random, 0, 60);
        g_date_add_months(&date, month_count);
        g_assert_cmpint(bn_calendar_add_months(calendar, day, month_count, 0), ==,
                        offset + g_date_get_julian(&date));
    }
}

static BnCalendar *generate_calendar(GRand *random)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    int month_count = g_rand_int_range(random, 1, 6);

    g_string_printf(text, "Leap years: every %d from %d\n", g_rand_int_range(random, 1, 6),
                    g_rand_int_range(random, -9, 9));
    for (int letter = 'a'; letter < 'a' + month_count; letter++) {
        if (g_rand_boolean(random))
            g_string_append_printf(text, "%s: Feast%c, %d\n",
                                   g_rand_boolean(random) ? "Festival" : "Leap festival", letter,
                                   g_rand_int_range(random, 1, 4));
        g_string_append_printf(text, "Month: Moon%c, %d\n", letter, g_rand_int_range(random, 1, 9));
        if (g_rand_boolean(random))
            g_string_append_printf(text, "Leap length: Moon%c, %d\n", letter,
                                   g_rand_int_range(random, 1, 9));
    }
    return read_input(text->str, nullptr);
}

static void test_dates_and_anniversaries_are_consistent(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);

    for (int i = 0; i < 60; i++) {
        g_autoptr(BnCalendar) calendar = generate_calendar(random);
        gint64 start = g_rand_int_range(random, -150, 50);
        gint64 month_count = 0;

        for (gint64 day = start; day < start + 120; day++) {
            g_autofree char *text = bn_calendar_format_plain(calendar, day);
            g_assert_cmpint(parse_date(calendar, text), ==, day);

            month_count += day == bn_calendar_add_months(calendar, start, month_count + 1, 0);
            g_assert_cmpint(bn_calendar_count_whole_months(calendar, start, day), ==, month_count);
            g_assert_cmpint(bn_calendar_get_next_anniversary(calendar, start, day), >, day);
        }
        g_assert_cmpint(month_count, >, 0);
        gint64 last_day = bn_calendar_get_last_day(calendar);
        g_assert_cmpint(bn_calendar_get_year(calendar, last_day), ==, 99999);
        g_assert_cmpint(bn_calendar_get_year(calendar, last_day + 1), ==, 100000);
    }
}

static void test_stored_festival_stays_one_day(void)
{
    const char *stored_text =
        "Festival: Lampnights, 5\nFestival: Fast of 40 days\nMonth: Rime, 30\n";
    g_autoptr(BnCalendar) stored = bn_calendar_read(stored_text, nullptr);
    g_autofree char *editable_text = bn_calendar_get_editable_text(stored_text);
    g_autoptr(BnCalendar) edited = read_input(editable_text, nullptr);

    g_assert_cmpint(bn_calendar_get_year_length(stored), ==, 32);
    g_assert_cmpint(bn_calendar_get_year_length(edited), ==, 32);
    g_autofree char *date = bn_calendar_format_plain(edited, 0);
    g_assert_cmpstr(date, ==, "Lampnights, 5 0");
}

static void test_invalid_calendars_and_dates(void)
{
    static const char *const cases[][2] = {
        {"Month: Rime, 30\nLeap festival: Starday", "Leap years: every 4"},
        {"Leap years: 4\nMonth: Rime, 30\nLeap length: Rhyme, 31", "“Rhyme”"},
        {"Leap years: 4\nMonth: Rime, 30\nLeap length: Rime, 0", "at least one day"},
        {"Leap years: sometimes\nMonth: Rime, 30", "Gregorian"},
        {"Leap years: 4\nMonth: Rime, 10000\nLeap festival: Starday", "at most"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(read_input(cases[i][0], &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }

    g_autoptr(BnCalendar) calendar =
        read_input("Leap years: every 4\nMonth: Rime, 30\nLeap festival: Starday", nullptr);
    g_autoptr(GError) error = nullptr;
    gint64 day;
    g_assert_false(bn_calendar_parse(calendar, "Starday 701", &day, &error));
    g_assert_nonnull(strstr(error->message, "701 has no Starday"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/leap-calendars/gregorian", test_gregorian_matches_gdate);
    g_test_add_func("/leap-calendars/consistency", test_dates_and_anniversaries_are_consistent);
    g_test_add_func("/leap-calendars/stored-festival", test_stored_festival_stays_one_day);
    g_test_add_func("/leap-calendars/errors", test_invalid_calendars_and_dates);
    return g_test_run();
}
