#include "paint/text-cache.h"

#include <math.h>
#include <pango/pangocairo.h>

constexpr int MAX_CACHED_LAYOUTS = 1200;
constexpr int MAX_CACHED_WIDTHS = 12000;

/* EB Garamond 08 is the heavier optical size, designed for small text. */
static const char *const fonts[] = {
    [BN_FACE_REALM] = "EB Garamond 08,EB Garamond,Serif,",
    [BN_FACE_COUNTY] = "EB Garamond 08,EB Garamond,Serif,",
    [BN_FACE_SETTLEMENT] = "EB Garamond 08,EB Garamond,Serif,",
    [BN_FACE_WATER] = "EB Garamond 12,EB Garamond,Serif, Italic",
    [BN_FACE_NUMBERS] = "Cantarell,Sans, Bold",
};

struct BnTextCache {
    PangoContext *context;
    GHashTable *layouts; /* maps "face size spacing text" to a PangoLayout */
    GHashTable *widths;  /* maps the same key to a width in Pango units; far more names are measured
                            than painted */
};

BnTextCache *bn_text_cache_new(void)
{
    /* Pango's default font map is per thread; a private font map can move between worker threads.
     */
    g_autoptr(PangoFontMap) font_map = pango_cairo_font_map_new();
    BnTextCache *text_cache = g_new0(BnTextCache, 1);
    text_cache->context = pango_font_map_create_context(font_map);
    text_cache->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    text_cache->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(text_cache->context, options);
    cairo_font_options_destroy(options);
    return text_cache;
}

void bn_text_cache_free(BnTextCache *text_cache)
{
    g_hash_table_unref(text_cache->layouts);
    g_hash_table_unref(text_cache->widths);
    g_object_unref(text_cache->context);
    g_free(text_cache);
}

static PangoLayout *layout_new(PangoContext *context, const BnText *text)
{
    PangoLayout *layout = pango_layout_new(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(fonts[text->face]);
    pango_font_description_set_absolute_size(font, text->size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, true);

    bool is_uppercase = text->face == BN_FACE_REALM || text->face == BN_FACE_COUNTY;
    g_autofree char *uppercase_text = is_uppercase ? g_utf8_strup(text->text, -1) : nullptr;
    pango_layout_set_text(layout, uppercase_text ? uppercase_text : text->text, -1);
    if (text->spacing) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes,
                               pango_attr_letter_spacing_new(text->spacing * PANGO_SCALE));
        pango_layout_set_attributes(layout, attributes);
    }
    return layout;
}

static char *build_cache_key(const BnText *text)
{
    return g_strdup_printf("%d %d %d %s", text->face, text->size, text->spacing, text->text);
}

static PangoLayout *get_shaped_layout(BnTextCache *text_cache, const BnText *text)
{
    g_autofree char *key = build_cache_key(text);
    PangoLayout *layout = g_hash_table_lookup(text_cache->layouts, key);
    if (layout)
        return layout;
    if (g_hash_table_size(text_cache->layouts) >= MAX_CACHED_LAYOUTS)
        g_hash_table_remove_all(text_cache->layouts);
    layout = layout_new(text_cache->context, text);
    g_hash_table_insert(text_cache->layouts, g_steal_pointer(&key), layout);
    return layout;
}

double bn_text_cache_measure_width(BnTextCache *text_cache, const BnText *text)
{
    g_autofree char *key = build_cache_key(text);
    int width = GPOINTER_TO_INT(g_hash_table_lookup(text_cache->widths, key));
    if (!width) {
        pango_layout_get_size(get_shaped_layout(text_cache, text), &width, nullptr);
        if (g_hash_table_size(text_cache->widths) >= MAX_CACHED_WIDTHS)
            g_hash_table_remove_all(text_cache->widths);
        g_hash_table_insert(text_cache->widths, g_steal_pointer(&key), GINT_TO_POINTER(width));
    }
    return (double)width / PANGO_SCALE;
}

static void paint_halo(cairo_t *cr, PangoLayoutLine *line, BnPoint start,
                       const BnTextColours *colours)
{
    if (!bn_is_raster(cr)) {
        cairo_set_source_rgba(cr, colours->halo.red, colours->halo.green, colours->halo.blue,
                              colours->halo_alpha);
        cairo_move_to(cr, start.x, start.y);
        pango_cairo_layout_line_path(cr, line);
        cairo_set_line_width(cr, 2.2);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cr);
        return;
    }
    /* On an image surface, drawing the cached glyphs at several offsets is ten times faster than
     * stroking their outlines. */
    static const BnPoint offsets[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}};
    cairo_set_source_rgba(cr, colours->halo.red, colours->halo.green, colours->halo.blue,
                          colours->halo_alpha * 0.7);
    for (guint i = 0; i < G_N_ELEMENTS(offsets); i++) {
        cairo_move_to(cr, start.x + offsets[i].x, start.y + offsets[i].y);
        pango_cairo_show_layout_line(cr, line);
    }
}

void bn_text_cache_paint_text(BnTextCache *text_cache, cairo_t *cr, const BnText *text,
                              BnPoint position, double angle, const BnTextColours *colours)
{
    double width = bn_text_cache_measure_width(text_cache, text);
    PangoLayoutLine *line = pango_layout_get_line_readonly(get_shaped_layout(text_cache, text), 0);
    double baseline_ratio =
        text->face == BN_FACE_SETTLEMENT || text->face == BN_FACE_WATER ? 0.28 : 0.34;
    BnPoint start = {round(-width / 2), round(text->size * baseline_ratio)};
    cairo_save(cr);
    cairo_translate(cr, round(position.x), round(position.y));
    if (angle != 0)
        cairo_rotate(cr, angle);
    if (colours->halo_alpha > 0)
        paint_halo(cr, line, start, colours);
    cairo_set_source_rgb(cr, colours->colour.red, colours->colour.green, colours->colour.blue);
    /* The font has no usable bold, so a realm name is drawn twice to increase its weight. */
    for (int pass = 0; pass < (text->face == BN_FACE_REALM && bn_is_raster(cr) ? 2 : 1); pass++) {
        cairo_move_to(cr, start.x, start.y);
        pango_cairo_show_layout_line(cr, line);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}
