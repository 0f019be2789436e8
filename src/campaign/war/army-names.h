/* The generated names of new armies. */
#pragma once

#include "store/store.h"

/* Returns `requested_name` if it is not blank; otherwise `default_name`, numbered if an army has
 * that name. Secret armies count only if the new army `is_secret`, since a skipped number would
 * reveal them. The caller frees the result. */
char *bn_army_generate_name(BnStore *store, const char *requested_name, const char *default_name,
                            bool is_secret);
/* Returns `name` without the numbers that bn_army_generate_name() appends, since "Army of Kent 2"
 * reveals another army. A name of any other form is copied unchanged. The caller frees the result.
 */
char *bn_army_strip_name_number(const char *name);
