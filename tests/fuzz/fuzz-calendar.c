/* Fuzzes the parser of calendar files, in the text format and in Simple Calendar's JSON. */
#include "exchange/calendar-input.h"
#include "fuzz/fuzz.h"
#include "rules/calendar/calendar.h"

void fuzz_init_target(GPtrArray *seeds)
{
    fuzz_add_seed(seeds, "Leap years: every 4 from 2\nFestival: Lampnights, 5\nMonth: Rime, 30\n"
                         "Leap length: Rime, 31\nLeap festival: Starday\n");
    fuzz_add_json_seed(seeds, "{'calendars': [{'leapYear': {'rule': 'custom', 'customMod': 4}, "
                              "'year': {'numericRepresentation': 701, 'postfix': ' AF'}, 'months': "
                              "[{'name': 'Rime', 'numberOfDays': 30, 'numberOfLeapYearDays': 31}, "
                              "{'name': 'Yule', 'numberOfDays': 2, 'intercalary': true}]}]}");
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autofree char *text = bn_calendar_convert_input(fuzz_get_text(input), error);
    if (!FUZZ_TRY(text))
        return;
    g_autoptr(BnCalendar) calendar = bn_calendar_read(text, error);
    if (!FUZZ_TRY(calendar))
        return;

    gint64 day = bn_calendar_get_default_start(calendar);
    for (int i = 0; i < 30; i++) {
        gint64 next_day = bn_calendar_add_months(calendar, day, 1, 0);
        g_assert_cmpint(next_day, >, day);
        g_free(bn_calendar_format(calendar, next_day - 1));
        day = next_day;
    }
}
