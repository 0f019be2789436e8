/* Private to src/rules: allocates a side's losses to its owners and their contingents. */
#pragma once

#include "rules/battle/result.h"

typedef enum : int {
    BN_FIT_TO_DEAD,
    BN_DEAD_TO_WOUNDED,
    BN_FIT_TO_CAPTURED,
    BN_WOUNDED_TO_CAPTURED,
} BnCasualtyTransfer;

/* Initializes the counts in `result`, for the side and for each contingent, with all men fit. */
void bn_side_result_init_counts(BnSideResult *result, const BnRuleset *rules,
                                const BnBattleSide *side, gint64 men);

/* Applies `transfer` to `men` men, apportioned by largest remainder: first among the owners, then
 * among each owner's contingents. `members` holds the guint indexes of the affected contingents, or
 * is nullptr for all. */
void bn_side_result_transfer_men(BnSideResult *result, const BnBattleSide *side,
                                 const GArray *members, BnCasualtyTransfer transfer, gint64 men);

/* Moves `men` of the contingent at `index` from fit to dead. */
void bn_side_result_add_casualties(BnSideResult *result, guint index, gint64 men);

/* Returns an empty hash table whose keys are BnBattleContingents, compared by owner. */
[[nodiscard]] GHashTable *bn_owner_table_new(void);

/* Appends one BnOwnerResult per owner to `result->owners`, with the sum of its contingents' counts.
 */
void bn_side_result_sum_by_owner(BnSideResult *result, const BnBattleSide *side);
