/* Derives a command-line command from each group of specs in the command registry. */
#pragma once

#include "cli/cli.h"

/* Returns the table of these commands. It is built on the first call, after the locale is set. */
const BnCliCommand *bn_cli_get_registry_commands(void);
