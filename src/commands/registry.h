/* The registry of all commands. Each *-specs.c file exports one table, which registry.c lists. */
#pragma once

#include "commands/invocation.h"

/* Returns the nullptr-terminated array of all specs, in the order of the reference. */
const BnCommandSpec *const *bn_command_spec_get_all(void);
/* Returns the spec whose name is exactly `name`, or nullptr. */
const BnCommandSpec *bn_command_spec_find(const char *name);
/* Returns true if the first word of the name of `spec` is `group`. */
bool bn_command_spec_is_in_group(const BnCommandSpec *spec, const char *group);
/* Returns the spec of `group` that matches the user input `verb`, which is ignored if the group has
 * no verbs. Returns nullptr and sets a usage error if there is none. */
[[nodiscard]] const BnCommandSpec *bn_command_spec_find_in_group(const char *group,
                                                                 const char *verb, GError **error);
