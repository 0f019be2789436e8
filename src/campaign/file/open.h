/* Creates and opens campaign files. Registers the callbacks of the lower folders. */
#pragma once

#include "campaign/core/campaign.h"

typedef struct {
    const char *name; /* nullptr to derive it from the file name */
    BnDefaultSystem system;
    BnClock clock;
    const char *calendar;   /* calendar definition text; nullptr for the default calendar */
    const char *start_date; /* input text; nullptr for the first day of a year */
    gint64 seed;
    BnCommandFunc populate; /* optional; adds the initial records, which cannot be undone */
    gpointer populate_data;
} BnCampaignOptions;

/* Creates a campaign file at `path`. Never overwrites a file, and leaves no file on error. If
 * `path` is nullptr, the campaign is in memory and has no undo history. */
[[nodiscard]] BnCampaign *bn_campaign_create(const char *path, const BnCampaignOptions *options,
                                             GError **error);
[[nodiscard]] BnCampaign *bn_campaign_open(const char *path, GError **error);
