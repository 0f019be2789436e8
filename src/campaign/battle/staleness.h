/* Detects campaign changes that make a draft stale. */
#pragma once

#include "campaign/battle/draft.h"

/* These return a string that changes with any property of the army, or of the draft's
 * settlement, that affects a battle. The caller frees it. */
char *bn_army_compute_fingerprint(BnStore *store, const BnArmy *army);
char *bn_draft_compute_settlement_fingerprint(const BnDraft *draft, BnStore *store);
/* Returns a new array of the BnArmy records that must defend: those inside the
 * settlement in an assault, and the besiegers in a sally or a relief. */
GPtrArray *bn_draft_list_required_defenders(const BnDraft *draft, BnStore *store);
/* Returns true if `character` refers to a campaign character that has been deleted or
 * is no longer free. */
bool bn_leader_is_unfit(BnStore *store, const BnBattleCharacter *character);
