/* Creates counties by partitioning land around the seats that the user has placed. */
#include "base/error.h"
#include "campaign/editing/drawing.h"
#include "campaign/editing/patch.h"
#include "geo/coverage.h"
#include "geo/index.h"
#include "geo/partition.h"

#include <math.h>

constexpr double MIN_SEAT_DISTANCE = 64 * BN_GRID_STEP;
constexpr int SINGLE_COUNTY_WIDTH_KM = 40;

typedef struct {
    BnCommand *command;
    const BnSeat *seats;
    guint n_seats;
    BnLand *patch;
    int *county_indexes; /* for each seat, the index in `patch` of the county that contains it, or
                            -1 */
    BnJob *job;
} PartitionContext;

static BnBox get_seat_bounds(const BnSeat *seats, guint n_seats)
{
    BnBox box = BN_BOX_EMPTY;
    for (guint i = 0; i < n_seats; i++)
        box = bn_box_get_union(box, bn_box_from_points(&seats[i].position, 1));
    return box;
}

static BnPolygon *create_default_outline(BnStore *store, const BnSeat *seats, guint n_seats)
{
    BnAtlas atlas = bn_land_get_atlas(store);
    if (atlas.image)
        return bn_polygon_new_box((BnBox){atlas.image_x, atlas.image_y,
                                          atlas.image_x + atlas.image_width,
                                          atlas.image_y + atlas.image_height});
    BnBox box = get_seat_bounds(seats, n_seats);
    double spacing = MAX(box.x1 - box.x0, box.y1 - box.y0) / sqrt(n_seats);
    return bn_polygon_new_box(
        bn_box_expand(box, spacing > 0 ? 0.6 * spacing : SINGLE_COUNTY_WIDTH_KM / 2.0));
}

static bool check_seats(const BnSeat *seats, guint n_seats, GError **error)
{
    if (n_seats == 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("Click at least one county’s seat first."));
    for (guint i = 0; i < n_seats; i++) {
        for (guint j = 0; j < i; j++) {
            if (bn_point_get_distance(seats[i].position, seats[j].position) < MIN_SEAT_DISTANCE)
                return bn_set_error(error, BN_ERROR_INVALID,
                                    _("Seats %u and %u are at the same position."), j + 1, i + 1);
            if (seats[i].county && seats[i].county == seats[j].county)
                return bn_set_error(error, BN_ERROR_INVALID,
                                    _("Seats %u and %u are for one county."), j + 1, i + 1);
        }
    }
    return true;
}

static bool lacks_shape(const PartitionContext *context, BnId county)
{
    return !bn_shape_get(context->command->store, county) &&
           bn_land_find_index(context->patch, county) < 0;
}

/* Returns the county for `seat`: the specified one, an existing one with its name and no shape, or
 * a new one based on `template_id`. Returns 0 on error. */
static BnId find_or_create_county(const PartitionContext *context, const BnSeat *seat,
                                  BnId template_id, GError **error)
{
    BnStore *store = context->command->store;
    if (seat->county) {
        const BnCounty *county = bn_land_require_county(store, seat->county, error);
        if (!county || lacks_shape(context, county->id))
            return county ? county->id : 0;
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is on the map already."), county->name);
    }
    BN_FOREACH (BnCounty, county,
                bn_store_list_by_name(store, BN_COUNTY, seat->name ? seat->name : ""))
        if (lacks_shape(context, county->id))
            return county->id;
    return bn_patch_create_county(context->command, seat->name, template_id, error);
}

/* Partitions `land` among the seats in the county at `county_index` (-1 for unassigned land). The
 * first of those seats keeps the existing county. */
static bool partition_polygon(const PartitionContext *context, const BnPolygon *land,
                              int county_index, GError **error)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(BnPoint));
    for (guint i = 0; i < context->n_seats; i++)
        if (context->county_indexes[i] == county_index)
            g_array_append_val(points, context->seats[i].position);
    if (points->len == 0)
        return true;
    g_autoptr(GPtrArray) parts =
        bn_partition_land(land, (const BnPoint *)points->data, points->len, context->job, error);
    for (guint i = 0, next = 0; parts && i < context->n_seats; i++) {
        if (context->county_indexes[i] != county_index)
            continue;
        g_autoptr(BnPolygon) polygon = g_steal_pointer(&parts->pdata[next++]);
        if (county_index >= 0 && next == 1) {
            bn_patch_set_outline(context->patch, county_index, g_steal_pointer(&polygon));
            continue;
        }
        BnId template_id =
            county_index >= 0 ? bn_land_get_county_id(context->patch, county_index) : 0;
        BnId county = find_or_create_county(context, &context->seats[i], template_id, error);
        if (!county)
            return false;
        bn_land_add(context->patch, county, g_steal_pointer(&polygon));
    }
    return parts != nullptr;
}

