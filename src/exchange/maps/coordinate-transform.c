#include "exchange/maps/coordinate-transform.h"

#include "base/error.h"
#include "exchange/maps/record-factory.h"
#include "geo/projection.h"

#include <math.h>

constexpr int DEFAULT_COUNTY_WIDTH_KM = 40;

constexpr double WGS84_RADIUS_METRES = 6378137;
constexpr double WGS84_ECCENTRICITY = 0.0818191908426;
constexpr int EPSG_WORLD_MERCATOR = 3395;

/* Indexes into a frame array: the degree range that an Azgaar world covers, and its size in pixels.
 */
enum : int {
    WEST,
    NORTH,
    LONGITUDE_SPAN,
    LATITUDE_SPAN,
    WIDTH,
    HEIGHT,
    FRAME_LENGTH
};

static const BnPoint *get_points(const BnGeoFile *file)
{
    return &g_array_index(file->points, BnPoint, 0);
}

static bool is_in_degree_range(BnBox box)
{
    return box.x0 >= -180.5 && box.x1 <= 360.5 && box.y0 >= -90.5 && box.y1 <= 90.5;
}

/* Returns true if `file` names a coordinate system that is not in degrees; common systems use
 * either degrees or metres. */
static bool is_in_metres(const BnGeoFile *file, BnBox box)
{
    return (*file->crs || file->epsg_code) && !is_in_degree_range(box) &&
           !g_regex_match_simple("CRS:?84|4326", file->crs, 0, 0);
}

static bool has_mercator_crs(const BnGeoFile *file)
{
    static const int codes[] = {3857, 3785, 900913, 102100, 102113, EPSG_WORLD_MERCATOR};
    for (gsize i = 0; i < G_N_ELEMENTS(codes); i++)
        if (file->epsg_code == codes[i])
            return true;
    return false;
}

/* Converts the points of `file` from Mercator metres to degrees. Web Mercator assumes a sphere. */
static void unproject_mercator(BnGeoFile *file)
{
    double eccentricity = file->epsg_code == EPSG_WORLD_MERCATOR ? WGS84_ECCENTRICITY : 0;
    for (guint i = 0; i < file->points->len; i++) {
        BnPoint *point = &g_array_index(file->points, BnPoint, i);
        double isometric = point->y / WGS84_RADIUS_METRES;
        double latitude = atan(sinh(isometric));
        for (int step = 0; eccentricity > 0 && step < 5; step++)
            latitude = atan(sinh(isometric + eccentricity * atanh(eccentricity * sin(latitude))));
        *point = (BnPoint){point->x / WGS84_RADIUS_METRES * 180 / G_PI, latitude * 180 / G_PI};
    }
}

char *bn_format_azgaar_frame(const BnJson *info, const BnJson *extent)
{
    const BnJson *const members[FRAME_LENGTH] = {
        bn_json_get_member(extent, "lonW"), bn_json_get_member(extent, "latN"),
        bn_json_get_member(extent, "lonT"), bn_json_get_member(extent, "latT"),
        bn_json_get_member(info, "width"),  bn_json_get_member(info, "height"),
    };
    g_autoptr(GString) text = g_string_new("azgaar");
    for (guint i = 0; i < FRAME_LENGTH; i++) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        double number = bn_json_get_number(members[i], NAN);
        if (isnan(number))
            return g_strdup("");
        g_string_append_printf(text, " %s",
                               g_ascii_formatd(digits, sizeof digits, "%.10g", number));
    }
    return g_strdup(text->str);
}

static bool parse_azgaar_frame(const char *text, double frame[static FRAME_LENGTH])
{
    g_auto(GStrv) tokens = g_strsplit(text, " ", -1);
    if (g_strv_length(tokens) != FRAME_LENGTH + 1 || !g_str_equal(tokens[0], "azgaar"))
        return false;
    for (guint i = 0; i < FRAME_LENGTH; i++)
        frame[i] = g_ascii_strtod(tokens[i + 1], nullptr);
    return frame[LONGITUDE_SPAN] > 0 && frame[LATITUDE_SPAN] > 0;
}

/* Returns true if `box`, in degrees, is within the world of `frame`, with a margin for lines that
 * extend beyond it. */
