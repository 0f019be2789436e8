/* Applies the campaign's conditional modifiers to a draft. Their values are stored in the battle as
 * BnModifiers, so that a report needs neither the campaign nor the formulas. */
#pragma once

#include "campaign/battle/draft.h"

/* Returns true if `draft` follows the campaign's modifiers. A battle that has been fought, an
 * amendment and a quick battle keep the values that they have. */
static inline bool bn_draft_follows_modifiers(const BnDraft *draft)
{
    return !draft->amends && !draft->rules;
}

/* Replaces the conditional modifiers of `draft` with those that apply to its current troops, system
 * and deployment. Returns a message about a modifier that could not be computed, which the caller
 * frees, or nullptr. */
char *bn_draft_update_modifiers(BnDraft *draft, BnCampaign *campaign);
