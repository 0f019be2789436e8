/* The formula command. */
#pragma once

#include "cli/cli.h"

extern const BnCliCommand bn_cli_formula_commands[];

/* Replaces the hyphen that starts a formula in `arguments`, such as "-1 * level", with a minus
 * sign, so that it is not parsed as an option. `arguments` owns its strings. */
void bn_cli_escape_leading_minus(GStrv arguments);
