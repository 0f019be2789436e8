/* Paints settlement symbols, which depend on the rank and the castle level, and siege progress
 * rings. */
#pragma once

#include "paint/canvas.h"

/* Returns the bounding box of the symbol of `settlement` at size 1, relative to its centre. It
 * excludes the siege ring. */
BnBox bn_castle_get_extent(const BnSettlementSnapshot *settlement);
constexpr double BN_SIEGE_RING_RADIUS = 19.0;

void bn_castle_paint(const BnCanvas *canvas, const BnSettlementSnapshot *settlement,
                     BnPoint position, double size);
void bn_siege_ring_paint(const BnCanvas *canvas, double progress, BnPoint position, double size);
