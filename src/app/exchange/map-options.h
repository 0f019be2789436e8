/* The options beside a map import's preview: the layer, coordinates and properties of a GeoJSON
 * file, or the unit kinds of an Azgaar file. Signal: "changed" (), when the user changes an option.
 */
#pragma once

#include "exchange/maps/maps.h"

#include <adwaita.h>

#define BN_TYPE_MAP_OPTIONS_VIEW (bn_map_options_view_get_type())
G_DECLARE_FINAL_TYPE(BnMapOptionsView, bn_map_options_view, BN, MAP_OPTIONS_VIEW, GtkBox)

/* Writes the user's selections to `options`. */
void bn_map_options_view_apply_options(BnMapOptionsView *self, BnMapOptions *options);
/* Displays the values that the importer detected or inferred in its last run with `options`. */
void bn_map_options_view_update(BnMapOptionsView *self, const BnMapOptions *options,
                                BnCampaign *campaign);
