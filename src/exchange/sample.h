/* The sample campaign: Britain in May 878, from the files in data/sample. */
#pragma once

#include "campaign/core/command.h"

/* Values for BnCampaignOptions. The start date is in the default calendar. */
#define BN_SAMPLE_NAME "Britain, 878"
#define BN_SAMPLE_START "878-05-04"

/* Populates a new campaign with the sample and sets its date. The "Army of Wessex" (Alfred) is in
 * Somerset, and the "Great Heathen Army" (Guthrum) is in adjacent Wiltshire. */
[[nodiscard]] bool bn_sample_populate(BnCommand *command, GError **error);
