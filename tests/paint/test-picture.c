#include "base/error.h"
#include "campaign/geography/shapes.h"
#include "paint/land-mask.h"
#include "support/fixture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

constexpr int RED = 0xcc0000;
constexpr int BLUE = 0x0000cc;

/* Returns an image in `format` whose left half is red and whose right half is blue. */
static GBytes *create_image(const char *format, int width, int height)
{
    if (g_str_equal(format, "svg")) {
        char *text = g_strdup_printf("\xef\xbb\xbf<?xml version='1.0'?>\n<!--%2000s-->\n<svg "
                                     "xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'>"
                                     "<rect width='100%%' height='100%%' fill='#00c'/>"
                                     "<rect width='50%%' height='100%%' fill='#c00'/></svg>",
                                     "", width, height);
        return g_bytes_new_take(text, strlen(text));
    }
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, width, height);
    g_autoptr(GdkPixbuf) left_half = gdk_pixbuf_new_subpixbuf(pixbuf, 0, 0, width / 2, height);
    gdk_pixbuf_fill(pixbuf, (guint32)BLUE << 8);
    gdk_pixbuf_fill(left_half, (guint32)RED << 8);
    char *buffer;
    gsize size;
    g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &buffer, &size, format, nullptr, nullptr));
    return g_bytes_new_take(buffer, size);
}

static void assert_colour(const BnScene *scene, double scale, double x_fraction, guint32 expected)
{
    BnBox bounds = scene->image_bounds;
    bounds = (BnBox){bounds.x0 * scale, bounds.y0 * scale, bounds.x1 * scale, bounds.y1 * scale};
    BnPoint point = {bounds.x0 + (bounds.x1 - bounds.x0) * x_fraction, (bounds.y0 + bounds.y1) / 2};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -point.x, -point.y);
    g_assert_true(bn_map_image_paint(scene->image, cr, bounds,
                                     (BnBox){point.x, point.y, point.x + 1, point.y + 1}, 1));
    guint32 actual = *(guint32 *)cairo_image_surface_get_data(surface);
    for (int shift = 0; shift < 24; shift += 8)
        g_assert_cmpint(abs((int)(actual >> shift & 0xff) - (int)(expected >> shift & 0xff)), <, 8);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void test_import_image_format(gconstpointer format)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(GBytes) bytes = create_image(format, 1200, 600);
    g_autoptr(GError) error = nullptr;
    BnCommand *command = test_begin_command(campaign);
    g_assert_true(bn_map_image_is_supported(bytes));
    (void)bn_map_image_import(command, bytes, "world", nullptr, &error);
    g_assert_no_error(error);
    test_commit_command(command);

    g_autoptr(BnScene) scene = bn_scene_new(campaign, campaign);
    g_assert_cmpfloat(scene->bounds.x1 - scene->bounds.x0, ==,
                      2 * (scene->bounds.y1 - scene->bounds.y0));
    for (int tenths = 1; tenths <= 100; tenths *= 10) {
        assert_colour(scene, tenths / 10.0, 0.45, RED);
        assert_colour(scene, tenths / 10.0, 0.55, BLUE);
    }
    g_assert_true(bn_store_undo(bn_campaign_get_store(campaign), nullptr));
    g_autoptr(BnScene) scene_after_undo = bn_scene_new(campaign, campaign);
    g_assert_true(bn_scene_is_empty(scene_after_undo));
}

static void assert_import_fails(GBytes *bytes, BnError code, const char *expected_message)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    g_autoptr(GError) error = nullptr;
    g_assert_false(bn_map_image_import(command, bytes, "odd.png", nullptr, &error));
    g_assert_error(error, BN_ERROR, (int)code);
    g_assert_nonnull(strstr(error->message, "“odd.png”"));
    g_assert_nonnull(strstr(error->message, expected_message));
    g_assert_cmpuint(bn_store_get_write_count(command->store), ==, 0);
}

static void test_import_rejects_invalid_images(void)
{
    g_autoptr(GBytes) text = g_bytes_new_static("name,realm\n", 11),
                      empty = g_bytes_new(nullptr, 0);
    g_autoptr(GBytes) png = create_image("png", 900, 900),
                      wide = create_image("png", BN_MAX_MAP_IMAGE_SIDE + 2, 2);
    g_autoptr(GBytes) wide_jpeg = create_image("jpeg", BN_MAX_MAP_IMAGE_SIDE + 2, 2);
    g_autoptr(GBytes) header_only = g_bytes_new_from_bytes(png, 0, 40);
    g_autoptr(GBytes) truncated = g_bytes_new_from_bytes(png, 0, g_bytes_get_size(png) / 2);
    assert_import_fails(text, BN_ERROR_INVALID, "not a PNG, JPEG or SVG");
    assert_import_fails(empty, BN_ERROR_INVALID, "not a PNG, JPEG or SVG");
    assert_import_fails(header_only, BN_ERROR_INVALID, "cannot be read");
    assert_import_fails(truncated, BN_ERROR_INVALID, "cannot be read");
    assert_import_fails(wide, BN_ERROR_LIMIT, "30,002 by 2");
    assert_import_fails(wide_jpeg, BN_ERROR_LIMIT, "30,002 by 2");
}

