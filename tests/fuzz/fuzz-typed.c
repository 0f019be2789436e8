/* Fuzzes the parsers of user input. The first line is parsed as a date, an integer and a flag; the
 * remaining lines define the calendar. */
#include "base/text.h"
#include "fuzz/fuzz.h"

#include <string.h>

void fuzz_init_target(GPtrArray *seeds)
{
    const char *const input_texts[] = {
        "May 12th, 878", "12 Sept 878", "878-05-12", "25/12/878", "May 878",
        "1,500",         "−2",          "1'500.0",   "Yes"};

    for (const BnCalendarPreset *preset = bn_calendar_get_presets(); preset->key; preset++)
        for (guint i = 0; i < G_N_ELEMENTS(input_texts); i++) {
            g_autofree char *seed = g_strconcat(input_texts[i], "\n", preset->text, nullptr);
            fuzz_add_seed(seeds, seed);
        }
}

static void check_date_round_trip(const BnCalendar *calendar, const char *input_text)
{
    FUZZ_ERROR;
    gint64 day = bn_calendar_get_default_start(calendar), reparsed_day = 0;
    FUZZ_TRY(bn_calendar_parse(calendar, input_text, &day, error));

    g_autofree char *formatted = bn_calendar_format_plain(calendar, day);
    (void)bn_calendar_parse(calendar, formatted, &reparsed_day, error);
    g_assert_no_error(local_error);
    g_assert_cmpint(reparsed_day, ==, day);
    g_assert_cmpint(bn_calendar_get_next_anniversary(calendar, day, day), >, day);
    g_free(bn_calendar_format(calendar, bn_calendar_add_months(calendar, day, -1000, 0)));
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_auto(GStrv) parts = g_strsplit(fuzz_get_text(input), "\n", 2);
    gint64 number = 0;
    gboolean flag = false;

    if (!parts[0])
        return;
    FUZZ_TRY(bn_parse_integer(parts[0], G_MININT64, G_MAXINT64, &number, error));
    FUZZ_TRY(bn_parse_boolean(parts[0], &flag, error));
    g_free(bn_fold_text(parts[0]));

    g_autoptr(BnCalendar) calendar = bn_calendar_read(parts[1] ? parts[1] : "", error);
    if (FUZZ_TRY(calendar))
        check_date_round_trip(calendar, parts[0]);
}
