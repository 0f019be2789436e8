/* The integrity check of a campaign: the file, the links, and the totals of men and money. */
#pragma once

#include "campaign/core/campaign.h"

/* Returns a new array of problem messages, empty if the campaign is consistent. Reads the whole
 * file and writes nothing. */
GPtrArray *bn_check_integrity(BnCampaign *campaign);
/* Like bn_check_integrity(), but skips the checks of the file's pages and the county outlines. */
GPtrArray *bn_check_records(BnCampaign *campaign);
/* Returns a new array of messages about errors that format 1 allowed in a valid campaign. They are
 * only warnings, and do not prevent a backup or an import. */
GPtrArray *bn_check_list_warnings(BnCampaign *campaign);
