/* Scatters terrain symbols (hills, trees, reeds and others) over the counties. Paints nothing if
 * the counties are too small at the current scale. */
#pragma once

#include "paint/canvas.h"

void bn_terrain_symbols_paint(const BnCanvas *canvas);
