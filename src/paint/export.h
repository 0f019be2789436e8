/* Exports the map as a page with a frame, a title, a legend and a scale bar. It needs only a scene,
 * so any thread may call it (see bn_scene_new(), which also accepts a fog-of-war copy). */
#pragma once

#include "paint/scene.h"

typedef enum : int {
    BN_MAP_PNG,
    BN_MAP_SVG,
    BN_MAP_PDF,
} BnMapFormat;

typedef struct {
    const char *title;    /* optional, such as "Britain in 878" */
    const char *subtitle; /* optional, such as the date and the viewer */
    BnId realm; /* if it owns land, only that land and its surroundings are exported; otherwise the
                   whole map */
    double width,
        height;     /* in pixels or points; 0 derives both from the map's aspect ratio and detail */
    double density; /* PNG pixels per unit of `width` and `height`; 0 means 2 */
    bool dark;
} BnMapExportOptions;

/* Returns the part of the map that an export with `options` shows. */
BnBox bn_map_compute_export_bounds(const BnScene *scene, const BnMapExportOptions *options);
/* Paints the page at the origin of `cr`. options->width and options->height must be set. */
void bn_map_paint_page(const BnScene *scene, const BnMapExportOptions *options, cairo_t *cr);
/* Returns the content of the exported file. Returns nullptr and sets `error` if `scene` is empty or
 * cairo fails. */
[[nodiscard]] GBytes *bn_map_export(const BnScene *scene, const BnMapExportOptions *options,
                                    BnMapFormat format, GError **error);
/* Sets `format` from the suffix of `path`, ignoring case. Fails on any other suffix, with the file
 * name in the message. */
[[nodiscard]] bool bn_map_format_from_path(const char *path, BnMapFormat *format, GError **error);
