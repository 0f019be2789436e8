/* Fog of war. All player-facing output is generated from a view: a copy of the campaign that
 * contains only what its viewer may know. Tables, maps and exports therefore need no filtering of
 * their own. */
#pragma once

#include "base/job.h"
#include "campaign/core/campaign.h"

/* A view numbers its records from BN_VIEW_ID_BASE + 1, far above the GM's ids. So an id that is
 * copied from a viewer's table into a command or an import never names another record there. */
constexpr BnId BN_VIEW_ID_BASE = 1'000'000'000;

typedef struct {
    BnId realm;                /* 0 for the public view */
    bool skips_logs;           /* omits the chronicle, battles, dice log, ledger and muster roll */
    bool includes_recent_logs; /* with `skips_logs`: includes the orders, and the chronicle and
 the ledger from `since_day` */
    gint64 since_day;          /* the first day for `includes_recent_logs` */
    /* With `includes_recent_logs`: only the records with a higher GM id are included. */
    BnId last_entry, last_ledger_line, last_order;
    bool skips_battle_reports; /* redacting them is slow, and no table displays them */
    const BnKind *only_kind;   /* if set, the one log to copy, in order to translate its ids */
    /* If set, the view serves only the table of this kind, and omits the logs and the large tables
     * that its columns do not read. */
    const BnKind *listed_kind;
} BnViewer;

/* Returns a new in-memory campaign with what `viewer` may know. It has no shapes, scenery or image;
 * render it over the GM's base map. Only realms, counties, settlements and sieges keep the GM's
 * IDs. A withheld value is 0 or empty, and is marked as withheld; see campaign/visibility/view.h.
 */
[[nodiscard]] BnCampaign *bn_fog_create_view(BnCampaign *campaign, const BnViewer *viewer,
                                             BnJob *job, GError **error);
/* Turns `view`, which bn_fog_create_view() made of `campaign` without a `listed_kind`, into the
 * view of `viewer`. It keeps the records that are the same for both viewers, so
 * `campaign` must not have changed. Pointers to other records of `view` become invalid. On failure,
 * `view` can only be freed. */
[[nodiscard]] bool bn_fog_switch_viewer(BnCampaign *view, BnCampaign *campaign,
                                        const BnViewer *viewer, GError **error);
