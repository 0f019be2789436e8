/* Assigns each contingent's men to positions under the flanks system. */
#pragma once

#include "rules/battle/battle.h"

/* One contingent's men. Both arrays are indexed by BnSectionIndex or BN_REARGUARD. */
typedef struct {
    gint64 men[BN_N_POSITIONS];
    gint64 lost[BN_N_POSITIONS]; /* set in a result */
} BnPlacement;

/* Returns one BnPlacement per contingent of `side`. Positions are filled up to their capacity:
 * first with contingents that have an assignment, then with those whose owner leads a section,
 * then with all other men. Men beyond the side's total capacity stay unplaced. */
[[nodiscard]] GArray *bn_side_place_contingents(const BnRuleset *rules, const BnBattleSide *side);

/* Adds `lost` casualties to the men in `position`, apportioned by largest remainder. */
void bn_placements_distribute_loss(GArray *placements, int position, gint64 lost);
