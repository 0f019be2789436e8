/* Reads and writes whole files as GBytes. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Returns the content of the file or pipe at `path`. Fails, without reading further, if it exceeds
 * `max_bytes`. The data is followed by a NUL that the size does not include. Error messages name
 * `path`. */
[[nodiscard]] GBytes *bn_file_read(const char *path, gsize max_bytes, GError **error);

/* bn_file_capture_output() calls `write` with an in-memory stream and returns its output, which is
 * also followed by a NUL. */
typedef bool (*BnWriteFunc)(FILE *out, gpointer data, GError **error);
[[nodiscard]] GBytes *bn_file_capture_output(BnWriteFunc write, gpointer data, GError **error);
