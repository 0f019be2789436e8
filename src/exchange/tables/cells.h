/* Normalizes spreadsheet notations to the value formats that the campaign's fields accept. */
#pragma once

#include <glib.h>

/* Returns true if `cell` is a single dash, which means "none". */
bool bn_cell_is_dash(const char *cell);
/* Returns true if `cell` is nullptr, blank, or a placeholder for an unknown value, such as "?" or
 * "n/a". */
bool bn_cell_is_unknown(const char *cell);
/* Returns true if the first alphanumeric character of `cell` is a digit, as in "£1,500" and "12
 * men". */
bool bn_cell_starts_with_number(const char *cell);

/* Returns `cell` trimmed and truncated to one short line, for use in a message. The caller frees
 * it. */
char *bn_cell_truncate(const char *cell);

/* Removes currency symbols from `cell` and converts accounting parentheses to a minus sign:
 * "(£1,500)" becomes "-1,500". Returns nullptr if `cell` has neither, or the result is not an
 * integer. The caller frees the result. */
char *bn_cell_normalize_number(const char *cell);