/* An untrusted SVG must not embed the GM's local files in a map that is later exported. */
static void test_svg_ignores_external_files(void)
{
    g_autofree char *path = test_build_temp_path("private.png");
    g_autoptr(GBytes) private_image = create_image("png", 8, 8);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(private_image, nullptr),
                                      (gssize)g_bytes_get_size(private_image), nullptr));
    g_autofree char *text =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' "
                        "xmlns:xlink='http://www.w3.org/1999/xlink' width='8' "
                        "height='8'><image width='8' height='8' xlink:href='file://%s'/></svg>",
                        path);
    g_autoptr(GBytes) svg = g_bytes_new(text, strlen(text));
    g_autoptr(BnMapImage) picture = bn_map_image_new(svg);
    assert_colour(&(BnScene){.image = picture, .image_bounds = {0, 0, 8, 8}}, 10, 0.2, 0xffffff);
}

static void test_svg_renders_large_embedded_bitmap(void)
{
    g_autoptr(GBytes) png = create_image("png", 64, 64);
    g_autoptr(GByteArray) padded = g_bytes_unref_to_array(g_bytes_ref(png));
    g_autofree guint8 *padding = g_malloc0(12'000'000);
    g_byte_array_append(padded, padding, 12'000'000);
    g_autofree char *encoded = g_base64_encode(padded->data, padded->len);
    g_autofree char *text = g_strconcat(
        "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='1'><image width='8' height='1' "
        "preserveAspectRatio='none' href='data:image/png;base64,",
        encoded, "'/></svg>", nullptr);
    g_autoptr(GBytes) svg = g_bytes_new_static(text, strlen(text));
    g_autoptr(BnMapImage) picture = bn_map_image_new(svg);
    assert_colour(&(BnScene){.image = picture, .image_bounds = {0, 0, 8, 1}}, 10, 0.2, RED);
}

/* Returns an image of the SVG elements `shapes`. An SVG is rasterized so large that its first
 * pyramid level is cached on disk. */
static BnMapImage *create_svg_image(const char *shapes)
{
    g_autofree char *text = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>%s</svg>", shapes);
    g_autoptr(GBytes) svg = g_bytes_new(text, strlen(text));
    return bn_map_image_new(svg);
}

static void test_coastline_detection(void)
{
    g_autoptr(BnMapImage) picture = create_svg_image(
        "<rect width='100' height='100' fill='#9cd'/><circle cx='40' cy='50' r='30' fill='#db8'/>"
        "<circle cx='40' cy='50' r='8' fill='#69c'/><circle cx='88' cy='20' r='5' fill='#db8'/>"
        "<path d='M78 0V100' stroke='black' stroke-width='0.15'/>");
    BnScene scene = {.image = picture, .image_bounds = {100, 200, 200, 300}};
    const BnPoint water_points[] = {{102, 202}, {140, 250}};
    assert_colour(&scene, 40, 0.4, 0x6699cc);

    g_autoptr(BnPolygon) islands = bn_map_image_detect_land(&scene, water_points, 1, nullptr);
    g_assert_cmpuint(islands->n_rings, ==, 2);
    g_assert_cmpfloat_with_epsilon(bn_polygon_get_area(islands), G_PI * (30 * 30 + 5 * 5), 30);
    g_assert_true(bn_polygon_contains(islands, (BnPoint){188, 220}));

    g_autoptr(BnPolygon) with_lake = bn_map_image_detect_land(&scene, water_points, 2, nullptr);
    g_assert_cmpfloat_with_epsilon(bn_polygon_get_area(islands) - bn_polygon_get_area(with_lake),
                                   G_PI * 8 * 8, 8);

    g_autoptr(GError) error = nullptr;
    g_autoptr(BnMapImage) blank = create_svg_image("");
    scene.image = blank;
    g_assert_null(bn_map_image_detect_land(&scene, water_points, 1, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_INVALID);
}

int main(int argc, char **argv)
{
    g_autofree char *cache = test_build_temp_path("cache");
    g_setenv("XDG_CACHE_HOME", cache, true);
    g_test_init(&argc, &argv, nullptr);
    g_test_add_data_func("/picture/png", "png", test_import_image_format);
    g_test_add_data_func("/picture/jpeg", "jpeg", test_import_image_format);
    g_test_add_data_func("/picture/svg", "svg", test_import_image_format);
    g_test_add_data_func("/picture/bmp", "bmp", test_import_image_format);
    g_test_add_func("/picture/svg-embedded-bitmap", test_svg_renders_large_embedded_bitmap);
    g_test_add_func("/picture/bad-files", test_import_rejects_invalid_images);
    g_test_add_func("/picture/svg-reads-no-files", test_svg_ignores_external_files);
    g_test_add_func("/picture/coast", test_coastline_detection);
    return g_test_run();
}
