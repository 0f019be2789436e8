/* The GeoJSON layers that Azgaar's generator exports, which are detected by their properties. */
#pragma once

#include "exchange/maps/features.h"

typedef enum : int {
    BN_AZGAAR_NO_LAYER,
    BN_AZGAAR_CELLS,
    BN_AZGAAR_RIVERS,
    BN_AZGAAR_ROUTES,
    BN_AZGAAR_MARKERS,
    BN_AZGAAR_ZONES,
} BnAzgaarLayer;

BnAzgaarLayer bn_azgaar_detect_layer(const BnGeoFile *file);

/* A cell's `height` is (h - 18) to the power `exponent`, in metres, times `units_per_metre`. */
typedef struct {
    double units_per_metre;
    double exponent;
} BnHeightScale;

/* The cells layer stores neither scale parameter. Sets `scale` to the one that yields every land
 * height in `file` from an integer h. If none does, sets Azgaar's default and returns false. */
bool bn_azgaar_infer_height_scale(const BnGeoFile *file, BnHeightScale *scale);
/* Returns the h value (20 to 100 on land) that yields `height` under `scale`. */
double bn_azgaar_convert_height(BnHeightScale scale, double height);
