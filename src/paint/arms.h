/* Paints a realm's coat of arms. A snapshot is immutable, so any thread may paint it. */
#pragma once

#include "paint/map-image.h"
#include "paint/palette.h"
#include "store/records/arms.h"
#include "store/records/world.h"

constexpr int BN_ARMS_IMAGE_SIDE = 256;

typedef struct {
    BnId id;      /* of the realm */
    guint64 hash; /* of all data that affects painting */
    BnRgb realm_colour;
    BnArms design;     /* its `image` is nullptr */
    BnMapImage *image; /* replaces `design`; nullable */
} BnArmsSnapshot;

/* Returns a shallow copy of the arms of `realm` in `store`. A realm without a record gets default
 * arms, with id 0, that differ from those of the realms with nearby ids. */
BnArms bn_realm_get_arms(BnStore *store, const BnRealm *realm);

BnArmsSnapshot *bn_arms_snapshot_new(const BnArms *arms, BnRgb realm_colour);
BnArmsSnapshot *bn_arms_snapshot_new_for_realm(BnStore *store, const BnRealm *realm);
void bn_arms_snapshot_unref(BnArmsSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnArmsSnapshot, bn_arms_snapshot_unref)
/* Returns a snapshot table (paint/snapshots.h) for the realms of `realm_store`, with the arms in
 * `arms_store`. A viewer's copy has no arms, so it takes them from the GM's campaign. */
GPtrArray *bn_arms_snapshots_new(BnStore *realm_store, BnStore *arms_store);

/* Fills `box` with `snapshot`, or with grey if it is nullptr. */
void bn_arms_snapshot_paint(const BnArmsSnapshot *snapshot, cairo_t *cr, BnBox box);
/* Paints `snapshot` on an outlined shield within `box`. An image keeps its own outline. */
void bn_arms_snapshot_paint_shield(const BnArmsSnapshot *snapshot, cairo_t *cr, BnBox box);
/* Returns the shield as a "data:" URI of a PNG image. The caller frees it. */
char *bn_arms_snapshot_encode_uri(const BnArmsSnapshot *snapshot);

/* Returns data/arms/shapes.ini. It is never freed, and must not be modified. */
GKeyFile *bn_arms_get_shapes(void);
