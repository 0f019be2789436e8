/* The validated features of a GeoJSON file, with their geometry in flat arrays. */
#pragma once

#include "exchange/maps/json.h"
#include "geo/polygon.h"

typedef enum : int {
    BN_PATH_OUTER,
    BN_PATH_HOLE,
    BN_PATH_LINE,
    BN_PATH_POINT,
} BnPathRole;

typedef struct {
    BnPathRole role;
    guint first, n_points;
} BnPath;

typedef struct {
    guint number; /* its 1-based position in the file */
    const BnJson *properties, *id;
    guint first_path, n_paths;
    guint roles; /* a bit mask of the BnPathRoles of its paths */
} BnGeoFeature;

typedef struct {
    GArray *features; /* BnGeoFeature */
    GArray *paths;    /* BnPath */
    GArray *points;   /* BnPoint */
    const char *crs;  /* the name of the file's coordinate system, or "" */
    int epsg_code;    /* the EPSG code of `crs`, or 0 */
    const char *name; /* the layer's name, or "" */
} BnGeoFile;

/* Reads the features of `documents`, which must outlive the result. An error message names the
 * invalid feature. */
[[nodiscard]] BnGeoFile *bn_geo_file_new(const BnJson *documents, GError **error);
void bn_geo_file_free(BnGeoFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnGeoFile, bn_geo_file_free)

static inline const BnGeoFeature *bn_geo_file_get_feature(const BnGeoFile *file, guint position)
{
    return &g_array_index(file->features, BnGeoFeature, position);
}

static inline bool bn_geo_feature_has_role(const BnGeoFeature *feature, BnPathRole role)
{
    return (feature->roles & 1U << role) != 0;
}

/* Returns the property `key` of `feature`, ignoring case, or nullptr. */
const BnJson *bn_geo_feature_get_property(const BnGeoFeature *feature, const char *key);
/* Prefixes `error` with text such as "Feature 3 (Kent): ". Returns false. */
bool bn_geo_feature_prefix_error(const BnGeoFeature *feature, GError **error);

/* Returns a new array of the polygons of `feature`, each an outer ring with its holes. */
GPtrArray *bn_geo_feature_build_areas(const BnGeoFile *file, const BnGeoFeature *feature);
/* Returns the lines of `feature` as one new open polygon, or nullptr if it has none. */
BnPolygon *bn_geo_feature_build_lines(const BnGeoFile *file, const BnGeoFeature *feature);
/* Returns a new array of the BnPoints of `feature`. */
GArray *bn_geo_feature_list_points(const BnGeoFile *file, const BnGeoFeature *feature);

/* Returns a new array with the first value (const BnJson *) of each property that holds text, a
 * number or a boolean. Keys that differ only in case count as one property. */
GPtrArray *bn_geo_file_list_properties(const BnGeoFile *file);
/* Returns the element of `keys` that passes `is_candidate` and most likely holds the names of the
 * features matching `roles` (a bit mask of BnPathRole), or nullptr. */
const char *bn_geo_file_guess_name_property(const BnGeoFile *file, unsigned roles,
                                            const GPtrArray *keys,
                                            bool (*is_candidate)(const char *key, gpointer data),
                                            gpointer data);
