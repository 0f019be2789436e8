/* Starts a battle: whom an army can attack, and the draft with which the GM begins. */
#pragma once

#include "campaign/battle/draft.h"

/* These return true if `target` should be offered as the target of `attacker`. */
bool bn_army_can_target_army(BnStore *store, const BnArmy *attacker, const BnArmy *target);
bool bn_army_can_target_settlement(BnStore *store, const BnArmy *attacker,
                                   const BnSettlement *target);

/* Returns the stored draft of `encounter` or else a new one, under the campaign's system and with
 * the local allies. `preview` is a nullable command on `campaign`, in which this declares the
 * battle's wars, and which the caller must roll back. Returns nullptr on error. */
[[nodiscard]] BnDraft *bn_encounter_open_draft(BnCampaign *campaign, const BnEncounter *encounter,
                                               BnCommand *preview, GError **error);