static bool is_within_frame(BnBox box, const double frame[static FRAME_LENGTH])
{
    BnBox world = bn_box_expand((BnBox){frame[WEST], frame[NORTH] - frame[LATITUDE_SPAN],
                                        frame[WEST] + frame[LONGITUDE_SPAN], frame[NORTH]},
                                frame[LONGITUDE_SPAN] / 20);
    return box.x0 >= world.x0 && box.x1 <= world.x1 && box.y0 >= world.y0 && box.y1 <= world.y1;
}

static void convert_to_pixels(BnGeoFile *file, const double frame[static FRAME_LENGTH])
{
    for (guint i = 0; i < file->points->len; i++) {
        BnPoint *point = &g_array_index(file->points, BnPoint, i);
        *point = (BnPoint){(point->x - frame[WEST]) / frame[LONGITUDE_SPAN] * frame[WIDTH],
                           (frame[NORTH] - point->y) / frame[LATITUDE_SPAN] * frame[HEIGHT]};
    }
}

static BnCoordinates get_coordinate_type(const BnProjection *projection)
{
    if (bn_projection_is_geographic(projection))
        return BN_COORDINATES_DEGREES;
    return projection->type == BN_PROJECTION_Y_UP ? BN_COORDINATES_Y_UP : BN_COORDINATES_Y_DOWN;
}

/* Returns the scale at which the file's average area is DEFAULT_COUNTY_WIDTH_KM wide. */
static double guess_km_per_unit(const BnGeoFile *file, BnBox box)
{
    double area = 0;
    guint n_areas = 0;
    for (guint i = 0; i < file->paths->len; i++) {
        const BnPath *path = &g_array_index(file->paths, BnPath, i);
        if (path->role == BN_PATH_OUTER)
            area += fabs(bn_ring_get_signed_area(get_points(file) + path->first, path->n_points));
    }
    for (guint i = 0; i < file->features->len; i++)
        n_areas += bn_geo_feature_has_role(bn_geo_file_get_feature(file, i), BN_PATH_OUTER);
    double size = area > 0 ? sqrt(area / n_areas) : MAX(box.x1 - box.x0, 1);
    return DEFAULT_COUNTY_WIDTH_KM / size;
}

static BnProjection create_projection(const BnMapImportContext *context, const BnGeoFile *file,
                                      BnBox box, BnCoordinates coordinates, bool is_azgaar_layer)
{
    if (coordinates == BN_COORDINATES_GUESS)
        coordinates = is_in_degree_range(box) ? BN_COORDINATES_DEGREES : BN_COORDINATES_Y_UP;
    BnProjection projection = {BN_PROJECTION_CYLINDRICAL, {0, 0}, 1};
    double km_per_unit = 1;
    if (coordinates != BN_COORDINATES_DEGREES) {
        projection = bn_projection_from_planar_bounds(box, coordinates == BN_COORDINATES_Y_UP);
        bool is_metres = is_in_metres(file, box);
        km_per_unit = (is_metres ? 0.001 : guess_km_per_unit(file, box)) / projection.scale;
        if (!is_metres)
            bn_map_add_note(context,
                            _("The file gives no scale, so a county is assumed to be about %d km "
                              "across. Measure a distance on the map to change that."),
                            DEFAULT_COUNTY_WIDTH_KM);
        if (!is_metres && MAX(MAX(-box.x0, box.x1), MAX(-box.y0, box.y1)) > BN_MAP_COORDINATE_LIMIT)
            bn_map_add_note(context, _("Numbers this large may be Web Mercator. If so, choose that "
                                       "under “Coordinates”, or pass --coordinates mercator."));
    } else if (!is_azgaar_layer) {
        projection = bn_projection_from_geographic_points(get_points(file), file->points->len);
    }
    g_autofree char *text = bn_projection_to_text(&projection);
    bn_factory_create_atlas(context->command, km_per_unit, text);
    return projection;
}

static bool has_geometry(BnStore *store)
{
    return bn_land_get_atlas(store).image ||
           bn_store_count_records(store, BN_SHAPE) + bn_store_count_records(store, BN_SCENERY) > 0;
}

/* Converts the coordinates that no BnProjection accepts: Mercator metres, and the degrees of an
 * Azgaar world. Sets `coordinates` to the resulting type. */
