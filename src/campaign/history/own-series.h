/* Time series of the GM's own number fields. */
#pragma once

#include "campaign/history/series.h"
#include "store/records/own-field.h"

/* Returns true if `campaign` has the history of `field`. A viewer's copy has it only for the
 * resources of realms, through their ledger. */
bool bn_own_series_is_available(BnCampaign *campaign, const BnOwnField *field);
/* Returns false if `campaign` is a viewer's copy and `realm` is not its viewer. */
bool bn_own_series_is_known(BnCampaign *campaign, BnId realm);

/* Like bn_series_compute(), for the sum of `field` over the records of each of the `count`
 * `realms`. The values are for drawing: they are rounded to the minor units of base/money.h. */
GPtrArray *bn_own_series_compute(BnCampaign *campaign, const BnOwnField *field, const BnId *realms,
                                 guint count);
