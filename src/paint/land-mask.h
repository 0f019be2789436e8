/* Detects the land in the GM's map image from a few sample points in its sea. */
#pragma once

#include "paint/scene.h"

/* Flood-fills water from each of `sea_points` across similar colours, crossing thin lines and text.
 * Returns the rest of the scene's image as a polygon in map units. Returns nullptr and sets `error`
 * if `scene` has no image or no land remains. */
[[nodiscard]] BnPolygon *bn_map_image_detect_land(const BnScene *scene, const BnPoint *sea_points,
                                                  guint n_sea_points, GError **error);
