/* Rasterizes an SVG map image. It reads no file that the SVG links to. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Renders `bytes` with `side` pixels on its longer side. */
[[nodiscard]] GdkPixbuf *bn_svg_render(GBytes *bytes, int side, GError **error);
/* Returns the target of the first image that `bytes` links to instead of embedding, or nullptr. The
 * caller frees it. */
char *bn_svg_find_linked_image(GBytes *bytes);
