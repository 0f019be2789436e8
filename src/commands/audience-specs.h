/* The interface of the command "audience" for its form. */
#pragma once

#include "campaign/visibility/audience.h"
#include "commands/invocation.h"

/* Returns the audience of `record`, which is an entry, a relation or a battle. The caller clears
 * the result. */
BnAudienceValue bn_record_get_audience(BnCampaign *campaign, const BnKind *kind,
                                       const void *record);
/* Sets the recipients of an "audience" invocation. The BnIds in `realm_ids` are used only with
 * BN_AUDIENCE_REALM. */
void bn_invocation_set_audience(BnInvocation *invocation, BnAudience scope,
                                const GArray *realm_ids);
