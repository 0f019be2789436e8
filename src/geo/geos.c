#include "geo/geos.h"

#include "base/error.h"
#include "base/i18n.h"

typedef struct {
    GEOSContextHandle_t handle;
    char message[256];
    GCancellable *cancellable;
} Context;

static void free_context(gpointer data)
{
    Context *context = data;
    GEOS_finish_r(context->handle);
    g_free(context);
}

static void save_error_message(const char *message, void *data)
{
    Context *context = data;
    g_strlcpy(context->message, message, sizeof context->message);
}

static Context *get_thread_context(void)
{
    static GPrivate key = G_PRIVATE_INIT(free_context);
    Context *context = g_private_get(&key);
    if (!context) {
        context = g_new0(Context, 1);
        context->handle = GEOS_init_r();
        GEOSContext_setErrorMessageHandler_r(context->handle, save_error_message, context);
        g_private_set(&key, context);
    }
    return context;
}

GEOSContextHandle_t bn_geos_get_context(void)
{
    return get_thread_context()->handle;
}

/* GEOS calls this on the thread that runs the operation, and checks for an interrupt request
 * immediately afterwards. */
static void interrupt_if_cancelled(void)
{
    if (g_cancellable_is_cancelled(get_thread_context()->cancellable))
        GEOS_interruptRequest();
}

void bn_geos_set_job(BnJob *job)
{
    static gsize registered;

    if (g_once_init_enter(&registered)) {
        GEOS_interruptRegisterCallback(interrupt_if_cancelled);
        g_once_init_leave(&registered, 1);
    }
    get_thread_context()->cancellable = job ? job->cancellable : nullptr;
}

void *bn_geos_set_error(GError **error)
{
    if (g_cancellable_set_error_if_cancelled(get_thread_context()->cancellable, error))
        return nullptr;
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The borders could not be calculated: %s"),
                get_thread_context()->message);
    return nullptr;
}

void bn_geos_free(GEOSGeometry *geometry)
{
    GEOSGeom_destroy_r(bn_geos_get_context(), geometry);
}

static GEOSCoordSequence *create_sequence(const BnPoint *points, guint n_points, bool close)
{
    GEOSContextHandle_t geos = bn_geos_get_context();
    guint length = n_points + (close ? 1 : 0);
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos, length, 2);
    for (guint i = 0; i < length; i++) {
        BnPoint point = points[i < n_points ? i : 0];
        GEOSCoordSeq_setXY_r(geos, sequence, i, point.x, point.y);
    }
    return sequence;
}

GEOSGeometry *bn_geos_create_point(BnPoint point)
{
    return GEOSGeom_createPointFromXY_r(bn_geos_get_context(), point.x, point.y);
}

GEOSGeometry *bn_geos_create_line(const BnPoint *points, guint n_points)
{
    return GEOSGeom_createLineString_r(bn_geos_get_context(),
                                       create_sequence(points, n_points, false));
}

GEOSGeometry *bn_geos_create_collection(int type, GPtrArray *parts)
{
    gsize n_parts;
    g_autofree GEOSGeometry **geometries = (GEOSGeometry **)g_ptr_array_steal(parts, &n_parts);
    return GEOSGeom_createCollection_r(bn_geos_get_context(), type, geometries, n_parts);
}

/* Appends to `areas` a polygon made of `rings` (an outer ring and its holes), and empties `rings`.
 */
static void finish_area(GPtrArray *rings, GPtrArray *areas)
{
    if (rings->len == 0)
        return;
    GEOSGeometry **ring_geometries = (GEOSGeometry **)rings->pdata;
    g_ptr_array_add(areas, GEOSGeom_createPolygon_r(bn_geos_get_context(), ring_geometries[0],
                                                    ring_geometries + 1, rings->len - 1));
    g_ptr_array_set_size(rings, 0);
}

GEOSGeometry *bn_geos_from_polygon(const BnPolygon *polygon)
{
    g_autoptr(GPtrArray) areas = g_ptr_array_new();
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    for (guint r = 0, n; r < polygon->n_rings && !polygon->open; r++) {
        const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
        if (bn_ring_get_signed_area(ring, n) >= 0)
            finish_area(rings, areas);
        g_ptr_array_add(rings, GEOSGeom_createLinearRing_r(bn_geos_get_context(),
                                                           create_sequence(ring, n, true)));
    }
    finish_area(rings, areas);
    return bn_geos_create_collection(GEOS_MULTIPOLYGON, areas);
}

static bool add_ring(BnPolygonBuilder *builder, const GEOSGeometry *ring, BnRingRole role)
{
    GEOSContextHandle_t geos = bn_geos_get_context();
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(geos, ring);
    unsigned length = 0;
    GEOSCoordSeq_getSize_r(geos, sequence, &length);
    for (unsigned i = 0; i < length; i++) {
        BnPoint point;
        GEOSCoordSeq_getXY_r(geos, sequence, i, &point.x, &point.y);
        bn_polygon_builder_add(builder, point);
    }
    return bn_polygon_builder_end_ring(builder, role);
}

BnPolygon *bn_geos_to_polygon(GEOSGeometry *geometry)
{
    GEOSContextHandle_t geos = bn_geos_get_context();
    g_auto(BnPolygonBuilder) builder = {0};
    GEOSNormalize_r(geos, geometry);
    for (int i = 0; i < GEOSGetNumGeometries_r(geos, geometry); i++) {
        const GEOSGeometry *part = GEOSGetGeometryN_r(geos, geometry, i);
        if (GEOSGeomTypeId_r(geos, part) != GEOS_POLYGON ||
            !add_ring(&builder, GEOSGetExteriorRing_r(geos, part), BN_RING_OUTER))
            continue;
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos, part); hole++)
            add_ring(&builder, GEOSGetInteriorRingN_r(geos, part, hole), BN_RING_HOLE);
    }
    return bn_polygon_builder_finish(&builder);
}
