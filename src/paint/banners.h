/* Paints army symbols (pennants on a pole, each with the realm's arms and the army's strength) and
 * march arrows. */
#pragma once

#include "paint/canvas.h"

constexpr double BN_BANNER_HEIGHT = 19.0;
/* Size of the small pennant used at low zoom, which has the realm's colour and no text. */
constexpr double BN_SMALL_BANNER_HEIGHT = 9.0;
constexpr double BN_SMALL_BANNER_WIDTH = 14.0;

double bn_banner_estimate_width(const BnArmySnapshot *army);
/* Paints the pennant of `army` in `box`. Paints the small variant if `box` is shorter than
 * BN_BANNER_HEIGHT. */
void bn_banner_paint(const BnCanvas *canvas, const BnArmySnapshot *army, BnBox box);
/* Paints the overflow pennant, which represents `count` further armies. */
void bn_banner_paint_overflow(const BnCanvas *canvas, guint count, BnBox box);
/* Paints a pole from `base` up to the y coordinate `top`. If `afloat` is true, paints it as a
 * ship's mast. */
void bn_pole_paint(const BnCanvas *canvas, BnPoint base, double top, bool afloat, bool small);

/* Fills `box` with the arms of `realm`. The pattern distinguishes realms independently of colour.
 */
void bn_arms_paint(const BnCanvas *canvas, BnId realm, BnBox box);

/* bn_arrow_paint() paints a curved arrow through `points`, which are in pixels of the scaled map.
 * It extends at most this far beyond their bounding box. */
constexpr double BN_ARROW_MARGIN = 14.0;
void bn_arrow_paint(const BnCanvas *canvas, const BnPoint *points, guint n_points, BnRgb colour);
