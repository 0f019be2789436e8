/* Paints the background layers of the map: sea, land, realm colours, borders, rivers and terrain.
 */
#pragma once

#include "paint/canvas.h"

/* Paints the background layers on `canvas`. If `has_all_borders` is true, as for an image that
 * cannot be zoomed, county borders are drawn however small the counties are. */
void bn_terrain_paint(const BnCanvas *canvas, bool has_all_borders);
/* Paints the paper texture. Call it after bn_terrain_paint(). */
void bn_terrain_paint_paper_texture(const BnCanvas *canvas);
/* Returns a hash of the inputs of bn_terrain_paint() for the area of `canvas`. Does not use
 * `canvas->cr`. */
guint64 bn_terrain_compute_hash(const BnCanvas *canvas);

/* Draws diagonal stripes, which indicate occupied land, across `box` within the current clip. */
void bn_draw_hatching(cairo_t *cr, BnBox box, BnRgb colour);
/* Darkens the current clip, and draws the crosses that indicate ravaged land across `box`. */
void bn_draw_ravaged_pattern(const BnCanvas *canvas, BnBox box);
/* Returns the colour that land has after it is tinted with `realm_colour`. */
BnRgb bn_compute_realm_tint(const BnPalette *palette, BnRgb realm_colour);
