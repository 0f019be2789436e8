/* The effect of conditional modifiers on a march over land. They add percentages to the speed in
 * each county, as things stand on the day of the order. */
#pragma once

#include "campaign/core/campaign.h"

constexpr int BN_MIN_SPEED_PERCENT = 10;
constexpr int BN_MAX_SPEED_PERCENT = 1000;

typedef struct BnMarchSpeed BnMarchSpeed;

/* Returns the speed of `army` and its `companions` (BnArmy), or nullptr if the campaign has no
 * modifiers for marches. Takes ownership of `companions`. It is valid until the next write. */
BnMarchSpeed *bn_march_speed_new(BnCampaign *campaign, const BnArmy *army, GPtrArray *companions);
void bn_march_speed_free(BnMarchSpeed *speed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMarchSpeed, bn_march_speed_free)

/* Returns the speed in `county` as a percentage of the speed without modifiers. */
int bn_march_speed_get_percent(BnMarchSpeed *speed, const BnCounty *county);
/* Returns one line for each modifier that applies in some of `counties` (BnCounty), such as "Mud:
 * −50% in 2 counties", or nullptr if there is none. The caller frees the result. */
char *bn_march_speed_describe_terms(BnMarchSpeed *speed, const GPtrArray *counties);
