/* Keeps the stored formulas valid when the names that they use change. */
#pragma once

#include "campaign/core/command.h"

/* If the writes from `first_write` on change an own field or the rules, rewrites the formulas that
 * use a renamed field. Fails if a formula would no longer compile, or would read another field. */
[[nodiscard]] bool bn_formulas_follow_definitions(BnCommand *command, guint first_write,
                                                  GError **error);
