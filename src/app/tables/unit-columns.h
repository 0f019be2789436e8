/* The columns of units and ratings, which only the window's tables of a ratings campaign have. */
#pragma once

#include "campaign/visibility/columns.h"

/* Like bn_campaign_get_columns(), with the columns of units and ratings if `campaign` counts units.
 */
const BnColumn *bn_campaign_get_display_columns(BnCampaign *campaign, const BnKind *kind);
