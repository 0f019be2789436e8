/* The GM's map image: PNG, JPEG, WebP, BMP or SVG. The first thread that paints it decodes it into
 * a pyramid of successively halved levels, so the painting cost depends on the displayed size and
 * not on the stored size. Threads may share an image. */
#pragma once

#include "base/job.h"
#include "campaign/core/command.h"
#include "geo/polygon.h"

#include <cairo.h>

constexpr gsize BN_MAX_MAP_IMAGE_BYTES = (gsize)200 * 1024 * 1024;
constexpr int BN_MAX_MAP_IMAGE_PIXELS = 150000000;
constexpr int BN_MAX_MAP_IMAGE_SIDE = 30000;

typedef struct BnMapImage BnMapImage;

BnMapImage *bn_map_image_new(GBytes *bytes);
BnMapImage *bn_map_image_ref(BnMapImage *image);
void bn_map_image_unref(BnMapImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMapImage, bn_map_image_unref)

/* Stretches `image` over `image_bounds` and paints the part within `area`. `density` is device
 * pixels per unit. Returns false, and paints nothing, if `image` cannot be decoded. */
bool bn_map_image_paint(BnMapImage *image, cairo_t *cr, BnBox image_bounds, BnBox area,
                        double density);

/* Returns `image` as a JPEG file, halved until its longer side is at most `max_side` pixels. */
[[nodiscard]] GBytes *bn_map_image_encode_jpeg(BnMapImage *image, int max_side, GError **error);

/* Decodes the image file `bytes`, and returns it as a PNG file of `side` by `side` pixels, centred
 * on a transparent square. `name` is the file name for messages. */
[[nodiscard]] GBytes *bn_map_image_create_thumbnail(GBytes *bytes, const char *name, int side,
                                                    GError **error);

/* Returns true if `bytes` appears to be in a format that bn_map_image_import() reads. */
bool bn_map_image_is_supported(GBytes *bytes);
/* Validates the image in `bytes` and stores it as the map background. It is fitted over the
 * previous image's bounds, or else over the counties' bounds. `name` is the file name for messages.
 */
[[nodiscard]] bool bn_map_image_import(BnCommand *command, GBytes *bytes, const char *name,
                                       BnJob *job, GError **error);
void bn_map_image_remove(BnCommand *command);
