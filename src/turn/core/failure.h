/* Explains a failed order to its player. A command's own error is written for the GM, and may name
 * a hidden garrison or a secret relation. */
#pragma once

#include "commands/invocation.h"

/* Returns true if the result of the resolved `invocation`, including its error message, depends
 * only on what `realm` may know. */
bool bn_order_is_self_contained(BnStore *store, BnId realm, const BnInvocation *invocation);

/* Returns a reason for the failure of the resolved `invocation` that depends only on what `realm`
 * may know. The caller frees it. */
char *bn_order_format_failure(BnCommand *command, BnId realm, const BnInvocation *invocation);
