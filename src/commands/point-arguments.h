/* Map positions as arguments. A point is a text argument of the form "X,Y" in map units, and a
 * named point has the form "X,Y,NAME". */
#pragma once

#include "commands/invocation.h"
#include "geo/polygon.h"

/* Expands to a BnParameter that takes points. */
#define BN_POINT_PARAMETER(key, text, description, parameter_flags)                                \
    {BN_TEXT_PARAMETER(key, text), (description), (parameter_flags), .placeholder = "X,Y"}

/* Appends `point` to the parameter `name`, without loss of precision. `label` is nullable. */
void bn_invocation_append_point(BnInvocation *invocation, const char *name, BnPoint point,
                                const char *label);
/* Appends each BnPoint of `points` to the parameter `name`. */
void bn_invocation_append_points(BnInvocation *invocation, const char *name, const GArray *points);
/* Returns a new array of the BnPoints of `name`, or nullptr if one is invalid. If `labels` is not
 * nullptr, the points may be named, and a copy of each name, or "", is appended to it. */
[[nodiscard]] GArray *bn_invocation_list_points(const BnInvocation *invocation, const char *name,
                                                GPtrArray *labels, GError **error);
/* Sets `*point` to the first point of `name`, which must have an argument. */
[[nodiscard]] bool bn_invocation_get_point(const BnInvocation *invocation, const char *name,
                                           BnPoint *point, GError **error);

/* Accessors for the text parameter "snap", a distance in map units. Its default is 0. */
void bn_invocation_set_snap_distance(BnInvocation *invocation, double distance);
[[nodiscard]] bool bn_invocation_get_snap_distance(const BnInvocation *invocation, double *distance,
                                                   GError **error);
