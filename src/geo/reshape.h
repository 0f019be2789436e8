/* Editing operations on a few polygons of a valid coverage. Polygon arrays may contain nullptr. */
#pragma once

#include "geo/polygon.h"

/* An editable point on a border: a vertex, or a point on an edge. */
typedef struct {
    BnPoint point;
    BnPoint from, to; /* the edge that contains `point`; both equal `point` for a vertex */
} BnVertexHandle;

/* Sets `handle` to the nearest vertex within `max_distance` of `position`, or otherwise to the
 * nearest edge point within that distance. Returns false if there is neither. */
bool bn_vertex_handle_find(const GPtrArray *polygons, BnPoint position, double max_distance,
                           BnVertexHandle *handle);
/* Returns the point that bn_vertex_handle_find() finds, or otherwise `position`, snapped to the
 * grid. */
BnPoint bn_snap_to_borders(const GPtrArray *polygons, BnPoint position, double max_distance);

bool bn_vertex_handle_is_on_polygon(const BnVertexHandle *handle, const BnPolygon *polygon);
/* Returns true if more than two edges end at `handle`. */
bool bn_vertex_handle_is_junction(const BnVertexHandle *handle, const GPtrArray *polygons);
/* Returns a copy of `polygon` with the point of `handle` moved to `*to`, or removed if `to` is
 * nullptr. Returns nullptr if a ring would degenerate, reverse its orientation or intersect
 * another. */
BnPolygon *bn_vertex_handle_move(const BnVertexHandle *handle, const BnPolygon *polygon,
                                 const BnPoint *to);

/* Splits `polygon` along `line`. Returns a new array of the two parts, the larger first; the second
 * is nullptr if `line` does not divide the polygon. An endpoint inside `polygon` is extended to the
 * nearest border. */
[[nodiscard]] GPtrArray *bn_polygon_split(const BnPolygon *polygon, const BnPoint *line,
                                          guint n_points, GError **error);
