/* The command reference of docs/cli.md. */
#pragma once

/* Prints a Markdown section for each command of the registry. */
void bn_cli_print_reference(void);
