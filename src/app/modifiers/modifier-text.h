/* Describes conditional modifiers in words. The caller frees each result. */
#pragma once

#include "campaign/core/campaign.h"
#include "store/records/modifier.h"

/* Returns the troops, terrain and enemy of `modifier`, such as "Cavalry in Marsh", or "" if it has
 * none of them. */
char *bn_modifier_format_conditions(BnCampaign *campaign, const BnConditionalModifier *modifier);
/* Returns the effect and all conditions of `modifier`, such as "-1 for each unit · Cavalry in
 * Marsh". */
char *bn_modifier_format_summary(BnCampaign *campaign, const BnConditionalModifier *modifier);
