#include "campaign/integrity/corrupt-shapes.h"

#include "geo/polygon.h"
#include "store/query.h"
#include "store/records/land.h"
#include "store/records/world.h"

static bool collect_corrupt_shape(const void *record, gpointer ids)
{
    const BnShape *shape = record;
    g_autoptr(BnPolygon) outline = bn_polygon_from_bytes(shape->outline, nullptr);

    if (!outline)
        g_array_append_val(ids, shape->id);
    return true;
}

GArray *bn_find_corrupt_shapes(BnStore *store)
{
    GArray *ids = g_array_new(false, false, sizeof(BnId));

    bn_query_scan(store, &(BnQuery){.kind = BN_SHAPE}, collect_corrupt_shape, ids);
    return ids;
}

void bn_report_corrupt_shape(BnStore *store, BnId county)
{
    if (!bn_store_get_path(store) || !bn_store_check_status(store, nullptr))
        return;

    g_autofree char *detail = g_strdup_printf(_("the outline of %s cannot be read"),
                                              bn_store_get_record_name(store, BN_COUNTY, county));
    g_autoptr(GError) corruption_error =
        bn_store_create_corruption_error(bn_store_get_path(store), detail);
    bn_store_handle_corruption(store, corruption_error);
}
