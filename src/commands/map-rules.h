/* The rules that determine which command a gesture on the map starts. */
#pragma once

#include "campaign/geography/links.h"
#include "commands/invocation.h"

constexpr guint BN_MIN_OUTLINE_POINTS = 3;
constexpr guint BN_MIN_LINE_POINTS = 2;

/* Returns true if `campaign` has a county shape or a map image. `target` is unused. */
bool bn_target_has_map(BnCampaign *campaign, BnCommandTarget target);
/* Returns true if the army `army_id` is in a county that has a shape. */
bool bn_army_is_on_map(BnStore *store, BnId army_id);
/* Returns true if both records exist, and a battle should be offered between the army `army_id` and
 * the army or settlement `target`. */
bool bn_army_can_attack(BnStore *store, BnId army_id, BnCommandTarget target);
/* Returns an invocation that removes the link between `county` and `other` if its crossing matches
 * `by_sea`, and otherwise sets it. */
BnInvocation *bn_invocation_new_link_toggle(BnStore *store, BnId county, BnId other, bool by_sea);
/* Returns an invocation that removes `feature` from the border of `county` and `other` if it is
 * there, and otherwise adds it. */
BnInvocation *bn_invocation_new_feature_toggle(BnStore *store, BnId county, BnId other,
                                               BnBorderFeature feature);
