/* Reads a draft's participants from the campaign, and applies the GM's changes to them. */
#pragma once

#include "campaign/battle/draft.h"

/* Reads the current armies and garrison of the side `role` from `campaign` into the
 * battle. */
void bn_draft_read_side(BnDraft *draft, BnCampaign *campaign, BnRole role);
/* Adds the id `army` to the side `role`, for bn_draft_read_side() to read. */
void bn_draft_register_army(BnDraft *draft, BnRole role, BnId army);
