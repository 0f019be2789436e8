/* Builds, ruins and rebuilds castles. The settlement's holder pays when construction starts. */
#pragma once

#include "campaign/core/command.h"
#include "rules/logistics/fortress.h"
#include "store/records/war.h"

/* Returns the construction in progress at `settlement_id`, or nullptr. For prices, see
 * rules/war/fortress.h. */
const BnWork *bn_construction_find_at(BnStore *store, BnId settlement_id);

[[nodiscard]] bool bn_construction_start_upgrade(BnCommand *command, BnId settlement_id,
                                                 gint64 level, GError **error);
[[nodiscard]] bool bn_construction_start_rebuild(BnCommand *command, BnId settlement_id,
                                                 GError **error);
/* Cancels the construction at `settlement_id`, without a refund. */
[[nodiscard]] bool bn_construction_abandon(BnCommand *command, BnId settlement_id, GError **error);
/* Completes the construction at `settlement_id` immediately, with the same effect as reaching its
 * end day. */
[[nodiscard]] bool bn_construction_finish(BnCommand *command, BnId settlement_id, GError **error);

/* Ruins the settlement `settlement_id` without a siege. This yields no loot. */
[[nodiscard]] bool bn_settlement_ruin(BnCommand *command, BnId settlement_id, GError **error);

/* Pauses, resumes or cancels the construction at `settlement`, according to the settlement's state.
 */
void bn_work_reconcile(BnCommand *command, BnId settlement);
