/* Access to the files under data/ that are compiled into the programs. */
#pragma once

#include <glib.h>

/* Returns the contents of `path`, which is relative to data/ (such as "rulesets/default.xml") and
 * must exist. The data is followed by a NUL that its size excludes. The caller unrefs the result.
 */
GBytes *bn_data_load(const char *path);
