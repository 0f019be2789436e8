/* Describes standing orders. The text contains only what the army's realm may know. */
#pragma once

#include "campaign/war/standing-orders.h"

/* Returns a sentence for `part` of the standing orders of `army_id`, or nullptr if that part is not
 * set. `part` must not be BN_STANDING_ALL. The caller frees the result. */
char *bn_standing_orders_format_part(BnStore *store, BnId army_id, BnStandingPart part);
/* Returns a sentence for each part that is set. Free the array with g_strfreev(). */
GStrv bn_standing_orders_describe(BnStore *store, BnId army_id);
