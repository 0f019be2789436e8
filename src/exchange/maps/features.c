#include "exchange/maps/features.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "exchange/maps/import-context.h"
#include "store/record.h"

#include <math.h>

constexpr int MAX_PROPERTIES = 300;

static const struct {
    const char *name;
    BnPathRole role;
    int list_depth; /* the number of array levels around a path */
} geometry_types[] = {
    {"Point", BN_PATH_POINT, 0},     {"MultiPoint", BN_PATH_POINT, 1},
    {"LineString", BN_PATH_LINE, 0}, {"MultiLineString", BN_PATH_LINE, 1},
    {"Polygon", BN_PATH_OUTER, 1},   {"MultiPolygon", BN_PATH_OUTER, 2},
};

static bool has_geojson_type(const BnJson *object, const char *type)
{
    return bn_matches_keyword(bn_json_get_text(bn_json_get_member(object, "type"), ""), type);
}

static bool read_position(BnGeoFile *file, const BnJson *position, GError **error)
{
    const BnJson *x =
        bn_json_get_length(position) >= 2 ? bn_json_get_first_child(position) : nullptr;
    const BnJson *y = bn_json_get_next_child(position, x);
    BnPoint point = {bn_json_get_number(x, NAN), bn_json_get_number(y, NAN)};
    if (!(fabs(point.x) < BN_MAX_COORDINATE && fabs(point.y) < BN_MAX_COORDINATE)) {
        g_autofree char *invalid_text =
            bn_json_format_value(!x                                  ? position
                                 : fabs(point.x) < BN_MAX_COORDINATE ? y
                                                                     : x);
        return invalid_text
                   ? bn_set_error(error, BN_ERROR_INVALID,
                                  _("A position must be a pair of coordinates, but one has “%s”."),
                                  invalid_text)
                   : bn_set_error(error, BN_ERROR_INVALID,
                                  _("A position is not a pair of coordinates."));
    }
    g_array_append_val(file->points, point);
    return bn_map_check_vertices(file->points->len, error);
}

static bool read_path(BnGeoFile *file, BnGeoFeature *feature, const BnJson *list, BnPathRole role,
                      GError **error)
{
    BnPath path = {role, file->points->len, 0};
    if (role == BN_PATH_POINT) {
        if (!read_position(file, list, error))
            return false;
    } else {
        BN_JSON_FOREACH(position, list)
        if (!read_position(file, position, error))
            return false;
    }
    path.n_points = file->points->len - path.first;
    g_array_append_val(file->paths, path);
    feature->n_paths++;
    feature->roles |= 1U << role;
    return true;
}

/* Returns the number of arrays around the first coordinate in `list`, or 0 if it has none. */
static int measure_depth(const BnJson *list)
{
    int depth = 0;
    for (; list && list->type == BN_JSON_ARRAY; list = bn_json_get_first_child(list))
        depth++;
    return list ? depth : 0;
}

/* Returns the number of array levels around a path in `coordinates`, or `declared` (the number for
 * its geometry type) if that cannot be measured. Hand-written files often have one level too few or
 * too many. */
static int count_list_levels(const BnJson *coordinates, BnPathRole role, int declared)
{
    int levels = measure_depth(coordinates) - (role == BN_PATH_POINT ? 1 : 2);
    return levels < 0 ? declared : levels;
}

/* NOLINTNEXTLINE(misc-no-recursion): the JSON's depth is limited */
static bool read_paths(BnGeoFile *file, BnGeoFeature *feature, const BnJson *list, BnPathRole role,
                       int list_depth, GError **error)
{
    if (!list || list->type != BN_JSON_ARRAY)
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("Its coordinates are missing, or are not nested as its type requires."));
    if (list_depth == 0)
        return list->length == 0 || read_path(file, feature, list, role, error);
    BN_JSON_FOREACH(item, list)
    {
        if (!read_paths(file, feature, item, role, list_depth - 1, error))
            return false;
        if (role == BN_PATH_OUTER && list_depth == 1)
            role = BN_PATH_HOLE;
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): the JSON's depth is limited */
static bool read_geometry(BnGeoFile *file, BnGeoFeature *feature, const BnJson *geometry,
                          GError **error)
{
    if (!geometry || geometry->type == BN_JSON_NULL)
        return true;
    if (has_geojson_type(geometry, "GeometryCollection")) {
        const BnJson *members = bn_json_get_member(geometry, "geometries");
        BN_JSON_FOREACH(member, members)
        if (!read_geometry(file, feature, member, error))
            return false;
        return true;
    }
    const BnJson *coordinates = bn_json_get_member(geometry, "coordinates");
    for (guint i = 0; i < G_N_ELEMENTS(geometry_types); i++)
        if (has_geojson_type(geometry, geometry_types[i].name))
            return read_paths(file, feature, coordinates, geometry_types[i].role,
                              count_list_levels(coordinates, geometry_types[i].role,
                                                geometry_types[i].list_depth),
                              error);
    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a type of GeoJSON geometry."),
                        bn_json_get_text(bn_json_get_member(geometry, "type"), ""));
}

