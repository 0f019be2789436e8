/* Opens the map's context menu in `popover`, with the actions for the selection and the actions
 * that add a record at `hit`. */
#pragma once

#include "app/map/map-view.h"
#include "app/session/session.h"

void bn_map_menu_open(GtkPopoverMenu *popover, BnSession *session, BnMapView *view,
                      const BnMapHit *hit);
