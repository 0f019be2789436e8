#include "campaign/editing/drawing.h"

#include "base/error.h"
#include "campaign/core/accounting.h"
#include "campaign/editing/patch.h"
#include "campaign/fields/inheritance.h"
#include "campaign/geography/links.h"
#include "geo/coverage.h"
#include "geo/reshape.h"

#include <math.h>

static GArray *snap_points(const BnLand *patch, const BnPoint *points, guint n_points,
                           double snap_distance)
{
    GArray *snapped = g_array_new(false, false, sizeof(BnPoint));
    for (guint i = 0; i < n_points; i++) {
        BnPoint point = bn_snap_to_borders(patch->polygons, points[i], snap_distance);
        g_array_append_val(snapped, point);
    }
    return snapped;
}

/* Returns the outlines of `patch` followed by `drawn`, with their overlaps resolved according to
 * `mode`. */
static GPtrArray *overlay_outline(const BnLand *patch, const BnPolygon *drawn, BnDrawMode mode,
                                  GError **error)
{
    int label = (int)patch->counties->len;
    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    if (mode != BN_DRAW_FREE_LAND)
        bn_labelled_polygons_add(inputs, bn_polygon_copy(drawn), label);
    bn_labelled_polygons_add_all(inputs, patch->polygons, 0);
    if (mode == BN_DRAW_FREE_LAND)
        bn_labelled_polygons_add(inputs, bn_polygon_copy(drawn), label);
    return bn_coverage_build(inputs, mode == BN_DRAW_ERASE ? BN_REPAIR_NONE : label, nullptr,
                             error);
}

static bool add_land_to_county(BnStore *store, BnLand *patch, BnId county, const BnPolygon *land,
                               GError **error)
{
    if (bn_land_find_index(patch, county) < 0)
        bn_land_add(patch, county, bn_land_load_outline(store, county));
    int index = bn_land_find_index(patch, county);
    const BnPolygon *parts[] = {land, patch->polygons->pdata[index]};
    BnPolygon *joined = bn_polygons_join(parts, parts[1] ? 2 : 1, error);
    if (joined)
        bn_patch_set_outline(patch, index, joined);
    return joined != nullptr;
}

bool bn_land_draw(BnCommand *command, BnId *county, const BnPoint *outline, guint n_points,
                  BnDrawMode mode, double snap_distance, GError **error)
{
    BnStore *store = command->store;
    if (mode != BN_DRAW_ERASE && *county && !bn_land_require_county(store, *county, error))
        return false;
    /* The margin includes the counties around any gap that the outline leaves. */
    BnBox box = bn_box_from_points(outline, n_points);
    g_autoptr(BnLand) patch =
        bn_patch_load(store, box, snap_distance + (box.x1 - box.x0 + box.y1 - box.y0) / 8);
    g_autoptr(GArray) points = snap_points(patch, outline, n_points, snap_distance);
    g_autoptr(BnPolygon) drawn =
        bn_polygon_new((const BnPoint *)points->data, n_points, BN_RING_OUTER);
    if (!drawn)
        return bn_set_error(error, BN_ERROR_INVALID, _("An outline needs at least three points."));

    guint drawn_label = patch->counties->len;
    g_autoptr(GPtrArray) coverage = overlay_outline(patch, drawn, mode, error);
    if (coverage && !coverage->pdata[drawn_label] && mode == BN_DRAW_FREE_LAND) {
        g_ptr_array_unref(coverage);
        coverage = overlay_outline(patch, drawn, BN_DRAW_OVER, error);
    }
    if (!coverage)
        return false;
    if (!coverage->pdata[drawn_label])
        return bn_set_error(error, BN_ERROR_INVALID, _("The outline encloses no land."));
    for (guint i = 0; i < drawn_label; i++)
        bn_patch_set_outline(patch, i, g_steal_pointer(&coverage->pdata[i]));
    if (mode == BN_DRAW_ERASE)
        return bn_patch_save(command, patch, error);

    BnId target_county = *county ? *county : bn_patch_create_county(command, nullptr, 0, error);
    if (!target_county ||
        !add_land_to_county(store, patch, target_county, coverage->pdata[drawn_label], error) ||
        !bn_patch_save(command, patch, error))
        return false;
    *county = target_county;
    return true;
}

