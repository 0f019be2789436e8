#include "paint/base-map.h"

#include "campaign/integrity/corrupt-shapes.h"
#include "paint/base-map-borders.h"
#include "store/query.h"

#include <math.h>

static void clear_shape(gpointer shape)
{
    bn_polygon_free(((BnMapShape *)shape)->polygon);
}

static void release_shape(gpointer shape)
{
    g_atomic_rc_box_release_full(shape, clear_shape);
}

static guint64 hash_bytes(GBytes *bytes)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    guint64 hash = size;
    for (gsize i = 0; i < size; i += sizeof(guint64)) {
        guint64 word = 0;
        memcpy(&word, data + i, MIN(sizeof word, size - i));
        hash = bn_hash_combine(hash, word);
    }
    return hash;
}

/* The state for reading one table. A shape whose record is unchanged is shared with the old table.
 */
typedef struct {
    BnStore *store;
    const BnKind *kind;
    GPtrArray *old_shapes;
    GPtrArray *shapes;
} ReadContext;

static BnMapShape *get_or_create_shape(const ReadContext *context, const BnScenery *scenery_record,
                                       guint64 hash)
{
    const BnMapShape *old_shape = context->old_shapes
                                      ? bn_snapshots_lookup(context->old_shapes, scenery_record->id)
                                      : nullptr;
    if (old_shape && old_shape->hash == hash)
        return g_atomic_rc_box_acquire((gpointer)old_shape);
    BnPolygon *polygon = nullptr;
    if (scenery_record->type != BN_SCENERY_SEA_NAME) {
        polygon = bn_polygon_from_bytes(scenery_record->outline, nullptr);
        if (!polygon)
            return nullptr;
    }
    BnMapShape *shape = BN_SNAPSHOT_NEW(BnMapShape, scenery_record->name);
    shape->id = scenery_record->id;
    shape->hash = hash;
    shape->polygon = polygon;
    shape->area = polygon && !polygon->open ? bn_polygon_get_area(polygon) : 0;
    shape->type = scenery_record->type;
    shape->position = (BnPoint){scenery_record->x, scenery_record->y};
    return shape;
}

static bool read_shape(const void *record, gpointer data)
{
    ReadContext *context = data;
    BnScenery scenery_record = {
        .id = bn_record_get_id(record), .name = "", .type = BN_SCENERY_LAND};
    if (context->kind == BN_SCENERY)
        scenery_record = *(const BnScenery *)record;
    else
        scenery_record.outline = ((const BnShape *)record)->outline;
    guint64 hash =
        bn_hash_combine(bn_hash_combine(hash_bytes(scenery_record.outline), scenery_record.type),
                        g_str_hash(scenery_record.name));
    BnMapShape *shape = get_or_create_shape(
        context, &scenery_record,
        bn_hash_combine_double(bn_hash_combine_double(hash, scenery_record.x), scenery_record.y));
    if (shape)
        g_ptr_array_add(context->shapes, shape);
    else if (context->kind == BN_SHAPE)
        bn_report_corrupt_shape(context->store, scenery_record.id);
    return true;
}

static void *read_shape_by_id(BnId id, gpointer data)
{
    ReadContext *context = data;
    BnQuery query = {.kind = context->kind, .where = {{"id", BN_IS, .number = id}}};
    bn_query_scan(context->store, &query, read_shape, context);
    return context->shapes->len ? g_ptr_array_steal_index(context->shapes, 0) : nullptr;
}

static bool has_same_elements(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->pdata, b->pdata, a->len * sizeof(gpointer)) == 0);
}

static GPtrArray *read_shapes(GPtrArray *old_shapes, BnStore *store, const BnKind *kind,
                              const BnChanges *changes)
{
    g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func(release_shape);
    ReadContext context = {store, kind, old_shapes, shapes};
    if (old_shapes && !bn_changes_is_full_reload(changes)) {
        g_autoptr(GArray) ids = bn_changes_list_ids(changes, kind);
        /* Above this number of changes, one table scan is faster than a query per id. */
        if (ids->len <= old_shapes->len / 8)
            return bn_snapshots_update(old_shapes, ids, read_shape_by_id, &context, release_shape);
    }
    bn_query_scan(store, &(BnQuery){.kind = kind}, read_shape, &context);
    return g_ptr_array_ref(old_shapes && has_same_elements(old_shapes, shapes) ? old_shapes
                                                                               : shapes);
}

static void measure_counties(BnBaseMap *base_map)
{
    /* The county size is the width-weighted mean of the widths, so that many small counties do not
     * dominate it. */
    double width_sum = 0;
    base_map->bounds = BN_BOX_EMPTY;
    base_map->polygons = g_ptr_array_sized_new(base_map->county_shapes->len);
    for (guint i = 0; i < base_map->county_shapes->len; i++) {
        const BnMapShape *shape = base_map->county_shapes->pdata[i];
        g_ptr_array_add(base_map->polygons, shape->polygon);
        base_map->bounds = bn_box_get_union(base_map->bounds, shape->polygon->bounds);
        base_map->area += fabs(shape->area);
        width_sum += sqrt(fabs(shape->area));
    }
    /* Quantized, so that moving one border does not restyle the whole map. */
    base_map->county_size =
        width_sum > 0 ? exp2(round(4 * log2(base_map->area / width_sum)) / 4) : 0;
}

