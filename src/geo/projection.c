#include "geo/projection.h"

#include <math.h>

constexpr double EARTH_RADIUS = 6371.0;
constexpr double RADIANS_PER_DEGREE = G_PI / 180;

static const char *const type_names[] = {"azimuthal", "cylindrical", "y-up", "y-down"};

BnProjection bn_projection_from_geographic_points(const BnPoint *points, guint n_points)
{
    BnBox box = bn_box_from_points(points, n_points);
    BnBox wrapped_bounds = BN_BOX_EMPTY;
    for (guint i = 0; i < n_points; i++) {
        BnPoint wrapped_point = {points[i].x < 0 ? points[i].x + 360 : points[i].x, points[i].y};
        wrapped_bounds = bn_box_get_union(wrapped_bounds, bn_box_from_points(&wrapped_point, 1));
    }
    if (wrapped_bounds.x1 - wrapped_bounds.x0 < box.x1 - box.x0 - 90)
        box = wrapped_bounds;
    BnPoint middle = {rint((box.x0 + box.x1) * 5) / 10, rint((box.y0 + box.y1) * 5) / 10};
    if (box.x1 - box.x0 > 180 || box.y1 - box.y0 > 100)
        return (BnProjection){BN_PROJECTION_CYLINDRICAL, {middle.x, 30}, 1};
    return (BnProjection){BN_PROJECTION_AZIMUTHAL, middle, 1};
}

BnProjection bn_projection_from_planar_bounds(BnBox bounds, bool y_up)
{
    BnProjection projection = {y_up ? BN_PROJECTION_Y_UP : BN_PROJECTION_Y_DOWN, {0, 0}, 1};
    double size = MAX(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0);
    double max_coordinate = MAX(MAX(-bounds.x0, bounds.x1), MAX(-bounds.y0, bounds.y1));
    if (size > 1e-9 && (size < 100 || max_coordinate > BN_MAP_COORDINATE_LIMIT / 10)) {
        projection.origin = (BnPoint){bounds.x0, y_up ? bounds.y1 : bounds.y0};
        projection.scale = exp2(rint(log2(2000 / size)));
    }
    return projection;
}

bool bn_projection_is_geographic(const BnProjection *projection)
{
    return projection->type == BN_PROJECTION_AZIMUTHAL ||
           projection->type == BN_PROJECTION_CYLINDRICAL;
}

static BnPoint project_azimuthal(double longitude_offset, double latitude, double origin_latitude)
{
    double cosine = sin(origin_latitude) * sin(latitude) +
                    cos(origin_latitude) * cos(latitude) * cos(longitude_offset);
    double scale_factor = EARTH_RADIUS * sqrt(2 / MAX(1 + cosine, 1e-9));
    return (BnPoint){
        scale_factor * cos(latitude) * sin(longitude_offset),
        scale_factor * (sin(origin_latitude) * cos(latitude) * cos(longitude_offset) -
                        cos(origin_latitude) * sin(latitude)),
    };
}

BnPoint bn_projection_transform_point(const BnProjection *projection, BnPoint point)
{
    BnPoint origin = projection->origin;
    BnPoint projected = {point.x - origin.x, point.y - origin.y};
    switch (projection->type) {
    case BN_PROJECTION_AZIMUTHAL:
        projected = project_azimuthal(projected.x * RADIANS_PER_DEGREE,
                                      point.y * RADIANS_PER_DEGREE, origin.y * RADIANS_PER_DEGREE);
        break;
    case BN_PROJECTION_CYLINDRICAL:
        if (fabs(projected.x) > 181)
            projected.x = remainder(projected.x, 360);
        projected = (BnPoint){EARTH_RADIUS * projected.x * RADIANS_PER_DEGREE *
                                  cos(origin.y * RADIANS_PER_DEGREE),
                              -EARTH_RADIUS * point.y * RADIANS_PER_DEGREE};
        break;
    case BN_PROJECTION_Y_UP:
        projected.y = -projected.y;
        break;
    case BN_PROJECTION_Y_DOWN:
        break;
    }
    return (BnPoint){projected.x * projection->scale, projected.y * projection->scale};
}

char *bn_projection_to_text(const BnProjection *projection)
{
    char numbers[3][G_ASCII_DTOSTR_BUF_SIZE];
    return g_strjoin(" ", type_names[projection->type],
                     g_ascii_dtostr(numbers[0], sizeof numbers[0], projection->origin.x),
                     g_ascii_dtostr(numbers[1], sizeof numbers[1], projection->origin.y),
                     g_ascii_dtostr(numbers[2], sizeof numbers[2], projection->scale), nullptr);
}

bool bn_projection_from_text(const char *text, BnProjection *projection)
{
    g_auto(GStrv) tokens = g_strsplit(text, " ", 5);
    if (g_strv_length(tokens) != 4)
        return false;
    BnPoint origin = {g_ascii_strtod(tokens[1], nullptr), g_ascii_strtod(tokens[2], nullptr)};
    double scale = g_ascii_strtod(tokens[3], nullptr);
    for (guint type = 0; type < G_N_ELEMENTS(type_names); type++) {
        if (g_str_equal(tokens[0], type_names[type])) {
            *projection = (BnProjection){type, origin, scale};
            return isfinite(origin.x + origin.y + scale) && scale > 0;
        }
    }
    return false;
}
