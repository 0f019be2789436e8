#include "paint/map-image.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/geography/shapes.h"
#include "paint/svg.h"

#include <fcntl.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <math.h>
#include <unistd.h>

constexpr int SVG_SIDE = 4096;
constexpr int MAX_SVG_PREAMBLE_BYTES = 16384; /* limit on the text before the root element */
constexpr int MIN_LEVEL_SIDE = 256;
constexpr gsize MAX_HEAP_LEVEL_BYTES =
    (gsize)32 * 1024 * 1024; /* larger levels are moved to a mapped file */
constexpr gsize CHUNK_BYTES = (gsize)256 * 1024;
/* The longer side of the first image in map units, regardless of its pixel size, until the map's
 * scale is measured. */
constexpr double DEFAULT_IMAGE_SIDE = 1000.0;

struct BnMapImage {
    GBytes *bytes;     /* released after decoding */
    GPtrArray *levels; /* GdkPixbuf elements, each half the size of the previous; empty if decoding
                          failed */
};

/* Returns gdk-pixbuf's name for the format of `bytes`, or nullptr if it is unsupported; no other
 * loader ever receives a user's file. SVG is detected separately, because GIO misses an SVG that
 * starts with a long comment. */
static const char *detect_format(GBytes *bytes)
{
    static const char *const bitmap_formats[] = {"png", "jpeg", "webp", "bmp"};
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size < 4)
        return nullptr;
    g_autofree char *content_type =
        g_content_type_guess(nullptr, (const guchar *)data, size, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(bitmap_formats); i++)
        if (g_str_has_prefix(content_type, "image/") &&
            g_str_equal(content_type + strlen("image/"), bitmap_formats[i]))
            return bitmap_formats[i];
    g_autofree char *head = g_strndup(data, MIN(size, MAX_SVG_PREAMBLE_BYTES));
    const char *start = head + (g_str_has_prefix(head, "\xef\xbb\xbf") ? 3 : 0);
    return start[strspn(start, " \t\r\n")] == '<' && strstr(start, "<svg") ? "svg" : nullptr;
}

bool bn_map_image_is_supported(GBytes *bytes)
{
    return detect_format(bytes) != nullptr;
}

typedef struct {
    int width, height;
    bool too_large;
    int rows_read;
} DecodeState;

/* Records the number of decoded rows, because a loader accepts a truncated file without an error
 * and leaves the remaining rows blank. */
static void on_area_updated(GdkPixbufLoader *loader, int x, int y, int width, int height,
                            DecodeState *state)
{
    state->rows_read = MAX(state->rows_read, y + height);
}

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, DecodeState *state)
{
    state->width = width;
    state->height = height;
    if ((gint64)width * height > BN_MAX_MAP_IMAGE_PIXELS ||
        MAX(width, height) > BN_MAX_MAP_IMAGE_SIDE) {
        state->too_large = true;
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* stops the loader before it allocates */
    }
}

static bool write_to_loader(GdkPixbufLoader *loader, GBytes *bytes, BnJob *job, GError **error)
{
    gsize size;
    const guchar *data = g_bytes_get_data(bytes, &size);
    for (gsize offset = 0; offset < size; offset += CHUNK_BYTES) {
        if (!bn_job_report_progress(job, (double)offset / (double)size, error) ||
            !gdk_pixbuf_loader_write(loader, data + offset, MIN(CHUNK_BYTES, size - offset),
                                     error)) {
            gdk_pixbuf_loader_close(loader, nullptr);
            return false;
        }
    }
    return gdk_pixbuf_loader_close(loader, error);
}

static void set_decode_error(const GError *cause, const DecodeState *state, const char *name,
                             GError **error)
{
    if (state->too_large)
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT,
                    _("“%s” is %s by %s pixels. A map image may have %s pixels, and %s on a side."),
                    name, bn_format_grouped(state->width).text,
                    bn_format_grouped(state->height).text,
                    bn_format_grouped(BN_MAX_MAP_IMAGE_PIXELS).text,
                    bn_format_grouped(BN_MAX_MAP_IMAGE_SIDE).text);
    else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_propagate_error(error, g_error_copy(cause));
    else
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The image “%s” cannot be read: %s"), name,
                    cause ? cause->message : _("The file is truncated."));
}

