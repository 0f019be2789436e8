/* Builds a playable campaign from a corrupt file. */
#pragma once

#include <glib.h>

/* Writes the readable content of the file at `path` to `new_path`, which must not exist, as a new
 * campaign without undo history. Appends a message (char *) to `losses` for each item that is
 * missing or was repaired. */
[[nodiscard]] bool bn_campaign_salvage(const char *path, const char *new_path, GPtrArray *losses,
                                       GError **error);
