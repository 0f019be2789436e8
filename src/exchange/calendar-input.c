#include "exchange/calendar-input.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "exchange/maps/json.h"
#include "store/record.h"

#include <string.h>

/* Group 1 is the value of a "Festival:" line that ends in a number of days. */
static const char FESTIVAL_WITH_LENGTH[] =
    "(?m)^\\h*festival\\h*:(.*?(?:[,;]\\h*\\d+(?:\\h*days?)?|\\h\\d+\\h*days?))\\h*$";

static char *replace_lines(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, nullptr);
    char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, nullptr);

    return result ? result : g_strdup(text);
}

/* --- Simple Calendar */

static bool is_member_needed(const char *const *path, guint)
{
    return !g_str_equal(path[0], "notes");
}

/* Returns the member `key` of `calendar`, or else `old_key`, its name in version 1 of the export.
 */
static const BnJson *get_member(const BnJson *calendar, const char *key, const char *old_key)
{
    const BnJson *member = bn_json_get_member(calendar, key);
    return member ? member : bn_json_get_member(calendar, old_key);
}

/* Returns the string at `key` of `object`, on one line and trimmed. The caller frees it. */
static char *get_name(const BnJson *object, const char *key)
{
    char *name =
        bn_truncate_text(bn_json_get_text(bn_json_get_member(object, key), ""), BN_MAX_NAME_LENGTH);

    return g_strstrip(name);
}

/* Appends the "Leap years:" line of `rule` to `text`, if it has leap years. */
[[nodiscard]] static bool append_leap_rule(GString *text, const BnJson *rule, GError **error)
{
    const char *kind = bn_json_get_text(bn_json_get_member(rule, "rule"), "none");
    int interval = bn_json_get_index(bn_json_get_member(rule, "customMod"));
    double first_year = bn_json_get_number(bn_json_get_member(rule, "startingYear"), 0);

    if (g_str_equal(kind, "custom") && interval < 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The leap year rule’s “customMod” is not a number of years."));
    if (g_str_equal(kind, "gregorian"))
        g_string_append(text, "Leap years: Gregorian");
    else if (g_str_equal(kind, "custom") && interval > 0)
        g_string_append_printf(text, "Leap years: every %d", interval);
    else
        return g_str_equal(kind, "none") || g_str_equal(kind, "custom") ||
               bn_set_error(error, BN_ERROR_INVALID, _("The leap year rule “%s” is not known."),
                            kind);
    if (first_year != 0)
        g_string_append_printf(text, " from %.0f", first_year);
    g_string_append_c(text, '\n');
    return true;
}

[[nodiscard]] static bool append_month(GString *text, const BnJson *month, bool has_leap_years,
                                       GError **error)
{
    g_autofree char *name = get_name(month, "name");
    int length = bn_json_get_index(bn_json_get_member(month, "numberOfDays"));
    int leap_length = bn_json_get_index(bn_json_get_member(month, "numberOfLeapYearDays"));
    bool is_festival = bn_json_get_number(bn_json_get_member(month, "intercalary"), 0) != 0;

    if (length < 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("The month “%s” has no “numberOfDays”."),
                            name);
    if (!has_leap_years || leap_length < 0)
        leap_length = length;

    if (length > 0)
        g_string_append_printf(text, "%s: %s, %d\n", is_festival ? "Festival period" : "Month",
                               name, length);
    if (leap_length != length)
        g_string_append_printf(text, "Leap %s: %s, %d\n", length > 0 ? "length" : "festival", name,
                               leap_length);
    return true;
}

static char *convert_simple_calendar(const BnJson *calendar, GError **error)
{
    const BnJson *months = get_member(calendar, "months", "monthSettings");
    const BnJson *year = get_member(calendar, "year", "yearSettings");
    if (bn_json_get_length(months) == 0) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("This JSON has no list of “months”. Use an export of Simple Calendar, or "
                      "write a line for each month, as in “Month: May, 31”."));
        return nullptr;
    }

    g_autoptr(GString) text = g_string_new(nullptr);
    guint week_length = bn_json_get_length(get_member(calendar, "weekdays", "weekdaySettings"));
    if (week_length > 0)
        g_string_append_printf(text, "Week: %u\n", week_length);
    double first_year = bn_json_get_number(
        bn_json_get_member(bn_json_get_member(calendar, "currentDate"), "year"),
        bn_json_get_number(bn_json_get_member(year, "numericRepresentation"), 1));
    g_string_append_printf(text, "First year: %.0f\n", first_year);
    g_autofree char *postfix = get_name(year, "postfix");
    g_autofree char *prefix = get_name(year, "prefix");
    if (*postfix || *prefix)
        g_string_append_printf(text, "Era: %s\n", *postfix ? postfix : prefix);

    gsize length_without_rule = text->len;
    if (!append_leap_rule(text, get_member(calendar, "leapYear", "leapYearSettings"), error))
        return nullptr;
    bool has_leap_years = text->len > length_without_rule;
    BN_JSON_FOREACH(month, months)
    if (!append_month(text, month, has_leap_years, error))
        return nullptr;
    return g_string_free(g_steal_pointer(&text), false);
}

static char *convert_json(const char *input, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(input, strlen(input));
    g_autoptr(BnJsonTree) tree = bn_json_parse(bytes, is_member_needed, nullptr, error);
    if (!tree)
        return nullptr;

    /* An export has "calendars", a predefined calendar has "calendar", and version 1 neither. */
    const BnJson *root = bn_json_get_first_child(bn_json_tree_get_documents(tree));
    const BnJson *calendars = bn_json_get_member(root, "calendars");
    if (bn_json_get_length(calendars) > 1) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("The export holds %u calendars. Export only the one to use."),
                    bn_json_get_length(calendars));
        return nullptr;
    }
    const BnJson *calendar =
        calendars ? bn_json_get_first_child(calendars) : bn_json_get_member(root, "calendar");
    return convert_simple_calendar(calendar ? calendar : root, error);
}

/* --- Text and JSON input */

char *bn_calendar_convert_input(const char *input, GError **error)
{
    if (!g_utf8_validate(input, -1, nullptr)) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The calendar is not UTF-8 text."));
        return nullptr;
    }
    if (g_str_has_prefix(input, BN_BYTE_ORDER_MARK))
        input += strlen(BN_BYTE_ORDER_MARK);
    if (input[strspn(input, " \t\r\n")] == '{')
        return convert_json(input, error);
    return replace_lines(input, FESTIVAL_WITH_LENGTH, "Festival period:\\1");
}

char *bn_calendar_convert_file(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bn_file_read(path, BN_MAX_CALENDAR_FILE_BYTES, error);
    return bytes ? bn_calendar_convert_input(g_bytes_get_data(bytes, nullptr), error) : nullptr;
}

char *bn_calendar_get_editable_text(const char *stored_text)
{
    if (g_str_has_prefix(stored_text, BN_BYTE_ORDER_MARK))
        stored_text += strlen(BN_BYTE_ORDER_MARK);

    g_autofree char *explicit = replace_lines(stored_text, FESTIVAL_WITH_LENGTH, "Festival:\\1, 1");
    return replace_lines(explicit, "(?m)^Festival period:(?=.*[,;]\\h*\\d+\\h*$)", "Festival:");
}
