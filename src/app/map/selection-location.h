/* Converts between the session's selection and map positions. */
#pragma once

#include "app/map/map-view.h"
#include "app/session/session.h"

/* Returns the hit for the selected record; a character is located at its army. The hit's `county`
 * is 0 if the selection has no map position. */
BnMapHit bn_map_hit_from_selection(BnSession *session, const BnScene *scene);
/* Returns a hit on the first nonzero id among `army`, `settlement` and `county`. */
BnMapHit bn_map_hit_from_ids(const BnScene *scene, BnId army, BnId settlement, BnId county);

/* Returns the army that the pennant at `hit` currently displays: the selected army if the pennant
 * represents it, otherwise hit->army. With `step` 1, returns the army after the selected one. */
BnId bn_map_hit_resolve_army(BnSession *session, BnMapView *view, const BnMapHit *hit, guint step);
/* Selects the topmost object of `hit`: its army, else its settlement, else its county. */
void bn_select_map_hit(BnSession *session, BnMapView *view, const BnMapHit *hit);

/* Returns the next county from `county` in `direction`, or the one nearest to `origin` if `county`
 * is 0. Returns `county` at the edge of the map. */
BnId bn_find_county_in_direction(const BnScene *scene, BnId county, BnPoint origin,
                                 BnPoint direction);
