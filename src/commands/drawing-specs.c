/* The commands that change the map's geometry: county shapes, borders, scale and image. */
#include "base/text.h"
#include "campaign/core/distance.h"
#include "campaign/editing/drawing.h"
#include "commands/map-rules.h"
#include "commands/point-arguments.h"
#include "commands/spec-tables.h"
#include "paint/land-mask.h"
#include "paint/map-image.h"

/* Returns the points of "point" and sets `*snap_distance`. Returns nullptr if an argument is
 * invalid, or if there are fewer than `min_count` points. */
static GArray *read_line(const BnInvocation *invocation, guint min_count, double *snap_distance,
                         GError **error)
{
    g_autoptr(GArray) points = bn_invocation_list_points(invocation, "point", nullptr, error);
    if (!points || !bn_invocation_get_snap_distance(invocation, snap_distance, error))
        return nullptr;
    if (points->len >= min_count)
        return g_steal_pointer(&points);
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--point must be given at least %u times"), min_count);
    return nullptr;
}

static bool draw_outline(BnCommand *command, BnInvocation *invocation, BnDrawMode mode,
                         GError **error)
{
    double snap_distance;
    g_autoptr(GArray) points = read_line(invocation, BN_MIN_OUTLINE_POINTS, &snap_distance, error);

    invocation->result = mode == BN_DRAW_OVER ? GET_NUMBER("county") : 0;
    return points && bn_land_draw(command, &invocation->result, (BnPoint *)points->data,
                                  points->len, mode, snap_distance, error);
}

DEFINE_EXECUTE(draw_county, draw_outline(command, invocation, BN_DRAW_FREE_LAND, error));
DEFINE_EXECUTE(extend_county, draw_outline(command, invocation, BN_DRAW_OVER, error));
DEFINE_EXECUTE(erase_land, draw_outline(command, invocation, BN_DRAW_ERASE, error));

static bool split_county(BnCommand *command, BnInvocation *invocation, GError **error)
{
    double snap_distance;
    g_autoptr(GArray) points = read_line(invocation, BN_MIN_LINE_POINTS, &snap_distance, error);
    if (!points)
        return false;

    const BnPoint *line = (BnPoint *)points->data;
    BnId county =
        bn_land_find_county_at(command->store, bn_point_interpolate(line[points->len / 2 - 1],
                                                                    line[points->len / 2], 0.5));
    if (!county)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The middle of the line must lie in the county to split."));
    bn_command_set_label(command, _("Split %s"),
                         bn_store_get_record_name(command->store, BN_COUNTY, county));
    return bn_land_split(command, county, line, points->len, snap_distance, &invocation->result,
                         error);
}

static bool partition_land(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) positions = bn_invocation_list_points(invocation, "seat", names, error);
    g_autoptr(GArray) sea_points =
        positions ? bn_invocation_list_points(invocation, "sea", nullptr, error) : nullptr;
    if (!sea_points)
        return false;

    guint count = positions->len;
    g_autofree BnSeat *seats = g_new(BnSeat, count);
    for (guint i = 0; i < count; i++)
        seats[i] = (BnSeat){g_array_index(positions, BnPoint, i), .name = names->pdata[i]};
    bn_command_set_label(command, bn_plural("Grow %s County", "Grow %s Counties", count),
                         bn_format_grouped(count).text);
    if (!sea_points->len)
        return bn_land_partition(command, seats, count, nullptr, 0, invocation->job, error);

    g_autoptr(BnScene) scene = bn_scene_new(command->campaign, command->campaign);
    g_autoptr(BnPolygon) land =
        bn_map_image_detect_land(scene, (BnPoint *)sea_points->data, sea_points->len, error);
    return land && bn_land_partition_polygon(command, seats, count, land, invocation->job, error);
}

static bool merge_counties(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnId county = GET_NUMBER("county"), target = GET_NUMBER("into");

    bn_command_set_label(command, _("Merge %s into %s"),
                         bn_store_get_record_name(command->store, BN_COUNTY, county),
                         bn_store_get_record_name(command->store, BN_COUNTY, target));
    return bn_land_merge(command, target, county, error);
}

static bool move_vertex(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnPoint from, to;
    double snap_distance;
    return bn_invocation_get_point(invocation, "point", &from, error) &&
           bn_invocation_get_point(invocation, "to", &to, error) &&
           bn_invocation_get_snap_distance(invocation, &snap_distance, error) &&
           bn_land_move_vertex(command, from, to, snap_distance, error);
}

static bool remove_vertex(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnPoint point;
    double snap_distance;
    return bn_invocation_get_point(invocation, "point", &point, error) &&
           bn_invocation_get_snap_distance(invocation, &snap_distance, error) &&
           bn_land_remove_vertex(command, point, snap_distance, error);
}

static bool set_scale(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnPoint from, to;
    return bn_invocation_get_point(invocation, "from", &from, error) &&
           bn_invocation_get_point(invocation, "to", &to, error) &&
           bn_land_set_scale(command, from, to,
                             HAS_ARGUMENT("km") ? (double)GET_NUMBER("km")
                                                : (double)GET_NUMBER("miles") * BN_KM_PER_MILE,
                             error);
}

static bool has_image(BnCampaign *campaign, BnCommandTarget target)
{
    return bn_land_get_atlas(bn_campaign_get_store(campaign)).image != 0;
}

static bool remove_image(BnCommand *command, BnInvocation *invocation, GError **error)
{
    if (!has_image(command->campaign, (BnCommandTarget){}))
        return bn_set_error(error, BN_ERROR_NOT_FOUND, _("This map has no image."));
    bn_map_image_remove(command);
    return true;
}

