/* The date and the agenda as lines of plain text. */
#pragma once

#include "campaign/core/campaign.h"

/* Appends a line with the current date to `text`. */
void bn_append_current_date(GString *text, BnCampaign *campaign);
/* Appends a line for each pending decision ("!") and, if `include_upcoming`, for each upcoming
 * event ("-"). `now` is in Unix seconds. */
void bn_append_agenda(GString *text, BnCampaign *campaign, gint64 now, bool include_upcoming);
