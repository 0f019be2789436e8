/* Paints the map, with the same code for the screen, PNG, SVG and PDF. */
#pragma once

#include "paint/layout.h"

/* Paints the terrain and the items of `layout`. `canvas` must have the scene and scale of `layout`,
 * and its area must be within layout->area. */
void bn_paint_map(const BnCanvas *canvas, const BnMapLayout *layout);
/* bn_paint_map() in two steps, for the screen. bn_paint_land() takes most of the time and does not
 * use the text cache, so several threads may run it concurrently. It also adds a paper texture,
 * which would enlarge an exported file. */
void bn_paint_land(const BnCanvas *canvas);
void bn_paint_items(const BnCanvas *canvas, const BnMapLayout *layout);
/* Returns a hash that changes whenever the output of bn_paint_map() would. Does not use canvas->cr.
 */
guint64 bn_paint_compute_signature(const BnCanvas *canvas, const BnMapLayout *layout);

/* The maximum size of the scale bar, which bn_paint_scale_bar() paints with its lower left corner
 * at `corner`. */
constexpr int BN_SCALE_BAR_WIDTH = 230;
constexpr int BN_SCALE_BAR_HEIGHT = 20;
void bn_paint_scale_bar(const BnCanvas *canvas, BnPoint corner);
