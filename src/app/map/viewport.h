/* The visible region of the map. This module does not depend on widgets. */
#pragma once

#include "geo/polygon.h"

typedef struct {
    double scale;   /* pixels per map unit; 0 until the first fit */
    BnPoint origin; /* top-left pixel in the scaled map (see paint/canvas.h); always integral */
    double width, height;
    BnBox bounds;       /* map bounds; panning keeps part of them visible */
    double county_size; /* size of a typical county in map units, or 0 */
} BnViewport;

BnPoint bn_viewport_to_map(const BnViewport *viewport, BnPoint screen_point);
BnPoint bn_viewport_to_screen(const BnViewport *viewport, BnPoint point);
/* Returns the visible area, in pixels of the scaled map. */
BnBox bn_viewport_get_visible_area(const BnViewport *viewport);

/* Moves `viewport` by `dx` and `dy` pixels. */
void bn_viewport_pan(BnViewport *viewport, double dx, double dy);
/* Multiplies the scale by `factor`, keeping the map point at `screen_point` fixed. Returns false if
 * the scale was already at its limit. */
bool bn_viewport_zoom(BnViewport *viewport, double factor, BnPoint screen_point);
/* Scales and centres `viewport` to fit `box`, within the zoom limits. */
void bn_viewport_fit(BnViewport *viewport, BnBox box);
void bn_viewport_centre_on_point(BnViewport *viewport, BnPoint point);
/* Returns true if `point` (in map coordinates) is visible and at least `margin` pixels from the
 * edges. */
bool bn_viewport_is_point_visible(const BnViewport *viewport, BnPoint point, double margin);