static void find_borders(BnBaseMap *base_map, const BnBaseMap *old)
{
    base_map->borders = bn_base_map_compute_borders(base_map, old);
    g_autofree BnBox *boxes = g_new(BnBox, base_map->borders->n_borders);
    for (guint i = 0; i < base_map->borders->n_borders; i++)
        boxes[i] = base_map->borders->borders[i].bounds;
    base_map->border_index = bn_index_new(boxes, base_map->borders->n_borders);

    g_autofree BnId *keys = g_new(BnId, base_map->county_shapes->len);
    for (guint i = 0; i < base_map->county_shapes->len; i++)
        keys[i] = 1;
    base_map->land = bn_regions_new(base_map->borders, keys);
}

BnBaseMap *bn_base_map_update(BnBaseMap *old, BnStore *store, const BnChanges *changes)
{
    g_autoptr(GPtrArray) county_shapes =
        read_shapes(old ? old->county_shapes : nullptr, store, BN_SHAPE, changes);
    g_autoptr(GPtrArray) scenery =
        read_shapes(old ? old->scenery : nullptr, store, BN_SCENERY, changes);
    if (old && county_shapes == old->county_shapes && scenery == old->scenery)
        return g_atomic_rc_box_acquire(old);

    BnBaseMap *base_map = g_atomic_rc_box_new0(BnBaseMap);
    base_map->county_shapes = g_steal_pointer(&county_shapes);
    base_map->scenery = g_steal_pointer(&scenery);
    measure_counties(base_map);
    base_map->index = bn_index_new_for_polygons(base_map->polygons);
    find_borders(base_map, old);
    return base_map;
}

static void clear_base_map(gpointer data)
{
    BnBaseMap *base_map = data;
    g_ptr_array_unref(base_map->land);
    bn_index_free(base_map->border_index);
    bn_borders_free(base_map->borders);
    bn_index_free(base_map->index);
    g_ptr_array_unref(base_map->polygons);
    g_ptr_array_unref(base_map->scenery);
    g_ptr_array_unref(base_map->county_shapes);
}

void bn_base_map_unref(BnBaseMap *base_map)
{
    g_atomic_rc_box_release_full(base_map, clear_base_map);
}

BnId bn_base_map_find_county_at(const BnBaseMap *base_map, BnPoint point)
{
    int county_index = bn_index_find_polygon_at(base_map->index, base_map->polygons, point);
    return county_index < 0 ? 0 : bn_record_get_id(base_map->county_shapes->pdata[county_index]);
}

const BnPolygon *bn_base_map_get_outline(const BnBaseMap *base_map, BnId county)
{
    const BnMapShape *shape = bn_snapshots_lookup(base_map->county_shapes, county);
    return shape ? shape->polygon : nullptr;
}

GArray *bn_base_map_list_neighbours(const BnBaseMap *base_map, BnId county)
{
    GArray *neighbours = g_array_new(false, false, sizeof(BnId));
    int county_index = bn_snapshots_find_index(base_map->county_shapes, county);
    if (county_index < 0)
        return neighbours;
    g_autoptr(GArray) border_indexes = g_array_new(false, false, sizeof(guint));
    g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
    bn_index_query(base_map->border_index, bn_base_map_get_outline(base_map, county)->bounds,
                   border_indexes);
    for (guint i = 0; i < border_indexes->len; i++) {
        const BnBorder *border =
            &base_map->borders->borders[g_array_index(border_indexes, guint, i)];
        if (border->outer == BN_NO_SIDE ||
            (border->inner != county_index && border->outer != county_index))
            continue;
        BnMapShape *other =
            base_map->county_shapes
                ->pdata[border->inner == county_index ? border->outer : border->inner];
        if (g_hash_table_add(seen, other))
            g_array_append_val(neighbours, other->id);
    }
    return neighbours;
}

typedef struct {
    BnPoint position;
    double distance;
} NearestPoint;

static void update_nearest_point(NearestPoint *nearest, BnPoint from, BnPoint candidate)
{
    double distance = bn_point_get_distance(from, candidate);
    if (distance < nearest->distance)
        *nearest = (NearestPoint){candidate, distance};
}

bool bn_base_map_snap_point(const BnBaseMap *base_map, BnPoint *point, double max_distance)
{
    NearestPoint vertex = {*point, max_distance}, edge = vertex;
    g_autoptr(GArray) border_indexes = g_array_new(false, false, sizeof(guint));
    bn_index_query(base_map->border_index,
                   bn_box_expand(bn_box_from_points(point, 1), max_distance), border_indexes);
    for (guint i = 0; i < border_indexes->len; i++) {
        const BnBorder *border =
            &base_map->borders->borders[g_array_index(border_indexes, guint, i)];
        for (guint j = 0; j < border->n_points; j++) {
            update_nearest_point(&vertex, *point, border->points[j]);
            if (j > 0)
                update_nearest_point(&edge, *point,
                                     bn_segment_find_nearest_point(border->points[j - 1],
                                                                   border->points[j], *point));
        }
    }
    *point = vertex.distance < max_distance ? vertex.position : edge.position;
    return edge.distance < max_distance;
}
