/* The troops and characters that belong to a settlement.
 *
 * A garrison is the foot soldiers in BnSettlement.garrison, plus the contingents of the
 * settlement's garrison army. That army is an ordinary army inside the walls for battles, sieges
 * and disease, but it has no banner, and the window lists its contingents under the settlement. */
#pragma once

#include "campaign/core/command.h"

/* Returns true if `army` is a garrison army, and is still in a settlement of its realm. */
bool bn_army_is_garrison(BnStore *store, const BnArmy *army);
/* Returns the garrison army of `settlement`, or nullptr. */
const BnArmy *bn_garrison_find_army(BnStore *store, BnId settlement);

/* These two return the men and the units of the whole garrison of `settlement`. */
gint64 bn_garrison_count_men(BnCampaign *campaign, BnId settlement);
gint64 bn_garrison_count_units(BnCampaign *campaign, BnId settlement);

/* Returns the BnCharacters who are in `settlement` now: those who live there, ride with no army,
 * are free or wounded, and have either no realm or one that is friendly with the holder. */
[[nodiscard]] GPtrArray *bn_settlement_list_residents(BnStore *store, BnId settlement);
/* Returns the settlement in which `character` is, with an army or as a resident, or 0. */
BnId bn_character_get_settlement(BnStore *store, const BnCharacter *character);