static bool read_feature(BnGeoFile *file, const BnJson *object, GError **error)
{
    BnGeoFeature feature = {
        .number = file->features->len + 1,
        .properties = bn_json_get_member(object, "properties"),
        .id = bn_json_get_member(object, "id"),
        .first_path = file->paths->len,
    };
    const BnJson *geometry = bn_json_get_member(object, "geometry");
    if (!read_geometry(file, &feature,
                       geometry || has_geojson_type(object, "Feature") ? geometry : object, error))
        return bn_geo_feature_prefix_error(&feature, error);
    g_array_append_val(file->features, feature);
    return true;
}

/* Reads `crs`, which is a name or an object with a name or a code. Trailing digits of a name are
 * taken as the EPSG code. */
static void read_crs(BnGeoFile *file, const BnJson *crs)
{
    const BnJson *properties = bn_json_get_member(crs, "properties");
    file->crs =
        bn_json_get_text(bn_json_get_member(properties, "name"), bn_json_get_text(crs, file->crs));
    const char *digits = file->crs + strlen(file->crs);
    while (digits > file->crs && g_ascii_isdigit(digits[-1]))
        digits--;
    int code = bn_json_get_index(bn_json_get_member(properties, "code"));
    if (code > 0 || *digits)
        file->epsg_code =
            code > 0 ? code : (int)MIN(g_ascii_strtoull(digits, nullptr, 10), G_MAXINT);
}

/* NOLINTNEXTLINE(misc-no-recursion): the JSON's depth is limited */
static bool read_document(BnGeoFile *file, const BnJson *document, GError **error)
{
    read_crs(file, bn_json_get_member(document, "crs"));
    if (bn_json_get_member(document, "features"))
        file->name = bn_json_get_text(bn_json_get_member(document, "name"), file->name);
    if (has_geojson_type(document, "Topology"))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("This is TopoJSON. Convert it to GeoJSON first."));
    const BnJson *list =
        bn_json_get_length(document) ? document : bn_json_get_member(document, "features");
    if (!list && !bn_json_get_member(document, "type"))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("This is JSON, but neither GeoJSON nor an export of Azgaar’s."));
    if (!list)
        return read_feature(file, document, error);
    /* A list may contain nested collections, and Azgaar writes null for a river with no geometry.
     */
    BN_JSON_FOREACH(item, list)
    if (item->type != BN_JSON_NULL &&
        !(bn_json_get_member(item, "features") ? read_document(file, item, error)
                                               : read_feature(file, item, error)))
        return false;
    return true;
}

BnGeoFile *bn_geo_file_new(const BnJson *documents, GError **error)
{
    g_autoptr(BnGeoFile) file = g_new0(BnGeoFile, 1);
    file->features = g_array_new(false, false, sizeof(BnGeoFeature));
    file->paths = g_array_new(false, false, sizeof(BnPath));
    file->points = g_array_new(false, false, sizeof(BnPoint));
    file->crs = "";
    file->name = "";
    BN_JSON_FOREACH(document, documents)
    if (!read_document(file, document, error))
        return nullptr;
    return g_steal_pointer(&file);
}

void bn_geo_file_free(BnGeoFile *file)
{
    g_array_unref(file->features);
    g_array_unref(file->paths);
    g_array_unref(file->points);
    g_free(file);
}

const BnJson *bn_geo_feature_get_property(const BnGeoFeature *feature, const char *key)
{
    const BnJson *exact = bn_json_get_member(feature->properties, key);
    if (exact)
        return exact;
    BN_JSON_FOREACH(property, feature->properties)
    if (g_ascii_strcasecmp(property->key, key) == 0)
        return property;
    return nullptr;
}

bool bn_geo_feature_prefix_error(const BnGeoFeature *feature, GError **error)
{
    g_autofree char *name = bn_json_format_value(bn_geo_feature_get_property(feature, "name"));
    if (name)
        g_prefix_error(error, _("Feature %u (%s): "), feature->number, name);
    else
        g_prefix_error(error, _("Feature %u: "), feature->number);
    return false;
}

static const BnPath *get_path(const BnGeoFile *file, const BnGeoFeature *feature, guint i)
{
    return &g_array_index(file->paths, BnPath, feature->first_path + i);
}

