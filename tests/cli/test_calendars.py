"""Calendar files on the command line."""

import json
import unittest

from cli.program import CAMPAIGN, CliTest

MONTHS = [
    {"name": "Rime", "numberOfDays": 30, "numberOfLeapYearDays": 31},
    {"name": "Lampnights", "numberOfDays": 5, "numberOfLeapYearDays": 5, "intercalary": True},
    {"name": "Starday", "numberOfDays": 0, "numberOfLeapYearDays": 1, "intercalary": True},
    {"name": "Sowing", "numberOfDays": 30},
]
LEAP_RULE = {"rule": "custom", "customMod": 4, "startingYear": 1}
YEAR = {"numericRepresentation": 701, "postfix": " AF"}
CALENDAR = {"months": MONTHS, "leapYear": LEAP_RULE, "year": YEAR, "weekdays": [{"name": "Oneday"}] * 6}


class Calendars(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN)

    def assert_advance(self, option, count, expected_date):
        self.assertIn(f"now {expected_date}.", self.run_cli("advance", CAMPAIGN, option, count))

    def test_festival_of_several_days(self):
        self.write_file("calendar.txt", "Festival: Lampnights, 5\r\nMonth: Rime, 30\r\nMonth: Sowing, 30\r\n")
        self.run_cli("calendar", CAMPAIGN, "calendar.txt")
        self.assert_advance("--days", 65, "1 Lampnights 2")

    def test_simple_calendar_variants(self):
        for document in [
            {"calendar": CALENDAR},
            {"exportVersion": 2, "calendars": [CALENDAR], "notes": {"default": ["x" * 200_000]}},
            {"monthSettings": MONTHS, "leapYearSettings": LEAP_RULE, "yearSettings": YEAR,
             "weekdaySettings": CALENDAR["weekdays"]},
        ]:
            self.write_file("calendar.json", json.dumps(document))
            self.run_cli("calendar", CAMPAIGN, "calendar.json", "--today", "31 Rime 701")
            self.assert_advance("--weeks", 1, "Starday 701 AF")
            self.assert_advance("--days", 66, "1 Sowing 702 AF")

    def test_unsupported_json_has_short_error(self):
        for document, expected in [({"a": 1}, "Simple Calendar"),
                                   (CALENDAR | {"leapYear": {"rule": "custom"}}, "customMod"),
                                   ({"calendars": [CALENDAR] * 2}, "2 calendars")]:
            self.write_file("calendar.json", json.dumps(document))
            self.assert_fails("calendar", CAMPAIGN, "calendar.json", expected_text=expected)


if __name__ == "__main__":
    unittest.main()
