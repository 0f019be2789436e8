/* Exports the dispatches of a turn as files: a statement for each realm, and the public gazette. */
#pragma once

#include "base/job.h"
#include "turn/dispatch/sent.h"

constexpr guint BN_PACKETS_DEFAULT_FORMATS = 1U << BN_DISPATCH_HTML | 1U << BN_DISPATCH_PDF;

typedef struct {
    guint formats; /* bit 1 << BnDispatchFormat for each; 0 means BN_PACKETS_DEFAULT_FORMATS */
    /* Distinct BnIds, of which 0 means the gazette; nullptr for the gazette and every realm */
    const GArray *realm_ids;
    /* If false, the news continues from the later of the last gazette in the output directory and
     * the realm's last sent dispatch, or else starts on bn_news_get_default_start_day(). */
    bool has_start_day;
    gint64 start_day;
} BnPacketOptions;

/* Parses `text` as the first day of the news into `start_day`. Fails if the day is after today. */
[[nodiscard]] bool bn_packets_parse_start_day(BnCampaign *campaign, const char *text,
                                              gint64 *start_day, GError **error);

/* Writes the packets into `output_directory`, creating it if necessary, and returns the file names,
 * or nullptr with `error` set. The names contain today's date, so only packets of the same day are
 * overwritten. No file is moved into place until all are complete. */
[[nodiscard]] GPtrArray *bn_packets_write(BnCampaign *campaign, const char *output_directory,
                                          const BnPacketOptions *options, BnJob *job,
                                          GError **error);