static bool check_overlaps(const BnLand *patch, gboolean *overlaps, GError **error)
{
    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    bn_labelled_polygons_add_all(inputs, patch->polygons, 0);
    g_autoptr(GPtrArray) coverage = bn_coverage_build(inputs, BN_REPAIR_NONE, nullptr, error);
    *overlaps = false;
    for (guint i = 0; coverage && i < coverage->len; i++) {
        double area = bn_polygon_get_area(patch->polygons->pdata[i]);
        *overlaps |= !coverage->pdata[i] ||
                     area - bn_polygon_get_area(coverage->pdata[i]) > 4 * BN_GRID_STEP * sqrt(area);
    }
    return coverage != nullptr;
}

/* Moves the point of `handle` to `*to`, or removes it if `to` is nullptr, in each county that
 * contains it. */
static bool move_vertex_handle(BnCommand *command, const BnVertexHandle *handle, BnBox bounds,
                               const BnPoint *to, GError **error)
{
    g_autoptr(BnLand) nearby = bn_patch_load(command->store, bounds, 0);
    for (guint i = 0; i < nearby->counties->len; i++)
        if (bn_vertex_handle_is_on_polygon(handle, nearby->polygons->pdata[i]))
            bounds =
                bn_box_get_union(bounds, ((const BnPolygon *)nearby->polygons->pdata[i])->bounds);
    g_autoptr(BnLand) patch = bn_patch_load(command->store, bounds, 0);
    gboolean crosses = false;
    for (guint i = 0; i < patch->counties->len && !crosses; i++) {
        if (!bn_vertex_handle_is_on_polygon(handle, patch->polygons->pdata[i]))
            continue;
        bn_patch_set_outline(patch, i,
                             bn_vertex_handle_move(handle, patch->polygons->pdata[i], to));
        crosses = !patch->polygons->pdata[i];
    }
    if (!crosses && !check_overlaps(patch, &crosses, error))
        return false;
    if (crosses)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("That would make one border cross another."));
    return bn_patch_save(command, patch, error);
}

bool bn_land_move_vertex(BnCommand *command, BnPoint from, BnPoint to, double snap_distance,
                         GError **error)
{
    BnBox box = bn_box_expand(bn_box_from_points((BnPoint[]){from, to}, 2), MAX(snap_distance, 0));
    g_autoptr(BnLand) patch = bn_patch_load(command->store, box, 0);
    BnVertexHandle handle;
    if (!bn_vertex_handle_find(patch->polygons, from, snap_distance, &handle))
        return bn_set_error(error, BN_ERROR_INVALID, _("There is no border there."));
    /* Snap only to counties that the vertex was not already near; otherwise a small move would be
     * impossible. */
    for (guint i = 0; i < patch->counties->len; i++)
        if (bn_polygon_get_distance(patch->polygons->pdata[i], handle.point) <
            MAX(snap_distance, BN_GRID_STEP))
            bn_patch_set_outline(patch, i, nullptr);
    BnPoint target = bn_snap_to_borders(patch->polygons, to, snap_distance);
    return move_vertex_handle(command, &handle, box, &target, error);
}

bool bn_land_remove_vertex(BnCommand *command, BnPoint point, double snap_distance, GError **error)
{
    BnBox box = bn_box_expand(bn_box_from_points(&point, 1), MAX(snap_distance, 0));
    g_autoptr(BnLand) patch = bn_patch_load(command->store, box, 0);
    BnVertexHandle handle;
    if (!bn_vertex_handle_find(patch->polygons, point, snap_distance, &handle) ||
        !bn_point_equal(handle.from, handle.to))
        return bn_set_error(error, BN_ERROR_INVALID, _("There is no corner there."));
    if (bn_vertex_handle_is_junction(&handle, patch->polygons))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("Three borders meet there, so that corner can be moved but not removed."));
    return move_vertex_handle(command, &handle, box, nullptr, error);
}

