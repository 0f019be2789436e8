/* The map's colour palettes for the light and dark styles. */
#pragma once

#include <glib.h>

typedef struct {
    double red, green, blue;
} BnRgb;

#define BN_RGB(hex)                                                                                \
    {((hex) >> 16 & 0xff) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex) & 0xff) / 255.0}

typedef struct {
    bool dark, high_contrast;
    BnRgb sea, shallows, coast, water_text;
    BnRgb land, far_land;
    BnRgb foreground, dim_foreground, halo;
    BnRgb stone, outline, gold, warning, road;
    BnRgb highlight;
    double realm_tint_ratio; /* fraction of a realm's colour that is mixed into its land */
} BnPalette;

const BnPalette *bn_palette_get_default(bool dark);
const BnPalette *bn_palette_get_high_contrast(bool dark);

/* Parses `text` as "#rrggbb". Returns grey if it is invalid. */
BnRgb bn_rgb_parse(const char *text);
/* Interpolates linearly from `a` (at `ratio` 0) to `b` (at `ratio` 1). */
BnRgb bn_rgb_mix(BnRgb a, BnRgb b, double ratio);
bool bn_rgb_is_light(BnRgb colour);
/* Returns `colour` as 0xrrggbb. */
guint32 bn_rgb_pack(BnRgb colour);