static bool divide_counties(const PartitionContext *context, GError **error)
{
    guint n_counties = context->patch->counties->len;
    for (guint i = 0; i < n_counties; i++)
        if (!partition_polygon(context, context->patch->polygons->pdata[i], (int)i, error))
            return false;
    if (context->patch->counties->len == n_counties)
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("Each seat is alone in a county. Put two or more in one to divide it, or "
              "put them on land that no county has."));
    return true;
}

static bool fill_outline(const PartitionContext *context, const BnPolygon *outline, GError **error)
{
    for (guint i = 0; i < context->n_seats; i++) {
        if (context->county_indexes[i] >= 0)
            return bn_set_error(
                error, BN_ERROR_INVALID,
                _("Seat %u lies in %s. Put all the seats on land that no county has, "
                  "or all in counties that they are to divide."),
                i + 1,
                bn_store_get_record_name(
                    context->command->store, BN_COUNTY,
                    bn_land_get_county_id(context->patch, context->county_indexes[i])));
        if (!outline || !bn_polygon_contains(outline, context->seats[i].position))
            return bn_set_error(error, BN_ERROR_INVALID, _("Seat %u lies outside the land."),
                                i + 1);
    }
    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    bn_labelled_polygons_add_all(inputs, context->patch->polygons, 1);
    bn_labelled_polygons_add(inputs, bn_polygon_copy(outline), 0);
    g_autoptr(GPtrArray) coverage = bn_coverage_build(inputs, 0, nullptr, error);
    if (!coverage)
        return false;
    if (!coverage->pdata[0])
        return bn_set_error(error, BN_ERROR_INVALID, _("The outline encloses no free land."));
    for (guint i = 1; i < coverage->len; i++)
        bn_patch_set_outline(context->patch, i - 1, g_steal_pointer(&coverage->pdata[i]));
    return partition_polygon(context, coverage->pdata[0], -1, error);
}

static BnBox expand_to_county_bounds(BnStore *store, BnBox seats)
{
    g_autoptr(BnLand) land = bn_land_load(store, seats);
    return bn_box_get_union(seats, bn_polygons_get_bounds(land->polygons));
}

/* Clears `coastal` for the counties from index `first` up to `end`. The edge of an image or of a
 * default margin is not a coast. */
static void clear_coasts(BnStore *store, const BnLand *patch, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        const BnCounty *county = bn_county_get(store, bn_land_get_county_id(patch, i));
        if (county && county->coastal) {
            BnCounty inland = *county;
            inland.coastal = false;
            bn_county_put(store, &inland);
        }
    }
}

static bool partition_land(BnCommand *command, const BnSeat *seats, guint n_seats,
                           const BnPolygon *land, bool has_coast, BnJob *job, GError **error)
{
    if (!check_seats(seats, n_seats, error))
        return false;
    BnStore *store = command->store;
    BnBox box = expand_to_county_bounds(store, get_seat_bounds(seats, n_seats));
    g_autoptr(BnLand) patch =
        bn_patch_load(store, land ? bn_box_get_union(box, land->bounds) : box, 0);
    g_autoptr(BnIndex) index = bn_index_new_for_polygons(patch->polygons);
    g_autofree int *county_indexes = g_new0(int, n_seats);
    bool is_dividing = true;
    for (guint i = 0; i < n_seats; i++) {
        county_indexes[i] = bn_index_find_polygon_at(index, patch->polygons, seats[i].position);
        is_dividing &= county_indexes[i] >= 0;
    }

    PartitionContext context = {command, seats, n_seats, patch, county_indexes, job};
    guint n_old = patch->counties->len;
    if (!(is_dividing ? divide_counties(&context, error) : fill_outline(&context, land, error)))
        return false;
    guint n_total = patch->counties->len;
    if (!bn_patch_save(command, patch, error))
        return false;
    if (!is_dividing && !has_coast)
        clear_coasts(store, patch, n_old, n_total);
    return true;
}

bool bn_land_partition(BnCommand *command, const BnSeat *seats, guint n_seats,
                       const BnPoint *outline, guint n_outline, BnJob *job, GError **error)
{
    g_autoptr(BnPolygon) land = nullptr;
    if (n_outline)
        land = bn_polygon_new(outline, n_outline, BN_RING_OUTER);
    else if (n_seats)
        land = create_default_outline(command->store, seats, n_seats);
    return partition_land(command, seats, n_seats, land, n_outline > 0, job, error);
}

bool bn_land_partition_polygon(BnCommand *command, const BnSeat *seats, guint n_seats,
                               const BnPolygon *land, BnJob *job, GError **error)
{
    return partition_land(command, seats, n_seats, land, true, job, error);
}
