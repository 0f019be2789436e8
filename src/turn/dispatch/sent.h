/* Tracks which dispatches have been sent, and so what the next one must report. A realm has one
 * dispatch for each date. Every `realm_id` may be 0, which means the gazette. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/dispatch.h"

/* The records that a dispatch reports. Ids are those of the GM's campaign. */
typedef struct {
    gint64 start_day;
    /* If true, the dispatch continues the one sent on `start_day`, and the ids below suffice. If
     * false, it omits the records dated before `start_day`. */
    bool continues_dispatch;
    BnId last_entry, last_ledger_line, last_letter, last_order; /* only higher ids are reported */
    gint64 first_turn; /* the number of the first turn whose dice key is not yet published */
} BnNewsRange;

/* Returns the range of all records from `start_day` on. */
BnNewsRange bn_news_range_from_day(BnCampaign *campaign, gint64 start_day);
/* Returns the default first day of the news: one month ago, clamped to the campaign's start. */
gint64 bn_news_get_default_start_day(BnCampaign *campaign);
/* Sets `*range` to continue the last dispatch sent to `realm_id` before today. Returns false, and
 * leaves `*range` unchanged, if there is none. */
bool bn_news_range_from_sent_dispatch(BnCampaign *campaign, BnId realm_id, BnNewsRange *range);
/* Returns true if `entry` records the GM's administration of the campaign, which is not news. */
bool bn_entry_is_housekeeping(const BnEntry *entry);

typedef enum : int {
    BN_DISPATCH_UNSENT,
    BN_DISPATCH_OUTDATED, /* sent today, but there has been news for the realm since */
    BN_DISPATCH_SENT,
} BnDispatchState;

BnDispatchState bn_dispatch_get_state(BnCampaign *campaign, BnId realm_id);
/* Returns a new array of the BnIds of the players' realms, sorted by name and followed by 0. If no
 * realm is marked as a player's, it has every realm. */
GArray *bn_dispatch_list_recipients(BnCampaign *campaign);
/* Returns the name of the realm, or that of the gazette. */
const char *bn_dispatch_get_title(BnCampaign *campaign, BnId realm_id);
/* Returns the format of the most recently sent dispatch, or BN_DISPATCH_BBCODE. */
BnDispatchFormat bn_dispatch_get_last_format(BnCampaign *campaign);

/* Records that today's dispatch was sent to `realm_id` in `format`. */
void bn_dispatch_mark_sent(BnCommand *command, BnId realm_id, BnDispatchFormat format);
