/* The side panel's summary for each record kind. BN_SETTINGS represents the whole campaign. */
#pragma once

#include "app/session/session.h"

/* Returns the subtitle of record `id`, which may be empty. The caller frees it. */
char *bn_record_summary_format_subtitle(BnCampaign *campaign, const BnKind *kind, BnId id);
/* Appends the statistics and lists of record `id` to `box`. */
void bn_record_summary_populate(GtkBox *box, BnSession *session, const BnKind *kind, BnId id);
