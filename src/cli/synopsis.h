/* Formats the command-line syntax of a command spec. */
#pragma once

#include "commands/spec.h"

/* Returns the name of the value of `parameter`, such as "COUNTY" or "N". The caller frees it. */
char *bn_cli_format_placeholder(const BnParameter *parameter);
/* Appends the subject and the positional parameters of `spec`, each after a space. */
void bn_cli_append_operands(GString *text, const BnCommandSpec *spec);
/* Returns the whole syntax of `spec`, such as "army place CAMPAIGN …", without the options that
 * all commands have. The caller frees it. */
char *bn_cli_format_synopsis(const BnCommandSpec *spec);
/* Returns the example of `spec` as a complete command line. The caller frees it. */
char *bn_cli_format_example(const BnCommandSpec *spec);
