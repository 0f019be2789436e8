#include "app/map/viewport.h"

#include "paint/canvas.h"

#include <math.h>

constexpr double FIT_MARGIN = 18.0;
constexpr double MIN_VISIBLE_PIXELS = 120.0;
constexpr double MAX_COUNTY_PIXELS = 2500.0;
constexpr double MAX_MAP_PIXELS =
    400000.0; /* well within the range of cairo's fixed-point coordinates */

BnPoint bn_viewport_to_map(const BnViewport *viewport, BnPoint screen_point)
{
    return (BnPoint){(screen_point.x + viewport->origin.x) / viewport->scale,
                     (screen_point.y + viewport->origin.y) / viewport->scale};
}

BnPoint bn_viewport_to_screen(const BnViewport *viewport, BnPoint point)
{
    return (BnPoint){point.x * viewport->scale - viewport->origin.x,
                     point.y * viewport->scale - viewport->origin.y};
}

BnBox bn_viewport_get_visible_area(const BnViewport *viewport)
{
    BnPoint origin = viewport->origin;
    return (BnBox){origin.x, origin.y, origin.x + viewport->width, origin.y + viewport->height};
}

void bn_viewport_pan(BnViewport *viewport, double dx, double dy)
{
    BnBox scaled_bounds = bn_box_scale(viewport->bounds, viewport->scale);
    double x = MIN(viewport->origin.x + dx, scaled_bounds.x1 - MIN_VISIBLE_PIXELS);
    double y = MIN(viewport->origin.y + dy, scaled_bounds.y1 - MIN_VISIBLE_PIXELS);
    viewport->origin =
        (BnPoint){round(MAX(x, scaled_bounds.x0 + MIN_VISIBLE_PIXELS - viewport->width)),
                  round(MAX(y, scaled_bounds.y0 + MIN_VISIBLE_PIXELS - viewport->height))};
}

static void align_point(BnViewport *viewport, BnPoint point, BnPoint screen_point)
{
    BnPoint current_point = bn_viewport_to_screen(viewport, point);
    bn_viewport_pan(viewport, current_point.x - screen_point.x, current_point.y - screen_point.y);
}

static double compute_fit_scale(const BnViewport *viewport, BnBox box)
{
    return MIN(MAX(viewport->width - 2 * FIT_MARGIN, 1) / MAX(box.x1 - box.x0, BN_GRID_STEP),
               MAX(viewport->height - 2 * FIT_MARGIN, 1) / MAX(box.y1 - box.y0, BN_GRID_STEP));
}

static double clamp_scale(const BnViewport *viewport, double scale)
{
    BnBox bounds = viewport->bounds;
    double fit_scale = compute_fit_scale(viewport, bounds);
    double max_scale = MAX(
        fit_scale * 32, viewport->county_size > 0 ? MAX_COUNTY_PIXELS / viewport->county_size : 0);
    max_scale = MIN(max_scale, MAX_MAP_PIXELS / MAX(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0));
    return CLAMP(scale, fit_scale / 2, max_scale);
}

bool bn_viewport_zoom(BnViewport *viewport, double factor, BnPoint screen_point)
{
    double scale = clamp_scale(viewport, viewport->scale * factor);
    if (scale == viewport->scale)
        return false;
    BnPoint anchor = bn_viewport_to_map(viewport, screen_point);
    viewport->scale = scale;
    align_point(viewport, anchor, screen_point);
    return true;
}

void bn_viewport_centre_on_point(BnViewport *viewport, BnPoint point)
{
    align_point(viewport, point, (BnPoint){viewport->width / 2, viewport->height / 2});
}

void bn_viewport_fit(BnViewport *viewport, BnBox box)
{
    viewport->scale = clamp_scale(viewport, compute_fit_scale(viewport, box));
    bn_viewport_centre_on_point(viewport, bn_box_get_centre(box));
}

bool bn_viewport_is_point_visible(const BnViewport *viewport, BnPoint point, double margin)
{
    return bn_box_contains_point(bn_box_expand(bn_viewport_get_visible_area(viewport), -margin),
                                 bn_point_scale(point, viewport->scale));
}
