#include "paint/palette.h"

#include <math.h>

static const BnPalette light_palette = {
    .sea = BN_RGB(0xc6dadb),
    .shallows = BN_RGB(0x9bbfc6),
    .coast = BN_RGB(0x4d6468),
    .water_text = BN_RGB(0x47788a),
    .land = BN_RGB(0xf5ebd0),
    .far_land = BN_RGB(0xe9e1cb),
    .foreground = BN_RGB(0x2e2318),
    .dim_foreground = BN_RGB(0x66543d),
    .halo = BN_RGB(0xf8f0da),
    .stone = BN_RGB(0xfdf8ea),
    .outline = BN_RGB(0x33281d),
    .gold = BN_RGB(0xe8b93c),
    .warning = BN_RGB(0xc0271d),
    .road = BN_RGB(0x8a5424),
    .highlight = BN_RGB(0x1c5fc0),
    .realm_tint_ratio = 0.28,
};

static const BnPalette dark_palette = {
    .dark = true,
    .sea = BN_RGB(0x141e27),
    .shallows = BN_RGB(0x24404f),
    .coast = BN_RGB(0x7f9ca3),
    .water_text = BN_RGB(0x6fa3b8),
    .land = BN_RGB(0x3a362e),
    .far_land = BN_RGB(0x2e2d29),
    .foreground = BN_RGB(0xf3e9d2),
    .dim_foreground = BN_RGB(0xc4b79c),
    .halo = BN_RGB(0x23211c),
    .stone = BN_RGB(0xf0e7d2),
    .outline = BN_RGB(0x262019),
    .gold = BN_RGB(0xe8b93c),
    .warning = BN_RGB(0xff6b57),
    .road = BN_RGB(0xd0a468),
    .highlight = BN_RGB(0xffd766),
    .realm_tint_ratio = 0.27,
};

const BnPalette *bn_palette_get_default(bool dark)
{
    return dark ? &dark_palette : &light_palette;
}

static BnPalette increase_contrast(BnPalette palette)
{
    BnRgb black = {0, 0, 0}, white = {1, 1, 1};
    BnRgb foreground = palette.dark ? white : black, background = palette.dark ? black : white;
    palette.high_contrast = true;
    palette.foreground = foreground;
    palette.halo = background;
    palette.outline = black;
    palette.dim_foreground = bn_rgb_mix(palette.dim_foreground, foreground, 0.6);
    palette.coast = bn_rgb_mix(palette.coast, foreground, 0.7);
    palette.water_text = bn_rgb_mix(palette.water_text, foreground, 0.55);
    palette.land = bn_rgb_mix(palette.land, background, 0.5);
    return palette;
}

const BnPalette *bn_palette_get_high_contrast(bool dark)
{
    static BnPalette palettes[2];
    static gsize initialized;
    if (g_once_init_enter(&initialized)) {
        palettes[0] = increase_contrast(light_palette);
        palettes[1] = increase_contrast(dark_palette);
        g_once_init_leave(&initialized, 1);
    }
    return &palettes[dark ? 1 : 0];
}

BnRgb bn_rgb_parse(const char *text)
{
    guint64 hex = 0x8a8a8a;
    if (text[0] == '#')
        g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &hex, nullptr);
    return (BnRgb)BN_RGB((guint)hex);
}

BnRgb bn_rgb_mix(BnRgb a, BnRgb b, double ratio)
{
    return (BnRgb){a.red + (b.red - a.red) * ratio, a.green + (b.green - a.green) * ratio,
                   a.blue + (b.blue - a.blue) * ratio};
}

bool bn_rgb_is_light(BnRgb colour)
{
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue > 0.56;
}

guint32 bn_rgb_pack(BnRgb colour)
{
    return (guint32)lround(colour.red * 255) << 16 | (guint32)lround(colour.green * 255) << 8 |
           (guint32)lround(colour.blue * 255);
}
