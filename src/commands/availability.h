/* Conditions and defaults that several commands share, or that decide whether the window offers a
 * battle or a report. Each predicate is a BnAvailabilityFunc, and is false for a target that does
 * not exist or is of another kind. */
#pragma once

#include "commands/spec.h"
#include "store/records/war.h"

/* Returns the record of `target` if it is of `kind`; otherwise nullptr. */
const void *bn_target_get_record(BnCampaign *campaign, BnCommandTarget target, const BnKind *kind);

/* Defines the BnAvailabilityFunc `function` for targets of `record_kind`. `condition` may use
 * `record`, `store`, `campaign` and `target`. */
#define BN_DEFINE_AVAILABILITY(function, Type, record_kind, condition)                             \
    bool function(BnCampaign *campaign, BnCommandTarget target)                                    \
    {                                                                                              \
        [[maybe_unused]] BnStore *store = bn_campaign_get_store(campaign);                         \
        const Type *record = bn_target_get_record(campaign, target, record_kind);                  \
        return record && (condition);                                                              \
    }

/* Returns the open siege of a settlement, or that in which an army is a besieger; or nullptr. */
const BnSiege *bn_target_find_siege(BnCampaign *campaign, BnCommandTarget target);
/* Returns the id of an army target. For a settlement, returns the besieging army of the siege's
 * leading realm that has the most men, or 0. */
BnId bn_target_find_main_besieger(BnCampaign *campaign, BnCommandTarget target);

/* For an army or a settlement. */
bool bn_target_has_ongoing_siege(BnCampaign *campaign, BnCommandTarget target);
bool bn_target_can_sally(BnCampaign *campaign, BnCommandTarget target);
bool bn_target_has_men(BnCampaign *campaign, BnCommandTarget target);
/* For an army whose county has no shape, so that the map cannot offer a march. */
bool bn_target_lacks_map_shape(BnCampaign *campaign, BnCommandTarget target);
/* For a settlement. */
bool bn_target_is_unbesieged(BnCampaign *campaign, BnCommandTarget target);
bool bn_target_was_besieged(BnCampaign *campaign, BnCommandTarget target);
/* For a realm, in a view that may be fogged. */
bool bn_target_is_treasury_known(BnCampaign *campaign, BnCommandTarget target);
bool bn_target_are_forces_known(BnCampaign *campaign, BnCommandTarget target);
/* For an army, realm or settlement, in a view that may be fogged. */
bool bn_target_are_accounts_known(BnCampaign *campaign, BnCommandTarget target);
/* Ignores `target`. */
bool bn_target_uses_forum_clock(BnCampaign *campaign, BnCommandTarget target);