static GdkPixbuf *decode_image(GBytes *bytes, const char *name, BnJob *job, GError **error)
{
    const char *format = detect_format(bytes);
    if (!format) {
        g_set_error(
            error, BN_ERROR, BN_ERROR_INVALID,
            _("“%s” is not a PNG, JPEG or SVG image, nor a WebP or BMP one. Save it as PNG."),
            name);
        return nullptr;
    }
    g_autoptr(GError) cause = nullptr;
    DecodeState state = {};
    if (g_str_equal(format, "svg")) {
        GdkPixbuf *pixbuf = bn_svg_render(bytes, SVG_SIDE, &cause);
        if (!pixbuf)
            set_decode_error(cause, &state, name, error);
        return pixbuf;
    }
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format, &cause);
    if (loader) {
        g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &state);
        g_signal_connect(loader, "area-updated", G_CALLBACK(on_area_updated), &state);
        GdkPixbuf *pixbuf = write_to_loader(loader, bytes, job, &cause)
                                ? gdk_pixbuf_loader_get_pixbuf(loader)
                                : nullptr;
        if (pixbuf && !state.too_large && state.rows_read >= gdk_pixbuf_get_height(pixbuf))
            return gdk_pixbuf_apply_embedded_orientation(pixbuf);
    }
    set_decode_error(cause, &state, name, error);
    return nullptr;
}

/* Returns `source` at half size by averaging 2x2 blocks, which is many times faster than
 * gdk_pixbuf_scale(). */
static GdkPixbuf *downsample_by_half(GdkPixbuf *source)
{
    int width = gdk_pixbuf_get_width(source) / 2, height = gdk_pixbuf_get_height(source) / 2;
    GdkPixbuf *downsampled =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, gdk_pixbuf_get_has_alpha(source), 8, width, height);
    gsize channels = (gsize)gdk_pixbuf_get_n_channels(source);
    gsize stride = (gsize)gdk_pixbuf_get_rowstride(source);
    for (gsize y = 0; downsampled && y < (gsize)height; y++) {
        const guchar *source_pixel = gdk_pixbuf_read_pixels(source) + 2 * y * stride;
        guchar *target_pixel =
            gdk_pixbuf_get_pixels(downsampled) + y * (gsize)gdk_pixbuf_get_rowstride(downsampled);
        for (int x = 0; x < width; x++, source_pixel += 2 * channels)
            for (gsize c = 0; c < channels; c++)
                *target_pixel++ =
                    (guchar)((source_pixel[c] + source_pixel[c + channels] +
                              source_pixel[c + stride] + source_pixel[c + stride + channels] + 2) /
                             4);
    }
    return downsampled;
}

/* Takes ownership of `level`. If it is large, returns a copy mapped from an unnamed file in the
 * cache directory, so that only the painted parts need be in memory. Otherwise, or on failure,
 * returns `level`. */
