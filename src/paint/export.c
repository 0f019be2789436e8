#include "paint/export.h"

#include "base/error.h"
#include "base/text.h"
#include "paint/legend.h"
#include "paint/paint.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

constexpr double MARGIN = 16.0;
constexpr double LEGEND_WIDTH = 190.0;
constexpr double TARGET_COUNTY_WIDTH = 96.0; /* in pixels, for an automatic page size */
constexpr double MIN_PAGE_SIZE = 700.0;
constexpr double MAX_PAGE_SIZE = 2000.0;

BnBox bn_map_compute_export_bounds(const BnScene *scene, const BnMapExportOptions *options)
{
    BnBox bounds = scene->bounds;
    const BnRegion *region = bn_snapshots_lookup(bn_scene_get_owned_regions(scene), options->realm);
    if (region) {
        bounds = region->bounds;
        for (guint i = 0; i < scene->armies->len; i++) {
            const BnArmySnapshot *army = scene->armies->pdata[i];
            BnPoint position;
            if (army->realm == options->realm &&
                bn_scene_get_army_position(scene, army->id, &position))
                bounds = bn_box_get_union(bounds, bn_box_from_points(&position, 1));
        }
        bounds = bn_box_expand(bounds, 1.5 * scene->base_map->county_size);
    }
    return bn_box_expand(bounds, 0.03 * MAX(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0));
}

static void compute_page_size(const BnScene *scene, BnMapExportOptions *options)
{
    BnBox bounds = bn_map_compute_export_bounds(scene, options);
    double bounds_width = bounds.x1 - bounds.x0, bounds_height = bounds.y1 - bounds.y0,
           longer_side = MAX(bounds_width, bounds_height);
    double preferred_size = scene->base_map->county_size > 0
                                ? longer_side / scene->base_map->county_size * TARGET_COUNTY_WIDTH
                                : MAX_PAGE_SIZE;
    double scale = CLAMP(preferred_size, MIN_PAGE_SIZE * 1.4, MAX_PAGE_SIZE) / longer_side;
    options->width = round(MAX(bounds_width * scale, MIN_PAGE_SIZE) + LEGEND_WIDTH + 3 * MARGIN);
    options->height = round(MAX(bounds_height * scale, MIN_PAGE_SIZE) + 2 * MARGIN);
}

static void paint_frame(cairo_t *cr, BnBox frame, BnRgb colour)
{
    for (int line = 0; line < 2; line++) {
        BnBox box = bn_box_expand(frame, line ? 4 : 0.4);
        cairo_rectangle(cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
        bn_stroke_path(cr, colour, 1, line ? 1.8 : 0.8);
    }
}

void bn_map_paint_page(const BnScene *scene, const BnMapExportOptions *options, cairo_t *cr)
{
    double legend_width = MIN(LEGEND_WIDTH, round(options->width * 0.26));
    BnBox frame = {MARGIN, MARGIN, options->width - legend_width - 2 * MARGIN,
                   options->height - MARGIN};
    if (bn_scene_is_empty(scene) || frame.x1 <= frame.x0 || frame.y1 <= frame.y0)
        return;
    BnBox bounds = bn_map_compute_export_bounds(scene, options);
    double scale = MIN((frame.x1 - frame.x0) / (bounds.x1 - bounds.x0),
                       (frame.y1 - frame.y0) / (bounds.y1 - bounds.y0));
    BnPoint map_centre = bn_point_scale(bn_box_get_centre(bounds), scale),
            frame_centre = bn_box_get_centre(frame);
    BnPoint offset = {round(map_centre.x - frame_centre.x), round(map_centre.y - frame_centre.y)};

    g_autoptr(BnTextCache) text_cache = bn_text_cache_new();
    BnCanvas canvas = {
        cr,
        scene,
        bn_palette_get_default(options->dark),
        text_cache,
        scale,
        options->density > 0 ? options->density : 2,
        {frame.x0 + offset.x, frame.y0 + offset.y, frame.x1 + offset.x, frame.y1 + offset.y}};
    g_autoptr(BnMapLayout) layout = bn_layout_new(scene, text_cache, scale, canvas.area);
    bn_layout_remove_clipped_names(layout);

    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, options->width, options->height);
    bn_set_colour(cr, canvas.palette->halo, 1);
    cairo_fill(cr);
    cairo_save(cr);
    cairo_translate(cr, -offset.x, -offset.y);
    bn_paint_map(&canvas, layout);
    cairo_restore(cr);
    paint_frame(cr, frame, canvas.palette->foreground);
    bn_paint_scale_bar(&canvas, (BnPoint){frame.x0 + 10, frame.y1 - 6});
    bn_legend_paint(&canvas, layout, options->title, options->subtitle,
                    (BnBox){frame.x1 + MARGIN + 2, frame.y0, options->width - MARGIN, frame.y1});
    cairo_restore(cr);
}

static cairo_surface_t *surface_new(const BnMapExportOptions *options, BnMapFormat format,
                                    GByteArray *bytes)
{
    if (format == BN_MAP_SVG)
        return cairo_svg_surface_create_for_stream(bn_cairo_append_bytes, bytes, options->width,
                                                   options->height);
    if (format == BN_MAP_PDF) {
        cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(bn_cairo_append_bytes, bytes,
                                                                   options->width, options->height);
        /* Omit the creation date, so that the output is reproducible. */
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
        return pdf;
    }
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(options->width * options->density),
                                   (int)(options->height * options->density));
    cairo_surface_set_device_scale(surface, options->density, options->density);
    return surface;
}

GBytes *bn_map_export(const BnScene *scene, const BnMapExportOptions *options, BnMapFormat format,
                      GError **error)
{
    if (bn_scene_is_empty(scene)) {
        g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("This campaign has no map yet."));
        return nullptr;
    }
    BnMapExportOptions resolved_options = *options;
    if (resolved_options.width <= 0 || resolved_options.height <= 0)
        compute_page_size(scene, &resolved_options);
    if (resolved_options.density <= 0)
        resolved_options.density = 2;

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = surface_new(&resolved_options, format, bytes);
    cairo_t *cr = cairo_create(surface);
    bn_map_paint_page(scene, &resolved_options, cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && format == BN_MAP_PNG)
        status = cairo_surface_write_to_png_stream(surface, bn_cairo_append_bytes, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The map could not be drawn: %s"),
                cairo_status_to_string(status));
    return nullptr;
}

bool bn_map_format_from_path(const char *path, BnMapFormat *format, GError **error)
{
    static const char *const suffixes[] = {
        [BN_MAP_PNG] = ".png", [BN_MAP_SVG] = ".svg", [BN_MAP_PDF] = ".pdf"};
    const char *suffix = strrchr(path, '.');
    for (guint i = 0; suffix && i < G_N_ELEMENTS(suffixes); i++) {
        if (g_ascii_strcasecmp(suffix, suffixes[i]) == 0) {
            *format = (BnMapFormat)i;
            return true;
        }
    }
    g_autofree char *name = g_filename_display_basename(path);
    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” must end in .png, .svg or .pdf."), name);
}
