/* Creates and edits counties on the map. Each command keeps adjacent counties joined, and updates
 * links, coasts, label points and the counties of placed settlements.
 *
 * `snap_distance` is in map units, for example the equivalent of 8 pixels: an input point within
 * that distance of a vertex or border is snapped to it. */
#pragma once

#include "base/job.h"
#include "campaign/geography/shapes.h"

typedef struct {
    BnPoint position;
    BnId county;      /* a county that has no shape yet, or 0 to create one */
    const char *name; /* The name of a new county. An existing county with this name and no shape is
                         used instead. nullptr or "" generates a numbered name. */
} BnSeat;

/* Partitions the unassigned land within `outline` into one county per seat, with irregular borders.
 * If `n_outline` is 0, uses the bounds of the map image or, without an image, a margin around the
 * seats. If all seats are inside counties, divides those counties instead; the first seat in each
 * keeps the county. */
[[nodiscard]] bool bn_land_partition(BnCommand *command, const BnSeat *seats, guint n_seats,
                                     const BnPoint *outline, guint n_outline, BnJob *job,
                                     GError **error);
/* Like bn_land_partition(), for `land` that may have islands and lakes. */
[[nodiscard]] bool bn_land_partition_polygon(BnCommand *command, const BnSeat *seats, guint n_seats,
                                             const BnPolygon *land, BnJob *job, GError **error);

typedef enum : guint8 {
    BN_DRAW_FREE_LAND, /* takes only unassigned land, so the outline may overlap its neighbours; an
                          outline entirely within other counties is subtracted from them */
    BN_DRAW_OVER,      /* takes all land inside the outline */
    BN_DRAW_ERASE,     /* converts the area inside the outline to water; `county` is ignored */
} BnDrawMode;

/* Adds the land inside `outline` to `*county`. If `*county` is 0, creates a county and sets it to
 * the new ID. Fails if another county would be left with no land. */
[[nodiscard]] bool bn_land_draw(BnCommand *command, BnId *county, const BnPoint *outline,
                                guint n_points, BnDrawMode mode, double snap_distance,
                                GError **error);

/* Moves the vertex within `snap_distance` of `from` to `to`, in every county that shares it. If
 * only an edge is within that distance, inserts a vertex there first. Fails if a border would cross
 * another. */
[[nodiscard]] bool bn_land_move_vertex(BnCommand *command, BnPoint from, BnPoint to,
                                       double snap_distance, GError **error);
/* Removes the vertex within `snap_distance` of `point`. Fails at a junction of three borders. */
[[nodiscard]] bool bn_land_remove_vertex(BnCommand *command, BnPoint point, double snap_distance,
                                         GError **error);

/* Splits `county` along `line`; an endpoint inside the county is extended to its border. The
 * smaller part becomes a new county with the same owner, occupier and terrain, whose ID is stored
 * in `*added` (nullable). */
[[nodiscard]] bool bn_land_split(BnCommand *command, BnId county, const BnPoint *line,
                                 guint n_points, double snap_distance, BnId *added, GError **error);

/* Moves the land and notes of `other`, and all records that reference it, to `county`, then deletes
 * `other`. The counties need not be adjacent or have shapes. */
[[nodiscard]] bool bn_land_merge(BnCommand *command, BnId county, BnId other, GError **error);

constexpr int BN_MAX_SCALE_KM = 1000000;

/* Sets the map scale so that the points `a` and `b` are `km` apart. */
[[nodiscard]] bool bn_land_set_scale(BnCommand *command, BnPoint a, BnPoint b, double km,
                                     GError **error);
