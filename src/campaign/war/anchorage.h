/* The point at which a fleet reached its county, stored so that it leaves from the same coast.
 *
 * BnArmy.anchorage holds it as "COUNTY:X,Y", in grid units. It applies only while the army is
 * afloat in that county. A fleet with no anchorage may leave from any coast. */
#pragma once

#include "store/records/world.h"

/* Returns a new anchorage string for the last point of `track` (BnPoint), which leads to `county`;
 * "" if `track` is nullptr or empty. */
[[nodiscard]] char *bn_anchorage_format(BnId county, const GArray *track);
/* Sets `port` to the sea node of the army's county that is nearest to its anchorage. Returns false
 * if `army` has no applicable anchorage. */
[[nodiscard]] bool bn_anchorage_find_port(BnStore *store, const BnArmy *army, guint *port);
