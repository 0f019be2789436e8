/* Escaped HTML output. */
#pragma once

#include <glib.h>

/* Appends `format` to `html`, with its arguments escaped. */
void bn_html_append(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);
