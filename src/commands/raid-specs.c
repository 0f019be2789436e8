/* The commands for raids and ravaged counties. */
#include "campaign/war/raids.h"
#include "commands/spec-tables.h"

DEFINE_AVAILABILITY(can_raid, BnArmy, BN_ARMY, bn_army_can_raid(store, record));
DEFINE_AVAILABILITY(is_raiding, BnArmy, BN_ARMY, bn_army_find_raid(store, record->id));
DEFINE_AVAILABILITY(is_ravaged, BnCounty, BN_COUNTY, record->ravaged_until);

DEFINE_EXECUTE(start_raid, bn_raid_start(command, subject, (int)GET_NUMBER("die"), error));
DEFINE_EXECUTE(cancel_raid, bn_raid_cancel(command, subject, error));
DEFINE_EXECUTE(recover_county, bn_county_recover(command, subject, error));

#define EXAMPLE_RAID "army place Host --county Somerset", "army raid Host --die 12"

const BnCommandSpec bn_raid_specs[] = {
    {"army raid", N_("Raid the County"),
     N_("Starts a raid on the army’s county, which declares war on its owner"), N_("Raid with %s"),
     BN_ARMY, BN_PARAMETERS(DIE_PARAMETER(N_("Loot die"))), can_raid, .execute = start_raid,
     .order = {.phase = BN_ORDER_PHASE_SIEGES}, .example = BN_EXAMPLE(EXAMPLE_RAID)},
    {"army end-raid", N_("Break Off the Raid"), N_("Ends the army’s raid, with no loot"),
     N_("End the Raid of %s"), BN_ARMY, .is_available = is_raiding, .execute = cancel_raid,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE(EXAMPLE_RAID, "army end-raid Host")},
    {"county recover", N_("Recover from the Raid"), N_("Makes a ravaged county recover today"),
     N_("Restore %s"), BN_COUNTY, .is_available = is_ravaged, .execute = recover_county,
     .example = BN_EXAMPLE(EXAMPLE_RAID, "advance --days 7", "county recover Somerset")},
    {},
};
