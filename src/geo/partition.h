/* Partitions land into counties around their seats. */
#pragma once

#include "base/job.h"
#include "geo/polygon.h"

/* Partitions `land`, a valid polygon, among `seats`, which must be distinct and inside it. Returns
 * a new array with one polygon per seat, forming a valid coverage. Borders are randomly displaced
 * Voronoi edges and do not continue across water; an island with no seat is assigned to the nearest
 * seat. */
[[nodiscard]] GPtrArray *bn_partition_land(const BnPolygon *land, const BnPoint *seats,
                                           guint n_seats, BnJob *job, GError **error);
