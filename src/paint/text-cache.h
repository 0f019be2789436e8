/* The map's typefaces. A BnTextCache caches shaped text, and only one thread at a time may use it.
 */
#pragma once

#include "geo/polygon.h"
#include "paint/palette.h"

#include <cairo.h>

typedef enum : int {
    BN_FACE_REALM,  /* uppercase */
    BN_FACE_COUNTY, /* uppercase, at a smaller size */
    BN_FACE_SETTLEMENT,
    BN_FACE_WATER, /* italic */
    BN_FACE_NUMBERS,
} BnFace;

typedef struct {
    const char *text;
    BnFace face;
    int size;    /* in pixels */
    int spacing; /* pixels added between letters */
} BnText;

typedef struct {
    BnRgb colour;
    BnRgb halo;
    double halo_alpha; /* 0 for no halo */
} BnTextColours;

typedef struct BnTextCache BnTextCache;

BnTextCache *bn_text_cache_new(void);
void bn_text_cache_free(BnTextCache *text_cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTextCache, bn_text_cache_free)

double bn_text_cache_measure_width(BnTextCache *text_cache, const BnText *text);
/* Paints `text` centred on `position` and rotated clockwise by `angle` radians. */
void bn_text_cache_paint_text(BnTextCache *text_cache, cairo_t *cr, const BnText *text,
                              BnPoint position, double angle, const BnTextColours *colours);

/* Returns true if `cr` targets an image surface, not a vector or recording surface. */
static inline bool bn_is_raster(cairo_t *cr)
{
    return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}
