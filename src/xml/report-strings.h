/* The translated strings of reports. */
#pragma once

#include <glib.h>

/* Returns the translated string for the key `arguments[0]`, with {1}, {2}, ... replaced by the
 * following arguments, or the key itself if it is unknown. `arguments` is null-terminated. The
 * caller frees the result. */
char *bn_report_translate_string(const char *const *arguments);
/* Formats `count` with the unit `key` ("men", "units" or "months"), such as "1,688 men". The caller
 * frees the result. */
char *bn_report_format_count(const char *key, gint64 count);
