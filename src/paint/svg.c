#include "paint/svg.h"

#include "base/error.h"
#include "base/i18n.h"

#include <librsvg/rsvg.h>
#include <string.h>

/* Converts premultiplied native-endian ARGB to RGBA, in place. */
static void convert_pixels(GdkPixbuf *pixbuf)
{
    guchar *pixel = gdk_pixbuf_get_pixels(pixbuf);

    for (const guchar *end = pixel + gdk_pixbuf_get_byte_length(pixbuf); pixel < end; pixel += 4) {
        guint32 argb;
        memcpy(&argb, pixel, sizeof argb);
        guint32 alpha = argb >> 24;
        for (int channel = 0; alpha > 0 && channel < 3; channel++)
            pixel[channel] = (guchar)((argb >> (16 - 8 * channel) & 0xff) * 255 / alpha);
        pixel[3] = (guchar)alpha;
    }
}

/* Sets `width` and `height` to values that have the image's aspect ratio. */
[[nodiscard]] static bool get_aspect_dimensions(RsvgHandle *handle, double *width, double *height,
                                                GError **error)
{
    gboolean has_view_box;
    RsvgRectangle box, ink;

    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle, width, height)) {
        rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr,
                                             &has_view_box, &box);
        if (!has_view_box &&
            !rsvg_handle_get_geometry_for_element(handle, nullptr, &ink, &box, error))
            return false;
        *width = box.width;
        *height = box.height;
    }
    return (*width > 0 && *height > 0) ||
           bn_set_error(error, BN_ERROR_INVALID, _("It has no size."));
}

GdkPixbuf *bn_svg_render(GBytes *bytes, int side, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    /* RSVG_HANDLE_FLAG_UNLIMITED lifts libxml2's 10 MB limit on an attribute, which an embedded
     * bitmap exceeds. It also lifts the limit on entity expansion, so a file that declares entities
     * does not get it.
     */
    RsvgHandleFlags flags = g_strstr_len(data, (gssize)size, "<!ENTITY")
                                ? RSVG_HANDLE_FLAGS_NONE
                                : RSVG_HANDLE_FLAG_UNLIMITED;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(stream, nullptr, flags, nullptr, error);
    g_autoptr(GObject) handle_reference = G_OBJECT(handle);
    double width, height;
    if (!handle || !get_aspect_dimensions(handle, &width, &height, error))
        return nullptr;

    double scale = side / MAX(width, height);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(
        GDK_COLORSPACE_RGB, true, 8, MAX((int)(width * scale), 1), MAX((int)(height * scale), 1));
    gdk_pixbuf_fill(pixbuf, 0);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        gdk_pixbuf_get_pixels(pixbuf), CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width(pixbuf),
        gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_rowstride(pixbuf));
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    bool rendered = rsvg_handle_render_document(
        handle, cr, &(RsvgRectangle){.width = width, .height = height}, error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    if (!rendered)
        return nullptr;
    convert_pixels(pixbuf);
    return g_steal_pointer(&pixbuf);
}

char *bn_svg_find_linked_image(GBytes *bytes)
{
    /* The quantifiers are possessive, so that an embedded bitmap is scanned once. */
    static const char PATTERN[] =
        "<(?:\\w+:)?image(?:\\s++[\\w:.-]++\\s*=\\s*(?:\"[^\"]*+\"|'[^']*+'))*?"
        "\\s++(?:\\w+:)?href\\s*=\\s*([\"'])(?!\\s*data:)(.{1,500}?)\\1";
    g_autoptr(GRegex) regex = g_regex_new(PATTERN, G_REGEX_RAW, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    if (!g_regex_match_full(regex, data, (gssize)size, 0, 0, &match, nullptr))
        return nullptr;
    g_autofree char *target = g_match_info_fetch(match, 2);
    return g_utf8_make_valid(target, -1);
}
