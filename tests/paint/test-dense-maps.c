/* Tests the rendering of maps with very dense settlements or counties. */
#include "paint/paint.h"
#include "support/land.h"

/* Appends to `json` a square county at (`x`, `y`), or a village if `side` is 0. */
static void append_feature(GString *json, int x, int y, int side)
{
    g_string_append_printf(json, "%s{'type':'Feature','properties':{'name':'T%d'},'geometry':",
                           json->len > 1 ? "," : "", x + y);
    if (side == 0)
        g_string_append_printf(json, "{'type':'Point','coordinates':[%d,%d]}}", x, y);
    else
        g_string_append_printf(
            json, "{'type':'Polygon','coordinates':[[[%d,%d],[%d,%d],[%d,%d],[%d,%d]]]}}", x, y,
            x + side, y, x + side, y + side, x, y + side);
}

static void test_dense_villages_have_labels(void)
{
    g_autoptr(GString) json = g_string_new("[");
    append_feature(json, 0, 0, 500);
    for (int i = 0; i < 100; i++)
        append_feature(json, 25 + i % 10 * 50, 25 + i / 10 * 50, 0);
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    test_import_map(campaign, g_string_append_c(json, ']')->str, nullptr);
    g_autoptr(BnScene) scene = bn_scene_new(campaign, campaign);
    g_autoptr(BnTextCache) text_cache = bn_text_cache_new();
    g_autoptr(BnMapLayout) layout = bn_layout_new(scene, text_cache, 1, scene->bounds);
    guint name_count = 0;
    for (guint i = 0; i < layout->items->len; i++) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        name_count += item->type == BN_ITEM_NAME && item->name.text.face == BN_FACE_SETTLEMENT;
    }
    g_assert_cmpuint(name_count, >=, 90);
}

static void test_small_counties_have_borders(void)
{
    constexpr int COUNTY_PIXELS = 4;
    constexpr int PAGE_PIXELS = 20 * COUNTY_PIXELS;
    g_autoptr(GString) json = g_string_new("[");
    for (int i = 0; i < 400; i++)
        append_feature(json, i % 20 * 10, i / 20 * 10, 10);
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    test_import_map(campaign, g_string_append_c(json, ']')->str, nullptr);
    g_autoptr(BnScene) scene = bn_scene_new(campaign, campaign);
    g_autoptr(BnTextCache) text_cache = bn_text_cache_new();
    double scale = COUNTY_PIXELS / 10.0;
    BnBox area = bn_box_scale(scene->bounds, scale);
    g_autoptr(BnMapLayout) layout = bn_layout_new(scene, text_cache, scale, area);

    cairo_surface_t *page =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE_PIXELS, PAGE_PIXELS);
    cairo_t *cr = cairo_create(page);
    cairo_translate(cr, -area.x0, -area.y0);
    bn_paint_map(&(BnCanvas){cr, scene, bn_palette_get_default(false), text_cache, scale, 1, area},
                 layout);
    cairo_destroy(cr);
    const guint32 *row = (const guint32 *)cairo_image_surface_get_data(page) +
                         (gsize)(PAGE_PIXELS / 2 + 1) * PAGE_PIXELS;
    for (int border = 5 * COUNTY_PIXELS; border < 15 * COUNTY_PIXELS; border += COUNTY_PIXELS)
        g_assert_cmpuint((row[border] & 0xff) + 8, <, row[border + 1] & 0xff);
    cairo_surface_destroy(page);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/dense-maps/crowded-villages-are-named", test_dense_villages_have_labels);
    g_test_add_func("/dense-maps/tiny-counties-have-borders", test_small_counties_have_borders);
    return g_test_run();
}
