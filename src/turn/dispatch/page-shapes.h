/* The SVG element of the player's page: the GM's image, the land, the realms and the marches. */
#pragma once

#include "paint/scene.h"

/* A position in the integer coordinates of the page. */
typedef struct {
    gint64 x, y;
} BnPagePoint;

/* Converts the map position `point` of `scene`, which must not be empty. */
BnPagePoint bn_page_convert_point(const BnScene *scene, BnPoint point);
/* Appends the element for `scene` to `html`. */
[[nodiscard]] bool bn_page_append_shapes(GString *html, const BnScene *scene, GError **error);
