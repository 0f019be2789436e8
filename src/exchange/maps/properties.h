/* Maps the properties of GeoJSON features to record fields. */
#pragma once

#include "exchange/maps/features.h"
#include "exchange/maps/import-context.h"

typedef struct BnProperties BnProperties;

/* Applies the column choices of `context` to `file`, infers the other mappings, and sets the
 * options' `properties`, `mappings` and `name_property`. Fails if a choice names an unknown
 * property or field. */
[[nodiscard]] BnProperties *bn_properties_new(const BnMapImportContext *context,
                                              const BnGeoFile *file, GError **error);
void bn_properties_free(BnProperties *properties);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnProperties, bn_properties_free)

/* Returns the value of `feature` for `field` as new text, or nullptr if it is missing or empty. */
char *bn_properties_get_text(const BnProperties *properties, const BnGeoFeature *feature,
                             const char *field);
/* Returns true if `text` is in the list `key` of `group` in data/imports/properties.ini. */
bool bn_properties_has_keyword(const BnProperties *properties, const char *group, const char *key,
                               const char *text);
/* Returns the BnSceneryType of `feature`, or -1 if it is not scenery. */
int bn_properties_get_scenery_type(const BnProperties *properties, const BnGeoFeature *feature);
/* Marks every property as unmapped, except those for names and scenery types. */
void bn_properties_unmap_all_except_names(BnProperties *properties);
/* Returns true if `feature` is a line that its layer or its properties identify as a road. */
bool bn_properties_is_road(const BnProperties *properties, const BnGeoFeature *feature);
