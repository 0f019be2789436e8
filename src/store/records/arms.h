/* The coats of arms of realms. They are public. */
#pragma once

#include "store/store.h"

/* Each member but `realm` and `image` indexes the list of the same name below. A realm has at most
 * one record; without one it has default arms (paint/arms.h). */
typedef struct {
    BnId id;
    BnId realm;
    int tincture;
    int division, division_tincture;
    int ordinary, ordinary_tincture;
    int charge, charge_tincture;
    GBytes *image; /* a PNG file that replaces the design, or empty */
} BnArms;
BN_DECLARE_RECORD(BnArms, arms)
#define BN_ARMS (&bn_arms_kind)

/* The first tincture is the realm's colour, and the first entry of each other list is "none". Each
 * key of those lists has a shape in data/arms/shapes.ini. */
extern const BnChoice bn_tinctures[], bn_divisions[], bn_ordinaries[], bn_charges[];

typedef enum : int {
    BN_TINCTURE_REALM,
    BN_TINCTURE_GOLD,
    BN_TINCTURE_WHITE,
    BN_TINCTURE_RED,
    BN_TINCTURE_BLUE,
    BN_TINCTURE_GREEN,
    BN_TINCTURE_PURPLE,
    BN_TINCTURE_BLACK,
} BnTincture;

/* Returns the index of `key` in `choices`, or -1. */
int bn_arms_find_choice(const BnChoice *choices, const char *key);

extern const BnKind *const bn_arms_kinds[];
