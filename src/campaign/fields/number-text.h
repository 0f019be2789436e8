/* Converts the numbers of own fields from and to the text that users type and read. */
#pragma once

#include "store/records/own-number.h"

/* Parses `text`: an integer as bn_parse_integer() accepts it, a decimal ("12.5", "12,5",
 * "1,200.75"), a fraction ("1/3") or a percentage ("50%" is 0.5). The error message quotes `text`.
 */
[[nodiscard]] bool bn_own_number_parse(const char *text, mpq_t value, GError **error);

/* Returns a copy of `text`, a number with a decimal point, that has the same value in every locale:
 * "1.125" becomes "1.1250", because its point could be a thousands separator. The caller frees it.
 */
char *bn_disambiguate_decimal(const char *text);

/* Formats `value` for display, with the locale's separators. A value with more than four decimal
 * places is rounded, and starts with "≈". The caller frees the result. */
char *bn_own_number_format(const mpq_t value);
/* Like bn_own_number_format(), with "+" before a positive value. */
char *bn_own_number_format_signed(const mpq_t value);
