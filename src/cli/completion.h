/* The candidates that the bash, zsh and fish completion scripts request with --complete. */
#pragma once

#include "cli/cli.h"

/* Prints, one per line, the candidates for the last of the nullptr-terminated `words`, which follow
 * the name of `command`. Prints nothing where a file or a free value is expected. */
void bn_cli_print_completions(const BnCliCommand *command, char **words);
