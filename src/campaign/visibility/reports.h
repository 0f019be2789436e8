/* Loads a single report, filtered for a viewer. `viewer_id` is a realm id, or 0 for the public.
 * `key` identifies the record by the GM's id, the viewer's id or its name; the two id ranges are
 * disjoint. */
#pragma once

#include "campaign/core/campaign.h"

/* Returns the redacted XML of a battle's report, or nullptr with `error` set. The caller frees it.
 * Reads no other report and no log, and no other battle if `key` is the GM's id. */
[[nodiscard]] char *bn_fog_load_battle_report(BnCampaign *campaign, BnId viewer_id, const char *key,
                                              GError **error);

/* Returns the XML of the siege, scouting or disease report of the chronicle entry `key`, or nullptr
 * with `error` set. The caller frees it. */
[[nodiscard]] char *bn_fog_load_event_report(BnCampaign *campaign, BnId viewer_id, const char *key,
                                             GError **error);
