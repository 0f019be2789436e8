/* Checks that a realm commands only what is its own; see BnOrderRule in commands/spec.h. */
#pragma once

#include "commands/invocation.h"

/* Returns true if the record `id` of `kind` is `realm`, or if its link "realm" is `realm`. */
bool bn_realm_owns_record(BnStore *store, BnId realm, const BnKind *kind, BnId id);

/* Fails with BN_ERROR_REFUSED unless `invocation` is a player's order that `realm` may issue. An
 * unresolved name is not checked. Parameters without BN_PARAMETER_PLAYER are accepted, because the
 * GM may add them. The message names no record, so it is safe to send to `realm`. */
[[nodiscard]] bool bn_order_check_authority(BnCampaign *campaign, BnId realm,
                                            const BnInvocation *invocation, GError **error);

/* Parses the invocation text `text`, resolves its names and checks the authority of `realm`. Call
 * it immediately before execution, because an earlier order may create an army that `text` names.
 * A name prefers a record of `realm`. Returns nullptr on error; the message is safe for `realm`. */
[[nodiscard]] BnInvocation *bn_order_resolve(BnCampaign *campaign, BnId realm, const char *text,
                                             GError **error);
