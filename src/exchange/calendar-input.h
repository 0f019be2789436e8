/* Converts between the calendar text that the GM writes and the text that a campaign stores.
 *
 * They differ in one line type. In input, "Festival: Lampnights, 5" lasts five days. In stored
 * text, "Festival:" is always one day, whatever its name ends in, so five days are stored as
 * "Festival period: Lampnights, 5". */
#pragma once

#include <glib.h>

/* The size limit of a calendar file. It is large because a Simple Calendar export also contains the
 * GM's notes. */
constexpr gsize BN_MAX_CALENDAR_FILE_BYTES = 32UL * 1024 * 1024;

/* Returns the stored text for `input`, which is calendar text or Simple Calendar JSON. The result
 * must still be validated with bn_calendar_read(). The caller frees it. */
[[nodiscard]] char *bn_calendar_convert_input(const char *input, GError **error);
/* Like bn_calendar_convert_input(), for the content of the file at `path`. */
[[nodiscard]] char *bn_calendar_convert_file(const char *path, GError **error);
/* Returns the input text that is equivalent to `stored_text`. The caller frees it. */
char *bn_calendar_get_editable_text(const char *stored_text);
