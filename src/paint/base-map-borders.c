#include "paint/base-map-borders.h"

constexpr int REMOVED_INDEX = -1;

/* Stores each old shape's new index (or REMOVED_INDEX) in `new_indexes`. Returns the bounds of the
 * added and removed shapes. */
static GArray *diff_shapes(const GPtrArray *old_shapes, const GPtrArray *shapes, int *new_indexes)
{
    GArray *changed_bounds = g_array_new(false, false, sizeof(BnBox));
    for (guint i = 0, j = 0; i < old_shapes->len || j < shapes->len;) {
        const BnMapShape *old_shape = i < old_shapes->len ? old_shapes->pdata[i] : nullptr;
        const BnMapShape *new_shape = j < shapes->len ? shapes->pdata[j] : nullptr;
        if (old_shape == new_shape) {
            new_indexes[i++] = (int)j++;
        } else if (old_shape && (!new_shape || old_shape->id <= new_shape->id)) {
            g_array_append_val(changed_bounds, old_shape->polygon->bounds);
            new_indexes[i++] = REMOVED_INDEX;
        } else {
            g_array_append_val(changed_bounds, new_shape->polygon->bounds);
            j++;
        }
    }
    return changed_bounds;
}

/* Sets `affected` for each shape that overlaps `changed_bounds`, and traces the borders of those
 * shapes together with all their neighbours. */
static BnBorders *trace_changed_borders(const BnBaseMap *base_map, const GArray *changed_bounds,
                                        gboolean *affected)
{
    g_autoptr(GPtrArray) nearby = g_ptr_array_new();
    g_autoptr(GArray) query_result = g_array_new(false, false, sizeof(guint));
    g_ptr_array_set_size(nearby, (int)base_map->polygons->len);
    for (guint i = 0; i < changed_bounds->len; i++) {
        bn_index_query(base_map->index, g_array_index(changed_bounds, BnBox, i), query_result);
        for (guint j = 0; j < query_result->len; j++)
            affected[g_array_index(query_result, guint, j)] = true;
    }
    for (guint i = 0; i < base_map->polygons->len; i++) {
        if (!affected[i])
            continue;
        bn_index_query(base_map->index, ((const BnPolygon *)base_map->polygons->pdata[i])->bounds,
                       query_result);
        for (guint j = 0; j < query_result->len; j++) {
            guint index = g_array_index(query_result, guint, j);
            nearby->pdata[index] = base_map->polygons->pdata[index];
        }
    }
    return bn_borders_new(nearby);
}

/* Takes ownership of `border_array` and returns a BnBorders that owns a copy of all its points. */
static BnBorders *pack_borders(GArray *border_array)
{
    BnBorders *packed = g_new(BnBorders, 1);
    packed->n_borders = border_array->len;
    packed->borders = (BnBorder *)g_array_free(border_array, false);
    gsize n_points = 1;
    for (guint i = 0; i < packed->n_borders; i++)
        n_points += packed->borders[i].n_points;
    BnPoint *next_points = packed->points = g_new(BnPoint, n_points);
    for (guint i = 0; i < packed->n_borders; next_points += packed->borders[i++].n_points)
        packed->borders[i].points = memcpy(next_points, packed->borders[i].points,
                                           packed->borders[i].n_points * sizeof(BnPoint));
    return packed;
}

/* Appends the new borders whose inner shape is affected and has an index below `end_index`.
 * Advances `next_index`. */
static void append_new_borders(GArray *border_array, const BnBorders *new_borders,
                               guint *next_index, int end_index, const gboolean *affected)
{
    for (; *next_index < new_borders->n_borders &&
           new_borders->borders[*next_index].inner < end_index;
         ++*next_index)
        if (affected[new_borders->borders[*next_index].inner])
            g_array_append_val(border_array, new_borders->borders[*next_index]);
}

BnBorders *bn_base_map_compute_borders(const BnBaseMap *base_map, const BnBaseMap *old)
{
    if (!old || old->county_shapes->len == 0 || base_map->county_shapes->len == 0)
        return bn_borders_new(base_map->polygons);
    g_autofree int *new_indexes = g_new0(int, old->county_shapes->len);
    g_autofree gboolean *affected = g_new0(gboolean, base_map->county_shapes->len);
    g_autoptr(GArray) changed_bounds =
        diff_shapes(old->county_shapes, base_map->county_shapes, new_indexes);
    g_autoptr(BnBorders) new_borders = trace_changed_borders(base_map, changed_bounds, affected);

    GArray *border_array =
        g_array_sized_new(false, false, sizeof(BnBorder), old->borders->n_borders);
    guint next_index = 0;
    for (guint i = 0; i < old->borders->n_borders; i++) {
        BnBorder border = old->borders->borders[i];
        border.inner = new_indexes[border.inner];
        if (border.inner == REMOVED_INDEX || affected[border.inner])
            continue;
        border.outer = border.outer == BN_NO_SIDE ? BN_NO_SIDE : new_indexes[border.outer];
        append_new_borders(border_array, new_borders, &next_index, border.inner, affected);
        g_array_append_val(border_array, border);
    }
    append_new_borders(border_array, new_borders, &next_index, G_MAXINT, affected);
    return pack_borders(border_array);
}