bool bn_land_split(BnCommand *command, BnId county, const BnPoint *line, guint n_points,
                   double snap_distance, BnId *added, GError **error)
{
    const BnCounty *record = bn_land_require_county(command->store, county, error);
    if (!record)
        return false;
    g_autoptr(BnPolygon) outline_polygon = bn_land_load_outline(command->store, county);
    g_autoptr(BnLand) patch =
        outline_polygon ? bn_patch_load(command->store, outline_polygon->bounds, 0) : bn_land_new();
    int index = bn_land_find_index(patch, county);
    if (index < 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not on the map."), record->name);
    if (n_points < 2)
        return bn_set_error(error, BN_ERROR_INVALID, _("A line needs at least two points."));

    g_autoptr(GArray) split_line = snap_points(patch, line, n_points, snap_distance);
    g_autoptr(GPtrArray) sides =
        bn_polygon_split(outline_polygon, (const BnPoint *)split_line->data, n_points, error);
    if (!sides)
        return false;
    if (!sides->pdata[1])
        return bn_set_error(error, BN_ERROR_INVALID, _("The line does not cut %s in two."),
                            record->name);
    BnId new_county = bn_patch_create_county(command, nullptr, county, error);
    if (!new_county)
        return false;
    bn_patch_set_outline(patch, index, g_steal_pointer(&sides->pdata[0]));
    bn_land_add(patch, new_county, g_steal_pointer(&sides->pdata[1]));
    if (added)
        *added = new_county;
    return bn_patch_save(command, patch, error);
}

static void inherit_links(BnStore *store, BnId county, BnId other)
{
    BN_FOREACH (BnLink, link, bn_county_list_links(store, other)) {
        BnId neighbour = bn_link_get_other_county(link, other);
        BnLink inherited = *link;
        inherited.id = 0;
        inherited.county = MIN(county, neighbour);
        inherited.other = MAX(county, neighbour);
        if (neighbour != county && !bn_link_find_between(store, county, neighbour))
            bn_link_put(store, &inherited);
    }
}

/* Redirects the links of `kind` records from `other` to `county`. Weak references, as in logs, keep
 * the old county. */
static void inherit_records(BnStore *store, const BnKind *kind, BnId county, BnId other)
{
    for (const BnField *field = kind->fields; field->name; field++) {
        if (field->target != BN_COUNTY || field->flags & BN_FIELD_WEAK_REFERENCE)
            continue;
        BN_FOREACH (void, record, bn_store_list_linked(store, kind, field->name, other)) {
            void *copy = bn_record_copy(kind, record);
            bn_field_set_number(field, copy, county);
            bn_store_put(store, kind, copy);
            bn_record_free(kind, copy);
        }
    }
}

static char *join_notes(const char *target, const char *source)
{
    if (g_str_equal(target, source))
        return g_strdup(target);
    return g_strconcat(target, *target && *source ? "\n\n" : "", source, nullptr);
}

static void inherit_fields(BnStore *store, const BnCounty *target, const BnCounty *source)
{
    g_autofree char *notes = join_notes(target->notes, source->notes);
    g_autofree char *gm_notes = join_notes(target->gm_notes, source->gm_notes);
    BnCounty merged = *target;

    merged.coastal |= source->coastal;
    merged.notes = notes;
    merged.gm_notes = gm_notes;
    bn_county_put(store, &merged);
}

bool bn_land_merge(BnCommand *command, BnId county, BnId other, GError **error)
{
    BnStore *store = command->store;
    const BnCounty *target = bn_land_require_county(store, county, error);
    const BnCounty *source = target ? bn_land_require_county(store, other, error) : nullptr;
    if (!source)
        return false;
    if (county == other)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s cannot be merged with itself."),
                            target->name);

    inherit_fields(store, target, source);
    inherit_links(store, county, other);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if (*kind != BN_SHAPE && *kind != BN_LINK)
            inherit_records(store, *kind, county, other);

    g_autoptr(BnPolygon) land = bn_land_load_outline(store, other);
    g_autoptr(BnLand) patch = bn_land_new();
    bn_land_add(patch, other, nullptr);
    if (land && !add_land_to_county(store, patch, county, land, error))
        return false;
    bn_land_save(command, patch);

    const char *reason = _("Counties merged");
    if (!bn_own_values_merge(command, BN_COUNTY, county, other, reason, error))
        return false;
    bn_accounting_delete_record(command, BN_COUNTY, other, reason);
    return true;
}

bool bn_land_set_scale(BnCommand *command, BnPoint a, BnPoint b, double km, GError **error)
{
    double distance = bn_point_get_distance(a, b);
    if (!(distance >= BN_GRID_STEP))
        return bn_set_error(error, BN_ERROR_INVALID, _("Measure between two different points."));
    if (!(km >= 0.001 && km <= BN_MAX_SCALE_KM))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A distance is from 0.001 to 1,000,000 km, not %g."), km);
    BnAtlas atlas = bn_land_get_atlas(command->store);
    atlas.km_per_unit = km / distance;
    bn_atlas_put(command->store, &atlas);
    return true;
}
