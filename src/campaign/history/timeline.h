/* Moves a copy of the campaign backward and forward through its history. The cost of a seek is
 * proportional to the number of changes between the two dates. */
#pragma once

#include "base/job.h"
#include "campaign/core/campaign.h"

typedef struct BnTimeline BnTimeline;

/* Loads the history of `kind_filter`, or of all kinds if it is nullptr. The timeline keeps no
 * reference to `campaign`, and is initially positioned at today. */
[[nodiscard]] BnTimeline *bn_timeline_new(BnCampaign *campaign, const BnKind *kind_filter,
                                          BnJob *job, GError **error);
void bn_timeline_free(BnTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTimeline, bn_timeline_free)

/* Returns an in-memory copy of the current realms, land, armies, characters and sieges, without
 * logs or map. */
[[nodiscard]] BnCampaign *bn_timeline_view_new(BnCampaign *campaign, GError **error);
/* Updates `view` to the state at the end of `day`. Use the same `view` for the lifetime of
 * `timeline`. */
[[nodiscard]] bool bn_timeline_seek(BnTimeline *timeline, BnCampaign *view, gint64 day,
                                    GError **error);

/* Called twice for each change with the record's state at that moment: before the change is
 * reverted, with `weight` -1, and afterwards, with +1. A call is skipped if the record does not
 * exist then. */
typedef void (*BnTimelineChangeFunc)(gint64 day, const void *record, int weight, gpointer data);
/* Reverts all changes back to the start date, calling `callback` for each. */
void bn_timeline_rewind(BnTimeline *timeline, BnTimelineChangeFunc callback, gpointer data);
