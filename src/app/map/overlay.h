/* Highlights and tool previews, drawn over the tiles. Each is a render node of minimal size,
 * because the renderer repaints it on every frame. Points are in map coordinates. */
#pragma once

#include "app/map/map-view.h"

typedef struct {
    BnMapView *view;
    GtkSnapshot *snapshot;
    const BnPalette *palette;
} BnOverlay;

typedef struct {
    BnRgb colour;
    double fill_opacity;  /* from 0 to 1 */
    double outline_width; /* in pixels; 0 for no outline */
} BnHighlight;

void bn_overlay_draw_county(const BnOverlay *overlay, BnId county, BnHighlight highlight);
/* Highlights `counties` (an array of BnId) in a single render node. */
void bn_overlay_draw_counties(const BnOverlay *overlay, const GArray *counties,
                              BnHighlight highlight);
void bn_overlay_draw_realm(const BnOverlay *overlay, BnId realm, BnHighlight highlight);
void bn_overlay_draw_polygon(const BnOverlay *overlay, const BnPolygon *polygon,
                             BnHighlight highlight);
/* These two also draw an army or settlement that the layout omitted for lack of space. */
void bn_overlay_draw_army(const BnOverlay *overlay, BnId army, BnHighlight highlight);
void bn_overlay_draw_settlement(const BnOverlay *overlay, BnId settlement, BnHighlight highlight);
/* These two draw the dragged army or settlement at `position`. */
void bn_overlay_draw_dragged_army(const BnOverlay *overlay, BnId army, BnPoint position);
void bn_overlay_draw_dragged_settlement(const BnOverlay *overlay, BnId settlement,
                                        BnPoint position);

typedef enum : guint8 {
    BN_LINE_SOLID,
    BN_LINE_DASHED,
    BN_LINE_CLOSED, /* also filled with a translucent colour */
    BN_LINE_ARROW,
} BnLineStyle;

void bn_overlay_draw_line(const BnOverlay *overlay, const BnPoint *points, guint n_points,
                          BnRgb colour, BnLineStyle style);
void bn_overlay_draw_dots(const BnOverlay *overlay, const BnPoint *points, guint n_points,
                          double radius);
/* Draws `text` centred slightly below `position`. */
void bn_overlay_draw_label(const BnOverlay *overlay, BnPoint position, const char *text);
void bn_overlay_draw_crosshair(const BnOverlay *overlay, BnPoint position);