#define SNAP_PARAMETER                                                                             \
    {BN_TEXT_PARAMETER("snap", N_("Snap distance")),                                               \
     N_("Move each point onto a border that is within this many map units"), .placeholder = "N"}
#define LINE_PARAMETERS                                                                            \
    BN_POINT_PARAMETER("point", N_("Point"), N_("The next point of the line, in map units"),       \
                       BN_PARAMETER_REQUIRED | BN_PARAMETER_REPEATED),                             \
        SNAP_PARAMETER
#define VERTEX_PARAMETER                                                                           \
    BN_POINT_PARAMETER("point", N_("Point"), N_("The point of the border, in map units"),          \
                       BN_PARAMETER_REQUIRED)
#define COUNTY_PARAMETER(key, help)                                                                \
    {BN_LINK_PARAMETER(key, N_("County"), BN_COUNTY), help, .flags = BN_PARAMETER_REQUIRED}

static const BnParameter partition_parameters[] = {
    {BN_TEXT_PARAMETER("seat", N_("Seat")), N_("The seat of a county, and optionally its name"),
     BN_PARAMETER_REQUIRED | BN_PARAMETER_REPEATED, .placeholder = "X,Y[,NAME]"},
    BN_POINT_PARAMETER("sea", N_("Sea"),
                       N_("A point in the map image’s water, from which the coast is detected"),
                       BN_PARAMETER_REPEATED),
    {},
};

static const BnParameter scale_parameters[] = {
    BN_POINT_PARAMETER("from", N_("Point"), N_("The first point"), BN_PARAMETER_REQUIRED),
    BN_POINT_PARAMETER("to", N_("Point"), N_("The second point"), BN_PARAMETER_REQUIRED),
    {BN_INTEGER_PARAMETER("km", N_("True distance in kilometres"), 1, BN_MAX_SCALE_KM),
     N_("True distance in kilometres"), .flags = BN_PARAMETER_ONE_OF},
    {BN_INTEGER_PARAMETER("miles", N_("True distance in miles"), 1, BN_MAX_SCALE_KM),
     N_("True distance in miles"), .flags = BN_PARAMETER_ONE_OF},
    {},
};

#define EXAMPLE_DRAW "land draw --point 0,0 --point 90,0 --point 90,60 --point 0,60"

const BnCommandSpec bn_drawing_specs[] = {
    {"land draw", N_("Draw a County"), N_("Creates a county from the free land inside an outline"),
     .parameters = BN_PARAMETERS(LINE_PARAMETERS), .execute = draw_county,
     .example = BN_EXAMPLE(EXAMPLE_DRAW)},
    {"land extend", N_("Add Land to a County"), N_("Gives a county all land inside an outline"),
     .parameters = BN_PARAMETERS(COUNTY_PARAMETER("county", N_("The county that gains the land")),
                                 LINE_PARAMETERS),
     .execute = extend_county,
     .example = BN_EXAMPLE("land extend --county Devon --point 0,0 --point 90,0 --point 0,60")},
    {"land erase", N_("Draw Water"), N_("Turns the land inside an outline into water"),
     .parameters = BN_PARAMETERS(LINE_PARAMETERS), .execute = erase_land,
     .example = BN_EXAMPLE(EXAMPLE_DRAW, "land erase --point 10,10 --point 30,10 --point 10,30")},
    {"land split", N_("Split a County"), N_("Splits the county at the middle of a line"),
     .parameters = BN_PARAMETERS(LINE_PARAMETERS), .execute = split_county,
     .example = BN_EXAMPLE(EXAMPLE_DRAW, "land split --point 30,0 --point 30,60 --snap 0.5")},
    {"land merge", N_("Merge Counties"), N_("Makes one county part of another"),
     .parameters = BN_PARAMETERS(COUNTY_PARAMETER("county", N_("The county to remove")),
                                 COUNTY_PARAMETER("into", N_("The county to keep"))),
     .execute = merge_counties, .example = BN_EXAMPLE("land merge --county Cornwall --into Devon")},
    {"land grow", N_("Grow Counties"), N_("Divides the land into one county for each seat"),
     .parameters = partition_parameters, .execute = partition_land,
     .example = BN_EXAMPLE("land grow --seat 0,0,Elmet --seat 80,30,Deira")},
    {"border move", N_("Move a Border"), N_("Moves a point of a border, or adds one"),
     .parameters = BN_PARAMETERS(
         VERTEX_PARAMETER,
         BN_POINT_PARAMETER("to", N_("Point"), N_("Its new position"), BN_PARAMETER_REQUIRED),
         SNAP_PARAMETER),
     .execute = move_vertex,
     .example = BN_EXAMPLE(EXAMPLE_DRAW, "border move --point 90,60 --to 100,70")},
    {"border remove", N_("Remove a Point of a Border"), N_("Removes a point of a border"),
     .parameters = BN_PARAMETERS(VERTEX_PARAMETER, SNAP_PARAMETER), .execute = remove_vertex,
     .example = BN_EXAMPLE(EXAMPLE_DRAW, "border remove --point 90,60")},
    {"scale", N_("Set the Map’s Scale"), N_("Sets the map’s scale from two points"),
     .parameters = scale_parameters, .execute = set_scale,
     .example = BN_EXAMPLE("scale --from 0,0 --to 90,0 --km 200")},
    {"image remove", N_("Remove the Map Image"), N_("Removes the map’s background image"),
     .is_available = has_image, .execute = remove_image,
     .example = BN_EXAMPLE("import map.png", "image remove")},
    {},
};
