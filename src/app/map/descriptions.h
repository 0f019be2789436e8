/* Text descriptions of map objects, for the status line and screen readers. Each function returns a
 * string that the caller frees, or nullptr if `scene` does not contain the object. */
#pragma once

#include "app/map/map-view.h"

char *bn_describe_county(const BnScene *scene, BnId county);
char *bn_describe_settlement(const BnScene *scene, BnId settlement);
char *bn_describe_army(const BnScene *scene, BnId army);
/* Describes the topmost object of `hit`: its army, else its settlement, else its county. */
char *bn_describe_map_hit(const BnScene *scene, const BnMapHit *hit);

/* Returns the county that contains the army or settlement of `hit`, or else hit->county. */
BnId bn_map_hit_get_county(const BnScene *scene, const BnMapHit *hit);
