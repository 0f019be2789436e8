/* Removes BBCode and Markdown from a post without changing its byte offsets. */
#pragma once

#include <glib.h>

/* Replaces each byte of text that is quoted from someone else or struck out. */
constexpr char BN_QUOTED_BYTE = '\x01';

/* Returns a NUL-terminated copy of the `length` bytes of the valid UTF-8 `text` in which formatting
 * is replaced with spaces, and quoted text with BN_QUOTED_BYTE. Line feeds are retained. The caller
 * frees it. */
char *bn_markup_mask(const char *text, gsize length);

/* Returns the length of the bullet or list number at the start of the `length` bytes of `line`,
 * including its indentation, or 0. */
gsize bn_markup_measure_list_marker(const char *line, gsize length);
