/* The text form of an invocation. It is the command line without the program and the campaign, with
 * shell quoting: army march 'Army of Wessex' --county=Kent */
#pragma once

#include "commands/invocation.h"

/* Returns the text form of `invocation`. A record appears by name if that identifies it in
 * `campaign`, and otherwise as "#id". The caller frees the result. */
char *bn_invocation_print(const BnInvocation *invocation, BnCampaign *campaign);
/* Parses and checks `text`, but does not resolve its record names. Returns nullptr on error. */
[[nodiscard]] BnInvocation *bn_invocation_parse(const char *text, GError **error);

/* Sets the subject and the positional parameters from the nullptr-terminated `operands`. */
[[nodiscard]] bool bn_invocation_parse_operands(BnInvocation *invocation, char *const *operands,
                                                GError **error);
/* Like bn_invocation_parse_argument(), but fails if the spec has no option `name`, or if the option
 * needs a value and `text` is nullptr. */
[[nodiscard]] bool bn_invocation_parse_option(BnInvocation *invocation, const char *name,
                                              const char *text, GError **error);
