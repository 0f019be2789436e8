/* The Map page: the map view and its tools. It tracks the session's changes and selection, and
 * handles the "reveal" signal for counties, settlements, armies, realms and characters. */
#pragma once

#include "app/session/session.h"
#include "paint/scene.h"

#define BN_TYPE_MAP_PAGE (bn_map_page_get_type())
G_DECLARE_FINAL_TYPE(BnMapPage, bn_map_page, BN, MAP_PAGE, AdwBin)

GtkWidget *bn_map_page_new(BnSession *session);
/* Switches to the Map page of `session` and returns it. */
BnMapPage *bn_map_page_show(BnSession *session);
const BnScene *bn_map_page_get_scene(BnMapPage *self);

/* Activates the march tool, with which the GM selects a destination for `army`. */
void bn_map_start_march(BnSession *session, BnId army);
/* Opens a save dialog and exports the displayed map as PNG, SVG or PDF. */
void bn_map_choose_export(BnSession *session);
