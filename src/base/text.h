/* Formatting, parsing and normalization of user-facing numbers and text. */
#pragma once

#include <glib.h>

constexpr char BN_BYTE_ORDER_MARK[] = "\xEF\xBB\xBF"; /* in UTF-8 */

/* Returned by value, so `bn_format_grouped(n).text` needs no freeing. That string is valid until
 * the end of the full expression; store the struct to use it longer. */
typedef struct {
    char text[48];
} BnFormattedNumber;

/* Formats `value` with the locale's thousands separator: "1,688". For the UI and messages, never
 * for XML or CSV. */
BnFormattedNumber bn_format_grouped(gint64 value);
/* Formats `value` with thousands separators and an explicit sign: "+3", "−2" or "0". */
BnFormattedNumber bn_format_signed(gint64 value);
/* Formats `value` independently of the locale: "1688". */
BnFormattedNumber bn_format_plain(gint64 value);

/* Parses `text` as an integer from `min` to `max`. Accepts "1500", "+3", "−2", "1,500", "1 500",
 * "1'500", "1500.0" and "1.5E+03". "1.500" is ambiguous and fails, unless "." is the locale's
 * thousands separator. The error message quotes `text`; the caller adds the location. */
[[nodiscard]] bool bn_parse_integer(const char *text, gint64 min, gint64 max, gint64 *value,
                                    GError **error);

/* Parses `text` as a boolean, ignoring case: true or false, yes or no, 1 or 0, or "x" for true. */
[[nodiscard]] bool bn_parse_boolean(const char *text, gboolean *value, GError **error);

/* Returns true if `text` equals `keyword`, ignoring case, spaces, hyphens and underscores: "Minor
 * City" matches "minor-city". */
bool bn_matches_keyword(const char *text, const char *keyword);

/* Returns a comparison key for `text` with case, whitespace and Unicode form normalized. The caller
 * frees it. */
char *bn_fold_text(const char *text);

/* Returns `text` as a single line, truncated with "…" after `max_length` characters. The caller
 * frees it. */
char *bn_truncate_text(const char *text, int max_length);
