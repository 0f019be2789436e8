/* Raids, and the ravaged counties that they leave. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Returns the raid of `army_id`, or nullptr. */
const BnRaid *bn_army_find_raid(BnStore *store, BnId army_id);
/* Returns true if `army` could start a raid without an override by the GM. */
bool bn_army_can_raid(BnStore *store, const BnArmy *army);

/* Starts a raid on the county of `army_id`, and declares war on its owner. An army on ships lands.
 * `die` is the loot die, or 0 to roll it when the raid ends. Without an override note, it fails
 * before its first write. */
[[nodiscard]] bool bn_raid_start(BnCommand *command, BnId army_id, int die, GError **error);
/* Ends the raid of `army_id` without loot. Fails if it has none. */
[[nodiscard]] bool bn_raid_cancel(BnCommand *command, BnId army_id, GError **error);
/* Completes and deletes `raid`: adds the loot to the army's baggage, and ravages the county. */
void bn_raid_finish(BnCommand *command, const BnRaid *raid);

/* Returns true if the army of `raid` is able to continue it. */
bool bn_raid_is_valid(BnStore *store, const BnRaid *raid);
/* Ends each raid that is no longer valid, without loot. */
void bn_raids_reconcile(BnCommand *command);

/* Ends the ravaged state of `county_id`. Fails if the county is not ravaged. */
[[nodiscard]] bool bn_county_recover(BnCommand *command, BnId county_id, GError **error);
