/* The relations that need the orders of both realms: an alliance, vassalage and peace. */
#pragma once

#include "commands/invocation.h"
#include "store/records/turn.h"

/* Returns true if the resolved `invocation` sets a relation that the other realm must also order.
 */
bool bn_order_requires_consent(BnStore *store, const BnInvocation *invocation);

/* Returns the other realm's understood, unapplied order in `turn_id` that agrees to `invocation`,
 * or nullptr. If that order asks for secrecy, makes `invocation` secret too. */
const BnOrder *bn_order_find_consent(BnCampaign *campaign, BnId turn_id, BnInvocation *invocation);
