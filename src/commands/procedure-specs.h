/* The arguments of "advance" that concern procedures. */
#pragma once

#include "commands/invocation.h"

/* Parses the "table-roll" arguments of `invocation`, each of the form EVENT=NUMBER, into a
 * BnTableRollOptions.typed_results. Returns nullptr on error. */
[[nodiscard]] GHashTable *bn_invocation_parse_table_results(const BnInvocation *invocation,
                                                            GError **error);