static bool add_path(BnPolygonBuilder *builder, const BnGeoFile *file, const BnPath *path,
                     BnRingRole role)
{
    for (guint i = 0; i < path->n_points; i++)
        bn_polygon_builder_add(builder, g_array_index(file->points, BnPoint, path->first + i));
    return bn_polygon_builder_end_ring(builder, role);
}

GPtrArray *bn_geo_feature_build_areas(const BnGeoFile *file, const BnGeoFeature *feature)
{
    GPtrArray *areas = bn_polygon_array_new(0);
    g_auto(BnPolygonBuilder) builder = {0};
    for (guint i = 0; i < feature->n_paths; i++) {
        if (get_path(file, feature, i)->role != BN_PATH_OUTER ||
            !add_path(&builder, file, get_path(file, feature, i), BN_RING_OUTER))
            continue;
        while (i + 1 < feature->n_paths && get_path(file, feature, i + 1)->role == BN_PATH_HOLE)
            add_path(&builder, file, get_path(file, feature, ++i), BN_RING_HOLE);
        g_ptr_array_add(areas, bn_polygon_builder_finish(&builder));
    }
    return areas;
}

BnPolygon *bn_geo_feature_build_lines(const BnGeoFile *file, const BnGeoFeature *feature)
{
    g_auto(BnPolygonBuilder) builder = {0};
    for (guint i = 0; i < feature->n_paths; i++)
        if (get_path(file, feature, i)->role == BN_PATH_LINE)
            add_path(&builder, file, get_path(file, feature, i), BN_RING_LINE);
    return bn_polygon_builder_finish(&builder);
}

GArray *bn_geo_feature_list_points(const BnGeoFile *file, const BnGeoFeature *feature)
{
    GArray *points = g_array_new(false, false, sizeof(BnPoint));
    for (guint i = 0; i < feature->n_paths; i++) {
        const BnPath *path = get_path(file, feature, i);
        if (path->role == BN_PATH_POINT)
            g_array_append_val(points, g_array_index(file->points, BnPoint, path->first));
    }
    return points;
}

/* Returns a score for how likely `key` is to be a name property; 0 if it is clearly something else.
 */
static guint score_name_key(const char *key)
{
    static const struct {
        const char *pattern;
        guint score;
    } rules[] = {
        {"^name$", 10},
        {"^(name_?([0-9]|en)|shapename|title|label|county|province|shire|region|district)$", 5},
        {"name|nm$|^(nom|nombre|nome|naam|navn|namn|nazwa|gen|admin)(_.*)?$", 4},
        {"^(.*notes|desc.*|fill|stroke|(marker-)?colou?r)$", 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++)
        if (g_regex_match_simple(rules[i].pattern, key, G_REGEX_CASELESS, 0))
            return rules[i].score;
    return 1;
}

/* Returns the number of distinct text values of `key` in a sample of the features matching `roles`.
 * Names distinguish features, so NAME_2 scores higher than NAME_1 in a file of districts. */
static guint count_distinct_values(const BnGeoFile *file, unsigned roles, const char *key)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint step = file->features->len / 5000 + 1;
    for (guint i = 0; i < file->features->len; i += step) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(file, i);
        const char *text = bn_json_get_text(bn_geo_feature_get_property(feature, key), "");
        if (*text && (feature->roles & roles))
            g_hash_table_add(seen, (gpointer)text);
    }
    return g_hash_table_size(seen);
}

static bool has_scalar_value(const BnJson *value)
{
    return value->type == BN_JSON_STRING
               ? value->text[strspn(value->text, " \t\r\n")] != '\0'
               : value->type == BN_JSON_NUMBER || value->type == BN_JSON_BOOLEAN;
}

GPtrArray *bn_geo_file_list_properties(const BnGeoFile *file)
{
    GPtrArray *examples = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < file->features->len; i++) {
        const BnJson *properties = bn_geo_file_get_feature(file, i)->properties;
        BN_JSON_FOREACH(property, properties)
        if (has_scalar_value(property) && *property->key && examples->len < MAX_PROPERTIES &&
            g_hash_table_add(seen, g_ascii_strdown(property->key, -1)))
            g_ptr_array_add(examples, (gpointer)property);
    }
    return examples;
}

const char *bn_geo_file_guess_name_property(const BnGeoFile *file, unsigned roles,
                                            const GPtrArray *keys,
                                            bool (*is_candidate)(const char *key, gpointer data),
                                            gpointer data)
{
    const char *best = nullptr;
    guint best_score = 0;
    for (guint i = 0; i < keys->len; i++) {
        guint score =
            score_name_key(keys->pdata[i]) * count_distinct_values(file, roles, keys->pdata[i]);
        if (score > best_score && is_candidate(keys->pdata[i], data)) {
            best_score = score;
            best = keys->pdata[i];
        }
    }
    return best;
}
