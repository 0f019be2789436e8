/* Creates a campaign file on a worker thread, and opens it. */
#pragma once

#include "base/job.h"
#include "campaign/core/campaign.h"
#include "campaign/file/open.h"

#include <gtk/gtk.h>

/* Returns a path in `directory`, derived from `name`, at which no file exists. The caller frees it.
 */
char *bn_campaign_find_unused_path(const char *directory, const char *name);

/* Called once. Takes ownership of `campaign`, which is nullptr on error. */
typedef void (*BnCampaignCreatedFunc)(BnCampaign *campaign, const GError *error, gpointer data);

/* Creates a campaign from `plan`, whose strings are copied. Its `fill_data`, and `job` (nullable),
 * must remain valid until `callback` is called. If `path` is nullptr, the campaign is created in
 * memory, for a dry run. */
void bn_campaign_create_async(GtkWindow *parent, const char *title, const char *path,
                              const BnCampaignOptions *plan, BnJob *job,
                              BnCampaignCreatedFunc callback, gpointer data);
