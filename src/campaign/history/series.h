/* Time series of a realm's land, men and money, and the troop history of a force. */
#pragma once

#include "campaign/core/campaign.h"

typedef enum : int {
    BN_MEASURE_LAND,  /* counties owned */
    BN_MEASURE_HELD,  /* counties controlled: owned and unoccupied, or occupied by the realm */
    BN_MEASURE_MEN,   /* fit men in armies */
    BN_MEASURE_MONEY, /* the treasury */
    BN_N_MEASURES,
} BnMeasure;

typedef struct {
    gint64 day;
    gint64 value; /* applies from the end of `day` */
} BnDataPoint;

/* Returns false if `campaign` is a player's view that lacks the data for `measure` of `realm`. */
bool bn_series_is_known(BnCampaign *campaign, BnMeasure measure, BnId realm);
/* Returns a new array with one GArray of BnDataPoint for each of `realms`: a point for the start
 * date, and one for each later day with a change. */
GPtrArray *bn_series_compute(BnCampaign *campaign, BnMeasure measure, const BnId *realms,
                             guint count);

/* One event: the sum of its muster-roll lines, of which there is one per affected contingent. */
typedef struct {
    BnId line; /* the ID of the event's first muster line */
    gint64 total;
    gint64 fit, wounded, dead, captive, deserted;
} BnTroopHistoryEntry;

/* Returns the events that changed the troop count of an army, a settlement's garrison or a realm's
 * armies, as a new array of BnTroopHistoryEntry, oldest first. The last `total` is the current
 * number of fit men. */
GArray *bn_compute_troop_history(BnCampaign *campaign, const BnKind *kind, BnId id);
