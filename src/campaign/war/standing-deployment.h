/* Applies standing deployments to a side of a battle. */
#pragma once

#include "campaign/core/campaign.h"

/* Returns the section of `character_id` in the deployment of its current army, or BN_NO_SECTION. */
BnSectionIndex bn_character_get_standing_section(BnStore *store, BnId character_id);

/* Deploys `side` as the sum of its armies' standing deployments, each scaled to that army's men,
 * and places the leaders that they name. Other troops stand in thirds. Does not change the sections
 * unless an army has a deployment. */
void bn_side_apply_standing_deployments(BnCampaign *campaign, BnBattleSide *side);
