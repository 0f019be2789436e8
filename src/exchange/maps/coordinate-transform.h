/* Transforms a GeoJSON file's coordinates to the campaign's map coordinates. */
#pragma once

#include "exchange/maps/features.h"
#include "exchange/maps/import-context.h"

/* Transforms the points of `file` in place. Uses the campaign's projection if it has a map;
 * otherwise selects a projection for the file and stores it in the campaign. If `is_azgaar_layer`
 * is set, the degrees are treated as a linear scaling of pixels. */
[[nodiscard]] bool bn_geo_file_transform_points(const BnMapImportContext *context, BnGeoFile *file,
                                                bool is_azgaar_layer, GError **error);

/* Returns the atlas projection string of an Azgaar world, which maps the degrees of its GeoJSON
 * layers to its pixels. `info` and `extent` are the export's `info` and `mapCoordinates`. Returns
 * "" if a value is missing. The caller frees the result. */
char *bn_format_azgaar_frame(const BnJson *info, const BnJson *extent);
