#include "exchange/maps/azgaar-layers.h"

#include <math.h>

constexpr double HEIGHT_OFFSET = 18;
constexpr double FEET_PER_METRE = 3.281;
constexpr double FATHOMS_PER_METRE = 0.5468;
constexpr guint MAX_DISTINCT_HEIGHTS = 100;

static bool has_properties(const BnGeoFeature *feature, const char *const *keys)
{
    for (; *keys; keys++)
        if (!bn_json_get_member(feature->properties, *keys))
            return false;
    return true;
}

#define HAS_PROPERTIES(feature, ...)                                                               \
    has_properties(feature, (const char *const[]){__VA_ARGS__, nullptr})

BnAzgaarLayer bn_azgaar_detect_layer(const BnGeoFile *file)
{
    if (file->features->len == 0)
        return BN_AZGAAR_NO_LAYER;
    const BnGeoFeature *first = bn_geo_file_get_feature(file, 0);
    if (bn_geo_feature_has_role(first, BN_PATH_OUTER)) {
        if (!bn_geo_feature_get_property(first, "name") &&
            bn_geo_feature_get_property(first, "height") &&
            bn_json_get_index(bn_geo_feature_get_property(first, "province")) >= 0 &&
            bn_json_get_index(bn_geo_feature_get_property(first, "state")) >= 0)
            return BN_AZGAAR_CELLS;
        return HAS_PROPERTIES(first, "id", "type", "color", "cells") ? BN_AZGAAR_ZONES
                                                                     : BN_AZGAAR_NO_LAYER;
    }
    if (bn_geo_feature_has_role(first, BN_PATH_POINT))
        return HAS_PROPERTIES(first, "id", "type", "icon", "x", "y") ? BN_AZGAAR_MARKERS
                                                                     : BN_AZGAAR_NO_LAYER;
    if (HAS_PROPERTIES(first, "id", "source", "mouth", "basin"))
        return BN_AZGAAR_RIVERS;
    const char *const groups[] = {"roads", "trails", "searoutes", nullptr};
    return g_strv_contains(groups,
                           bn_json_get_text(bn_json_get_member(first->properties, "group"), ""))
               ? BN_AZGAAR_ROUTES
               : BN_AZGAAR_NO_LAYER;
}

double bn_azgaar_convert_height(BnHeightScale scale, double height)
{
    return round(pow(height / scale.units_per_metre, 1 / scale.exponent)) + HEIGHT_OFFSET;
}

static bool matches_all_heights(BnHeightScale scale, const GArray *heights)
{
    for (guint i = 0; i < heights->len; i++) {
        double height = g_array_index(heights, double, i);
        double step = bn_azgaar_convert_height(scale, height) - HEIGHT_OFFSET;
        if (step > 100 - HEIGHT_OFFSET ||
            fabs(pow(step, scale.exponent) * scale.units_per_metre - height) > 0.51)
            return false;
    }
    return true;
}

static GArray *list_land_heights(const BnGeoFile *file)
{
    GArray *heights = g_array_new(false, false, sizeof(double));
    g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < file->features->len && heights->len < MAX_DISTINCT_HEIGHTS; i++) {
        int height = bn_json_get_index(
            bn_geo_feature_get_property(bn_geo_file_get_feature(file, i), "height"));
        if (height > 0 && g_hash_table_add(seen, GINT_TO_POINTER(height)))
            g_array_append_vals(heights, &(double){height}, 1);
    }
    return heights;
}

bool bn_azgaar_infer_height_scale(const BnGeoFile *file, BnHeightScale *scale)
{
    static const double units[] = {FEET_PER_METRE, 1, FATHOMS_PER_METRE};
    g_autoptr(GArray) heights = list_land_heights(file);
    /* Azgaar's exponent ranges from 1.5 to 2.2 in steps of 0.01. The default, 2, is tried first. */
    for (int step = 0; step <= 70; step++) {
        for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
            *scale = (BnHeightScale){units[i], (step <= 50 ? 200 - step : 150 + step) / 100.0};
            if (matches_all_heights(*scale, heights))
                return true;
        }
    }
    *scale = (BnHeightScale){FEET_PER_METRE, 2};
    return false;
}
