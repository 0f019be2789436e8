/* Private to src/paint: the legend column of an exported map. */
#pragma once

#include "paint/layout.h"

/* Paints the legend into `box` of canvas->cr. It lists the realms and symbols that appear in
 * canvas->area. */
void bn_legend_paint(const BnCanvas *canvas, const BnMapLayout *layout, const char *title,
                     const char *subtitle, BnBox box);