static bool convert_points(const BnMapImportContext *context, BnGeoFile *file, bool is_azgaar_layer,
                           BnCoordinates *coordinates, GError **error)
{
    BnStore *store = context->command->store;
    BnBox box = bn_box_from_points(get_points(file), file->points->len);
    BnProjection stored;
    bool has_projection = bn_projection_from_text(bn_land_get_atlas(store).projection, &stored);
    bool accepts_degrees =
        !has_geometry(store) || (has_projection && bn_projection_is_geographic(&stored));
    double frame[FRAME_LENGTH];

    *coordinates = context->options->coordinates;
    if (*coordinates == BN_COORDINATES_MERCATOR ||
        (!*coordinates && accepts_degrees && has_mercator_crs(file) && !is_in_degree_range(box))) {
        unproject_mercator(file);
        *coordinates = BN_COORDINATES_DEGREES;
        context->options->coordinates = BN_COORDINATES_MERCATOR;
    } else if (has_geometry(store) &&
               parse_azgaar_frame(bn_land_get_atlas(store).projection, frame) &&
               (*coordinates == BN_COORDINATES_DEGREES ||
                (!*coordinates && is_within_frame(box, frame)))) {
        convert_to_pixels(file, frame);
        *coordinates = BN_COORDINATES_Y_DOWN;
        context->options->coordinates = BN_COORDINATES_DEGREES;
    } else if (is_azgaar_layer && !accepts_degrees && !*coordinates) {
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("This layer of Azgaar’s cannot be placed on the campaign’s map. Import "
              "the same world’s Full JSON first, from the same version of Azgaar."));
    }
    return true;
}

static bool select_projection(const BnMapImportContext *context, const BnGeoFile *file,
                              BnCoordinates requested, bool is_azgaar_layer,
                              BnProjection *projection, GError **error)
{
    BnStore *store = context->command->store;
    BnBox box = bn_box_from_points(get_points(file), file->points->len);
    if (!has_geometry(store)) {
        *projection = create_projection(context, file, box, requested, is_azgaar_layer);
    } else if (!bn_projection_from_text(bn_land_get_atlas(store).projection, projection)) {
        /* Without a stored projection, use the map's own units. A GIS places an image below the
         * origin, with y up. */
        bool is_y_up =
            requested == BN_COORDINATES_Y_UP || (requested == BN_COORDINATES_GUESS && box.y1 <= 0);
        *projection =
            (BnProjection){is_y_up ? BN_PROJECTION_Y_UP : BN_PROJECTION_Y_DOWN, {0, 0}, 1};
    }
    if (requested != BN_COORDINATES_GUESS && requested != get_coordinate_type(projection))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The campaign’s map was made with another kind of coordinates."));
    if (context->options->coordinates == BN_COORDINATES_GUESS)
        context->options->coordinates = get_coordinate_type(projection);
    return true;
}

/* Prefixes `error` with the feature that contains the point at `index`. Returns false. */
static bool prefix_point_error(const BnGeoFile *file, guint index, GError **error)
{
    for (guint i = file->features->len; i-- > 0;) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(file, i);
        if (feature->n_paths &&
            g_array_index(file->paths, BnPath, feature->first_path).first <= index)
            return bn_geo_feature_prefix_error(feature, error);
    }
    return false;
}

bool bn_geo_file_transform_points(const BnMapImportContext *context, BnGeoFile *file,
                                  bool is_azgaar_layer, GError **error)
{
    if (file->points->len == 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("It contains no areas or points, so there is nothing to import."));
    BnCoordinates coordinates;
    BnProjection projection;
    if (!convert_points(context, file, is_azgaar_layer, &coordinates, error) ||
        !select_projection(context, file, coordinates, is_azgaar_layer, &projection, error))
        return false;
    bool is_geographic = bn_projection_is_geographic(&projection);
    for (guint i = 0; i < file->points->len; i++) {
        BnPoint *point = &g_array_index(file->points, BnPoint, i);
        BnPoint projected = bn_projection_transform_point(&projection, *point);
        if (is_geographic && !is_in_degree_range(bn_box_from_points(point, 1))) {
            context->options->required_option = BN_MAP_REQUIRES_COORDINATES;
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("The position (%g, %g) is not a longitude and a latitude."),
                                point->x, point->y) ||
                   prefix_point_error(file, i, error);
        }
        if (!(fabs(projected.x) < BN_MAP_COORDINATE_LIMIT &&
              fabs(projected.y) < BN_MAP_COORDINATE_LIMIT))
            return bn_set_error(error, BN_ERROR_LIMIT,
                                _("The position (%g, %g) is far off the map."), point->x,
                                point->y) ||
                   prefix_point_error(file, i, error);
        *point = projected;
    }
    return true;
}
