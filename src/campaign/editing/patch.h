/* Shared code of the drawing commands, which load a region (patch) of the map, modify it and save
 * it. */
#pragma once

#include "campaign/geography/shapes.h"

/* Loads the counties that a change within `box`, expanded by `margin`, can affect. */
BnLand *bn_patch_load(BnStore *store, BnBox box, double margin);
/* Replaces the outline at `index`, and takes ownership of `polygon`. */
void bn_patch_set_outline(BnLand *patch, guint index, BnPolygon *polygon);
/* Rebuilds the coverage so that adjacent counties share all vertices, and saves `patch`. */
[[nodiscard]] bool bn_patch_save(BnCommand *command, BnLand *patch, GError **error);

/* Creates a county with the owner, occupier and terrain of county `template_id`, unless that is 0.
 * If `name` is nullptr or empty, generates a numbered name. Returns 0 on error. */
[[nodiscard]] BnId bn_patch_create_county(BnCommand *command, const char *name, BnId template_id,
                                          GError **error);