static GdkPixbuf *move_level_to_mapped_file(GdkPixbuf *level)
{
    gsize size = gdk_pixbuf_get_byte_length(level);
    if (size <= MAX_HEAP_LEVEL_BYTES)
        return level;
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    int fd = g_open(g_get_user_cache_dir(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    if (fd < 0)
        return level;
    bool written = write(fd, gdk_pixbuf_read_pixels(level), size) == (gssize)size;
    g_autoptr(GMappedFile) mapped =
        written ? g_mapped_file_new_from_fd(fd, false, nullptr) : nullptr;
    g_close(fd, nullptr);
    if (!mapped)
        return level;
    g_autoptr(GdkPixbuf) original = level;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
    return gdk_pixbuf_new_from_bytes(bytes, GDK_COLORSPACE_RGB, gdk_pixbuf_get_has_alpha(original),
                                     8, gdk_pixbuf_get_width(original),
                                     gdk_pixbuf_get_height(original),
                                     gdk_pixbuf_get_rowstride(original));
}

static GPtrArray *get_levels(BnMapImage *image)
{
    if (g_once_init_enter(&image->levels)) {
        GPtrArray *levels = g_ptr_array_new_with_free_func(g_object_unref);
        for (GdkPixbuf *level = decode_image(image->bytes, "", nullptr, nullptr); level;) {
            int side = MIN(gdk_pixbuf_get_width(level), gdk_pixbuf_get_height(level));
            GdkPixbuf *downsampled = side > MIN_LEVEL_SIDE ? downsample_by_half(level) : nullptr;
            g_ptr_array_add(levels, move_level_to_mapped_file(level));
            level = downsampled;
        }
        g_clear_pointer(&image->bytes, g_bytes_unref);
        g_once_init_leave(&image->levels, levels);
    }
    return image->levels;
}

BnMapImage *bn_map_image_new(GBytes *bytes)
{
    BnMapImage *image = g_atomic_rc_box_new0(BnMapImage);
    image->bytes = g_bytes_ref(bytes);
    return image;
}

BnMapImage *bn_map_image_ref(BnMapImage *image)
{
    return g_atomic_rc_box_acquire(image);
}

static void clear_image(gpointer data)
{
    BnMapImage *image = data;
    g_clear_pointer(&image->bytes, g_bytes_unref);
    g_clear_pointer(&image->levels, g_ptr_array_unref);
}

void bn_map_image_unref(BnMapImage *image)
{
    g_atomic_rc_box_release_full(image, clear_image);
}

/* Returns `region` of `pixbuf` as an opaque surface, composited over white. */
static cairo_surface_t *copy_region_to_surface(GdkPixbuf *pixbuf, cairo_rectangle_int_t region)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, region.width, region.height);
    guchar *rows = cairo_image_surface_get_data(surface);
    gsize channels = (gsize)gdk_pixbuf_get_n_channels(pixbuf);
    for (int y = 0; rows && y < region.height; y++) {
        const guchar *source_pixel =
            gdk_pixbuf_read_pixels(pixbuf) + (gsize)region.x * channels +
            (gsize)(region.y + y) * (gsize)gdk_pixbuf_get_rowstride(pixbuf);
        guint32 *target_pixel =
            (guint32 *)(rows + (gsize)y * (gsize)cairo_image_surface_get_stride(surface));
        for (int x = 0; x < region.width; x++, source_pixel += channels) {
            guint32 alpha = channels == 4 ? source_pixel[3] : 255, pixel = 0xff;
            for (int c = 0; c < 3; c++)
                pixel = pixel << 8 | (source_pixel[c] * alpha / 255 + 255 - alpha);
            target_pixel[x] = pixel;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

GBytes *bn_map_image_encode_jpeg(BnMapImage *image, int max_side, GError **error)
{
    constexpr guint32 WHITE = 0xffffff;

    BN_FOREACH (GdkPixbuf, level, g_ptr_array_ref(get_levels(image))) {
        int width = gdk_pixbuf_get_width(level), height = gdk_pixbuf_get_height(level);
        if (MAX(width, height) > max_side)
            continue;

        g_autoptr(GdkPixbuf) opaque = gdk_pixbuf_composite_color_simple(
            level, width, height, GDK_INTERP_NEAREST, 255, 8, WHITE, WHITE);
        char *data;
        gsize size;
        return gdk_pixbuf_save_to_buffer(opaque, &data, &size, "jpeg", error, nullptr)
                   ? g_bytes_new_take(data, size)
                   : nullptr;
    }
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The map image could not be decoded."));
    return nullptr;
}

GBytes *bn_map_image_create_thumbnail(GBytes *bytes, const char *name, int side, GError **error)
{
    g_autoptr(GdkPixbuf) image = decode_image(bytes, name, nullptr, error);
    if (!image)
        return nullptr;

    double scale = (double)side / MAX(gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image));
    int width = MAX(1, (int)(gdk_pixbuf_get_width(image) * scale)),
        height = MAX(1, (int)(gdk_pixbuf_get_height(image) * scale));
    int x = (side - width) / 2, y = (side - height) / 2;
    g_autoptr(GdkPixbuf) square = gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, side, side);
    char *data;
    gsize size;
    gdk_pixbuf_fill(square, 0);
    gdk_pixbuf_scale(image, square, x, y, width, height, x, y, scale, scale, GDK_INTERP_BILINEAR);
    return gdk_pixbuf_save_to_buffer(square, &data, &size, "png", error, nullptr)
               ? g_bytes_new_take(data, size)
               : nullptr;
}

bool bn_map_image_paint(BnMapImage *image, cairo_t *cr, BnBox image_bounds, BnBox area,
                        double density)
{
    GPtrArray *levels = get_levels(image);
    if (levels->len == 0 || !bn_box_overlaps(image_bounds, area))
        return levels->len > 0;
    guint level = 0;
    while (level + 1 < levels->len && gdk_pixbuf_get_width(levels->pdata[level + 1]) >=
                                          (image_bounds.x1 - image_bounds.x0) * density * 0.8)
        level++;
    GdkPixbuf *pixbuf = levels->pdata[level];
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    double scale_x = (image_bounds.x1 - image_bounds.x0) / width,
           scale_y = (image_bounds.y1 - image_bounds.y0) / height;
    /* Include two extra pixels on each side for the filter, so that adjacent tiles have no seams.
     */
    cairo_rectangle_int_t region = {.x = (int)MAX((area.x0 - image_bounds.x0) / scale_x - 2, 0),
                                    .y = (int)MAX((area.y0 - image_bounds.y0) / scale_y - 2, 0)};
    region.width = (int)MIN((area.x1 - image_bounds.x0) / scale_x + 3, width) - region.x;
    region.height = (int)MIN((area.y1 - image_bounds.y0) / scale_y + 3, height) - region.y;

    cairo_surface_t *surface = copy_region_to_surface(pixbuf, region);
    cairo_save(cr);
    cairo_translate(cr, image_bounds.x0, image_bounds.y0);
    cairo_scale(cr, scale_x, scale_y);
    cairo_set_source_surface(cr, surface, region.x, region.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, region.x, region.y, region.width, region.height);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
    return true;
}

/* Returns the box that a new image is centred on and scaled to cover. */
static BnBox compute_target_bounds(BnStore *store, const BnAtlas *atlas, double aspect)
{
    if (atlas->image_width > 0 && atlas->image_height > 0)
        return (BnBox){atlas->image_x, atlas->image_y, atlas->image_x + atlas->image_width,
                       atlas->image_y + atlas->image_height};
    g_autoptr(BnLand) land = bn_land_load_all(store);
    BnBox bounds = BN_BOX_EMPTY;
    for (guint i = 0; i < land->polygons->len; i++)
        bounds = bn_box_get_union(bounds, ((BnPolygon *)land->polygons->pdata[i])->bounds);
    if (land->polygons->len > 0)
        return bounds;
    return (BnBox){0, 0, DEFAULT_IMAGE_SIDE * MIN(aspect, 1), DEFAULT_IMAGE_SIDE / MAX(aspect, 1)};
}

static bool is_transparent(GdkPixbuf *pixbuf)
{
    const guchar *pixels = gdk_pixbuf_read_pixels(pixbuf);
    gsize size = gdk_pixbuf_get_byte_length(pixbuf);

    for (gsize alpha_index = 3; alpha_index < size; alpha_index += 4)
        if (pixels[alpha_index] != 0)
            return false;
    return true;
}

/* If `bytes` is an SVG that links to an external image, adds a warning, or fails if `pixbuf` is
 * fully transparent. */
[[nodiscard]] static bool check_links(BnCommand *command, GBytes *bytes, GdkPixbuf *pixbuf,
                                      const char *name, GError **error)
{
    g_autofree char *target =
        g_str_equal(detect_format(bytes), "svg") ? bn_svg_find_linked_image(bytes) : nullptr;
    if (!target)
        return true;

    g_autofree char *message = g_strdup_printf(
        _("“%s” links to the image “%s”, and linked files are not read. Import that image itself, "
          "or save the SVG with its images embedded."),
        name, target);
    if (is_transparent(pixbuf))
        return bn_set_error(error, BN_ERROR_INVALID, "%s", message);
    bn_command_add_warning(command, "%s", message);
    return true;
}

bool bn_map_image_import(BnCommand *command, GBytes *bytes, const char *name, BnJob *job,
                         GError **error)
{
    if (g_bytes_get_size(bytes) > BN_MAX_MAP_IMAGE_BYTES) {
        g_autofree char *limit =
            g_format_size_full(BN_MAX_MAP_IMAGE_BYTES, G_FORMAT_SIZE_IEC_UNITS);
        return bn_set_error(error, BN_ERROR_LIMIT, _("“%s” exceeds the map image limit of %s."),
                            name, limit);
    }
    g_autoptr(GdkPixbuf) pixbuf = decode_image(bytes, name, job, error);
    if (!pixbuf || !check_links(command, bytes, pixbuf, name, error))
        return false;
    double aspect = (double)gdk_pixbuf_get_width(pixbuf) / gdk_pixbuf_get_height(pixbuf);
    g_clear_object(&pixbuf);

    BnAtlas atlas = bn_land_get_atlas(command->store);
    BnBox image_bounds = compute_target_bounds(command->store, &atlas, aspect);
    atlas.image = bn_image_put(command->store, &(BnImage){.name = name, .data = bytes});
    atlas.image_width =
        MAX(image_bounds.x1 - image_bounds.x0, (image_bounds.y1 - image_bounds.y0) * aspect);
    atlas.image_height = atlas.image_width / aspect;
    atlas.image_x = (image_bounds.x0 + image_bounds.x1 - atlas.image_width) / 2;
    atlas.image_y = (image_bounds.y0 + image_bounds.y1 - atlas.image_height) / 2;
    bn_atlas_put(command->store, &atlas);
    return true;
}

void bn_map_image_remove(BnCommand *command)
{
    /* The image bounds are retained for the next image. */
    BnAtlas atlas = bn_land_get_atlas(command->store);
    atlas.image = 0;
    bn_atlas_put(command->store, &atlas);
}
