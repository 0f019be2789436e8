/* County outlines in the store, and the adjacency and coasts derived from them. */
#pragma once

#include "campaign/core/command.h"
#include "geo/polygon.h"
#include "store/records/land.h"

/* Returns the atlas record, or default values if the campaign has none. `store` owns its strings.
 */
BnAtlas bn_land_get_atlas(BnStore *store);

/* Returns true if any county has a shape. */
bool bn_land_has_shapes(BnStore *store);
/* Returns the outline of `county`, or nullptr if it has none or it is corrupt. The caller frees it.
 */
BnPolygon *bn_land_load_outline(BnStore *store, BnId county);
/* Returns the county that contains `point`, or 0. */
BnId bn_land_find_county_at(BnStore *store, BnPoint point);

/* Counties and their outlines, as parallel arrays. */
typedef struct {
    GArray *counties;    /* BnId */
    GPtrArray *polygons; /* BnPolygon *, owned */
} BnLand;

BnLand *bn_land_new(void);
/* Loads the counties whose bounds intersect `box`, in ID order. Corrupt outlines are omitted. */
BnLand *bn_land_load(BnStore *store, BnBox box);
BnLand *bn_land_load_all(BnStore *store);
void bn_land_free(BnLand *land);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnLand, bn_land_free)

/* Appends `county`, and takes ownership of `polygon`. */
void bn_land_add(BnLand *land, BnId county, BnPolygon *polygon);
BnId bn_land_get_county_id(const BnLand *land, guint index);
/* Returns the index of `county` in `land`, or -1. */
int bn_land_find_index(const BnLand *land, BnId county);

/* Returns the bounding box of the old and new versions of the outlines in `land` that differ from
 * the stored ones. */
BnBox bn_land_get_changed_bounds(BnStore *store, const BnLand *land);
/* Stores the outlines in `land` that differ from the stored ones; nullptr deletes an outline. They
 * must share exact vertices with their neighbours on the map. Updates label points, adjacency,
 * coasts and the counties of placed settlements. */
void bn_land_save(BnCommand *command, const BnLand *land);

/* Adds a scenery record with its label at `point`. `outline` is nullptr for the name of a sea. */
BnId bn_land_add_scenery(BnCommand *command, BnSceneryType type, const char *name,
                         const BnPolygon *outline, BnPoint point);

/* Returns the record of `county`, or nullptr with BN_ERROR_NOT_FOUND if it does not exist. */
[[nodiscard]] const BnCounty *bn_land_require_county(BnStore *store, BnId county, GError **error);
